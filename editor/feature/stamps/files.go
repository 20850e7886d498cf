package stamps

import (
	"context"
	"image"
	"os"
	"path/filepath"
	"slices"

	"doodlepad/canvas/render"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/shell"
	"doodlepad/editor/stamps"
	"doodlepad/editor/tools"
	"doodlepad/editor/ui"
	"doodlepad/editor/words"
	"doodlepad/internal/filename"
)

// item is a stamp as the panel lists it.
type item struct {
	stamps.Entry
	stamp     *stamps.Stamp // nil if it cannot be read
	thumbnail *image.RGBA
	err       error
}

func nameOf(path string) string { return filename.TrimExt(filepath.Base(path)) }

// readLibrary lists the stamps in the background, and reads those that are new or have changed.
func (f *feature) readLibrary() shell.Job {
	t := f.w.Drawing()
	if t == nil {
		return nil
	}
	old, library := f.items, t.Doodads.Sprites.Library()
	return func(ctx context.Context) func() {
		entries, err := f.library.List()
		if err != nil {
			return func() { t.Say("The stamps cannot be listed. " + words.Sentence(err)) }
		}
		items := make([]*item, len(entries))
		for i, entry := range entries {
			known := slices.IndexFunc(old, func(it *item) bool { return it.Entry == entry })
			if known >= 0 {
				items[i] = old[known]
				continue
			}
			it := &item{Entry: entry}
			it.stamp, it.err = stamps.Load(ctx, entry.Path, library)
			if it.err == nil {
				it.thumbnail, it.err = it.stamp.Thumbnail(ctx, 2*render.ThumbnailSide)
			}
			items[i] = it
		}
		return func() {
			if !slices.Equal(items, f.items) {
				f.list(items)
			}
		}
	}
}

// list shows other stamps, and lets go of the held one if its file has changed or gone.
func (f *feature) list(items []*item) {
	held := slices.IndexFunc(f.items, func(it *item) bool { return it.Path == f.chosen })
	if held >= 0 && !slices.Contains(items, f.items[held]) {
		f.chosen, f.held, f.picture = "", nil, nil
	}
	f.items = items
	f.changed()
}

func (f *feature) askName(title, confirm, suggested string, named func(name string)) {
	name := ui.NewEntry(suggested)
	f.w.Shell.Show(title, 380, ui.Fields(ui.Row("Name", name)), shell.Cancel,
		shell.Choice{Label: confirm, Enter: true, Do: func() { named(name.Text) }}).Focus(name)
}

func (f *feature) askToMake(t *drawtab.Tab) {
	f.askName("Make a Stamp", "Make", "Stamp", func(name string) {
		keep := func(clip *tools.Clip) { t.Shell.WhenFree(func() { f.add(t, name, clip) }) }
		if len(t.Actors.Selected()) > 0 {
			keep(t.Actors.Clip())
		} else {
			t.Selection().Copy(keep)
		}
	})
}

func (f *feature) add(t *drawtab.Tab, name string, clip *tools.Clip) {
	var path string
	t.Shell.Write("Making the stamp", "The stamp cannot be made", func(ctx context.Context) (err error) {
		path, err = f.library.Add(ctx, name, clip)
		return err
	}, func() {
		f.reading.Request()
		f.choose(t, path)
		t.Say("The stamp is in the library. Click to place it.")
	})
}

func (f *feature) askToRename() {
	t, old := f.w.Drawing(), f.chosen
	f.askName("Rename the Stamp", "Rename", nameOf(old), func(name string) {
		var path string
		t.Shell.Write("Renaming the stamp", "The stamp cannot be renamed", func(context.Context) (err error) {
			path, err = f.library.Rename(old, name)
			return err
		}, func() {
			f.chosen = path
			f.reading.Request()
		})
	})
}

func (f *feature) askToDelete() {
	t, path := f.w.Drawing(), f.chosen
	remove := func(context.Context) error { return os.Remove(path) }
	removed := func() {
		f.chosen, f.held, f.picture = "", nil, nil
		f.reading.Request()
	}
	t.Shell.Ask("Delete “"+words.OneLine(nameOf(path), 40)+"”?",
		"Its file is removed, which cannot be undone. What you have stamped with it stays.",
		shell.Cancel, shell.Choice{Label: "Delete", Danger: true, Do: func() {
			t.Shell.Write("Deleting the stamp", "The stamp cannot be deleted", remove, removed)
		}})
}
