package drawtab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"doodlepad/canvas"
	"doodlepad/canvas/render"
	"doodlepad/editor/actortools"
	"doodlepad/editor/command"
	"doodlepad/editor/document"
	"doodlepad/editor/openfile"
	"doodlepad/editor/shell"
	"doodlepad/editor/tools"
	"doodlepad/editor/ui"
	"doodlepad/editor/workspace"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// Tab is an open level or doodad. It is a workspace.Tab, and the tools.Host of its tools.
type Tab struct {
	*openfile.File
	Window  *Window
	Shell   *shell.Shell
	Canvas  *canvas.View
	Scene   *Scene
	Tools   *Toolbox
	Sidebar *Sidebar
	Status  *shell.Status
	Notices *shell.Notices
	Buttons *command.Buttons
	Doodads *DoodadLibrary
	Actors  *actortools.Editor

	doc       *document.Document
	object    fyne.CanvasObject
	readout   *readout
	selection *tools.Selection
	hooks     []Hooks
	player    Player          // nil while editing
	overlay   *fyne.Container // the player's, over the canvas

	layer  int             // being edited
	layers []levelio.Layer // as of the last change
	ink    chunk.Pixel
	edits  int // changes so far that background work could miss
}

func newTab(w *Window, doc *document.Document, wallpaper *render.Picture) *Tab {
	t := &Tab{Window: w, Shell: w.Shell, Notices: shell.NewNotices(), Buttons: w.Commands.NewButtons(), doc: doc,
		overlay: container.NewStack(), ink: chunk.Ink(0),
		layer: doc.Drawing().GroundIndex(), layers: doc.Drawing().Layers}
	t.Canvas = canvas.New(canvasHandler{t})
	t.readout = newReadout(t)
	t.Status = w.Shell.NewStatus(ui.Wide(130, t.readout.position), t.newBar(StatusBar))
	t.File = w.NewFile(t, drawingFile{doc, t}, t.Status, t.Notices)
	t.selection = tools.NewSelection(t, &w.Prefs.Tools)
	t.Doodads = newDoodadLibrary(t)
	t.Actors = actortools.New(actorHost{t}, t.Doodads.Sprites)
	t.Scene = newScene(t, wallpaper)
	t.Tools, t.Sidebar = newToolbox(t), newSidebar(t)
	t.object = container.New(tabLayout{}, t.newTopBar(), t.Status.Object,
		t.Tools.column(), t.Sidebar.object, container.NewStack(t.Canvas, t.overlay, t.Notices.Object))
	doc.Listen(t.changed)
	t.Scene.Show()

	for _, setUp := range w.features {
		setUp(t)
	}
	t.noticeState()
	return t
}

// Drawing returns the drawing as it is now, only to be read.
func (t *Tab) Drawing() *levelio.Drawing { return t.doc.Drawing() }

// Is reports whether the drawing is of that kind.
func (t *Tab) Is(kind levelio.Kind) bool { return t.Drawing().Kind == kind }

// suits reports whether a tool or a panel that is only for one kind, or for "" any, belongs here.
func (t *Tab) suits(only levelio.Kind) bool { return only == "" || t.Is(only) }

// Content returns all that the tab shows.
func (t *Tab) Content() fyne.CanvasObject { return t.object }

// History returns the steps of undo.
func (t *Tab) History() workspace.History { return history{t.doc} }

// history lets Undo take back an edit that is still open, too.
type history struct{ *document.Document }

func (h history) CanUndo() bool { return h.Document.CanUndo() || h.Editing() }

// Finish completes whatever the tool has under way, and ends any playing.
func (t *Tab) Finish() {
	t.StopPlaying()
	t.Canvas.EndGesture()
	if tool := t.Tools.Tool(); tool != nil && !t.Shell.Working() {
		tool.Finish()
	}
}

// EndGesture lets go of what the pointer holds.
func (t *Tab) EndGesture() { t.Canvas.EndGesture() }

// Refresh brings the buttons, the options and the panels up to date.
func (t *Tab) Refresh() {
	t.notify(func(h *Hooks) func() { return h.Refresh })
	t.Buttons.Refresh()
	t.Tools.refreshOptions()
	t.Sidebar.Refresh()
}

// SetActive wakes the canvas as the tab comes to the front, and puts it to sleep as it leaves.
func (t *Tab) SetActive(active bool) {
	if !active {
		t.Finish()
		t.Tools.holdSpace(false)
	}
	if active && t.Tools.ID() == "" {
		// Panels and tool options are most of a tab's cost, so they are made when it is first seen.
		t.Sidebar.showFirst()
		t.Tools.Choose(t.Tools.kinds[0].ID)
	}
	t.Canvas.SetAsleep(!active)
	if active {
		t.Doodads.Reload()
	}
}

// SwappedOut returns the panels and tool options that are kept for later.
func (t *Tab) SwappedOut() []fyne.CanvasObject {
	return append(t.Sidebar.swappedOut(), t.Tools.swappedOut()...)
}

// Close gives the drawing up, with any unsaved work.
func (t *Tab) Close() {
	t.Canvas.SetAsleep(true)
	t.notify(func(h *Hooks) func() { return h.Close })
	t.doc.Close()
}

// Abandon closes the drawing, but leaves its unsaved work for the next start.
func (t *Tab) Abandon() { t.doc.Abandon() }

// changed is the first to hear of a change to the document.
func (t *Tab) changed(change document.Change) {
	drawing := t.Drawing()
	t.followLayer(change)
	t.Fail(change.Refused)
	if change.Palette {
		t.ink = min(t.ink, chunk.Ink(max(len(drawing.Palette)-1, 0)))
	}
	if isEdit(change) {
		t.edits++
		t.StopPlaying()
	}
	t.Scene.changed(change)
	t.Doodads.changed(change)
	t.Sidebar.changed(change)
	if change.Header || change.File {
		t.noticeState()
	}
	for _, hooks := range t.hooks {
		if hooks.Changed != nil {
			hooks.Changed(change)
		}
	}
	t.FollowFile(change)
	if change.File || change.History || change.Header {
		t.Window.Refresh()
	}
}

// isEdit leaves out a change of the attachments alone: a save that ends may add some.
func isEdit(change document.Change) bool {
	change.Files = false
	return change.Content()
}

// tabLayout lays out a top bar, a bottom bar, a left and a right column, and the middle, without gaps.
type tabLayout struct{}

func (tabLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (tabLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	top, bottom := objects[0].MinSize().Height, objects[1].MinSize().Height
	left, right := objects[2].MinSize().Width, objects[3].MinSize().Width
	height := size.Height - top - bottom
	for i, box := range [][4]float32{
		{0, 0, size.Width, top}, {0, size.Height - bottom, size.Width, bottom},
		{0, top, left, height}, {size.Width - right, top, right, height},
		{left, top, size.Width - left - right, height},
	} {
		objects[i].Move(fyne.NewPos(box[0], box[1]))
		objects[i].Resize(fyne.NewSize(box[2], box[3]))
	}
}
