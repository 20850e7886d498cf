package archive

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"image"
	"io"
	"testing"

	"pgregory.net/rapid"
)

// appendRows appends the points of a filled rectangle.
func appendRows(points []byte, r image.Rectangle, colour int) []byte {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			points = binary.AppendUvarint(binary.AppendVarint(binary.AppendVarint(points, int64(x)), int64(y)),
				uint64(colour))
		}
	}
	return points
}

// inflatesTo asks the standard library, which is what the game reads with.
func inflatesTo(packed Packed, want []byte) bool {
	if packed.Stored() {
		return bytes.Equal(packed.Data, want)
	}
	got, err := io.ReadAll(flate.NewReader(bytes.NewReader(packed.Data)))
	ours, errOurs := packed.Unpack(nil)
	return err == nil && errOurs == nil && bytes.Equal(got, want) && bytes.Equal(ours, want)
}

func TestPointsComeBackWhereverTheyLie(t *testing.T) {
	coordinate := rapid.Custom(func(t *rapid.T) int { // on either side of where a varint grows
		edge := rapid.SampledFrom([]int{0, 64, 1000, 1 << 13, 1 << 20, 1 << 27}).Draw(t, "edge")
		return edge*rapid.SampledFrom([]int{1, -1}).Draw(t, "sign") + rapid.IntRange(-70, 70).Draw(t, "off")
	})
	rapid.Check(t, func(t *rapid.T) {
		points := []byte{0}
		for range rapid.IntRange(0, 3).Draw(t, "rectangles") {
			corner := image.Pt(coordinate.Draw(t, "x"), coordinate.Draw(t, "y"))
			size := image.Pt(rapid.IntRange(1, 128).Draw(t, "w"), rapid.IntRange(1, 40).Draw(t, "h"))
			points = appendRows(points, image.Rectangle{corner, corner.Add(size)},
				rapid.IntRange(0, 255).Draw(t, "colour"))
		}
		if !inflatesTo(Deflate(points, Nearby), points) {
			t.Fatal("the points differ")
		}
		if deflated, buf := deflatePoints(points), make([]byte, len(points), len(points)+8); deflated != nil &&
			(!inflatePoints(buf, deflated) || !bytes.Equal(buf, points)) {
			t.Fatal("the quick inflater does not read them")
		}
	})
}

func TestEverySetOfCodesIsComplete(t *testing.T) {
	for choice := range 1 << 9 {
		var common commonTokens
		for i := range common.literals {
			common.literals[i] = choice>>i&1 == 1
		}
		for length := shortestMatch + 1; length <= longestPoint; length++ {
			common.points[length] = choice>>length&1 == 1
		}
		codes, out := codesFor(common), bitWriter{buf: make([]byte, 1024)}
		for _, c := range codes.header {
			out.write(c)
		}
		out.write(codes.tokens['a'].then(codes.end))
		if got, err := io.ReadAll(flate.NewReader(bytes.NewReader(out.written()))); string(got) != "a" || err != nil {
			t.Fatalf("%+v gives %q, %v", common, got, err)
		}
	}
}

func TestFilledChunksShrinkAgainWhenDeflatedTogether(t *testing.T) {
	var level []byte
	for i := range 30 {
		ground := image.Rect(0, i, 128-i, 128).Add(image.Pt(128*(1+i%6), 128*(1+i/6)))
		level = append(level, Deflate(appendRows([]byte{0}, ground, 1), Nearby).Data...)
	}
	if packed := Deflate(level, Thorough); len(packed.Data) > len(level)/12 {
		t.Errorf("%d bytes shrink only to %d", len(level), len(packed.Data))
	}
}

func FuzzDeflatePoints(f *testing.F) {
	f.Add(appendRows([]byte{0}, image.Rect(60, 62, 100, 70), 3))
	f.Fuzz(func(t *testing.T, data []byte) {
		if !inflatesTo(Deflate(data, Nearby), data) {
			t.Fatal("the bytes differ")
		}
	})
}

func FuzzInflatePoints(f *testing.F) {
	points := appendRows([]byte{0}, image.Rect(200, 200, 300, 203), 3)
	f.Add(deflatePoints(points), uint16(len(points)))
	f.Fuzz(func(t *testing.T, deflated []byte, size uint16) {
		buf := make([]byte, size, int(size)+8)
		if !inflatePoints(buf, deflated) {
			return
		}
		if want, err := io.ReadAll(flate.NewReader(bytes.NewReader(deflated))); err == nil && !bytes.Equal(buf, want) {
			t.Fatal("the inflaters disagree")
		}
	})
}

func BenchmarkDeflatePoints(b *testing.B) {
	points := appendRows([]byte{0}, image.Rect(128, 128, 256, 256), 1)
	b.SetBytes(int64(len(points)))
	for b.Loop() {
		Deflate(points, Nearby)
	}
}

func BenchmarkUnpackPoints(b *testing.B) {
	packed := Deflate(appendRows([]byte{0}, image.Rect(128, 128, 256, 256), 1), Nearby)
	b.SetBytes(packed.Size)
	buf := make([]byte, packed.Size)
	for b.Loop() {
		if _, err := packed.Unpack(buf); err != nil {
			b.Fatal(err)
		}
	}
}
