// Package terrain generates hills, caves and islands. A pixel depends only on the settings
// and its place in the world, so areas that are generated apart join without a seam.
//
// Each style is a field that gives a place's depth in the ground, made of seeded gradient noise. Caves are dug
// where a noise crosses zero: such lines never end, so tunnels connect. The fields are worked out on a lattice
// that is fixed to the world, and pixels are interpolated only in the cells that an edge crosses.
package terrain

import (
	"context"
	"fmt"
	"image"
	"slices"
	"strings"

	"doodlepad/internal/progress"
	"doodlepad/levelio"
	"doodlepad/levelio/archive"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// Style is a kind of landscape.
type Style string

// The styles.
const (
	Hills   Style = "hills"
	Caves   Style = "caves"
	Islands Style = "islands"
)

// Styles lists them all.
var Styles = []Style{Hills, Caves, Islands}

// ParseStyle checks a style's name.
func ParseStyle(name string) (Style, error) {
	style := Style(strings.ToLower(name))
	if slices.Contains(Styles, style) {
		return style, nil
	}
	return "", fmt.Errorf("%.40q is not a style: choose hills, caves or islands", name)
}

// Material is a part of the landscape that has its own swatch.
type Material int

// The materials.
const (
	Surface Material = iota // on ground that faces up
	Soil
	Rock
	Vein // streaks in the rock
	Water
	Materials // counts them

	air = Materials
)

// The range of Settings.Scale, and its usual value.
const (
	MinScale     = 200
	DefaultScale = 640
	MaxScale     = 4000
)

// Settings decide a landscape.
type Settings struct {
	Seed  int64
	Style Style
	// Scale is the width of a hill, a cave's bend or an island, in pixels.
	Scale int
	// Waterline is the y below which open space is flooded. Hills rise and fall around it.
	Waterline int
	// Inks has each material's pixel. An Empty one is left out.
	Inks [Materials]chunk.Pixel
}

// Palette returns a swatch for each Material, in their order, that acts in the game as it looks.
func Palette() palette.Palette {
	return palette.Palette{
		{Name: "grass", Color: palette.Color{R: 0x7c, G: 0xe8, B: 0x58, A: 0xff}, Pattern: "noise.png", Solid: true},
		{Name: "soil", Color: palette.Color{R: 0xd0, G: 0x92, B: 0x5c, A: 0xff}, Pattern: "noise.png", Solid: true},
		{Name: "rock", Color: palette.Color{R: 0x80, G: 0x86, B: 0x98, A: 0xff},
			Pattern: "perlin-noise.png", Solid: true},
		{Name: "vein", Color: palette.Color{R: 0xa8, G: 0xa0, B: 0xb0, A: 0xff}, Pattern: "marker.png", Solid: true},
		{Name: "water", Color: palette.Color{R: 0x74, G: 0xc0, B: 0xff, A: 0xff}, Pattern: "bubbles.png", Water: true},
	}
}

// NewSettings returns settings that suit an area, with the inks of Palette.
func NewSettings(style Style, seed int64, area image.Rectangle) Settings {
	percentAboveWater := map[Style]int{Hills: 72, Caves: 88, Islands: 90}[style]
	s := Settings{Seed: seed, Style: style, Scale: DefaultScale}
	s.Waterline = area.Min.Y + area.Dy()*percentAboveWater/100
	for material := range s.Inks {
		s.Inks[material] = chunk.Ink(material)
	}
	return s
}

// Source is a landscape within an area, as a chunk.Source that works out each chunk when it is asked for.
type Source struct {
	land
	area image.Rectangle
	side int
}

// NewSource returns a landscape in chunks of that side.
func NewSource(settings Settings, area image.Rectangle, side int) *Source {
	return &Source{newLand(settings), area, side}
}

// Size returns the side of a chunk.
func (s *Source) Size() int { return s.side }

// Coords lists the chunks that may have pixels; see chunk.Source.
func (s *Source) Coords(area image.Rectangle) []chunk.Coord {
	area = area.Intersect(s.area)
	area.Min.Y = max(area.Min.Y, s.sky())
	return cellsOf(area, s.side)
}

func cellsOf(area image.Rectangle, side int) []chunk.Coord {
	cells := chunk.Cover(area, side)
	coords := make([]chunk.Coord, 0, cells.Dx()*cells.Dy())
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			coords = append(coords, chunk.Coord{X: x, Y: y})
		}
	}
	return coords
}

// Blob returns one chunk; see chunk.Source.
func (s *Source) Blob(at chunk.Coord) (chunk.Blob, error) {
	c := chunk.New(at.Rect(s.side))
	defer c.Recycle()
	s.paint(c, s.area)
	return c.Blob(), nil
}

// CheckArea refuses an area of more chunks than a file can hold.
func CheckArea(area image.Rectangle, side int) error {
	const most = archive.MaxMembers - 1000 // the rest is for headers and attachments
	cells := chunk.Cover(area, side)
	if !area.In(chunk.World) || cells.Dx()*cells.Dy() > most {
		return fmt.Errorf("an area of %d×%d is %w of about 2,000,000 chunks", area.Dx(), area.Dy(), levelio.ErrLimit)
	}
	return nil
}

// Target is where Paint puts a landscape.
type Target struct {
	Area image.Rectangle
	// Only, unless nil, narrows the area to a selection.
	Only chunk.Region
	// Behind keeps what is drawn there, and fills in around it. Otherwise the landscape replaces it.
	Behind bool
}

// Paint generates a landscape into a patch.
func Paint(ctx context.Context, patch *chunk.Patch, settings Settings, target Target) error {
	err := CheckArea(target.Area, patch.Size())
	if err != nil {
		return err
	}
	land, coords := newLand(settings), cellsOf(target.Area, patch.Size())
	for i, at := range coords {
		err := progress.Step(ctx, i, len(coords))
		if err != nil {
			return err
		}
		rect := at.Rect(patch.Size()).Intersect(target.Area)
		spans := chunk.RectRegion(rect)
		if target.Only != nil {
			spans = target.Only.Clip(rect)
		}
		if len(spans) == 0 {
			continue
		}
		err = patch.Change(at, func(c *chunk.Chunk) { land.paintSpans(c, spans, target.Behind) })
		if err != nil {
			return err
		}
	}
	return nil
}

func (l *land) paintSpans(c *chunk.Chunk, spans chunk.Region, behind bool) {
	fresh := chunk.New(c.Rect)
	defer fresh.Recycle()
	l.paint(fresh, c.Rect)
	for _, s := range spans {
		x0, x1 := s.X0-c.Rect.Min.X, s.X1-c.Rect.Min.X
		to, from := c.Row(s.Y)[x0:x1], fresh.Row(s.Y)[x0:x1]
		if !behind {
			copy(to, from)
			continue
		}
		for x, old := range to {
			if old == chunk.Empty {
				to[x] = from[x]
			}
		}
	}
}

// Sample returns the landscape's pixel at one place. It is for a preview, and costs the same at any distance
// from the last. Along an edge it can be a pixel off.
func Sample(settings Settings) func(image.Point) chunk.Pixel {
	l := newLand(settings)
	return func(p image.Point) chunk.Pixel {
		n := l.node(p.X, p.Y)
		n.above = l.depth(float64(p.X), float64(p.Y-step))
		return l.ink(n.material(), p.Y)
	}
}
