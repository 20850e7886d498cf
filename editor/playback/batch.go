package playback

import (
	"context"
	"time"

	"doodlepad/play"
	"doodlepad/play/host"
)

// batch is work on a world in the background: its start, a rewind, or some ticks. Nothing else uses the world meanwhile.
type batch struct {
	began time.Time
	done  chan struct{}
	keys  []play.Keys
	// stepping says that the keys are the user's single steps, and not those of real time.
	stepping bool
	// unwanted is set when the run has been rewound since the batch began.
	unwanted bool

	// These are read once it is done.
	started *host.World
	changes []*host.Change // beside keys, of which some may be left over; or the start's
	err     error
}

func (b *batch) start(work func()) *batch {
	b.began, b.done = time.Now(), make(chan struct{})
	go func() {
		defer close(b.done)
		work()
	}()
	return b
}

// wait reports whether the batch is done within some time.
func (b *batch) wait(patience time.Duration) bool {
	select {
	case <-b.done:
		return true
	default:
	}
	select {
	case <-b.done:
		return true
	case <-time.After(patience):
		return false
	}
}

func startWorld(ctx context.Context, level host.Level, start play.Start) *batch {
	b := &batch{}
	return b.start(func() {
		world, change, err := host.Start(ctx, level, start)
		if err != nil {
			b.err = err
			return
		}
		b.started, b.changes = world, []*host.Change{change}
	})
}

func rewindWorld(world *host.World, tick int) *batch {
	b := &batch{}
	return b.start(func() { b.err = world.Rewind(tick) })
}

// playTicks stops at a win or a death, and when it has taken a frame's time, so that there is something to show.
func playTicks(world *host.World, keys []play.Keys, stepping bool) *batch {
	b := &batch{keys: keys, stepping: stepping}
	return b.start(func() {
		for _, held := range keys {
			change, err := world.Step(held)
			if err != nil {
				b.err = err
				return
			}
			b.changes = append(b.changes, change)
			if change.Over() || change.Death != "" || time.Since(b.began) > workBudget {
				return
			}
		}
	})
}
