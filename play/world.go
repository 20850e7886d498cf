package play

import (
	"fmt"
	"image"
	"slices"

	"doodlepad/levelio"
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
	// StateOn is the level's state, which state buttons flip.
	StateOn bool
	// Checkpoint is where the player returns to.
	Checkpoint image.Point
	// Camera is the index of the actor that the camera follows.
	Camera int

	character *Info
	steering
	slippery                 bool // under the last actor that moved
	safeUntil, clockStart    int
	nextTimer, nextAnimation int32 // none is due before
	destroyed                bool  // some actor is to go
	items                    []Item
	notes                    []note
}

// World is a level being played. It belongs to one goroutine.
type World struct {
	State
	Level *Level
	// Actors are the level's, then the player, and then those that scripts have made. Pointers to them stay valid.
	Actors []Actor
	// OnEvent, if set, hears of what happens.
	OnEvent func(Event)

	infos      []*Info     // beside Actors
	behaviours []Behaviour // beside Actors
	scripts    func(*Info) Behaviour
	scripted   bool // some script runs, and may move anyone at any time
	initial    []Actor
	moving     []int32 // the unfixed actors, in order
	touching   []pair  // each actor that somebody met in the last tick, with the last who did

	// Within a tick.
	keys    Keys
	queue   []delivery
	becomes *Info // the player's next doodad
	tiles   tileCache
	meeting meetingLists
}

// Start says how a world begins. The zero Start is the game's, but with scripts left out.
type Start struct {
	// Scripts gives a scripted actor its behaviour. Without it such an actor does nothing, and the world can be copied.
	Scripts func(*Info) Behaviour
	// Feet, if set, is where the middle of the player's soles begins and returns to, instead of the start flag.
	Feet *image.Point
	// Items are the player's. Their Owner is ignored.
	Items   []Item
	OnEvent func(Event)
}

// MostMade is how many actors the scripts of a level can make.
const MostMade = 2000

const playerID = "PLAYER"

// Start returns the level at tick 0: every actor is set up, and has heard that the level is ready.
func (l *Level) Start(start Start) *World {
	w := &World{Level: l, OnEvent: start.OnEvent, scripts: start.Scripts, tiles: newTileCache(l.terrain)}
	room := len(l.Actors) + 1
	if start.Scripts != nil {
		room += MostMade
	}
	w.Actors = make([]Actor, 0, room)
	for _, info := range l.Actors {
		w.add(info)
	}
	w.character = l.newInfo(&levelio.Actor{ID: playerID, Filename: l.Character().Filename}, l.Character())
	player := w.add(w.character)
	player.Set(Player|HasInventory, true)
	w.Unfix(player)
	w.Camera = int(player.Index)
	placePlayer(w, start.Feet)
	for _, item := range start.Items {
		w.AddItem(player, item.Name, item.Count)
	}
	for i := range len(l.Actors) + 1 {
		w.behaviours[i].Start(w, &w.Actors[i])
		if w.Actors[i].Is(Mobile | Gravity) {
			w.Unfix(&w.Actors[i])
		}
	}
	w.broadcast(Message{Name: Ready, From: -1})
	w.deliver()
	w.changePlayer()
	w.initial = slices.Clone(w.Actors)
	return w
}

func newActor(index int, info *Info) Actor {
	box := info.Doodad.Hitbox
	a := Actor{Index: int32(index), Hitbox: NewHitbox(Rect{box.Min.X, box.Min.Y, box.Dx(), box.Dy()})}
	a.MoveTo(info.Point)
	return a
}

func (w *World) add(info *Info) *Actor {
	w.infos, w.behaviours = append(w.infos, info), append(w.behaviours, w.behaviourOf(info))
	w.Actors = append(w.Actors, newActor(len(w.Actors), info))
	added := &w.Actors[len(w.Actors)-1]
	added.Set(MindsOnlyPlayer, w.behaviours[added.Index] == Inert{})
	return added
}

func (w *World) behaviourOf(info *Info) Behaviour {
	switch {
	case info.builtin != nil:
		return info.builtin
	case w.scripts != nil && (info.Made || info.Scripted()):
		w.scripted = true
		return w.scripts(info)
	}
	return Inert{}
}

// Make adds an actor for a script, at the world's origin.
func (w *World) Make(filename string) (*Actor, error) {
	if len(w.Actors) == cap(w.Actors) {
		return nil, fmt.Errorf("scripts can make at most %d actors in a test run", MostMade)
	}
	doodad, err := w.Level.find(filename)
	if err != nil {
		return nil, err
	}
	made := w.add(&Info{Actor: &levelio.Actor{ID: "_new", Filename: filename}, Doodad: doodad, Made: true})
	w.Unfix(made)
	w.behaviours[made.Index].Start(w, made)
	return made, nil
}

// Unfix must come before an actor that was not mobile at the start is moved, frozen or made mobile.
func (w *World) Unfix(a *Actor) {
	if !a.Is(unfixed) {
		a.Flags |= unfixed
		i, _ := slices.BinarySearch(w.moving, a.Index)
		w.moving = slices.Insert(slices.Clip(w.moving), i, a.Index)
	}
}

// Info returns what never changes about an actor.
func (w *World) Info(a *Actor) *Info { return w.infos[a.Index] }

// Look returns how an actor is to be shown.
func (w *World) Look(a *Actor) Look { return w.behaviours[a.Index].Look(w, a) }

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
		if a := &w.Actors[i]; a.Is(Destroyed) {
			a.Flags, a.timer, a.animation = a.Flags|Gone, 0, 0
		}
	}
}

// Step plays one tick with some keys held. After a death, call Respawn to go on.
func (w *World) Step(keys Keys) {
	w.Tick++
	w.keys = keys
	fireTimers(w)
	w.changePlayer()
	steer(w, keys)
	removeDestroyed(w)
	animateFixed(w)
	moveActors(w)
	meet(w)
	w.changePlayer()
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
