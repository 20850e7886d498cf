package lettering

import (
	"context"
	"encoding/binary"
	"hash/crc32"
	"image"

	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// Stored returns what a layer keeps beside the pixels that a spec was set as.
func Stored(spec Spec, pixels chunk.Region) *levelio.Text {
	return &levelio.Text{Words: spec.Words, Face: spec.Face, Size: spec.Size,
		Corner: pixels.Bounds().Min, Shape: checksum(pixels)}
}

// checksum is the same for a shape wherever it lies.
func checksum(shape chunk.Region) uint32 {
	corner := shape.Bounds().Min
	var data []byte
	for _, s := range shape {
		for _, number := range [...]int{s.Y - corner.Y, s.X0 - corner.X, s.X1 - corner.X} {
			data = binary.AppendUvarint(data, uint64(number))
		}
	}
	return crc32.ChecksumIEEE(data)
}

// Found is a text as its layer has it now.
type Found struct {
	Spec
	At     image.Point // the top left of its first line
	Ink    chunk.Pixel
	Pixels chunk.Region // as in a Block
	// Altered says that its pixels have been painted on, erased or reshaped. Writing it again would lose that.
	Altered bool
}

// Find reads a text's layer. It may run on any goroutine.
func Find(ctx context.Context, text *levelio.Text, src chunk.Source) (Found, error) {
	letters := []rune(Clean(text.Words))
	found := Found{Spec: Spec{
		Words: string(letters[:min(len(letters), MaxLetters)]),
		Face:  text.Face,
		Size:  min(max(text.Size, MinSize), MaxSize),
	}}
	var spans []chunk.Span
	err := chunk.Sweep(ctx, src, chunk.World, func(at chunk.Coord, blob chunk.Blob) error {
		for run := range blob.Spans(at.Rect(src.Size())) {
			if found.Ink == chunk.Empty {
				found.Ink = run.Pixel
			}
			found.Altered = found.Altered || run.Pixel != found.Ink
			spans = append(spans, run.Span)
		}
		return nil
	})
	shape := chunk.NewRegion(spans)
	found.At = shape.Bounds().Min
	if text.Corner.In(image.Rectangle{}.Inset(-farthestEms * MaxSize * MaxLetters)) { // or the file is wrong
		found.At = found.At.Sub(text.Corner)
	}
	found.Pixels = shape.Add(found.At.Mul(-1))
	found.Altered = found.Altered || checksum(shape) != text.Shape
	return found, err
}
