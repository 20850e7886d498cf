package drawtab

import (
	"context"
	"image"
	"path/filepath"
	"slices"
	"strings"

	"doodlepad/canvas/render"
	"doodlepad/editor/document"
	"doodlepad/editor/shell"
	"doodlepad/editor/words"
	"doodlepad/editor/workspace"
	"doodlepad/internal/filename"
	"doodlepad/internal/geom"
	"doodlepad/levelio"
	"doodlepad/levelio/pack"
)

// Opening is a drawing on its way into a tab. It is the only way to make one.
type Opening struct {
	// Name is what a drawing without a file is called, if not by its title.
	Name string
	// Unsaved makes closing ask first, for a drawing that exists nowhere else.
	Unsaved bool
	// Restore, if set, makes the document, as of recovered work.
	Restore func(*document.Env) *document.Document

	window    *Window
	drawing   *levelio.Drawing
	wallpaper *render.Picture
	focus     image.Rectangle // where there is something to see
}

// usualView is about the canvas of a window of the default size.
var usualView = image.Pt(960, 620)

// Prepare does what may wait for the disk or take long, on any goroutine.
// The drawing's layers are snapshots, and the tab takes it over.
func (w *Window) Prepare(d *levelio.Drawing) *Opening {
	d.AddUsualLayers()
	o := &Opening{window: w, drawing: d, focus: render.Focus(d, usualView)}
	o.wallpaper, _ = render.LoadWallpaper(d) // the Problems panel reports a missing one
	return o
}

// Show puts the drawing in front, in a new tab.
func (o *Opening) Show() *Tab {
	var doc *document.Document
	if o.Restore != nil {
		doc = o.Restore(o.window.Env)
	} else {
		doc = document.New(o.window.Env, o.drawing)
	}
	if o.Name != "" {
		doc.SetName(o.Name)
	}
	if o.Unsaved {
		doc.MarkUnsaved()
	}
	t := newTab(o.window, doc, o.wallpaper)
	t.Canvas.WhenSized(func() { o.showFirstView(t) })
	o.window.AddTab(t)
	return t
}

func (o *Opening) showFirstView(t *Tab) {
	wasLeftThere := o.focus.Min == t.Drawing().Scroll.Mul(-1)
	switch {
	case t.Is(levelio.Doodad):
		t.Fit()
	case wasLeftThere || o.focus.Min == image.Point{}:
		t.Canvas.ScrollTo(o.focus.Min)
	default:
		t.Canvas.ScrollTo(o.centredView(t).Min)
	}
}

// centredView adapts the focus, which was worked out for usualView, to the canvas's real size.
func (o *Opening) centredView(t *Tab) image.Rectangle {
	const flagMargin = 32
	level, corner := t.Drawing(), image.Rectangle{Max: t.Canvas.World().Size()}
	around := func(p image.Point) image.Rectangle { return corner.Add(p.Sub(geom.Middle(corner))) }
	view := around(geom.Middle(o.focus))
	if !o.focus.In(level.Page()) {
		return view
	}
	// The page's edge may have pushed the start flag out of the focus's middle.
	start := slices.IndexFunc(level.Actors, func(a *levelio.Actor) bool { return a.Filename == levelio.StartFlag })
	if start >= 0 {
		foot := geom.Foot(t.Actors.Rect(level.Actors[start]))
		view = around(foot)
		if foot.In(corner.Inset(flagMargin)) {
			view = corner
		}
	}
	return geom.Within(view, level.Page())
}

// load is the workspace.Loader of levels and doodads.
func (w *Window) load(ctx context.Context, path string) func() workspace.Tab {
	drawing, err := document.Open(ctx, path)
	switch {
	case pack.Refused(path, err):
		return nil
	case levelio.Salvageable(err):
		return func() workspace.Tab {
			w.offerSalvage(path, err)
			return nil
		}
	case err != nil:
		return w.CannotOpen(path, err)
	}
	opening := w.Prepare(drawing)
	if ctx.Err() != nil {
		_ = drawing.Close() // it was only read
		return w.CannotOpen(path, ctx.Err())
	}
	return func() workspace.Tab { return opening.Show() }
}

func (w *Window) offerSalvage(path string, cause error) {
	w.Shell.Ask("Cannot open "+words.OneLine(filepath.Base(path), 40),
		words.Sentence(cause)+
			"\n\nWhat can still be read of it can be opened as a new drawing. The file stays as it is.",
		shell.Choice{Label: "Close", Esc: true},
		shell.Choice{Label: "Salvage", Enter: true, Do: func() { w.salvage(path) }})
}

func (w *Window) salvage(path string) {
	w.Shell.Attempt("Salvaging", "Nothing could be salvaged", func(ctx context.Context) (func() error, error) {
		drawing, lost, err := levelio.Salvage(ctx, path)
		if err == nil {
			err = drawing.Detach()
		}
		if err != nil {
			return nil, err
		}
		opening := w.Prepare(drawing)
		opening.Name, opening.Unsaved = filename.TrimExt(filepath.Base(path))+" (salvaged)."+string(drawing.Kind), true
		return func() error {
			opening.Show()
			const most = 8
			if len(lost) > most {
				lost = append(lost[:most:most], "and "+words.Counted(len(lost)-most, "more part"))
			}
			w.Shell.Tell("What was lost", "• "+strings.Join(lost, "\n• "))
			return nil
		}, nil
	})
}
