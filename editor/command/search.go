package command

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"doodlepad/editor/shell"
	"doodlepad/editor/ui"
)

const searchID = "help.search"

// commandList is a list of commands under an entry that filters it.
type commandList struct {
	object fyne.CanvasObject
	filter *ui.Entry
	list   *widget.List
	shown  []*Command
	chosen int
}

func (t *Table) newCommandList(commands []*Command, height float32, pick func(*Command)) *commandList {
	l := &commandList{filter: ui.NewEntry(""), shown: commands}
	l.filter.PlaceHolder = "Type to search"
	l.list = widget.NewList(func() int { return len(l.shown) }, newCommandRow, func(i int, object fyne.CanvasObject) {
		row, c := object.(*commandRow), l.shown[i]
		row.icon.SetResource(c.Icon)
		row.name.SetText(c.Name())
		row.menu.Set(strings.ReplaceAll(c.Menu, "/", " › "))
		row.keys.Set(t.keysText(c))
		row.plate.SetChosen(i == l.chosen)
		row.plate.OnTapped = func() { pick(c) }
	})
	l.list.HideSeparators = true
	none := container.NewCenter(ui.NewHint("No command of that name can be used here."))
	none.Hide()
	l.filter.OnChanged = func(typed string) {
		l.shown = Matching(commands, typed)
		ui.SetShown(none, len(l.shown) == 0)
		l.choose(0)
	}
	l.filter.OnSubmitted = func(string) {
		if len(l.shown) > 0 {
			pick(l.shown[l.chosen])
		}
	}
	l.filter.OnKey = func(key fyne.KeyName) bool {
		by := map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1, fyne.KeyPageUp: -10, fyne.KeyPageDown: 10}[key]
		if by != 0 {
			l.choose(l.chosen + by)
		}
		return by != 0
	}
	l.object = container.NewBorder(l.filter, nil, nil, nil, ui.Sized(1, height, l.list), none)
	return l
}

func (l *commandList) choose(i int) {
	l.chosen = max(min(i, len(l.shown)-1), 0)
	l.list.Refresh()
	l.list.ScrollTo(l.chosen)
}

type commandRow struct {
	widget.BaseWidget
	plate      *ui.Plate
	icon       *widget.Icon
	name       *widget.Label
	menu, keys *ui.Text
}

func newCommandRow() fyne.CanvasObject {
	r := &commandRow{icon: widget.NewIcon(nil), name: ui.NewClipped(""), menu: ui.NewHint(""), keys: ui.NewText("")}
	right := container.NewHBox(ui.Wide(130, r.menu), ui.Wide(190, r.keys))
	r.plate = ui.NewPlate("", container.NewBorder(nil, nil, ui.Inset(r.icon, 4, 0), right, r.name))
	r.ExtendBaseWidget(r)
	return r
}

func (r *commandRow) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(r.plate) }

func (t *Table) keysText(c *Command) string {
	var texts []string
	for _, keys := range t.KeysOf(c) {
		texts = append(texts, keys.String())
	}
	return strings.Join(texts, "  or  ")
}

func (t *Table) search() {
	usable := slices.DeleteFunc(t.InMenuOrder(), func(c *Command) bool { return !c.IsEnabled() || c.ID == searchID })
	var dialog *shell.Dialog
	list := t.newCommandList(usable, 330, func(c *Command) { dialog.CloseThen(func() { t.Do(c.ID) }) })
	dialog = t.shell.Show("Search Commands", 660, list.object, shell.Cancel)
	dialog.Focus(list.filter)
}
