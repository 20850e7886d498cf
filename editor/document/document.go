// Package document is an open drawing or pack: edits as transactions, undo, saving in the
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

	"doodlepad/internal/safefile"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// Env is what documents share.
type Env struct {
	// Post runs a function on the documents' goroutine, later. Without it, a Document can only be edited.
	Post func(func())
	// RecoveryDir holds unsaved work and private copies of open files. "" turns both off.
	RecoveryDir string
	// Files is how users' files are written.
	Files safefile.Options

	background sync.WaitGroup
	abandoning bool // the window has gone
}

// Wait returns when closed documents have finished their saves and cleaned up.
func (e *Env) Wait() { e.background.Wait() }

// Document is an open level or doodad.
type Document struct {
	fileState
	history
	drawing  levelio.Drawing // each layer's Pixels is a *chunk.Chunker
	scroll   image.Point
	revision int
	base     *base     // nil if no zip lies under the layers
	link     *packLink // nil unless it lives in a pack
	draft    *draft    // nil unless a dialog holds typed text
}

// Change says what about a document has changed.
type Change struct {
	Pixels image.Rectangle // in any layer
	// Parts of the drawing. Header is all of it but Palette and Actors; Layers is all of them but their pixels.
	Header, Palette, Actors, Files, Layers bool
	// Layer is set by an undo or a redo whose last step changed the pixels of just this layer.
	Layer *chunk.Chunker
	// Refused is why an edit is not made: a *LayerError. The user hears of it even if the edit's maker says nothing.
	Refused error
	// History is the list of steps, or the place in it.
	History bool
	// File is the path, or whether the document is modified or being saved.
	File bool
	// Outside is set when another program has changed the file. Answer with Reload or KeepMine.
	Outside bool
	// Found is set when a file that was gone is back, or a level in its pack.
	Found bool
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
		doc.keepPrivateCopy(d.Origin, d.Files)
	}
	return doc
}

func newDocument(env *Env, d *levelio.Drawing) *Document {
	if env == nil {
		env = &Env{}
	}
	doc := &Document{drawing: *d, scroll: d.Scroll}
	doc.env, doc.contents, doc.label = env, doc, "Untitled."+string(d.Kind)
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

func (d *Document) emit(change Change) {
	if change.Content() {
		d.revision++
	}
	d.fileState.emit(change)
}

func (d *Document) release() func() {
	d.leavePack()
	drawing, owned := d.drawing, d.path != "" || d.base != nil
	return func() {
		if owned {
			_ = drawing.Close() // it was only read
		}
	}
}
