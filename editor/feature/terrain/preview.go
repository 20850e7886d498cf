package terrain

import (
	"cmp"
	"context"
	"image"
	"sync"

	"doodlepad/canvas/render"
	"doodlepad/editor/shell"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
	"doodlepad/terrain"
)

// previewer draws a landscape into the level as it is.
// It samples the landscape, so that the cost does not follow the area's size.
type previewer struct {
	scale render.Scale
	cells image.Rectangle
	paper *render.Picture
	drawn func() reduced // worked out on first use, in the background
}

// reduced is what shows below the active layer, on it, and above it.
type reduced struct{ below, active, above *chunk.Chunk }

func newPreviewer(level *levelio.Drawing, layer int, area image.Rectangle, paper *render.Picture) *previewer {
	const longestSide = 640
	p := &previewer{scale: render.Scale{Num: 1, Den: (max(area.Dx(), area.Dy())-1)/longestSide + 1}, paper: paper}
	p.cells = p.scale.DeviceRect(area)
	p.drawn = sync.OnceValue(func() reduced {
		return reduced{
			below:  p.reduce(*level, level.Layers[:layer]),
			active: p.reduce(*level, level.Layers[layer:layer+1]),
			above:  p.reduce(*level, level.Layers[layer+1:]),
		}
	})
	return p
}

func (p *previewer) reduce(level levelio.Drawing, layers []levelio.Layer) *chunk.Chunk {
	grid := p.newGrid()
	if len(layers) > 0 {
		level.Layers = layers
		_ = render.Reduce(grid, level.Shown(), p.scale.Den) // what cannot be read shows hatched
	}
	return grid
}

func (p *previewer) newGrid() *chunk.Chunk {
	return &chunk.Chunk{Rect: p.cells, Pix: make([]chunk.Pixel, p.cells.Dx()*p.cells.Dy())}
}

func (p *previewer) draw(settings terrain.Settings, swatches palette.Palette, target terrain.Target) *image.RGBA {
	drawn := p.drawn()
	grid, sample := p.newGrid(), terrain.Sample(settings)
	for i := range grid.Pix {
		cell := p.cells.Min.Add(image.Pt(i%p.cells.Dx(), i/p.cells.Dx()))
		at, pixel := p.scale.ToWorld(cell), drawn.active.Pix[i]
		isKept := target.Behind && pixel != chunk.Empty || target.Only != nil && !target.Only.Contains(at)
		if !isKept {
			pixel = sample(at)
		}
		grid.Pix[i] = cmp.Or(drawn.above.Pix[i], pixel, drawn.below.Pix[i])
	}
	picture := image.NewRGBA(p.cells)
	scene := render.Scene{
		Backdrop: render.Backdrop{Wallpaper: p.paper, Page: chunk.World},
		Layers:   []render.Layer{{Inks: render.PatternInks(swatches)}},
	}
	painter := &render.Painter{Dst: picture, Scale: p.scale, Unit: 1}
	scene.RenderFrom(painter, func(_ int, onto render.Plane) { onto.Draw(grid) })
	picture.Rect = picture.Rect.Sub(picture.Rect.Min)
	return picture
}

// drawPreview takes the present choices, and returns the job that draws them.
func (d *terrainDialog) drawPreview() shell.Job {
	settings, swatches := d.resolve(d.t.Drawing().Palette)
	target := d.target
	target.Behind = d.behind
	return func(context.Context) func() {
		picture := d.previewer.draw(settings, swatches, target)
		return func() {
			d.preview.Image = picture
			d.preview.Refresh()
		}
	}
}
