package paper

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"math"
	"slices"

	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// The least and the most that a level's width can be, in pixels.
const (
	MinWidth = 200
	MaxWidth = 20_000
)

// Wallpaper is that of a scanned level: blank, so that all that shows was drawn.
const Wallpaper = "white.png"

// ErrBlank says that a level would have no pixels.
var ErrBlank = errors.New("no drawing was found on the sheet")

// Options are the user's choices for a level. The zero value suits most drawings.
type Options struct {
	// Width is the page's, or 0 for the UsualWidth.
	Width int
	// Roles overrules the usual ones, by the pen's name.
	Roles map[string]Role
}

// RoleOf returns what a pen's lines do.
func (o Options) RoleOf(pen Pen) Role { return cmp.Or(o.Roles[pen.Name], pen.Role) }

// HasFloor reports whether the player can stand on any pen's lines.
func (d *Drawing) HasFloor(options Options) bool {
	return slices.ContainsFunc(d.Pens, func(pen Pen) bool { return options.RoleOf(pen).isFloor() })
}

// UsualWidth is the width that suits most drawings on a sheet of this shape.
func (d *Drawing) UsualWidth() int {
	return max(usualLength*d.pixels.w/max(d.pixels.w, d.pixels.h), MinWidth)
}

// PageSize returns the size of the level.
func (d *Drawing) PageSize(options Options) image.Point {
	width := cmp.Or(options.Width, d.UsualWidth())
	return image.Pt(width, max((width*d.pixels.h+d.pixels.w/2)/d.pixels.w, 1))
}

// Level makes a Bounded level of the sheet's shape, with a swatch for each pen and no actors.
func (d *Drawing) Level(ctx context.Context, options Options) (*levelio.Drawing, error) {
	size := d.PageSize(options)
	if size.X < MinWidth || size.X > MaxWidth || size.Y > 2*MaxWidth {
		return nil, fmt.Errorf("a page of %d×%d is not possible: it can be from %d to %d px wide, and %d px high",
			size.X, size.Y, MinWidth, MaxWidth, 2*MaxWidth)
	}
	level := levelio.NewLevel(nil)
	level.Title, level.PageSize, level.Wallpaper = d.sheet.photo.Name, size, Wallpaper
	var inks [256]chunk.Pixel
	for _, pen := range d.Pens {
		role := options.RoleOf(pen)
		if role != LeftOut {
			inks[pen.label] = chunk.Ink(len(level.Palette))
			level.Palette = append(level.Palette, palette.Swatch{
				Name: pen.Name, Color: pen.Colour, Solid: role == Solid || role == Slippery,
				Semisolid: role == Semisolid, Slippery: role == Slippery, Fire: role == Fire, Water: role == Water,
			})
		}
	}
	if len(level.Palette) == 0 {
		return nil, ErrBlank
	}
	var runs []chunk.Run
	d.eachRow(size, func(y int, row []uint8) {
		for x := 0; x < len(row); x = runEnd(row, x) {
			if ink := inks[row[x]]; ink != chunk.Empty {
				runs = append(runs, chunk.Run{Span: chunk.Span{Y: y, X0: x, X1: runEnd(row, x)}, Pixel: ink})
			}
		}
	})
	patch := chunk.NewPatch(level.Ground().Pixels)
	err := patch.Stamp(ctx, runs)
	if err != nil {
		return nil, err
	}
	level.Ground().Pixels = &chunk.Snapshot{ChunkSize: patch.Size(), Staged: patch.After}
	return level, nil
}

// eachRow scales the drawing to a size. Enlarged, its edges are smooth; reduced, no line is lost or broken.
func (d *Drawing) eachRow(size image.Point, visit func(y int, row []uint8)) {
	row := make([]uint8, size.X)
	for y := range size.Y {
		clear(row)
		if size.X > d.pixels.w {
			d.enlargeRow(row, (float64(y)+.5)*float64(d.pixels.h)/float64(size.Y)-.5)
		} else {
			top := y * d.pixels.h / size.Y
			d.reduceRows(row, top, max((y+1)*d.pixels.h/size.Y, top+1))
		}
		visit(y, row)
	}
}

func (d *Drawing) enlargeRow(row []uint8, y float64) {
	y = min(max(y, 0), float64(d.pixels.h-1))
	upper, lower, down := d.pixels.row(int(y)), d.pixels.row(int(math.Ceil(y))), y-math.Floor(y)
	step := float64(len(upper)) / float64(len(row))
	for i := 0; i < len(row); i++ {
		x := (float64(i)+.5)*step - .5
		left := int(x)
		right := min(left+1, len(upper)-1)
		pens := [4]uint8{upper[left], upper[right], lower[left], lower[right]}
		if pens == [4]uint8{} {
			blankTo := min(runEnd(upper, left), runEnd(lower, left))
			i = max(i, int(float64(blankTo-1)/step)-1)
			continue
		}
		across := max(x-float64(left), 0)
		cover, heaviest := 0.0, 0.0
		weights := [4]float64{(1 - across) * (1 - down), across * (1 - down), (1 - across) * down, across * down}
		for k, weight := range weights {
			if pens[k] == 0 {
				continue
			}
			cover += weight
			if weight > heaviest {
				row[i], heaviest = pens[k], weight
			}
		}
		if cover < inkedCover {
			row[i] = 0
		}
	}
}

// reduceRows lets the first pen win a pixel, which is solid: a wall gets no fire in it.
func (d *Drawing) reduceRows(row []uint8, top, bottom int) {
	for y := top; y < bottom; y++ {
		from := d.pixels.row(y)
		for x := 0; x < len(from); x = runEnd(from, x) {
			pen := from[x]
			if pen == 0 {
				continue
			}
			for i, last := x*len(row)/len(from), (runEnd(from, x)-1)*len(row)/len(from); i <= last; i++ {
				if row[i] == 0 || pen < row[i] {
					row[i] = pen
				}
			}
		}
	}
}

// Preview draws the level on a transparent ground, at a size of its shape.
func (d *Drawing) Preview(size image.Point, options Options) *image.RGBA {
	var colours [256][4]uint8
	for _, pen := range d.Pens {
		if options.RoleOf(pen) != LeftOut {
			colours[pen.label] = [4]uint8{pen.Colour.R, pen.Colour.G, pen.Colour.B, 0xff}
		}
	}
	preview := image.NewRGBA(image.Rectangle{Max: size})
	d.eachRow(size, func(y int, row []uint8) {
		for x, pen := range row {
			*(*[4]uint8)(preview.Pix[y*preview.Stride+4*x:]) = colours[pen]
		}
	})
	return preview
}
