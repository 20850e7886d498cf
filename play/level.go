// Package play is the rules of Sketchy Maze: one deterministic step from keys to the next state of a level.
// Many rules are odd, and are kept so: artists draw for the game as it is. It knows no renderer.
package play

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"doodlepad/doodads"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// Boy is doodads.Boy.
const Boy = doodads.Boy

// Library finds custom doodads. A doodads.Library is one.
type Library interface {
	Find(filename string) (*doodads.Doodad, error)
}

// Info is what never changes about an actor.
type Info struct {
	*levelio.Actor
	Doodad *doodads.Doodad
	// Links are the indexes of the actors that it is linked to, as it lists them.
	Links []int
	// Made is set for an actor that a script has made, which does nothing by itself.
	Made bool

	builtin Behaviour // nil for a custom doodad
}

// Scripted reports whether the actor does what its doodad's script says.
func (i *Info) Scripted() bool {
	return i.Doodad.Builtin == nil && strings.TrimSpace(i.Doodad.Drawing.Script) != ""
}

// Option returns the actor's value for an option as text, or else its doodad's default.
func (i *Info) Option(name string) string {
	offered, _ := i.Doodad.Option(name)
	if own := i.Options[name]; own.Value != nil {
		return doodads.ValueText(cmp.Or(own.Type, offered.Type), own.Value)
	}
	return doodads.ValueText(offered.Type, offered.Default)
}

// Level is a level made ready for playing. It does not change, and any number of goroutines may play it at once.
type Level struct {
	// Actors are in the order of their ids. Those whose doodad was not found are left out, and listed in Missing.
	Actors     []*Info
	Missing    []*levelio.Actor
	Difficulty levelio.Difficulty
	// DeathLine is the y below which the player dies.
	DeathLine int

	library   Library
	builtins  func(*Info) Behaviour
	terrain   *terrain
	pageType  levelio.PageType
	pageSize  image.Point
	startFlag *Info // or nil
	grid      actorGrid
}

// NewLevel prepares a level, whose pixels must stay as they are while it is played. builtins gives a built-in
// doodad its behaviour: pass builtin.For. It waits for the library, but reads no chunk and runs no script.
func NewLevel(d *levelio.Drawing, library Library, builtins func(*Info) Behaviour) *Level {
	pixels := d.Layers[0].Pixels
	l := &Level{
		Difficulty: d.Difficulty, library: library, builtins: builtins,
		terrain: newTerrain(pixels, d.Palette), pageType: d.PageType, pageSize: d.PageSize,
	}
	lowest := chunk.Coord{}
	if coords := pixels.Coords(chunk.World); len(coords) > 0 {
		lowest = coords[len(coords)-1]
	}
	l.DeathLine = DeathLine(lowest.Y, pixels.Size())

	found, indexes := map[string]*doodads.Doodad{}, map[string]int{}
	for _, actor := range d.Actors {
		doodad, known := found[actor.Filename]
		if !known {
			doodad, _ = l.find(actor.Filename) // the game leaves such an actor out
			found[actor.Filename] = doodad
		}
		if doodad == nil {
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
		if info.Filename == levelio.StartFlag && l.startFlag == nil {
			l.startFlag = info
		}
	}
	l.grid = newActorGrid(l.Actors)
	return l
}

// find never reads a file for a built-in name: a copy of the game's doodad does what ours does, and its script is not ours to run.
func (l *Level) find(filename string) (*doodads.Doodad, error) {
	if builtin, ok := doodads.FindBuiltin(filename); ok {
		return builtin.Doodad(), nil
	}
	return l.library.Find(filename)
}

func (l *Level) newInfo(actor *levelio.Actor, doodad *doodads.Doodad) *Info {
	info := &Info{Actor: actor, Doodad: doodad}
	if doodad.Builtin != nil {
		info.builtin = l.builtins(info)
	}
	return info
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
