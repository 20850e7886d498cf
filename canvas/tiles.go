package canvas

import (
	"image"
	"time"

	"fyne.io/fyne/v2"
	fynecanvas "fyne.io/fyne/v2/canvas"

	"doodlepad/canvas/render"
	"doodlepad/levelio/chunk"
)

const (
	tileSide = 256 // device pixels
	// paintBudget is how far into a frame tiles are painted. The rest wait for the next one.
	paintBudget = 8 * time.Millisecond
)

// pool is enough tiles to cover the widget at any offset. Each place in device
// space has its fixed tile, modulo the pool's size, so panning only moves them.
type pool struct {
	shape   image.Point // columns and rows
	tiles   []*tile
	objects []fyne.CanvasObject
}

type tile struct {
	image   *fynecanvas.Image
	pixels  image.RGBA      // its Rect is the place in device space; the buffer is the image's
	dirty   image.Rectangle // in device space
	placed  bool            // the buffer shows this place, at this scale
	waiting bool            // for chunks that are being loaded
	awaited int             // how many of them, as of the last frame
}

// spareTiles are those of views that have gone to sleep. Fyne keeps an image and its texture for a minute after it
// has left the window, so new tiles for each change of tab would pile up. They belong to the UI thread.
var spareTiles []*tile

// takeTile returns a hidden tile that shows nothing yet.
func takeTile(side float32) *tile {
	t := &tile{}
	if len(spareTiles) > 0 {
		spare := spareTiles[len(spareTiles)-1]
		spareTiles = spareTiles[:len(spareTiles)-1]
		t.image, t.pixels = spare.image, spare.pixels
	} else {
		buffer := image.NewRGBA(image.Rect(0, 0, tileSide, tileSide))
		t.image, t.pixels = fynecanvas.NewImageFromImage(buffer), *buffer
		t.image.ScaleMode = fynecanvas.ImageScalePixels
	}
	t.image.Hide()
	t.image.Resize(fyne.NewSquareSize(side))
	return t
}

func (p *pool) releaseTiles() {
	spareTiles = append(spareTiles, p.tiles...)
	*p = pool{}
}

func (p *pool) fit(size image.Point, factor float32) {
	shape := size.Add(image.Pt(2*tileSide-2, 2*tileSide-2)).Div(tileSide)
	if shape == p.shape {
		return
	}
	for len(p.tiles) < shape.X*shape.Y {
		t := takeTile(tileSide / factor)
		p.tiles, p.objects = append(p.tiles, t), append(p.objects, t.image)
	}
	p.shape = shape
	p.forgetTiles()
}

func (p *pool) forgetTiles() {
	for _, t := range p.tiles {
		t.placed = false
	}
}

func (p *pool) dirtyTiles(device image.Rectangle) {
	for _, t := range p.tiles {
		t.dirty = t.dirty.Union(device.Intersect(t.pixels.Rect))
	}
}

// awaitChunks has a tile that lacks chunks painted again when some have come. It asks for them in every frame:
// a tile reaches past the view, where a chunk would otherwise be dropped, or come without a word.
func (v *View) awaitChunks() {
	for _, t := range v.tiles {
		if !t.waiting || !t.placed || !t.image.Visible() {
			continue
		}
		loading := 0
		for _, f := range v.feeds {
			loading += f.await(v.scale.WorldRect(t.pixels.Rect))
		}
		if loading == 0 || loading < t.awaited {
			t.dirty = t.pixels.Rect
		}
		t.awaited = loading
	}
}

// paintTiles places the tiles and paints what is dirty. It reports whether it got through them.
func (v *View) paintTiles(start time.Time) (finished bool) {
	v.fit(v.size, v.screen.factor)
	cells := chunk.Cover(v.viewport(), tileSide)
	finished, paintedOne := true, false
	for i, t := range v.tiles {
		// The one cell at or after cells.Min that this tile serves.
		offset := image.Pt(i%v.shape.X, i/v.shape.X).Sub(cells.Min).Mod(image.Rectangle{Max: v.shape})
		cell := cells.Min.Add(offset)
		if i >= v.shape.X*v.shape.Y || !cell.In(cells) {
			setShown(t.image, false)
			continue
		}
		if place := chunk.Coord(cell).Rect(tileSide); !t.placed || t.pixels.Rect != place {
			t.pixels.Rect, t.dirty, t.placed = place, place, false
		}
		if !t.dirty.Empty() {
			if paintedOne && time.Since(start) > paintBudget {
				finished = false
			} else {
				v.paint(t)
				paintedOne = true
			}
		}
		t.image.Move(v.screen.local(t.pixels.Rect.Min.Sub(v.origin)))
		setShown(t.image, t.placed) // better nothing than another place's content
	}
	return finished
}

func setShown(object fyne.CanvasObject, shown bool) {
	if shown && !object.Visible() {
		object.Show()
	} else if !shown && object.Visible() {
		object.Hide()
	}
}

func (v *View) paint(t *tile) {
	piece := t.pixels.SubImage(t.dirty).(*image.RGBA)
	t.waiting = t.waiting && t.dirty != t.pixels.Rect
	painter := &render.Painter{Dst: piece, Scale: v.scale, Unit: v.unit}
	t.dirty, t.placed = image.Rectangle{}, true
	v.scene.RenderFrom(painter, func(layer int, onto render.Plane) {
		t.waiting = !v.feeds[layer].supply(v.scale.Den, onto) || t.waiting
	})
	v.handler.Overlay(painter)
	t.image.Refresh()
}
