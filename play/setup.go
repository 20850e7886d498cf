package play

import (
	"errors"
	"fmt"
	"image"
	"slices"

	"doodlepad/levelio"
)

// Start says how a world begins. The zero Start is the game's, but with scripts left out.
type Start struct {
	// Scripts gives a custom doodad's actor its behaviour. Without it such an actor does nothing,
	// and the world can be copied.
	Scripts func(*Info) Behaviour
	// Feet, if set, is where the middle of the player's soles begins and returns to, instead of the start flag.
	Feet *image.Point
	// Items are the player's. Their Owner is ignored.
	Items   []Item
	OnEvent func(Event)
}

const (
	// MostMade is how many actors the scripts of a level can make.
	MostMade = 2000
	// deepestChange ends a character whose main changes the character again, for ever.
	deepestChange = 20
	// changeLift is how much higher than the old player a new one begins.
	changeLift = 20

	playerID, madeID = "PLAYER", "_new"
)

// Start returns the level at tick 0: every actor is set up, and has heard that the level is ready.
func (l *Level) Start(start Start) *World {
	w := &World{Level: l, OnEvent: start.OnEvent, tiles: newTileCache(l.terrain)}
	room := len(l.Actors) + 1
	if start.Scripts != nil && l.hasScripts {
		w.scripts, w.scripted = start.Scripts, true
		room += MostMade
	}
	w.Actors = make([]Actor, 0, room)
	for _, info := range l.Actors {
		w.add(info)
	}
	w.addPlayer(start)

	w.waiting = len(w.Actors)
	for w.waiting > 0 {
		w.setUpNext()
		w.Deliver()
	}
	w.broadcast(Message{Name: Ready, From: FromGame})
	w.Deliver()
	w.initial = slices.Clone(w.Actors)
	return w
}

func (w *World) addPlayer(start Start) {
	doodad := w.Level.Character()
	w.character = w.Level.newInfo(&levelio.Actor{ID: playerID, Filename: doodad.Filename}, doodad)
	player := w.add(w.character)
	w.takeControl(player)
	if flag := w.Level.startFlag; flag != nil {
		player.MoveTo(StartPosition(doodad, flag.Point))
		w.Checkpoint = flag.Point
	}
	if start.Feet != nil {
		player.MoveTo(player.Position().Add(start.Feet.Sub(w.Feet())))
		w.Checkpoint = player.Position()
	}
	w.character.Point = player.Position()
	for _, item := range start.Items {
		w.AddItem(player, item.Name, item.Count)
	}
}

func (w *World) takeControl(player *Actor) {
	player.Set(Player|HasInventory, true)
	w.Unfix(player)
	w.Camera = int(player.Index)
}

// setUpNext starts the first of the actors that are waiting for that. The player is the last of them.
func (w *World) setUpNext() {
	next := &w.Actors[w.firstWaiting()]
	w.waiting--
	w.behaviours[next.Index].Start(w, next)
	if next.Is(Mobile | Gravity) {
		w.Unfix(next)
	}
}

func (w *World) firstWaiting() int { return len(w.Level.Actors) + 1 - w.waiting }

func newActor(index int, info *Info) Actor {
	a := Actor{Index: int32(index), Hitbox: HitboxOf(info.Doodad)}
	a.MoveTo(info.Point)
	return a
}

func (w *World) add(info *Info) *Actor {
	behaviour := w.behaviourOf(info)
	w.infos = append(w.infos, info)
	w.behaviours = append(w.behaviours, behaviour)
	w.Actors = append(w.Actors, newActor(len(w.Actors), info))
	added := &w.Actors[len(w.Actors)-1]
	added.Set(MindsOnlyPlayer, behaviour == Inert{})
	return added
}

func (w *World) behaviourOf(info *Info) Behaviour {
	switch {
	case info.builtin != nil && !info.Made:
		return info.builtin
	case info.builtin == nil && w.scripts != nil:
		return w.scripts(info)
	}
	return Inert{}
}

// Make adds an actor for a script, at the world's origin. It is not set up, so it does nothing by itself.
func (w *World) Make(name string) (*Actor, error) {
	if len(w.Actors) == cap(w.Actors) {
		return nil, fmt.Errorf("scripts can make at most %d actors in a test run", MostMade)
	}
	info, err := w.Level.infoNamed(name, madeID, image.Point{})
	if err != nil {
		return nil, err
	}
	info.Made, info.NotedName = true, ""
	made := w.add(info)
	w.Unfix(made)
	w.meeting.absent(made.Index)
	return made, nil
}

// Character returns the file name of the player's doodad.
func (w *World) Character() string { return w.character.Filename }

// Become replaces the player at once by a new actor of another doodad: a little higher, at rest, and with the same
// inventory. The game then sets up whoever has not been, and tells everybody again that the level is ready.
func (w *World) Become(name string) error {
	if w.changing >= deepestChange {
		return errors.New("the player's character changes without end")
	}
	player := w.Player()
	character, err := w.Level.infoNamed(name, playerID, player.Position().Sub(image.Pt(0, changeLift)))
	if err != nil {
		return err
	}
	w.changing++
	defer func() { w.changing-- }()

	if w.OnReplace != nil {
		w.OnReplace(player)
	}
	w.setCharacter(character)
	*player = newActor(int(player.Index), character)
	player.Flags = unfixed // its place among the moving actors stays
	w.takeControl(player)
	w.jumpUntil = 0
	w.keys &^= Use
	delete(w.extras, player.Index)

	w.wakeFirstMade()
	w.waiting = max(w.waiting, 1)
	for w.waiting > 0 {
		w.setUpNext()
	}
	w.broadcast(Message{Name: Ready, From: FromGame})
	return nil
}

func (w *World) setCharacter(character *Info) {
	index := len(w.Level.Actors)
	w.character = character
	w.infos[index] = character
	w.behaviours[index] = w.behaviourOf(character)
}

// wakeFirstMade sets up one actor that a script has made. They all share one id, which the game sets up only once.
func (w *World) wakeFirstMade() {
	made := w.Actors[len(w.Level.Actors)+1:]
	i := slices.IndexFunc(made, func(a Actor) bool { return !a.Is(Gone) })
	if w.madeIsAwake || i < 0 {
		return
	}
	w.madeIsAwake = true
	first := &made[i]
	info := w.Info(first)
	info.Point = first.Position()
	if info.builtin != nil {
		w.behaviours[first.Index] = info.builtin
	}
	w.behaviours[first.Index].Start(w, first)
}
