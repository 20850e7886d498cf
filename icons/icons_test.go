package icons

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/software"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"
)

type foreground struct {
	fyne.Theme
	ink color.Color
}

func (f foreground) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	if name == theme.ColorNameForeground {
		return f.ink
	}
	return f.Theme.Color(name, variant)
}

func render(icon fyne.Resource, size float32) image.Image {
	c := software.NewTransparentCanvas()
	c.SetPadded(false)
	c.SetContent(canvas.NewImageFromResource(icon))
	c.Resize(fyne.NewSquareSize(size))
	return c.Capture()
}

func TestIconsAreDrawnInTheThemesForeground(t *testing.T) {
	entries, err := files.ReadDir("svg")
	if err != nil {
		t.Fatal(err)
	}
	test.NewTempApp(t)
	for _, ink := range []color.NRGBA{{R: 0x20, G: 0x20, B: 0x30, A: 0xff}, {R: 0xf0, G: 0xf0, B: 0xe0, A: 0xff}} {
		test.ApplyTheme(t, foreground{test.Theme(), ink})
		for _, entry := range entries {
			img := render(themed(strings.TrimSuffix(entry.Name(), ".svg")), 48)
			inked := 0
			for i := range 48 * 48 {
				if got := color.NRGBAModel.Convert(img.At(i%48, i/48)).(color.NRGBA); got.A == 0xff {
					inked++
					if got != ink {
						t.Fatalf("%s has %v, want %v", entry.Name(), got, ink)
					}
				}
			}
			if inked < 80 || inked > 48*48/2 {
				t.Errorf("%s has %d inked pixels", entry.Name(), inked)
			}
		}
	}
}

func TestAppIconSize(t *testing.T) {
	config, err := png.DecodeConfig(bytes.NewReader(App.Content()))
	if err != nil || config.Width != 256 || config.Height != 256 {
		t.Errorf("the app icon is %d×%d, %v", config.Width, config.Height, err)
	}
}
