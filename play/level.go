// Package play is the rules of Sketchy Maze: one deterministic step from keys to the next state of a level.
// Many rules are odd, and are kept so: artists draw for the game as it is. It knows no renderer.
package play

import (
	"image"
	"slices"
	"sync"

	"doodlepad/doodads"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// Library finds custom doodads. A doodads.Library is one.
type Library interface {
	Find(filename string) (*doodads.Doodad, error)
}

// Level is a level made ready for playing. It does not change, and any number of goroutines may play it at once.
type Level struct {
	// Actors are in the order of their ids. Those whose doodad was not found are left out, and listed in Missing.
	Actors     []*Info
	Missing    []*levelio.Actor
	Difficulty levelio.Difficulty
	// Survival is set if a death is the end, with no return to a checkpoint.
	Survival bool
	// DeathLine is the y below which the player dies.
	DeathLine int

	library    Library
	builtins   func(*Info) Behaviour
	terrain    *terrain
	pageType   levelio.PageType
	bounds     image.Point // the page's size, where 0 is no bound
	startFlag  *Info       // or nil
	grid       actorGrid
	hasScripts bool

	mu    sync.Mutex
	found map[string]lookup // by file name
}

type lookup struct {
	doodad *doodads.Doodad
	err    error
}

// NewLevel prepares a level, whose pixels must stay as they are while it is played. builtins gives a built-in
// doodad its behaviour: pass builtin.For. It waits for the library, but reads no chunk and runs no script.
func NewLevel(d *levelio.Drawing, library Library, builtins func(*Info) Behaviour) *Level {
	pixels := d.Acts()
	l := &Level{
		Difficulty: d.Difficulty, Survival: d.Survival,
		library: library, builtins: builtins, found: map[string]lookup{},
		terrain: newTerrain(pixels, d.Palette), pageType: d.PageType, bounds: d.Bounds(),
	}
	lowest := chunk.Coord{}
	if coords := pixels.Coords(chunk.World); len(coords) > 0 {
		lowest = coords[len(coords)-1]
	}
	l.DeathLine = DeathLine(lowest.Y, pixels.Size())
	l.addActors(d.Actors)
	l.grid = newActorGrid(l.Actors)
	return l
}

func (l *Level) addActors(actors levelio.Actors) {
	indexes := map[string]int{}
	for _, actor := range actors {
		doodad, err := l.find(actor.Filename)
		if err != nil { // the game leaves such an actor out
			l.Missing = append(l.Missing, actor)
			continue
		}
		indexes[actor.ID] = len(l.Actors)
		l.Actors = append(l.Actors, l.newInfo(actor, doodad))
	}
	for _, info := range l.Actors {
		for _, id := range info.Actor.Links {
			if index, exists := indexes[id]; exists {
				info.Links = append(info.Links, index)
			}
		}
		if info.Doodad.Role() == doodads.RoleStart && l.startFlag == nil {
			l.startFlag = info
		}
		l.hasScripts = l.hasScripts || info.Scripted()
	}
}

// find reads each file once, and none for a built-in name: a copy of the game's doodad does what ours does.
func (l *Level) find(filename string) (*doodads.Doodad, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	found, known := l.found[filename]
	if known {
		return found.doodad, found.err
	}
	if builtin, ok := doodads.FindBuiltin(filename); ok {
		found.doodad = builtin.Doodad()
	} else {
		found.doodad, found.err = l.library.Find(filename)
	}
	l.found[filename] = found
	return found.doodad, found.err
}

// StartFlag returns the flag at which the player begins, or nil.
func (l *Level) StartFlag() *Info { return l.startFlag }

// Character returns the doodad as which the player begins.
func (l *Level) Character() *doodads.Doodad {
	if l.startFlag != nil && len(l.startFlag.Links) > 0 {
		return l.Actors[l.startFlag.Links[0]].Doodad
	}
	return DefaultPlayer()
}

// Scripted returns the actors that have scripts. A world in which those run cannot be copied.
func (l *Level) Scripted() []*Info {
	return slices.DeleteFunc(slices.Clone(l.Actors), func(info *Info) bool { return !info.Scripted() })
}

// Trouble returns the error of the first chunk that could not be read, or nil. Such a chunk is solid.
func (l *Level) Trouble() error { return l.terrain.trouble() }
