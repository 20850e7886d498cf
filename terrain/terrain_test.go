package terrain

import (
	"bytes"
	"fmt"
	"image"
	"io"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

func pixelsOf(t rapid.TB, src chunk.Source) map[image.Point]chunk.Pixel {
	pixels := map[image.Point]chunk.Pixel{}
	for _, at := range src.Coords(chunk.World) {
		blob, err := src.Blob(at)
		if err != nil {
			t.Fatal(err)
		}
		for run := range blob.Spans(at.Rect(src.Size())) {
			for x := run.X0; x < run.X1; x++ {
				pixels[image.Pt(x, run.Y)] = run.Pixel
			}
		}
	}
	return pixels
}

func TestAreasJoinWithoutASeam(t *testing.T) {
	ctx := t.Context()
	rapid.Check(t, func(t *rapid.T) {
		corner := image.Pt(rapid.IntRange(-2e9, 2e9).Draw(t, "x"), rapid.IntRange(-1e6, 1e6).Draw(t, "y"))
		area := image.Rect(0, 0, 90, 140).Add(corner)
		settings := NewSettings(rapid.SampledFrom(Styles).Draw(t, "style"), rapid.Int64().Draw(t, "seed"), area)
		settings.Scale = MinScale
		left, right := area, area
		left.Max.X = corner.X + rapid.IntRange(1, 89).Draw(t, "split")
		right.Min.X = left.Max.X

		patch := chunk.NewPatch(&chunk.Snapshot{ChunkSize: rapid.IntRange(5, chunk.MaxSize).Draw(t, "side")})
		for _, target := range []Target{{Area: left}, {Area: area, Only: chunk.RectRegion(right)}} {
			if err := Paint(ctx, patch, settings, target); err != nil {
				t.Fatal(err)
			}
		}
		if !maps.Equal(pixelsOf(t, patch), pixelsOf(t, NewSource(settings, area, chunk.DefaultSize))) {
			t.Fatal("two halves differ from the whole")
		}
	})
}

func TestPaintReplacesOrGoesBehind(t *testing.T) {
	area, mine := image.Rect(0, 0, 20, 600), chunk.Ink(9)
	for _, behind := range []bool{false, true} {
		patch := chunk.NewPatch(&chunk.Snapshot{ChunkSize: 128})
		if err := patch.Paint(t.Context(), chunk.RectRegion(image.Rect(19, 0, 21, 600)), mine); err != nil {
			t.Fatal(err)
		}
		err := Paint(t.Context(), patch, NewSettings(Hills, 1, area), Target{Area: area, Behind: behind})
		if err != nil {
			t.Fatal(err)
		}
		pixels := pixelsOf(t, patch)
		for y := range 600 {
			if (pixels[image.Pt(19, y)] == mine) != behind || pixels[image.Pt(20, y)] != mine {
				t.Fatalf("behind=%v: row %d is wrong", behind, y)
			}
		}
		if pixels[image.Pt(0, 599)] == chunk.Empty {
			t.Errorf("behind=%v: no ground", behind)
		}
	}
}

func TestFlagsStandInTheOpenOnGround(t *testing.T) {
	const side = 86
	page, sizes := image.Rect(0, 0, 1200, 1400), Sizes{Player: image.Pt(30, 50), Flag: image.Pt(side, side)}
	for _, style := range Styles {
		settings := NewSettings(style, 1, page)
		places := slices.Collect(NewSource(settings, page, 128).FlagPlaces(sizes))
		if len(places) == 0 {
			t.Errorf("%s has no place for a flag", style)
		}
		for _, flag := range places {
			body := image.Rect(4, 4, side-4, side-4).Add(flag)
			below := image.Rect(0, side, side, side+14).Add(flag)
			if len(pixelsOf(t, NewSource(settings, body, 128))) > 0 ||
				len(pixelsOf(t, NewSource(settings, below, 128))) == 0 {
				t.Errorf("%s: a flag at %v is buried or floats", style, flag)
			}
		}
	}
}

func levelOf(style Style, size image.Point) *levelio.Drawing {
	d, page := levelio.NewLevel(Palette()), image.Rectangle{Max: size}
	d.Layers[0].Pixels = NewSource(NewSettings(style, 1, page), page, chunk.DefaultSize)
	return d
}

func TestSampleAgreesWithThePixels(t *testing.T) {
	area := image.Rect(-200, 0, 200, 500)
	for _, style := range Styles {
		settings := NewSettings(style, 3, area)
		pixels, sample := pixelsOf(t, NewSource(settings, area, 128)), Sample(settings)
		for y := 0; y < area.Max.Y; y += step {
			for x := area.Min.X; x < area.Max.X; x += step {
				if p := image.Pt(x, y); sample(p) != pixels[p] {
					t.Fatalf("%s at %v: sampled %d, drawn %d", style, p, sample(p), pixels[p])
				}
			}
		}
	}
}

func BenchmarkGenerate10000Chunks(b *testing.B) {
	size := image.Pt(12800, 12800)
	for _, style := range Styles {
		b.Run(fmt.Sprint(style), func(b *testing.B) {
			for b.Loop() {
				d := levelOf(style, size)
				d.Encoding = chunk.RLE
				if err := levelio.Write(b.Context(), io.Discard, d, levelio.WriteOptions{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestALandscapesSizeCanBeEstimated(t *testing.T) {
	size := image.Pt(2000, 1500)
	d := levelOf(Caves, size)
	for _, d.Encoding = range []chunk.Encoding{chunk.Points, chunk.RLE} {
		var file bytes.Buffer
		if err := levelio.Write(t.Context(), &file, d, levelio.WriteOptions{}); err != nil {
			t.Fatal(err)
		}
		ratio := float64(levelio.EstimateSize(d.Layers[0].Pixels, d.Encoding, 96)) / float64(file.Len())
		if ratio < 0.75 || ratio > 1.25 {
			t.Errorf("%s: the estimate is %.2f of the size", d.Encoding, ratio)
		}
	}
}
