package drawtab

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"doodlepad/editor/ui"
	"doodlepad/levelio"
)

// Bar is a row of buttons that every drawing has.
type Bar int

// The bars.
const (
	TopLeft Bar = iota
	TopRight
	StatusBar
)

// ZoomOrder is the place of the zoom's figure in the StatusBar.
const ZoomOrder = 20

// Button offers a command's icon in a bar.
type Button struct {
	Command string
	Bar     Bar
	Order   int          // the lowest is at the left
	Only    levelio.Kind // "" for levels and doodads alike
}

// barItem is a Button, or something else in a Button's place.
type barItem struct {
	Button
	create func(*Tab) fyne.CanvasObject
}

// OfferButtons adds buttons to every drawing's bars.
func (w *Window) OfferButtons(buttons ...Button) {
	const statusSide = 24
	for _, b := range buttons {
		w.barItems = append(w.barItems, barItem{b, func(t *Tab) fyne.CanvasObject {
			button := t.Buttons.Icon(b.Command)
			if b.Bar == StatusBar {
				button.Side = statusSide
			}
			return button
		}})
	}
}

// offerOwnButtons offers what is there without any feature.
func (w *Window) offerOwnButtons() {
	w.OfferButtons(
		Button{Command: "file.open", Bar: TopLeft, Order: 20},
		Button{Command: "file.save", Bar: TopLeft, Order: 30},
		Button{Command: "edit.undo", Bar: TopLeft, Order: 40},
		Button{Command: "edit.redo", Bar: TopLeft, Order: 50},
		Button{Command: "help.search", Bar: TopRight, Order: 20},
	)
	zoom := func(t *Tab) fyne.CanvasObject { return ui.Wide(46, t.readout.zoom) }
	w.barItems = append(w.barItems, barItem{Button{Bar: StatusBar, Order: ZoomOrder}, zoom})
}

func (t *Tab) newBar(bar Bar) *fyne.Container {
	byOrder := func(a, b barItem) int { return cmp.Compare(a.Order, b.Order) }
	row := container.NewHBox()
	for _, item := range slices.SortedStableFunc(slices.Values(t.Window.barItems), byOrder) {
		if item.Bar == bar && t.suits(item.Only) {
			row.Objects = append(row.Objects, item.create(t))
		}
	}
	return row
}

// newTopBar returns the tool's options between the two rows of buttons.
func (t *Tab) newTopBar() fyne.CanvasObject {
	left := container.NewHBox(t.newBar(TopLeft), widget.NewSeparator())
	row := container.NewBorder(nil, nil, left, t.newBar(TopRight), t.Tools.options)
	return container.NewVBox(ui.Sized(0, 34, ui.Inset(row, 5, 1)), widget.NewSeparator())
}
