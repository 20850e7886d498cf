package document

import (
	"bytes"
	"context"
	"errors"
	"io"
	"slices"

	"doodlepad/internal/safefile"
	"doodlepad/levelio"
	"doodlepad/levelio/archive"
	"doodlepad/levelio/pack"
)

// PackSaveRequest describes one save of a pack.
type PackSaveRequest struct {
	// SaveRequest's Prepare is for Level.
	SaveRequest
	Build pack.Options
	// Level, if set, is one that is open from the pack, and that the save puts back.
	// It counts as saved only once the pack is on the disk.
	Level *Document
}

// ErrNotInPack refuses to save a level that the pack no longer has, or has in a version that the user has not seen.
var ErrNotInPack = errors.New("its pack no longer has the level that was opened")

// Save builds the pack in the background. Editing goes on, and what is edited meanwhile stays unsaved.
func (p *Pack) Save(ctx context.Context, request PackSaveRequest) {
	level, again := request.Level, func() { p.Save(ctx, request) }
	switch {
	case p.saving:
		p.queued = append(p.queued, again)
		return
	case level != nil && level.saving:
		level.queued = append(level.queued, again)
		return
	case level != nil && level.closed:
		request.Done(levelio.Saved{}, context.Canceled)
		return
	case level != nil && (level.Pack() != p || !level.link.isCurrent()):
		request.Done(levelio.Saved{}, ErrNotInPack)
		return
	}
	job := &packSaveJob{whole: p.Current(), state: p.stateID(), store: p.store}
	job.options.Options, job.options.Backup = request.Build, request.Path == ""
	job.path, job.options.File = p.target(request.Path)
	var inner *fileState
	if level != nil {
		job.level = level.newSaveJob(request.Prepare)
		job.index = job.whole.Find(level.link.Filename)
		inner = &level.fileState
	}
	p.saveInBackground(inner,
		func() { job.err = job.run(ctx) },
		func() { p.finishSave(job, level) },
		func() { request.Done(job.saved.Saved, job.err) })
}

type packSaveJob struct {
	whole   pack.Pack
	state   int
	store   *packStore
	path    string
	options pack.SaveOptions
	level   *saveJob // nil if no level is put back
	index   int      // of that level

	saved     pack.Saved
	levelSize int64
	err       error
}

func (job *packSaveJob) run(ctx context.Context) (err error) {
	job.options.Store, err = job.store.get()
	if err != nil {
		return err
	}
	whole := job.whole
	if job.level != nil {
		edited, err := job.level.newVersion(ctx, whole.Levels[job.index])
		if err != nil {
			return safefile.Named(whole.Levels[job.index].Filename, err)
		}
		whole, job.levelSize = whole.Replace(job.index, edited), edited.Size
	}
	unlock := job.options.File.Lock(ctx, job.path)
	defer unlock()
	job.saved, err = pack.Save(ctx, job.path, whole, job.options)
	return err
}

// newVersion encodes the level once: the pack deflates the file that becomes the document's next base.
func (job *saveJob) newVersion(ctx context.Context, old *pack.Level) (*pack.Level, error) {
	err := job.begin(ctx)
	if err != nil {
		return nil, err
	}
	var written archive.Info
	write := func(w io.Writer, index *levelio.Origin) (err error) {
		written, err = archive.StoreTo(w, func(w io.Writer) error {
			return levelio.Write(ctx, w, job.snapshot, levelio.WriteOptions{Index: index})
		})
		return err
	}
	index := &levelio.Origin{}
	job.next = job.folder.newBase(index, job.snapshot.Files, func(w io.Writer) error { return write(w, index) })
	if job.next != nil {
		return old.Edited(job.snapshot, job.next.file, written), nil
	}
	var inMemory bytes.Buffer // a state folder that cannot be written must not stop a save
	err = write(&inMemory, nil)
	return old.Edited(job.snapshot, bytes.NewReader(inMemory.Bytes()), written), err
}

func (p *Pack) finishSave(job *packSaveJob, level *Document) {
	p.noteSave(job.path, job.saved.Stamp, job.state, job.err)
	// The levels count as written even if the last sync has failed, or else the next save would put the old ones back.
	replaced := job.saved.Stamp != safefile.Stamp{}
	if replaced {
		p.followBuild(job)
	}
	if level != nil && !level.closed {
		if replaced {
			level.link.version, level.savedID = job.saved.Levels[job.index].Version, noState
		}
		if job.err == nil {
			level.savedID = job.level.state
		}
		level.finishSave(job.level, "", safefile.Stamp{Size: job.levelSize}, job.err)
	}
	p.changed(Change{File: true})
	p.journalNow()
}

// followBuild puts the levels as the build has left them into every state, so that the next build copies
// them raw, and so that no undo brings back what a level was before it was saved.
func (p *Pack) followBuild(job *packSaveJob) {
	p.onDisk = job.whole
	p.onDisk.Levels = job.saved.Levels
	built := map[*pack.Level]*pack.Level{}
	for i, level := range job.whole.Levels {
		built[level] = job.saved.Levels[i]
	}
	var edited *pack.Level
	if job.level != nil {
		edited = job.saved.Levels[job.index]
		p.worked[edited.ID] = true
	}
	for s := range p.states {
		state := &p.states[s]
		state.Levels = slices.Clone(state.Levels)
		for i, level := range state.Levels {
			if built[level] != nil {
				state.Levels[i] = built[level]
			} else if edited != nil && level.ID == edited.ID { // with another uuid, or from before a reload
				state.Pack = state.Replace(i, edited)
			}
		}
	}
}
