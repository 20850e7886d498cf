package editor

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"doodlepad/canvas/render"
	"doodlepad/doodads"
	"doodlepad/editor/document"
	"doodlepad/editor/tools"
	"doodlepad/editor/ui"
)

const doodadsPanelID = "doodads"

// The drawer's groups beside doodads.Categories.
const (
	allGroup    = "All"
	customGroup = "Custom"
	usedGroup   = "In use"
	hiddenGroup = "Hidden"
)

// drawer is the library as thumbnails, with a search and groups.
type drawer struct {
	t      *drawingTab
	object fyne.CanvasObject
	search *ui.Entry
	group  *widget.Select
	grid   *widget.GridWrap
	empty  *widget.Label
	shown  []*render.Sprite
	lit    string // the name of the doodad that is marked

	choose func(name string)
	// carry, if set, follows a doodad that is dragged to a position in the window, and dropped there.
	carry func(name string, to fyne.Position, dropped bool)
}

func newDrawer(t *drawingTab, choose func(name string)) *drawer {
	d := &drawer{t: t, choose: choose, search: ui.NewEntry(""), empty: ui.NewParagraph("")}
	d.search.PlaceHolder = "Search"
	d.search.OnChanged = func(string) { d.fill(); d.grid.ScrollToTop() }
	d.search.OnSubmitted = func(string) {
		if len(d.shown) > 0 {
			choose(d.shown[0].Filename)
		}
	}
	groups := []string{allGroup}
	for _, category := range doodads.Categories {
		groups = append(groups, capitalised(category))
	}
	d.group = &widget.Select{Options: append(groups, customGroup, usedGroup, hiddenGroup), Selected: allGroup, OnChanged: d.search.OnChanged, PlaceHolder: allGroup}
	d.grid = widget.NewGridWrap(func() int { return len(d.shown) }, func() fyne.CanvasObject { return newDoodadCard(d) },
		func(i int, card fyne.CanvasObject) {
			if i < len(d.shown) {
				card.(*doodadCard).show(d.shown[i])
			}
		})
	d.empty.Alignment, d.empty.Importance = fyne.TextAlignCenter, widget.LowImportance
	d.object = container.NewBorder(container.NewBorder(nil, nil, nil, ui.Wide(104, d.group), d.search), nil, nil, nil, d.grid, d.empty)
	return d
}

func capitalised(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

// matches reports whether text has every word of a search, in any case.
func matches(text, search string) bool {
	text = strings.ToLower(text)
	return !slices.ContainsFunc(strings.Fields(strings.ToLower(search)), func(word string) bool { return !strings.Contains(text, word) })
}

// fill lists the doodads of the group that match the search: the user's own first, then as the game groups them.
func (d *drawer) fill() {
	var shown []*render.Sprite
	names, group := d.t.doodadNames, d.group.Selected
	if group == usedGroup {
		names = doodads.Used(d.t.doc.Drawing().Actors)
	}
	for _, name := range names {
		sprite := d.t.spriteCache.Get(name)
		if sprite.Doodad != nil && inGroup(sprite.Doodad, group) &&
			matches(sprite.Title+" "+strings.TrimSuffix(name, doodads.Ext)+" "+strings.Join(sprite.Categories, " "), d.search.Text) {
			shown = append(shown, sprite)
		}
	}
	rank := func(sprite *render.Sprite) int {
		if sprite.Builtin == nil || len(sprite.Categories) == 0 {
			return -1
		}
		return slices.Index(doodads.Categories, sprite.Categories[0])
	}
	slices.SortStableFunc(shown, func(a, b *render.Sprite) int { return cmp.Compare(rank(a), rank(b)) })
	if !slices.Equal(shown, d.shown) {
		d.shown = shown
		d.grid.Refresh()
	}
	ui.SetShown(d.empty, len(shown) == 0)
	if group == customGroup && d.search.Text == "" {
		d.empty.SetText("No custom doodads yet. Draw one, or add a folder of them.")
	} else {
		d.empty.SetText("No doodad matches.")
	}
}

func inGroup(doodad *doodads.Doodad, group string) bool {
	switch group {
	case usedGroup:
		return true
	case hiddenGroup:
		return doodad.Hidden
	case customGroup:
		return doodad.Builtin == nil
	}
	return !doodad.Hidden && (group == allGroup || slices.Contains(doodad.Categories, strings.ToLower(group)))
}

func newDoodadsPanel(t *drawingTab) panel {
	pick := func(name string) {
		t.selectTool(actorToolID)
		t.w.win.Canvas().Unfocus()
		t.stage.SetPlacing(name)
	}
	d := newDrawer(t, func(name string) {
		if name == t.stage.Placing() && t.toolID == actorToolID {
			name = ""
		}
		pick(name)
	})
	d.carry = func(name string, to fyne.Position, dropped bool) {
		if t.w.blocked() {
			return
		}
		pick(name)
		pointer, over := t.view.PointerAt(to)
		if over && dropped {
			t.stage.Place(name, pointer.At)
		}
		t.tool.Leave()
		if dropped {
			t.stage.SetPlacing("")
		} else if over {
			t.tool.Move(tools.Pointer(pointer))
		}
	}
	foot := container.NewGridWithColumns(2, widget.NewButton("New Doodad…", func() { t.w.do("file.newDoodad") }), widget.NewButton("Add Folder…", t.w.chooseDoodadFolder))
	return panel{
		object: container.NewBorder(nil, foot, nil, nil, d.object),
		changed: func(change document.Change) {
			if change.Files || change.Actors && d.group.Selected == usedGroup {
				d.fill()
			}
		},
		refresh: func() {
			if placing := t.stage.Placing(); placing != d.lit {
				d.lit = placing
				d.grid.Refresh()
			}
		},
	}
}

// doodadCard is one doodad in the drawer, to click or to drag.
type doodadCard struct {
	ui.Plate
	drawer    *drawer
	name      string
	thumbnail *ui.Thumbnail
	lines     [2]*ui.Text
	carried   string
	carriedTo fyne.Position
}

const doodadCardWidth = 80

func newDoodadCard(d *drawer) *doodadCard {
	c := &doodadCard{drawer: d, thumbnail: ui.NewThumbnail(48)}
	column := container.New(layout.NewCustomPaddedVBoxLayout(-1), ui.Inset(c.thumbnail, 4, 3))
	for i := range c.lines {
		c.lines[i] = ui.NewText(" ")
		c.lines[i].Line.TextSize, c.lines[i].Line.Alignment = 10, fyne.TextAlignCenter
		column.Add(c.lines[i])
	}
	c.Init(c, "", ui.Wide(doodadCardWidth, column))
	c.OnTapped = func() { d.choose(c.name) }
	return c
}

func (c *doodadCard) show(sprite *render.Sprite) {
	c.name = sprite.Filename
	c.thumbnail.Set(sprite.Thumbnail)
	for i, line := range twoLines(oneLine(sprite.Title, 60), c.lines[0].Line.TextSize, doodadCardWidth-2) {
		c.lines[i].Set(line)
	}
	c.Tip = fmt.Sprintf("%s, %s", oneLine(sprite.Filename, 60), sprite.Source)
	if sprite.Builtin != nil {
		c.Tip = sprite.Builtin.Role
	}
	c.SetFill(litFill(c.name == c.drawer.lit))
}

// twoLines breaks a caption between words, and cuts what is still too wide.
func twoLines(text string, size, width float32) (lines [2]string) {
	fits := func(line string) bool { return fyne.MeasureText(line, size, fyne.TextStyle{}).Width <= width }
	words := strings.Fields(text)
	first := len(words)
	for first > 1 && !fits(strings.Join(words[:first], " ")) {
		first--
	}
	for i, line := range [2]string{strings.Join(words[:first], " "), strings.Join(words[first:], " ")} {
		for letters := len([]rune(line)); letters > 1 && !fits(line); letters-- {
			line = oneLine(line, letters-1)
		}
		lines[i] = line
	}
	return lines
}

// TappedSecondary is Fyne's.
func (c *doodadCard) TappedSecondary(event *fyne.PointEvent) {
	if t, name := c.drawer.t, c.name; c.drawer.carry != nil {
		ui.HideTip()
		widget.ShowPopUpMenuAtPosition(fyne.NewMenu("",
			&fyne.MenuItem{Label: "Edit Doodad", Disabled: !t.canEditDoodad(name), Action: func() { t.finishTool(); t.editDoodad(name) }},
			&fyne.MenuItem{Label: "Replace the Selected Actors with It", Disabled: !t.hasActors(), Action: func() { t.stage.Replace(name) }},
		), t.w.win.Canvas(), event.AbsolutePosition)
	}
}

// Dragged is Fyne's.
func (c *doodadCard) Dragged(event *fyne.DragEvent) {
	ui.HideTip()
	c.carried, c.carriedTo = cmp.Or(c.carried, c.name), event.AbsolutePosition
	if c.drawer.carry != nil {
		c.drawer.carry(c.carried, c.carriedTo, false)
	}
}

// DragEnd is Fyne's. A drag that ends on the card was a click by an unsteady hand.
func (c *doodadCard) DragEnd() {
	name, within := c.carried, c.carriedTo.Subtract(fyne.CurrentApp().Driver().AbsolutePositionForObject(c))
	onCard := within.X >= 0 && within.Y >= 0 && within.X < c.Size().Width && within.Y < c.Size().Height
	c.carried = ""
	switch {
	case name == "":
	case c.drawer.carry == nil && onCard:
		c.drawer.choose(name)
	case c.drawer.carry != nil && !onCard:
		c.drawer.carry(name, c.carriedTo, true)
	}
}
