package paper

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"doodlepad/editor/shell"
	"doodlepad/editor/ui"
	"doodlepad/editor/words"
	"doodlepad/paper"
	"doodlepad/publish/course"
)

// This file is the dialog's right side: the flags, the reached area and the brush.

func (d *dialog) levelButtons() fyne.CanvasObject {
	brush := widget.NewCheck("Rub out", func(on bool) { d.level.brushing = on })
	d.undoRub = widget.NewButton("Undo Rub", func() {
		last := len(d.rubStarts) - 1
		d.rubs, d.rubStarts = slices.Clip(d.rubs[:d.rubStarts[last]]), d.rubStarts[:last]
		ui.SetEnabled(d.undoRub, last > 0)
		d.preview.Request()
	})
	d.undoRub.Disable()
	automatic := widget.NewButton("Choose for Me", func() {
		d.wishes.Width, d.wishes.Start, d.wishes.Exit = 0, nil, nil
		d.planner.Request()
	})
	return container.NewHBox(brush, d.undoRub, layout.NewSpacer(), automatic)
}

func (d *dialog) stroked(s stroke) {
	if d.level.brushing {
		d.rub(s)
	} else if d.planned != nil {
		d.moveFlag(s)
	}
}

func (d *dialog) rub(s stroke) {
	if s.first {
		d.rubStarts = append(d.rubStarts, len(d.rubs))
		d.undoRub.Enable()
	}
	d.rubs = append(d.rubs, d.scan.drawing.RubAt(s.from, s.to, d.level.brushShare()))
	d.preview.Request()
}

func (d *dialog) released() {
	if d.level.brushing {
		d.preview.Request() // which plans again, now that the brush is lifted
	}
}

// moveFlag moves the flag that was nearer to where the drag began. The width stays, and so does the start while the
// exit is moved. An exit that the artist has not placed follows the start.
func (d *dialog) moveFlag(s stroke) {
	page := d.planned.Level.PageSize
	away := func(foot *image.Point) float64 {
		if foot == nil {
			return math.Inf(1)
		}
		return math.Hypot(s.from.X*float64(page.X)-float64(foot.X), s.from.Y*float64(page.Y)-float64(foot.Y))
	}
	if s.first {
		d.holdsExit = away(d.planned.Exit) < away(d.planned.Start)
	}
	if d.wishes.Width == 0 {
		d.wishes.Width = page.X
	}
	if !d.holdsExit {
		d.wishes.Start = &s.to
	} else {
		d.wishes.Exit = &s.to
	}
	if start := d.planned.Start; d.wishes.Start == nil && start != nil {
		d.wishes.Start = &paper.Point{X: float64(start.X) / float64(page.X), Y: float64(start.Y) / float64(page.Y)}
	}
	d.planner.Request()
}

// plan takes the present drawing and wishes, and returns the job that plays them.
func (d *dialog) plan() shell.Job {
	drawing, wishes, room := d.scan.drawing, d.wishes, d.level.pixelSize()
	screenScale := d.level.screenScale()
	return func(ctx context.Context) func() {
		planned, err := course.Plan(ctx, drawing, wishes)
		overlay := drawCourse(planned, fitted(drawing, room), screenScale)
		return func() {
			if d.dragging || drawing.PageSize(paper.Options{}) != d.scan.drawing.PageSize(paper.Options{}) {
				return // the sheet has another shape by now
			}
			d.planned = planned
			show(d.level.overlay, overlay)
			d.status.Set(describe(drawing, wishes, planned, err))
			if planned != nil && d.wishes.Width == 0 {
				d.showWidth(planned.Level.PageSize.X)
			}
		}
	}
}

func describe(drawing *paper.Drawing, wishes course.Wishes, planned *course.Course, err error) string {
	switch {
	case len(drawing.Pens) == 0:
		return "No lines were found. Try more faint lines."
	case !drawing.HasFloor(wishes.Options) || errors.Is(err, paper.ErrBlank):
		return "Nothing is solid yet. Choose a pen to stand on."
	case err != nil:
		return words.Sentence(err)
	case planned.Start == nil:
		return "The player has no safe place to stand. Try another width."
	case planned.Exit == nil:
		return "The player cannot get away from the start. Drag it elsewhere."
	case !planned.Winnable:
		return "The player does not get to the exit. Drag it into the yellow area."
	}
	size := planned.Level.PageSize
	return fmt.Sprintf("%d × %d px. It can be won. Yellow is in reach: %.0f%% of the floors.",
		size.X, size.Y, 100*planned.Share)
}
