package picture

import (
	"bytes"
	"context"
	"image"
	"image/color"

	"doodlepad/internal/progress"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// White is the paper of a flat picture, and so the usual key colour.
var White = palette.Color{R: 0xff, G: 0xff, B: 0xff, A: 0xff}

// FlatOptions say how a flat picture looks.
type FlatOptions struct {
	Palette palette.Palette
	// Mixes says which swatches are scenery in front of another, for a PNG to record.
	Mixes map[int]palette.Mix
	// Unknown is the colour of a pixel past the palette's end.
	Unknown palette.Color
	// Transparent leaves empty pixels see-through. Otherwise all lies on white.
	Transparent bool
}

// Flat shows pixels in their swatches' plain colours. It holds the runs of one row of chunks at a time.
func Flat(pixels chunk.Source, frame Frame, options FlatOptions) (Stream, error) {
	err := frame.Check()
	if err != nil {
		return Stream{}, err
	}
	s := Stream{Size: frame.Size(), Opaque: !options.Transparent}
	colours := options.colours()
	if len(options.Palette) < palette.Max-1 { // room for empty and unknown
		s.Colours, s.Mixes = colours[:len(options.Palette)+2], options.Mixes
	}
	s.Rows = func(ctx context.Context, emit func([]byte) error) error {
		r := &rasteriser{frame: frame, size: s.Size, emit: emit}
		for pixel, c := range colours {
			r.inks[pixel] = []byte{c.R, c.G, c.B, c.A}
			if s.Colours != nil {
				r.inks[pixel] = []byte{byte(min(pixel, len(s.Colours)-1))}
			}
		}
		r.blank = bytes.Repeat(r.inks[chunk.Empty], s.Size.X)
		r.row = bytes.Clone(r.blank)
		return r.run(ctx, pixels)
	}
	return s, nil
}

// colours gives each pixel value its colour.
func (o FlatOptions) colours() []color.NRGBA {
	colours := make([]color.NRGBA, chunk.PixelValues)
	for pixel := range colours {
		var c palette.Color
		index := chunk.Pixel(pixel).Index()
		if index >= len(o.Palette) {
			c = o.Unknown
		} else if index >= 0 {
			c = o.Palette[index].Color
		}
		if !o.Transparent {
			c = onWhite(c)
		}
		colours[pixel] = color.NRGBA(c)
	}
	return colours
}

func onWhite(c palette.Color) palette.Color {
	mix := func(v uint8) uint8 { return uint8((int(v)*int(c.A) + 0xff*int(0xff-c.A) + 0x7f) / 0xff) }
	return palette.Color{R: mix(c.R), G: mix(c.G), B: mix(c.B), A: 0xff}
}

// rasteriser turns runs, which come row by row, into the rows of a picture.
type rasteriser struct {
	frame      Frame
	size       image.Point
	inks       [chunk.PixelValues][]byte
	emit       func([]byte) error
	row, blank []byte
	y, end     int // row is what the picture's rows from y up to end show
}

func (r *rasteriser) run(ctx context.Context, pixels chunk.Source) error {
	area, side := r.frame.Area, pixels.Size()
	band, top := make([][]chunk.Run, side), 0
	err := chunk.Sweep(progress.Silent(ctx), pixels, area, func(at chunk.Coord, blob chunk.Blob) error {
		rect := at.Rect(side)
		if rect.Min.Y != top {
			err := r.paintBand(ctx, band)
			if err != nil {
				return err
			}
			top = rect.Min.Y
		}
		for run := range blob.Spans(rect) {
			run.X0, run.X1 = max(run.X0, area.Min.X), min(run.X1, area.Max.X)
			if run.Rect().Overlaps(area) {
				band[run.Y-top] = append(band[run.Y-top], run)
			}
		}
		return nil
	})
	if err == nil {
		err = r.paintBand(ctx, band)
	}
	if err != nil {
		return err
	}
	return r.advance(ctx, r.size.Y)
}

// paintBand uses up the runs of a row of chunks.
func (r *rasteriser) paintBand(ctx context.Context, band [][]chunk.Run) error {
	corner := r.frame.Area.Min
	for i, runs := range band {
		if len(runs) == 0 {
			continue
		}
		first, end := r.frame.cover(runs[0].Y-corner.Y, runs[0].Y+1-corner.Y, r.size.Y)
		err := r.advance(ctx, first)
		if err != nil {
			return err
		}
		r.end = end
		for _, run := range runs {
			ink := r.inks[run.Pixel]
			x0, x1 := r.frame.cover(run.X0-corner.X, run.X1-corner.X, r.size.X)
			stretch := r.row[x0*len(ink) : x1*len(ink)]
			for done := copy(stretch, ink); done < len(stretch); {
				done += copy(stretch[done:], stretch[:done])
			}
		}
		band[i] = runs[:0]
	}
	return nil
}

// advance emits the picture's rows before y.
func (r *rasteriser) advance(ctx context.Context, y int) error {
	for r.y < y {
		err := r.emit(r.row)
		if err != nil {
			return err
		}
		r.y++
		if r.y == r.end {
			copy(r.row, r.blank)
		}
		err = progress.Step(ctx, r.y, r.size.Y)
		if err != nil {
			return err
		}
	}
	return nil
}
