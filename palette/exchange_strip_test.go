package palette

import (
	"bytes"
	"image"
	"image/png"
	"slices"
	"strings"
	"testing"
)

func importGrid(t *testing.T, colours []Color, columns, scale int) (Palette, error) {
	t.Helper()
	rows := (len(colours) + columns - 1) / columns
	grid := image.NewNRGBA(image.Rect(0, 0, columns*scale, rows*scale))
	for i, c := range colours {
		for cell := range scale * scale {
			grid.Set(i%columns*scale+cell%scale, i/columns*scale+cell/scale, c)
		}
	}
	var file bytes.Buffer
	if err := png.Encode(&file, grid); err != nil {
		t.Fatal(err)
	}
	return Import("strip.png", file.Bytes())
}

func TestStripReadsAlikeAtAnyScaleAndInAnyShape(t *testing.T) {
	colours := []Color{rgb(0xffffff), rgb(0x102030), rgb(0), rgb(0xaa0011), rgb(0x102031)}
	for _, scale := range []int{1, 3, 8, 32} {
		for _, columns := range []int{1, 2, len(colours)} {
			got, err := importGrid(t, colours, columns, scale)
			if err != nil || !slices.EqualFunc(got, colours, func(s Swatch, c Color) bool { return s.Color == c }) {
				t.Errorf("%d columns at scale %d: %v, %v", columns, scale, got, err)
			}
		}
	}
	roundTrip(t, ".png", Default())
}

func TestAPhotographIsNoStrip(t *testing.T) {
	var colours []Color
	for i := range uint32(Max + 1) {
		colours = append(colours, rgb(i))
	}
	if _, err := importGrid(t, colours, 16, 1); err == nil || !strings.Contains(err.Error(), "too many colours") {
		t.Errorf("got %v", err)
	}
}
