package play

import (
	"image"
	"slices"

	"doodlepad/levelio/chunk"
)

// Ending is how a tick has ended the level, if it has.
type Ending uint8

// The endings.
const (
	Playing Ending = iota
	Won
	Died
)

// State is what changes about a world, but for its actors.
type State struct {
	Tick   int
	Ending Ending
	// Cause is what the player died of, as a sentence.
	Cause string
	// StateOn is the level's state, as it was last broadcast. State buttons flip it.
	StateOn bool
	// Checkpoint is where the player returns to.
	Checkpoint image.Point
	// Camera is the index of the actor that the camera follows.
	Camera int

	character *Info
	steering
	slippery              bool // under the last actor that moved
	safeUntil, clockStart int
	// None is due before these. The first is for the timers of unfixed actors.
	nextTimer, nextFixedTimer, nextAnimation int32
	destroyed                                bool // some actor is to go
	items                                    []Item
	notes                                    []note
}

// World is a level being played. It belongs to one goroutine.
type World struct {
	State
	Level *Level
	// Actors are the level's, then the player, and then those that scripts have made. Pointers to them stay valid.
	Actors []Actor
	// OnEvent, if set, hears of what happens.
	OnEvent func(Event)
	// OnReplace, if set, hears that the player is about to be replaced by a new actor. It is for the scripts' host.
	OnReplace func(player *Actor)

	infos      []*Info     // beside Actors
	behaviours []Behaviour // beside Actors
	scripts    func(*Info) Behaviour
	scripted   bool // some script runs, and may move anyone at any time
	initial    []Actor
	moving     []int32 // the unfixed actors, in order
	touching   []pair  // each actor that somebody met in the last tick, with the last who did

	extras      map[int32]*extra // by actor
	madeIsAwake bool             // the first actor that a script has made is set up

	// Within a tick.
	waiting  int // how many actors are still to be set up
	changing int // how many changes of character are under way
	keys     Keys
	queue    []delivery
	tiles    tileCache
	moves    *moveCache // only a clone has one
	meeting  meetingLists
	touch    Touch
}

// Unfix must come before an actor that was not mobile at the start is moved, frozen or made mobile.
func (w *World) Unfix(a *Actor) {
	if !a.Is(unfixed) {
		a.Flags |= unfixed
		i, _ := slices.BinarySearch(w.moving, a.Index)
		w.moving = slices.Insert(slices.Clip(w.moving), i, a.Index)
		// Its turn to move may be over in this tick.
		w.meeting.begin(len(w.Actors))
		w.meeting.present(a, a.Position(), spriteAt(a.Position(), w.Info(a)))
	}
}

// Info returns what never changes about an actor.
func (w *World) Info(a *Actor) *Info { return w.infos[a.Index] }

// Look returns how an actor is to be shown.
func (w *World) Look(a *Actor) Look {
	look := w.behaviours[a.Index].Look(w, a)
	if extra := w.extras[a.Index]; extra != nil {
		look.Tint = extra.canvas.MaskColor
	}
	return look
}

// Destroy has an actor go in the next tick.
func (w *World) Destroy(a *Actor) {
	a.Flags |= Destroyed
	w.destroyed = true
}

func removeDestroyed(w *World) {
	if !w.destroyed {
		return
	}
	w.destroyed = false
	for i := range w.Actors {
		a := &w.Actors[i]
		if !a.Is(Destroyed) {
			continue
		}
		a.Flags |= Gone
		// Timers go on firing. Those of a built-in doodad that moves only steer it, so they are spared.
		if w.infos[i].builtin != nil && a.Is(Mobile) {
			a.timer = 0
		}
	}
}

// Step plays one tick with some keys held. After a death, call Respawn to go on, unless the level is Survival.
func (w *World) Step(keys Keys) {
	w.Tick++
	fireTimers(w)
	w.keys = keys
	steer(w, keys)
	removeDestroyed(w)
	moveActors(w)
	meet(w, findPairs(w))
	killFallenPlayer(w)
}

func killFallenPlayer(w *World) {
	if player := w.Player(); int(player.Y) > w.Level.DeathLine {
		player.Set(Invulnerable, false)
		w.Kill("You fell off the level.")
	}
}

// Warm has the chunks around all that moves kept at hand for this frame, so that no tick waits for the disk.
func (w *World) Warm(pixels *chunk.Chunker) {
	const playerReach, ticksAhead = 160, 16
	w.tiles.prefetch(pixels, w.Player().Body().Rectangle().Inset(-playerReach))
	// Others seldom turn, and there may be thousands: each has only the way ahead of it.
	ahead := func(speed float64) int { return int(min(max(speed*ticksAhead, -playerReach), playerReach)) }
	for _, i := range w.moving {
		if a := &w.Actors[i]; !a.Is(Gone) && a.Is(Mobile) {
			body := a.Body().Rectangle().Inset(-1)
			w.tiles.prefetch(pixels, body.Union(body.Add(image.Pt(ahead(a.VX), ahead(a.VY)))))
		}
	}
}
