package palette

import (
	"image"
	"slices"

	"fyne.io/fyne/v2"
	fynecanvas "fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"doodlepad/canvas"
	"doodlepad/editor/document"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/ui"
	"doodlepad/editor/words"
	"doodlepad/icons"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// attribute is something that a swatch's pixels do in the game.
type attribute struct {
	name, meaning string
	icon          fyne.Resource
	of            func(*palette.Swatch) *bool
}

var attributes = []attribute{
	{"Solid", "floor and wall", icons.Solid, func(s *palette.Swatch) *bool { return &s.Solid }},
	{"Semisolid", "blocks only from above", icons.Semisolid, func(s *palette.Swatch) *bool { return &s.Semisolid }},
	{"Fire", "kills the player", icons.Fire, func(s *palette.Swatch) *bool { return &s.Fire }},
	{"Water", "can be swum in", icons.Water, func(s *palette.Swatch) *bool { return &s.Water }},
	{"Slippery", "is hard to stop on", icons.Slippery, func(s *palette.Swatch) *bool { return &s.Slippery }},
}

func newPanel(selected *selection) drawtab.Panel {
	t := selected.t
	list := widget.NewList(
		func() int { return len(t.Drawing().Palette) },
		func() fyne.CanvasObject { return newSwatchRow(selected) },
		func(index int, row fyne.CanvasObject) { row.(*swatchRow).show(index) })
	list.HideSeparators = true
	buttons := container.NewHBox()
	for _, id := range []string{"add", "edit", "up", "down", "merge", "delete"} {
		buttons.Add(t.Buttons.Icon("palette." + id))
	}
	shown, shownSelected := t.Ink(), selected.indexes()
	return drawtab.Panel{
		Object: container.NewBorder(nil, buttons, nil, nil, list),
		Reload: list.Refresh,
		Changed: func(change document.Change) {
			if change.Palette {
				list.Refresh()
			}
		},
		Refresh: func() {
			now := selected.indexes()
			if shown != t.Ink() || !slices.Equal(now, shownSelected) {
				shownSelected = now
				list.Refresh()
			}
			if shown != t.Ink() {
				list.ScrollTo(t.Ink().Index())
			}
			shown = t.Ink()
		},
	}
}

// swatchRow shows a swatch's ink, name and attributes.
type swatchRow struct {
	widget.BaseWidget
	selected *selection
	index    int
	plate    *ui.Plate
	chip     *fynecanvas.Image
	name     *widget.Label
	icons    []*widget.Icon // beside attributes
	clicks   ui.Clicks
}

const rowChipWidth, rowChipHeight = 36, 20

func newSwatchRow(selected *selection) *swatchRow {
	r := &swatchRow{selected: selected, chip: ui.NewPreview(rowChipWidth, rowChipHeight), name: ui.NewClipped("")}
	marks := container.New(layout.NewCustomPaddedHBoxLayout(1))
	for _, a := range attributes {
		r.icons = append(r.icons, widget.NewIcon(a.icon))
		marks.Add(r.icons[len(r.icons)-1])
	}
	name := ui.Inset(r.name, 0, -4) // without most of a label's padding, so that more rows fit
	r.plate = ui.NewPlate("", container.NewBorder(nil, nil, ui.Inset(r.chip, 3, 1), ui.Inset(marks, 6, 0), name))
	r.plate.OnTapped = r.click
	r.ExtendBaseWidget(r)
	return r
}

// click chooses the swatch, and a second one edits it. With Ctrl or Shift it selects several.
func (r *swatchRow) click() {
	t, held := r.selected.t, canvas.Modifiers()
	switch {
	case held&fyne.KeyModifierShortcutDefault != 0:
		r.selected.toggle(r.index)
	case held&fyne.KeyModifierShift != 0:
		r.selected.extend(r.index)
	default:
		isDouble, wasChosen := r.clicks.Add(), t.Ink() == chunk.Ink(r.index)
		r.selected.only(r.index)
		if isDouble && wasChosen {
			t.Window.Commands.Do("palette.edit")
		}
	}
}

func (r *swatchRow) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(r.plate) }

func (r *swatchRow) show(index int) {
	t := r.selected.t
	swatch := t.Drawing().Palette[index]
	r.index, r.name.Text = index, words.Swatch(swatch)
	r.chip.Image = swatchChip(swatch, rowChipWidth, rowChipHeight)
	does := ""
	for i, a := range attributes {
		ui.SetShown(r.icons[i], *a.of(&swatch))
		if *a.of(&swatch) {
			does += ", " + a.name
		}
	}
	if does == "" {
		does = ", Decoration"
	}
	r.plate.Tip = swatch.Color.String() + does + ". Ctrl or Shift selects several."
	r.plate.SetChosen(r.selected.has(index))
	r.name.TextStyle.Bold = t.Ink() == chunk.Ink(index) && len(r.selected.indexes()) > 1
	r.Refresh()
}

func swatchChip(s palette.Swatch, width, height int) *image.RGBA {
	chip := ui.OnChequers(s.Tile(), image.Pt(width, height), 6)
	ui.Outline(chip, 1)
	return chip
}
