package ui

import (
	"image"
	"image/color"
	"reflect"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/software"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"
)

func TestAnUnderscoreShowsInCode(t *testing.T) {
	test.NewTempApp(t)
	draw := func(text string) image.Image {
		code := &canvas.Text{Text: text, Color: color.Black, TextSize: sizes[theme.SizeNameText]}
		code.TextStyle = fyne.TextStyle{Monospace: true}
		return software.Render(code, Theme{Appearance: Light})
	}
	if reflect.DeepEqual(draw("a_b"), draw("a b")) {
		t.Error("it looks like a space")
	}
}
