package editor

import (
	"fmt"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"doodlepad/editor/feature/featuretest"
	"doodlepad/editor/shell/shelltest"
	"doodlepad/levelio"
	"doodlepad/palette"
)

func TestASmallWindowHasRoomForTheRarePanels(t *testing.T) {
	e := featuretest.Start(t, installFeatures)
	e.Window.Frame().Resize(fyne.NewSize(1024, 670)) // 700 with the menu bar
	level := levelio.NewLevel(palette.Default())
	for i := range 9 {
		level.Files = level.Files.With(fmt.Sprint("note ", i), []byte("text"))
	}
	e.Show(level)
	heightOf := func(text string) float32 {
		t.Helper()
		e.WaitForText(text)
		texts := shelltest.Visible(e.Window.Shell.Canvas())
		return texts[slices.IndexFunc(texts, func(s shelltest.Shown) bool { return s.Text == text })].Centre.Y
	}

	for _, panel := range [][2]string{{"panel.console", "Console"}, {"panel.attachments", "Attachments"}} {
		e.Do(panel[0])
		if name, row := heightOf(panel[1]), heightOf("More Panels"); name != row {
			t.Errorf("%s is named at a height of %v, and the row of names is at %v", panel[1], name, row)
		}
	}
	if heightOf("note 3") > heightOf("Remove Unused")-30 {
		t.Error("four attachments do not fit above the buttons")
	}
	e.Do("panel.problems")
	e.WaitForText("Layers Actors Problems")
}

func TestTheActiveLayerStaysInSightBesideATallPanel(t *testing.T) {
	e := featuretest.Start(t, installFeatures)
	e.Window.Frame().Resize(fyne.NewSize(1024, 670))
	level := levelio.NewLevel(palette.Default())
	for i := range 12 {
		level.Layers = append(level.Layers, levelio.NewLayer(fmt.Sprint("sheet ", i), level.ChunkSize()))
	}
	e.Show(level).SetLayer(1)
	e.Do("panel.palette")
	e.WaitForText("sheet 0")
	e.Do("panel.doodads")
	e.WaitForText("sheet 0")
}
