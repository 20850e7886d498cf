package flood

import (
	"context"
	"errors"
	"image"

	"doodlepad/editor/tools/piece"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// Search finds the pixels that are like one, within the limits that a drawing and the view give it.
type Search struct {
	Canvas, Page, View image.Rectangle
	Selection          chunk.Region // or nil
	Swatches           palette.Palette
	Tolerance, Gap     int
	// Remark is set if the user should know why a search stopped where it did.
	Remark string
}

// Touching returns those that are joined to the seed.
func (s *Search) Touching(ctx context.Context, src chunk.Source, seed image.Point) (*Area, error) {
	target, err := chunk.PixelAt(src, seed)
	if err != nil {
		return nil, err
	}
	src = withTolerance(src, s.Swatches, target, s.Tolerance)
	limits := Limits{Rect: s.Page, Region: s.Selection}
	unfenced := target == chunk.Empty && s.Selection == nil
	switch offPage := !seed.In(s.Page); {
	case offPage && unfenced:
		s.Remark = "That is off the page."
		return &Area{}, nil
	case offPage:
		limits.Rect = s.Canvas
	case unfenced && s.Page.Max == chunk.World.Max:
		limits.Outside = Beyond(src, s.Page)
	}
	gap := s.Gap
	if target != chunk.Empty { // a line that is being recoloured has thin places, not gaps
		gap = 0
	}
	area, err := FindClosed(ctx, src, seed, target, limits, gap)
	if errors.Is(err, ErrOpen) {
		s.Remark = "That area is open and the page has no end, so it stops at the edge of the view."
		return FindClosed(ctx, src, seed, target, Limits{Rect: s.View.Intersect(s.Page)}, gap)
	}
	return area, err
}

// Everywhere returns all of them. Empty ones are those on the page, or in view if that is endless.
func (s *Search) Everywhere(ctx context.Context, src chunk.Source, seed image.Point) (chunk.Region, error) {
	target, err := chunk.PixelAt(src, seed)
	if err != nil {
		return nil, err
	}
	if target != chunk.Empty {
		return Everywhere(ctx, withTolerance(src, s.Swatches, target, s.Tolerance), s.Canvas, target)
	}
	area := s.Page
	if area.Dy() > piece.MaxSide {
		area = area.Intersect(s.View)
	}
	drawn, err := Everywhere(ctx, src, area, chunk.Empty)
	return chunk.RectRegion(area).Subtract(drawn), err
}
