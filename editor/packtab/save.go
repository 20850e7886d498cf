package packtab

import (
	"cmp"
	"context"
	"strings"

	"doodlepad/editor/document"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/words"
	"doodlepad/levelio"
	"doodlepad/levelio/pack"
	"doodlepad/publish"
)

// packFile is a pack as an openfile.Document.
type packFile struct {
	*document.Pack
	tab *Tab
}

func (packFile) Kind() string { return strings.TrimPrefix(pack.Extension, ".") }

// Name is the file's, and for a new pack the one that its title would give it.
func (f packFile) Name() string {
	if f.Path() != "" {
		return f.Pack.Name()
	}
	return cmp.Or(words.FileName(f.Current().Title), "Untitled") + pack.Extension
}

func (f packFile) SaveTo(ctx context.Context, path string, done func(levelio.Saved, error)) {
	f.Save(ctx, f.tab.saveRequest(path, done))
}

func (p *Tab) saveRequest(path string, done func(levelio.Saved, error)) document.PackSaveRequest {
	return document.PackSaveRequest{
		SaveRequest: document.SaveRequest{Path: path, Done: done},
		Build:       pack.Options{Prepare: p.w.DoodadFolders().ForBuild(p.forNewLevels()), Lenient: p.Lenient()},
	}
}

func (p *Tab) forNewLevels() publish.Purpose {
	purpose := publish.ForPack
	purpose.Attach = p.attaches
	return purpose
}

// Save first asks whether a signature may be lost.
func (p *Tab) Save(as bool, then func()) {
	if !as && p.Path() != "" && p.current().Signed() && !p.Modified() && then == nil {
		p.view.status.Say("Nothing has changed.")
		return
	}
	p.confirmSignatureLoss(func() { p.File.Save(as, then) })
}

// saveLevel puts an open level back, and saves the pack.
func (p *Tab) saveLevel(t *drawtab.Tab, then func()) {
	save := func() {
		p.SaveInner(t.File, func(ctx context.Context, path string, done func(levelio.Saved, error)) {
			request, library := p.saveRequest(path, done), t.Doodads.Library()
			request.Level = t.Doc()
			request.Prepare = func(_ context.Context, d *levelio.Drawing) error {
				publish.Prepare(d, library, publish.ForPack) // so that the build finds nothing to add
				return nil
			}
			p.doc.Save(ctx, request)
		}, then)
	}
	p.confirmSignatureLoss(func() {
		switch {
		case p.current().Find(t.Doc().Name()) < 0: // it has been removed meanwhile
			p.putBack(t, save)
		case t.Doc().ChangedOutside():
			t.FollowFile(document.Change{Outside: true})
		default:
			save()
		}
	})
}

func (p *Tab) putBack(t *drawtab.Tab, then func()) {
	source := copyOfTab(t)
	p.w.Shell.Attempt("Saving", "The level was not saved", func(ctx context.Context) (func() error, error) {
		store, err := p.doc.Store()
		if err != nil {
			return nil, err
		}
		level, err := source(ctx, store)
		return func() error {
			err := p.doc.PutBack(t.Doc(), level)
			if err == nil {
				then()
			}
			return err
		}, err
	})
}
