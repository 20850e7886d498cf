// Package openfile is something open in a tab: where it lives, its saves, and other programs' changes to its file.
// It asks the user through a Host, and knows no toolkit.
package openfile

import (
	"cmp"
	"context"
	"path/filepath"

	"doodlepad/levelio"
	"doodlepad/levelio/pack"
)

// Document is what is open: a drawing, or a pack.
type Document interface {
	// Kind is its file's extension, without the dot.
	Kind() string
	// Name is its file's, or else the one that its first save should suggest.
	Name() string
	Path() string // "" if it has no file
	// Modified reports whether it differs from its file. Edited is false if that is only because the file has gone.
	Modified() bool
	Edited() bool
	Saving() bool
	Closed() bool
	// SaveTo writes it in the background. The path "" is its own file, unless another program has changed that.
	SaveTo(ctx context.Context, path string, done func(levelio.Saved, error))

	// ChangedOutside reports whether an outside change awaits Reload or KeepMine.
	ChangedOutside() bool
	Reload(ctx context.Context, whenFree func(func()), done func(error))
	KeepMine()
}

// Home is where a document without a file lives: a pack, or the level that embeds it.
type Home interface {
	// Name is what the document is called there.
	Name() string
	// Container is the path or the name of what it lives in.
	Container() string
	// File is that of the tab that it lives in. It may be nil once that is closed.
	File() *File
	// Place says where its doodads are looked for.
	Place() pack.Place
	// Save puts it back. If that succeeds it calls then, unless that is nil.
	Save(then func())
}

// Host is the tab that shows a File.
type Host interface {
	// WhenFree calls do once no task or dialog has the window.
	WhenFree(do func())
	// Finish completes what the user has under way.
	Finish()
	// StartJob shows the progress of work that does not block editing, until done is called.
	StartJob() (ctx context.Context, done func())
	// Say shows a remark. ShowTrouble shows a warning that stays, or for "" takes it away.
	Say(text string)
	ShowTrouble(text string)
	// NoteRecent offers a file under Open Recent.
	NoteRecent(path string)
	// ChooseTarget asks for a file of a kind that no other tab has open.
	ChooseTarget(title, suggested, kind string, chosen func(path string))
	// AskWhoseVersion asks about a file that both the user and another program have changed.
	AskWhoseVersion(name string, keepMine, takeTheirs, saveCopy func())
	// AskToSaveAnyway tells what is wrong with a pack's doodads.
	AskToSaveAnyway(name string, reasons []string, save func())
	// ExplainFailedSave tells why a save has failed, and offers another name.
	ExplainFailedSave(name string, err error, saveAs func())
}

// File is an open document, and where it lives.
type File struct {
	doc     Document
	host    Host
	home    Home // or nil
	asking  bool // whose version is wanted
	lenient bool
}

// New returns the File of a document.
func New(doc Document, host Host) *File { return &File{doc: doc, host: host} }

// Path returns the document's file, or "".
func (f *File) Path() string { return f.doc.Path() }

// Modified reports whether closing would lose something.
func (f *File) Modified() bool { return f.doc.Modified() }

// Saving reports whether a save is in flight.
func (f *File) Saving() bool { return f.doc.Saving() }

// Home returns where the document lives while it has no file, or nil.
func (f *File) Home() Home {
	if f.Path() != "" {
		return nil
	}
	return f.home
}

// Provides reports whether a home is in this file. Two packs without a file can have the same Container.
func (f *File) Provides(home Home) bool { return home != nil && home.File() == f }

// SetHome says where the document lives. With nil, a save asks for a file.
func (f *File) SetHome(home Home) { f.home = home }

// Name returns what to call the document.
func (f *File) Name() string {
	home := f.Home()
	if home != nil {
		return home.Name()
	}
	return f.doc.Name()
}

// Location returns the document's file, or its path as if its home were a folder, or "".
func (f *File) Location() string {
	home := f.Home()
	if home != nil && home.Container() != "" {
		return filepath.Join(home.Container(), filepath.Base(home.Name()))
	}
	return f.Path()
}

// SuggestedPath returns the document's file, or else its name.
func (f *File) SuggestedPath() string { return cmp.Or(f.Path(), filepath.Base(f.Name())) }

// Place says where the document's doodads are looked for. A level saved out of a pack still finds the pack's.
func (f *File) Place() (place pack.Place) {
	if f.home != nil {
		place = f.home.Place()
	}
	place.Path = cmp.Or(f.Path(), place.Path)
	return place
}
