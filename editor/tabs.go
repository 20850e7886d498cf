package editor

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"doodlepad/editor/ui"
)

// tab is something open in the window. It calls Window.refresh when an answer below changes.
type tab interface {
	content() fyne.CanvasObject
	name() string
	path() string // "" if it has no file
	modified() bool
	saving() bool
	// save stores it, first asking where if as is set or it has no file. If it succeeds it calls then, unless that is nil.
	save(as bool, then func())
	history() undoer
	// refresh brings its buttons up to date.
	refresh()
	// setActive says that it has come to the front, or left it.
	setActive(active bool)
	// close gives it up, with any unsaved work.
	close()
}

type undoer interface {
	CanUndo() bool
	CanRedo() bool
	Undo()
	Redo()
}

func tabCommands() []*command {
	several := func(w *Window) bool { return len(w.tabs) > 1 }
	turn := func(by int) func(*Window) {
		return func(w *Window) { w.activate(w.tabs[(slices.Index(w.tabs, w.active)+by+len(w.tabs))%len(w.tabs)]) }
	}
	return []*command{
		{ID: "tab.next", Title: "Next Tab", Menu: "View", Group: 90, Keys: "Ctrl+Tab Ctrl+PageDown", Enabled: several, Run: turn(1)},
		{ID: "tab.previous", Title: "Previous Tab", Menu: "View", Group: 90, Keys: "Ctrl+Shift+Tab Ctrl+PageUp", Enabled: several, Run: turn(-1)},
		{ID: "tab.start", Title: "Start Screen", Menu: "View", Group: 90, Icon: theme.HomeIcon(),
			Checked: func(w *Window) bool { return w.active == nil }, Run: func(w *Window) { w.activate(nil) }},
	}
}

// drawing returns the drawing in front, or nil.
func (w *Window) drawing() *drawingTab {
	t, _ := w.active.(*drawingTab)
	return t
}

// drawings returns the open levels and doodads.
func (w *Window) drawings() (open []*drawingTab) {
	for _, t := range w.tabs {
		if drawing, ok := t.(*drawingTab); ok {
			open = append(open, drawing)
		}
	}
	return open
}

// addTab puts a new tab in front.
func (w *Window) addTab(t tab) {
	w.tabs = append(w.tabs, t)
	w.activate(t)
}

// activate brings a tab to the front, or the start screen for nil.
func (w *Window) activate(t tab) {
	if t == w.active && t != nil {
		return
	}
	if w.active != nil {
		w.active.setActive(false)
	}
	w.win.Canvas().Unfocus()
	w.active = t
	if t == nil {
		ui.Swap(w.body, w.startScreen())
	} else {
		w.leaveStartScreen()
		ui.Swap(w.body, t.content())
		t.setActive(true)
	}
	w.refresh()
}

// removeTab closes a tab without asking.
func (w *Window) removeTab(t tab) {
	i := slices.Index(w.tabs, t)
	if i < 0 {
		return
	}
	w.tabs = slices.Delete(w.tabs, i, i+1)
	if t == w.active && len(w.tabs) > 0 {
		w.activate(w.tabs[min(i, len(w.tabs)-1)])
	} else if t == w.active {
		w.activate(nil)
	}
	t.close()
	w.refresh()
}

// tabLabel is a tab's name, with a star while it is unsaved.
func tabLabel(t tab) string {
	name := oneLine(t.name(), 40)
	if t.modified() {
		return "*" + name
	}
	return name
}

// tabStrip is the row of tabs.
type tabStrip struct {
	w      *Window
	object fyne.CanvasObject
	home   commandButton
	row    *fyne.Container
	scroll *container.Scroll
	tabs   []tab // that row shows
	labels []*ui.Text
	front  int
}

func newTabStrip(w *Window) *tabStrip {
	s := &tabStrip{w: w, home: w.newCommandButton("tab.start"), row: container.New(layout.NewCustomPaddedHBoxLayout(2))}
	s.scroll = container.NewHScroll(s.row)
	s.object = container.NewBorder(nil, widget.NewSeparator(), ui.Inset(s.home.IconButton, 5, 0), nil, s.scroll)
	return s
}

func (s *tabStrip) refresh() {
	w := s.w
	s.home.refresh(w)
	if !slices.Equal(s.tabs, w.tabs) {
		s.tabs, s.labels, s.row.Objects, s.front = slices.Clone(w.tabs), nil, nil, -1
		for _, t := range s.tabs {
			s.add(t)
		}
		s.scroll.Refresh()
	}
	for i, t := range s.tabs {
		s.labels[i].Set(tabLabel(t))
		plate := s.row.Objects[i].(*ui.Plate)
		plate.Tip = t.path()
		if t != w.active {
			plate.SetFill("")
			continue
		}
		plate.SetFill(theme.ColorNameButton)
		if s.front != i {
			left := plate.Position().X
			s.front = i
			s.scroll.ScrollToOffset(fyne.NewPos(max(min(s.scroll.Offset.X, left), left+plate.Size().Width-s.scroll.Size().Width, 0), 0))
		}
	}
}

func (s *tabStrip) add(t tab) {
	label := ui.NewText(tabLabel(t))
	closer := ui.NewIconButton(theme.CancelIcon(), "Close", func() { s.w.closeTab(t, nil) })
	closer.Side = 22
	plate := ui.NewPlate("", container.NewHBox(ui.Inset(label, 8, 0), closer))
	plate.OnTapped = func() { s.w.activate(t) }
	s.labels, s.row.Objects = append(s.labels, label), append(s.row.Objects, plate)
}
