package space

import (
	"context"
	"fmt"
	"image"
	"slices"

	"doodlepad/canvas/render"
	"doodlepad/internal/geom"
	"doodlepad/levelio"
	"doodlepad/levelio/actors"
	"doodlepad/levelio/chunk"
)

// LeastPage is the shortest side that a drag leaves a page.
const LeastPage = 16

// OnPage returns the nearest cut that lies on a level's page, and leaves some of it.
func (c Cut) OnPage(level *levelio.Drawing) Cut {
	page := level.Page()
	start, end := c.Along(page.Min), c.Along(page.Max)
	c.At = min(max(c.At, start), end-1)
	c.By = max(c.By, start-c.At)
	if !level.HasEndlessPage() {
		c.By = min(max(c.By, min(LeastPage-end, 0)), chunk.MaxCoordinate-end)
	}
	return c
}

// fate is what becomes of something that cannot be stretched. Its middle decides.
type fate int

const (
	stays fate = iota
	goes
	moves
)

func (c Cut) fateOf(box image.Rectangle) fate {
	switch middle := c.Along(geom.Middle(box)); {
	case box.Empty() || middle < c.seam():
		return stays
	case middle < c.At:
		return goes
	}
	return moves
}

// Move is a cut through one level, with what becomes of the things that cannot be stretched.
type Move struct {
	Cut
	// Layers lists those that change.
	Layers []int
	// RemovedActors and RemovedTexts lay in the space that is removed.
	RemovedActors []string
	RemovedTexts  []int

	level       *levelio.Drawing
	movedActors []string
}

// Through works out a cut's move. It reads the pixels of texts, and no others.
func (c Cut) Through(level *levelio.Drawing, placed *render.Actors) (*Move, error) {
	m := &Move{Cut: c, level: level}
	for actor, drawn := range placed.DrawnIn(chunk.World) {
		switch c.fateOf(drawn) {
		case goes:
			m.RemovedActors = append(m.RemovedActors, actor.ID)
		case moves:
			if !actor.Point.Add(c.Offset()).In(chunk.World) {
				return nil, fmt.Errorf("an actor would be %w", chunk.ErrTooFar)
			}
			m.movedActors = append(m.movedActors, actor.ID)
		}
	}
	for i, layer := range level.Layers {
		changes := len(layer.Pixels.Coords(c.changing())) > 0
		if changes && layer.Text != nil {
			box, err := chunk.Bounds(layer.Pixels)
			if err != nil {
				return nil, err
			}
			changes = c.fateOf(box) != stays
			if c.fateOf(box) == goes {
				m.RemovedTexts = append(m.RemovedTexts, i)
			}
		}
		if changes || m.movesPicture(layer) {
			m.Layers = append(m.Layers, i)
		}
	}
	return m, nil
}

// movesPicture reports whether a guide's picture goes along. It is never cut or removed.
func (m *Move) movesPicture(layer levelio.Layer) bool {
	return layer.Picture != nil && m.fateOf(layer.Picture.Area) == moves
}

// Pixels fills in a patch for each of the Layers, on any goroutine. Only the chunks that touch an area are
// sure to change: chunk.World for the edit, or the view for its preview.
func (m *Move) Pixels(ctx context.Context, patches []*chunk.Patch, area image.Rectangle) (err error) {
	for i, patch := range patches {
		if m.level.Layers[m.Layers[i]].Text != nil {
			err = patch.Shift(ctx, m.Offset())
		} else {
			err = m.movePixels(ctx, patch, area)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Rest changes all of the level but its pixels.
func (m *Move) Rest(d *levelio.Drawing) {
	d.Actors = actors.Move(d.Actors, m.movedActors, m.Offset())
	if len(m.RemovedActors) > 0 {
		d.Actors = actors.Delete(d.Actors, m.RemovedActors)
	}
	if !d.HasEndlessPage() {
		d.PageSize = d.PageSize.Add(m.Offset())
	}
	for i, layer := range d.Layers {
		if m.movesPicture(layer) {
			d.Layers[i] = layer.Moved(m.Offset())
		}
	}
	for _, i := range slices.Backward(m.RemovedTexts) {
		d.Layers = slices.Delete(d.Layers, i, i+1)
	}
}
