package document

import (
	"bufio"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"doodlepad/internal/safefile"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/levelio/pack"
)

// Unsaved is work that an editor left behind when it was killed or crashed.
// No other editor is offered it until Release, or the end of this process.
type Unsaved struct {
	Name, Path string // Path is "" if it was never saved
	Written    time.Time
	// IsPack says that it is for LoadPack, and not for Load.
	IsPack bool
	// InPack is zero unless it is a level that was opened from a pack.
	InPack PackPlace

	folder  *folder
	stamp   safefile.Stamp
	drawing *levelio.Drawing // once loaded
	base    *base
}

// FindUnsaved returns the work that no running editor owns: packs, and then the oldest first. It clears away what
// holds none, and waits for the disk.
func (e *Env) FindUnsaved() (found []*Unsaved) {
	entries, _ := os.ReadDir(e.RecoveryDir) // no folder, no work
	for _, entry := range entries {
		f := &folder{path: filepath.Join(e.RecoveryDir, entry.Name())}
		if !entry.IsDir() {
			continue
		}
		if claimed, _ := f.claim(); !claimed {
			continue
		}
		head, err := f.readJournal(nil)
		if errors.Is(err, fs.ErrNotExist) {
			f.remove()
			continue
		} else if head.Name == "" {
			head.Name = "An unreadable drawing" // Load says why
		}
		found = append(found, &Unsaved{
			Name: head.Name, Path: head.Path, Written: head.Written, IsPack: head.IsPack, InPack: head.InPack,
			folder: f, stamp: head.Stamp,
		})
	}
	slices.SortFunc(found, func(a, b *Unsaved) int {
		switch {
		case a.IsPack == b.IsPack:
			return a.Written.Compare(b.Written)
		case a.IsPack:
			return -1
		}
		return 1
	})
	return found
}

// readJournal reads the head, and the body unless that is nil.
func (f *folder) readJournal(body *journalBody) (head journalHead, err error) {
	file, err := os.Open(filepath.Join(f.path, journalName))
	if err != nil {
		return head, err
	}
	defer func() { _ = file.Close() }()
	decoder := gob.NewDecoder(bufio.NewReader(file))
	err = decoder.Decode(&head)
	if err == nil && head.Version > journalVersion {
		return head, errors.New("a newer Doodlepad left this work, and is needed to recover it")
	}
	if err == nil && body != nil {
		err = decoder.Decode(body)
	}
	if err != nil {
		err = fmt.Errorf("its journal in %s is damaged: %w", f.path, err)
	}
	return head, err
}

// Discard deletes the work. It waits for the disk.
func (u *Unsaved) Discard() { u.folder.remove() }

// Release leaves the work for a later start.
func (u *Unsaved) Release() { u.folder.release() }

// Load reads the work, on any goroutine. missing is "", or says what could not be brought back.
func (u *Unsaved) Load(ctx context.Context) (drawing *levelio.Drawing, missing string, err error) {
	var body journalBody
	_, err = u.folder.readJournal(&body)
	if err != nil {
		return nil, "", err
	}
	d, err := levelio.Parse(body.Header)
	if err != nil || len(d.Layers) != len(body.Layers) {
		return nil, "", fmt.Errorf("its journal in %s has a damaged header", u.folder.path)
	}
	for i, layer := range body.Layers {
		err := layer.check(d.Layers[i].Pixels.Size())
		if err != nil {
			return nil, "", fmt.Errorf("its journal in %s is damaged: %w", u.folder.path, err)
		}
	}
	d.Origin = nil
	if body.BaseStamp != (safefile.Stamp{}) {
		u.base, err = u.openBase(ctx, body)
		switch {
		case ctx.Err() != nil:
			return nil, "", ctx.Err()
		case err != nil:
			missing = fmt.Sprintf("Only what had changed since the last save is back. "+
				"The other chunks and attachments were in %v.", err)
		default:
			d.Origin = u.base.origin
			maps.Copy(d.Files, u.base.files)
		}
	}
	maps.Copy(d.Files, body.Files)
	maps.DeleteFunc(d.Files, func(_ string, data []byte) bool { return len(data) == 0 })
	for i, layer := range body.Layers {
		size, archive := d.Layers[i].Pixels.Size(), d.Origin.Folder(layer.BaseLayer)
		d.Layers[i].Pixels = &chunk.Snapshot{ChunkSize: size, Staged: layer.Staged, Archive: archive}
		d.Layers[i].Picture = layer.Picture
	}
	u.drawing = d
	if missing != "" {
		u.Path, u.InPack = "", PackPlace{} // a part must not be saved over the whole by a habit of Ctrl+S
	}
	return d, missing, nil
}

// openBase opens the private copy, or else makes one of the user's file if that is still the same.
func (u *Unsaved) openBase(ctx context.Context, body journalBody) (*base, error) {
	b := &base{copied: make(chan struct{})}
	close(b.copied)
	var err error
	b.file, err = u.folder.open(body.Base, 0)
	if err == nil {
		u.folder.own(b.file)
		opened, err := levelio.Read(ctx, b.file, body.BaseStamp.Size)
		if err == nil {
			b.origin, b.files = opened.Origin, opened.Files
			b.origin.Stamp = body.BaseStamp
			return b, nil
		}
	}
	switch now := safefile.StampAt(u.Path); {
	case u.Path == "":
		return nil, errors.New("a copy in " + u.folder.path + ", which is gone")
	case now == safefile.Stamp{}:
		return nil, errors.New(u.Path + ", which has been moved or deleted")
	case now != body.BaseStamp:
		return nil, errors.New(u.Path + ", which has changed since")
	}
	opened, err := levelio.Open(ctx, u.Path)
	if err != nil {
		return nil, err
	}
	b.origin, b.files = opened.Origin, opened.Files
	_ = u.folder.takeCopy(b) // the next journal meets the same trouble, and reports it
	return b, nil
}

// Restore opens loaded work as a modified document, which takes its folder over.
// If its file has changed since, that comes as an outside change.
func (u *Unsaved) Restore(env *Env) *Document {
	d := newDocument(env, u.drawing)
	d.base = u.base
	if u.InPack != (PackPlace{}) {
		d.link = &packLink{PackPlace: u.InPack}
	}
	u.handTo(&d.fileState)
	return d
}

func (u *Unsaved) handTo(f *fileState) {
	f.folder, f.journalled, f.savedID, f.label = u.folder, true, noState, u.Name
	if u.Path != "" {
		f.setFile(u.Path, u.stamp)
	}
}

// LoadPack reads a pack's work, on any goroutine. restore is then as Restore.
func (u *Unsaved) LoadPack() (restore func(*Env) *Pack, err error) {
	var body journalBody
	_, err = u.folder.readJournal(&body)
	if err != nil {
		return nil, err
	}
	file, err := u.folder.open(body.Base, 0)
	if err != nil {
		return nil, fmt.Errorf("the copy of its levels in %s is gone", u.folder.path)
	}
	u.folder.own(file)
	store, err := pack.NewStore(file)
	if err != nil {
		return nil, err
	}
	unsaved, err := store.Restore(body.Pack)
	if err != nil {
		return nil, fmt.Errorf("its journal in %s is damaged: %w", u.folder.path, err)
	}
	return func(env *Env) *Pack {
		p := newPack(env, &packStore{folder: u.folder, store: store, name: body.Base}, unsaved)
		u.handTo(&p.fileState)
		return p
	}, nil
}
