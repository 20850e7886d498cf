package document

import (
	"cmp"
	"context"
	"errors"
	"time"

	"doodlepad/internal/safefile"
	"doodlepad/levelio"
)

// pollInterval is how often the file is looked at. Polling works on shares and synced
// folders, where notifications don't, and two equal looks tell that the writer has finished.
const pollInterval = 400 * time.Millisecond

// ErrEditedMeanwhile is returned by a Reload during which the document was edited.
var ErrEditedMeanwhile = errors.New("it was edited while its file was read")

// watcher notices when another program changes the document's file.
type watcher struct {
	stamp    safefile.Stamp // the version of the file that we know of
	reported safefile.Stamp // another one, that listeners have been told of
	fileLost bool           // it is gone, or what is there cannot be read
	stop     context.CancelFunc
}

func (w *watcher) stopWatching() {
	if w.stop != nil {
		w.stop()
	}
}

// setFile says which version of which file is ours, and watches for another.
func (f *fileState) setFile(path string, stamp safefile.Stamp) {
	f.stopWatching()
	f.path, f.stamp, f.reported, f.fileLost = path, stamp, stamp, false
	if f.env.Post == nil || f.env.abandoning || f.closed {
		return
	}
	ctx, stop := context.WithCancel(context.Background())
	f.stop = stop
	go func() {
		ticker := time.NewTicker(pollInterval)
		defer ticker.Stop()
		for last, differed := stamp, false; ; {
			select {
			case <-ctx.Done():
				return
			case <-ticker.C:
			}
			now := safefile.StampAt(path)
			differed = differed || now != stamp
			if now == last && differed {
				f.env.Post(func() {
					if ctx.Err() == nil {
						f.sawFile(now)
					}
				})
			}
			last = now
		}
	}()
}

func (f *fileState) sawFile(now safefile.Stamp) {
	if f.saving || f.contents.Editing() || now == f.reported {
		return // the watcher will say it again
	}
	f.reported = now
	switch now {
	case f.stamp: // moved away and back
		f.fileLost = false
		f.emit(Change{File: true, Found: true})
	case safefile.Stamp{}:
		f.fileLost = true
		gone := errors.New(f.Name() + " has been moved or deleted. It is still here: save it to keep it")
		f.emit(Change{File: true, Trouble: gone})
	default:
		f.emit(Change{Outside: true})
	}
}

// ChangedOutside reports whether an outside change still awaits Reload or KeepMine.
func (f *fileState) ChangedOutside() bool {
	return !f.closed && f.reported != f.stamp && f.reported != (safefile.Stamp{})
}

// KeepMine answers an outside change: the document stays, and the next save replaces the version seen.
func (f *fileState) KeepMine() {
	if f.reported == f.stamp { // a save met the change before the watcher did
		f.reported = safefile.StampAt(f.path)
	}
	f.setFile(f.path, f.reported)
	f.MarkUnsaved()
}

// takeOver puts what was read in place of the document, if that is untouched since the reading began.
type takeOver func(untouched bool) error

// reload runs read in the background, and then its takeOver.
// If either fails the document stays, and counts as modified.
func (f *fileState) reload(read func() (takeOver, error), whenFree func(func()), done func(error)) {
	path, stamp, state := f.path, f.stamp, f.contents.stateID()
	f.inBackground(func() func() {
		become, err := read()
		finish := func() {
			if err == nil {
				same := f.contents.stateID() == state && f.path == path && f.stamp == stamp
				err = become(same && !f.saving && !f.closed && !f.contents.Editing())
			}
			if err != nil && !errors.Is(err, ErrEditedMeanwhile) && f.stamp == stamp && !f.closed {
				f.fileLost = true
				f.emit(Change{File: true})
			}
			done(err)
		}
		return func() { whenFree(finish) }
	})
}

// Reload reads the file again in the background, as a step that can be undone.
// If the file cannot be read, the drawing stays, and counts as modified.
// whenFree is to run its argument once no patch is being worked out from the old pixels.
func (d *Document) Reload(ctx context.Context, whenFree func(func()), done func(error)) {
	if d.link != nil {
		d.reloadFromPack(ctx, whenFree, done)
		return
	}
	path := d.path
	d.reload(func() (takeOver, error) {
		theirs, err := levelio.Open(ctx, path)
		return func(untouched bool) error {
			return d.become(theirs, untouched, func() { d.setFile(path, theirs.Origin.Stamp) })
		}, err
	}, whenFree, done)
}

// become takes another version over, and calls taken before it tells the listeners.
func (d *Document) become(theirs *levelio.Drawing, untouched bool, taken func()) (err error) {
	switch {
	case !untouched:
		err = ErrEditedMeanwhile
	case theirs.Kind != d.drawing.Kind:
		err = safefile.Named(d.path, errors.New("it is now a "+string(theirs.Kind)))
	default:
		err = d.force("Reload", func(ours *levelio.Drawing) {
			id := cmp.Or(theirs.UUID, ours.UUID)
			hadLayers := len(ours.Layers) > 1 || ours.HasLayers()
			*ours = *theirs
			ours.UUID = id
			if hadLayers {
				ours.AddUsualLayers()
			}
		})
	}
	if err != nil {
		_ = theirs.Close() // it was only read
		return err
	}
	d.drawing.Origin, d.savedID = theirs.Origin, d.stateID()
	taken()
	d.keepPrivateCopy(theirs.Origin, theirs.Files)
	d.emit(Change{File: true})
	return nil
}
