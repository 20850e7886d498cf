package editor

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"github.com/sahilm/fuzzy"

	"doodlepad/editor/ui"
	"doodlepad/icons"
)

func helpCommands() []*command {
	return []*command{
		{ID: "help.search", Title: "Search Commands…", Menu: "Help", Keys: "Ctrl+K", Icon: icons.Search, Light: true, Run: (*Window).searchCommands},
		{ID: "help.shortcuts", Title: "Keyboard Shortcuts…", Menu: "Help", Keys: "F1 ?", Light: true, Run: (*Window).showShortcuts},
		{ID: "help.sample", Title: "Open the Sample Level", Menu: "Help", Group: 10, Icon: icons.Level, OnStartScreen: true, Run: (*Window).openSample},
		{ID: "help.about", Title: "About Doodlepad", Menu: "Help", Group: 90, Run: func(w *Window) {
			w.tell(appName+" "+w.app.Metadata().Version, "A level editor for Sketchy Maze. It is not part of the game: the wallpapers, "+
				"patterns and doodads that you see here are stand-ins of our own, and the game shows its own in their places.")
		}},
	}
}

// commandList is a list of commands under an entry that filters it.
type commandList struct {
	object fyne.CanvasObject
	filter *ui.Entry
	list   *widget.List
	shown  []*command
	chosen int
}

// matching returns the commands that fit what has been typed, best first.
func matching(commands []*command, typed string) (found []*command) {
	typed = strings.TrimSpace(typed)
	if typed == "" {
		return commands
	}
	var names []string
	for _, c := range commands {
		names = append(names, c.name()+" "+c.Menu)
	}
	for _, match := range fuzzy.Find(typed, names) {
		found = append(found, commands[match.Index])
	}
	// Letters in a row count for more than scattered ones.
	place := func(c *command) uint { return uint(strings.Index(strings.ToLower(c.name()), strings.ToLower(typed))) }
	slices.SortStableFunc(found, func(a, b *command) int { return cmp.Compare(place(a), place(b)) })
	return found
}

func (w *Window) newCommandList(commands []*command, height float32, pick func(*command)) *commandList {
	l := &commandList{filter: ui.NewEntry(""), shown: commands}
	l.filter.PlaceHolder = "Type to search"
	l.list = widget.NewList(func() int { return len(l.shown) }, newCommandRow, func(i int, object fyne.CanvasObject) {
		row, c := object.(*commandRow), l.shown[i]
		row.icon.SetResource(c.Icon)
		row.name.SetText(c.name())
		row.menu.Set(strings.ReplaceAll(c.Menu, "/", " › "))
		row.keys.Set(w.keysText(c))
		row.plate.SetFill("")
		if i == l.chosen {
			row.plate.SetFill(theme.ColorNameSelection)
		}
		row.plate.OnTapped = func() { pick(c) }
	})
	l.list.HideSeparators = true
	none := container.NewCenter(ui.NewHint("No command of that name can be used here."))
	none.Hide()
	l.filter.OnChanged = func(typed string) {
		l.shown = matching(commands, typed)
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
	r.plate = ui.NewPlate("", container.NewBorder(nil, nil, ui.Inset(r.icon, 4, 0), container.NewHBox(ui.Wide(130, r.menu), ui.Wide(190, r.keys)), r.name))
	r.ExtendBaseWidget(r)
	return r
}

func (r *commandRow) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(r.plate) }

func (w *Window) keysText(c *command) string {
	var texts []string
	for _, keys := range w.keysOf(c) {
		texts = append(texts, keys.String())
	}
	return strings.Join(texts, "  or  ")
}

// inMenuOrder lists the commands as the menus do, and those without a menu last.
func (w *Window) inMenuOrder() []*command {
	menu := func(c *command) uint {
		top, _, _ := strings.Cut(c.Menu, "/")
		return uint(slices.Index(menuOrder, top))
	}
	return slices.SortedStableFunc(slices.Values(w.commands), func(a, b *command) int {
		return cmp.Or(cmp.Compare(menu(a), menu(b)), cmp.Compare(a.Group, b.Group))
	})
}

func (w *Window) searchCommands() {
	usable := slices.DeleteFunc(w.inMenuOrder(), func(c *command) bool { return !c.enabled(w) || c.ID == "help.search" })
	var dialog *modal
	list := w.newCommandList(usable, 330, func(c *command) { dialog.closeThen(func() { w.perform(c) }) })
	dialog = w.show("Search Commands", 660, list.object, cancelChoice)
	dialog.focus(list.filter)
}
