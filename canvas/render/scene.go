// Package render turns wallpaper, chunks and actors into pixels: for the
// canvas's tiles, the minimap, thumbnails and export alike. It knows no toolkit.
package render

import (
	"cmp"
	"image"
	"slices"
	"sync"

	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// Scene is a drawing as it is shown. Any number of goroutines may render one at once.
type Scene struct {
	Backdrop Backdrop
	Layers   []Layer // from the bottom up
	Actors   *Actors // or nil
}

// Layer is pixels and how they look. Of neighbouring layers that share their Inks only the top pixel shows,
// as in the game, even if it is see-through.
type Layer struct {
	Pixels  chunk.Source
	Inks    *Inks
	Tracing *Tracing // under the pixels, or nil
	// Hidden leaves the layer out. A view keeps its pixels at hand, so that it comes back at once.
	Hidden bool
}

// NewScene shows a drawing as the game would: a level on its wallpaper with its actors, and one frame
// of a doodad on nothing. A wallpaper that is missing is the default one.
func NewScene(d *levelio.Drawing, frame int, sprites Sprites) *Scene {
	shown := Layer{Pixels: d.Looks(), Inks: PatternInks(d.Palette)}
	if d.Kind == levelio.Doodad {
		shown.Pixels = d.Layers[frame].Pixels
	}
	scene := &Scene{Layers: []Layer{shown}, Actors: NewActors(d.Actors, sprites)}
	if d.Kind == levelio.Level {
		paper, _ := LoadWallpaper(d)
		scene.Backdrop = Backdrop{Wallpaper: paper, Page: d.Page()}
	}
	return scene
}

// Render fills dst with the part of device space that dst.Rect names. It waits for the disk.
// A chunk that cannot be read is drawn hatched, and gives an error as well.
func (s *Scene) Render(dst *image.RGBA, scale Scale) (err error) {
	grid := scratchGrids.Get().(*chunk.Chunk)
	defer scratchGrids.Put(grid)
	s.RenderFrom(&Painter{Dst: dst, Scale: scale, Unit: 1}, func(layer int, onto Plane) {
		reshape(grid, onto.Cells())
		err = cmp.Or(err, Reduce(grid, s.Layers[layer].Pixels, scale.Den))
		onto.Draw(grid)
	})
	return err
}

// Plane takes one layer's pixels, reduced by the scale's Den.
type Plane struct {
	dst     *image.RGBA
	inks    *Inks
	reduced bool
	tops    *chunk.Chunk // if set, collects the top pixels of several layers, to be painted together
}

// Cells returns the part of the reduced world that is wanted.
func (p Plane) Cells() image.Rectangle { return p.dst.Rect }

// Draw paints a chunk or a reduced grid.
func (p Plane) Draw(grid *chunk.Chunk) {
	if p.tops == nil {
		p.inks.paintGrid(p.dst, grid, p.reduced)
		return
	}
	area := p.tops.Rect.Intersect(grid.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := p.tops.Row(y)[area.Min.X-p.tops.Rect.Min.X:]
		pixels := grid.Row(y)[area.Min.X-grid.Rect.Min.X:][:area.Dx()]
		for x := 0; x < len(pixels); {
			n := chunk.RunLength(pixels[x:])
			switch pixel := pixels[x]; {
			case pixel == chunk.Empty:
			case p.inks.yields[pixel]:
				p.inks.layYielding(row[x:x+n], pixel)
			default:
				copy(row[x:x+n], pixels[x:])
			}
			x += n
		}
	}
}

// Mark covers cells with Hatched or Pending.
func (p Plane) Mark(cells image.Rectangle, mark chunk.Pixel) {
	if p.tops != nil {
		if mark != Pending { // the layers that have come are better to look at
			fillCells(p.tops, cells, mark)
		}
		return
	}
	cells = cells.Intersect(p.dst.Rect)
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		p.inks.table[mark].paint(wordRow(p.dst, y, cells.Min.X, cells.Max.X), cells.Min.X, y, p.reduced)
	}
}

var (
	scratchGrids  = sync.Pool{New: func() any { return new(chunk.Chunk) }}
	scratchImages = sync.Pool{New: func() any { return new(image.RGBA) }}
)

// RenderFrom is Render for a caller that supplies each layer's pixels itself, from a cache.
func (s *Scene) RenderFrom(p *Painter, supply func(layer int, onto Plane)) {
	flat := p.Dst
	if p.Scale.Num > 1 {
		flat = scratchImages.Get().(*image.RGBA)
		defer scratchImages.Put(flat)
		flat.Rect = p.World()
		flat.Stride = 4 * flat.Rect.Dx()
		flat.Pix = slices.Grow(flat.Pix[:0], flat.Stride*flat.Rect.Dy())[:flat.Stride*flat.Rect.Dy()]
	}
	s.Backdrop.paint(flat, p.Scale.Den)
	for first := 0; first < len(s.Layers); {
		first = s.paintLayers(first, flat, p, supply)
	}
	if flat != p.Dst {
		magnify(p.Dst, flat, p.Scale.Num)
	}
	s.Backdrop.paintEdge(p)
	s.Actors.paint(p)
}

// paintLayers paints a layer together with those above it that share its inks, and returns the one after them.
func (s *Scene) paintLayers(first int, dst *image.RGBA, p *Painter, supply func(int, Plane)) (next int) {
	lowest := s.Layers[first]
	if lowest.Tracing != nil && !lowest.Hidden {
		lowest.Tracing.paint(dst, p.Scale.Den)
	}
	next = first + 1
	for next < len(s.Layers) && s.Layers[next].Inks == lowest.Inks && s.Layers[next].Tracing == nil {
		next++
	}
	p.Inks = lowest.Inks
	plane := Plane{dst: dst, inks: lowest.Inks, reduced: p.Scale.Den > 1}
	if next > first+1 {
		plane.tops = scratchGrids.Get().(*chunk.Chunk)
		defer scratchGrids.Put(plane.tops)
		reshape(plane.tops, dst.Rect)
		clear(plane.tops.Pix)
	}
	for layer := first; layer < next; layer++ {
		if !s.Layers[layer].Hidden {
			supply(layer, plane)
		}
	}
	if plane.tops != nil {
		plane.inks.paintGrid(dst, plane.tops, plane.reduced)
	}
	return next
}

// DoodadPicture renders one frame of a doodad at its own size.
func DoodadPicture(d *levelio.Drawing, layer int) (*Picture, error) {
	img := image.NewRGBA(d.Page())
	err := NewScene(d, layer, nil).Render(img, Actual)
	return NewPicture(img), err
}
