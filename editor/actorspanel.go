package editor

import (
	"cmp"
	"fmt"
	"image"
	"maps"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"doodlepad/canvas"
	"doodlepad/editor/document"
	"doodlepad/editor/ui"
)

const actorsPanelID = "actors"

// newActorsPanel is the inspector above the list of all actors.
func newActorsPanel(t *drawingTab) panel {
	inspector, list := newInspector(t), newActorList(t)
	split := container.NewVSplit(inspector.scroll, list.object)
	return panel{
		object: split,
		changed: func(change document.Change) {
			if change.Actors {
				list.follow()
				inspector.refresh()
			}
		},
		refresh: func() {
			if !slices.Equal(inspector.shown, t.stage.Selected()) {
				inspector.refresh()
				list.showSelection()
			}
		},
	}
}

// actorList lists the actors by their doodads' titles.
type actorList struct {
	t      *drawingTab
	object fyne.CanvasObject
	search *ui.Entry
	rows   *widget.List
	shown  []int // places in the level's list, as of the stage's roster
	roster int
}

func newActorList(t *drawingTab) *actorList {
	l := &actorList{t: t, search: ui.NewEntry("")}
	l.search.OnChanged = func(string) { l.fill() }
	l.rows = widget.NewList(func() int { return len(l.shown) }, func() fyne.CanvasObject { return newPictureRow(26) }, l.showRow)
	l.rows.HideSeparators = true
	l.object = container.NewBorder(l.search, nil, nil, nil, l.rows)
	return l
}

func (l *actorList) follow() {
	if l.roster != l.t.stage.Roster() {
		l.fill()
	} else {
		l.rows.Refresh()
	}
}

func (l *actorList) fill() {
	all, stage := l.t.doc.Drawing().Actors, l.t.stage
	kinds := map[string][]int{}
	for i, actor := range all {
		kinds[actor.Filename] = append(kinds[actor.Filename], i)
	}
	l.shown, l.roster = nil, stage.Roster()
	for _, name := range slices.SortedFunc(maps.Keys(kinds), func(a, b string) int {
		return cmp.Or(cmp.Compare(stage.Title(a), stage.Title(b)), cmp.Compare(a, b))
	}) {
		if matches(stage.Title(name)+" "+name, l.search.Text) {
			l.shown = append(l.shown, kinds[name]...)
		}
	}
	l.search.SetPlaceHolder("Search " + counted(len(all), "actor"))
	l.rows.Refresh()
}

func (l *actorList) showRow(i int, object fyne.CanvasObject) {
	all := l.t.doc.Drawing().Actors
	if i >= len(l.shown) || l.shown[i] >= len(all) {
		return
	}
	t, actor, row := l.t, all[l.shown[i]], object.(*pictureRow)
	row.show(t.stage.Sprite(actor.Filename).Thumbnail, t.stage.Title(actor.Filename), fmt.Sprintf("%d, %d", actor.Point.X, actor.Point.Y),
		t.stage.Selected().Find(actor.ID) != nil)
	row.OnTapped = func() {
		t.w.win.Canvas().Unfocus()
		if canvas.Modifiers()&(fyne.KeyModifierShift|fyne.KeyModifierShortcutDefault) == 0 {
			t.showActor(actor.ID)
		} else {
			t.selectTool(actorToolID)
			t.stage.Toggle(actor.ID)
		}
	}
}

func (l *actorList) showSelection() {
	if selected := l.t.stage.Selected(); len(selected) == 1 {
		if i := slices.Index(l.shown, slices.Index(l.t.doc.Drawing().Actors, selected[0])); i >= 0 {
			l.rows.ScrollTo(i)
		}
	}
	l.rows.Refresh()
}

// pictureRow is a row of a list: a thumbnail, a name and a remark. Being a Plate, it keeps the keyboard's focus from the list.
type pictureRow struct {
	ui.Plate
	thumbnail *ui.Thumbnail
	name      *widget.Label
	remark    *ui.Text
	content   *fyne.Container
}

func newPictureRow(height float32) *pictureRow {
	r := &pictureRow{thumbnail: ui.NewThumbnail(height), name: ui.NewClipped(""), remark: ui.NewHint("")}
	r.remark.Line.TextSize = 11
	name := container.New(layout.NewCustomPaddedVBoxLayout(0), layout.NewSpacer(), r.name, layout.NewSpacer())
	r.content = container.NewBorder(nil, nil, ui.Inset(ui.Middle(r.thumbnail), 2, 2), ui.Inset(r.remark, 8, 0), name)
	r.Init(r, "", r.content)
	return r
}

func (r *pictureRow) show(picture *image.RGBA, name, remark string, lit bool) {
	r.thumbnail.Set(picture)
	name = oneLine(name, 80)
	if name != r.name.Text {
		r.name.SetText(name)
	}
	r.remark.Set(remark)
	r.content.Layout.Layout(r.content.Objects, r.content.Size())
	r.SetFill(litFill(lit))
}

// litFill is the colour of a plate that is chosen or not.
func litFill(lit bool) fyne.ThemeColorName {
	if lit {
		return theme.ColorNameSelection
	}
	return ""
}
