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

// Layer is pixels and how they look.
type Layer struct {
	Pixels chunk.Source
	Inks   *Inks
}

// NewScene shows one layer of a drawing as the game would: a level on its wallpaper
// with its actors, and a doodad on nothing. A wallpaper that is missing is the default one.
func NewScene(d *levelio.Drawing, layer int, sprites Sprites) *Scene {
	scene := &Scene{Layers: []Layer{{d.Layers[layer].Pixels, PatternInks(d.Palette)}}, Actors: NewActors(d.Actors, sprites)}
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
}

// Cells returns the part of the reduced world that is wanted.
func (p Plane) Cells() image.Rectangle { return p.dst.Rect }

// Draw paints a chunk or a reduced grid.
func (p Plane) Draw(grid *chunk.Chunk) { p.inks.paintGrid(p.dst, grid, p.reduced) }

// Mark covers cells with Hatched or Pending.
func (p Plane) Mark(cells image.Rectangle, mark chunk.Pixel) {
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
	if s.Backdrop.Tracing != nil {
		s.Backdrop.Tracing.paint(flat, p.Scale.Den)
	}
	for i, layer := range s.Layers {
		supply(i, Plane{flat, layer.Inks, p.Scale.Den > 1})
		p.Inks = layer.Inks
	}
	if flat != p.Dst {
		magnify(p.Dst, flat, p.Scale.Num)
	}
	s.Backdrop.paintEdge(p)
	s.Actors.paint(p)
}

// DoodadPicture renders one layer of a doodad at its own size.
func DoodadPicture(d *levelio.Drawing, layer int) (*Picture, error) {
	img := image.NewRGBA(d.Page())
	err := NewScene(d, layer, nil).Render(img, Actual)
	return NewPicture(img), err
}
