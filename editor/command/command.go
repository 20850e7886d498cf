// Package command is the table of all that the user can ask for, and the keys, menus, buttons and search that it gives.
package command

import (
	"cmp"
	"log"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"doodlepad/editor/prefs"
	"doodlepad/editor/shell"
	"doodlepad/icons"
)

// Command is one thing that the user can ask for. Its row gives it a menu item,
// a shortcut, a tooltip, and a place in the command search and the shortcut sheet.
type Command struct {
	ID    string // users' key bindings are stored under it, so it stays
	Title string
	// Menu is one of Menus, or "Menu/Submenu", or "" for none. Items are sorted by Group, with a line between groups.
	Menu  string
	Group int
	// Keys is chords with spaces between, such as "Ctrl+Y Ctrl+Shift+Z". Of the commands
	// that share a chord, the first in the table that is enabled runs.
	Keys    string
	Icon    fyne.Resource
	Enabled func() bool // nil is always
	Checked func() bool // nil unless it is a switch
	Run     func()
	// Light commands leave a stroke or a floating selection as it is. Any other finishes it first.
	Light bool
	// StartScreen, unless 0, gives it a button there. The lowest comes first.
	StartScreen int
	// ItemsAbove, if set, lists more menu items above its own. Call RebuildMenus when they change.
	ItemsAbove func() []*fyne.MenuItem
	// Quits marks the command that macOS moves to the application's menu.
	Quits bool
}

// Menus is the menu bar, from the left.
var Menus = []string{
	"File", "Edit", "Select", "View", "Tools", "Palette", "Layer", "Level", "Doodad", "Pack", "Play", "Help",
}

// IsEnabled reports whether the command can run now.
func (c *Command) IsEnabled() bool { return c.Enabled == nil || c.Enabled() }

// IsChecked reports whether the command is a switch that is on.
func (c *Command) IsChecked() bool { return c.Checked != nil && c.Checked() }

// Name is the title without the dots that promise a dialog.
func (c *Command) Name() string { return strings.TrimSuffix(c.Title, "…") }

func (c *Command) topMenu() string {
	top, _, _ := strings.Cut(c.Menu, "/")
	return top
}

// Under puts commands in a menu, unless they name their own. Those without an Enabled get enabled, which may be nil.
func Under(menu string, enabled func() bool, commands []*Command) []*Command {
	for _, c := range commands {
		c.Menu = cmp.Or(c.Menu, menu)
		if c.Enabled == nil {
			c.Enabled = enabled
		}
	}
	return commands
}

// Host is what commands run in.
type Host interface {
	// Finish completes what the user has under way, such as a stroke.
	Finish()
	// Refresh brings the window up to date, after a command.
	Refresh()
	// KeyTaker returns what gets the keys before the commands do, or nil.
	KeyTaker() KeyTaker
}

// Table is a window's commands.
type Table struct {
	window fyne.Window
	shell  *shell.Shell
	prefs  *prefs.Prefs
	host   Host

	commands []*Command
	byID     map[string]*Command
	byChord  map[Chord][]*Command // in the table's order
	items    map[*Command]*fyne.MenuItem
	menus    []*fyne.Menu // also those that are hidden
	missing  []string
}

// NewTable returns a table with the commands that search it and list its keys. Call Bind once the rest have been added.
func NewTable(window fyne.Window, s *shell.Shell, preferences *prefs.Prefs, host Host) *Table {
	t := &Table{window: window, shell: s, prefs: preferences, host: host, byID: map[string]*Command{}}
	t.Add(
		&Command{ID: searchID, Title: "Search Commands…", Menu: "Help", Keys: "Ctrl+K",
			Icon: icons.Search, Light: true, Run: t.search},
		&Command{ID: "help.shortcuts", Title: "Keyboard Shortcuts…", Menu: "Help", Keys: "F1 ?", Light: true,
			Run: t.showShortcuts},
	)
	t.listenToKeys()
	return t
}

// Add puts commands at the end of the table. It panics for an ID that is taken, or a menu that is not in Menus.
func (t *Table) Add(commands ...*Command) {
	for _, c := range commands {
		if t.byID[c.ID] != nil {
			panic("two commands are named " + c.ID)
		}
		if c.Menu != "" && !slices.Contains(Menus, c.topMenu()) {
			panic(c.ID + " names an unknown menu: " + c.Menu)
		}
		t.commands, t.byID[c.ID] = append(t.commands, c), c
	}
}

// Find returns the command with that ID, or nil if its feature is not there.
func (t *Table) Find(id string) *Command { return t.byID[id] }

// Require is Find for a command that the whole editor must have. It logs a missing one, and adds it to Missing.
func (t *Table) Require(id string) *Command {
	c := t.byID[id]
	if c == nil && !slices.Contains(t.missing, id) {
		t.missing = append(t.missing, id)
		log.Printf("there is no command %q", id)
	}
	return c
}

// Missing lists the names that were required in vain. With all features installed, any is a mistake.
func (t *Table) Missing() []string { return t.missing }

// InMenuOrder lists the commands as the menus do, and those without a menu last.
func (t *Table) InMenuOrder() []*Command {
	menu := func(c *Command) int {
		if c.Menu == "" {
			return len(Menus)
		}
		return slices.Index(Menus, c.topMenu())
	}
	return slices.SortedStableFunc(slices.Values(t.commands), func(a, b *Command) int {
		return cmp.Or(cmp.Compare(menu(a), menu(b)), cmp.Compare(a.Group, b.Group))
	})
}

// Do runs a command by its ID, if it is there and enabled.
func (t *Table) Do(id string) {
	c := t.Require(id)
	if c == nil || t.shell.Blocked() || !c.IsEnabled() {
		return
	}
	if !c.Light {
		t.host.Finish()
	}
	// Finishing may have started a task, such as putting down a large selection.
	t.shell.WhenFree(func() {
		if c.IsEnabled() {
			c.Run()
		}
		t.host.Refresh()
	})
}

// Tip returns a command's name with its shortcut.
func (t *Table) Tip(id string) string {
	c := t.Find(id)
	if keys := t.KeysOf(c); len(keys) > 0 {
		return c.Name() + "  (" + keys[0].String() + ")"
	}
	return c.Name()
}
