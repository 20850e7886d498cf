package document

import (
	"bytes"
	"context"

	"doodlepad/internal/safefile"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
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

// Save writes a snapshot in the background. Editing goes on, and what is edited meanwhile stays unsaved.
func (d *Document) Save(ctx context.Context, request SaveRequest) {
	if d.saving {
		d.queued = append(d.queued, func() { d.Save(ctx, request) })
		return
	}
	job := d.newSaveJob(request.Prepare)
	path, file := d.target(request.Path)
	var saved levelio.Saved
	var err error
	d.saveInBackground(nil, func() { saved, err = job.saveTo(ctx, path, file) }, func() {
		if err == nil {
			d.leavePack()
			d.link = nil
		}
		d.noteSave(path, saved.Stamp, job.state, err)
		d.finishSave(job, path, saved.Stamp, err)
	}, func() {
		if request.Done != nil {
			request.Done(saved, err)
		}
	})
}

// savableState names the state that a snapshot would hold. Half an edit is none.
func (d *Document) savableState() int {
	if d.Editing() {
		return noState
	}
	return d.stateID()
}

// MarkSaved says that the drawing, as it is, has been stored inside something else: a doodad in its level, say.
func (d *Document) MarkSaved() {
	d.savedID = d.savableState()
	d.emit(Change{File: true})
	d.journalNow()
}

// saveJob is the drawing's side of a save, to a file or into a pack.
type saveJob struct {
	prepare  func(context.Context, *levelio.Drawing) error
	snapshot *levelio.Drawing
	layers   []levelio.Layer // the document's, beside the snapshot's
	files    levelio.Files   // before prepare
	state    int
	folder   *folder
	previous *base

	// If the copy fails this is nil, and we keep reading the old archive. The staged blobs still cover every change.
	next *base
}

func (d *Document) newSaveJob(prepare func(context.Context, *levelio.Drawing) error) *saveJob {
	return &saveJob{
		prepare: prepare, snapshot: d.Snapshot(), layers: d.drawing.Layers, files: d.drawing.Files,
		state: d.savableState(), folder: d.folder, previous: d.base,
	}
}

func (job *saveJob) begin(ctx context.Context) error {
	job.previous.wait() // Windows cannot replace the file until we have let go of it
	if job.prepare == nil {
		return nil
	}
	return job.prepare(ctx, job.snapshot)
}

func (job *saveJob) saveTo(ctx context.Context, path string, file safefile.Options) (levelio.Saved, error) {
	err := job.begin(ctx)
	if err != nil {
		return levelio.Saved{}, err
	}
	// The copy is taken before the rename, when no other program can have touched the file.
	index := &levelio.Origin{}
	file.BeforeReplace = func(temp string) error {
		job.next = job.folder.copyOfSave(temp, index, job.snapshot.Files)
		return nil
	}
	file.ResultCopy = func() string {
		if job.next == nil {
			return ""
		}
		return job.next.file.Name()
	}
	defer file.Lock(ctx, path)()
	options := levelio.SaveOptions{WriteOptions: levelio.WriteOptions{Index: index}, File: file}
	return levelio.Save(ctx, path, job.snapshot, options)
}

// finishSave takes over what a save has made. path and stamp are those of the zip that it wrote.
func (d *Document) finishSave(job *saveJob, path string, stamp safefile.Stamp, err error) {
	change := Change{File: true}
	if err == nil {
		change.Files = d.adoptFiles(changedFiles(job.files, job.snapshot.Files))
		d.rebase(job, path, stamp)
	} else if job.next != nil {
		d.retired = append(d.retired, job.next)
	}
	d.emit(change)
	d.journalNow()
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

func (d *Document) rebase(job *saveJob, path string, stamp safefile.Stamp) {
	if job.next == nil {
		return
	}
	origin := job.next.origin
	origin.Path, origin.Stamp = path, stamp
	for i, folder := range job.snapshot.Folders() {
		saved := job.snapshot.Layers[i].Pixels.(*chunk.Snapshot)
		job.layers[i].Pixels.(*chunk.Chunker).Rebase(saved, origin.Folder(folder))
	}
	d.drawing.Origin = origin
	d.setBase(job.next)
}

// Migrates reports whether the next save changes the container or chunk encoding of the document's file.
func (d *Document) Migrates() bool {
	origin := d.drawing.Origin
	if origin == nil || origin.Stamp == (safefile.Stamp{}) {
		return false
	}
	return origin.Path == d.path && origin.Stamp == d.stamp && origin.Migrates(d.drawing.Encoding)
}
