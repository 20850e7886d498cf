package versions

import (
	"image"
	"os"
	"testing"

	"doodlepad/editor/feature/featuretest"
	"doodlepad/publish/game/gametest"
)

const offer = "has dropped this level's layers"

// saveWithLayers opens the meadow, paints on its Background, saves it, and returns its path.
func saveWithLayers(e *featuretest.Editor) string {
	path := e.CopyIn(meadow)
	e.Open(path).SetLayer(0)
	e.Paint(image.Rect(5000, 0, 5001, 1), 1)
	e.Do("file.save")
	return path
}

func TestOpeningOffersTheLayersThatTheGameDropped(t *testing.T) {
	e := featuretest.Start(t, Install)
	path := saveWithLayers(e)
	e.Window.RemoveTab(e.Window.Front())
	e.Window.Env.Wait()
	e.Must(gametest.SaveInEditor(path))
	renamed := e.Path("renamed.level")
	e.Must(os.Rename(path, renamed))

	tab := e.Open(renamed)
	e.WaitForText(offer)
	e.Click("Open a Copy")
	if copied := e.Window.Drawing(); copied == tab || !copied.Drawing().HasLayers() || tab.Drawing().HasLayers() {
		t.Fatalf("no copy with layers was opened: %s", e.Text())
	}

	e.Window.Activate(tab)
	e.Click("Restore")
	e.WaitForText("Restored the version")
	if !tab.Drawing().HasLayers() || !featuretest.ReadDrawing(t, renamed).HasLayers() || e.Shows(offer) {
		t.Errorf("the layers were not restored: %s", e.Text())
	}
}

func TestAReloadOffersTheLayersUntilTheLevelIsSaved(t *testing.T) {
	e := featuretest.Start(t, Install)
	path := saveWithLayers(e)
	e.Must(gametest.SaveInEditor(path))
	e.WaitForText(offer)
	e.Do("file.save")
	if e.Shows(offer) {
		t.Errorf("the offer outlives a save: %s", e.Text())
	}
}
