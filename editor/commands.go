package editor

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"doodlepad/editor/ui"
	"doodlepad/levelio"
)

// command is one thing that the user can ask for. Its row gives it a menu item,
// a shortcut, a tooltip, and a place in the command search and the shortcut sheet.
type command struct {
	ID    string // users' key bindings are stored under it, so it stays
	Title string
	// Menu is one of menuOrder, or "Menu/Submenu", or "" for none. Items are sorted by Group, with a line between groups.
	Menu  string
	Group int
	// Keys is chords with spaces between, such as "Ctrl+Y Ctrl+Shift+Z". Of the commands
	// that share a chord, the first in the table that is enabled runs.
	Keys    string
	Icon    fyne.Resource
	Enabled func(*Window) bool // nil is always
	Checked func(*Window) bool // nil unless it is a switch
	Run     func(*Window)
	// Light commands leave a stroke or a floating selection as it is. Any other finishes it first.
	Light bool
	// OnStartScreen gives it a button there.
	OnStartScreen bool
}

var menuOrder = []string{"File", "Edit", "Select", "View", "Tools", "Palette", "Level", "Doodad", "Pack", "Play", "Help"}

// commandTable joins each feature's rows.
func commandTable() []*command {
	return slices.Concat(
		fileCommands(),

		historyCommands(),

		toolCommands(),
		brushCommands(),

		panelCommands(),

		alsoForActors(selectionCommands()), // before the view, whose arrows pan

		viewCommands(),

		actorCommands(),
		doodadCommands(),

		playCommands(),
		packCommands(), migrateCommands(), pictureCommands(), terrainCommands(),

		tabCommands(),
		preferenceCommands(),
		paletteCommands(),
		levelCommands(),
		helpCommands(),
	)
}

func (c *command) enabled(w *Window) bool { return c.Enabled == nil || c.Enabled(w) }

// name is the title without the dots that promise a dialog.
func (c *command) name() string { return strings.TrimSuffix(c.Title, "…") }

func (w *Window) command(id string) *command {
	return w.commands[slices.IndexFunc(w.commands, func(c *command) bool { return c.ID == id })]
}

// do runs a command by its ID, if it is enabled.
func (w *Window) do(id string) { w.perform(w.command(id)) }

func (w *Window) perform(c *command) {
	if w.blocked() || !c.enabled(w) {
		return
	}
	if t := w.drawing(); t != nil && !c.Light {
		t.finishTool()
	}
	// Finishing may have started a task, such as putting down a large selection.
	w.whenFree(func() {
		if c.enabled(w) {
			c.Run(w)
		}
		w.refresh()
	})
}

// tip returns a command's name with its shortcut.
func (w *Window) tip(c *command) string {
	if keys := w.keysOf(c); len(keys) > 0 {
		return c.name() + "  (" + keys[0].String() + ")"
	}
	return c.name()
}

// commandButton is an icon button that runs a command.
type commandButton struct {
	*ui.IconButton
	command *command
}

func (w *Window) newCommandButton(id string) commandButton {
	c := w.command(id)
	button := ui.NewIconButton(c.Icon, "", func() { w.perform(c) })
	button.Tip = func() string { return w.tip(c) }
	return commandButton{button, c}
}

func (b commandButton) refresh(w *Window) {
	ui.SetEnabled(b, b.command.enabled(w))
	b.SetLit(b.command.Checked != nil && b.command.Checked(w))
}

// onDrawing makes a Run of a method of the drawing in front. Its Enabled must make sure that there is one.
func onDrawing(run func(*drawingTab)) func(*Window) {
	return func(w *Window) { run(w.drawing()) }
}

// whenDrawing makes an Enabled or a Checked that holds if a drawing is in front and passes the test.
func whenDrawing(test func(*drawingTab) bool) func(*Window) bool {
	return func(w *Window) bool { return w.drawing() != nil && test(w.drawing()) }
}

func hasTab(w *Window) bool     { return w.active != nil }
func hasDrawing(w *Window) bool { return w.drawing() != nil }
func hasLevel(w *Window) bool   { return hasDrawing(w) && w.drawing().is(levelio.Level) }
