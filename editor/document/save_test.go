package document

import (
	"bytes"
	"context"
	"errors"
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"doodlepad/internal/safefile"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// watchedDisk asks before, which can wait or fail, before each operation.
type watchedDisk struct {
	safefile.RealDisk
	before func(operation string) error
}

func (w watchedDisk) do(operation string, real func() error) error {
	if err := w.before(operation); err != nil {
		return err
	}
	return real()
}

func (w watchedDisk) Create(path string) (safefile.File, error) {
	file := watchedFile{disk: w}
	err := w.do("create", func() (err error) { file.File, err = w.RealDisk.Create(path); return err })
	return file, err
}

func (w watchedDisk) Rename(from, to string) error {
	return w.do("rename", func() error { return w.RealDisk.Rename(from, to) })
}

func (w watchedDisk) SyncDir(path string) error {
	return w.do("sync-folder", func() error { return w.RealDisk.SyncDir(path) })
}

type watchedFile struct {
	safefile.File
	disk watchedDisk
}

func (f watchedFile) Write(data []byte) (int, error) {
	if err := f.disk.before("write"); err != nil {
		n, _ := f.File.Write(data[:len(data)/2])
		return n, err
	}
	return f.File.Write(data)
}

func (f watchedFile) Chmod(mode fs.FileMode) error {
	return f.disk.do("chmod", func() error { return f.File.Chmod(mode) })
}

func (f watchedFile) Sync() error  { return f.disk.do("sync", f.File.Sync) }
func (f watchedFile) Close() error { return errors.Join(f.File.Close(), f.disk.before("close")) }

func TestSaveWithEachFileOperationFailing(t *testing.T) {
	for _, name := range []string{gzipMeadow, zipMeadow} {
		for failing, done := 1, false; !done; failing++ {
			k := newDesk(t)
			var operations []string
			k.env.Files.Disk = watchedDisk{before: func(operation string) error {
				operations = append(operations, operation)
				if len(operations) == failing {
					return syscall.ENOSPC
				}
				return nil
			}}
			path, original := k.copyIn(name), fixture(t, name)
			d := k.open(path)
			stroke(t, d, 0)
			want := contentOf(t, d.Snapshot())
			err := k.save(d, SaveRequest{})
			done = len(operations) < failing
			if done {
				if all := strings.Join(operations, " "); err != nil || strings.Count(all, "write sync close") != 2 || strings.Count(all, "rename sync-folder") != 2 {
					t.Errorf("a save and its backup are %s (%v)", all, err)
				}
				k.env.Files.Disk = nil
			} else if !errors.Is(err, syscall.ENOSPC) || !strings.HasPrefix(err.Error(), path) || !d.Modified() {
				t.Fatalf("after %v: %v, and modified is %t", operations, err, d.Modified())
			}
			if now, _ := os.ReadFile(path); !bytes.Equal(now, original) {
				wantContent(t, "in the replaced file", contentAt(t, path), want)
			}
			if left, _ := filepath.Glob(filepath.Join(k.dir, ".*")); len(left) > 0 {
				t.Errorf("%v left %v", operations, left)
			}

			must(t, k.save(d, SaveRequest{}))
			wantContent(t, "after another try", contentAt(t, path), want)
			if backup, _ := os.ReadFile(path + ".bak"); !bytes.Equal(backup, original) {
				t.Errorf("%v lost the original", operations)
			}
			k.quit()
		}
	}
}

func TestEditsDuringASaveStayUnsaved(t *testing.T) {
	k, proceed := newDesk(t), make(chan struct{})
	path := k.copyIn(zipMeadow)
	d := k.open(path)
	attach := func(d *levelio.Drawing, name, text string) { d.Files = d.Files.With(name, []byte(text)) }
	must(t, d.Update("Attach", func(d *levelio.Drawing) { attach(d, "both", "old") }))
	stroke(t, d, 0)
	saved := contentOf(t, d.Snapshot())
	d.Save(t.Context(), SaveRequest{Prepare: func(_ context.Context, d *levelio.Drawing) error {
		<-proceed
		attach(d, "both", "the save's")
		attach(d, "made", "the save's")
		return nil
	}})
	stroke(t, d, 1)
	must(t, d.Update("Attach", func(d *levelio.Drawing) { attach(d, "both", "new") }))
	want := contentOf(t, d.Snapshot())
	saved.Files["both"], saved.Files["made"], want.Files["made"] = "the save's", "the save's", "the save's"
	close(proceed)
	k.until("the save", func() bool { return !d.Saving() })

	wantContent(t, "in the file", contentAt(t, path), saved)
	wantContent(t, "in the editor", contentOf(t, d.Snapshot()), want)
	if !d.Modified() {
		t.Error("the later edits count as saved")
	}
	d.GoTo(2)
	if d.Modified() {
		t.Error("what the file holds counts as modified")
	}
}

func TestSecondSaveWaitsForTheFirst(t *testing.T) {
	k := newDesk(t)
	path := k.copyIn(gzipMeadow)
	d := k.open(path)
	d.Save(t.Context(), SaveRequest{})
	stroke(t, d, 0)
	must(t, k.save(d, SaveRequest{}))
	wantContent(t, "in the file", contentAt(t, path), contentOf(t, d.Snapshot()))
	if d.Modified() {
		t.Error("it is still modified")
	}
}

func TestDamageIsKeptUntilItIsDiscarded(t *testing.T) {
	k, bad := newDesk(t), chunk.Coord{X: 5, Y: 3}
	path := k.copyIn("damaged/one-bad-chunk.level")
	d := k.open(path)
	was := contentOf(t, d.Snapshot())
	err := d.Edit("Pencil", func(tx *Tx) error { return tx.Paint(0, chunk.RectRegion(image.Rect(0, 400, 700, 401)), chunk.Ink(0)) })
	if !chunk.IsDamage(err) {
		t.Fatalf("an edit across the damage gives %v", err)
	}
	must(t, d.DiscardDamage(0, bad))
	must(t, k.save(d, SaveRequest{}))
	if _, kept := contentAt(t, path).Layers[0][bad]; kept {
		t.Error("the discarded chunk is in the file")
	}
	d.Undo()
	must(t, k.save(d, SaveRequest{}))
	wantContent(t, "with the discarding undone", contentAt(t, path), was)
}

func TestLockedDrawingTakesOnlyUnlock(t *testing.T) {
	drawing := levelio.NewLevel(nil)
	drawing.Locked = true
	d := New(nil, drawing)
	if _, err := d.Begin("Pencil"); !errors.Is(err, ErrLocked) {
		t.Fatalf("an edit gives %v", err)
	}
	must(t, d.Unlock())
	stroke(t, d, 0)
}
