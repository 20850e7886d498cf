package paint

import (
	"image"
	"testing"

	"doodlepad/editor/feature/featuretest"
	"doodlepad/levelio"
	"doodlepad/palette"
)

func TestEachToolKeepsItsSizeAndADoodadOpensWithOneThatFits(t *testing.T) {
	e := featuretest.Start(t, Install)
	expect := func(want int, commands ...string) {
		t.Helper()
		e.Do(commands...)
		if got := e.Window.Prefs.Tools.BrushSize; got != want {
			t.Errorf("after %v the brush is %d px, want %d", commands, got, want)
		}
	}
	e.NewLevel()
	expect(5, "tool.larger")
	expect(4, "tool.eraser")
	expect(7, "tool.larger", "tool.larger", "tool.larger")
	expect(5, "tool.pencil")

	e.Show(levelio.NewDoodad(image.Pt(32, 32), palette.Default()))
	expect(1)
	expect(2, "tool.larger")
	expect(5, "tab.previous")
	expect(2, "tab.next")

	e = e.Restart(Install)
	e.NewLevel()
	expect(5)
	expect(7, "tool.eraser")
}
