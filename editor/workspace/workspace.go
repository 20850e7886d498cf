// Package workspace is the window's tabs of any kind: the strip, opening, closing and quitting, and the preferences.
package workspace

import (
	"context"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"doodlepad/editor/command"
	"doodlepad/editor/document"
	"doodlepad/editor/prefs"
	"doodlepad/editor/shell"
	"doodlepad/editor/ui"
	"doodlepad/publish"
)

// AppName is the program's, as users see it.
const AppName = "Doodlepad"

// minContent is the least size of what lies under the menu bar, in Fyne's units.
var minContent = fyne.NewSize(940, 540)

// Config is what a Workspace needs from the system.
type Config struct {
	Chooser   shell.Chooser
	Clipboard shell.Clipboard
	// ConfigDir holds the preferences, and StateDir unsaved work, earlier versions and crash logs.
	ConfigDir, StateDir string
	// ReturnMemory, if set, gives unused memory back to the system. It runs in the background.
	ReturnMemory func()
}

// Workspace belongs to the UI thread.
type Workspace struct {
	Shell     *shell.Shell
	Prefs     *prefs.Prefs
	Commands  *command.Table
	Env       *document.Env
	StateDir  string
	Clipboard shell.Clipboard

	window fyne.Window
	tabs   []Tab
	front  Tab // nil on the start screen
	strip  *tabStrip
	body   *fyne.Container
	// addingBehind keeps a new tab from the front, so that its widgets are not laid out or drawn until it is wanted.
	addingBehind bool
	memory       *tabMemory // nil in a second window
	quitting     bool       // the tabs are being closed for good

	loaders          []Loader
	importers        []Importer
	preferenceRows   []func() PreferenceRow
	startScreen      func(context.Context) fyne.CanvasObject
	leaveStartScreen context.CancelFunc
	tabClosed        func()
	atExit           []func()
}

// New makes the window, with the commands that any tab has. Add the features, and then call Start.
func New(app fyne.App, config Config) *Workspace {
	w := &Workspace{StateDir: config.StateDir, Clipboard: config.Clipboard, body: container.NewStack(),
		leaveStartScreen: func() {}}
	w.Prefs = prefs.Load(filepath.Join(config.ConfigDir, "preferences.json"), func(do func()) { w.Shell.Post(do) })
	app.Settings().SetTheme(ui.Theme{Appearance: ui.Appearance(w.Prefs.Appearance)})
	w.window = app.NewWindow(AppName)
	w.Shell = shell.New(w.window, w, config.Chooser, w.Prefs)
	w.Env = &document.Env{Post: w.Shell.Post, RecoveryDir: filepath.Join(config.StateDir, "recovery")}
	w.Env.Files = publish.UserFiles(config.StateDir)
	w.Commands = command.NewTable(w.window, w.Shell, w.Prefs, w)
	w.Commands.Add(w.commands()...)
	w.AddPreference(w.themeRow)
	w.AddPreference(w.authorRow)
	w.startScreen = func(context.Context) fyne.CanvasObject { return layout.NewSpacer() }
	w.strip = newTabStrip(w)
	w.tabClosed = func() {}
	if config.ReturnMemory != nil {
		w.tabClosed = w.newTidier(config.ReturnMemory)
	}

	content, _ := ui.WithTips(container.New(column{}, ui.NewOffstage(w.swappedOut), w.strip.object, w.body))
	w.window.SetPadded(false)
	w.window.SetContent(content)
	w.window.SetCloseIntercept(w.quit)
	w.window.SetOnDropped(w.dropped)
	return w
}

// Start makes the menus, and starts opening the last run's tabs and then the files.
func (w *Workspace) Start(paths []string) {
	w.Commands.Bind()
	w.window.Resize(fyne.Size(w.Prefs.WindowSize))
	var last tabList
	w.memory, last = newTabMemory(w.Shell, w.StateDir)
	if w.memory != nil {
		w.AtExit(w.memory.close)
	}
	if len(last.Files) > 0 {
		w.reopen(last)
	} else if len(paths) == 0 {
		w.Activate(nil)
	}
	w.OpenAll(paths)
}

// Frame returns the system's window.
func (w *Workspace) Frame() fyne.Window { return w.window }

// SetStartScreen says what shows while no tab is in front.
// It is made anew each time, and its context ends when it leaves.
func (w *Workspace) SetStartScreen(build func(context.Context) fyne.CanvasObject) {
	w.startScreen = build
}

// AtExit has Stop call do.
func (w *Workspace) AtExit(do func()) { w.atExit = append(w.atExit, do) }

// Stop cleans up once the UI thread has ended, and waits for the disk.
func (w *Workspace) Stop() {
	w.Shell.Stop()
	w.leaveStartScreen()
	// Tabs are still open only if a signal ended the run, when nobody could be asked.
	for _, t := range w.tabs {
		t.Abandon()
	}
	w.Prefs.Close()
	w.Env.Wait()
	for _, do := range w.atExit {
		do()
	}
}

// Refresh brings the title, the tab strip and the state of every command up to date.
func (w *Workspace) Refresh() {
	if w.addingBehind {
		return
	}
	title := AppName
	if w.front != nil {
		title = tabLabel(w.front) + " – " + AppName
	}
	if w.window.Title() != title {
		w.window.SetTitle(title)
	}
	if w.memory != nil && !w.quitting {
		w.memory.note(w.tabs, w.front)
	}
	w.strip.refresh()
	w.Commands.RefreshMenus()
	if w.front != nil {
		w.front.Refresh()
	}
}

// Finish completes what the user has under way in the front tab.
func (w *Workspace) Finish() {
	if w.front != nil {
		w.front.Finish()
	}
}

// EndGesture lets go of what the pointer holds in the front tab.
func (w *Workspace) EndGesture() {
	if holder, ok := w.front.(interface{ EndGesture() }); ok {
		holder.EndGesture()
	}
}

// KeyTaker returns the front tab, if that may want keys for itself.
func (w *Workspace) KeyTaker() command.KeyTaker {
	taker, _ := w.front.(command.KeyTaker)
	return taker
}

// swappedOut returns the tabs, and the parts of tabs, that are kept for later.
func (w *Workspace) swappedOut() (objects []fyne.CanvasObject) {
	for _, t := range w.tabs {
		if t != w.front {
			objects = append(objects, t.Content())
		}
		if parts, ok := t.(interface{ SwappedOut() []fyne.CanvasObject }); ok {
			objects = append(objects, parts.SwappedOut()...)
		}
	}
	return append(objects, w.strip.swappedOut()...)
}

// column stacks its objects without gaps, and gives the last one the rest of the height.
type column struct{}

func (column) MinSize([]fyne.CanvasObject) fyne.Size { return minContent }

func (column) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	var top float32
	for i, object := range objects {
		height := size.Height - top
		if i < len(objects)-1 {
			height = object.MinSize().Height
		}
		object.Move(fyne.NewPos(0, top))
		object.Resize(fyne.NewSize(size.Width, height))
		top += height
	}
}
