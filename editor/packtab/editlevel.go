package packtab

import (
	"context"
	"os"
	"path/filepath"

	"doodlepad/editor/document"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/openfile"
	"doodlepad/editor/words"
	"doodlepad/editor/workspace"
	"doodlepad/levelio/pack"
)

// editLevel opens the chosen level in a tab whose saves go back into the pack.
func (p *Tab) editLevel() {
	w, level := p.w, p.current().Levels[p.selected]
	for _, t := range w.Drawings() {
		if t.Doc().Pack() == p.doc && t.Doc().Name() == level.Filename {
			w.Activate(t)
			return
		}
	}
	place := pack.Place{Path: level.Path, Pack: p.current()}
	prepare := w.DoodadFolders().ForBuild(p.forNewLevels())
	failure := "Cannot open " + words.OneLine(level.Filename, 40)
	w.Shell.Attempt("Opening", failure, func(ctx context.Context) (func() error, error) {
		drawing, err := level.OpenToEdit(ctx)
		if err != nil {
			return nil, err
		}
		stored := drawing.Files
		// Embed its doodads now, as the build would, so that the tab keeps them if the pack is closed.
		prepare(drawing, place, level)
		opening := w.Prepare(drawing)
		opening.Restore = func(*document.Env) *document.Document { return p.doc.Edit(level, drawing, stored) }
		return func() error {
			p.becomeHome(opening.Show())
			return nil
		}, nil
	})
}

func (p *Tab) becomeHome(t *drawtab.Tab) {
	t.SetHome(packHome{t, p})
	t.Doodads.Reload()
	t.Say("This level is in " + p.Name() + ". Saving it saves the pack.")
}

func (p *Tab) rejoin(t *drawtab.Tab) {
	p.doc.Rejoin(t.Doc())
	p.becomeHome(t)
}

// ReturnLevel makes a recovered drawing live in the pack that it came from, if it did.
func ReturnLevel(t *drawtab.Tab) {
	for _, other := range t.Window.Tabs() {
		if p, ok := other.(*Tab); ok && p.doc.IsHomeOf(t.Doc()) {
			p.rejoin(t)
			return
		}
	}
	place := t.Doc().PackPlace()
	if place.Path != "" {
		t.SetHome(packHome{level: t})
		t.Say("This level is in " + filepath.Base(place.Path) + ". Saving it saves the pack.")
	}
}

// packHome is the openfile.Home of a level that was opened from a pack.
type packHome struct {
	level *drawtab.Tab
	pack  *Tab // nil or closed while the pack is not open
}

func (h packHome) isOpen() bool { return h.pack != nil && !h.pack.doc.Closed() }

func (h packHome) Name() string { return h.level.Doc().Name() }

func (h packHome) Container() string {
	if h.isOpen() {
		return h.pack.SuggestedPath()
	}
	return h.level.Doc().PackPlace().Path
}

func (h packHome) File() *openfile.File {
	if h.isOpen() {
		return h.pack.File
	}
	return nil
}

func (h packHome) Place() pack.Place {
	place := pack.Place{Path: h.level.Doc().PackPlace().Path}
	if h.isOpen() {
		place.Pack = h.pack.current()
		i := place.Pack.Find(h.Name())
		if i >= 0 {
			place.Path = place.Pack.Levels[i].Path
		}
	}
	return place
}

// Save opens the pack again if it is closed. If that has no file any more, the level asks for one of its own.
func (h packHome) Save(then func()) {
	t, w, path := h.level, h.level.Window, h.level.Doc().PackPlace().Path
	if h.isOpen() {
		h.pack.saveLevel(t, then)
		return
	}
	w.Shell.Run("Looking for its pack", func(context.Context) func() {
		_, err := os.Stat(path)
		if err != nil {
			return func() { t.Save(true, then) }
		}
		return func() { w.OpenThen(path, func(opened workspace.Tab) { saveInto(opened, t, then) }) }
	})
}

func saveInto(opened workspace.Tab, t *drawtab.Tab, then func()) {
	t.Window.Activate(t)
	p, isPack := opened.(*Tab)
	if !isPack {
		t.Save(true, then)
		return
	}
	if t.Doc().Pack() == nil { // the pack was open under another name of its file
		p.rejoin(t)
	}
	p.saveLevel(t, then)
}
