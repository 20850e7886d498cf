package canvas

import (
	"context"
	"sync/atomic"
	"time"
)

// restAfter is how long after the last motion the user counts as resting.
const restAfter = 120 * time.Millisecond

// lastMotion is when a view was last opened, panned, zoomed or drawn on. There is one user, so one serves all.
var lastMotion atomic.Int64

func noteMotion(now time.Time) { lastMotion.Store(now.UnixNano()) }

// holds counts the work that the user is waiting for.
var holds atomic.Int32

// HoldSweeps keeps the minimap and AwaitRest off the cores, as motion does, until release is called on any goroutine.
func (v *View) HoldSweeps() (release func()) {
	holds.Add(1)
	v.Wake()
	return func() { holds.Add(-1) }
}

func inMotion() bool {
	return holds.Load() > 0 || time.Now().UnixNano()-lastMotion.Load() < int64(restAfter)
}

// AwaitRest holds up a sweep that nobody waits for, on any goroutine, while frames need the cores.
func AwaitRest(ctx context.Context) {
	for inMotion() && ctx.Err() == nil {
		time.Sleep(restAfter)
	}
}
