package editor

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"doodlepad/editor/tools"
	"doodlepad/editor/ui"
	"doodlepad/icons"
	"doodlepad/levelio"
)

// toolKind is a row of the tool table. It gives the tool its button and its command, "tool." + ID.
type toolKind struct {
	ID, Title, Keys string
	Icon            fyne.Resource
	Hint            string       // how to use it, for the status bar
	Only            levelio.Kind // "" for levels and doodads alike
	// New makes a tab's tool when it is first chosen. Pan has none.
	New func(*drawingTab) tools.Tool
	// Options, if set, makes its part of the tool bar, and what brings that up to date after any command.
	Options func(*drawingTab) (object fyne.CanvasObject, refresh func())
}

// toolTable lists the tools from the top of the column. The first is chosen at the start.
func toolTable() []toolKind {
	return slices.Concat(
		drawingTools(),
		selectionTools(),

		actorTools(),

		[]toolKind{{ID: "pan", Title: "Pan", Keys: "H", Icon: icons.Pan, Hint: "Drag to move the view. With any tool: hold Space, or drag with the middle button."}},
	)
}

// toolbox is a tab's tools.
type toolbox struct {
	toolID    string
	tool      tools.Tool // nil for Pan
	selection *tools.Selection
	made      map[string]*madeTool
	options   *fyne.Container
	pressed   bool // the tool has had a Press, and is owed a Release
	spaceHeld bool
}

type madeTool struct {
	tool    tools.Tool
	options fyne.CanvasObject
	refresh func()
}

func toolCommands() []*command {
	rows := []*command{
		{ID: "tool.cancel", Title: "Cancel the Stroke or Shape", Keys: "Esc", Light: true, Enabled: hasDrawing, Run: onDrawing((*drawingTab).cancelTool)},
		{ID: "tool.finish", Title: "Finish the Shape", Keys: "Enter", Enabled: hasDrawing, Run: onDrawing(func(t *drawingTab) { t.selection.Keep() })}, // the tool has finished, as before every command
	}
	for _, kind := range toolTable() {
		rows = append(rows, &command{
			ID: "tool." + kind.ID, Title: kind.Title, Menu: "Tools", Keys: kind.Keys, Icon: kind.Icon,
			Enabled: whenDrawing(kind.suits), Checked: whenDrawing(func(t *drawingTab) bool { return t.toolID == kind.ID }),
			Run: onDrawing(func(t *drawingTab) { t.selectTool(kind.ID) }),
		})
	}
	return rows
}

func (k toolKind) suits(t *drawingTab) bool { return k.Only == "" || t.is(k.Only) }

// selectTool puts a tool in the user's hand, and returns it.
func (t *drawingTab) selectTool(id string) tools.Tool {
	if id == t.toolID {
		return t.tool
	}
	t.finishTool()
	if t.tool != nil {
		t.tool.Leave()
	}
	table := toolTable()
	kind := table[slices.IndexFunc(table, func(k toolKind) bool { return k.ID == id })]
	if t.made[id] == nil {
		made := &madeTool{options: container.NewHBox(ui.NewHeading(kind.Title))}
		if kind.New != nil {
			made.tool = kind.New(t)
		}
		if kind.Options != nil {
			var options fyne.CanvasObject
			options, made.refresh = kind.Options(t)
			made.options = container.NewHBox(ui.NewHeading(kind.Title), options)
		}
		t.made[id] = made
	}
	t.toolID, t.tool = id, t.made[id].tool
	ui.Swap(t.options, t.made[id].options)
	t.status.setHint(kind.Hint)
	t.holdSpace(t.spaceHeld)
	t.view.InvalidateAll()
	t.w.refresh()
	return t.tool
}

// finishTool completes whatever the tool has under way, and ends a test run.
func (t *drawingTab) finishTool() {
	t.stopRun()
	t.view.EndGesture()
	if t.tool != nil && t.w.tasks.running == 0 {
		t.tool.Finish()
	}
}

func (t *drawingTab) cancelTool() {
	if t.tool == nil || !t.tool.Cancel() {
		t.selection.None()
	}
}

func (t *drawingTab) holdSpace(held bool) {
	t.spaceHeld = held
	t.view.SetGrabbing(held || t.tool == nil)
}

func (t *drawingTab) refreshToolOptions() {
	if made := t.made[t.toolID]; made != nil && made.refresh != nil {
		made.refresh()
	}
}

func (t *drawingTab) newToolColumn() fyne.CanvasObject {
	t.made = map[string]*madeTool{}
	column := container.New(toolColumn{})
	for _, kind := range toolTable() {
		if kind.suits(t) {
			button := t.button("tool." + kind.ID)
			button.Side = toolSide
			column.Add(button)
		}
	}
	return ui.Inset(column, 4, 4)
}

const toolSide = 30

// toolColumn lays out the tools' buttons, closer together in a low window.
type toolColumn struct{}

func (toolColumn) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSquareSize(toolSide) }

func (toolColumn) Layout(buttons []fyne.CanvasObject, size fyne.Size) {
	step := min(toolSide+1, size.Height/float32(len(buttons)))
	for i, button := range buttons {
		button.Move(fyne.NewPos(0, step*float32(i)))
		button.Resize(fyne.NewSize(toolSide, step))
	}
}

func (t *drawingTab) newToolBar() fyne.CanvasObject {
	t.options = container.NewStack()
	left := container.NewHBox(t.button("file.newLevel"), t.button("file.open"), t.button("file.save"),
		t.button("edit.undo"), t.button("edit.redo"), widget.NewSeparator())
	right := container.NewHBox(t.button("view.grid"), t.button("help.search"))
	if t.is(levelio.Level) {
		right.Add(t.button("play.start"))
	}
	return ui.Sized(0, 34, ui.Inset(container.NewBorder(nil, nil, left, right, t.options), 5, 1))
}
