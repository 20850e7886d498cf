package document

import (
	"context"
	"errors"
	"path/filepath"
	"slices"

	"doodlepad/levelio"
	"doodlepad/levelio/pack"
)

// PackPlace says where in which pack a level lives. Journals store it.
type PackPlace struct {
	Path     string // of the pack; "" if that has no file
	PackID   string // its recovery folder, which tells a pack that has no file
	Filename string
	Checksum uint32 // of the level that the pack had last
}

// packLink ties a level's document to its pack, which takes the place of a file for it.
type packLink struct {
	PackPlace
	pack *Pack // nil while that is not open
	// The level's Version that the document has read or saved, and the last one that listeners were told of.
	version, reported int64
}

// level returns the level as the pack has it now, or nil.
func (l *packLink) level() *pack.Level {
	if l.pack == nil {
		return nil
	}
	return findLevel(l.pack.Current(), l.Filename)
}

func findLevel(p pack.Pack, filename string) *pack.Level {
	i := p.Find(filename)
	if i >= 0 {
		return p.Levels[i]
	}
	return nil
}

func (l *packLink) isCurrent() bool { return l.level() != nil && l.level().Version == l.version }

// Edit returns a document for one of the pack's levels, which it takes over. stored is the
// attachments that the drawing had when level.OpenToEdit returned it.
func (p *Pack) Edit(level *pack.Level, drawing *levelio.Drawing, stored levelio.Files) *Document {
	d := newDocument(p.env, drawing)
	d.label = level.Filename
	d.link = &packLink{PackPlace: PackPlace{Filename: level.Filename}, pack: p, version: level.Version}
	d.keepPrivateCopy(drawing.Origin, stored)
	p.levels = append(p.levels, d)
	d.followPack()
	return d
}

// IsHomeOf reports whether a level whose pack is not open came from this one.
func (p *Pack) IsHomeOf(d *Document) bool {
	if d.link == nil || d.link.pack != nil {
		return false
	}
	return d.link.PackID == filepath.Base(p.folder.path) || p.path != "" && d.link.Path == p.path
}

// Rejoin ties such a level to the pack again. If the pack has another version by now, that comes as an outside change.
func (p *Pack) Rejoin(d *Document) {
	d.link.pack, d.link.version, d.link.reported = p, 0, 0
	level := d.link.level()
	if level != nil && level.Checksum() == d.link.Checksum {
		d.link.version = level.Version
	}
	p.levels = append(p.levels, d)
	d.followPack()
}

// PutBack adds a copy of an open level that the pack has lost to its end, as a step of undo.
func (p *Pack) PutBack(d *Document, copied *pack.Level) error {
	copied.Filename = d.link.Filename
	next, err := p.Current().Add(copied)
	if err == nil {
		d.link.version = copied.Version
		p.Update("Put "+copied.Filename+" Back", next)
	}
	return err
}

// Pack returns the open pack that the level lives in, or nil.
func (d *Document) Pack() *Pack {
	if d.link == nil {
		return nil
	}
	return d.link.pack
}

// PackPlace says where the level lives, also while its pack is not open. It is zero for a drawing that is in none.
func (d *Document) PackPlace() PackPlace {
	if d.link == nil {
		return PackPlace{}
	}
	return d.link.PackPlace
}

// followPack tells the listeners if the pack has lost the level, has another version of it, or has moved.
func (d *Document) followPack() {
	link, level := d.link, d.link.level()
	if link.pack == nil {
		return
	}
	before, wasLost := link.PackPlace, d.fileLost
	link.Path, link.PackID = link.pack.path, filepath.Base(link.pack.folder.path)
	d.fileLost = level == nil
	switch {
	case level == nil && !wasLost:
		trouble := errors.New(d.Name() + " is no longer in its pack. It is still here: save it to put it back")
		d.emit(Change{File: true, Trouble: trouble})
	case level == nil:
	case level.Version == link.version:
		link.Checksum, link.reported = level.Checksum(), level.Version
		if wasLost || before != link.PackPlace {
			d.emit(Change{File: true, Found: wasLost})
		}
	case level.Version != link.reported || wasLost:
		link.reported = level.Version
		d.emit(Change{File: true, Outside: true, Found: wasLost})
	}
}

// packClosed makes the level count as modified, unless the pack's file has it.
func (d *Document) packClosed() {
	saved := findLevel(d.link.pack.onDisk, d.link.Filename)
	if saved != nil && saved.Version == d.link.version {
		d.link.Checksum = saved.Checksum()
	} else {
		d.fileLost = true
	}
	d.leavePack()
	d.emit(Change{File: true})
}

func (d *Document) leavePack() {
	p := d.Pack()
	if p != nil {
		p.levels = slices.DeleteFunc(slices.Clone(p.levels), func(other *Document) bool { return other == d })
		d.link.pack = nil
	}
}

// ChangedOutside reports whether an outside change, to its file or in its pack, still awaits Reload or KeepMine.
func (d *Document) ChangedOutside() bool {
	if d.link == nil {
		return d.fileState.ChangedOutside()
	}
	return !d.closed && d.link.level() != nil && !d.link.isCurrent()
}

// KeepMine answers an outside change: the drawing stays, and the next save replaces the version seen.
func (d *Document) KeepMine() {
	if d.link == nil {
		d.fileState.KeepMine()
		return
	}
	level := d.link.level()
	if level != nil {
		d.link.version = level.Version
		d.followPack()
	}
	d.MarkUnsaved()
}

func (d *Document) reloadFromPack(ctx context.Context, whenFree func(func()), done func(error)) {
	level, link := d.link.level(), d.link
	if level == nil {
		done(ErrNotInPack)
		return
	}
	d.reload(func() (takeOver, error) {
		theirs, err := level.OpenToEdit(ctx)
		return func(untouched bool) error {
			return d.become(theirs, untouched, func() {
				link.version = level.Version
				d.followPack()
			})
		}, err
	}, whenFree, done)
}
