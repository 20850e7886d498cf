// Package actortools is a level's actors as the user handles them: the selection, its commands,
// the links on the canvas, and the actor, link and hitbox tools. It knows no toolkit.
package actortools

import (
	"cmp"
	"image"
	"slices"

	"doodlepad/canvas/render"
	"doodlepad/doodads"
	"doodlepad/editor/tools"
	"doodlepad/internal/geom"
	"doodlepad/levelio"
	"doodlepad/levelio/actors"
	"doodlepad/play/floor"
)

// Host is the tab that an Editor belongs to.
type Host interface {
	tools.Host
	// ShowActors puts the actors on the canvas.
	ShowActors(*render.Actors)
	// SelectionChanged says that the selection, or the doodad to place, is another.
	SelectionChanged()
}

// Editor is the actors of one tab.
type Editor struct {
	// OnDoubleClick and OnRightClick hear of those clicks on the selected actors.
	OnDoubleClick, OnRightClick func()

	host    Host
	sprites *render.SpriteCache

	placed      *render.Actors
	links       []link
	selected    levelio.Actors
	ids         []string // beside selected, as are the next two
	places      []int    // in the level's list
	frames      []image.Rectangle
	moved       image.Point // the selection, since it was selected or copied
	focus       linkFocus
	placing     string
	drag        *drag
	joining     bool
	listVersion int
}

// New returns an Editor with nothing selected. Call Refresh to show it.
func New(host Host, sprites *render.SpriteCache) *Editor {
	return &Editor{host: host, sprites: sprites, OnDoubleClick: func() {}, OnRightClick: func() {}}
}

func (e *Editor) all() levelio.Actors { return e.host.Doc().Drawing().Actors }

// Refresh follows a change of the document's actors. One that only moves them or sets options costs little.
func (e *Editor) Refresh() {
	e.endDrag()
	placed := e.placed.Moved(e.all())
	if placed == nil {
		e.ReloadSprites()
		return
	}
	e.placed = placed
	e.host.ShowActors(placed)
	e.invalidate(moveLinks(e.links, placed))
	e.followSelected()
}

// followSelected is Select for the same actors at the same places in the list, and allocates far less.
func (e *Editor) followSelected() {
	old, before, all := e.selected, e.Bounds(), e.all()
	e.selected = slices.Clone(old)
	for i, at := range e.places {
		e.selected[i], e.frames[i] = all[at], e.frames[i].Add(all[at].Point.Sub(old[i].Point))
	}
	if !slices.Equal(old, e.selected) {
		e.moved = e.moved.Add(e.selected[0].Point.Sub(old[0].Point))
		e.invalidate(before, e.Bounds())
		e.host.SelectionChanged()
	}
}

// ReloadSprites follows any change of the actors or of their sprites.
func (e *Editor) ReloadSprites() {
	e.endDrag()
	e.listVersion++
	e.placed = render.NewActors(e.all(), e.sprites.Picture)
	e.host.ShowActors(e.placed)
	links := findLinks(e.all(), e.placed)
	e.invalidate(linkDifferences(e.links, links))
	e.links = links
	e.Select(e.ids...)
}

// ListVersion goes up whenever more may have changed than the actors' places and options.
func (e *Editor) ListVersion() int { return e.listVersion }

// Sprite returns what is known of a doodad.
func (e *Editor) Sprite(filename string) *render.Sprite { return e.sprites.Get(filename) }

// Rect returns where an actor's sprite lies.
func (e *Editor) Rect(actor *levelio.Actor) image.Rectangle {
	if picture := e.sprites.Picture(actor.Filename); picture != nil {
		return picture.Rect.Add(actor.Point)
	}
	return image.Rectangle{Max: render.PlaceholderSize}.Add(actor.Point)
}

// drawnArea returns where an actor has pixels.
func (e *Editor) drawnArea(actor *levelio.Actor) image.Rectangle {
	if sprite := e.Sprite(actor.Filename); sprite.Picture != nil {
		return sprite.Drawn.Add(actor.Point)
	}
	return e.Rect(actor)
}

// Title returns what to call a doodad.
func (e *Editor) Title(filename string) string {
	if sprite := e.Sprite(filename); sprite.Doodad != nil {
		return sprite.Title
	}
	return cmp.Or(filename, "(no doodad)")
}

// At returns the actor under a point, or nil. Of several, that is the smallest
// which has pixels around there, so that a key in front of a door or behind it can be had.
func (e *Editor) At(p image.Point) (best *levelio.Actor) {
	const blank = 1 << 40
	least := 0
	for actor, rect := range e.placed.In(e.reach(p)) {
		score := rect.Dx() * rect.Dy()
		if !p.In(e.drawnArea(actor)) {
			score += blank
		}
		if best == nil || score <= least {
			best, least = actor, score
		}
	}
	return best
}

// reach returns the world that a click at p touches.
func (e *Editor) reach(p image.Point) image.Rectangle {
	return geom.Box(p).Inset(-tools.OnScreen(e.host, 2))
}

// Selected returns the selected actors.
func (e *Editor) Selected() levelio.Actors { return e.selected }

// IDs returns the ids of the selected actors, only to be read.
func (e *Editor) IDs() []string { return slices.Clip(e.ids) }

// Select makes the actors with those ids the selection.
func (e *Editor) Select(ids ...string) {
	e.endDrag()
	old, oldIDs, oldFrames := e.selected, e.ids, e.frames
	e.places = actors.Indexes(e.all(), ids)
	e.selected, e.frames = make(levelio.Actors, len(e.places)), make([]image.Rectangle, len(e.places))
	for i, at := range e.places {
		e.selected[i], e.frames[i] = e.all()[at], e.Rect(e.all()[at])
	}
	e.ids = actors.IDs(e.selected)
	if !slices.Equal(oldIDs, e.ids) {
		e.moved = image.Point{}
	}
	if !slices.Equal(old, e.selected) || !slices.Equal(oldFrames, e.frames) {
		e.invalidate(bounds(oldFrames), e.Bounds())
		e.host.SelectionChanged()
	}
}

// Repeat duplicates the selected actors as far away as they have been moved from their own
// originals, or else at an offset.
func (e *Editor) Repeat(offset image.Point) { e.Duplicate(cmp.Or(e.moved, offset)) }

// Toggle adds an actor to the selection, or takes it out.
func (e *Editor) Toggle(id string) {
	ids := slices.Clone(e.ids)
	if i := slices.Index(ids, id); i >= 0 {
		e.Select(slices.Delete(ids, i, i+1)...)
	} else {
		e.Select(append(ids, id)...)
	}
}

// Bounds returns the rectangle around the selection.
func (e *Editor) Bounds() image.Rectangle { return bounds(e.frames) }

func bounds(rects []image.Rectangle) (all image.Rectangle) {
	for _, rect := range rects {
		all = all.Union(rect)
	}
	return all
}

func (e *Editor) invalidate(areas ...image.Rectangle) {
	for _, area := range areas {
		if !area.Empty() {
			e.host.Invalidate(area)
		}
	}
}

// Placing returns the doodad that the actor tool's next click places, or "".
func (e *Editor) Placing() string { return e.placing }

// SetPlacing chooses the doodad to place, or none.
func (e *Editor) SetPlacing(filename string) {
	if filename != e.placing {
		e.placing = filename
		view, _ := e.host.View()
		e.invalidate(view)
		e.host.SelectionChanged()
	}
}

// placeFor returns where a doodad lands that is held by its middle.
func (e *Editor) placeFor(filename string, pointer image.Point) image.Rectangle {
	held := &levelio.Actor{Filename: filename}
	offset := e.host.Snap(pointer.Sub(geom.Middle(e.drawnArea(held))))
	return e.Rect(held).Add(e.landed(held, offset))
}

// landed adjusts the move of an actor that stands, such as a flag, so that it ends on a floor that is near.
func (e *Editor) landed(actor *levelio.Actor, offset image.Point) image.Point {
	if builtin, ok := doodads.FindBuiltin(actor.Filename); ok && builtin.Stands {
		offset.Y += floor.Near(e.host.Doc().Drawing(), e.drawnArea(actor).Add(offset))
	}
	return offset
}
