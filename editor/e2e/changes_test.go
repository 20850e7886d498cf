package e2e

import (
	"image"
	"testing"

	"doodlepad/editor/tools/lettering"
	"doodlepad/editor/tools/outline"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

func TestWindowLengthensAFloorGrowsGrassAndMendsASign(t *testing.T) {
	u := newUser(t)
	path, want := u.blankLevel("changes.level", palette.Default()), pixelMap{}
	s, ink := u.start(path), chunk.Ink(0)

	s.press("m")
	s.drag(image.Pt(100, 300), image.Pt(299, 319))
	s.press("shift+g", "Escape", "shift+s")
	s.drag(image.Pt(200, 100), image.Pt(200, 200))
	s.drag(image.Pt(200, 150), image.Pt(260, 150))
	s.idle()
	floor := chunk.RectRegion(image.Rect(100, 300, 360, 320))
	want.paint(floor, ink)

	s.press("shift+o")
	s.waitForText("On top only")
	s.press("Return")
	s.idle()
	grass, err := outline.Style{Width: 4, TopOnly: true}.Of(t.Context(), floor)
	must(t, err)
	want.paint(grass, ink)

	s.press("t")
	s.drag(image.Pt(100, 100))
	s.press("e", "x", "u", "t", "Return")
	s.drag(image.Pt(110, 104))
	s.press("End", "Left", "BackSpace", "i", "Return")
	sign := new(lettering.Fonts).Set(lettering.Spec{Words: "exit", Face: "Sans", Size: 32})
	want.paint(sign.Pixels.Add(image.Pt(100, 100-sign.LineHeight/2)), ink)
	s.wantSaved(path, want)
}
