package history

import (
	"image"
	"testing"

	"doodlepad/editor/feature/featuretest"
	"doodlepad/levelio"
)

func TestAClickGoesToAnyStep(t *testing.T) {
	e := featuretest.Start(t, Install)
	tab := e.NewLevel()
	e.Paint(image.Rect(0, 0, 2, 2), 0)
	e.Must(tab.Doc().Update("Name It", func(d *levelio.Drawing) { d.Title = "Castle" }))
	e.Do("panel.history")
	e.Click("As opened")
	if tab.Modified() {
		t.Fatal("the steps were not undone")
	}
	e.Click("Paint")
	if pixels := featuretest.PixelsOf(t, tab.Drawing()); len(pixels) != 4 || tab.Drawing().Title != "" {
		t.Errorf("after the first step it has %d pixels and the title %q", len(pixels), tab.Drawing().Title)
	}
	e.Do("edit.redo")
	if tab.Drawing().Title != "Castle" {
		t.Error("the last step was not redone")
	}
}
