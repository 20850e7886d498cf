// Package editor is the window: its tabs, menus, panels and dialogs, driven by one table of commands.
package editor

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"sync/atomic"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/container"
	"github.com/adrg/xdg"

	"doodlepad/editor/document"
	"doodlepad/editor/tools"
	"doodlepad/editor/ui"
	"doodlepad/icons"
)

const appName = "Doodlepad"

// minWindow is the least size at which everything fits, in Fyne's units.
var minWindow = fyne.NewSize(1024, 700)

// Window is the editor. All its methods belong to the UI thread; other goroutines come back through post.
type Window struct {
	app      fyne.App
	win      fyne.Window
	env      *document.Env
	prefs    *prefs
	commands []*command
	keymap   keymap
	menus    menus

	tabs   []tab
	active tab // nil on the start screen
	strip  *tabStrip
	body   *fyne.Container
	start  *startScreen

	dialogs []*modal    // the top one is last
	clip    *tools.Clip // what was last copied, in any tab
	tasks   taskQueue
	crashes *crashLog
	stopped atomic.Bool

	showsArcs bool // of a jump, at the cursor
}

// New makes the window, and starts opening the files.
func New(paths []string) (*Window, error) {
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" && os.Getenv("DISPLAY") == "" {
		return nil, errors.New("there is no display to open a window on (DISPLAY is not set); dpad works without one")
	}
	tuneRuntime()
	stateDir := filepath.Join(xdg.StateHome, "doodlepad")
	w := &Window{app: app.New(), prefs: loadPrefs(), commands: commandTable(), crashes: startCrashLog(filepath.Join(stateDir, "crashes"))}
	w.env = &document.Env{Post: w.post, RecoveryDir: filepath.Join(stateDir, "recovery")}
	w.app.SetIcon(icons.App)
	w.app.Settings().SetTheme(ui.Theme{Appearance: w.prefs.Appearance})
	w.app.Settings().AddListener(func(fyne.Settings) { w.themeChanged() })

	w.win = w.app.NewWindow(appName)
	w.win.SetPadded(false)
	w.strip, w.body = newTabStrip(w), container.NewStack()
	content, _ := ui.WithTips(container.New(flush{}, ui.NewOffstage(w.swappedOut), w.strip.object, w.body))
	w.win.SetContent(content)
	w.listenToKeys()
	w.bindKeys()
	w.win.Resize(w.prefs.WindowSize)
	w.win.SetCloseIntercept(w.quit)
	w.win.SetOnDropped(w.dropped)
	w.app.Lifecycle().SetOnEnteredForeground(w.reloadDoodads) // another program may have changed some

	w.openAll(paths)
	if len(paths) == 0 {
		w.activate(nil)
	}
	w.offerRecovery()
	return w, nil
}

// Run shows the window until the user quits.
func (w *Window) Run() {
	w.win.ShowAndRun()
	w.stopped.Store(true)
	// Tabs are still open only if a signal ended the run, when nobody could be asked.
	for _, t := range w.drawings() {
		t.doc.Abandon()
	}
	w.prefs.saveAndWait()
	w.env.Wait()
	w.crashes.close()
}

// post runs f on the UI thread, later. It is for any goroutine.
func (w *Window) post(f func()) {
	if !w.stopped.Load() {
		fyne.Do(f)
	}
}

// refresh brings the title, the tab strip and the state of every command up to date.
func (w *Window) refresh() {
	title := appName
	if w.active != nil {
		title = tabLabel(w.active) + " – " + appName
	}
	if w.win.Title() != title {
		w.win.SetTitle(title)
	}
	w.strip.refresh()
	w.menus.refresh(w)
	if w.active != nil {
		w.active.refresh()
	}
}

// swappedOut returns the tabs, panels and tool options that are kept for later.
func (w *Window) swappedOut() (objects []fyne.CanvasObject) {
	for _, t := range w.tabs {
		if t != w.active {
			objects = append(objects, t.content())
		}
	}
	for _, t := range w.drawings() {
		for id, panel := range t.sidebar.panels {
			if id != t.sidebar.shownID {
				objects = append(objects, panel.object)
			}
		}
		for _, tool := range t.made {
			if tool.options != t.options.Objects[0] {
				objects = append(objects, tool.options)
			}
		}
	}
	return objects
}

func (w *Window) themeChanged() {
	for _, t := range w.drawings() {
		t.showScene()
	}
}

func (w *Window) setAppearance(appearance ui.Appearance) {
	w.prefs.Appearance = appearance
	w.prefs.changed()
	w.app.Settings().SetTheme(ui.Theme{Appearance: appearance})
}

// flush stacks its objects without gaps, and gives the last one the rest of the height.
type flush struct{}

func (flush) MinSize([]fyne.CanvasObject) fyne.Size { return minWindow.SubtractWidthHeight(84, 160) }

func (flush) Layout(objects []fyne.CanvasObject, size fyne.Size) {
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
