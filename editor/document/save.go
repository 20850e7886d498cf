package document

import (
	"bytes"
	"context"
	"path/filepath"

	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/levelio/safefile"
)

// SaveRequest describes one save.
type SaveRequest struct {
	// Path is a file that the user has chosen, and agreed to replace. "" is the document's own,
	// which is not replaced if another program has changed it (safefile.ErrChanged).
	Path string
	// Prepare, if set, may add attachments to the snapshot, in the background. The document gets them too.
	Prepare func(context.Context, *levelio.Drawing) error
	// Done, if set, is told the outcome.
	Done func(levelio.Saved, error)
}

// saver runs one save at a time.
type saver struct {
	saving bool
	queued []func()
}

// Saving reports whether a save is in flight.
func (d *Document) Saving() bool { return d.saving }

// Save writes a snapshot in the background. Editing goes on, and what is edited meanwhile stays unsaved.
func (d *Document) Save(ctx context.Context, request SaveRequest) {
	if d.saving {
		d.queued = append(d.queued, func() { d.Save(ctx, request) })
		return
	}
	job := &saveJob{SaveRequest: request, snapshot: d.Snapshot(), layers: d.drawing.Layers, state: d.savableState(), folder: d.folder, previous: d.base}
	job.files, job.options.File.Disk = job.snapshot.Files, d.env.Disk
	if job.Path == "" {
		job.Path, job.options.File.Expect = d.path, d.stamp
	} else if absolute, err := filepath.Abs(job.Path); err == nil {
		job.Path = absolute
	}
	d.saving = true
	d.emit(Change{File: true})
	d.inBackground(func() func() {
		err := job.run(ctx)
		return func() { d.finishSave(job, err) }
	})
}

// savableState names the state that a snapshot would hold. Half an edit is none.
func (d *Document) savableState() int {
	if d.Editing() {
		return noState
	}
	return d.stateID()
}

// MarkSaved says that the drawing, as it is, has been stored inside something else: a levelpack, say.
func (d *Document) MarkSaved() {
	d.savedID = d.savableState()
	d.emit(Change{File: true})
	d.journalNow()
}

type saveJob struct {
	SaveRequest
	options  levelio.SaveOptions
	snapshot *levelio.Drawing
	layers   []levelio.Layer // the document's, beside the snapshot's
	files    levelio.Files   // before Prepare
	state    int
	folder   *folder
	previous *base

	saved levelio.Saved
	next  *base
}

func (job *saveJob) run(ctx context.Context) (err error) {
	job.previous.wait() // Windows cannot replace the file until we have let go of it
	if job.Prepare != nil {
		if err := job.Prepare(ctx, job.snapshot); err != nil {
			return err
		}
	}
	// The copy is taken before the rename, when no other program can have touched the file.
	// Without one we go on reading the old archive under the staged blobs, which is as right.
	job.options.Index = &levelio.Origin{}
	job.options.File.BeforeReplace = func(temp string) error {
		job.next = job.folder.copyOfSave(temp, job.options.Index, job.snapshot.Files)
		return nil
	}
	job.saved, err = levelio.Save(ctx, job.Path, job.snapshot, job.options)
	return err
}

func (d *Document) finishSave(job *saveJob, err error) {
	change := Change{File: true}
	d.saving = false
	if err == nil {
		d.savedID = job.state
		change.Files = d.adoptFiles(changedFiles(job.files, job.snapshot.Files))
		d.setFile(job.Path, job.saved.Stamp)
		d.rebase(job)
	} else {
		d.saveFailed(job)
	}
	d.emit(change)
	d.journalNow()
	if len(d.queued) > 0 {
		next := d.queued[0]
		d.queued = d.queued[1:]
		next()
	}
	if job.Done != nil {
		job.Done(job.saved, err)
	}
}

func (d *Document) saveFailed(job *saveJob) {
	if job.next != nil {
		d.retired = append(d.retired, job.next)
	}
	// Only the last sync failed: the file is no outside change, but neither is it safe.
	if job.saved.Stamp != (safefile.Stamp{}) && job.Path == d.path {
		d.setFile(d.path, job.saved.Stamp)
		d.savedID = noState
	}
}

// adoptFiles takes over the attachments that a save made, unless the user has changed them meanwhile.
func (d *Document) adoptFiles(made map[string]sides[[]byte]) bool {
	for name, data := range made {
		if !bytes.Equal(d.drawing.Files[name], data[before]) {
			delete(made, name)
		}
	}
	return d.show(&step{files: made}, after).Files
}

func (d *Document) rebase(job *saveJob) {
	if job.next == nil {
		return
	}
	origin := job.next.origin
	origin.Path, origin.Stamp = job.Path, job.saved.Stamp
	for i, layer := range job.layers {
		layer.Pixels.(*chunk.Chunker).Rebase(job.snapshot.Layers[i].Pixels.(*chunk.Snapshot), origin.Layer(i))
	}
	d.drawing.Origin = origin
	d.setBase(job.next)
}

// Migrates reports whether the next save changes the container or chunk encoding of the document's file.
func (d *Document) Migrates() bool {
	origin := d.drawing.Origin
	return origin != nil && origin.Path == d.path && origin.Stamp == d.stamp && origin.Stamp != (safefile.Stamp{}) && origin.Migrates(d.drawing.Encoding)
}
