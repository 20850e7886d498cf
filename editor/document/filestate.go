package document

import (
	"path/filepath"
	"slices"
	"sync"
)

// fileState is what the documents of drawings and of packs share: a file, its saves,
// other programs' changes to it, and the journal of what it lacks.
type fileState struct {
	env       *Env
	contents  contents
	listeners []*func(Change)

	path    string // "" until it is saved to a file
	label   string // its name until then
	savedID int    // of the state that the file holds
	closed  bool
	working sync.WaitGroup
	saver
	watcher
	journalWriter
}

// contents is the part of a document that differs between a drawing and a pack.
type contents interface {
	// stateID names the state that the steps of undo in effect lead to.
	stateID() int
	// Editing reports whether an edit is open, and Edited whether there is a change that is not saved.
	Editing() bool
	Edited() bool
	// hasDraft reports whether a dialog holds a change that is not in the document yet.
	hasDraft() bool
	// journal takes a snapshot of what is unsaved. Its body can then be worked out on any goroutine.
	journal(head *journalHead) (body func() (journalBody, error))
	// release returns what closes the files that it reads, on any goroutine.
	release() func()
}

// noState is the savedID of a document whose file holds none of its states.
const noState = -1

// Path returns the document's file, or "".
func (f *fileState) Path() string { return f.path }

// Name returns the file's name, or what SetName has set while there is no file.
func (f *fileState) Name() string {
	if f.path != "" {
		return filepath.Base(f.path)
	}
	return f.label
}

// SetName names a document that has no file.
func (f *fileState) SetName(name string) {
	f.label = name
	f.emit(Change{File: true})
}

// Modified reports whether the document differs from its file.
func (f *fileState) Modified() bool { return f.contents.Edited() || f.fileLost }

// MarkUnsaved makes closing ask first, for a document that exists nowhere else, such as an imported picture.
func (f *fileState) MarkUnsaved() {
	f.savedID = noState
	f.emit(Change{File: true})
}

// Listen calls listener after every change, until stop is called.
func (f *fileState) Listen(listener func(Change)) (stop func()) {
	f.listeners = append(f.listeners, &listener)
	return func() {
		f.listeners = slices.DeleteFunc(slices.Clone(f.listeners), func(l *func(Change)) bool { return l == &listener })
	}
}

func (f *fileState) emit(change Change) {
	if f.env.abandoning {
		return
	}
	if change.Content() || change.History || change.File {
		f.journalIn(journalDelay)
	}
	for _, listener := range f.listeners {
		(*listener)(change)
	}
}

// inBackground runs work on another goroutine, and then what it returns on ours.
func (f *fileState) inBackground(work func() (then func())) {
	f.working.Add(1)
	f.env.background.Go(func() {
		then := work()
		f.working.Done()
		f.env.Post(func() {
			if !f.closed {
				then()
			}
		})
	})
}

// Closed reports whether Close has been called.
func (f *fileState) Closed() bool { return f.closed }

// Close gives the document up, with any unsaved work. A save in flight is finished first: see Env.Wait.
func (f *fileState) Close() {
	if f.closed {
		return
	}
	f.closed, f.listeners = true, nil
	f.stopWatching()
	release := f.contents.release()
	f.env.background.Go(func() {
		f.working.Wait()
		release()
		f.folder.remove()
	})
}

// Abandon is Close for an editor that is told to quit and cannot ask: unsaved work stays for the next start.
// It waits for the disk, and for a save in flight, whose work it does not keep.
// From then on no document tells its listeners anything.
func (f *fileState) Abandon() {
	if f.closed {
		return
	}
	f.env.abandoning = true
	f.working.Wait()
	if f.saving {
		f.settle()
	}
	if !f.needsJournal() || f.folder.path == "" {
		f.Close()
		return
	}
	f.closed = true
	f.stopWatching()
	_ = f.journalUpdate()() // at worst the last journal stays
	f.folder.release()
}
