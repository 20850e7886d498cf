package ui

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
)

const tipDelay, tipCheck = 450 * time.Millisecond, 100 * time.Millisecond

// tip is the one tooltip, as there is one pointer. A Fyne overlay would take that pointer's events,
// so the tip lies in a layer of the window's content, or of the dialog above it.
var tip struct {
	layers []*fyne.Container
	owner  fyne.CanvasObject
	turn   int // counts the tips that have gone, so that their timers end
}

// WithTips lays a layer for tooltips over content. It serves until release, or until a later one covers it.
func WithTips(content fyne.CanvasObject) (layered fyne.CanvasObject, release func()) {
	HideTip()
	layer := container.New(freeLayout{})
	tip.layers = append(tip.layers, layer)
	return container.NewStack(content, layer), func() {
		HideTip()
		for i, other := range tip.layers {
			if other == layer {
				tip.layers = append(tip.layers[:i:i], tip.layers[i+1:]...)
			}
		}
	}
}

// ShowTip shows text beside owner after a moment, unless HideTip comes first.
func ShowTip(owner fyne.CanvasObject, text string) {
	HideTip()
	if text == "" {
		return
	}
	tip.owner = owner
	turn, at := tip.turn, positionOf(owner)
	// A list that scrolls under a still pointer sends no MouseOut, so the tip watches where its owner is.
	var check func(after time.Duration, then func())
	check = func(after time.Duration, then func()) {
		time.AfterFunc(after, func() {
			fyne.Do(func() {
				switch {
				case tip.turn != turn || len(tip.layers) == 0:
				case positionOf(owner) != at:
					HideTip()
				default:
					then()
					check(tipCheck, func() {})
				}
			})
		})
	}
	check(tipDelay, func() { placeTip(tip.layers[len(tip.layers)-1], owner, text) })
}

func positionOf(object fyne.CanvasObject) fyne.Position {
	return fyne.CurrentApp().Driver().AbsolutePositionForObject(object)
}

func placeTip(layer *fyne.Container, owner fyne.CanvasObject, text string) {
	const gap = 4
	label := canvas.NewText(text, theme.Color(theme.ColorNameBackground))
	plate := canvas.NewRectangle(theme.Color(theme.ColorNameForeground))
	plate.CornerRadius = 4
	bubble := container.NewStack(plate, Inset(label, 7, 4))
	size, room := bubble.MinSize(), layer.Size()
	corner := positionOf(owner).Subtract(positionOf(layer))
	at := corner.AddXY(0, owner.Size().Height+gap)
	if at.Y+size.Height > room.Height {
		at.Y = corner.Y - size.Height - gap
	}
	at.X = max(0, min(at.X, room.Width-size.Width))
	bubble.Resize(size)
	bubble.Move(at)
	layer.Objects = []fyne.CanvasObject{bubble}
	layer.Refresh()
}

// HideTip takes the tooltip away.
func HideTip() {
	tip.owner = nil
	tip.turn++
	for _, layer := range tip.layers {
		if len(layer.Objects) > 0 {
			layer.Objects = nil
			layer.Refresh()
		}
	}
}
