package e2e

import (
	"image"
	"testing"

	"doodlepad/editor/feature/featuretest"
	"doodlepad/palette"
)

func TestWindowCopiesAPictureToAnotherProgram(t *testing.T) {
	first, second := newUser(t), newUser(t)
	from := first.start(first.blankLevel("from.level", palette.Default()))
	from.drag(from.idle().World.Min.Add(image.Pt(50, 50)))
	from.press("ctrl+a", "ctrl+c")
	from.waitForText("Copied 4 × 4.")

	path := second.blankLevel("to.level", palette.Default()[1:])
	to := second.start(path)
	to.press("ctrl+v")
	to.waitForText("Added 1 swatch.")
	to.save()
	pasted := featuretest.ReadDrawing(t, path)
	if got := featuretest.PixelsOf(t, pasted); len(got) != 12 || pasted.Palette[len(pasted.Palette)-1].Color != palette.Default()[0].Color {
		t.Errorf("a round dab of 4 pixels arrived as %v", got)
	}
}
