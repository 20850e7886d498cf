package editor

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"doodlepad/canvas"
	"doodlepad/canvas/render"
	"doodlepad/editor/document"
	"doodlepad/editor/tools"
	"doodlepad/editor/ui"
	"doodlepad/internal/geom"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// drawingTab is an open level or doodad, with its canvas, tools and panels.
type drawingTab struct {
	w      *Window
	doc    *document.Document
	view   *canvas.View
	object fyne.CanvasObject

	layer int // being edited
	ink   chunk.Pixel
	look
	toolbox
	wardrobe
	playing
	sidebar sidebar
	status  *statusBar
	notices notices
	storageAdvisor
	buttons []commandButton

	problems *problemWatch

	// overlays draw above the scene and below the tool, in order.
	overlays []func(*render.Painter)
	// captureKeys, while set, gets every key going down and up, and the tools and plain shortcuts rest.
	captureKeys func(key fyne.KeyName, down bool)
	// saveBack, if set, is save while the drawing has no file: it puts a level back into its pack.
	saveBack func(then func())
	// lastTerrain is what Generate Terrain was last told, or nil.
	lastTerrain *terrainChoices
	// whenClosed are called when the tab closes.
	whenClosed []func()

	outsideAsked bool
	damageSeen   int
}

func newDrawingTab(w *Window, doc *document.Document, prepared look) *drawingTab {
	t := &drawingTab{w: w, doc: doc, ink: chunk.Ink(0), look: prepared}
	t.view = canvas.New(canvasHandler{t})
	t.status = newStatusBar(t)
	t.selection = tools.NewSelection(t, t.settings())
	t.overlays = append(t.overlays, t.drawGrid, t.selection.Draw)
	t.setStage()
	doc.Listen(t.changed)
	t.showScene()

	column := t.newToolColumn()
	top := container.NewVBox(t.newToolBar(), widget.NewSeparator())
	stage := container.NewStack(t.view, t.notices.build())
	t.object = container.New(workspace{}, top, t.status.object, column, t.newSidebar(), stage)
	t.selectTool(toolTable()[0].ID)
	t.view.WhenSized(t.showOpening)
	t.preparePlaying()
	t.problems = newProblemWatch(t)
	t.noticeState()
	t.weigh()
	return t
}

func (t *drawingTab) is(kind levelio.Kind) bool { return t.doc.Drawing().Kind == kind }

// pixels returns the layer being edited.
func (t *drawingTab) pixels() *chunk.Chunker { return t.doc.Layer(t.layer) }

// button returns a button for a command that follows its state.
func (t *drawingTab) button(id string) *ui.IconButton {
	button := t.w.newCommandButton(id)
	t.buttons = append(t.buttons, button)
	return button.IconButton
}

func (t *drawingTab) content() fyne.CanvasObject { return t.object }
func (t *drawingTab) path() string               { return t.doc.Path() }
func (t *drawingTab) modified() bool             { return t.doc.Modified() }
func (t *drawingTab) saving() bool               { return t.doc.Saving() }
func (t *drawingTab) history() undoer            { return t.doc }

// name is the file's, and for a new drawing the one that its title would give it.
func (t *drawingTab) name() string {
	title, extension := fileNameOf(t.doc.Drawing().Title), "."+string(t.doc.Drawing().Kind)
	if t.path() == "" && t.saveBack == nil && title != "" && t.doc.Name() == "Untitled"+extension {
		return title + extension
	}
	return t.doc.Name()
}

func (t *drawingTab) refresh() {
	t.followTool()
	for _, button := range t.buttons {
		button.refresh(t.w)
	}
	t.refreshToolOptions()
	t.refreshSidebar()
}

func (t *drawingTab) setActive(active bool) {
	if !active {
		t.finishTool()
		t.holdSpace(false)
	}
	t.view.SetAsleep(!active)
	if active {
		t.reloadDoodads()
	}
}

func (t *drawingTab) close() {
	t.view.SetAsleep(true)
	for _, do := range t.whenClosed {
		do()
	}
	t.doc.Close()
}

// changed is the first to hear of a change to the document.
func (t *drawingTab) changed(change document.Change) {
	drawing := t.doc.Drawing()
	t.layer = min(t.layer, len(drawing.Layers)-1)
	if change.Palette {
		t.ink = min(t.ink, chunk.Ink(max(len(drawing.Palette)-1, 0)))
	}
	t.followChange(change)
	t.followDoodads(change)
	t.sidebar.changed(change)
	if change.Header || change.File {
		t.noticeState()
	}
	t.weighChange(change.Pixels)
	if change.Header {
		t.weigh()
	}
	if change.Trouble != nil {
		t.notices.show("trouble", sentence(change.Trouble))
	}
	if change.Outside {
		t.changedOutside()
	}
	if change.File || change.History || change.Header {
		t.w.refresh()
	}
}

// setLayer chooses the layer to edit.
func (t *drawingTab) setLayer(layer int) {
	t.finishTool()
	t.layer = layer
	t.showScene()
}

// goTo brings a part of the world to the middle of the view.
func (t *drawingTab) goTo(area image.Rectangle) { t.view.CentreOn(geom.Middle(area)) }

// workspace lays out a top bar, a bottom bar, a left and a right column, and the middle, without gaps.
type workspace struct{}

func (workspace) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (workspace) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	top, bottom := objects[0].MinSize().Height, objects[1].MinSize().Height
	left, right := objects[2].MinSize().Width, objects[3].MinSize().Width
	height := size.Height - top - bottom
	for i, box := range [][4]float32{
		{0, 0, size.Width, top}, {0, size.Height - bottom, size.Width, bottom},
		{0, top, left, height}, {size.Width - right, top, right, height}, {left, top, size.Width - left - right, height},
	} {
		objects[i].Move(fyne.NewPos(box[0], box[1]))
		objects[i].Resize(fyne.NewSize(box[2], box[3]))
	}
}
