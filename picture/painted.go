package picture

import (
	"context"
	"image"
	"image/color"
	"math"

	"doodlepad/internal/progress"
	"doodlepad/levelio/chunk"
)

// Painter fills dst with the part of the world that dst.Rect names, at num pixels for every den of the world's.
// One of the two is 1.
type Painter func(dst *image.RGBA, num, den int) error

// Painted shows what a renderer paints, a band of rows at a time.
// A scale that the renderer lacks is picked from the next larger one.
func Painted(paint Painter, frame Frame) (Stream, error) {
	err := frame.Check()
	if err != nil {
		return Stream{}, err
	}
	num, den := int(math.Ceil(frame.Scale-slack)), 1
	if frame.Scale < 1 {
		num, den = 1, int(1/frame.Scale+slack)
	}
	size, corner := frame.Size(), image.Point(chunk.CoordOf(frame.Area.Min.Mul(num), den))
	pick := func(i int) int { return int(float64(i)*float64(num)/float64(den)/frame.Scale + slack) }
	columns := make([]int, size.X)
	for x := range columns {
		columns[x] = 4 * pick(x)
	}
	return Stream{Size: size, Rows: func(ctx context.Context, emit func([]byte) error) error {
		const bandBytes = 4 << 20
		width := pick(size.X-1) + 1
		// Zoomed out, each row of a band stands for many chunks, and there is no cancelling within one.
		height := min(max(bandBytes/(4*width), 1), max(256/den, 16), pick(size.Y-1)+1)
		band := &image.RGBA{Pix: make([]byte, 4*width*height), Stride: 4 * width}
		row := make([]byte, 4*size.X)
		for y := range size.Y {
			from := corner.Add(image.Pt(0, pick(y)))
			if !from.In(band.Rect) {
				err := progress.Step(ctx, y, size.Y)
				if err != nil {
					return err
				}
				band.Rect = image.Rect(0, 0, width, height).Add(from)
				err = paint(band, num, den)
				if err != nil {
					return err
				}
			}
			painted := band.Pix[band.PixOffset(from.X, from.Y):]
			for x, offset := range columns {
				*(*[4]byte)(row[4*x:]) = straightAlpha([4]byte(painted[offset:]))
			}
			err := emit(row)
			if err != nil {
				return err
			}
		}
		return nil
	}}, nil
}

func straightAlpha(p [4]byte) [4]byte {
	if p[3] == 0xff || p[3] == 0 {
		return p
	}
	return unmultiply(p)
}

func unmultiply(p [4]byte) [4]byte {
	c := color.NRGBAModel.Convert(color.RGBA{p[0], p[1], p[2], p[3]}).(color.NRGBA)
	return [4]byte{c.R, c.G, c.B, c.A}
}
