package document

import (
	"bytes"
	"context"
	"errors"
	"image"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"pgregory.net/rapid"

	"doodlepad/internal/safefile"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/levelio/pack"
)

const gamePack, handPack = "packs/by-the-game.levelpack", "packs/zipped-by-hand.levelpack"

func (k *desk) keepPack(p *Pack) *Pack {
	k.docs = append(k.docs, &p.fileState)
	return p
}

func (k *desk) openPack(path string) *Pack {
	k.t.Helper()
	open, err := OpenPack(context.Background(), k.env, path)
	must(k.t, err)
	return k.keepPack(open())
}

// migratedPack opens the game's pack, and saves it once.
func (k *desk) migratedPack() *Pack {
	p := k.openPack(k.copyIn(gamePack))
	must(k.t, k.savePack(p, nil))
	return p
}

func (k *desk) edit(p *Pack, i int) *Document {
	k.t.Helper()
	level := p.Current().Levels[i]
	drawing, err := level.OpenToEdit(context.Background())
	must(k.t, err)
	return k.keep(p.Edit(level, drawing, drawing.Files))
}

func (k *desk) startSave(p *Pack, request PackSaveRequest) (wait func() error) {
	var err error
	done := false
	request.Done = func(_ levelio.Saved, outcome error) { done, err = true, outcome }
	p.Save(context.Background(), request)
	return func() error {
		k.until("the save", func() bool { return done })
		return err
	}
}

func (k *desk) savePack(p *Pack, level *Document) error {
	return k.startSave(p, PackSaveRequest{Level: level})()
}

func (k *desk) addLevel(p *Pack, name string) {
	store, err := p.Store()
	must(k.t, err)
	level, err := store.LevelAt(context.Background(), k.copyIn(name))
	must(k.t, err)
	next, err := p.Current().Add(level)
	must(k.t, err)
	p.Update("Add", next)
}

func retitle(p *Pack, title string) {
	next := p.Current()
	next.Title = title
	p.UpdateJoined("Title", next)
}

// outlineOf is a pack's title and its order of play.
func outlineOf(p pack.Pack) string {
	names := []string{p.Title}
	for _, level := range p.Levels {
		names = append(names, strings.TrimSuffix(level.Filename, ".level"))
	}
	return strings.Join(names, ", ")
}

func packAt(t failer, path string) pack.Pack {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	p, err := pack.Read(bytes.NewReader(data), int64(len(data)), path)
	must(t, err)
	return p
}

func contentIn(t failer, p pack.Pack, filename string) content {
	t.Helper()
	d, err := p.Levels[p.Find(filename)].Open(context.Background())
	must(t, err)
	defer func() { must(t, d.Close()) }()
	return contentOf(t, d)
}

// recoverAll restores what was left, and ties each level to its pack if that is among it.
func (k *desk) recoverAll() (packs []*Pack, levels []*Document) {
	for _, work := range k.env.FindUnsaved() {
		if work.IsPack {
			restore, err := work.LoadPack()
			must(k.t, err)
			packs = append(packs, k.keepPack(restore(k.env)))
			continue
		}
		if _, missing, err := work.Load(context.Background()); err != nil || missing != "" {
			k.t.Fatalf("%s: %v %s", work.Name, err, missing)
		}
		d := k.keep(work.Restore(k.env))
		levels = append(levels, d)
		if len(packs) > 0 && packs[0].IsHomeOf(d) {
			packs[0].Rejoin(d)
		}
	}
	return packs, levels
}

// restart abandons every document, as SIGTERM does, and returns the next editor.
func (k *desk) restart() *desk {
	for _, d := range k.docs {
		d.Abandon()
	}
	k.env.Wait()
	return deskIn(k.t, k.dir)
}

// holdSaves makes each save wait before it replaces a file, until the channel is closed.
func (k *desk) holdSaves() (proceed chan struct{}) {
	proceed = make(chan struct{})
	k.env.Files.Disk = watchedDisk{before: func(operation string) error {
		if operation == "rename" {
			<-proceed
		}
		return nil
	}}
	return proceed
}

func TestPackSaveWithEachFileOperationFailing(t *testing.T) {
	t.Parallel()
	for failing, done := 1, false; !done; failing++ {
		k, operations := newDesk(t), 0
		k.env.Files.Disk = watchedDisk{before: func(string) error {
			operations++
			if operations == failing {
				return syscall.ENOSPC
			}
			return nil
		}}
		path, original := k.copyIn(gamePack), fixture(t, gamePack)
		p := k.openPack(path)
		d := k.edit(p, 1)
		retitle(p, "New")
		stroke(t, d, 0)
		want := contentOf(t, d.Snapshot())
		err := k.savePack(p, d)
		done = operations < failing
		if done != (err == nil) || !done && (!errors.Is(err, syscall.ENOSPC) || !strings.HasPrefix(err.Error(), path) || !d.Modified() || !p.Modified()) {
			t.Fatalf("failing operation %d gives %v; modified %t and %t", failing, err, p.Modified(), d.Modified())
		}
		if now, _ := os.ReadFile(path); !bytes.Equal(now, original) {
			wantContent(t, "in the replaced file", contentIn(t, packAt(t, path), d.Name()), want)
		}
		if left, _ := filepath.Glob(filepath.Join(k.dir, ".*")); len(left) > 0 {
			t.Errorf("failing operation %d left %v", failing, left)
		}

		k.env.Files.Disk = nil
		must(t, k.savePack(p, d))
		wantContent(t, "after another try", contentIn(t, packAt(t, path), d.Name()), want)
		if backup, _ := os.ReadFile(path + ".bak"); !bytes.Equal(backup, original) || p.Modified() || d.Modified() {
			t.Errorf("failing operation %d lost the original, or the save does not count", failing)
		}
		k.quit()
		wantNothingLeft(t, k)
	}
}

func TestEditsDuringAPackSaveStayUnsaved(t *testing.T) {
	k := newDesk(t)
	p := k.migratedPack()
	d, proceed := k.edit(p, 0), k.holdSaves()
	retitle(p, "During")
	stroke(t, d, 0)
	saved := contentOf(t, d.Snapshot())
	wait := k.startSave(p, PackSaveRequest{Level: d})
	retitle(p, "During the save")
	stroke(t, d, 1)
	close(proceed)
	must(t, wait())
	wantContent(t, "in the file", contentIn(t, packAt(t, p.Path()), d.Name()), saved)
	if p.Current().Title != "During the save" || packAt(t, p.Path()).Title != "During" || !p.Modified() || !d.Modified() {
		t.Errorf("the title is %q; modified %t and %t", p.Current().Title, p.Modified(), d.Modified())
	}
}

func TestTitleTypedAfterACancelledSaveStays(t *testing.T) {
	k := newDesk(t)
	p := k.openPack(k.copyIn(gamePack))
	proceed := k.holdSaves()
	ctx, cancel := context.WithCancel(t.Context())
	p.Save(ctx, PackSaveRequest{SaveRequest: SaveRequest{Done: func(levelio.Saved, error) {}}})
	cancel()
	retitle(p, "Typed")
	close(proceed)
	k.until("the save", func() bool { return !p.Saving() })
	if p.Current().Title != "Typed" || !p.Modified() {
		t.Errorf("the title is %q, and modified %t", p.Current().Title, p.Modified())
	}
}

// Whatever is done to the list, the file has each level as it was last saved, and a level that it lacks counts as modified.
func TestNoStepOfAPackLosesALevelsSavedWork(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		k := newDesk(t)
		k.env.RecoveryDir, k.env.Files.Disk = "", watchedDisk{before: func(string) error { return nil }}
		p := k.keepPack(NewPack(k.env, pack.New()))
		store, err := p.Store()
		must(t, err)
		var levels []*Document
		saved := map[*Document]map[chunk.Coord]chunk.Blob{}
		for i, name := range []string{"a", "b"} {
			drawing := levelio.NewLevel(nil)
			drawing.Encoding = chunk.RLE
			level, err := store.LevelOf(context.Background(), drawing, name)
			must(t, err)
			next, _ := p.Current().Add(level)
			p.Update("Add", next)
			levels = append(levels, k.edit(p, i))
		}
		path, rows := filepath.Join(k.dir, "p.levelpack"), 0
		for _, action := range rapid.SliceOfN(rapid.IntRange(0, 7), 1, 9).Draw(t, "actions") {
			d := levels[rapid.IntRange(0, 1).Draw(t, "level")]
			switch i := p.Current().Find(d.Name()); {
			case action <= 1:
				p.Undo()
			case action == 2:
				p.Redo()
			case i < 0:
			case action == 3:
				p.Update("Remove", p.Current().Remove(i))
			case action == 4:
				p.Update("UUID", p.Current().WithNewUUID(i).Move(i, 0))
			default:
				rows++
				stroke(t, d, rows)
				must(t, k.startSave(p, PackSaveRequest{SaveRequest: SaveRequest{Path: path}, Level: d})())
				saved[d] = contentOf(t, d.Snapshot()).Layers[0]
			}
		}
		must(t, k.startSave(p, PackSaveRequest{SaveRequest: SaveRequest{Path: path}})())
		file := packAt(t, path)
		for _, d := range levels {
			i := file.Find(d.Name())
			if d.Modified() != (i < 0) || d.ChangedOutside() {
				t.Fatalf("%s is number %d, and modified %t", d.Name(), i, d.Modified())
			}
			if i >= 0 && (!maps.Equal(contentIn(t, file, d.Name()).Layers[0], saved[d]) || file.Levels[i].UUID != p.Current().Levels[i].UUID) {
				t.Fatalf("%s is not as it was saved", d.Name())
			}
		}
		k.quit()
	})
}

func TestPackAndItsLevelAreRecovered(t *testing.T) {
	for name, end := range map[string]func(*desk) *desk{"kill": func(k *desk) *desk { k.kill(); return k }, "signal": (*desk).restart} {
		for _, hasFile := range []bool{true, false} {
			k := newDesk(t)
			p := k.keepPack(NewPack(k.env, pack.New()))
			if hasFile {
				p = k.openPack(k.copyIn(handPack))
			}
			k.addLevel(p, zipMeadow)
			must(t, os.Remove(filepath.Join(k.dir, filepath.Base(zipMeadow))))
			p.Update("Move", p.Current().Move(len(p.Current().Levels)-1, 0))
			retitle(p, "Unsaved")
			d := k.edit(p, 0)
			stroke(t, d, 0)
			outline, want := outlineOf(p.Current()), contentOf(t, d.Snapshot())

			for range 2 {
				k = end(k)
				packs, levels := k.recoverAll()
				if len(packs) != 1 || len(levels) != 1 || levels[0].Pack() != packs[0] || levels[0].ChangedOutside() || packs[0].Path() != p.Path() {
					t.Fatalf("after a %s, %d packs and %d levels are back, or they are apart", name, len(packs), len(levels))
				}
				p, d = packs[0], levels[0]
			}
			path := filepath.Join(k.dir, "saved.levelpack")
			must(t, k.startSave(p, PackSaveRequest{SaveRequest: SaveRequest{Path: path}, Level: d})())
			wantContent(t, "after a "+name, contentIn(t, packAt(t, path), d.Name()), want)
			if got := outlineOf(packAt(t, path)); got != outline {
				t.Errorf("after a %s the pack is %q, and not %q", name, got, outline)
			}
			k.quit()
			wantNothingLeft(t, k)
		}
	}
}

func TestRecoveredLevelMeetsItsPackChanged(t *testing.T) {
	k := newDesk(t)
	p := k.migratedPack()
	stroke(t, k.edit(p, 0), 0)
	stroke(t, k.edit(p, 1), 0)
	k.kill()
	other := k.openPack(p.Path())
	theirs := k.edit(other, 0)
	stroke(t, theirs, 5)
	must(t, k.savePack(other, theirs))
	k.quit()

	_, levels := k.recoverAll()
	p = k.openPack(levels[0].PackPlace().Path)
	for _, d := range levels {
		p.Rejoin(d)
		changed := d.Name() == theirs.Name()
		if err := k.savePack(p, d); d.ChangedOutside() != changed || errors.Is(err, ErrNotInPack) != changed {
			t.Errorf("saving %s gives %v", d.Name(), err)
		}
	}
}

func TestSignalDuringASaveThatCompletesLeavesNothing(t *testing.T) {
	k := newDesk(t)
	p := k.migratedPack()
	inPack, alone := k.edit(p, 0), k.open(k.copyIn(zipMeadow))
	proceed := k.holdSaves()
	retitle(p, "Saved")
	for _, d := range []*Document{inPack, alone} {
		stroke(t, d, 0)
		k.journal(d)
	}
	k.startSave(p, PackSaveRequest{Level: inPack})
	alone.Save(t.Context(), SaveRequest{})
	close(proceed)
	k = k.restart()
	wantNothingLeft(t, k)
	if title := packAt(t, p.Path()).Title; title != "Saved" {
		t.Errorf("the title is %q", title)
	}
}

func TestPackEditedDuringItsLastSaveIsRecoveredWithTheSavedLevel(t *testing.T) {
	k := newDesk(t)
	p := k.migratedPack()
	d, proceed := k.edit(p, 0), k.holdSaves()
	stroke(t, d, 0)
	want := contentOf(t, d.Snapshot())
	k.startSave(p, PackSaveRequest{Level: d})
	retitle(p, "Later")
	close(proceed)
	k = k.restart()
	packs, levels := k.recoverAll()
	if len(packs) != 1 || len(levels) != 0 {
		t.Fatalf("%d packs and %d levels are offered", len(packs), len(levels))
	}
	must(t, k.savePack(packs[0], nil))
	wantContent(t, "in the file", contentIn(t, packAt(t, p.Path()), d.Name()), want)
}

func TestJournalOfALevelInAPackHoldsOnlyItsEdits(t *testing.T) {
	k := newDesk(t)
	large := k.keep(New(k.env, levelio.NewLevel(nil)))
	must(t, large.Edit("Fill", func(tx *Tx) error {
		must(t, tx.Update(func(d *levelio.Drawing) { d.Encoding, d.Files = chunk.RLE, levelio.Files{"a": make([]byte, 99_000)} }))
		return tx.Paint(0, chunk.RectRegion(image.Rect(0, 0, 6000, 6000)), chunk.Ink(0))
	}))
	p := k.migratedPack()
	store, _ := p.Store()
	level, err := store.LevelOf(t.Context(), large.Snapshot(), "large")
	must(t, err)
	next, _ := p.Current().Add(level)
	p.Update("Add", next)
	must(t, k.savePack(p, nil))
	d := k.edit(p, 2)
	for y := range 2 { // as opened, and as saved
		stroke(t, d, y)
		k.journal(d)
		k.until("the journal", func() bool { return !d.writing })
		if size, staged := safefile.StampAt(journalPath(d)).Size, len(d.Layer(0).Snapshot().Staged); size == 0 || size > 4000 || staged != 2 {
			t.Errorf("one stroke is %d chunks, and a journal of %d bytes", staged, size)
		}
		must(t, k.savePack(p, d))
	}
}

func TestPackThatChangesOutside(t *testing.T) {
	t.Parallel()
	k := newDesk(t)
	p := k.migratedPack()
	untouched, changed, mine := k.edit(p, 0), k.edit(p, 1), outlineOf(p.Current())
	elsewhere := newDesk(t)
	other := elsewhere.openPack(p.Path())
	theirs := elsewhere.edit(other, 1)
	retitle(other, "Theirs")
	stroke(t, theirs, 0)
	must(t, elsewhere.savePack(other, theirs))

	if err := k.savePack(p, nil); !errors.Is(err, safefile.ErrChanged) {
		t.Fatalf("a save over it gives %v", err)
	}
	k.until("word of the change", p.ChangedOutside)
	reloaded := false
	p.Reload(t.Context(), func(finish func()) { finish() }, func(err error) { reloaded = err == nil })
	k.until("the reload", func() bool { return reloaded })
	if p.Current().Title != "Theirs" || p.Modified() || untouched.ChangedOutside() || !changed.ChangedOutside() {
		t.Fatalf("the pack is %q; its levels have changed: %t, %t", outlineOf(p.Current()), untouched.ChangedOutside(), changed.ChangedOutside())
	}
	must(t, k.reload(changed, func() {}))
	wantContent(t, "after its reload", contentOf(t, changed.Snapshot()), contentOf(t, theirs.Snapshot()))

	// What is saved in a level after that outlasts an undo of the pack's reload.
	stroke(t, changed, 1)
	must(t, k.savePack(p, changed))
	p.Undo()
	must(t, k.savePack(p, nil))
	wantContent(t, "in the file", contentIn(t, packAt(t, p.Path()), changed.Name()), contentOf(t, changed.Snapshot()))
	if got := outlineOf(packAt(t, p.Path())); got != mine {
		t.Errorf("the pack is %q", got)
	}
}

func TestPackOutlivesItsFile(t *testing.T) {
	t.Parallel()
	for name, stateFolderWorks := range map[string]bool{"in the state folder": true, "without one": false} {
		k := newDesk(t)
		if !stateFolderWorks {
			rewrite(t, k.env.RecoveryDir, nil)
		}
		p := k.openPack(k.copyIn(gamePack))
		must(t, os.Remove(p.Path()))
		k.until("the pack to count as unsaved", p.Modified)
		rewrite(t, p.Path(), fixture(t, handPack))
		k.until("word of the change", p.ChangedOutside)
		p.KeepMine()
		d := k.edit(p, 1)
		stroke(t, d, 0)
		must(t, k.savePack(p, d))
		wantContent(t, name, contentIn(t, packAt(t, p.Path()), d.Name()), contentOf(t, d.Snapshot()))
	}
}

func TestLevelThatOnlyAClosedPackHadCountsAsModified(t *testing.T) {
	k := newDesk(t)
	p := k.migratedPack()
	k.addLevel(p, zipMeadow)
	onDisk, added := k.edit(p, 0), k.edit(p, 2)
	p.Close()
	if onDisk.Modified() || !added.Modified() || len(contentOf(t, added.Snapshot()).Layers[0]) == 0 {
		t.Errorf("modified: %t and %t", onDisk.Modified(), added.Modified())
	}
}
