package picture

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	"image/color/palette"
	"image/draw"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"math"
	"os"
	"path/filepath"
	"testing"

	"github.com/jsummers/gobmp"
	"pgregory.net/rapid"

	"doodlepad/internal/safefile"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	swatches "doodlepad/palette"
	"doodlepad/terrain"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func colourAt(img image.Image, x, y int) color.NRGBA {
	return color.NRGBAModel.Convert(img.At(x, y)).(color.NRGBA)
}

// shown gives a drawing back as a picture, with nothing behind it.
func shown(d *levelio.Drawing) *image.NRGBA {
	s := must(Flat(d.Layers[0].Pixels, Frame{d.Page(), 1}, FlatOptions{Palette: d.Palette, Transparent: true}))
	return must(s.Image(context.Background()))
}

func TestFlatExportMatchesAModel(t *testing.T) {
	ctx := t.Context()
	rapid.Check(t, func(t *rapid.T) {
		options := FlatOptions{Unknown: swatches.Color{R: 0xff, B: 0xff, A: 0xff},
			Transparent: rapid.Bool().Draw(t, "transparent")}
		for i := range rapid.SampledFrom([]int{0, 3, 254, 255, 256}).Draw(t, "swatches") {
			options.Palette = append(options.Palette,
				swatches.Swatch{Color: swatches.Color{R: uint8(i), G: 7, A: uint8(255 - i%2*100)}})
		}
		patch, model := chunk.NewPatch(&chunk.Snapshot{ChunkSize: rapid.IntRange(3,
			40).Draw(t, "side")}), map[image.Point]chunk.Pixel{}
		near := rapid.IntRange(-30, 30)
		for range rapid.IntRange(0, 12).Draw(t, "spans") {
			x, ink := near.Draw(t, "x"), chunk.Ink(rapid.IntRange(0, 255).Draw(t, "ink"))
			span := chunk.Span{Y: near.Draw(t, "y"), X0: x, X1: x + rapid.IntRange(1, 30).Draw(t, "length")}
			if err := patch.Paint(ctx, chunk.Region{span}, ink); err != nil {
				t.Fatal(err)
			}
			for ; x < span.X1; x++ {
				model[image.Pt(x, span.Y)] = ink
			}
		}
		area, scale := image.Rect(-21, -17, 20, 25), rapid.IntRange(1, 3).Draw(t, "scale")
		var file bytes.Buffer
		write := encoders[rapid.SampledFrom([]string{".png", ".bmp"}).Draw(t, "format")]
		if err := write(ctx, &file, must(Flat(patch, Frame{area, float64(scale)}, options))); err != nil {
			t.Fatal(err)
		}
		img, _, err := image.Decode(&file)
		if err != nil || img.Bounds().Size() != area.Size().Mul(scale) {
			t.Fatalf("decoding: %v", err)
		}
		colours := options.colours()
		for y := range img.Bounds().Dy() {
			for x := range img.Bounds().Dx() {
				if got, want := colourAt(img, x,
					y), colours[model[area.Min.Add(image.Pt(x, y).Div(scale))]]; got != want {
					t.Fatalf("at %d,%d: %v, want %v", x, y, got, want)
				}
			}
		}
	})
}

func TestRefusalNamesAScaleThatFitsAndKeepsLonePixels(t *testing.T) {
	patch := chunk.NewPatch(&chunk.Snapshot{ChunkSize: 128})
	if err := patch.Paint(t.Context(), chunk.Region{{Y: 0, X0: -2e9, X1: -2e9 + 1}, {Y: 9, X0: 2e9, X1: 2e9 + 1}},
		chunk.Ink(0)); err != nil {
		t.Fatal(err)
	}
	frame := Frame{must(chunk.Bounds(patch)), 1}
	refusal, ok := errors.AsType[*TooLargeError](frame.Check())
	if !ok {
		t.Fatal("it was not refused")
	}
	frame.Scale = must(ParseScale(ScaleText(refusal.Fits)))
	img := must(must(Flat(patch, frame,
		FlatOptions{Palette: swatches.Default(), Transparent: true})).Image(t.Context()))
	if last := img.Rect.Dx() - 1; last < MaxSide-2 || img.NRGBAAt(0, 0).A == 0 ||
		img.NRGBAAt(last, 0).A == 0 || img.NRGBAAt(1, 0).A != 0 {
		t.Errorf("a picture of %v lacks the pixels at its ends", img.Rect)
	}
}

func TestPaintedPicksFromBandsAtAnyScale(t *testing.T) {
	worldY := func(dst *image.RGBA, num, den int) error {
		for y := dst.Rect.Min.Y; y < dst.Rect.Max.Y; y++ {
			row := image.Rect(dst.Rect.Min.X, y, dst.Rect.Max.X, y+1)
			draw.Draw(dst, row, image.NewUniform(color.Gray{uint8((y*den/num + 600) / 6)}), image.Point{}, draw.Src)
		}
		return nil
	}
	for _, scale := range []float64{1, 2, 1.5, 0.75, 0.3, 0.25} {
		img := must(must(Painted(worldY, Frame{image.Rect(-8, -600, 12, 600), scale})).Image(t.Context()))
		for y := range img.Rect.Dy() {
			if got, want := float64(img.NRGBAAt(0, y).R), float64(y)/scale/6; math.Abs(got-want) > 1.6 {
				t.Fatalf("scale %v, row %d: %v, want about %v", scale, y, got, want)
			}
		}
	}
}

func TestParseScale(t *testing.T) {
	for text, want := range map[string]float64{"2": 2, "0.5": 0.5, "1 / 4": 0.25,
		"50%": 0.5, "0": 0, "-1": 0, "1/0": 0, "NaN": 0, "65": 0, "": 0} {
		if got, err := ParseScale(text); got != want || (err != nil) != (want == 0) {
			t.Errorf("%q: %v, %v", text, got, err)
		}
	}
}

func gradient(colours int) *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, 200, 150))
	for i := range 200 * 150 {
		n := i * colours / (200 * 150)
		img.SetNRGBA(i%200, i/200, color.NRGBA{uint8(n % 200), uint8(n / 200), 90, 0xff})
	}
	return img
}

func TestColoursAreExactUpTo256AndCloseBeyond(t *testing.T) {
	for colours, tolerance := range map[int]int{256: 0, 257: 1, 5000: 8, 30000: 14} {
		img := gradient(colours)
		made := must(AsLevel(t.Context(), Picture{Image: img}, ImportOptions{}))
		if (made.Message != "") != (colours > 256) || len(made.Palette) != 256 {
			t.Errorf("%d colours: %d swatches, message %q", colours, len(made.Palette), made.Message)
		}
		for i, got := range shown(made.Drawing).Pix {
			if gap := int(max(got, img.Pix[i]) - min(got, img.Pix[i])); gap > tolerance {
				t.Fatalf("%d colours: a channel is off by %d", colours, gap)
			}
		}
	}
}

func TestWhatIsEmpty(t *testing.T) {
	red, faint := color.NRGBA{0xff, 0, 0, 0xff}, color.NRGBA{10, 20, 30, 40}
	white, half, grey := color.NRGBA(White), color.NRGBA{A: 0x80}, color.NRGBA{0x7f, 0x7f, 0x7f, 0xff}
	for name, c := range map[string]struct {
		key      *swatches.Color
		in, want []color.NRGBA
	}{
		"white paper":       {nil, []color.NRGBA{white, red}, []color.NRGBA{{}, red}},
		"white in a sprite": {nil, []color.NRGBA{white, {R: 9}}, []color.NRGBA{white, {}}},
		"see-through":       {nil, []color.NRGBA{half, faint}, []color.NRGBA{grey, {}}},
		"a key":             {new(swatches.Color(red)), []color.NRGBA{white, red, {}}, []color.NRGBA{white, {}, {}}},
	} {
		img := image.NewNRGBA(image.Rect(0, 0, len(c.in), 1))
		for x, colour := range c.in {
			img.SetNRGBA(x, 0, colour)
		}
		got := shown(must(AsDoodad(t.Context(), []Picture{{Image: img}}, ImportOptions{Key: c.key})).Drawing)
		for x, want := range c.want {
			if got.NRGBAAt(x, 0) != want {
				t.Errorf("%s: pixel %d is %v", name, x, got.NRGBAAt(x, 0))
			}
		}
	}
}

func TestEveryFormatLoadsByItsContent(t *testing.T) {
	img := image.NewPaletted(image.Rect(0, 0, 40, 30), palette.WebSafe)
	draw.Draw(img, img.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(img, image.Rect(5, 5, 15, 25), image.Black, image.Point{}, draw.Src)
	for name, encode := range map[string]func(io.Writer, image.Image) error{
		"png": png.Encode, "bmp": gobmp.Encode,
		"gif":  func(w io.Writer, m image.Image) error { return gif.Encode(w, m, nil) },
		"jpeg": func(w io.Writer, m image.Image) error { return jpeg.Encode(w, m, &jpeg.Options{Quality: 90}) },
	} {
		var file bytes.Buffer
		path := filepath.Join(t.TempDir(), "picture.dat")
		if err := errors.Join(encode(&file, img), os.WriteFile(path, file.Bytes(), 0o600)); err != nil {
			t.Fatal(err)
		}
		made := must(Import(t.Context(), levelio.Level, []string{path}, ImportOptions{}))
		if drawn := must(made.Layers[0].Pixels.Blob(chunk.Coord{})).Count(); drawn != 200 {
			t.Errorf("%s: %d pixels, want 200", name, drawn)
		}
	}
}

func TestAGivenPaletteClaimsItsColoursEvenOnWhite(t *testing.T) {
	given := swatches.Default()
	img := image.NewNRGBA(image.Rect(0, 0, len(given), 1))
	for x, swatch := range given {
		img.SetNRGBA(x, 0, color.NRGBA(onWhite(swatch.Color)))
	}
	made := must(AsLevel(t.Context(), Picture{Image: img}, ImportOptions{Palette: given}))
	c := must(made.Layers[0].Pixels.Blob(chunk.Coord{})).Expand(chunk.Coord{}.Rect(128))
	for x := range given {
		if c.At(x, 0) != chunk.Ink(x) || len(made.Palette) != len(given) {
			t.Errorf("%s was not matched", given[x].Name)
		}
	}
}

func TestSeeThroughSwatchesComeBackOnlyFromAGivenPalette(t *testing.T) {
	given := swatches.Palette{{Color: swatches.Color{B: 0xff, A: 0xb4}, Water: true}, {Color: swatches.Color{A: 9}}}
	for _, colours := range []int{10, 3 * mostCounted} {
		img := gradient(colours)
		for x, swatch := range given {
			img.SetNRGBA(x, 0, color.NRGBA(swatch.Color))
		}
		img.SetNRGBA(len(given), 0, color.NRGBA{G: 0xff, A: 0x80})
		made := must(AsLevel(t.Context(), Picture{Image: img}, ImportOptions{Palette: given}))
		c := must(made.Layers[0].Pixels.Blob(chunk.Coord{})).Expand(chunk.Coord{}.Rect(128))
		if c.At(0, 0) != chunk.Ink(0) || c.At(1, 0) != chunk.Ink(1) {
			t.Errorf("among %d colours the given swatches were not matched", colours)
		}
		for _, added := range made.Palette[len(given):] {
			if added.Color.A != 0xff {
				t.Errorf("among %d colours it adds the swatch %v", colours, added.Color)
			}
		}
	}
}

// benchPicture is a landscape of the size of the game's larger levels.
func benchPicture(b *testing.B) Stream {
	area := image.Rect(0, 0, 4400, 3900)
	pixels := must(chunk.Resize(b.Context(),
		terrain.NewSource(terrain.NewSettings(terrain.Islands, 1, area), area, 128), 128))
	return must(Flat(pixels, Frame{area, 1}, FlatOptions{Palette: terrain.Palette()}))
}

func BenchmarkExportPNG(b *testing.B) {
	s := benchPicture(b)
	b.ReportAllocs()
	for b.Loop() {
		if err := WritePNG(b.Context(), io.Discard, s); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkImportPNG(b *testing.B) {
	path := filepath.Join(b.TempDir(), "bench.png")
	if err := Save(b.Context(), path, benchPicture(b), safefile.Options{}); err != nil {
		b.Fatal(err)
	}
	b.ReportAllocs()
	for b.Loop() {
		must(Import(b.Context(), levelio.Level, []string{path}, ImportOptions{}))
	}
}
