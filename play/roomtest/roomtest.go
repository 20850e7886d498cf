// Package roomtest makes random rooms of built-in doodads, and random keys, for tests that play them in two ways.
package roomtest

import (
	"encoding/json"
	"flag"
	"image"
	"math/rand/v2"
	"strconv"
	"testing"

	"doodlepad/doodads"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
	"doodlepad/play"
)

// Count is how many rooms a test plays.
var Count = flag.Uint64("rooms", 24, "how many random rooms each test plays")

// Keys holds keys as a player might, for a few ticks to a second each.
func Keys(seed uint64, ticks int) (holds play.Holds) {
	random := rand.New(rand.NewPCG(seed, 0))
	for holds.Ticks() < ticks {
		holds = holds.Add(play.Keys(random.IntN(32)), 1+random.IntN(40))
	}
	return holds
}

// Size is that of a room, whose floor is at floorY.
var Size = image.Pt(640, 480)

const floorY = 440

var swatches = palette.Palette{
	{Solid: true}, {Semisolid: true}, {Water: true}, {Solid: true, Slippery: true}, {Name: "fire", Fire: true},
}

// Room returns a level with a floor, some blocks of each kind of terrain, a start flag and that many other actors.
// Their links and options are random, so the player may be any doodad.
func Room(t testing.TB, seed uint64, actors int) *levelio.Drawing {
	random := rand.New(rand.NewPCG(seed, 1))
	d := levelio.NewLevel(swatches)
	d.PageSize, d.Difficulty = Size, levelio.Difficulty(random.IntN(3)-1)
	pixels := chunk.NewPatch(d.Layers[0].Pixels)
	d.Layers[0].Pixels = pixels
	paint := func(area image.Rectangle, swatch int) {
		err := pixels.Paint(t.Context(), chunk.RectRegion(area), chunk.Ink(swatch))
		if err != nil {
			t.Fatal(err)
		}
	}
	place := func() image.Point {
		return image.Pt(random.IntN(Size.X-40), floorY-30-random.IntN(120)-random.IntN(2)*100)
	}
	for range random.IntN(7) {
		block := image.Rect(0, 0, 1+random.IntN(120), 1+random.IntN(120))
		paint(block.Add(place()).Add(image.Pt(0, 30)), random.IntN(len(swatches)))
	}
	paint(image.Rect(0, floorY, Size.X, floorY+10), 0)

	id := func(i int) string { return strconv.Itoa(1000 + i) }
	start := random.IntN(actors + 1)
	for i := range actors + 1 {
		actor := &levelio.Actor{ID: id(i), Filename: levelio.StartFlag, Point: place()}
		if i != start {
			pickDoodad(random, actor)
		}
		links := random.IntN(4)
		if i == start && random.IntN(3) > 0 { // mostly the boy
			links = 0
		}
		for range links {
			actor.Links = append(actor.Links, id(random.IntN(actors+1)))
		}
		d.Actors = append(d.Actors, actor)
	}
	return d
}

// pickDoodad gives an actor any doodad but an exit, which would end the run, and turns over some of its options.
func pickDoodad(random *rand.Rand, actor *levelio.Actor) {
	catalogue := doodads.Catalogue()
	doodad := catalogue[random.IntN(len(catalogue))]
	for doodad.Role == doodads.RoleExit {
		doodad = catalogue[random.IntN(len(catalogue))]
	}
	actor.Filename, actor.Options = doodad.Filename, map[string]levelio.Option{}
	for _, option := range doodad.Options {
		if option.Type == "bool" && random.IntN(5) == 0 {
			other := json.RawMessage(strconv.FormatBool(string(option.Default) != "true"))
			actor.Options[option.Name] = levelio.Option{Type: option.Type, Name: option.Name, Value: other}
		}
	}
}
