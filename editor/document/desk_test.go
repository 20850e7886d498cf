package document

import (
	"context"
	"fmt"
	"image"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"time"

	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// patience is how long a test waits before it fails. Nothing is timed by it.
const patience = 60 * time.Second

const (
	zipMeadow  = "levels/meadow-zip-points.level"
	gzipMeadow = "levels/meadow-gzip.level"
)

// failer is what testing.T and rapid.T share.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
	Cleanup(func())
}

func must(t failer, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

// desk is an editor without a window. The test's goroutine is its UI thread.
type desk struct {
	t      failer
	dir    string
	env    *Env
	posted chan func()
	docs   []*fileState
}

func newDesk(t failer) *desk {
	dir, err := os.MkdirTemp("", "doodlepad-")
	must(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	return deskIn(t, dir)
}

// deskIn starts another editor of the same user.
func deskIn(t failer, dir string) *desk {
	k := &desk{t: t, dir: dir, posted: make(chan func(), 1024)}
	k.env = &Env{Post: func(f func()) { k.posted <- f }, RecoveryDir: filepath.Join(dir, "recovery")}
	t.Cleanup(k.quit)
	return k
}

func (k *desk) quit() {
	for _, d := range k.docs {
		d.Close()
	}
	k.docs = nil
	k.env.Wait()
}

// kill leaves what a killed editor would, once its journals are written.
func (k *desk) kill() {
	for _, d := range k.docs {
		k.journal(d)
		d.closed = true
		d.stopWatching()
		d.working.Wait()
		if d.folder.lock != nil {
			d.folder.release() // as the system does: Windows keeps the name of a file that is open
		}
	}
	k.docs = nil
}

func (f *fileState) state() *fileState { return f }

// journal does not wait for the journal's timer.
func (k *desk) journal(d interface{ state() *fileState }) {
	d.state().journalNow()
	k.until("the journal", func() bool { return !d.state().writing })
}

func (k *desk) until(what string, holds func() bool) {
	k.t.Helper()
	for deadline := time.After(patience); !holds(); {
		select {
		case f := <-k.posted:
			f()
		case <-deadline:
			k.t.Fatalf("waited in vain for %s", what)
		}
	}
}

func (k *desk) runPosted() {
	for len(k.posted) > 0 {
		(<-k.posted)()
	}
}

func fixture(t failer, name string) []byte {
	data, err := os.ReadFile(filepath.Join("../../testdata", name))
	must(t, err)
	return data
}

func (k *desk) copyIn(name string) string {
	path := filepath.Join(k.dir, filepath.Base(name))
	must(k.t, os.WriteFile(path, fixture(k.t, name), 0o644))
	return path
}

func (k *desk) keep(d *Document) *Document {
	k.docs = append(k.docs, &d.fileState)
	return d
}

func (k *desk) open(path string) *Document {
	k.t.Helper()
	drawing, err := Open(context.Background(), path)
	must(k.t, err)
	d := k.keep(New(k.env, drawing))
	d.base.wait()
	return d
}

func (k *desk) save(d *Document, request SaveRequest) (err error) {
	k.t.Helper()
	request.Done = func(_ levelio.Saved, outcome error) { err = outcome }
	d.Save(context.Background(), request)
	k.until("the save", func() bool { return !d.Saving() })
	return err
}

// stroke draws a line across two chunks, in row y.
func stroke(t failer, d *Document, y int) {
	t.Helper()
	must(t, d.Edit("Pencil", func(tx *Tx) error { return tx.Paint(0, chunk.RectRegion(image.Rect(100, y, 150, y+1)), chunk.Ink(3)) }))
}

// content is all that a drawing holds, in a form that can be compared.
type content struct {
	Header string
	Files  map[string]string
	Layers []map[chunk.Coord]chunk.Blob
}

func contentOf(t failer, d *levelio.Drawing) content {
	t.Helper()
	unscrolled := *d
	unscrolled.Scroll = image.Point{}
	header, err := unscrolled.MarshalHeader()
	must(t, err)
	c := content{Header: string(header), Files: map[string]string{}}
	for name, data := range d.Files {
		c.Files[name] = string(data)
	}
	for _, layer := range d.Layers {
		blobs, err := chunk.AllBlobs(layer.Pixels)
		must(t, err)
		maps.DeleteFunc(blobs, func(_ chunk.Coord, blob chunk.Blob) bool { return blob == chunk.Erased })
		c.Layers = append(c.Layers, blobs)
	}
	return c
}

func contentAt(t failer, path string) content {
	t.Helper()
	d, err := levelio.Open(context.Background(), path)
	must(t, err)
	defer func() { must(t, d.Close()) }()
	return contentOf(t, d)
}

func (c content) String() string {
	chunks := make([]int, len(c.Layers))
	for i, layer := range c.Layers {
		chunks[i] = len(layer)
	}
	return fmt.Sprintf("%.600s with %d attachments and chunks %v", c.Header, len(c.Files), chunks)
}

func (c content) equal(other content) bool { return reflect.DeepEqual(c, other) }

func wantContent(t failer, when string, got, want content) {
	t.Helper()
	if !got.equal(want) {
		t.Fatalf("%s the drawing is\n%v\nand not\n%v", when, got, want)
	}
}
