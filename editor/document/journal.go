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
	"sync"
	"time"

	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/levelio/safefile"
)

const (
	journalName    = "journal"
	journalVersion = 1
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
}

type journalBody struct {
	Header []byte // index.json
	// The zip that the layers read: a name in the folder, or else the user's file if it has this stamp still.
	Base      string
	BaseStamp safefile.Stamp
	Layers    []journalLayer
	Files     map[string][]byte // those that differ from the base's; empty if removed
}

type journalLayer struct {
	BaseLayer int // or -1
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

// keeper keeps a document's unsaved work in its folder.
type keeper struct {
	folder  *folder
	base    *base   // nil if no zip lies under the layers
	retired []*base // to delete once the journal no longer names them
	working sync.WaitGroup

	due, writing, again bool
	journalled          bool // there is a journal on disk
	failing             bool // and the user has been told
}

func (k *keeper) setBase(b *base) {
	if k.base != nil {
		k.retired = append(k.retired, k.base)
	}
	k.base = b
}

func (d *Document) journalIn(delay time.Duration) {
	if d.due || d.folder.path == "" || d.env.Post == nil {
		return
	}
	d.due = true
	time.AfterFunc(delay, func() {
		d.env.Post(func() {
			d.due = false
			d.journalNow()
		})
	})
}

// journalNow brings the folder up to date: a journal if the document is modified, else none.
func (d *Document) journalNow() {
	modified := d.Modified()
	if d.closed || d.folder.path == "" || !modified && !d.journalled && len(d.retired) == 0 {
		return
	}
	d.again = d.writing
	if d.writing {
		return
	}
	head, f, b, retired := d.journalHead(), d.folder, d.base, d.retired
	var snapshot *levelio.Drawing
	if modified {
		snapshot = d.Snapshot()
	}
	d.writing, d.journalled, d.retired = true, modified, nil
	d.inBackground(func() func() {
		err := f.updateJournal(head, snapshot, b)
		for err == nil && len(retired) > 0 {
			f.retire(retired[0])
			retired = retired[1:]
		}
		return func() {
			d.writing, d.retired = false, append(d.retired, retired...)
			d.reportKeeping(err)
			if d.again {
				d.journalNow()
			} else if err != nil { // the disk may have room again before the next edit
				d.journalled = true
				d.journalIn(journalRetry)
			}
		}
	})
}

func (d *Document) journalHead() journalHead {
	return journalHead{journalVersion, d.Name(), d.path, d.stamp, time.Now()}
}

func (d *Document) reportKeeping(err error) {
	failed := err != nil && !errors.Is(err, errNoFolder) && !errors.Is(err, safefile.ErrChanged)
	if failed && !d.failing {
		d.emit(Change{Trouble: fmt.Errorf("crash recovery is not working for %s, so save often: %w", d.Name(), err)})
	}
	d.failing = failed
}

// updateJournal writes a snapshot as the journal, or removes the journal if the snapshot is nil.
func (f *folder) updateJournal(head journalHead, snapshot *levelio.Drawing, b *base) error {
	path := filepath.Join(f.path, journalName)
	if snapshot == nil {
		if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return nil
	}
	body, err := journalOf(snapshot, b)
	if err == nil {
		err = f.create()
	}
	if err != nil {
		return err
	}
	return safefile.Write(path, func(w io.Writer) error {
		buffered := bufio.NewWriter(w)
		encoder := gob.NewEncoder(buffered)
		return errors.Join(encoder.Encode(head), encoder.Encode(body), buffered.Flush())
	})
}

func journalOf(snapshot *levelio.Drawing, b *base) (body journalBody, err error) {
	body.Header, err = snapshot.MarshalHeader()
	if err != nil {
		return body, err
	}
	b.wait()
	if b == nil {
		b = &base{}
	} else if body.BaseStamp = b.origin.Stamp; b.file != nil {
		body.Base = filepath.Base(b.file.Name())
		if err := b.file.Sync(); err != nil {
			return body, err
		}
	}
	body.Files = map[string][]byte{}
	for name, data := range changedFiles(b.files, snapshot.Files) {
		body.Files[name] = data[after]
	}
	for _, layer := range snapshot.Layers {
		pixels := layer.Pixels.(*chunk.Snapshot)
		entry := journalLayer{b.origin.LayerIndex(pixels.Archive), pixels.Staged}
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
