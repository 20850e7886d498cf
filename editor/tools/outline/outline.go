// Package outline finds the band of pixels along the edge of an area.
package outline

import (
	"context"
	"image"
	"math"

	"doodlepad/internal/progress"
	"doodlepad/levelio/chunk"
)

// MaxWidth is the widest band, in pixels.
const MaxWidth = 64

// Style says where the band lies.
type Style struct {
	Width   int
	Inside  bool
	TopOnly bool
}

// Of returns the band along a region's edge.
func (s Style) Of(ctx context.Context, area chunk.Region) (chunk.Region, error) {
	// The band is the edge, swept with a nib and cut to one side.
	edge, nib := area, disc(s.Width)
	var err error
	switch {
	case s.TopOnly && s.Inside:
		edge, nib = tops(area), chunk.RectRegion(image.Rect(0, 0, 1, s.Width))
	case s.TopOnly:
		edge, nib = tops(area), chunk.RectRegion(image.Rect(0, -s.Width, 1, 0))
	case s.Inside:
		edge, err = Style{Width: 1}.Of(ctx, area)
	}
	if err != nil {
		return nil, err
	}
	swept, err := sweep(ctx, edge, nib)
	if s.Inside {
		return swept.Intersect(area), err
	}
	return swept.Subtract(area), err
}

// tops returns the pixels of an area that have none of it above them.
func tops(area chunk.Region) chunk.Region { return area.Subtract(area.Add(image.Pt(0, 1))) }

// disc returns the pixels around the origin. That of radius 1 is a cross, as in pixel art.
func disc(radius int) (nib chunk.Region) {
	for y := -radius; y <= radius; y++ {
		half := int(math.Sqrt(float64(radius*radius + radius - 1 - y*y)))
		nib = append(nib, chunk.Span{Y: y, X0: -half, X1: half + 1})
	}
	return nib
}

// sweep puts a nib, which has one span a row, on each pixel of a region. It merges row by row, so that
// it never holds more than the result.
func sweep(ctx context.Context, region, nib chunk.Region) (swept chunk.Region, err error) {
	top, bottom := nib[0].Y, nib[len(nib)-1].Y
	var row []chunk.Span
	rest := region // what can still reach row y
	for y := math.MinInt; len(rest) > 0; y++ {
		err = progress.Step(ctx, len(region)-len(rest), len(region))
		if err != nil {
			return nil, err
		}
		y = max(y, rest[0].Y+top)
		row = row[:0]
		for _, s := range rest.Rows(y-bottom, y-top+1) {
			dab := nib[y-s.Y-top]
			row = append(row, chunk.Span{Y: y, X0: s.X0 + dab.X0, X1: s.X1 + dab.X1 - 1})
		}
		swept = append(swept, chunk.NewRegion(row)...)
		rest = rest.Rows(y+1-bottom, math.MaxInt)
	}
	return swept, nil
}
