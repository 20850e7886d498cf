// Package picture turns pictures into drawings, and drawings into pictures.
package picture

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"io"
	"math"
	"strconv"
	"strings"

	"doodlepad/internal/filename"
	"doodlepad/internal/safefile"
	"doodlepad/levelio"
	"doodlepad/palette"
)

// The largest picture that is exported. Few programs open a larger one.
const (
	MaxSide   = levelio.MaxImageSide
	MaxPixels = 512 << 20
	MaxScale  = 64
)

// Stream is a picture that is produced row by row, and never held whole.
type Stream struct {
	Size image.Point
	// Colours, unless nil, is what each byte of a row stands for. Otherwise a pixel is four bytes, as in image.NRGBA.
	Colours []color.NRGBA
	Opaque  bool
	// Mixes are those of FlatOptions, in a picture that has Colours.
	Mixes map[int]palette.Mix
	// Rows calls emit with each row, from the top. Emit does not keep or change the row.
	Rows func(ctx context.Context, emit func(row []byte) error) error
}

// Frame is the part of the world that a picture shows, and how large.
type Frame struct {
	Area  image.Rectangle
	Scale float64
}

// slack keeps a product such as 30 × 0.1 from falling on the wrong side of a whole number.
const slack = 1e-6

// Size returns the picture's size.
func (f Frame) Size() image.Point {
	side := func(length int) int { return max(1, int(math.Ceil(float64(length)*f.Scale-slack))) }
	return image.Pt(side(f.Area.Dx()), side(f.Area.Dy()))
}

// cover returns the picture's columns or rows for a stretch of the world, counted from the area's corner.
// It is never none, so that a thin line shows at any scale.
func (f Frame) cover(from, to, limit int) (first, end int) {
	first = min(int(float64(from)*f.Scale+slack), limit-1)
	return first, min(max(int(float64(to)*f.Scale+slack), first+1), limit)
}

// TooLargeError refuses a picture past MaxSide or MaxPixels.
type TooLargeError struct {
	Size image.Point
	Fits float64 // the largest whole scale, or one over a whole number, that is within them
}

func (e *TooLargeError) Error() string {
	return fmt.Sprintf("a picture of %d×%d is too large to be of use "+
		"(the limit is 32,768 px a side and 512 megapixels): a scale of %s would fit",
		e.Size.X, e.Size.Y, ScaleText(e.Fits))
}

// Check returns a *TooLargeError for a picture that is not to be made.
func (f Frame) Check() error {
	if f.Area.Empty() {
		return errors.New("the area to export is empty")
	}
	if f.fits() {
		return nil
	}
	return &TooLargeError{Size: f.Size(), Fits: f.largestScale()}
}

// largestScale returns the largest whole scale, or one over a whole number, at which the area fits.
func (f Frame) largestScale() float64 {
	width, height := float64(f.Area.Dx()), float64(f.Area.Dy())
	most := min(MaxSide/max(width, height), math.Sqrt(MaxPixels/(width*height)))
	f.Scale = math.Floor(most)
	if most < 1 {
		for divisor := math.Ceil(1 / most); f.Scale == 0 || !f.fits(); divisor++ {
			f.Scale = 1 / divisor
		}
	}
	return f.Scale
}

func (f Frame) fits() bool {
	size := f.Size()
	return max(size.X, size.Y) <= MaxSide && size.X*size.Y <= MaxPixels
}

// ParseScale reads a scale such as 2, 0.5, 1/3 or 25%.
func ParseScale(text string) (float64, error) {
	over, under, isFraction := strings.Cut(strings.Replace(text, "%", "/100", 1), "/")
	if !isFraction {
		under = "1"
	}
	a, errA := strconv.ParseFloat(strings.TrimSpace(over), 64)
	b, errB := strconv.ParseFloat(strings.TrimSpace(under), 64)
	scale := a / b
	if errA == nil && errB == nil && scale >= 1e-9 && scale <= MaxScale {
		return scale, nil
	}
	return 0, fmt.Errorf("%.40q is not a scale: write one such as 2, 0.5, 1/3 or 25%%, up to %d", text, MaxScale)
}

// ScaleText writes a scale for ParseScale.
func ScaleText(scale float64) string {
	divisor := math.Round(1 / scale)
	if scale < 1 && math.Abs(divisor*scale-1) < slack {
		return fmt.Sprintf("1/%.0f", divisor)
	}
	return strconv.FormatFloat(scale, 'f', -1, 64)
}

var encoders = map[string]func(context.Context, io.Writer, Stream) error{".png": WritePNG, ".bmp": WriteBMP}

// CheckName refuses a file's name that is not that of a format which Save writes.
func CheckName(path string) error {
	if encoders[filename.Ext(path)] == nil {
		return errors.New("a picture's name must end in .png or .bmp")
	}
	return nil
}

// Save writes a picture as PNG or BMP, by the file's name. An error starts with path.
func Save(ctx context.Context, path string, s Stream, files safefile.Options) error {
	err := CheckName(path)
	if err != nil {
		return safefile.Named(path, err)
	}
	_, err = files.Write(path, func(w io.Writer) error {
		buffered := bufio.NewWriterSize(w, 256<<10)
		err := encoders[filename.Ext(path)](ctx, buffered, s)
		if err != nil {
			return err
		}
		return buffered.Flush()
	})
	return err
}

// appendDirect appends a row as four bytes a pixel.
func (s Stream) appendDirect(out, row []byte) []byte {
	if s.Colours == nil {
		return append(out, row...)
	}
	for _, index := range row {
		c := s.Colours[index]
		out = append(out, c.R, c.G, c.B, c.A)
	}
	return out
}

// Image returns a small picture whole.
func (s Stream) Image(ctx context.Context) (*image.NRGBA, error) {
	whole := &image.NRGBA{Rect: image.Rectangle{Max: s.Size}, Stride: 4 * s.Size.X}
	err := s.Rows(ctx, func(row []byte) error {
		whole.Pix = s.appendDirect(whole.Pix, row)
		return nil
	})
	return whole, err
}
