package editor

import (
	"image"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.3/glfw"

	"doodlepad/editor/feature/featuretest"
)

func TestASpaceAfterChoosingAFontGoesIntoTheText(t *testing.T) {
	e := featuretest.Start(t, installFeatures)
	tab := e.NewLevel()
	e.Do("tool.text")
	e.Drag(image.Pt(100, 100))
	e.Type("This")
	e.Click("Sans", "Bold")

	(&Editor{e.Window}).claimKey(glfw.KeySpace)
	e.Press(fyne.KeySpace)
	e.Type(" way")
	text := tab.Tools.Typing()
	if text == nil || text.Spec().Words != "This way" || text.Spec().Face != "Bold" {
		t.Errorf("the window shows %s", e.Text())
	}
}
