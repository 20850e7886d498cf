package clip

import (
	"image"
	"image/color"
	"image/draw"
	"slices"

	"doodlepad/canvas/render"
	"doodlepad/doodads"
	"doodlepad/levelio/chunk"
	"doodlepad/play/host"
)

const tileSide, mostTiles = 128, 512

var deskColor = color.Gray{0x60}

// painter draws frames. It keeps the level's picture in tiles, so that a pan draws only what comes into view.
type painter struct {
	scene   *render.Scene
	mark    func(*render.Painter)
	sprites func(filename string) *render.Sprite

	tiles map[chunk.Coord]*image.RGBA
	frame *image.RGBA // in device space, as the tiles are
}

func newPainter(c *Clip) *painter {
	custom, builtin := render.StandInSprites(c.Library), render.StandInSprites(doodads.Library{})
	sprites := func(filename string) *render.Sprite {
		if doodads.IsCustom(filename) {
			return custom(filename)
		}
		return builtin(filename) // a file of that name would be the game's own
	}
	p := &painter{
		scene: render.NewScene(c.Level, 0, nil), mark: c.Mark, sprites: sprites,
		tiles: map[chunk.Coord]*image.RGBA{}, frame: image.NewRGBA(image.Rectangle{Max: frameSize}),
	}
	p.scene.Actors, p.scene.Backdrop.Desk = nil, deskColor
	return p
}

// paint returns a picture that is good until the next call.
func (p *painter) paint(view image.Point, frame *host.Frame) *image.RGBA {
	p.frame.Rect = image.Rectangle{Max: frameSize}.Add(scale.ToDevice(view))
	covered := chunk.Cover(p.frame.Rect, tileSide)
	for y := covered.Min.Y; y < covered.Max.Y; y++ {
		for x := covered.Min.X; x < covered.Max.X; x++ {
			tile := p.tile(chunk.Coord{X: x, Y: y})
			draw.Draw(p.frame, tile.Rect, tile, tile.Rect.Min, draw.Src)
		}
	}
	on := &render.Painter{Dst: p.frame, Scale: scale, Unit: 1}
	for _, actor := range frame.Actors {
		if actor.Filename == "" || actor.Hidden {
			continue
		}
		sprite := p.sprites(actor.Filename)
		if sprite.Picture == nil || sprite.Builtin != nil && sprite.Builtin.Invisible() {
			continue
		}
		if sprite.Picture.Rect.Add(actor.At).Overlaps(on.Near()) {
			picture := sprite.Tinted(sprite.Showing(actor.State, int(actor.Layer)), actor.Tint)
			on.Picture(picture, actor.At, 0xff)
		}
	}
	return p.frame
}

func (p *painter) tile(at chunk.Coord) *image.RGBA {
	if p.tiles[at] != nil {
		return p.tiles[at]
	}
	if len(p.tiles) == mostTiles {
		clear(p.tiles)
	}
	tile := image.NewRGBA(at.Rect(tileSide))
	_ = p.scene.Render(tile, scale) // a chunk that cannot be read is hatched, and solid in the run
	if p.mark != nil {
		p.mark(&render.Painter{Dst: tile, Scale: scale, Unit: 1})
	}
	p.tiles[at] = tile
	return tile
}

// samples returns pictures of a few shots, from all over the run, as they are at its start.
func (p *painter) samples(shots []shot, start *host.Change) (pictures []*image.RGBA) {
	const most = 16
	var frame host.Frame
	frame.Apply(start)
	count := min(len(shots), most)
	for i := range count {
		picture := *p.paint(shots[i*len(shots)/count].view.Min, &frame)
		picture.Pix = slices.Clone(picture.Pix)
		pictures = append(pictures, &picture)
	}
	return pictures
}
