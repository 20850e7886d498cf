package editor

import (
	"bytes"
	"image"
	"image/color"

	"fyne.io/fyne/v2/theme"

	"doodlepad/canvas/render"
	"doodlepad/editor/document"
	"doodlepad/editor/playtest"
	"doodlepad/editor/ui"
	"doodlepad/internal/geom"
	"doodlepad/levelio"
)

// look is what a tab needs, beyond its document, to show it.
type look struct {
	paper     *render.Picture
	paperName string
	paperData []byte
	opening   image.Rectangle // where there is something to see
	// sprites gives the actors their pictures. Call showCast when its answers change.
	sprites   render.Sprites
	cast      *render.Cast
	byRole    bool // pixels are coloured by what they do
	onionSkin bool // a doodad's layer is shown over its neighbours
}

// usualView is about the canvas of a window of the default size.
var usualView = image.Pt(960, 620)

// prepareLook does what may wait for the disk or take long. The drawing is not being edited.
func prepareLook(d *levelio.Drawing) look {
	l := look{paperName: d.Wallpaper, opening: render.Focus(d, usualView)}
	_, l.paperData = d.Files.Wallpaper(d.Wallpaper)
	l.paper, _ = render.LoadWallpaper(d) // the Problems panel reports a missing one
	return l
}

func (t *drawingTab) showOpening() {
	drawing, shown := t.doc.Drawing(), t.view.World().Size()
	switch {
	case t.is(levelio.Doodad):
		t.view.Fit(drawing.Page().Inset(-4))
	case t.opening.Min == drawing.Scroll.Mul(-1) || t.opening.Min == image.Point{}:
		t.view.ScrollTo(t.opening.Min)
	default:
		// The view is not of the usual size: it is centred anew, on the start flag if the page's edge has pushed that aside.
		view := image.Rectangle{Max: shown}.Add(geom.Middle(t.opening).Sub(shown.Div(2)))
		if page := drawing.Page(); t.opening.In(page) {
			if feet, found := playtest.StartOf(drawing); found && feet.In(image.Rectangle{Max: shown}.Inset(32)) {
				view = image.Rectangle{Max: shown} // the page's corner shows it
			} else if found {
				view = view.Add(feet.Sub(geom.Middle(view)))
			}
			view = geom.Within(view, page)
		}
		t.view.ScrollTo(view.Min)
	}
}

// showScene gives the view the drawing as it is now.
func (t *drawingTab) showScene() {
	drawing := t.doc.Drawing()
	inks := render.PatternInks
	if t.byRole {
		inks = render.RoleInks
	}
	t.showCast()
	t.view.SetScene(render.Scene{
		Backdrop: render.Backdrop{Wallpaper: t.paper, Page: drawing.Page(), Desk: theme.Color(ui.ColorNameDesk)},
		Layers:   t.sceneLayers(inks(drawing.Palette)),
		Cast:     t.cast,
	})
}

// showCast is showScene for the actors alone.
func (t *drawingTab) showCast() { t.stage.Refresh() }

func (t *drawingTab) followChange(change document.Change) {
	if change.Header || change.Files {
		t.followWallpaper()
	}
	if change.Header || change.Palette || change.Layers {
		t.showScene()
	} else if change.Actors {
		t.showCast()
	}
	if !change.Pixels.Empty() {
		t.view.PixelsChanged(change.Pixels)
	}
}

func (t *drawingTab) followWallpaper() {
	drawing := *t.doc.Drawing()
	_, data := drawing.Files.Wallpaper(drawing.Wallpaper)
	current := func() bool { return t.paperName == drawing.Wallpaper && bytes.Equal(t.paperData, data) }
	if current() {
		return
	}
	t.paperName, t.paperData = drawing.Wallpaper, data
	go func() {
		paper, _ := render.LoadWallpaper(&drawing)
		t.w.post(func() {
			if current() {
				t.paper = paper
				t.showScene()
			}
		})
	}()
}

func (t *drawingTab) drawGrid(p *render.Painter) {
	const pixelGridFrom = 8
	if !t.w.prefs.Grid || t.captureKeys != nil {
		return
	}
	if p.Scale.Num >= pixelGridFrom*p.Unit {
		p.Grid(1, color.NRGBA{0x80, 0x80, 0x80, 0x30})
	}
	p.Grid(t.w.prefs.GridSize, color.NRGBA{0x30, 0x70, 0xe0, 0x58})
}
