package library

import (
	"bytes"
	"os"
	"testing"

	"doodlepad/editor/feature/featuretest"
	"doodlepad/levelio"
)

const spring = "spring-rle.doodad"

func levelWithASpring() *levelio.Drawing {
	level := levelio.NewLevel(nil)
	level.Actors = levelio.Actors{{ID: "1", Filename: spring}}
	return level
}

func TestAMissingDoodadIsFoundInAnAddedFolder(t *testing.T) {
	e := featuretest.Start(t, Install)
	e.CopyIn("testdata/doodads/" + spring)
	e.Show(levelWithASpring())
	e.WaitForText("Missing or unreadable")
	e.WillChoose(e.Folder)
	e.Click("Add Folder…")
	e.WaitFor("the notice to go", func() bool { return !e.Shows("Missing or unreadable") })

	e.Do("edit.preferences")
	e.Click("Stop looking in this folder", "OK")
	e.WaitForText("Missing or unreadable")
}

func TestAnEmbeddedDoodadIsUpdatedFromTheUsers(t *testing.T) {
	e := featuretest.Start(t, Install)
	mine, err := os.ReadFile(e.CopyIn("testdata/doodads/" + spring))
	e.Must(err)
	e.Window.AddDoodadFolder(e.Folder)
	level := levelWithASpring()
	level.Files = levelio.Files{levelio.DoodadsFolder + spring: []byte(`{"layers": []}`)}
	tab := e.Show(level)
	e.Click("Update from Mine")
	if !bytes.Equal(tab.Drawing().Files[levelio.DoodadsFolder+spring], mine) {
		t.Error("the embedded doodad is not the user's")
	}
}
