package drawtab

import (
	"cmp"
	"path"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"doodlepad/editor/command"
	"doodlepad/editor/tools"
	"doodlepad/editor/ui"
	"doodlepad/levelio"
)

// The tools that the tab takes up by itself, if a feature has added them.
const (
	ActorTool = "actor"
	MoveTool  = "move"
)

// Tool describes one of the toolbox's tools. It gives that its button and its command, "tool." + ID.
type Tool struct {
	ID, Title, Keys string
	Submenu         string // of the Tools menu, or ""
	Icon            fyne.Resource
	Hint            string       // how to use it, for the status bar
	Only            levelio.Kind // "" for levels and doodads alike
	// Selects marks a tool whose drag moves the selected pixels.
	Selects bool
	// LeavesPixels marks another tool that does not paint.
	LeavesPixels bool
	// New makes a tab's tool when it is first chosen. Pan has none.
	New func(*Tab) tools.Tool
	// Options, if set, makes its part of the tool bar.
	Options Option
}

// AddTools adds tools to every toolbox, at the foot. The first is chosen at the start.
func (w *Window) AddTools(kinds ...Tool) {
	w.tools = append(w.tools, kinds...)
	for _, kind := range kinds {
		w.Commands.Add(&command.Command{
			ID: "tool." + kind.ID, Title: kind.Title, Menu: path.Join("Tools", kind.Submenu), Keys: kind.Keys,
			Icon:    kind.Icon,
			Enabled: w.When(func(t *Tab) bool { return t.suits(kind.Only) }),
			Checked: w.When(func(t *Tab) bool { return t.Tools.Holds(kind.ID) }),
			Run:     w.On(func(t *Tab) { t.Tools.Choose(kind.ID) }),
		})
	}
}

// WithSettings makes a Tool's New of a constructor of package tools.
func WithSettings(create func(tools.Host, *tools.Settings) tools.Tool) func(*Tab) tools.Tool {
	return func(t *Tab) tools.Tool { return create(t, t.Tools.Settings()) }
}

// Toolbox is a tab's tools.
type Toolbox struct {
	tab       *Tab
	kinds     []Tool
	made      map[string]*madeTool
	chosen    *madeTool
	options   *fyne.Container
	handles   []Handles
	hovered   tools.Tool // the tool or the handles that have the pointer
	pressed   tools.Tool // has had a Press, and is owed a Release
	spaceHeld bool
	mirror    tools.Mirror
}

type madeTool struct {
	kind    Tool
	tool    tools.Tool // nil for Pan
	options fyne.CanvasObject
	refresh func()
}

func newToolbox(t *Tab) *Toolbox {
	kinds := slices.DeleteFunc(slices.Clone(t.Window.tools), func(kind Tool) bool { return !t.suits(kind.Only) })
	return &Toolbox{tab: t, kinds: kinds, made: map[string]*madeTool{}, chosen: &madeTool{},
		options: container.NewStack()}
}

// Tool returns the tool in the user's hand, or nil for Pan.
func (b *Toolbox) Tool() tools.Tool { return b.chosen.tool }

// ID returns that tool's.
func (b *Toolbox) ID() string { return b.chosen.kind.ID }

// Holds reports whether a tool is the one in the user's hand.
func (b *Toolbox) Holds(id string) bool { return b.ID() == id }

// Selects reports whether a drag with that tool moves the selected pixels.
func (b *Toolbox) Selects() bool { return b.chosen.kind.Selects }

// Paints reports whether a click with that tool may paint, so that nothing else should take it.
func (b *Toolbox) Paints() bool { return !b.chosen.kind.Selects && !b.chosen.kind.LeavesPixels }

// Choose puts a tool in the user's hand, if the tab has it.
func (b *Toolbox) Choose(id string) {
	b.tab.Window.Commands.Require("tool." + id)
	i := slices.IndexFunc(b.kinds, func(kind Tool) bool { return kind.ID == id })
	if i < 0 || b.Holds(id) {
		return
	}
	b.tab.Finish()
	if b.Tool() != nil {
		b.Tool().Leave()
	}
	if b.made[id] == nil {
		b.made[id] = b.make(b.kinds[i])
	}
	b.chosen = b.made[id]
	b.tab.Notices.Hide(protectedNotice) // it was about the last tool
	b.show()
	b.tab.Window.Refresh()
}

// ChooseSelecting makes sure that the next drag moves the selection, and does not paint in it.
func (b *Toolbox) ChooseSelecting() {
	if !b.Selects() {
		b.Choose(MoveTool)
	}
}

func (b *Toolbox) make(kind Tool) *madeTool {
	row := container.NewHBox(ui.NewHeading(kind.Title))
	made := &madeTool{kind: kind, options: row}
	if kind.New != nil {
		made.tool = kind.New(b.tab)
	}
	if kind.Options != nil {
		var options fyne.CanvasObject
		options, made.refresh = kind.Options(b.tab)
		row.Add(options)
	}
	return made
}

func (b *Toolbox) show() {
	ui.Swap(b.options, b.chosen.options)
	b.tab.Status.SetHint(b.chosen.kind.Hint)
	b.holdSpace(b.spaceHeld)
	b.tab.Canvas.InvalidateAll()
}

// Settings returns the tools' options, which all tabs share.
func (b *Toolbox) Settings() *tools.Settings { return &b.tab.Window.Prefs.Tools }

// SettingsChanged shows a change of them at once, and has it remembered.
func (b *Toolbox) SettingsChanged() {
	b.tab.selection.Redraw()
	b.tab.Canvas.ModifiersChanged()
	b.tab.Window.Prefs.Changed()
	b.tab.notify(func(h *Hooks) func() { return h.Refresh })
	b.refreshOptions()
}

// Typing returns the text tool while it has a caret on the canvas, and else nil.
func (b *Toolbox) Typing() *tools.Text {
	if text, ok := b.Tool().(*tools.Text); ok && text.Typing() && !b.tab.Playing() && !b.tab.Shell.Blocked() {
		return text
	}
	return nil
}

func (b *Toolbox) cancel() {
	tool := cmp.Or(b.pressed, b.Tool())
	cancelled := tool != nil && tool.Cancel()
	cancelled = cancelled || slices.ContainsFunc(b.handles, Handles.Cancel)
	if !cancelled {
		b.tab.selection.None()
	}
}

func (b *Toolbox) holdSpace(held bool) {
	b.spaceHeld = held
	b.tab.Canvas.SetGrabbing(held || b.Tool() == nil)
}

func (b *Toolbox) refreshOptions() {
	if b.chosen.refresh != nil {
		b.chosen.refresh()
	}
}

func (b *Toolbox) swappedOut() (objects []fyne.CanvasObject) {
	for _, made := range b.made {
		if made != b.chosen || b.tab.Playing() {
			objects = append(objects, made.options)
		}
	}
	return objects
}

func (b *Toolbox) column() fyne.CanvasObject {
	column := container.New(toolColumn{})
	for _, kind := range b.kinds {
		button := b.tab.Buttons.Icon("tool." + kind.ID)
		button.Side = toolSide
		column.Objects = append(column.Objects, button)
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
