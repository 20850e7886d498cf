package lettering

import (
	"image"
	"math"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/vector"

	"doodlepad/levelio/chunk"
)

const (
	// A pixel is inked if a letter covers this much of it, of 255.
	inkedCover = 128
	// Below smallSize less will do, or strokes thinner than a pixel would break up.
	smallSize       = 20
	smallInkedCover = 96
	// farthestEms bounds what a broken font can make us draw.
	farthestEms = 12
)

// trace returns a glyph's pixels, from the pen on the baseline.
func trace(face *font.Face, id font.GID, size int) chunk.Region {
	segments, scale := outlineOf(face, id), float32(size)/float32(face.Upem())
	var box image.Rectangle
	for _, segment := range segments {
		for _, point := range segment.ArgsSlice() {
			x, y := int(math.Floor(float64(point.X*scale))), int(math.Floor(float64(-point.Y*scale)))
			box = box.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	if box.Empty() || max(box.Dx(), box.Dy()) > farthestEms*size {
		return nil
	}
	path := vector.NewRasterizer(box.Dx(), box.Dy())
	for _, segment := range segments {
		var x, y [3]float32
		for i, point := range segment.ArgsSlice() {
			x[i], y[i] = point.X*scale-float32(box.Min.X), -point.Y*scale-float32(box.Min.Y)
		}
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			path.ClosePath()
			path.MoveTo(x[0], y[0])
		case opentype.SegmentOpLineTo:
			path.LineTo(x[0], y[0])
		case opentype.SegmentOpQuadTo:
			path.QuadTo(x[0], y[0], x[1], y[1])
		case opentype.SegmentOpCubeTo:
			path.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	path.ClosePath()
	cover := image.NewAlpha(box)
	path.Draw(cover, box, image.Opaque, image.Point{})
	if size < smallSize {
		return covered(cover, smallInkedCover)
	}
	return covered(cover, inkedCover)
}

func covered(cover *image.Alpha, least uint8) (pixels chunk.Region) {
	for y := cover.Rect.Min.Y; y < cover.Rect.Max.Y; y++ {
		start := cover.Rect.Min.X
		for x := start; x <= cover.Rect.Max.X; x++ {
			if cover.AlphaAt(x, y).A >= least {
				continue
			}
			if start < x {
				pixels = append(pixels, chunk.Span{Y: y, X0: start, X1: x})
			}
			start = x + 1
		}
	}
	return pixels
}
