package document

import (
	"context"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"doodlepad/internal/safefile"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

func journalPath(d *Document) string { return filepath.Join(d.folder.path, journalName) }

func TestJournalIsWrittenByItself(t *testing.T) {
	t.Parallel()
	k := newDesk(t)
	d := k.keep(New(k.env, levelio.NewLevel(nil)))
	stroke(t, d, 0)
	k.until("a journal", func() bool { return safefile.StampAt(journalPath(d)).Size > 0 })
	d.Undo()
	k.until("it to go again", func() bool { return safefile.StampAt(journalPath(d)).Size == 0 })
}

func TestFailingJournalIsReportedAndTriedAgain(t *testing.T) {
	t.Parallel()
	k := newDesk(t)
	rewrite(t, k.env.RecoveryDir, nil)
	d := k.keep(New(k.env, levelio.NewLevel(nil)))
	var trouble error
	d.Listen(func(change Change) { trouble = change.Trouble })
	stroke(t, d, 0)
	k.until("word of the trouble", func() bool { return trouble != nil })
	must(t, os.Remove(k.env.RecoveryDir))
	k.until("a journal", func() bool { return safefile.StampAt(journalPath(d)).Size > 0 })
}

func TestRecoveryAfterAKill(t *testing.T) {
	move := func(path string) { must(t, os.Rename(path, path+" moved")) }
	change := func(path string) { rewrite(t, path, fixture(t, theirLevel)) }
	leave := func(string) {}
	for name, test := range map[string]struct {
		file      string
		meanwhile func(path string)
		copyGone  bool
		missing   string
	}{
		"zip":                {zipMeadow, leave, false, ""},
		"gzip":               {gzipMeadow, leave, false, ""},
		"doodad":             {"doodads/spring-rle.doodad", leave, false, ""},
		"damaged":            {"damaged/one-bad-chunk.level", leave, false, ""},
		"zip moved":          {zipMeadow, move, false, ""},
		"zip changed":        {zipMeadow, change, false, ""},
		"gzip moved":         {gzipMeadow, move, false, ""},
		"copy gone":          {zipMeadow, leave, true, ""},
		"copy gone, moved":   {zipMeadow, move, true, "meadow-zip-points.level, which has been moved"},
		"copy gone, changed": {zipMeadow, change, true, "meadow-zip-points.level, which has changed"},
	} {
		t.Run(name, func(t *testing.T) {
			k := newDesk(t)
			path := k.copyIn(test.file)
			d := k.open(path)
			stroke(t, d, 0)
			must(t, d.Update("Change", func(d *levelio.Drawing) {
				d.Title, d.Files = "Changed", d.Files.With("doodads/spring.doodad", nil).With("new", []byte("new"))
			}))
			d.SetScroll(image.Pt(-7, 9))
			want := contentOf(t, d.Snapshot())
			k.kill()
			test.meanwhile(path)
			if test.copyGone {
				must(t, os.Remove(d.base.file.Name()))
			}

			d, missing := k.recoverOnly()
			if !strings.Contains(missing, test.missing) || (missing == "") != (test.missing == "") || !d.Modified() {
				t.Fatalf("missing is %q, and modified %t", missing, d.Modified())
			}
			if got := contentOf(t, d.Snapshot()); missing != "" {
				if d.Path() != "" || got.Layers[0][chunk.Coord{}] != want.Layers[0][chunk.Coord{}] || got.Header != want.Header {
					t.Errorf("the part %v is back, with the path %q", got, d.Path())
				}
				return
			}
			k.kill()
			d, _ = k.recoverOnly()
			if d.Path() != path || d.drawing.Kind == levelio.Level && d.Snapshot().Scroll != image.Pt(-7, 9) {
				t.Errorf("after a second kill it is %q at %v", d.Path(), d.Snapshot().Scroll)
			}
			wantContent(t, "after a second kill", contentOf(t, d.Snapshot()), want)
			if err := k.save(d, SaveRequest{}); (err != nil) != strings.Contains(name, "changed") {
				t.Errorf("a save gives %v", err)
			} else if err == nil {
				wantContent(t, "in the file", contentAt(t, path), want)
			}
		})
	}
}

func TestNeverSavedDrawingIsRecoveredAfterASignal(t *testing.T) {
	k := newDesk(t)
	d := New(k.env, levelio.NewDoodad(image.Pt(200, 20), nil))
	d.SetName("sketch.doodad")
	stroke(t, d, 0)
	d.Abandon()
	recovered, _ := k.recoverOnly()
	wantContent(t, "after recovery", contentOf(t, recovered.Snapshot()), contentOf(t, d.Snapshot()))
	if recovered.Name() != "sketch.doodad" || recovered.Path() != "" {
		t.Errorf("it is %q at %q", recovered.Name(), recovered.Path())
	}
}

func TestEditorsDoNotTakeEachOthersWork(t *testing.T) {
	first := newDesk(t)
	second, third := deskIn(t, first.dir), deskIn(t, first.dir)
	d, _ := editedMeadow(first)
	first.journal(d)
	if len(second.env.FindUnsaved()) > 0 {
		t.Fatal("a running editor's work is offered")
	}
	first.kill()
	offered := second.env.FindUnsaved()
	if len(offered) != 1 || len(third.env.FindUnsaved()) > 0 {
		t.Fatal("the work is not offered to exactly one editor")
	}
	offered[0].Release()
	third.env.FindUnsaved()[0].Discard()
	wantNothingLeft(t, first)
}

func wantNothingLeft(t *testing.T, k *desk) {
	t.Helper()
	if left, _ := os.ReadDir(k.env.RecoveryDir); len(left) > 0 {
		t.Errorf("%v is left", left)
	}
}

func TestSavedWorkLeavesNothing(t *testing.T) {
	for _, killed := range []bool{false, true} {
		k := newDesk(t)
		d, _ := editedMeadow(k)
		for y := range 3 {
			stroke(t, d, y+1)
			k.journal(d)
			must(t, k.save(d, SaveRequest{}))
		}
		k.journal(d)
		if kept, _ := os.ReadDir(d.folder.path); len(kept) != 1 && filepath.Separator == '/' {
			t.Errorf("besides the private copy there is more: %v", kept)
		}
		if killed {
			k.kill()
			if len(k.env.FindUnsaved()) > 0 {
				t.Error("saved work is offered")
			}
		}
		k.quit()
		wantNothingLeft(t, k)
	}
}

func TestJournalDoesNotGrowWithTheLevel(t *testing.T) {
	var sizes []int64
	for _, side := range []int{1, 40} {
		k := newDesk(t)
		d := k.keep(New(k.env, levelio.NewLevel(nil)))
		must(t, d.Edit("Fill", func(tx *Tx) error {
			must(t, tx.Update(func(d *levelio.Drawing) { d.Encoding, d.Files = chunk.RLE, levelio.Files{"a": make([]byte, 999*side)} }))
			return tx.Paint(0, chunk.RectRegion(image.Rect(0, 0, 256*side, 128*side)), chunk.Ink(0))
		}))
		must(t, k.save(d, SaveRequest{Path: filepath.Join(k.dir, "a.level")}))
		stroke(t, d, 0)
		k.journal(d)
		k.until("the journal", func() bool { return !d.writing })
		sizes = append(sizes, safefile.StampAt(journalPath(d)).Size)
	}
	if sizes[0] == 0 || sizes[1] > sizes[0]+32 {
		t.Errorf("the journals of one stroke have %v bytes", sizes)
	}
}

// versionOne is a folder that the first release left: a doodad with a stroke, a title and an attachment unsaved.
const versionOne = "testdata/journal-1"

func leaveFolder(t failer, dir string, journal []byte) *Env {
	env := &Env{RecoveryDir: dir}
	must(t, os.CopyFS(filepath.Join(dir, "left"), os.DirFS(versionOne)))
	if journal != nil {
		rewrite(t, filepath.Join(dir, "left", journalName), journal)
	}
	return env
}

func TestJournalOfVersionOneIsRead(t *testing.T) {
	k := newDesk(t)
	model := k.open(k.copyIn("doodads/spring-rle.doodad"))
	editAsInVersionOne(t, model)
	leaveFolder(t, k.env.RecoveryDir, nil)
	d, missing := k.recoverOnly()
	wantContent(t, "from the old journal", contentOf(t, d.Snapshot()), contentOf(t, model.Snapshot()))
	if missing != "" || d.Name() != "spring.doodad" {
		t.Errorf("%s lacks %q", d.Name(), missing)
	}
}

func editAsInVersionOne(t failer, d *Document) {
	must(t, d.Edit("Edit", func(tx *Tx) error {
		must(t, tx.Paint(1, chunk.RectRegion(image.Rect(2, 2, 9, 4)), chunk.Ink(1)))
		return tx.Update(func(d *levelio.Drawing) {
			d.Title, d.Files = "Unsaved", d.Files.With("note.txt", []byte("hello"))
			slices.Reverse(d.Layers)
		})
	}))
}

func TestUnreadableJournalIsReportedAndKept(t *testing.T) {
	env := leaveFolder(t, t.TempDir(), []byte("not a journal"))
	for range 2 {
		work := env.FindUnsaved()[0]
		if _, _, err := work.Load(t.Context()); err == nil || !strings.Contains(err.Error(), env.RecoveryDir) {
			t.Errorf("loading gives %v", err)
		}
		work.Release()
	}
}

func FuzzJournal(f *testing.F) {
	journal, err := os.ReadFile(filepath.Join(versionOne, journalName))
	must(f, err)
	f.Add(journal)
	env := leaveFolder(f, f.TempDir(), nil)
	path := filepath.Join(env.RecoveryDir, "left")
	f.Fuzz(func(t *testing.T, journal []byte) {
		rewrite(t, filepath.Join(path, journalName), journal)
		work := &Unsaved{folder: &folder{path: path}}
		t.Cleanup(func() {
			for _, file := range work.folder.files {
				must(t, file.Close())
			}
		})
		drawing, _, err := work.Load(context.Background())
		if err != nil {
			return
		}
		for i, layer := range contentOf(t, drawing).Layers {
			for at, blob := range layer {
				blob.Expand(at.Rect(drawing.Layers[i].Pixels.Size())).Recycle()
			}
		}
	})
}

func TestJournalOnRequestHasTheLastEditOnDisk(t *testing.T) {
	t.Parallel()
	k := newDesk(t)
	d := k.keep(New(k.env, levelio.NewLevel(nil)))
	<-d.Journal() // there is nothing to write
	stroke(t, d, 0)
	<-d.Journal()
	if safefile.StampAt(journalPath(d)).Size == 0 {
		t.Error("there is no journal")
	}
}
