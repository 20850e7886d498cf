package e2e

import (
	"image"
	"testing"

	"doodlepad/editor/feature/featuretest"
	"doodlepad/levelio/chunk"
)

func TestWindowDrawsOnTheLayerThatIsPicked(t *testing.T) {
	u := newUser(t)
	path := u.copyIn("testdata/layers/layered.level")
	s := u.start(path)
	inTheSky := image.Pt(200, 250)
	s.hover(inTheSky)
	s.press("d")
	s.waitForText("Layer: sky")

	s.press("shift+d", "Prior", "x")
	s.drag(inTheSky.Add(image.Pt(0, 170)))
	s.waitForText("“ground” is hidden")
	s.click("Show")
	s.press("Next")
	s.drag(inTheSky)
	s.save()

	saved := featuretest.ReadDrawing(t, path)
	pixel, err := chunk.PixelAt(saved.Layers[0].Pixels, inTheSky)
	must(t, err)
	if pixel != chunk.Empty || saved.Layers[1].Hidden || !saved.Layers[2].Hidden {
		t.Errorf("the sky has %v there, and the layers are %+v", pixel, saved.Layers)
	}
}
