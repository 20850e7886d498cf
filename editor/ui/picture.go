package ui

import (
	"image"
	"image/color"
	"image/draw"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// OnChequers repeats a tile over a chequerboard, which shows where it is see-through.
func OnChequers(tile image.Image, size image.Point, square int) *image.RGBA {
	board, step := image.NewRGBA(image.Rectangle{Max: size}), tile.Bounds().Size()
	square = max(square, 1)
	for y := range size.Y {
		for x := range size.X {
			grey := uint8(0xf4 - (x/square+y/square)%2*0x24)
			board.SetRGBA(x, y, color.RGBA{grey, grey, grey, 0xff})
		}
	}
	for y := 0; y < size.Y; y += step.Y {
		for x := 0; x < size.X; x += step.X {
			draw.Draw(board, image.Rect(x, y, x+step.X, y+step.Y), tile, tile.Bounds().Min, draw.Over)
		}
	}
	return board
}

// Outline gives a picture a grey edge, which keeps it apart from a dark ground and from a light one.
func Outline(picture *image.RGBA, width int) {
	inside := picture.Rect.Inset(width)
	for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
		for x := picture.Rect.Min.X; x < picture.Rect.Max.X; x++ {
			if !image.Pt(x, y).In(inside) {
				picture.SetRGBA(x, y, color.RGBA{0x8a, 0x8e, 0x99, 0xff})
			}
		}
	}
}

// OnDesk shows a dialog's picture at a size, on the colour that lies around a page.
func OnDesk(width, height float32, picture fyne.CanvasObject) *Plate {
	return NewPlate(ColorNameDesk, Inset(Sized(width, height, picture), 6, 6))
}

// NewPreview returns a picture of a fixed size with rounded corners. Set its Image and Refresh it.
func NewPreview(width, height float32) *canvas.Image {
	preview := &canvas.Image{ScaleMode: canvas.ImageScaleFastest, FillMode: canvas.ImageFillContain, CornerRadius: 3}
	preview.SetMinSize(fyne.NewSize(width, height))
	return preview
}
