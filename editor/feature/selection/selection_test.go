package selection

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"maps"
	"testing"

	"doodlepad/editor/drawtab"
	"doodlepad/editor/feature/featuretest"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

type pixels = map[image.Point]chunk.Pixel

// selectCorner starts with a selection of 4×2 pixels at 10,10, of which the top left one is drawn.
func selectCorner(t *testing.T) (*featuretest.Editor, *drawtab.Tab) {
	e := featuretest.Start(t, Install)
	tab := e.NewLevel()
	e.Paint(image.Rect(10, 10, 11, 11), 1)
	e.Drag(image.Pt(10, 10), image.Pt(30, 30), image.Pt(13, 11))
	return e, tab
}

func expect(t *testing.T, tab *drawtab.Tab, want pixels) {
	t.Helper()
	if got := featuretest.PixelsOf(t, tab.Drawing()); !maps.Equal(got, want) {
		t.Errorf("the drawing is %v, want %v", got, want)
	}
}

func TestCommandsOnSelectedPixels(t *testing.T) {
	for id, at := range map[string]image.Point{
		"select.flipAcross": {13, 10}, "select.flipDown": {10, 11}, "select.turnRight": {12, 9},
		"select.turnLeft":  {11, 12},
		"select.nudgeLeft": {9, 10}, "select.nudgeRight": {11, 10}, "select.nudgeUp": {10, 9},
		"select.nudgeDown": {10, 11},
		"select.shoveLeft": {0, 10}, "select.shoveRight": {20, 10}, "select.shoveUp": {10, 0},
		"select.shoveDown": {10, 20},
	} {
		t.Run(id, func(t *testing.T) {
			e, tab := selectCorner(t)
			e.Do(id)
			expect(t, tab, pixels{at: 2})
		})
	}
}

func TestAllInvertFillDeleteAndNone(t *testing.T) {
	e, tab := selectCorner(t)
	e.Do("select.fill")
	e.Paint(image.Rect(50, 50, 60, 60), 2)
	e.Do("select.invert", "edit.delete")
	if got := featuretest.PixelsOf(t, tab.Drawing()); len(got) != 8 || e.Enabled("edit.delete") {
		t.Errorf("%v is left", got)
	}
	e.Do("select.all")
	if tab.Selection().Box() != tab.Drawing().Page() {
		t.Errorf("all is %v", tab.Selection().Box())
	}
	e.Do("select.none")
	if e.Enabled("select.fill") {
		t.Error("something is still selected")
	}
}

func TestScale(t *testing.T) {
	e, tab := selectCorner(t)
	e.Do("select.scale")
	e.Fill("Width", "200%")
	e.Click("Scale")
	if got := tab.Selection().Box().Size(); got != image.Pt(8, 4) {
		t.Errorf("it is %v", got)
	}
}

func TestTenCopiesTakeTenPresses(t *testing.T) {
	e, tab := selectCorner(t)
	e.Do("select.shoveRight")
	want := pixels{{20, 10}: 2}
	for i := range 10 {
		e.Do("edit.duplicate")
		want[image.Pt(30+10*i, 10)] = 2
	}
	expect(t, tab, want)
}

func TestActorsAreCopiedAndRepeated(t *testing.T) {
	e := featuretest.Start(t, Install)
	tab := e.NewLevel()
	tab.Actors.Place("box.doodad", image.Pt(100, 100))
	first := tab.Drawing().Actors[0].Point
	e.Do("edit.duplicate", "select.shoveUp", "select.shoveRight", "edit.duplicate", "edit.cut")
	if all := tab.Drawing().Actors; len(all) != 2 || all[1].Point != first.Add(image.Pt(20, 0)) {
		t.Fatalf("the actors are %v", all)
	}
	e.Do("edit.paste")
	if all := tab.Drawing().Actors; len(all) != 3 || tab.Actors.Selected()[0] != all[2] {
		t.Errorf("after a paste the actors are %v", all)
	}
}

func TestACopyGoesToOtherTabsAndOtherPrograms(t *testing.T) {
	e, from := selectCorner(t)
	e.Do("edit.cut")
	expect(t, from, pixels{})
	e.WaitFor("the picture", func() bool { return e.Window.Clipboard.Picture() != nil })
	offered, err := png.Decode(bytes.NewReader(e.Window.Clipboard.Picture()))
	e.Must(err)
	_, _, _, alpha := offered.At(1, 0).RGBA()
	drawn := color.NRGBAModel.Convert(offered.At(0, 0))
	if offered.Bounds() != image.Rect(0, 0, 4, 2) || drawn != color.NRGBA(palette.Default()[1].Color) || alpha != 0 {
		t.Errorf("other programs get %v, with %v", offered.Bounds(), drawn)
	}
	to := e.NewLevel()
	e.Do("edit.paste")
	expect(t, to, pixels{to.Selection().Box().Min: 2})
}

func TestWhatWasCopiedLastIsPasted(t *testing.T) {
	e, tab := selectCorner(t)
	e.Do("edit.paste")
	e.WaitForText("There is nothing to paste")
	e.Do("edit.cut")
	e.WaitFor("the picture", func() bool { return e.Window.Clipboard.Picture() != nil })

	theirs, file := image.NewNRGBA(image.Rect(0, 0, 3, 1)), &bytes.Buffer{}
	theirs.Set(0, 0, palette.Default()[2].Color)
	theirs.Set(2, 0, color.NRGBA{1, 2, 3, 255})
	e.Must(png.Encode(file, theirs))
	e.Window.Clipboard.Offer(file.Bytes())
	e.Do("edit.paste")
	corner := tab.Selection().Box().Min
	expect(t, tab, pixels{corner: 3, corner.Add(image.Pt(2, 0)): chunk.Ink(len(palette.Default()))})

	e.Window.Clipboard.Offer([]byte("no picture"))
	e.Do("edit.paste")
	e.WaitForText("picture on the clipboard cannot be read")
}
