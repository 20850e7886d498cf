// Package drawtab is the tab of a level or a doodad:
// its canvas, toolbox and sidebar, and what features add them through.
package drawtab

import (
	"slices"

	"fyne.io/fyne/v2"

	"doodlepad/editor/command"
	"doodlepad/editor/workspace"
	"doodlepad/icons"
	"doodlepad/levelio"
	"doodlepad/publish"
)

// Window is the workspace, with the tools, panels and features that its drawings have.
type Window struct {
	*workspace.Workspace

	tools    []Tool
	panels   []PanelKind
	barItems []barItem
	features []func(*Tab) // each makes a new tab's state
}

// NewWindow makes a workspace that opens levels and doodads. Install the features, and then call Start.
func NewWindow(app fyne.App, config workspace.Config) *Window {
	w := &Window{Workspace: workspace.New(app, config)}
	w.AddLoader(w.load)
	w.offerOwnButtons()
	w.Commands.Add(
		&command.Command{ID: "tool.cancel", Title: "Cancel the Stroke or Shape", Keys: "Esc", Light: true,
			Enabled: w.HasDrawing,
			Run:     w.On(func(t *Tab) { t.Tools.cancel() })},
		&command.Command{ID: "tool.finish", Title: "Finish the Shape", Keys: "Enter", Enabled: w.HasDrawing,
			Run: w.On(func(t *Tab) { t.selection.Keep() })}, // the tool has finished, as before every command
		&command.Command{ID: "edit.unlock", Title: "Unlock", Menu: "Edit", Group: 80, Icon: icons.Lock,
			Enabled: w.When(func(t *Tab) bool { return t.Drawing().Locked }), Run: w.On((*Tab).Unlock)},
	)
	app.Settings().AddListener(func(fyne.Settings) {
		for _, t := range w.Drawings() {
			t.Scene.Show()
		}
	})
	app.Lifecycle().SetOnEnteredForeground(w.ReloadDoodads) // another program may have changed some
	return w
}

// Start ends the installing of features, and starts opening the files.
func (w *Window) Start(paths []string) {
	w.AddTools(Tool{ID: "pan", Title: "Pan", Keys: "H", Icon: icons.Pan,
		Hint: "Drag to move the view. With any tool: hold Space, or drag with the middle button."})
	w.Workspace.Start(paths)
}

// Drawing returns the drawing in front, or nil.
func (w *Window) Drawing() *Tab {
	t, _ := w.Front().(*Tab)
	return t
}

// Drawings returns the open levels and doodads.
func (w *Window) Drawings() (open []*Tab) {
	for _, t := range w.Tabs() {
		if drawing, ok := t.(*Tab); ok {
			open = append(open, drawing)
		}
	}
	return open
}

// HasDrawing reports whether a level or a doodad is in front.
func (w *Window) HasDrawing() bool { return w.Drawing() != nil }

// HasLevel reports whether a level is in front.
func (w *Window) HasLevel() bool { return w.HasDrawing() && w.Drawing().Is(levelio.Level) }

// HasDoodad reports whether a doodad is in front.
func (w *Window) HasDoodad() bool { return w.HasDrawing() && w.Drawing().Is(levelio.Doodad) }

// On makes a command's Run of a function of the drawing in front. Its Enabled must make sure that there is one.
func (w *Window) On(run func(*Tab)) func() { return func() { run(w.Drawing()) } }

// When makes an Enabled or a Checked that holds if a drawing is in front and passes the test.
func (w *Window) When(test func(*Tab) bool) func() bool {
	return func() bool { return w.HasDrawing() && test(w.Drawing()) }
}

// Switch completes a command that turns a preference on and off, and redraws the canvas.
func (w *Window) Switch(c command.Command, preference *bool) *command.Command {
	c.Checked = func() bool { return *preference }
	c.Run = w.On(func(t *Tab) {
		*preference = !*preference
		w.Prefs.Changed()
		t.Canvas.InvalidateAll()
	})
	return &c
}

// DoodadFolders returns the user's own folders of doodads.
func (w *Window) DoodadFolders() publish.Folders { return slices.Clone(w.Prefs.DoodadFolders) }

// SetDoodadFolders replaces them.
func (w *Window) SetDoodadFolders(folders []string) {
	w.Prefs.DoodadFolders = folders
	w.Prefs.Changed()
	w.ReloadDoodads()
}

// AddDoodadFolder adds one, unless it is there.
func (w *Window) AddDoodadFolder(folder string) {
	if !slices.Contains(w.Prefs.DoodadFolders, folder) {
		w.SetDoodadFolders(append(w.DoodadFolders(), folder))
	}
}

// ChooseDoodadFolder asks for one to add.
func (w *Window) ChooseDoodadFolder() {
	w.Shell.ChooseFolder("Add a Folder of Doodads", w.AddDoodadFolder)
}

// ReloadDoodads has the level in front look for its doodads again. Any other does when it comes to the front.
func (w *Window) ReloadDoodads() {
	if t := w.Drawing(); t != nil {
		t.Doodads.Reload()
	}
}
