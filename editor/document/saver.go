package document

import (
	"path/filepath"
	"sync"

	"doodlepad/internal/safefile"
)

// saver runs one save at a time.
type saver struct {
	saving bool
	settle func() // takes over the outcome of the save in flight, once its work is done
	queued []func()
}

// Saving reports whether a save is in flight.
func (f *fileState) Saving() bool { return f.saving }

// target returns where and how a save writes. The path "" is the document's own file, which is
// not replaced if another program has changed it.
func (f *fileState) target(path string) (string, safefile.Options) {
	options := f.env.Files
	options.KeepResult = true
	if path == "" {
		options.Expect = f.stamp
		return f.path, options
	}
	absolute, err := filepath.Abs(path)
	if err == nil {
		return absolute, options
	}
	return path, options
}

// saveInBackground runs work, and then settle and done on our goroutine. inner, unless nil, is saved too.
// Each of the two waits for the work when it is closed, and settle runs also if one is abandoned meanwhile.
func (f *fileState) saveInBackground(inner *fileState, work, settle, done func()) {
	involved := []*fileState{f}
	if inner != nil {
		involved = append(involved, inner)
	}
	settleOnce := sync.OnceFunc(func() {
		for _, doc := range involved {
			doc.saving, doc.settle = false, nil
		}
		settle()
	})
	for _, doc := range involved {
		doc.saving, doc.settle = true, settleOnce
		doc.working.Add(1)
		doc.emit(Change{File: true})
	}
	f.env.background.Go(func() {
		work()
		for _, doc := range involved {
			doc.working.Done()
		}
		f.env.Post(func() {
			if f.closed && (inner == nil || inner.closed) {
				return
			}
			settleOnce()
			for _, doc := range involved {
				doc.startQueued()
			}
			done()
		})
	})
}

func (f *fileState) startQueued() {
	for len(f.queued) > 0 && !f.saving && !f.closed {
		next := f.queued[0]
		f.queued = f.queued[1:]
		next()
	}
}

// noteSave records the outcome of writing a state to path.
func (f *fileState) noteSave(path string, stamp safefile.Stamp, state int, err error) {
	switch {
	case err == nil:
		f.savedID = state
		f.setFile(path, stamp)
	case stamp != safefile.Stamp{} && path == f.path:
		// Only the last sync failed: the file is no outside change, but neither is it safe.
		f.savedID = noState
		f.setFile(path, stamp)
	}
}
