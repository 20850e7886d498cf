package palette

import (
	"image"
	"time"

	"fyne.io/fyne/v2"
	fynecanvas "fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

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

func newPanel(t *drawtab.Tab) drawtab.Panel {
	list := widget.NewList(
		func() int { return len(t.Drawing().Palette) },
		func() fyne.CanvasObject { return newSwatchRow(t) },
		func(index int, row fyne.CanvasObject) { row.(*swatchRow).show(index) })
	list.HideSeparators = true
	buttons := container.NewHBox()
	for _, id := range []string{"add", "edit", "up", "down", "merge", "delete"} {
		buttons.Add(t.Buttons.Icon("palette." + id))
	}
	shown := chunk.Empty
	return drawtab.Panel{
		Object: container.NewBorder(nil, buttons, nil, nil, list),
		Reload: list.Refresh,
		Changed: func(change document.Change) {
			if change.Palette {
				list.Refresh()
			}
		},
		Refresh: func() {
			if old := shown; old != t.Ink() {
				shown = t.Ink()
				list.RefreshItem(old.Index())
				list.RefreshItem(shown.Index())
				if old != chunk.Empty {
					list.ScrollTo(shown.Index())
				}
			}
		},
	}
}

// swatchRow shows a swatch's ink, name and attributes. A click chooses it, and a second one edits it.
type swatchRow struct {
	widget.BaseWidget
	t      *drawtab.Tab
	index  int
	plate  *ui.Plate
	chip   *fynecanvas.Image
	name   *widget.Label
	icons  []*widget.Icon // beside attributes
	tapped time.Time
}

func newSwatchRow(t *drawtab.Tab) *swatchRow {
	r := &swatchRow{t: t, chip: ui.NewPreview(36, 22), name: ui.NewClipped("")}
	marks := container.New(layout.NewCustomPaddedHBoxLayout(1))
	for _, a := range attributes {
		r.icons = append(r.icons, widget.NewIcon(a.icon))
		marks.Add(r.icons[len(r.icons)-1])
	}
	r.plate = ui.NewPlate("", container.NewBorder(nil, nil, ui.Inset(r.chip, 3, 0), ui.Inset(marks, 6, 0), r.name))
	r.plate.OnTapped = func() {
		again := t.Ink() == chunk.Ink(r.index) && time.Since(r.tapped) < fyne.CurrentApp().Driver().DoubleTapDelay()
		r.tapped = time.Now()
		if again {
			t.Window.Commands.Do("palette.edit")
		}
		t.SetInk(chunk.Ink(r.index))
	}
	r.ExtendBaseWidget(r)
	return r
}

func (r *swatchRow) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(r.plate) }

func (r *swatchRow) show(index int) {
	swatch := r.t.Drawing().Palette[index]
	r.index, r.chip.Image, r.name.Text = index, swatchChip(swatch, 36, 22), swatchName(swatch)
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
	r.plate.Tip = swatch.Color.String() + does
	r.plate.SetChosen(r.t.Ink() == chunk.Ink(index))
	r.Refresh()
}

func swatchChip(s palette.Swatch, width, height int) *image.RGBA {
	chip := ui.OnChequers(s.Tile(), image.Pt(width, height), 6)
	ui.Outline(chip, 1)
	return chip
}

func swatchName(s palette.Swatch) string {
	if s.Name == "" {
		return s.Color.String()
	}
	return words.OneLine(s.Name, 40)
}
