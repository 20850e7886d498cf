package document

import (
	"cmp"
	"context"
	"io"
	"path/filepath"
	"slices"
	"sync"

	"doodlepad/internal/safefile"
	"doodlepad/levelio/pack"
)

// Pack is an open levelpack. Its levels lie in a private store, so other programs cannot pull them from under it.
//
// Its steps of undo are about its list and its texts. Saving a level in it is no step:
// that level is replaced in all of them.
type Pack struct {
	fileState
	store  *packStore
	states []packState
	at     int
	lastID int

	onDisk pack.Pack      // what its file holds
	worked map[int64]bool // the IDs of the levels that have been edited and saved here
	levels []*Document    // that are open
}

type packState struct {
	pack.Pack
	id   int
	step string // the name of the one that led here
}

// packStore is a pack's store, in its recovery folder if that can be written.
// It is made on first use, on any goroutine.
type packStore struct {
	folder *folder

	mu      sync.Mutex
	store   *pack.Store
	name    string // in the folder
	outside error  // why it is not there
}

func (s *packStore) get() (_ *pack.Store, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.store != nil {
		return s.store, nil
	}
	file, outside := s.folder.newCopy(func(io.Writer) error { return nil })
	if outside == nil {
		s.name = filepath.Base(file.Name())
	}
	s.outside = outside
	s.store, err = pack.NewStore(file)
	return s.store, err
}

func (s *packStore) discard() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.store != nil {
		_ = s.store.Close() // it holds only copies
	}
	s.folder.remove()
}

// NewPack returns a document for a pack that has no levels yet.
func NewPack(env *Env, empty pack.Pack) *Pack {
	return newPack(env, &packStore{folder: newFolder(env.RecoveryDir)}, empty)
}

func newPack(env *Env, store *packStore, first pack.Pack) *Pack {
	p := &Pack{store: store, states: []packState{{Pack: first}}, worked: map[int64]bool{}}
	p.env, p.contents, p.folder = env, p, store.folder
	p.label = "Untitled" + pack.Extension
	return p
}

// OpenPack reads the file at path, on any goroutine. open then makes its document.
func OpenPack(ctx context.Context, env *Env, path string) (open func() *Pack, err error) {
	path, err = filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	private := &packStore{folder: newFolder(env.RecoveryDir)}
	read, stamp, err := private.open(ctx, path)
	if err != nil {
		private.discard()
		return nil, err
	}
	return func() *Pack {
		p := newPack(env, private, read)
		p.onDisk = read
		p.setFile(path, stamp)
		return p
	}, nil
}

// CopyPack is OpenPack for a pack's bytes. Its document has no file yet.
func CopyPack(env *Env, data []byte) (open func() *Pack, err error) {
	private := &packStore{folder: newFolder(env.RecoveryDir)}
	var read pack.Pack
	store, err := private.get()
	if err == nil {
		read, err = store.Read(data)
	}
	if err != nil {
		private.discard()
		return nil, err
	}
	return func() *Pack {
		p := newPack(env, private, read)
		p.onDisk = read // the bytes can be had again, so closing it loses none of its levels
		return p
	}, nil
}

func (s *packStore) open(ctx context.Context, path string) (pack.Pack, safefile.Stamp, error) {
	store, err := s.get()
	if err != nil {
		return pack.Pack{}, safefile.Stamp{}, err
	}
	read, stamp, err := store.Open(ctx, path)
	return read, stamp, cmp.Or(err, ctx.Err())
}

// Store returns where a level must lie before it is added. It waits for the disk, on any goroutine.
func (p *Pack) Store() (*pack.Store, error) { return p.store.get() }

// Current returns the pack as it is now.
func (p *Pack) Current() pack.Pack { return p.states[p.at].Pack }

func (p *Pack) stateID() int { return p.states[p.at].id }

// Edited is Modified, but false for a pack that is unsaved only because its file has gone or cannot be read.
func (p *Pack) Edited() bool { return p.stateID() != p.savedID }

// Editing is false: a pack's edits are made at once.
func (p *Pack) Editing() bool { return false }

// Update makes next a step of undo.
func (p *Pack) Update(step string, next pack.Pack) {
	p.record(step, next)
	p.changed(Change{History: true, File: true})
}

// UpdateJoined is Update, but joins the step to the one before if that has its name: for a run of typing.
func (p *Pack) UpdateJoined(step string, next pack.Pack) {
	if p.states[p.at].step == step && !p.CanRedo() && p.Edited() {
		p.at--
	}
	p.Update(step, next)
}

func (p *Pack) record(step string, next pack.Pack) {
	p.lastID++
	p.states = append(p.states[:p.at+1], packState{next, p.lastID, step})
	p.at++
}

// CanUndo reports whether there is a step to undo.
func (p *Pack) CanUndo() bool { return p.at > 0 }

// CanRedo reports whether there is a step to redo.
func (p *Pack) CanRedo() bool { return p.at < len(p.states)-1 }

// LastStep returns the name of the step that Undo would take back.
func (p *Pack) LastStep() string { return p.states[p.at].step }

// Undo takes back the last step.
func (p *Pack) Undo() { p.goTo(p.at - 1) }

// Redo repeats the last step that was undone.
func (p *Pack) Redo() { p.goTo(p.at + 1) }

func (p *Pack) goTo(at int) {
	p.at = min(max(at, 0), len(p.states)-1)
	p.changed(Change{History: true, File: true})
}

// HasSavedWork reports whether a level has been edited and saved in this pack since that was opened.
func (p *Pack) HasSavedWork(level *pack.Level) bool { return p.worked[level.ID] }

func (p *Pack) changed(change Change) {
	p.emit(change)
	for _, level := range p.levels {
		level.followPack()
	}
}

// Reload reads the file again in the background, as a step of undo. See Document.Reload.
func (p *Pack) Reload(ctx context.Context, whenFree func(func()), done func(error)) {
	path := p.path
	p.reload(func() (takeOver, error) {
		theirs, stamp, err := p.store.open(ctx, path)
		return func(untouched bool) error {
			if !untouched {
				return ErrEditedMeanwhile
			}
			p.onDisk = theirs.Continuing(p.Current())
			p.record("Reload", p.onDisk)
			p.noteSave(path, stamp, p.stateID(), nil)
			p.changed(Change{History: true, File: true})
			return nil
		}, err
	}, whenFree, done)
}

func (p *Pack) journal(head *journalHead) func() (journalBody, error) {
	head.IsPack = true
	current, private := p.Current(), p.store
	return func() (body journalBody, err error) {
		store, err := private.get()
		err = cmp.Or(err, private.outside)
		if err != nil {
			return body, err
		}
		body.Base = private.name
		body.Pack, err = store.Manifest(current)
		return body, err
	}
}

func (p *Pack) release() func() {
	var copying []*base // which may still read the store
	for _, level := range slices.Clone(p.levels) {
		copying = append(copying, level.base)
		level.packClosed()
	}
	return func() {
		for _, b := range copying {
			b.wait()
		}
		p.store.discard()
	}
}
