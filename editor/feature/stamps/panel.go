package stamps

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"doodlepad/editor/drawtab"
	"doodlepad/editor/tools"
	"doodlepad/editor/ui"
	"doodlepad/editor/words"
)

func (f *feature) newPanel(t *drawtab.Tab) drawtab.Panel {
	grid := widget.NewGridWrap(func() int { return len(f.items) }, func() fyne.CanvasObject { return newCard(f, t) },
		func(i int, object fyne.CanvasObject) {
			if i < len(f.items) {
				object.(*card).show(f.items[i])
			}
		})
	empty := ui.NewParagraph("A stamp is a piece to use again in any level. " +
		"Select something, with its actors, and make a stamp of it.")
	empty.Alignment, empty.Importance = fyne.TextAlignCenter, widget.LowImportance
	foot := container.NewBorder(nil, nil, nil, t.Buttons.Icons("stamps.edit", "stamps.rename", "stamps.delete"),
		t.Buttons.Titled("stamps.make"))
	shownVersion := -1
	refresh := func() {
		if shownVersion != f.version {
			shownVersion = f.version
			ui.SetShown(empty, len(f.items) == 0)
			grid.Refresh()
		}
	}
	return drawtab.Panel{Object: container.NewBorder(nil, foot, nil, nil, grid, empty), Refresh: refresh,
		Reload: func() {
			refresh()
			f.reading.Request()
		}}
}

// card is one stamp in the panel, to click or to drag onto the canvas.
type card struct {
	ui.Plate
	feature   *feature
	tab       *drawtab.Tab
	item      *item
	thumbnail *ui.Thumbnail
	name      *ui.Text

	dragging  bool
	draggedTo fyne.Position
}

func newCard(f *feature, t *drawtab.Tab) *card {
	c := &card{feature: f, tab: t, thumbnail: ui.NewThumbnail(64), name: ui.NewText(" ")}
	c.name.Line.TextSize, c.name.Line.Alignment = 10, fyne.TextAlignCenter
	c.Init(c, "", ui.Wide(80, container.NewVBox(ui.Inset(c.thumbnail, 4, 3), c.name)))
	c.OnTapped = func() { f.choose(t, c.item.Path) }
	return c
}

func (c *card) show(it *item) {
	c.item = it
	c.SetTip(words.OneLine(it.Name, 80))
	if it.err != nil {
		c.SetTip(words.OneLine(words.Sentence(it.err), 200))
	}
	c.thumbnail.Set(it.thumbnail)
	c.name.Set(words.OneLine(it.Name, 13))
	c.SetChosen(it.Path == c.feature.chosen)
}

func (c *card) Dragged(event *fyne.DragEvent) {
	ui.HideTip()
	f, t := c.feature, c.tab
	if !c.dragging && c.item.stamp != nil && !t.Shell.Blocked() {
		c.dragging = true
		f.hold(t, c.item.Path, c.item.stamp)
	}
	c.draggedTo = event.AbsolutePosition
	if pointer, over := t.Canvas.PointerAt(c.draggedTo); c.dragging && over {
		t.Tools.Tool().Move(tools.Pointer(pointer))
	} else if c.dragging {
		t.Tools.Tool().Leave()
	}
}

func (c *card) DragEnd() {
	pointer, over := c.tab.Canvas.PointerAt(c.draggedTo)
	if c.dragging && over && c.tab.Tools.Holds(toolID) {
		c.tab.Tools.Tool().Press(tools.Pointer(pointer))
		c.tab.Tools.Tool().Release(tools.Pointer(pointer))
	}
	c.dragging = false
}
