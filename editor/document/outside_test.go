package document

import (
	"bytes"
	"context"
	"errors"
	"os"
	"testing"

	"doodlepad/internal/safefile"
)

const theirLevel = "odd/index-past-palette.level"

// rewrite changes a file in place, as the game does.
func rewrite(t failer, path string, data []byte) { must(t, os.WriteFile(path, data, 0o644)) }

func (k *desk) rewriteAndNotice(d *Document, data []byte) {
	told := false
	defer d.Listen(func(change Change) { told = told || change.Outside })()
	rewrite(k.t, d.Path(), data)
	k.until("word of the change", func() bool { return told })
}

func (k *desk) reload(d *Document, meanwhile func()) (err error) {
	done := false
	d.Reload(context.Background(), func(finish func()) { meanwhile(); finish() }, func(outcome error) { done, err = true, outcome })
	k.until("the reload", func() bool { return done })
	return err
}

// editedMeadow returns a document with a stroke that has read hardly any of its chunks, and all that it should hold.
func editedMeadow(k *desk) (*Document, content) {
	twin := newDesk(k.t)
	d, model := k.open(k.copyIn(zipMeadow)), twin.open(twin.copyIn(zipMeadow))
	stroke(k.t, d, 0)
	stroke(k.t, model, 0)
	return d, contentOf(k.t, model.Snapshot())
}

func TestKeepMineHasTheChunksNotYetRead(t *testing.T) {
	for name, stateFolderWorks := range map[string]bool{"private copy": true, "no room for one": false} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			k := newDesk(t)
			if !stateFolderWorks {
				rewrite(t, k.env.RecoveryDir, nil)
			}
			d, mine := editedMeadow(k)
			k.rewriteAndNotice(d, fixture(t, theirLevel))
			d.KeepMine()
			if d.ChangedOutside() {
				t.Error("the change still awaits an answer")
			}
			must(t, k.save(d, SaveRequest{}))
			wantContent(t, "in the file", contentAt(t, d.Path()), mine)
		})
	}
}

func TestTakeTheirsCanBeUndoneAlsoAfterASave(t *testing.T) {
	t.Parallel()
	k := newDesk(t)
	d, mine := editedMeadow(k)
	k.rewriteAndNotice(d, fixture(t, "levels/meadow-zip-rle.level"))
	theirs := contentAt(t, d.Path())
	must(t, k.reload(d, func() {}))
	wantContent(t, "after the reload", contentOf(t, d.Snapshot()), theirs)
	if d.Modified() {
		t.Error("their version counts as modified")
	}
	must(t, k.save(d, SaveRequest{}))
	k.journal(d)
	d.Undo()
	wantContent(t, "after an undo", contentOf(t, d.Snapshot()), mine)
	k.kill()
	recovered, _ := k.recoverOnly()
	wantContent(t, "after a kill", contentOf(t, recovered.Snapshot()), mine)
}

func TestSaveThatMeetsAChangeLeavesIt(t *testing.T) {
	k := newDesk(t)
	d, mine := editedMeadow(k)
	path, theirs := d.Path(), fixture(t, theirLevel)
	rewrite(t, path, theirs)
	if err := k.save(d, SaveRequest{}); !errors.Is(err, safefile.ErrChanged) || !d.Modified() {
		t.Fatalf("the save gives %v", err)
	}
	must(t, k.save(d, SaveRequest{Path: path + " (mine)"}))
	wantContent(t, "in the copy", contentAt(t, d.Path()), mine)
	if now, _ := os.ReadFile(path); !bytes.Equal(now, theirs) || safefile.StampAt(path+".bak").Size > 0 {
		t.Error("their file has been touched, or backed up as our original")
	}
}

func TestEditDuringAReloadIsNotLost(t *testing.T) {
	k := newDesk(t)
	d := k.open(k.copyIn(zipMeadow))
	rewrite(t, d.Path(), fixture(t, theirLevel))
	if err := k.reload(d, func() { stroke(t, d, 0) }); !errors.Is(err, ErrEditedMeanwhile) || d.StepName(0) != "Pencil" {
		t.Errorf("the reload gives %v", err)
	}
}

func TestFileThatIsAwayOrHalfWrittenStillReloads(t *testing.T) {
	t.Parallel()
	k := newDesk(t)
	d := k.open(k.copyIn(zipMeadow))
	was, theirs := contentOf(t, d.Snapshot()), fixture(t, "levels/meadow-zip-rle.level")
	must(t, os.Remove(d.Path()))
	k.until("the drawing to count as unsaved", d.Modified)
	k.rewriteAndNotice(d, theirs[:500])
	if err := k.reload(d, func() {}); err == nil || !d.Modified() || d.Edited() {
		t.Fatalf("half a file gives %v; modified %t, edited %t", err, d.Modified(), d.Edited())
	}
	wantContent(t, "meanwhile", contentOf(t, d.Snapshot()), was)
	k.rewriteAndNotice(d, theirs)
	must(t, k.reload(d, func() {}))
	if d.Modified() {
		t.Error("it is modified after the reload")
	}
}
