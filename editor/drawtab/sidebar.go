package drawtab

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"doodlepad/canvas/render"
	"doodlepad/editor/command"
	"doodlepad/editor/document"
	"doodlepad/editor/ui"
	"doodlepad/levelio"
)

// sidebarWidth is the width of a panel, with its margins.
const sidebarWidth = 272

// PanelKind describes a page of the sidebar. The page gets a tab and a command, "panel." + ID.
type PanelKind struct {
	ID, Title, Keys string
	Icon            fyne.Resource
	Only            levelio.Kind // "" for levels and doodads alike
	// Upper puts it in the upper pane, which is for what one draws with.
	Upper bool
	// First puts it before the others of its pane. A pane's first panel is shown at the start.
	First bool
	// Tall gives its pane the larger share of the height.
	Tall bool
	// Rare panels are in a menu, and have a tab, after the others, only while they are shown or have a badge.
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
	// Poll is called ten times a second while the canvas is changing, and when the divider is dragged.
	Poll func()
	// Draw paints on a piece of the canvas.
	Draw func(*render.Painter)
}

// AddPanel adds a page to every sidebar.
func (w *Window) AddPanel(kind PanelKind) {
	place := slices.IndexFunc(w.panels, func(other PanelKind) bool { return other.Rare })
	switch {
	case kind.First:
		place = 0
	case kind.Rare || place < 0:
		place = len(w.panels)
	}
	w.panels = slices.Insert(w.panels, place, kind)
	w.Commands.Add(&command.Command{
		ID: "panel." + kind.ID, Title: kind.Title + " Panel", Menu: "View/Panels", Group: 30,
		Keys: kind.Keys, Icon: kind.Icon, Light: true,
		Enabled: w.When(func(t *Tab) bool { return t.suits(kind.Only) }),
		Checked: w.When(func(t *Tab) bool { return t.Sidebar.Shows(kind.ID) }),
		Run:     w.On(func(t *Tab) { t.Sidebar.Show(kind.ID) }),
	})
}

// Sidebar is the minimap, and under it two panes that each show one of a tab's panels.
type Sidebar struct {
	tab          *Tab
	object       fyne.CanvasObject
	column       *fyne.Container
	minimap      *fyne.Container
	upper, lower *pane
	divider      *ui.Divider
	bias         float32 // how far down the user has dragged the divider
}

func newSidebar(t *Tab) *Sidebar {
	s := &Sidebar{tab: t, minimap: container.NewStack(t.Canvas.Minimap())}
	s.upper, s.lower = newPane(s, true), newPane(s, false)
	s.divider = ui.NewDivider(func(down float32) {
		s.bias += down
		s.arrange()
		s.polled() // a list keeps its chosen row in sight
	})
	s.column = container.New(sidebarLayout{s}, s.minimap, s.upper.object, s.divider, s.lower.object)
	s.object = ui.Sized(sidebarWidth, 1, ui.Inset(s.column, 6, 4))
	t.AddHooks(Hooks{Draw: s.draw})
	return s
}

func (s *Sidebar) showFirst() {
	s.upper.showFirst()
	s.lower.showFirst()
}

// find returns the page of a panel, or nil if this kind of drawing has none.
func (s *Sidebar) find(id string) *page { return cmp.Or(s.upper.find(id), s.lower.find(id)) }

// shown lists the pages that can be seen.
func (s *Sidebar) shown() []*page {
	return slices.DeleteFunc([]*page{s.upper.shown, s.lower.shown}, func(p *page) bool { return p == nil })
}

// Shows reports whether a panel can be seen.
func (s *Sidebar) Shows(id string) bool {
	return slices.ContainsFunc(s.shown(), func(p *page) bool { return p.kind.ID == id })
}

// Show brings a panel to the front of its pane, if the tab has it.
func (s *Sidebar) Show(id string) {
	s.tab.Window.Commands.Require("panel." + id)
	page := s.find(id)
	if page != nil {
		page.pane.show(page)
	}
}

// SetBadge shows a short count beside the name of a panel that the tab has, or nothing for "".
func (s *Sidebar) SetBadge(id, text string) {
	page := s.find(id)
	if page.name.Badge() != text {
		page.name.SetBadge(text)
		page.pane.showNames()
	}
}

// Refresh brings the minimap and the shown panels up to date.
func (s *Sidebar) Refresh() {
	t := s.tab
	mapped := t.Is(levelio.Level) && !t.Window.Prefs.NoMinimap
	if mapped != s.minimap.Visible() {
		ui.SetShown(s.minimap, mapped)
		ui.SetShown(t.Canvas.Minimap(), mapped)
		s.arrange()
	}
	for _, page := range s.shown() {
		if page.Refresh != nil {
			page.Refresh()
		}
	}
}

func (s *Sidebar) reload() {
	for _, page := range s.shown() {
		page.reload()
	}
}

func (s *Sidebar) changed(change document.Change) {
	for _, page := range s.shown() {
		if page.Changed != nil {
			page.Changed(change)
		}
	}
}

func (s *Sidebar) polled() {
	for _, page := range s.shown() {
		if page.Poll != nil {
			page.Poll()
		}
	}
}

func (s *Sidebar) draw(p *render.Painter) {
	for _, page := range s.shown() {
		if page.Draw != nil {
			page.Draw(p)
		}
	}
}

func (s *Sidebar) swappedOut() (objects []fyne.CanvasObject) {
	for _, page := range slices.Concat(s.upper.pages, s.lower.pages) {
		if page.scroll != nil && page != page.pane.shown {
			objects = append(objects, page.scroll)
		}
	}
	return objects
}

// arrange lays the sidebar out again. Container.Refresh would also redraw all that is in it.
func (s *Sidebar) arrange() {
	sidebarLayout{s}.Layout(nil, s.column.Size())
	ui.Repaint(s.column)
}

// The sidebar's heights, in Fyne's units.
const (
	panesWant                 = 510 // in a lower window the minimap gives way
	leastMinimap, mostMinimap = 60, 150
	minimapGap                = 3
	leastPane                 = 100
)

type sidebarLayout struct{ *Sidebar }

func (sidebarLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (s sidebarLayout) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	var top float32
	place := func(object fyne.CanvasObject, height float32) {
		object.Move(fyne.NewPos(0, top))
		object.Resize(fyne.NewSize(size.Width, height))
		top += height
	}
	if s.minimap.Visible() {
		place(s.minimap, min(max(size.Height-panesWant, leastMinimap), mostMinimap))
		top += minimapGap
	}
	dividerHeight := s.divider.MinSize().Height
	place(s.upper.object, s.upperHeight(size.Height-top-dividerHeight))
	place(s.divider, dividerHeight)
	place(s.lower.object, size.Height-top)
	s.upper.arrange()
	s.lower.arrange()
}

// upperHeight shares the room between the panes. A folded one takes only its row of names.
func (s *Sidebar) upperHeight(room float32) float32 {
	switch {
	case s.upper.shown == nil:
		return s.upper.namesHeight()
	case s.lower.shown == nil:
		return room - s.lower.namesHeight()
	}
	fair := room * s.upper.weight() / (s.upper.weight() + s.lower.weight())
	height := max(min(fair+s.bias, room-leastPane), leastPane)
	if room > 2*leastPane {
		s.bias = height - fair // a drag past the end is forgotten
	}
	return height
}
