package render

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"testing"

	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

var brick = palette.Color{R: 0xe0, G: 0x10, B: 0x20, A: 0xff}

func filledLevel(t testing.TB, page image.Point, filled image.Rectangle) *levelio.Drawing {
	d := levelio.NewLevel(palette.Palette{{Name: "red", Color: brick}})
	patch := chunk.NewPatch(d.Layers[0].Pixels)
	if err := patch.Paint(t.Context(), chunk.RectRegion(filled), chunk.Ink(0)); err != nil {
		t.Fatal(err)
	}
	d.PageSize, d.Layers[0].Pixels = page, &chunk.Snapshot{ChunkSize: chunk.DefaultSize, Staged: patch.After}
	return d
}

func thumbnailsOf(t *testing.T, d *levelio.Drawing) (pictures []*image.Paletted, size int) {
	files, err := WithThumbnails(d, nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range thumbnailNames {
		data := files[levelio.ScreenshotsFolder+name]
		decoded, err := png.Decode(bytes.NewReader(data))
		if err != nil {
			t.Fatal(err)
		}
		pictures, size = append(pictures, decoded.(*image.Paletted)), size+len(data)
	}
	return pictures, size
}

func isBrick(c color.Color) bool { return color.NRGBAModel.Convert(c) == color.NRGBA(brick) }

func TestThumbnailsHaveTheGamesSizesAndFewBytes(t *testing.T) {
	pictures, size := thumbnailsOf(t, filledLevel(t, levelio.DefaultPageSize, image.Rect(0, 360, 640, 720)))
	for i, want := range []image.Point{{1280, 720}, {640, 360}, {320, 180}, {224, 126}} {
		if img := pictures[i]; img.Rect.Size() != want || !isBrick(img.At(want.X/4, want.Y*3/4)) || isBrick(img.At(want.X*3/4, want.Y*3/4)) {
			t.Errorf("%s is %v, or shows something else", thumbnailNames[i], img.Rect.Size())
		}
	}
	if size > 10_000 {
		t.Errorf("they take %d bytes", size)
	}
}

func TestThumbnailsStayOnASmallPage(t *testing.T) {
	for _, page := range []image.Point{{800, 600}, {3000, 200}, {100, 3000}, {16, 9}} {
		d := filledLevel(t, page, image.Rectangle{Max: page})
		for _, actors := range []levelio.Actors{nil, {{Filename: levelio.StartFlag, Point: page.Sub(image.Pt(1, 1))}}} {
			d.Actors = actors
			shot, err := screenshot(d, nil)
			if err != nil || !isBrick(shot.At(0, 0)) || !isBrick(shot.At(1279, 0)) || !isBrick(shot.At(0, 719)) {
				t.Errorf("a page of %v with %d actors does not fill the picture (%v)", page, len(actors), err)
			}
		}
	}
}

func TestPreviewIsTheStoredThumbnailOfAnySize(t *testing.T) {
	d := filledLevel(t, levelio.DefaultPageSize, image.Rect(0, 0, 1280, 720))
	files, _ := WithThumbnails(d, nil)
	for _, name := range files.Names() {
		blank := levelio.NewLevel(nil)
		blank.Files = levelio.Files{name: files[name]}
		if !isBrick(Preview(blank, nil).At(9, 9)) {
			t.Errorf("%s is not shown", name)
		}
	}
}

func BenchmarkThumbnails(b *testing.B) {
	d := filledLevel(b, levelio.DefaultPageSize, image.Rect(0, 360, 640, 720))
	for b.Loop() {
		if _, err := WithThumbnails(d, nil); err != nil {
			b.Fatal(err)
		}
	}
}
