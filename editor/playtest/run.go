// Package playtest plays a level with the game's physics, as far as that goes without scripts.
// It only reads the level, and knows no toolkit.
package playtest

import (
	"image"
	"slices"
	"time"

	"doodlepad/internal/geom"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// TickLength is the time between two steps of the physics.
const TickLength = time.Second / 60

const (
	abyssDepth   = 1000 // below the lowest thing on an endless page
	respawnTicks = 30
	// A frame later than this slows the run down instead of making it leap.
	mostTicksAtOnce = 15
)

// Event is the last thing of note that has happened to the player.
type Event int

// The events.
const (
	Started Event = iota
	ReachedCheckpoint
	Burnt
	FellOut
	Won
)

// Run is one attempt at a level. It belongs to the goroutine that owns its Pixels.
type Run struct {
	// Still is the actors that never move. Draw shows the others.
	Still levelio.Actors
	Trail Trail
	Event Event
	// Ticks counts up to the exit, and Deaths the returns to a checkpoint.
	Ticks, Deaths int

	terrain *terrain
	abyss   int // the y below which nothing is left to land on

	player     player
	swept      image.Rectangle // by the player, since Changed
	checkpoint image.Rectangle
	respawnIn  int

	triggers                  []trigger
	fallers, waiting, falling []*faller

	owed time.Duration
}

// StartOf returns where the player's feet are at a level's start flag, the first if it has several.
func StartOf(d *levelio.Drawing) (feet image.Point, found bool) {
	i := slices.IndexFunc(d.Actors, func(a *levelio.Actor) bool { return a.Filename == levelio.StartFlag })
	if i < 0 {
		return feet, false
	}
	return geom.Foot(spawnAt(d.Actors[i])), true
}

// From begins a run with the player's feet at a point, or at the nearest one on the page and above the ground.
func From(d *levelio.Drawing, pixels Pixels, feet image.Point) *Run {
	r := &Run{terrain: newTerrain(pixels, d.Palette, d.Page()), abyss: d.Page().Max.Y}
	if d.HasEndlessPage() {
		lowest := max(feet.Y, chunk.Extent(d.Layers[0].Pixels).Max.Y)
		for _, actor := range d.Actors {
			lowest = max(lowest, actor.Point.Y)
		}
		r.abyss = lowest + abyssDepth
	}
	r.enlist(d.Actors)
	r.queueFallers(feet)
	r.checkpoint = standingAt(feet)
	r.spawn()
	r.swept = r.player.box
	return r
}

func (r *Run) spawn() {
	r.player = newPlayer(r.terrain, r.roomFor(r.checkpoint))
	r.Trail.begin(r.Feet())
}

// roomFor moves a box onto the page, and up out of the ground if it is not far in.
func (r *Run) roomFor(box image.Rectangle) image.Rectangle {
	const furthest = 256
	box = geom.Within(box, r.terrain.page)
	for lift := range furthest {
		if lifted := box.Sub(image.Pt(0, lift)); r.terrain.in(lifted)&solid == 0 {
			return lifted
		}
	}
	return box
}

// Advance plays the ticks that are due after so much more time, and reports whether there were any.
// Call it once in every frame, before the Chunker's EndFrame: also without a tick it keeps the moving actors' chunks.
func (r *Run) Advance(elapsed time.Duration, keys Keys) (ticked bool) {
	r.owed = min(r.owed+elapsed, mostTicksAtOnce*TickLength)
	for ; r.owed >= TickLength; r.owed -= TickLength {
		r.tickFallers()
		r.tickPlayer(keys)
		r.swept, ticked = r.swept.Union(r.player.box), true
	}
	r.terrain.warm(r.player.box.Inset(-lookAhead), 0)
	for _, group := range [][]*faller{r.falling, r.nextUp()} {
		for _, f := range group {
			r.terrain.warm(f.soles().Union(below(f.box, lookAhead)), 1)
		}
	}
	return ticked
}

func (r *Run) tickPlayer(keys Keys) {
	if r.Event == Won {
		r.player.tick(r.terrain, Keys{})
		return
	}
	r.Ticks++
	if r.respawnIn > 0 {
		r.respawnIn--
		if r.respawnIn == 0 {
			r.spawn()
		}
		return
	}
	burnt := r.player.tick(r.terrain, keys)
	r.Trail.add(r.Feet())
	for _, t := range r.triggers {
		switch {
		case !t.area.Overlaps(r.player.box):
		case t.effect == wins:
			r.Event = Won
			return
		case t.effect == burns:
			burnt = true
		case r.checkpoint != spawnAt(t.actor):
			r.checkpoint, r.Event = spawnAt(t.actor), ReachedCheckpoint
		}
	}
	if burnt {
		r.die(Burnt)
	} else if r.player.box.Min.Y > r.abyss {
		r.die(FellOut)
	}
}

func (r *Run) die(cause Event) {
	r.Event, r.respawnIn = cause, respawnTicks
	r.Deaths++
	r.Trail.markDeath(r.Feet())
}

// Feet returns the middle of the player's soles.
func (r *Run) Feet() image.Point { return geom.Foot(r.player.box) }

// Time returns how long the player has been under way.
func (r *Run) Time() time.Duration { return time.Duration(r.Ticks) * TickLength }

// Trouble returns the error of the first chunk that could not be read. Such a chunk counts as solid.
func (r *Run) Trouble() error { return r.terrain.trouble }
