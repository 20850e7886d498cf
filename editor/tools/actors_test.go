package tools

import (
	"image"
	"testing"

	"doodlepad/doodads"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

var room = image.Rect(0, 0, 400, 400)

// roomWith selects a room with one actor, whose drawn area has its top left at a point.
func roomWith(t *testing.T, filename string, at image.Point) *fakeHost {
	h := newHost(t, chunk.DefaultSize)
	builtin, _ := doodads.FindBuiltin(filename + ".doodad")
	h.Fail(h.doc.Update("Place", func(d *levelio.Drawing) {
		d.Actors = levelio.Actors{{ID: "f3b1c2d4-0000-4000-8000-000000000001", Filename: builtin.Filename,
			Point: at.Sub(builtin.DrawnArea.Min)}}
	}))
	h.selection.Set(chunk.RectRegion(room))
	return h
}

func TestFlippingAndTurningKeepsActorsOnTheirWallsAndFacingTheSameWay(t *testing.T) {
	across, down := (*Selection).FlipAcross, (*Selection).FlipDown
	right, left := (*Selection).TurnRight, (*Selection).TurnLeft
	for _, c := range []struct {
		doodad string
		at     image.Point
		turn   func(*Selection)
		want   string
		drawn  image.Rectangle
	}{
		{"switch-left", image.Pt(0, 100), across, "switch-right", image.Rect(382, 100, 400, 133)},
		{"switch-right", image.Pt(382, 100), right, "switch-down", image.Rect(267, 382, 300, 400)},
		{"switch-down", image.Pt(100, 382), right, "switch-left", image.Rect(0, 100, 18, 133)},
		{"switch-left", image.Pt(0, 100), down, "switch-left", image.Rect(0, 267, 18, 300)},
		{"switch-down", image.Pt(100, 382), down, "switch-down", image.Rect(100, 0, 133, 18)},
		{"trapdoor-left", image.Pt(50, 100), across, "trapdoor-right", image.Rect(320, 100, 350, 186)},
		{"trapdoor-down", image.Pt(50, 100), down, "trapdoor-up", image.Rect(50, 270, 136, 300)},
		{"trapdoor-down", image.Pt(50, 100), across, "trapdoor-down", image.Rect(264, 100, 350, 130)},
		{"trapdoor-down", image.Pt(50, 100), right, "trapdoor-left", image.Rect(270, 50, 300, 136)},
		{"trapdoor-up", image.Pt(50, 100), left, "trapdoor-left", image.Rect(100, 264, 130, 350)},
		{"door-red", image.Pt(10, 324), across, "door-red", image.Rect(363, 324, 390, 400)},
		{"button", image.Pt(10, 386), down, "button", image.Rect(10, 0, 47, 14)},
		{"anvil", image.Pt(100, 375), right, "anvil", image.Rect(0, 111, 48, 136)},
	} {
		h := roomWith(t, c.doodad, c.at)
		before := *h.doc.Drawing().Actors[0]
		c.turn(h.selection)
		for actor, drawn := range h.ShownActors().DrawnIn(chunk.World) {
			if actor.Filename != c.want+".doodad" || drawn != c.drawn {
				t.Errorf("%s became %s at %v, want %s at %v", c.doodad, actor.Filename, drawn, c.want, c.drawn)
			}
		}
		for range 3 {
			c.turn(h.selection)
		}
		if got := h.doc.Drawing().Actors[0]; got.Filename != before.Filename || got.Point != before.Point {
			t.Errorf("after four turns %v is %v", before, got)
		}
	}
}

func TestASelectionTakesActorsByTheirDrawnArea(t *testing.T) {
	h := roomWith(t, "trapdoor-up", image.Pt(0, 56))
	for area, want := range map[image.Rectangle]int{image.Rect(0, 56, 86, 86): 1, image.Rect(0, 0, 86, 56): 0} {
		h.selection.Set(chunk.RectRegion(area))
		if got := len(h.selection.actorsIn(area)); got != want {
			t.Errorf("%v takes %d actors, want %d", area, got, want)
		}
	}
}

func TestDuplicateRepeatsTheLastMoveAndDrawsOnTop(t *testing.T) {
	h, block := roomWith(t, "box", image.Point{}), image.Rect(0, 0, 4, 4)
	h.paint(block, 1)
	h.selection.Duplicate()
	h.selection.Nudge(image.Pt(500, 20).Sub(h.selection.Box().Min))
	for range 3 {
		h.selection.Duplicate()
	}
	want := picture{}
	for i := range 5 {
		at := image.Pt(500, 20).Mul(i)
		want = want.with(block.Add(at), 1)
		if got := h.doc.Drawing().Actors[i].Point; got != at {
			t.Errorf("actor %d in the order of drawing is at %v, want %v", i, got, at)
		}
	}
	h.expect(want)
}
