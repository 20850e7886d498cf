package migrate

import (
	"bytes"
	"os"
	"testing"

	"doodlepad/editor/feature/featuretest"
	"doodlepad/editor/words"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

func TestPreviewChangesNothingAndMigrateKeepsTheOriginal(t *testing.T) {
	e := featuretest.Start(t, Install)
	path := e.CopyIn("testdata/levels/meadow-gzip.level")
	e.CopyIn("testdata/damaged/cut-gzip.level")
	original, err := os.ReadFile(path)
	e.Must(err)

	e.WillChoose(e.Folder)
	e.Do("file.migrateFolder")
	e.Click("Preview")
	e.WaitForText("Nothing has been changed yet")
	e.WaitForText("Old format · 70 kB Compatible")
	if now, _ := os.ReadFile(path); !bytes.Equal(now, original) || !e.Shows("cut-gzip.level") {
		t.Fatalf("the preview changed the file, or left out the damaged one: %s", e.Text())
	}

	e.Click("Migrate")
	backup, _ := os.ReadFile(path + ".bak")
	if featuretest.ReadDrawing(t, path).Origin.Format.Container != levelio.OurZip || !bytes.Equal(backup, original) {
		t.Errorf("not migrated with a backup: %s", e.Text())
	}
}

func TestStorageAndBackupsFollowTheDialog(t *testing.T) {
	e := featuretest.Start(t, Install)
	path := e.CopyIn("testdata/levels/meadow-gzip.level")
	e.WillChoose(e.Folder)
	e.Do("file.migrateFolder")
	e.Click("Keep each original as NAME.bak", "As each file has it, and Compatible for old ones",
		words.Storage[chunk.RLE], "Migrate")
	_, err := os.Stat(path + ".bak")
	if got := featuretest.ReadDrawing(t, path).Encoding; got != chunk.RLE || err == nil {
		t.Errorf("stored as %s; looking for a backup gave %v", got, err)
	}
}

func TestAnEmptyFolderSaysSo(t *testing.T) {
	e := featuretest.Start(t, Install)
	e.WillChoose(e.Folder)
	e.Do("file.migrateFolder")
	e.Click("Migrate")
	e.WaitForText("There are no levels, doodads or levelpacks")
}
