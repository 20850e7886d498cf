package packtab

import (
	"cmp"
	"context"

	"doodlepad/editor/drawtab"
	"doodlepad/editor/words"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/levelio/pack"
	"doodlepad/levelio/safefile"
	"doodlepad/publish"
)

// editLevel opens the chosen level in a tab whose saves go back into the pack.
func (p *Tab) editLevel() {
	w, level := p.w, p.current().Levels[p.selected]
	if t := p.editing[level.Filename]; t != nil && t.Path() == "" {
		w.Activate(t)
		return
	}
	place, folders := pack.Place{Path: level.Path, Pack: p.current()}, w.DoodadFolders()
	w.Shell.Attempt("Opening", "Cannot open "+words.OneLine(level.Filename, 40), func(context.Context) (func() error, error) {
		drawing, err := takeOut(level)
		if err != nil {
			return nil, err
		}
		publish.Prepare(drawing, folders.Library(drawing, place), publish.ForEditInPack) // as the build will, so that the tab keeps them if the pack is closed
		opening := w.Prepare(drawing)
		opening.Name = level.Filename
		return func() error {
			p.becomeHome(opening.Show(), level.Filename, place)
			return nil
		}, nil
	})
}

// takeOut reads a level with all its chunks staged: recovery has no file to find them in, and the pack may be closed first.
func takeOut(level *pack.Level) (*levelio.Drawing, error) {
	data, err := level.Bytes()
	if err != nil {
		return nil, err
	}
	drawing, err := levelio.Parse(data)
	if err != nil {
		return nil, safefile.Named(level.Filename, err)
	}
	drawing.UUID = cmp.Or(drawing.UUID, level.UUID)
	layer := &drawing.Layers[0]
	blobs, err := chunk.AllBlobs(layer.Pixels)
	layer.Pixels = &chunk.Snapshot{ChunkSize: layer.Pixels.Size(), Staged: blobs}
	return drawing, err
}

func (p *Tab) becomeHome(t *drawtab.Tab, filename string, place pack.Place) {
	p.editing[filename] = t
	t.SetHome(packHome{p, t, filename, place})
	t.Doodads.Reload()
	t.AddHooks(drawtab.Hooks{Close: func() {
		if p.editing[filename] == t {
			delete(p.editing, filename)
		}
	}})
	t.Say("This level is in " + p.Name() + ". Saving it saves the pack.")
}

// packHome is the openfile.Home of a level that was opened from a pack.
type packHome struct {
	pack     *Tab
	level    *drawtab.Tab
	filename string
	place    pack.Place
}

func (h packHome) Name() string      { return h.filename }
func (h packHome) Place() pack.Place { return h.place }
func (h packHome) Save(then func())  { h.pack.saveLevel(h.level, h.filename, then) }
