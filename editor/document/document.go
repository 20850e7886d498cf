// Package document is an open drawing: edits as transactions, undo, saving in the
// background, recovery after a crash, and changes that other programs make to its file.
//
// A Document belongs to one goroutine, the UI's. Its background work comes back through Env.Post.
package document

import (
	"context"
	"image"
	"path/filepath"
	"slices"
	"sync"

	"github.com/google/uuid"

	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/levelio/safefile"
)

// Env is what documents share.
type Env struct {
	// Post runs a function on the documents' goroutine, later. Without it, a Document can only be edited.
	Post func(func())
	// RecoveryDir holds unsaved work and private copies of open files. "" turns both off.
	RecoveryDir string
	// Disk is the real one if nil.
	Disk safefile.Disk

	background sync.WaitGroup
}

// Wait returns when closed documents have finished their saves and cleaned up.
func (e *Env) Wait() { e.background.Wait() }

// Document is an open level or doodad.
type Document struct {
	env     *Env
	drawing levelio.Drawing // each layer's Pixels is a *chunk.Chunker
	scroll  image.Point

	history
	listeners []*func(Change)
	revision  int

	path   string // "" until it is saved to a file
	label  string // its name until then
	closed bool
	saver
	watcher
	keeper
}

// Change says what about a document has changed.
type Change struct {
	Pixels image.Rectangle // in any layer
	// Parts of the drawing. Header is all of it but Palette and Actors; Layers is their number, order or names.
	Header, Palette, Actors, Files, Layers bool
	// History is the list of steps, or the place in it.
	History bool
	// File is the path, or whether the document is modified or being saved.
	File bool
	// Outside is set when another program has changed the file. Answer with Reload or KeepMine.
	Outside bool
	// Trouble is a failure of background work that the user should know of.
	Trouble error
}

// Content reports whether the drawing itself has changed.
func (c Change) Content() bool {
	return !c.Pixels.Empty() || c.Header || c.Palette || c.Actors || c.Files || c.Layers
}

// New returns a document for a drawing, which it takes over. One that was opened from a file keeps
// that as its own. The layers' Pixels are each a *chunk.Snapshot. env may be nil for editing alone.
func New(env *Env, d *levelio.Drawing) *Document {
	doc := newDocument(env, d)
	if d.Origin != nil && d.Origin.Path != "" {
		doc.setFile(d.Origin.Path, d.Origin.Stamp)
		doc.keepPrivateCopy(d)
	}
	return doc
}

func newDocument(env *Env, d *levelio.Drawing) *Document {
	if env == nil {
		env = &Env{}
	}
	doc := &Document{env: env, drawing: *d, scroll: d.Scroll, label: "Untitled." + string(d.Kind)}
	doc.drawing.Layers = editable(d.Layers)
	if d.Kind == levelio.Level && d.UUID == "" {
		doc.drawing.UUID = uuid.NewString()
	}
	doc.folder = newFolder(env.RecoveryDir)
	return doc
}

// Open reads the file at path for New. It is the part that waits for the disk, for any goroutine.
func Open(ctx context.Context, path string) (*levelio.Drawing, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	return levelio.Open(ctx, absolute)
}

// editable returns the layers with a Chunker in place of each Snapshot.
func editable(layers []levelio.Layer) []levelio.Layer {
	layers = slices.Clone(layers)
	for i, layer := range layers {
		if snapshot, ok := layer.Pixels.(*chunk.Snapshot); ok {
			layers[i].Pixels = chunk.NewChunker(snapshot)
		}
	}
	return layers
}

// Drawing returns the drawing as it is now, only to be read, and only on the document's goroutine.
func (d *Document) Drawing() *levelio.Drawing { return &d.drawing }

// Layer returns one layer's pixels.
func (d *Document) Layer(i int) *chunk.Chunker { return d.drawing.Layers[i].Pixels.(*chunk.Chunker) }

// Snapshot returns a copy that later edits leave alone, for any goroutine. It is not to be closed.
func (d *Document) Snapshot() *levelio.Drawing {
	snapshot := d.drawing
	snapshot.Scroll, snapshot.Layers = d.scroll, slices.Clone(d.drawing.Layers)
	for i := range snapshot.Layers {
		snapshot.Layers[i].Pixels = d.Layer(i).Snapshot()
	}
	return &snapshot
}

// Revision goes up with every change to the drawing. It tells whether a snapshot is still current.
func (d *Document) Revision() int { return d.revision }

// SetScroll notes where the view is, for the next save. It is not an edit.
func (d *Document) SetScroll(origin image.Point) { d.scroll = origin }

// Path returns the document's file, or "".
func (d *Document) Path() string { return d.path }

// Name returns the file's name, or what SetName has set while there is no file.
func (d *Document) Name() string {
	if d.path != "" {
		return filepath.Base(d.path)
	}
	return d.label
}

// SetName names a document that has no file.
func (d *Document) SetName(name string) {
	d.label = name
	d.emit(Change{File: true})
}

// Listen calls listener after every change, until stop is called.
func (d *Document) Listen(listener func(Change)) (stop func()) {
	d.listeners = append(d.listeners, &listener)
	return func() {
		d.listeners = slices.DeleteFunc(slices.Clone(d.listeners), func(l *func(Change)) bool { return l == &listener })
	}
}

func (d *Document) emit(change Change) {
	if change.Content() {
		d.revision++
	}
	if change.Content() || change.History || change.File {
		d.journalIn(journalDelay)
	}
	for _, listener := range d.listeners {
		(*listener)(change)
	}
}

// inBackground runs work on another goroutine, and then what it returns on ours.
func (d *Document) inBackground(work func() (then func())) {
	d.working.Add(1)
	d.env.background.Go(func() {
		then := work()
		d.working.Done()
		d.env.Post(func() {
			if !d.closed {
				then()
			}
		})
	})
}

// Closed reports whether Close has been called.
func (d *Document) Closed() bool { return d.closed }

// Close gives the document up, with any unsaved work. A save in flight is finished first: see Env.Wait.
func (d *Document) Close() {
	if d.closed {
		return
	}
	d.closed, d.listeners = true, nil
	d.stopWatching()
	d.env.background.Go(func() {
		d.working.Wait()
		if d.path != "" {
			_ = d.drawing.Close() // it was only read
		}
		d.folder.remove()
	})
}

// Abandon is Close for an editor that is told to quit and cannot ask: unsaved work stays for the next start.
// It waits for the disk.
func (d *Document) Abandon() {
	if d.closed || !d.Modified() || d.folder.path == "" {
		d.Close()
		return
	}
	d.closed = true
	d.stopWatching()
	d.working.Wait()
	_ = d.folder.updateJournal(d.journalHead(), d.Snapshot(), d.base) // at worst the last journal stays
}
