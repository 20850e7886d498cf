package editor

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// menus is the menu bar's item for each command.
type menus map[*command]*fyne.MenuItem

func (m menus) refresh(w *Window) {
	for c, item := range m {
		item.Disabled, item.Checked = !c.enabled(w), c.Checked != nil && c.Checked(w)
	}
}

func (w *Window) buildMenus() {
	w.menus = menus{}
	bar := &fyne.MainMenu{}
	sorted := slices.SortedStableFunc(slices.Values(w.commands), func(a, b *command) int { return cmp.Compare(a.Group, b.Group) })
	for _, name := range menuOrder {
		if menu := w.menuOf(name, sorted); len(menu.Items) > 0 {
			bar.Items = append(bar.Items, menu)
		}
	}
	w.menus.refresh(w)
	w.win.SetMainMenu(bar)
}

func (w *Window) menuOf(name string, sorted []*command) *fyne.Menu {
	menu, submenus, group := fyne.NewMenu(name), map[string]*fyne.Menu{}, 0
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
		if c.ID == clearRecentID {
			into.Items = w.recentItems()
		}
		into.Items = append(into.Items, w.menuItem(c))
	}
	return menu
}

func (w *Window) menuItem(c *command) *fyne.MenuItem {
	item := &fyne.MenuItem{Label: c.Title, Action: func() { w.perform(c) }, IsQuit: c.ID == quitID}
	if keys := w.keysOf(c); len(keys) > 0 {
		item.Shortcut = shownShortcut(keys[0])
		// A real menu shortcut also works while an entry has the focus, which suits Save, but not Paste.
		if custom, ok := keys[0].shortcut().(*desktop.CustomShortcut); ok && !keys[0].plain() && len(custom.KeyName) == 1 && len(w.keymap[keys[0]]) == 1 {
			item.Shortcut = custom
		}
	}
	w.menus[c] = item
	return item
}

func (w *Window) recentItems() (items []*fyne.MenuItem) {
	for _, path := range w.prefs.Recent {
		label := oneLine(filepath.Base(path), 40) + "  –  " + oneLine(filepath.Base(filepath.Dir(path)), 24)
		items = append(items, fyne.NewMenuItem(label, func() { w.open(path) }))
	}
	if len(items) > 0 {
		items = append(items, fyne.NewMenuItemSeparator())
	}
	return items
}

// shownShortcut is written beside a menu item, and never fires.
type shownShortcut chord

func (s shownShortcut) ShortcutName() string  { return "shown " + chord(s).spelling() }
func (s shownShortcut) Key() fyne.KeyName     { return s.key }
func (s shownShortcut) Mod() fyne.KeyModifier { return s.modifier }
