package level

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"testing"

	"doodlepad/canvas/render"
	"doodlepad/editor/feature/featuretest"
	"doodlepad/levelio"
)

func writePicture(e *featuretest.Editor, size image.Point) string {
	var file bytes.Buffer
	e.Must(png.Encode(&file, image.NewGray(image.Rectangle{Max: size})))
	e.Must(os.WriteFile(e.Path("paper.png"), file.Bytes(), 0o600))
	return e.Path("paper.png")
}

func TestANewLevelAttachesNoDoodads(t *testing.T) {
	e := featuretest.Start(t, Install)
	e.Do("file.newLevel")
	e.Fill("Title", "Cave")
	e.Click("Create")
	if d := e.Window.Drawing().Drawing(); d.Title != "Cave" || d.AttachesDoodads() {
		t.Errorf("got %+v", d.Header)
	}
}

func TestARefusedSizeIsNotKeptForAnEndlessPage(t *testing.T) {
	e := featuretest.Start(t, Install)
	e.NewLevel()
	e.Do("level.properties")
	e.Fill("Size", "0")
	e.Click("OK", pageNames[levelio.Bounded], pageNames[levelio.Unbounded], "OK")
	if got, want := e.Window.Drawing().Drawing().PageSize, levelio.NewLevel(nil).PageSize; got != want {
		t.Errorf("the page is %v, want %v", got, want)
	}
}

func TestASignedLevelAsksBeforeItsAssetsChange(t *testing.T) {
	e := featuretest.Start(t, Install)
	level := levelio.NewLevel(nil)
	level.Signature = "c2ln"
	tab := e.Show(level)
	e.Do("level.properties")
	e.Fill("Title", "Harmless")
	e.Click("OK")
	for _, answer := range []string{"Cancel", "Change Them"} {
		e.Do("level.properties")
		e.WillChoose(writePicture(e, image.Pt(8, 8)))
		e.Click("Your own", "OK")
		e.WaitForText("This level is signed")
		e.Click(answer)
		if d := tab.Drawing(); d.Title != "Harmless" || (len(d.Files) == 0) != (answer == "Cancel") {
			t.Errorf("after %s it has %v", answer, d.Files.Names())
		}
	}
	e.Do("level.thumbnails")
	e.WaitForText("would break its signature")
}

func TestAWallpaperThatWouldHangTheGameIsRefused(t *testing.T) {
	e := featuretest.Start(t, Install)
	e.NewLevel()
	e.Do("level.properties")
	e.WillChoose(writePicture(e, image.Pt(1, 50)))
	e.Click("Your own")
	e.WaitForText("hangs the game")
}

func TestRefreshThumbnails(t *testing.T) {
	e := featuretest.Start(t, Install)
	tab := e.NewLevel()
	e.Do("level.thumbnails")
	if !render.HasThumbnails(tab.Drawing().Files) {
		t.Errorf("it has %v", tab.Drawing().Files.Names())
	}
}
