package document

import (
	"os"
	"path/filepath"
	"testing"

	"doodlepad/levelio"
)

// The folders testdata/journal-2-… are what a killed 0.2.0 left, after editing this level.
const journalledMeadow = "levels/meadow-zip-rle.level"

func TestALevelsJournalOfVersionTwoIsRead(t *testing.T) {
	k := newDesk(t)
	model := k.open(k.copyIn(journalledMeadow))
	stroke(t, model, 0)
	must(t, model.Update("Change", func(d *levelio.Drawing) {
		d.Title, d.Files = "Unsaved", d.Files.With("note.txt", []byte("hello"))
	}))
	must(t, os.CopyFS(k.env.RecoveryDir, os.DirFS("testdata/journal-2-level")))
	d, missing := k.recoverOnly()
	wantContent(t, "from the old journal", contentOf(t, d.Snapshot()), contentOf(t, model.Snapshot()))
	if missing != "" {
		t.Errorf("it lacks %q", missing)
	}
}

func TestAPacksJournalOfVersionTwoIsRead(t *testing.T) {
	k := newDesk(t)
	model := k.open(k.copyIn(journalledMeadow))
	stroke(t, model, 0)
	must(t, os.CopyFS(k.env.RecoveryDir, os.DirFS("testdata/journal-2-pack")))
	packs, levels := k.recoverAll()
	if len(packs) != 1 || len(levels) != 1 || levels[0].Pack() != packs[0] {
		t.Fatalf("%d packs and %d levels are back, or they are apart", len(packs), len(levels))
	}
	wantContent(t, "from the old journal", contentOf(t, levels[0].Snapshot()), contentOf(t, model.Snapshot()))
	path := filepath.Join(k.dir, "saved.levelpack")
	must(t, k.startSave(packs[0], PackSaveRequest{SaveRequest: SaveRequest{Path: path}, Level: levels[0]})())
	outline := outlineOf(packAt(t, path))
	if outline != "Unsaved, meadow-zip-rle" {
		t.Errorf("the pack is %q", outline)
	}
}
