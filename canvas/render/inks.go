package render

import (
	"image"
	"image/color"

	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// Two values beyond a drawing's own, for places whose pixels we don't have.
const (
	Hatched chunk.Pixel = chunk.PixelValues + iota // a damaged chunk
	Pending                                        // not loaded yet
	inkCount
)

// WarningColor is the colour of a pixel whose index lies past the palette's end.
var WarningColor = palette.MissingColor

// Inks says what each pixel value looks like.
type Inks struct {
	table [inkCount]ink
	// yields marks the values that do not cover the others on the layers below them.
	yields [inkCount]bool
}

// layYielding puts a pixel that yields on a row of those below it.
func (k *Inks) layYielding(row []chunk.Pixel, pixel chunk.Pixel) {
	for i, below := range row {
		if below == chunk.Empty || k.yields[below] {
			row[i] = pixel
		}
	}
}

type ink struct {
	tile   *image.RGBA // repeated from the world's origin; nil for a plain colour
	mean   word
	opaque bool
	marker bool // its tile is anchored to the screen, so it shows at every zoom
}

// PatternInks shows swatches as the game does.
func PatternInks(swatches palette.Palette) *Inks {
	return newInks(swatches, palette.Swatch.Tile)
}

// RoleLegend explains the colours of RoleInks.
const RoleLegend = "Brown is solid, yellow semisolid, turquoise slippery, red fire and blue water. " +
	"Faint pixels are only decoration."

// RoleInks colours pixels by what they do in the game.
func RoleInks(swatches palette.Palette) *Inks {
	inks := newInks(swatches, func(s palette.Swatch) *image.RGBA { return palette.Swatch{Color: roleColor(s)}.Tile() })
	for i, swatch := range swatches[:min(len(swatches), palette.Max)] {
		inks.yields[chunk.Ink(i)] = swatch.IsScenery() // a floor behind it still bears
	}
	return inks
}

func roleColor(s palette.Swatch) palette.Color {
	switch {
	case s.Fire:
		return palette.Color{R: 0xf0, G: 0x38, B: 0x20, A: 0xff}
	case s.Slippery && (s.Solid || s.Semisolid):
		return palette.Color{R: 0x3c, G: 0xd8, B: 0xc8, A: 0xff}
	case s.Solid:
		return palette.Color{R: 0x7a, G: 0x4a, B: 0x24, A: 0xff}
	case s.Semisolid:
		return palette.Color{R: 0xe8, G: 0xc0, B: 0x18, A: 0xff}
	case s.Water:
		return palette.Color{R: 0x28, G: 0x78, B: 0xf0, A: 0xc0}
	}
	return palette.Color{R: 0x90, G: 0x90, B: 0x90, A: 0x40}
}

func newInks(swatches palette.Palette, tile func(palette.Swatch) *image.RGBA) *Inks {
	inks := &Inks{}
	for i := range palette.Max {
		inks.table[chunk.Ink(i)] = ink{mean: wordOf(WarningColor), opaque: true}
	}
	for i, swatch := range swatches[:min(len(swatches), palette.Max)] {
		inks.table[chunk.Ink(i)] = inkOf(tile(swatch))
	}
	inks.table[Hatched] = stripes(color.NRGBA{0xe0, 0x20, 0x20, 0xd0}, color.NRGBA{0xff, 0xd0, 0xd0, 0x90})
	inks.yields[Pending] = true
	inks.table[Pending] = stripes(color.NRGBA{0x80, 0x80, 0x80, 0x28}, color.NRGBA{0x80, 0x80, 0x80, 0x14})
	return inks
}

func inkOf(tile *image.RGBA) ink {
	size := tile.Rect.Size()
	made := ink{mean: wordOf(averageBlocks(tile, max(size.X, size.Y)).At(0, 0)), opaque: tile.Opaque()}
	if size != image.Pt(1, 1) {
		made.tile = tile
	}
	return made
}

func stripes(line, ground color.Color) ink {
	const period, width = 16, 4
	tile := image.NewRGBA(image.Rect(0, 0, period, period))
	for y := range period {
		for x := range period {
			tile.Set(x, y, ground)
			if (x+y)%period < width {
				tile.Set(x, y, line)
			}
		}
	}
	return ink{tile: tile, marker: true}
}

// Faded returns the inks at a part of their strength, for an onion skin.
func (k *Inks) Faded(alpha uint8) *Inks {
	faded := &Inks{}
	for i, from := range k.table {
		faded.table[i].mean = fade(from.mean, uint32(alpha))
	}
	return faded
}

// paint lays the ink over a row that starts at x, y. Reduced, a pattern would flicker, so its mean stands in.
func (k *ink) paint(row []word, x, y int, reduced bool) {
	if k.tile == nil || reduced && !k.marker {
		blend(row, k.mean)
		return
	}
	size := k.tile.Rect.Size()
	pattern := wordRow(k.tile, floorMod(y, size.Y), 0, size.X)
	for from := pattern[floorMod(x, size.X):]; len(row) > 0; from = pattern {
		n := min(len(row), len(from))
		if k.opaque {
			copy(row, from)
		} else {
			for i, top := range from[:n] {
				row[i] = over(top, row[i])
			}
		}
		row = row[n:]
	}
}

// paintGrid lays a grid's pixels over dst, which is in the same space.
func (k *Inks) paintGrid(dst *image.RGBA, grid *chunk.Chunk, reduced bool) {
	area := dst.Rect.Intersect(grid.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := wordRow(dst, y, area.Min.X, area.Max.X)
		pixels := grid.Row(y)[area.Min.X-grid.Rect.Min.X:][:len(row)]
		for x := 0; x < len(row); {
			n := chunk.RunLength(pixels[x:])
			if pixels[x] != chunk.Empty {
				k.table[pixels[x]].paint(row[x:x+n], area.Min.X+x, y, reduced)
			}
			x += n
		}
	}
}
