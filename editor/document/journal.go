package document

import (
	"bufio"
	"encoding/gob"
	"errors"
	"fmt"
	"image"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"doodlepad/internal/safefile"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/levelio/pack"
)

const (
	journalName    = "journal"
	journalVersion = 3 // 2 added packs, and 3 a level's layers
	// journalDelay is how long after an edit the journal is written.
	journalDelay = time.Second
	journalRetry = 4 * time.Second
)

// A journal is a journalHead and then a journalBody, in gob. Users' unsaved work
// is stored in it, so a later release must go on reading every version.
type journalHead struct {
	Version    int
	Name, Path string
	Stamp      safefile.Stamp // of the file at Path
	Written    time.Time
	IsPack     bool
	InPack     PackPlace // zero unless it is a level that lives in one
}

type journalBody struct {
	Header []byte // index.json
	// The zip that the layers read: a name in the folder, or else the user's file if it has this stamp still.
	Base      string
	BaseStamp safefile.Stamp
	Layers    []journalLayer
	Files     map[string][]byte // those that differ from the base's; empty if removed

	// A pack has only this, and as its Base the store.
	Pack pack.Manifest
}

type journalLayer struct {
	BaseLayer int // the folder under chunks/ in the base, or -1
	Picture   *levelio.Picture
	Staged    map[chunk.Coord]chunk.Blob
}

// check refuses blobs that we cannot have written, since the rest of the code trusts a blob.
func (l journalLayer) check(chunkSize int) error {
	for at, blob := range l.Staged {
		if !image.Point(at).In(chunk.Cover(chunk.World, chunkSize)) {
			return chunk.ErrTooFar
		}
		if _, _, damaged := blob.Damage(); damaged || blob == chunk.Erased {
			continue
		}
		if read, _ := chunk.DecodeBinary([]byte(blob), at.Rect(chunkSize)); read != blob {
			return fmt.Errorf("chunk %d,%d cannot be read", at.X, at.Y)
		}
	}
	return nil
}

// journalWriter keeps a document's unsaved work in its folder.
type journalWriter struct {
	folder  *folder
	retired []*base // to delete once the journal no longer names them

	due, writing, again bool
	awaiting            []chan struct{} // closed when the next journal is written
	journalled          bool            // there is a journal on disk
	failing             bool            // and the user has been told
}

func (f *fileState) journalIn(delay time.Duration) {
	if f.due || f.folder.path == "" || f.env.Post == nil {
		return
	}
	f.due = true
	time.AfterFunc(delay, func() {
		f.env.Post(func() {
			f.due = false
			f.journalNow()
		})
	})
}

// Journal writes at once what recovery does not have yet. The channel is closed when that has ended, well or not.
func (f *fileState) Journal() <-chan struct{} {
	written := make(chan struct{})
	if !f.due && !f.writing {
		close(written)
		return written
	}
	f.awaiting = append(f.awaiting, written)
	f.journalNow()
	return written
}

func closeAll(channels []chan struct{}) {
	for _, c := range channels {
		close(c)
	}
}

// journalNow brings the folder up to date in the background.
func (f *fileState) journalNow() {
	modified := f.needsJournal()
	if f.closed || f.env.abandoning || f.folder.path == "" || !modified && !f.journalled && len(f.retired) == 0 {
		closeAll(f.awaiting)
		f.awaiting = nil
		return
	}
	f.again = f.writing
	if f.writing {
		return
	}
	update, folder, retired, awaiting := f.journalUpdate(), f.folder, f.retired, f.awaiting
	f.writing, f.journalled, f.retired, f.awaiting = true, modified, nil, nil
	f.inBackground(func() func() {
		err := update()
		closeAll(awaiting)
		for err == nil && len(retired) > 0 {
			folder.retire(retired[0])
			retired = retired[1:]
		}
		return func() {
			f.writing, f.retired = false, append(f.retired, retired...)
			f.reportJournalTrouble(err)
			if f.again {
				f.journalNow()
			} else if err != nil { // the disk may have room again before the next edit
				f.journalled = true
				f.journalIn(journalRetry)
			}
		}
	})
}

// journalUpdate returns a function that writes the journal, or removes it if nothing is unsaved now.
// That function waits for the disk.
func (f *fileState) journalUpdate() func() error {
	folder := f.folder
	if !f.needsJournal() {
		return folder.removeJournal
	}
	head := journalHead{Version: journalVersion, Name: f.Name(), Path: f.path, Stamp: f.stamp, Written: time.Now()}
	makeBody := f.contents.journal(&head)
	return func() error {
		body, err := makeBody()
		if err != nil {
			return err
		}
		return folder.writeJournal(head, body)
	}
}

func (f *fileState) reportJournalTrouble(err error) {
	failed := err != nil && !errors.Is(err, errNoFolder) && !errors.Is(err, safefile.ErrChanged)
	if failed && !f.failing {
		f.emit(Change{Trouble: fmt.Errorf("crash recovery is not working for %s, so save often: %w", f.Name(), err)})
	}
	f.failing = failed
}

func (f *folder) removeJournal() error {
	err := os.Remove(filepath.Join(f.path, journalName))
	if !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

func (f *folder) writeJournal(head journalHead, body journalBody) error {
	err := f.create()
	if err != nil {
		return err
	}
	_, err = safefile.Options{}.Write(filepath.Join(f.path, journalName), func(w io.Writer) error {
		buffered := bufio.NewWriter(w)
		encoder := gob.NewEncoder(buffered)
		return errors.Join(encoder.Encode(head), encoder.Encode(body), buffered.Flush())
	})
	return err
}

func (d *Document) journal(head *journalHead) func() (journalBody, error) {
	head.InPack = d.PackPlace()
	snapshot, b := d.Snapshot(), d.base
	if d.draft != nil {
		d.draft.apply(&snapshot.Header)
	}
	return func() (journalBody, error) { return journalOf(snapshot, b) }
}

func journalOf(snapshot *levelio.Drawing, b *base) (body journalBody, err error) {
	snapshot = snapshot.AsSaved()
	body.Header, err = snapshot.MarshalHeader()
	if err != nil {
		return body, err
	}
	b.wait()
	if b == nil {
		b = &base{}
	} else {
		body.BaseStamp = b.origin.Stamp
	}
	if b.file != nil {
		body.Base = filepath.Base(b.file.Name())
		err := b.file.Sync()
		if err != nil {
			return body, err
		}
	}
	body.Files = map[string][]byte{}
	for name, data := range changedFiles(b.files, snapshot.Files) {
		body.Files[name] = data[after]
	}
	for _, layer := range snapshot.Layers {
		pixels := layer.Pixels.(*chunk.Snapshot)
		entry := journalLayer{Staged: pixels.Staged, Picture: layer.Picture}
		entry.BaseLayer = b.origin.FolderOf(pixels.Archive)
		if entry.BaseLayer < 0 && pixels.Archive != nil { // an undo has brought it back from before a save
			entry.Staged, err = chunk.AllBlobs(pixels)
			if err != nil {
				return body, err
			}
		}
		body.Layers = append(body.Layers, entry)
	}
	return body, nil
}
