package publish

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
	"doodlepad/picture"
)

// trickyLevel has a white floor, a floor in the pen's colour, and the pen's scenery in front of water.
func trickyLevel(t *testing.T) *levelio.Drawing {
	const pen, ink, chalk, water = 0, 1, 2, 3
	black := palette.Color{A: 0xff}
	d := levelio.NewLevel(palette.Palette{
		pen: {Name: "pen", Color: black}, ink: {Name: "ink", Color: black, Solid: true},
		chalk: {Name: "chalk", Color: picture.White, Solid: true},
		water: {Name: "water", Color: palette.Color{B: 0xff, A: 0x80}, Water: true},
	})
	d.PageSize = image.Pt(10, 2)
	d.AddUsualLayers()
	for layer, swatches := range [][]int{nil, {pen, ink, chalk, water, water}, {pen, pen, pen, pen}} {
		patch := chunk.NewPatch(d.Layers[layer].Pixels)
		for x, swatch := range swatches {
			height := 3 - layer
			must(0, patch.Paint(t.Context(), chunk.RectRegion(image.Rect(x, 0, x+1, height)), chunk.Ink(swatch)))
		}
		d.Layers[layer].Pixels = patch
	}
	return d
}

func importWith(t *testing.T, path string, options picture.ImportOptions) picture.Imported {
	return must(picture.Import(t.Context(), levelio.Level, []string{path}, options))
}

func TestAFlatPNGComesBackAsTheGameGetsTheLevel(t *testing.T) {
	d := trickyLevel(t)
	want := must(d.Flatten(t.Context()))
	for _, transparent := range []bool{false, true} {
		export := Export{Transparent: transparent, Note: func(message string) { t.Error(message) }}
		path := must(export.Save(t.Context(), d, filepath.Join(t.TempDir(), "a.png")))[0]
		back := importWith(t, path, picture.ImportOptions{Palette: d.Palette})
		if must(back.Looks().Blob(chunk.Coord{})) != must(want.Blob(chunk.Coord{})) || back.Message != "" ||
			len(back.Palette) != len(want.Palette) {
			t.Fatalf("it comes back changed, with %v and the message %q", back.Palette, back.Message)
		}
		for i, swatch := range back.Palette {
			if swatch.Distance(want.Palette[i]) != 0 {
				t.Errorf("swatch %d is %v", i, swatch)
			}
		}
		keyed := importWith(t, path, picture.ImportOptions{Palette: d.Palette, Key: &picture.White})
		if got := must(keyed.Looks().Blob(chunk.Coord{})).Count(); got != 9 {
			t.Errorf("with white as the chosen key, %d pixels are left", got)
		}
	}
}

func TestWhatAPictureCannotCarryIsNamed(t *testing.T) {
	d, folder, noted := trickyLevel(t), t.TempDir(), ""
	export := Export{Note: func(message string) { noted = message }}
	bmp := must(export.Save(t.Context(), d, filepath.Join(folder, "a.bmp")))[0]
	edited := must(export.Save(t.Context(), d, filepath.Join(folder, "a.png")))[0]
	var resaved bytes.Buffer
	must(0, png.Encode(&resaved, must(picture.Load(edited)).Image))
	must(0, os.WriteFile(edited, resaved.Bytes(), 0o600))

	ofBMP := importWith(t, bmp, picture.ImportOptions{Palette: d.Palette}).Message
	for _, c := range []struct{ got, want string }{
		{noted, "that scenery hides"},
		{ofBMP, `"pen" and "ink" share the colour #000000, which became "pen"`},
		{ofBMP, `white became empty, although it is also the colour of "chalk"`},
		{importWith(t, edited, picture.ImportOptions{Palette: d.Palette}).Message, "no longer records"},
	} {
		if !strings.Contains(c.got, c.want) {
			t.Errorf("%q lacks %q", c.got, c.want)
		}
	}
}

// A level has such swatches after Merge Down, a save in the game, or an import.
func TestAFlatPNGKeepsAMixThatThePaletteHasAlready(t *testing.T) {
	d := trickyLevel(t)
	want := must(d.Flatten(t.Context()))
	d.Palette = want.Palette
	folder, noted := t.TempDir(), ""
	export := Export{Note: func(message string) { noted = message }}
	path := must(export.Save(t.Context(), d, filepath.Join(folder, "a.png")))[0]
	back := importWith(t, path, picture.ImportOptions{Palette: d.Palette})
	if must(back.Looks().Blob(chunk.Coord{})) != must(want.Blob(chunk.Coord{})) || noted != "" {
		t.Errorf("it comes back changed, or with the note %q", noted)
	}
	must(export.Save(t.Context(), d, filepath.Join(folder, "a.bmp")))
	if noted == "" {
		t.Error("nothing says what the BMP has lost")
	}
}
