// Package space is the tool that inserts space into a level, or removes it.
package space

import (
	"context"
	"fmt"
	"image"
	"image/color"
	"strings"

	"doodlepad/canvas/render"
	"doodlepad/editor/document"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/space"
	"doodlepad/editor/tools"
	"doodlepad/editor/words"
	"doodlepad/icons"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

const (
	// grip is how near on the screen the pointer must be to take hold of the cut.
	grip = 10
	// quickChunks is how many chunks, of all layers together, can be moved between two frames.
	quickChunks = 600
)

var (
	lineColor   = color.NRGBA{0x20, 0x90, 0xff, 0xff}
	addedTint   = color.NRGBA{0x20, 0x90, 0xff, 0x30}
	removedTint = color.NRGBA{0xff, 0x40, 0x40, 0x50}
)

// Install adds the feature to a window.
func Install(w *drawtab.Window) {
	w.AddTools(drawtab.Tool{ID: "space", Title: "Insert or Remove Space", Keys: "Shift+S", Icon: icons.Space,
		Only: levelio.Level, New: func(t *drawtab.Tab) tools.Tool { return &tool{tab: t} },
		Hint: "Draw a cut across the level. Then drag it right or down to make room, or back to take room out."})
}

type stage int

const (
	uncut stage = iota
	cutting
	cutMade
	dragging
)

type tool struct {
	tab     *drawtab.Tab
	stage   stage
	cut     space.Cut
	pressed image.Point
	hovered bool // the pointer is on the cut

	preview    *document.Tx // shows the move in the view, unless that is too large
	previewDue bool
}

func (t *tool) isOnCut(at image.Point) bool {
	distance := t.cut.Along(at) - t.cut.At
	return t.stage == cutMade && max(distance, -distance) <= max(tools.OnScreen(t.tab, grip), 1)
}

func (t *tool) Press(p tools.Pointer) {
	t.pressed = p.At
	if t.isOnCut(p.At) {
		t.stage = dragging
		return
	}
	t.stage = cutting
	t.Move(p)
}

func (t *tool) Move(p tools.Pointer) {
	before, wasHovered := t.cut, t.hovered
	way := p.At.Sub(t.pressed)
	switch t.stage {
	case cutting:
		t.cut = space.Cut{Horizontal: max(way.X, -way.X) > max(way.Y, -way.Y, tools.OnScreen(t.tab, grip))}
		t.cut.At = t.cut.Along(t.tab.Snap(t.pressed))
		t.cut = t.cut.OnPage(t.tab.Drawing())
	case dragging:
		t.cut.By = t.cut.Along(t.tab.Snap(way))
		t.cut = t.cut.OnPage(t.tab.Drawing())
	}
	t.hovered = t.stage != cutMade || t.isOnCut(p.At)
	if t.stage == dragging && t.cut != before {
		t.tab.Say(fmt.Sprintf("%+d px", t.cut.By))
		t.previewSoon()
	}
	if t.stage != uncut && (t.cut != before || t.hovered != wasHovered || t.stage == cutting) {
		t.tab.Canvas.InvalidateAll()
	}
}

func (t *tool) Release(p tools.Pointer) {
	t.Move(p)
	switch t.stage {
	case cutting:
		t.stage = cutMade
		t.tab.Say("Now drag the cut.")
	case dragging:
		cut := t.cut
		t.endDrag()
		if cut.By != 0 {
			t.apply(cut)
		}
	}
}

func (t *tool) endDrag() {
	t.endPreview()
	t.stage, t.cut.By = cutMade, 0
	t.tab.Canvas.InvalidateAll()
}

func (t *tool) Leave() {}

func (t *tool) Finish() {
	if t.stage != uncut {
		t.endDrag()
	}
}

// Cancel ends the drag, or else takes the cut away.
func (t *tool) Cancel() bool {
	was := t.stage
	t.Finish()
	if was != dragging {
		t.stage = uncut
	}
	return was != uncut
}

// isQuick reports whether a move has so little to do in an area that it can be made at once.
func (t *tool) isQuick(move *space.Move, area image.Rectangle) bool {
	cells := chunk.Cover(area, t.tab.Drawing().ChunkSize())
	return !area.Empty() && cells.Dx() <= quickChunks/cells.Dy()/max(len(move.Layers), 1)
}

func (t *tool) apply(cut space.Cut) {
	move, err := cut.Through(t.tab.Doc().Snapshot(), t.tab.ShownActors())
	if err != nil {
		t.tab.Fail(err)
		return
	}
	tools.Edit{
		Name: stepName(cut), Layers: move.Layers,
		Pixels: func(ctx context.Context, draft *tools.Draft) error {
			return move.Pixels(ctx, draft.Patches(move.Layers), chunk.World)
		},
		Rest: func(tx *document.Tx) error {
			err := tx.Update(move.Rest)
			if err == nil {
				t.cut.At = cut.At + cut.By
				t.tab.Selection().None()
				t.tab.Canvas.InvalidateAll()
				t.tab.Say(report(move))
			}
			return err
		},
	}.Do(t.tab)
}

func stepName(cut space.Cut) string {
	if cut.By < 0 {
		return "Remove Space"
	}
	return "Insert Space"
}

func report(move *space.Move) string {
	if move.By > 0 {
		return fmt.Sprintf("Inserted %d px.", move.By)
	}
	removed := []string{fmt.Sprintf("%d px", -move.By)}
	if len(move.RemovedActors) > 0 {
		removed = append(removed, words.Counted(len(move.RemovedActors), "actor"))
	}
	if len(move.RemovedTexts) > 0 {
		removed = append(removed, words.Counted(len(move.RemovedTexts), "text"))
	}
	return "Removed " + strings.Join(removed, " and ") + "."
}

func (t *tool) Draw(p *render.Painter) {
	if t.stage == uncut {
		return
	}
	near, at := p.Near(), t.cut.At+t.cut.By
	switch passed := t.cut.Between(t.cut.At, at).Intersect(near); {
	case t.cut.By > 0:
		p.Fill(passed, addedTint)
	case t.preview == nil:
		p.Fill(passed, removedTint)
	}
	line := t.cut.Between(at, at+1).Intersect(near)
	if line.Empty() {
		return
	}
	width, end := 1, line.Max.Sub(image.Pt(1, 1))
	if t.hovered {
		width = 3
	}
	p.Line(line.Min, end, width+2, color.White)
	p.Line(line.Min, end, width, lineColor)
}
