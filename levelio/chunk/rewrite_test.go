package chunk

import (
	"context"
	"errors"
	"image"
	"maps"
	"testing"

	"pgregory.net/rapid"
)

func randomLayer(t *rapid.T) (*Patch, map[image.Point]Pixel) {
	layer, model := NewPatch(&Snapshot{ChunkSize: 8}), map[image.Point]Pixel{}
	for range rapid.IntRange(0, 6).Draw(t, "boxes") {
		coordinate := rapid.IntRange(-30, 30)
		box := image.Rect(coordinate.Draw(t, "x0"), coordinate.Draw(t, "y0"), coordinate.Draw(t, "x1"),
			coordinate.Draw(t, "y1"))
		ink := Ink(rapid.IntRange(0, 255).Draw(t, "ink"))
		_ = layer.Paint(context.Background(), RectRegion(box), ink)
		for i := range box.Dx() * box.Dy() {
			model[box.Min.Add(image.Pt(i%box.Dx(), i/box.Dx()))] = ink
		}
	}
	return layer, model
}

func TestShiftMovesEveryPixelAndUsageCountsThem(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		layer, model := randomLayer(t)
		by := image.Pt(rapid.IntRange(-20, 20).Draw(t, "dx"), rapid.IntRange(-20, 20).Draw(t, "dy"))
		shifted := NewPatch(layer)
		if err := shifted.Shift(context.Background(), by); err != nil {
			t.Fatal(err)
		}
		got, want := map[image.Point]Pixel{}, [PixelValues]int{}
		_ = Sweep(context.Background(), shifted, World, func(at Coord, blob Blob) error {
			for run := range blob.Spans(at.Rect(8)) {
				for x := run.X0; x < run.X1; x++ {
					got[image.Pt(x, run.Y).Sub(by)] = run.Pixel
					want[run.Pixel]++
				}
			}
			return nil
		})
		if counts, _ := Usage(context.Background(), layer); !maps.Equal(got, model) || counts != want {
			t.Fatalf("%d pixels for the model's %d, or other counts", len(got), len(model))
		}
	})
}

func TestShiftRefusesToLeaveTheWorld(t *testing.T) {
	layer := NewPatch(&Snapshot{ChunkSize: 8})
	_ = layer.Paint(t.Context(), RectRegion(image.Rect(100, 0, 101, 1)), Ink(0))
	if err := NewPatch(layer).Shift(t.Context(), image.Pt(World.Max.X-50, 0)); !errors.Is(err, ErrTooFar) {
		t.Errorf("got %v", err)
	}
}

func TestARemappedBlobIsThatOfTheRemappedPixels(t *testing.T) {
	pixels := rapid.SampledFrom([]Pixel{Empty, Ink(0), Ink(1), Ink(2), Ink(127), Ink(128), Ink(255)})
	rapid.Check(t, func(t *rapid.T) {
		var table [PixelValues]Pixel
		before, after := New(image.Rect(0, 0, 16, 16)), New(image.Rect(0, 0, 16, 16))
		for _, pixel := range rapid.SliceOfNDistinct(pixels, 0, 4, rapid.ID).Draw(t, "inks") {
			if pixel != Empty {
				table[pixel] = pixels.Draw(t, "becomes")
			}
			from := rapid.IntRange(0, 255).Draw(t, "from")
			to := rapid.IntRange(from, 256).Draw(t, "to")
			Fill(before.Pix[from:to], pixel)
			Fill(after.Pix[from:to], table[pixel])
		}
		if got := before.Blob().Remapped(&table); got != after.Blob() {
			t.Fatalf("got %q, want %q", got, after.Blob())
		}
	})
}
