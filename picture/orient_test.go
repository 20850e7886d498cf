package picture

import (
	"bytes"
	"image"
	"image/draw"
	"image/jpeg"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestPhotographIsTurnedUpright(t *testing.T) {
	stored := image.NewRGBA(image.Rect(0, 0, 32, 16))
	draw.Draw(stored, stored.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(stored, image.Rect(0, 0, 8, 8), image.Black, image.Point{}, draw.Src)
	var plain bytes.Buffer
	if err := jpeg.Encode(&plain, stored, nil); err != nil {
		t.Fatal(err)
	}
	wide, tall := image.Pt(32, 16), image.Pt(16, 32)
	for orientation, want := range map[byte]struct{ size, darkCorner image.Point }{
		1: {wide, image.Pt(0, 0)}, 2: {wide, image.Pt(31, 0)}, 3: {wide, image.Pt(31, 15)}, 4: {wide, image.Pt(0, 15)},
		5: {tall, image.Pt(0, 0)}, 6: {tall, image.Pt(15, 0)}, 7: {tall, image.Pt(15, 31)}, 8: {tall, image.Pt(0, 31)},
		99: {wide, image.Pt(0, 0)},
	} {
		exif := []byte("\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08" +
			"\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00")
		exif = append(exif, orientation, 0, 0, 0, 0, 0, 0)
		path := filepath.Join(t.TempDir(), "photo.jpg")
		if err := os.WriteFile(path, slices.Insert(bytes.Clone(plain.Bytes()), 2, exif...), 0o600); err != nil {
			t.Fatal(err)
		}
		p := must(Load(path))
		if c := colourAt(p, want.darkCorner.X, want.darkCorner.Y); p.Size() != want.size || c.R > 0x20 || c.A != 0xff {
			t.Errorf("orientation %d: size %v, and %v at %v", orientation, p.Size(), c, want.darkCorner)
		}
	}
}
