package drawtab

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"doodlepad/canvas/render"
	"doodlepad/editor/command"
	"doodlepad/editor/document"
	"doodlepad/editor/ui"
	"doodlepad/levelio"
)

// sidebarWidth is the width of a panel, with its margins.
const sidebarWidth = 272

// PanelKind describes a page of the sidebar. It gives that its button and its command, "panel." + ID.
type PanelKind struct {
	ID, Title, Keys string
	Icon            fyne.Resource
	Only            levelio.Kind // "" for levels and doodads alike
	// Rare panels get their button only once they have been shown, or have a badge.
	Rare bool
	// New makes a tab's panel when it is first shown.
	New func(*Tab) Panel
}

// Panel is one page of the sidebar. Its functions are called only while it is shown, and any may be nil.
type Panel struct {
	Object fyne.CanvasObject
	// Reload shows everything anew: when the panel comes to the front, and when the library's doodads change.
	Reload func()
	// Changed hears of the document's changes.
	Changed func(document.Change)
	// Refresh is called after any command. It must be cheap.
	Refresh func()
	// Poll is called ten times a second while the canvas is changing.
	Poll func()
	// Draw paints on a piece of the canvas.
	Draw func(*render.Painter)
}

// AddPanel adds a page to every sidebar, at the right. The first is shown at the start.
func (w *Window) AddPanel(kind PanelKind) {
	w.panels = append(w.panels, kind)
	w.Commands.Add(&command.Command{
		ID: "panel." + kind.ID, Title: kind.Title + " Panel", Menu: "View/Panels", Group: 30, Keys: kind.Keys, Icon: kind.Icon, Light: true,
		Enabled: w.When(func(t *Tab) bool { return t.suits(kind.Only) }),
		Checked: w.When(func(t *Tab) bool { return t.Sidebar.Shows(kind.ID) }),
		Run:     w.On(func(t *Tab) { t.Sidebar.Show(kind.ID) }),
	})
}

// Sidebar is the minimap, and under it one of a tab's panels.
type Sidebar struct {
	tab     *Tab
	object  fyne.CanvasObject
	kinds   []PanelKind
	made    map[string]Panel
	shownID string
	shown   Panel
	buttons map[string]*ui.IconButton
	rail    *fyne.Container
	title   *ui.Text
	page    *fyne.Container
	minimap *fyne.Container
}

func newSidebar(t *Tab) *Sidebar {
	s := &Sidebar{tab: t, made: map[string]Panel{}, buttons: map[string]*ui.IconButton{}, title: ui.NewText(""), page: container.NewStack()}
	s.title.Line.TextStyle.Bold = true
	s.rail = container.NewGridWithRows(1) // the buttons share the width, however many panels there are
	for _, kind := range t.Window.panels {
		if t.suits(kind.Only) {
			s.kinds, s.buttons[kind.ID] = append(s.kinds, kind), t.Buttons.Icon("panel."+kind.ID)
			s.buttons[kind.ID].Hidden = kind.Rare
			s.rail.Objects = append(s.rail.Objects, s.buttons[kind.ID])
		}
	}
	s.minimap = container.NewStack(t.Canvas.Minimap())
	top := container.NewVBox(s.rail, widget.NewSeparator(), ui.Inset(s.title, 6, 2))
	s.object = ui.Sized(sidebarWidth, 1, ui.Inset(container.New(underMinimap{}, s.minimap, container.NewBorder(top, nil, nil, nil, s.page)), 6, 6))
	t.AddHooks(Hooks{Draw: s.draw})
	return s
}

func (s *Sidebar) showFirst() {
	if len(s.kinds) > 0 {
		s.Show(s.kinds[0].ID)
	}
}

// Shows reports whether a panel is the one in front.
func (s *Sidebar) Shows(id string) bool { return s.shownID == id }

// Show brings one of the panels to the front, if the tab has it.
func (s *Sidebar) Show(id string) {
	s.tab.Window.Commands.Require("panel." + id)
	i := slices.IndexFunc(s.kinds, func(kind PanelKind) bool { return kind.ID == id })
	if i < 0 || s.Shows(id) {
		return
	}
	if _, made := s.made[id]; !made {
		s.made[id] = s.kinds[i].New(s.tab)
	}
	s.shownID, s.shown = id, s.made[id]
	s.showButton(id)
	s.title.Set(s.kinds[i].Title)
	ui.Swap(s.page, s.shown.Object)
	s.reload()
	s.tab.Canvas.InvalidateAll() // a panel may draw there
	s.tab.Window.Refresh()
}

// SetBadge shows a short count on the button of a panel that the tab has, or nothing for "".
func (s *Sidebar) SetBadge(id, text string) {
	s.buttons[id].SetBadge(text)
	if text != "" {
		s.showButton(id)
	}
}

func (s *Sidebar) showButton(id string) {
	if button := s.buttons[id]; button.Hidden {
		button.Show()
		s.rail.Refresh()
	}
}

// Refresh brings the minimap and the shown panel up to date.
func (s *Sidebar) Refresh() {
	t := s.tab
	mapped := t.Is(levelio.Level) && !t.Window.Prefs.NoMinimap
	if mapped != s.minimap.Visible() {
		ui.SetShown(s.minimap, mapped)
		ui.SetShown(t.Canvas.Minimap(), mapped)
		t.object.Refresh()
	}
	if s.shown.Refresh != nil {
		s.shown.Refresh()
	}
}

func (s *Sidebar) reload() {
	if s.shown.Reload != nil {
		s.shown.Reload()
	}
}

func (s *Sidebar) changed(change document.Change) {
	if s.shown.Changed != nil {
		s.shown.Changed(change)
	}
}

func (s *Sidebar) polled() {
	if s.shown.Poll != nil {
		s.shown.Poll()
	}
}

func (s *Sidebar) draw(p *render.Painter) {
	if s.shown.Draw != nil {
		s.shown.Draw(p)
	}
}

func (s *Sidebar) swappedOut() (objects []fyne.CanvasObject) {
	for id, panel := range s.made {
		if !s.Shows(id) {
			objects = append(objects, panel.Object)
		}
	}
	return objects
}

// underMinimap lays out the minimap and the panels. In a low window the minimap gives way.
type underMinimap struct{}

func (underMinimap) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (underMinimap) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	const panelsWant, least, most, gap = 480, 64, 150, 3
	var top float32
	if objects[0].Visible() {
		top = min(max(size.Height-panelsWant, least), most)
		objects[0].Resize(fyne.NewSize(size.Width, top-gap))
	}
	objects[1].Move(fyne.NewPos(0, top))
	objects[1].Resize(size.SubtractWidthHeight(0, top))
}
