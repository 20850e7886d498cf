package document

import (
	"cmp"
	"context"
	"errors"
	"time"

	"doodlepad/levelio"
	"doodlepad/levelio/safefile"
)

// pollInterval is how often the file is looked at. Polling works on shares and synced
// folders, where notifications don't, and two equal looks tell that the writer has finished.
const pollInterval = 400 * time.Millisecond

// ErrEditedMeanwhile is returned by a Reload during which the drawing was edited.
var ErrEditedMeanwhile = errors.New("the drawing was edited while its file was read")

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
func (d *Document) setFile(path string, stamp safefile.Stamp) {
	d.stopWatching()
	d.path, d.stamp, d.reported, d.fileLost = path, stamp, stamp, false
	if d.env.Post == nil {
		return
	}
	ctx, stop := context.WithCancel(context.Background())
	d.stop = stop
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
				d.env.Post(func() {
					if ctx.Err() == nil {
						d.sawFile(now)
					}
				})
			}
			last = now
		}
	}()
}

func (d *Document) sawFile(now safefile.Stamp) {
	if d.saving || d.Editing() || now == d.reported {
		return // the watcher will say it again
	}
	d.reported = now
	switch now {
	case d.stamp: // moved away and back
		d.fileLost = false
		d.emit(Change{File: true})
	case safefile.Stamp{}:
		d.fileLost = true
		d.emit(Change{File: true, Trouble: errors.New(d.Name() + " has been moved or deleted. The drawing is still here: save it to keep it")})
	default:
		d.emit(Change{Outside: true})
	}
}

// ChangedOutside reports whether an outside change still awaits Reload or KeepMine.
func (d *Document) ChangedOutside() bool {
	return !d.closed && d.reported != d.stamp && d.reported != (safefile.Stamp{})
}

// KeepMine answers an outside change: the drawing stays, and the next save replaces the version seen.
func (d *Document) KeepMine() {
	if d.reported == d.stamp { // a save met the change before the watcher did
		d.reported = safefile.StampAt(d.path)
	}
	d.setFile(d.path, d.reported)
	d.MarkUnsaved()
}

// Reload reads the file again in the background, as a step that can be undone.
// If the file cannot be read, the drawing stays, and counts as modified.
// whenFree is to run its argument once no patch is being worked out from the old pixels.
func (d *Document) Reload(ctx context.Context, whenFree func(func()), done func(error)) {
	path, stamp, state := d.path, d.stamp, d.stateID()
	d.inBackground(func() func() {
		theirs, err := levelio.Open(ctx, path)
		finish := func() {
			if err == nil {
				err = d.become(theirs, d.stateID() == state && d.path == path && d.stamp == stamp && !d.saving && !d.closed)
				if err != nil {
					_ = theirs.Close() // it was only read
				}
			}
			if err != nil && !errors.Is(err, ErrEditedMeanwhile) && d.stamp == stamp && !d.closed {
				d.fileLost = true
				d.emit(Change{File: true})
			}
			done(err)
		}
		return func() { whenFree(finish) }
	})
}

func (d *Document) become(theirs *levelio.Drawing, untouched bool) error {
	if !untouched || d.Editing() {
		return ErrEditedMeanwhile
	}
	if theirs.Kind != d.drawing.Kind {
		return safefile.Named(d.path, errors.New("it is now a "+string(theirs.Kind)))
	}
	err := d.force("Reload", func(ours *levelio.Drawing) {
		id := cmp.Or(theirs.UUID, ours.UUID)
		*ours = *theirs
		ours.UUID = id
	})
	if err != nil {
		return err
	}
	d.drawing.Origin, d.savedID = theirs.Origin, d.stateID()
	d.setFile(d.path, theirs.Origin.Stamp)
	d.keepPrivateCopy(theirs)
	d.emit(Change{File: true})
	return nil
}
