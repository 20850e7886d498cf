package actors

import (
	"cmp"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"doodlepad/canvas/render"
	"doodlepad/editor/ui"
	"doodlepad/editor/words"
)

// doodadCard is one doodad in the picker, to click or to drag.
type doodadCard struct {
	ui.Plate
	picker    *picker
	name      string
	thumbnail *ui.Thumbnail
	lines     [2]*ui.Text
	dragged   string
	draggedTo fyne.Position
}

const doodadCardWidth = 80

func newDoodadCard(p *picker) *doodadCard {
	c := &doodadCard{picker: p, thumbnail: ui.NewThumbnail(48)}
	column := container.New(layout.NewCustomPaddedVBoxLayout(-1), ui.Inset(c.thumbnail, 4, 3))
	for i := range c.lines {
		c.lines[i] = ui.NewText(" ")
		c.lines[i].Line.TextSize, c.lines[i].Line.Alignment = 10, fyne.TextAlignCenter
		column.Add(c.lines[i])
	}
	c.Init(c, "", ui.Wide(doodadCardWidth, column))
	c.OnTapped = func() { p.choose(c.name) }
	return c
}

func (c *doodadCard) show(sprite *render.Sprite) {
	c.name = sprite.Filename
	c.thumbnail.Set(sprite.Thumbnail)
	for i, line := range twoLines(words.OneLine(sprite.Title, 60), c.lines[0].Line.TextSize, doodadCardWidth-2) {
		c.lines[i].Set(line)
	}
	tip := fmt.Sprintf("%s, %s", words.OneLine(sprite.Title, 60), sprite.Source)
	if sprite.Builtin != nil {
		tip = sprite.Title + ": " + sprite.Builtin.Description
	}
	c.SetTip(tip)
	c.SetChosen(c.name == c.picker.marked)
}

// twoLines breaks a caption between words, and cuts what is still too wide.
func twoLines(text string, size, width float32) (lines [2]string) {
	fits := func(line string) bool { return fyne.MeasureText(line, size, fyne.TextStyle{}).Width <= width }
	parts := strings.Fields(text)
	first := len(parts)
	for first > 1 && !fits(strings.Join(parts[:first], " ")) {
		first--
	}
	for i, line := range [2]string{strings.Join(parts[:first], " "), strings.Join(parts[first:], " ")} {
		for letters := len([]rune(line)); letters > 1 && !fits(line); letters-- {
			line = words.OneLine(line, letters-1)
		}
		lines[i] = line
	}
	return lines
}

func (c *doodadCard) TappedSecondary(event *fyne.PointEvent) {
	if c.picker.showMenu != nil {
		ui.HideTip()
		c.picker.showMenu(c.name, event.AbsolutePosition)
	}
}

func (c *doodadCard) Dragged(event *fyne.DragEvent) {
	ui.HideTip()
	c.dragged, c.draggedTo = cmp.Or(c.dragged, c.name), event.AbsolutePosition
	if c.picker.drag != nil {
		c.picker.drag(c.dragged, c.draggedTo, false)
	}
}

// DragEnd takes a drag that ends on the card for a click by an unsteady hand.
func (c *doodadCard) DragEnd() {
	name, within := c.dragged, c.draggedTo.Subtract(fyne.CurrentApp().Driver().AbsolutePositionForObject(c))
	onCard := within.X >= 0 && within.Y >= 0 && within.X < c.Size().Width && within.Y < c.Size().Height
	c.dragged = ""
	switch {
	case name == "":
	case c.picker.drag == nil && onCard:
		c.picker.choose(name)
	case c.picker.drag != nil && !onCard:
		c.picker.drag(name, c.draggedTo, true)
	}
}
