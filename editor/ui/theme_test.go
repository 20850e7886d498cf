package ui

import (
	"image/color"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/software"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"
	"github.com/lucasb-eyer/go-colorful"
)

func TestAnUnderscoreShowsInCode(t *testing.T) {
	light := Theme{Appearance: Light}
	test.NewTempApp(t).Settings().SetTheme(light)
	code := &canvas.Text{Text: "_", Color: color.Black, TextSize: light.Size(theme.SizeNameText)}
	code.TextStyle = fyne.TextStyle{Monospace: true}
	drawn, darkest := software.Render(code, light), uint8(0xff)
	for y := range drawn.Bounds().Dy() {
		for x := range drawn.Bounds().Dx() {
			darkest = min(darkest, color.GrayModel.Convert(drawn.At(x, y)).(color.Gray).Y)
		}
	}
	if darkest > 0x60 {
		t.Errorf("its darkest pixel is %#x", darkest)
	}
}

func TestErrorsCanBeReadInBothThemes(t *testing.T) {
	const leastContrast = 4.5 // as WCAG asks of small text
	grounds := []fyne.ThemeColorName{
		theme.ColorNameBackground, theme.ColorNameOverlayBackground, theme.ColorNameForegroundOnError,
	}
	for _, appearance := range []Appearance{Light, Dark} {
		luminance := func(name fyne.ThemeColorName) float64 {
			c, _ := colorful.MakeColor(Theme{appearance}.Color(name, theme.VariantLight))
			_, y, _ := c.Xyz()
			return y + 0.05
		}
		for _, ground := range grounds {
			ratio := luminance(theme.ColorNameError) / luminance(ground)
			if max(ratio, 1/ratio) < leastContrast {
				t.Errorf("in the %s theme the contrast with %s is %.1f", appearance, ground, max(ratio, 1/ratio))
			}
		}
	}
}
