package actors

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"doodlepad/canvas"
	"doodlepad/editor/document"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/ui"
	"doodlepad/editor/words"
)

// newActorsPanel is the inspector above the list of all actors.
func newActorsPanel(t *drawtab.Tab) drawtab.Panel {
	inspector, list := newInspector(t), newActorList(t)
	split := container.NewVSplit(inspector.scroll, list.object)
	reload := func() {
		list.follow()
		list.showSelection()
		inspector.refresh()
	}
	return drawtab.Panel{
		Object: split,
		Reload: reload,
		Changed: func(change document.Change) {
			if !change.Actors {
				return
			}
			list.followSoon()
			if len(inspector.shown) == 1 { // it names the linked actors. Refresh follows the selected ones.
				inspector.refresh()
			}
		},
		Refresh: func() {
			if !slices.Equal(inspector.shown, t.Actors.Selected()) {
				inspector.refresh()
				list.showSelection()
			}
		},
		Poll: func() {
			if list.outdated {
				list.follow()
			}
		},
	}
}

// actorList lists the actors by their doodads' titles.
type actorList struct {
	t           *drawtab.Tab
	object      fyne.CanvasObject
	search      *ui.Entry
	rows        *widget.List
	shown       []int // places in the level's list, as of listVersion
	listVersion int
	selected    []string // as the rows show it
	outdated    bool     // the rows' positions are
}

func newActorList(t *drawtab.Tab) *actorList {
	l := &actorList{t: t, search: ui.NewEntry("")}
	l.search.OnChanged = func(string) { l.fill() }
	l.rows = widget.NewList(func() int { return len(l.shown) },
		func() fyne.CanvasObject { return ui.NewPictureRow(26) }, l.showRow)
	l.rows.HideSeparators = true
	l.object = container.NewBorder(l.search, nil, nil, nil, l.rows)
	return l
}

// followSoon leaves mere moves to the next poll: a held arrow key makes one in every frame.
func (l *actorList) followSoon() {
	l.outdated = true
	if l.listVersion != l.t.Actors.ListVersion() {
		l.follow()
	}
}

func (l *actorList) follow() {
	l.outdated = false
	if l.listVersion != l.t.Actors.ListVersion() {
		l.fill()
	} else {
		l.rows.Refresh()
	}
}

func (l *actorList) fill() {
	all, editor := l.t.Drawing().Actors, l.t.Actors
	kinds := map[string][]int{}
	for i, actor := range all {
		kinds[actor.Filename] = append(kinds[actor.Filename], i)
	}
	l.shown, l.listVersion = nil, editor.ListVersion()
	for _, name := range slices.SortedFunc(maps.Keys(kinds), func(a, b string) int {
		return cmp.Or(cmp.Compare(editor.Title(a), editor.Title(b)), cmp.Compare(a, b))
	}) {
		if words.Matches(editor.Title(name)+" "+name, l.search.Text) {
			l.shown = append(l.shown, kinds[name]...)
		}
	}
	l.search.SetPlaceHolder("Search " + words.Counted(len(all), "actor"))
	l.rows.Refresh()
}

func (l *actorList) showRow(i int, object fyne.CanvasObject) {
	all := l.t.Drawing().Actors
	if i >= len(l.shown) || l.shown[i] >= len(all) {
		return
	}
	t, actor, row := l.t, all[l.shown[i]], object.(*ui.PictureRow)
	row.Set(t.Actors.Sprite(actor.Filename).Thumbnail, t.Actors.Title(actor.Filename),
		fmt.Sprintf("%d, %d", actor.Point.X, actor.Point.Y),
		t.Actors.Selected().Find(actor.ID) != nil)
	row.OnTapped = func() {
		t.Shell.Canvas().Unfocus()
		if canvas.Modifiers()&(fyne.KeyModifierShift|fyne.KeyModifierShortcutDefault) == 0 {
			t.ShowActor(actor.ID)
		} else {
			t.Tools.Choose(drawtab.ActorTool)
			t.Actors.Toggle(actor.ID)
		}
	}
}

func (l *actorList) showSelection() {
	if slices.Equal(l.selected, l.t.Actors.IDs()) {
		return
	}
	l.selected = l.t.Actors.IDs()
	selected := l.t.Actors.Selected()
	if len(selected) == 1 {
		i := slices.Index(l.shown, slices.Index(l.t.Drawing().Actors, selected[0]))
		if i >= 0 {
			l.rows.ScrollTo(i)
		}
	}
	l.rows.Refresh()
}
