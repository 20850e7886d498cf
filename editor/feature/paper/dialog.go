package paper

import (
	"context"
	"image"
	"maps"
	"math"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	fynecanvas "fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"doodlepad/editor/shell"
	"doodlepad/editor/ui"
	"doodlepad/editor/words"
	"doodlepad/paper"
	"doodlepad/publish/course"
)

type dialog struct {
	choices
	scan     scan // the latest that was previewed
	dragging bool // a corner

	planned   *course.Course // the latest, or nil
	holdsExit bool           // and not the start
	rubStarts []int          // where in rubs each stroke begins

	preview *shell.Latest // traces the drawing, and then asks the planner
	planner *shell.Latest
	undoRub *widget.Button
	photo   *photoView
	level   *levelView
	status  *ui.Text
	size    *ui.Slider // the logarithm of the width
	width   *ui.Entry
	pens    *fyne.Container
	listed  []paper.Pen
}

func showDialog(f *feature, first scan, small *image.RGBA) {
	d := &dialog{scan: first, status: ui.NewHint("Playing the level…"), pens: container.NewGridWithColumns(2)}
	d.choices = choices{corners: first.sheet.Corners, use: asLevel}
	d.wishes.Roles = map[string]paper.Role{}
	d.preview = f.w.Shell.NewLatest(shell.Pace{Finish: true}, d.drawPreview)
	d.photo = newPhotoView(small, first.photo.Frame(), d.corners, func(corners paper.Corners, dragging bool) {
		d.corners, d.dragging = corners, dragging
		d.preview.Request()
	})
	d.planner = f.w.Shell.NewLatest(shell.Pace{Finish: true}, d.plan)
	d.level = newLevelView(d.stroked, d.released)

	const threePenRows = 98
	window := f.w.Shell.Canvas().Size()
	pane := fyne.NewSize(min(max(window.Width/2-56, 340), 760), min(max(window.Height-330, 180), 640))
	left := container.NewVBox(ui.Sized(pane.Width, pane.Height, d.photo), d.photoButtons(first.sheet.Corners),
		d.settings(f.w.HasDrawing()))
	top := container.NewVBox(ui.Sized(pane.Width, pane.Height, d.level), d.levelButtons(),
		ui.Wide(pane.Width, d.status))
	pens := container.NewVScroll(container.NewVBox(d.pens))
	pens.SetMinSize(fyne.NewSize(0, threePenRows))
	right := container.NewBorder(top, nil, nil, nil, pens)
	sides := container.NewGridWithColumns(2, ui.Inset(left, 4, 0), ui.Inset(right, 4, 0))
	f.w.Shell.Show(title, 2*pane.Width+48, sides, shell.Cancel,
		shell.Choice{Label: "Import", Enter: true, Check: d.check, Do: func() { f.importScan(d.scan, d.choices) }})
	d.preview.Request()
}

func (d *dialog) photoButtons(found paper.Corners) fyne.CanvasObject {
	button := func(label string, corners func() paper.Corners) fyne.CanvasObject {
		return widget.NewButton(label, func() { d.photo.setCorners(corners()) })
	}
	return container.NewHBox(ui.NewHint("Drag the corners to fit."), layout.NewSpacer(),
		button("Turn", func() paper.Corners { return d.corners.Turned() }),
		button("Whole Photo", d.scan.photo.Frame),
		button("Reset", func() paper.Corners { return found }))
}

func (d *dialog) settings(hasDrawing bool) fyne.CanvasObject {
	faint := ui.NewSlider(-1, 1)
	faint.Step, faint.Value = .05, 0
	faint.OnChanged = func(value float64) {
		d.faintLines = value
		d.preview.Request()
	}
	d.width = ui.NewEntry("")
	d.size = ui.NewSlider(math.Log(600), math.Log(10_000))
	d.size.Step = .01
	d.showWidth(d.scan.drawing.UsualWidth())
	uses := []use{asLevel, asTracingLevel}
	if hasDrawing {
		uses = append(uses, asPaste, asTracing)
	}
	typed := container.NewHBox(ui.Wide(70, d.width), ui.NewHint("px"))
	return ui.Fields(
		ui.Row("Faint lines", container.NewBorder(nil, nil, ui.NewHint("Fewer"), ui.NewHint("More"), faint)),
		ui.Row("Width", container.NewBorder(nil, nil, nil, typed, d.size)),
		ui.Row("Import as", ui.NewChoice(uses, func(u use) string { return string(u) }, &d.use, nil)),
	)
}

// showWidth sets the slider and the entry, without that counting as the user's choice.
func (d *dialog) showWidth(width int) {
	d.size.OnChanged, d.width.OnChanged = nil, nil
	d.size.SetValue(math.Log(float64(width)))
	typed, err := d.typedWidth()
	if err != nil || typed != width {
		d.width.SetText(strconv.Itoa(width))
	}
	d.size.OnChanged = func(value float64) { d.chooseWidth(int(math.Exp(value)/50+.5) * 50) }
	d.width.OnChanged = func(string) {
		typed, err := d.typedWidth()
		if err == nil {
			d.chooseWidth(typed)
		}
	}
}

func (d *dialog) typedWidth() (int, error) {
	return d.width.Int("The width", paper.MinWidth, paper.MaxWidth)
}

func (d *dialog) chooseWidth(width int) {
	d.wishes.Width = width
	d.showWidth(width)
	d.planner.Request()
}

func (d *dialog) check() error {
	_, err := d.typedWidth()
	return err
}

// drawPreview takes the present choices, and returns the job that draws them.
func (d *dialog) drawPreview() shell.Job {
	s, chosen, dragging, room := d.scan, d.choices, d.dragging, d.level.pixelSize()
	return func(context.Context) func() {
		var drawing *paper.Drawing
		if dragging {
			drawing = s.drawing.Within(chosen.corners)
		} else {
			s, _ = s.updated(context.Background(), chosen) // the photoView gives only valid corners
			drawing = s.drawing
		}
		ink := drawInk(drawing, chosen.wishes.Options, fitted(drawing, room))
		return func() {
			d.scan = s
			d.level.showInk(ink)
			d.listPens(drawing.Pens)
			if !dragging && !d.level.dragging && !d.preview.Outdated() {
				d.planner.Request()
			}
		}
	}
}

func roleLabel(role paper.Role) string {
	if role == paper.LeftOut {
		return "Leave out"
	}
	return words.Capitalised(string(role))
}

func (d *dialog) listPens(pens []paper.Pen) {
	if slices.EqualFunc(pens, d.listed, func(a, b paper.Pen) bool { return a.Name == b.Name && a.Role == b.Role }) {
		return
	}
	d.listed, d.pens.Objects = pens, nil
	for _, pen := range pens {
		role := d.wishes.RoleOf(pen)
		list := ui.NewChoice(paper.Roles, roleLabel, &role, func() {
			d.wishes.Roles = maps.Clone(d.wishes.Roles) // a preview may be reading the old one
			d.wishes.Roles[pen.Name] = role
			d.preview.Request()
		})
		chip := &fynecanvas.Rectangle{FillColor: pen.Colour, StrokeColor: outlineColour,
			StrokeWidth: 1, CornerRadius: 3}
		name := container.NewHBox(ui.Inset(ui.Middle(ui.Sized(16, 16, chip)), 4, 0),
			ui.Wide(52, ui.NewText(words.Capitalised(pen.Name))))
		d.pens.Objects = append(d.pens.Objects, ui.Inset(container.NewBorder(nil, nil, name, nil, list), 6, 0))
	}
	d.pens.Refresh()
	ui.Repaint(d.pens)
}
