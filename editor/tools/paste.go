package tools

import (
	"fmt"
	"iter"
	"slices"

	"doodlepad/canvas/render"
	"doodlepad/doodads"
	"doodlepad/editor/tools/piece"
	"doodlepad/editor/words"
	"doodlepad/internal/geom"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// paste is a clip made ready for one drawing.
type paste struct {
	piece       *piece.Piece
	planes      int
	layers      []levelio.Layer // as in Clip
	active      int
	swatches    palette.Palette
	attachments levelio.Files
	remark      string
}

// Paste puts a clip down as the floating selection, in a step of undo of that name: where it
// came from if that is in view, and else in the middle. Its swatches are matched or added.
func (s *Selection) Paste(name string, clip *Clip) {
	view, _ := s.host.View()
	box := clip.box
	view = view.Intersect(canvasOf(s.host))
	if !box.In(view) {
		box = geom.Centred(view, box.Size())
		box = box.Add(s.host.Snap(box.Min).Sub(box.Min))
	}
	ready, err := clip.into(s.host)
	if err != nil {
		s.host.Fail(err)
		return
	}
	s.place(placement{name: name, box: box, paste: ready})
}

// usedSwatches yields each pixel value that the clip has, with its swatch.
func (c *Clip) usedSwatches() iter.Seq2[chunk.Pixel, palette.Swatch] {
	return func(yield func(chunk.Pixel, palette.Swatch) bool) {
		for pixel := chunk.Ink(0); pixel < chunk.PixelValues; pixel++ {
			swatch := palette.Swatch{Name: "missing", Color: render.WarningColor}
			if pixel.Index() < len(c.swatches) {
				swatch = c.swatches[pixel.Index()]
			}
			if c.used[pixel] && !yield(pixel, swatch) {
				return
			}
		}
	}
}

func (c *Clip) into(host Host) (*paste, error) {
	d := host.Doc().Drawing()
	p := &paste{swatches: d.Palette, attachments: c.DoodadsFor(host), planes: c.planes, active: host.Layer()}
	if d.Kind == levelio.Level {
		p.layers = c.layers
	}
	if p.layers == nil && p.planes > 0 {
		err := canPaint(host.Doc(), p.active)
		if err != nil {
			return nil, err
		}
	}
	var inks [chunk.PixelValues]chunk.Pixel
	inexact := 0
	for pixel, swatch := range c.usedSwatches() {
		merged, index, exact := p.swatches.Adopt(swatch)
		p.swatches, inks[pixel] = merged, chunk.Ink(index)
		if !exact {
			inexact++
		}
	}
	p.piece = c.piece.Recoloured(&inks)
	added := len(p.swatches) - len(d.Palette)
	if inexact > 0 {
		p.remark = fmt.Sprintf("The palette is full, so %s took the nearest. ", words.Counted(inexact, "colour"))
	} else if added > 0 {
		p.remark = fmt.Sprintf("Added %s. ", words.Counted(added, "swatch"))
	}
	if d.Kind == levelio.Doodad && len(c.piece.Actors()) > 0 {
		p.piece, p.attachments = p.piece.WithoutActors(), nil
		p.remark += "A doodad cannot hold actors, so they were left out. "
	}
	return p, nil
}

// addTo gives a drawing the swatches and the doodads that the paste needs. Its own doodads stay.
func (p *paste) addTo(d *levelio.Drawing) {
	d.Palette = p.swatches
	doodads.Attach(d, p.attachments)
}

// land returns the layer for each of the paste's planes. One that came from a named layer goes on the layer of
// that name. A new one is added for it where there is none that keeps the planes in order, and for each text.
func (p *paste) land(draft *Draft) []int {
	if p.layers == nil {
		return slices.Repeat([]int{p.active}, p.planes)
	}
	targets := make([]int, p.planes)
	below := -1 // the layer of the last plane that has found one
	free := -1  // where the next new layer goes
	for plane, from := range p.layers {
		targets[plane] = draft.namesake(from, below+1)
		below = max(below, targets[plane])
		if free < 0 {
			free = targets[plane]
		}
	}
	if free < 0 {
		free = p.active + 1
	}
	added := 0
	for plane, from := range p.layers {
		if targets[plane] < 0 {
			draft.insert(free, from)
			targets[plane] = free
			added++
		} else {
			targets[plane] += added
		}
		free = targets[plane] + 1
	}
	return targets
}
