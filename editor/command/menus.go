package command

import (
	"runtime"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// RefreshMenus shows which commands are enabled and checked now.
func (t *Table) RefreshMenus() {
	for c, item := range t.items {
		item.Disabled = !c.IsEnabled()
		switch {
		case item.Icon == nil:
			item.Checked = c.IsChecked()
		case c.IsChecked():
			item.Icon = theme.ConfirmIcon()
		default:
			item.Icon = noTick
		}
	}
	t.showUsefulMenus()
}

// hiddenWhenGrey are the menus for one kind of tab, which leave the bar while none of their commands can run.
var hiddenWhenGrey = []string{"Layer", "Level", "Doodad", "Pack"}

func (t *Table) showUsefulMenus() {
	useful := map[string]bool{}
	for c, item := range t.items {
		useful[c.topMenu()] = useful[c.topMenu()] || !item.Disabled
	}
	shown := slices.DeleteFunc(slices.Clone(t.menus), func(menu *fyne.Menu) bool {
		return !useful[menu.Label] && slices.Contains(hiddenWhenGrey, menu.Label)
	})
	bar := t.window.MainMenu()
	if bar == nil || !slices.Equal(bar.Items, shown) {
		t.window.SetMainMenu(fyne.NewMainMenu(shown...))
	}
}

// noTick is an empty icon. Outside the menu bar of macOS ticks are icons, since Fyne leaves room for its own
// only in a menu that has one when it is made, and draws a later one over the label.
var noTick = fyne.NewStaticResource("no-tick.svg",
	[]byte(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"></svg>`))

func leaveRoomForTicks(menu *fyne.Menu) {
	for _, item := range menu.Items {
		item.Icon = noTick
	}
}

// RebuildMenus makes the menu bar anew.
func (t *Table) RebuildMenus() {
	t.items, t.menus = map[*Command]*fyne.MenuItem{}, nil
	sorted := t.InMenuOrder()
	for _, name := range Menus {
		menu := t.menuOf(name, sorted)
		if len(menu.Items) > 0 {
			t.menus = append(t.menus, menu)
		}
	}
	t.RefreshMenus()
}

func (t *Table) menuOf(name string, sorted []*Command) *fyne.Menu {
	menu, submenus, group := fyne.NewMenu(name), map[string]*fyne.Menu{}, 0
	withSwitches := map[*fyne.Menu]bool{}
	for _, c := range sorted {
		top, sub, _ := strings.Cut(c.Menu, "/")
		if top != name {
			continue
		}
		if len(menu.Items) > 0 && c.Group != group {
			menu.Items = append(menu.Items, fyne.NewMenuItemSeparator())
		}
		group = c.Group
		into := menu
		if sub != "" {
			if submenus[sub] == nil {
				submenus[sub] = fyne.NewMenu(sub)
				menu.Items = append(menu.Items, &fyne.MenuItem{Label: sub, ChildMenu: submenus[sub]})
			}
			into = submenus[sub]
		}
		if c.ItemsAbove != nil {
			into.Items = append(into.Items, c.ItemsAbove()...)
		}
		t.items[c] = t.menuBarItem(c, runtime.GOOS)
		into.Items = append(into.Items, t.items[c])
		if c.Checked != nil && runtime.GOOS != "darwin" {
			withSwitches[into] = true
		}
	}
	for each := range withSwitches {
		leaveRoomForTicks(each)
	}
	return menu
}

func (t *Table) menuItem(c *Command) *fyne.MenuItem {
	item := &fyne.MenuItem{Label: c.Title, Action: func() { t.Do(c.ID) }, IsQuit: c.Quits, Disabled: !c.IsEnabled()}
	if keys := t.KeysOf(c); len(keys) > 0 {
		item.Shortcut = shownShortcut(keys[0])
	}
	return item
}

func (t *Table) menuBarItem(c *Command, system string) *fyne.MenuItem {
	item, keys := t.menuItem(c), t.KeysOf(c)
	if len(keys) == 0 {
		return item
	}
	first := keys[0]
	custom, isCustom := first.shortcut().(*desktop.CustomShortcut)
	switch {
	case isCustom && !first.plain() && len(first.key) == 1 && len(t.byChord[first]) == 1:
		// A real menu shortcut also works while an entry has the focus, which suits Save, but not Paste.
		item.Shortcut = custom
	case system == "darwin":
		// There every shortcut in the menu bar is live, and gets Cmd if it has no modifier: the Lasso's Q would quit.
		item.Shortcut = nil
		item.Label += "  (" + first.String() + ")"
	}
	return item
}

// PopUp shows a menu of commands, with a line for "", at a position in the window.
func (t *Table) PopUp(at fyne.Position, ids ...string) {
	menu := fyne.NewMenu("")
	for _, id := range ids {
		if id == "" {
			menu.Items = append(menu.Items, fyne.NewMenuItemSeparator())
			continue
		}
		c := t.Require(id)
		if c != nil {
			item := t.menuItem(c)
			item.Checked = c.IsChecked()
			menu.Items = append(menu.Items, item)
		}
	}
	widget.ShowPopUpMenuAtPosition(menu, t.window.Canvas(), at)
}

// shownShortcut is written beside a menu item, and fires only in the menu bar of macOS.
type shownShortcut Chord

func (s shownShortcut) ShortcutName() string  { return "shown " + Chord(s).Spelling() }
func (s shownShortcut) Key() fyne.KeyName     { return s.key }
func (s shownShortcut) Mod() fyne.KeyModifier { return s.modifier }
