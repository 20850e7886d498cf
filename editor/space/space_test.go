package space

import (
	"context"
	"errors"
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"doodlepad/canvas/render"
	"doodlepad/doodads"
	"doodlepad/levelio"
	"doodlepad/levelio/actors"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

func painted(size int, boxes ...image.Rectangle) *chunk.Snapshot {
	patch := chunk.NewPatch(&chunk.Snapshot{ChunkSize: size})
	for i, box := range boxes {
		_ = patch.Paint(context.Background(), chunk.RectRegion(box), chunk.Ink(i))
	}
	return &chunk.Snapshot{ChunkSize: size, Staged: patch.After}
}

// line returns 120 pixels in the direction of a move, from -60.
func line(src chunk.Source, horizontalCut bool, across int) (pixels []chunk.Pixel) {
	for along := -60; along < 60; along++ {
		at := image.Pt(along, across)
		if horizontalCut {
			at = image.Pt(across, along)
		}
		pixel, _ := chunk.PixelAt(src, at)
		pixels = append(pixels, pixel)
	}
	return pixels
}

func TestEachLineOfPixelsIsEditedLikeAList(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		number := func() int { return rapid.IntRange(-18, 18).Draw(t, "n") }
		var boxes []image.Rectangle
		for range 4 {
			boxes = append(boxes, image.Rect(number(), number(), number(), number()))
		}
		before := painted(rapid.IntRange(3, 9).Draw(t, "chunk"), boxes...)
		cut := Cut{Horizontal: rapid.Bool().Draw(t, "horizontal"), At: number(), By: number()}
		view := image.Rect(-7, -7, 8, 8).Add(image.Pt(number(), number()))
		after, preview := chunk.NewPatch(before), chunk.NewPatch(before)
		err := errors.Join(cut.movePixels(t.Context(), after, chunk.World), cut.movePixels(t.Context(), preview, view))
		if err != nil {
			t.Fatal(err)
		}
		for across := -19; across <= 19; across++ {
			want, at := line(before, cut.Horizontal, across), cut.At+60
			if cut.By > 0 {
				want = slices.Insert(want, at, slices.Repeat(want[at:at+1], cut.By)...)[:120]
			} else {
				want = append(slices.Delete(want, at+cut.By, at), make([]chunk.Pixel, -cut.By)...)
			}
			got := line(after, cut.Horizontal, across)
			if !slices.Equal(got, want) {
				t.Fatalf("line %d is %v, want %v", across, got, want)
			}
		}
		for _, at := range chunk.RectRegion(view).Coords() {
			want, _ := chunk.PixelAt(after, image.Point(at))
			got, _ := chunk.PixelAt(preview, image.Point(at))
			if got != want {
				t.Fatalf("the preview has %d at %v, want %d", got, at, want)
			}
		}
	})
}

func TestWhatCannotBeStretchedGoesByItsMiddle(t *testing.T) {
	d := levelio.NewLevel(palette.Default())
	d.PageSize = image.Pt(2000, 500)
	for _, x := range []int{100, 500, 900} {
		d.Actors = d.Actors.With(actors.New(d.Actors, "key-red.doodad", image.Pt(x, 100)))
		sign := painted(chunk.DefaultSize, image.Rect(x-250, 0, x+250, 10))
		d.Layers = append(d.Layers, levelio.Layer{Text: &levelio.Text{}, Pixels: sign})
	}
	guide := levelio.NewLayer("Photo", chunk.DefaultSize)
	guide.Picture = &levelio.Picture{Area: image.Rect(600, 0, 1000, 100)}
	d.Layers = append(d.Layers, guide)

	placed := render.NewActors(d.Actors, render.LibrarySprites(doodads.Library{}))
	move, err := Cut{At: 700, By: -400}.Through(d, placed)
	if err != nil || !slices.Equal(move.Layers, []int{2, 3, 4}) {
		t.Fatalf("%+v, %v", move, err)
	}
	var patches []*chunk.Patch
	for _, i := range move.Layers {
		patches = append(patches, chunk.NewPatch(d.Layers[i].Pixels))
	}
	err = move.Pixels(t.Context(), patches, chunk.World)
	box, _ := chunk.Bounds(patches[1])
	if err != nil || box != image.Rect(250, 0, 750, 10) {
		t.Errorf("the last sign lies in %v, %v", box, err)
	}
	move.Rest(d)
	if len(d.Actors) != 2 || d.Actors[0].Point.X != 100 || d.Actors[1].Point.X != 500 || d.PageSize.X != 1600 {
		t.Errorf("the page is %v, with %d actors", d.PageSize, len(d.Actors))
	}
	if len(d.Layers) != 4 || d.Layers[3].Picture.Area.Min.X != 200 {
		t.Errorf("the layers are %+v", d.Layers)
	}
}

func TestLimits(t *testing.T) {
	d := levelio.NewLevel(nil)
	d.PageSize = image.Pt(300, 300)
	for cut, want := range map[Cut]Cut{
		{At: -5, By: -9}: {}, {At: 100, By: -200}: {At: 100, By: -100}, {At: 999, By: -999}: {At: 299, By: -284},
	} {
		if cut.OnPage(d) != want {
			t.Errorf("%+v became %+v", cut, cut.OnPage(d))
		}
	}
	far := painted(128, image.Rect(0, 0, 9, 9).Add(image.Pt(chunk.MaxCoordinate-1000, 0)))
	err := Cut{By: 5000}.movePixels(t.Context(), chunk.NewPatch(far), chunk.World)
	if !errors.Is(err, chunk.ErrTooFar) {
		t.Errorf("pushing pixels out of the world gave %v", err)
	}
}

func BenchmarkInsertIntoAPaintedLevel(b *testing.B) {
	layer := painted(128, image.Rect(0, 0, 4000, 1500), image.Rect(70, 900, 3900, 1400))
	for b.Loop() {
		err := Cut{At: 300, By: 333}.movePixels(b.Context(), chunk.NewPatch(layer), chunk.World)
		if err != nil {
			b.Fatal(err)
		}
	}
}
