package attachments

import (
	"os"
	"slices"
	"testing"

	"doodlepad/editor/feature/featuretest"
	"doodlepad/levelio"
)

func TestAddExtractReplaceAndRemove(t *testing.T) {
	e := featuretest.Start(t, Install)
	tab := e.NewLevel()
	for _, name := range []string{"notes.txt", "other.txt"} {
		e.Must(os.WriteFile(e.Path(name), []byte(name), 0o600))
	}
	e.WillChoose(e.CopyIn("testdata/doodads/spring-rle.doodad"), e.Path("notes.txt"), e.Path("other.txt"),
		e.Path("out.txt"))
	e.Click("Add…", "Add…", "Replace…", "Extract…")
	if out, _ := os.ReadFile(e.Path("out.txt")); string(out) != "other.txt" ||
		!slices.Equal(tab.Drawing().Files.Names(), []string{"doodads/spring-rle.doodad", "notes.txt"}) {
		t.Fatalf("extracted %q from %v", out, tab.Drawing().Files.Names())
	}
	e.Click("Remove", "Remove Unused")
	if left := tab.Drawing().Files.Names(); len(left) > 0 {
		t.Errorf("%v is left", left)
	}
}

func TestEmbeddingCanBeTurnedOff(t *testing.T) {
	e := featuretest.Start(t, Install)
	e.CopyIn("testdata/doodads/spring-rle.doodad")
	path := e.Path("cave.level")
	e.Must(os.WriteFile(path, []byte(`{"actors": {"1": {"filename": "spring-rle.doodad"}}}`), 0o600))
	e.Open(path)
	for _, embedded := range []bool{false, true} {
		e.Click("Embed custom doodads on saving")
		e.Do("file.save")
		saved := featuretest.ReadDrawing(t, path)
		if (saved.Files["doodads/spring-rle.doodad"] != nil) != embedded || saved.AttachesDoodads() {
			t.Errorf("with embedding %t it has %v, and attaches: %t", embedded, saved.Files.Names(),
				saved.AttachesDoodads())
		}
	}
}

func TestASignedLevelAsksFirst(t *testing.T) {
	e := featuretest.Start(t, Install)
	level := levelio.NewLevel(nil)
	level.Signature, level.Files = "c2ln", levelio.Files{"doodads/unused.doodad": []byte(`{"layers": []}`)}
	tab := e.Show(level)
	e.Click("Remove Unused")
	e.WaitForText("This level is signed")
	e.Click("Cancel")
	if len(tab.Drawing().Files) != 1 {
		t.Error("the attachment is gone")
	}
}

func TestDoodadsAreDetachedAndAttached(t *testing.T) {
	e := featuretest.Start(t, Install)
	path := e.CopyIn("testdata/levels/meadow-gzip.level")
	e.Open(path)
	for _, attached := range []bool{false, true} {
		e.Click("Attach them, for the paid edition only")
		e.Do("file.save")
		saved := featuretest.ReadDrawing(t, path)
		if saved.Attaches("doodads/spring.doodad") != attached || saved.Files["doodads/spring.doodad"] == nil {
			t.Errorf("the doodad is not embedded, or attached is not %t", attached)
		}
	}
}
