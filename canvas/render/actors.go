package render

import (
	"image"
	"image/color"
	"iter"
	"slices"
	"strings"

	"doodlepad/internal/geom"
	"doodlepad/levelio"
)

// Sprites returns the picture of a doodad by its file name, or nil if it has none.
type Sprites func(filename string) *Picture

// PlaceholderSize is the box drawn for an actor without a picture.
var PlaceholderSize = image.Pt(64, 64)

// Actors is a level's actors with their pictures and places, ready to be drawn and picked.
// A scan of 20,000 rectangles takes microseconds, so it needs no index.
type Actors struct {
	actors   levelio.Actors
	rects    []image.Rectangle
	pictures []*Picture
}

// NewActors looks up each actor's picture. With nil sprites, all are labelled boxes.
func NewActors(actors levelio.Actors, sprites Sprites) *Actors {
	c := &Actors{actors, make([]image.Rectangle, len(actors)), make([]*Picture, len(actors))}
	known := map[string]*Picture{}
	for i, actor := range actors {
		picture, seen := known[actor.Filename]
		if !seen && sprites != nil {
			picture = sprites(actor.Filename)
			known[actor.Filename] = picture
		}
		size := PlaceholderSize
		if picture != nil {
			size = picture.Rect.Size()
		}
		c.rects[i], c.pictures[i] = image.Rectangle{actor.Point, actor.Point.Add(size)}, picture
	}
	return c
}

// Moved returns the Actors of a later list of the same actors, with the same doodads and links, or nil if
// the list is another. It looks only at the actors that were changed.
func (c *Actors) Moved(actors levelio.Actors) *Actors {
	if c == nil || len(actors) != len(c.actors) {
		return nil
	}
	next := &Actors{actors, slices.Clone(c.rects), c.pictures}
	for i, actor := range actors {
		if old := c.actors[i]; old != actor {
			if old.ID != actor.ID || old.Filename != actor.Filename || !slices.Equal(old.Links, actor.Links) {
				return nil
			}
			next.rects[i] = c.rects[i].Add(actor.Point.Sub(old.Point))
		}
	}
	return next
}

// In yields the actors that overlap area, with their rectangles, from the bottom one up.
func (c *Actors) In(area image.Rectangle) iter.Seq2[*levelio.Actor, image.Rectangle] {
	return func(yield func(*levelio.Actor, image.Rectangle) bool) {
		for i := range c.indexesIn(area) {
			if !yield(c.actors[i], c.rects[i]) {
				return
			}
		}
	}
}

// DrawnIn is In, but yields the part of each rectangle where the doodad has pixels.
func (c *Actors) DrawnIn(area image.Rectangle) iter.Seq2[*levelio.Actor, image.Rectangle] {
	return func(yield func(*levelio.Actor, image.Rectangle) bool) {
		for i := range c.indexesIn(area) {
			if !yield(c.actors[i], c.Drawn(i)) {
				return
			}
		}
	}
}

// Drawn returns where the actor at a place in the list has pixels.
func (c *Actors) Drawn(i int) image.Rectangle {
	if c.pictures[i] == nil {
		return c.rects[i]
	}
	return c.pictures[i].drawn.Add(c.rects[i].Min)
}

func (c *Actors) indexesIn(area image.Rectangle) iter.Seq[int] {
	return func(yield func(int) bool) {
		if c == nil {
			return
		}
		for i := range c.rects {
			if geom.Overlap(c.rects[i], area) && !yield(i) {
				return
			}
		}
	}
}

// Differences returns the areas in which two lists look different. Past the first few hundred, one area holds the rest.
func (c *Actors) Differences(other *Actors) (areas []image.Rectangle) {
	add := func(area image.Rectangle) {
		const most = 256
		if len(areas) < most {
			areas = append(areas, area)
		} else {
			areas[most-1] = areas[most-1].Union(area)
		}
	}
	i, j := 0, 0
	for i < len(c.actors) || j < len(other.actors) {
		switch {
		case i < len(c.actors) && j < len(other.actors) &&
			c.actors[i] == other.actors[j] && c.pictures[i] == other.pictures[j]:
			i, j = i+1, j+1 // nearly all, and without a look at their ids
		case j == len(other.actors) || i < len(c.actors) && c.actors[i].ID < other.actors[j].ID:
			add(c.rects[i])
			i++
		case i == len(c.actors) || c.actors[i].ID != other.actors[j].ID:
			add(other.rects[j])
			j++
		default:
			add(c.rects[i])
			add(other.rects[j])
			i, j = i+1, j+1
		}
	}
	return areas
}

func (c *Actors) paint(p *Painter) {
	for i := range c.indexesIn(p.Near()) {
		p.Actor(c.actors[i].Filename, c.pictures[i], c.rects[i].Min)
	}
}

// Actor draws a doodad's picture, or where that is nil a box with its name.
func (p *Painter) Actor(filename string, picture *Picture, at image.Point) {
	if picture != nil {
		p.Picture(picture, at, 0xff)
		return
	}
	box := image.Rectangle{at, at.Add(PlaceholderSize)}
	p.Fill(box, color.NRGBA{0xff, 0xe8, 0xb0, 0xd8})
	p.Frame(box.Inset(1), color.NRGBA{0xc0, 0x60, 0x00, 0xff})
	p.Caption(strings.TrimSuffix(filename, ".doodad"), box, color.NRGBA{0x60, 0x30, 0x00, 0xff})
}
