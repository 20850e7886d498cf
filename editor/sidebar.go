package editor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"doodlepad/editor/document"
	"doodlepad/editor/ui"
	"doodlepad/icons"
	"doodlepad/levelio"
)

// sidebarWidth is the width of a panel, with its margins.
const sidebarWidth = 272

// panelKind is a row of the panel table. It gives the panel its button and its command, "panel." + ID.
type panelKind struct {
	ID, Title, Keys string
	Icon            fyne.Resource
	Only            levelio.Kind // "" for levels and doodads alike
	// New makes a tab's panel when it is first shown.
	New func(*drawingTab) panel
}

// panel is one page of the sidebar.
type panel struct {
	object fyne.CanvasObject
	// changed hears of the document's changes while the panel is shown, and of everything when it comes to be.
	changed func(document.Change)
	// refresh, if set, is called after any command while the panel is shown. It must be cheap.
	refresh func()
}

// panelTable lists the panels from the left. The first is shown at the start.
func panelTable() []panelKind {
	return []panelKind{
		{ID: "palette", Title: "Palette", Keys: "F5", Icon: icons.Palette, New: newPalettePanel},

		{ID: doodadsPanelID, Title: "Doodads", Keys: "F6", Icon: icons.Doodad, Only: levelio.Level, New: newDoodadsPanel},
		{ID: actorsPanelID, Title: "Actors", Keys: "F7", Icon: icons.Inspector, Only: levelio.Level, New: newActorsPanel},
		{ID: layersPanelID, Title: "Layers", Keys: "F6", Icon: icons.Layers, Only: levelio.Doodad, New: newLayersPanel},
		{ID: "attachments", Title: "Attachments", Icon: icons.Attachment, Only: levelio.Level, New: newAttachmentsPanel},

		{ID: problemsPanelID, Title: "Problems", Keys: "F8", Icon: icons.Problems, New: newProblemsPanel},

		{ID: "history", Title: "History", Keys: "F9", Icon: icons.History, New: newHistoryPanel},
		{ID: chunkPanelID, Title: "Chunks", Keys: "F12", Icon: icons.Chunks, Only: levelio.Level, New: newChunkPanel},
	}
}

// sidebar is the minimap, and under it one of a tab's panels.
type sidebar struct {
	shownID string
	panels  map[string]panel
	// buttons are by panel ID, for a badge.
	buttons map[string]*ui.IconButton
	title   *ui.Text
	page    *fyne.Container
	minimap *fyne.Container
}

func (k panelKind) suits(t *drawingTab) bool { return k.Only == "" || t.is(k.Only) }

func panelCommands() (rows []*command) {
	for _, kind := range panelTable() {
		rows = append(rows, &command{
			ID: "panel." + kind.ID, Title: kind.Title + " Panel", Menu: "View/Panels", Group: 50, Keys: kind.Keys, Icon: kind.Icon, Light: true,
			Enabled: whenDrawing(kind.suits), Checked: whenDrawing(func(t *drawingTab) bool { return t.sidebar.shownID == kind.ID }),
			Run: onDrawing(func(t *drawingTab) { t.showPanel(kind.ID) }),
		})
	}
	return rows
}

func (t *drawingTab) newSidebar() fyne.CanvasObject {
	s := &t.sidebar
	s.panels, s.buttons, s.title, s.page = map[string]panel{}, map[string]*ui.IconButton{}, ui.NewText(""), container.NewStack()
	s.title.Line.TextStyle.Bold = true
	rail := container.New(layout.NewCustomPaddedHBoxLayout(2))
	for _, kind := range panelTable() {
		if kind.suits(t) {
			s.buttons[kind.ID] = t.button("panel." + kind.ID)
			rail.Add(s.buttons[kind.ID])
		}
	}
	s.minimap = container.NewStack(t.view.Minimap())
	t.showPanel(panelTable()[0].ID)
	top := container.NewVBox(rail, widget.NewSeparator(), ui.Inset(s.title, 6, 2))
	return ui.Sized(sidebarWidth, 1, ui.Inset(container.New(underMinimap{}, s.minimap, container.NewBorder(top, nil, nil, nil, s.page)), 6, 6))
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

// showPanel brings one of the panels to the front.
func (t *drawingTab) showPanel(id string) {
	s := &t.sidebar
	for _, kind := range panelTable() {
		if kind.ID != id || id == s.shownID {
			continue
		}
		if _, made := s.panels[id]; !made {
			s.panels[id] = kind.New(t)
		}
		s.shownID = id
		s.title.Set(kind.Title)
		ui.Swap(s.page, s.panels[id].object)
		s.changed(document.Change{Header: true, Palette: true, Actors: true, Files: true, Layers: true, History: true, File: true})
		t.view.InvalidateAll() // a panel may have an overlay
		t.w.refresh()
	}
}

func (s *sidebar) changed(change document.Change) {
	if shown := s.panels[s.shownID]; shown.changed != nil {
		shown.changed(change)
	}
}

func (t *drawingTab) refreshSidebar() {
	s := &t.sidebar
	mapped := t.is(levelio.Level) && !t.w.prefs.NoMinimap
	if mapped != s.minimap.Visible() {
		ui.SetShown(s.minimap, mapped)
		ui.SetShown(t.view.Minimap(), mapped)
		t.object.Refresh()
	}
	if shown := s.panels[s.shownID]; shown.refresh != nil {
		shown.refresh()
	}
}
