package testrun

import (
	"image"
	"slices"

	"doodlepad/canvas"
	"doodlepad/canvas/render"
	"doodlepad/play/host"
)

// actorView draws a run's actors, and redraws only where they have changed.
type actorView struct {
	sprites *render.SpriteCache
	// shown and previous are the actors in view, in this frame and in the last.
	shown, previous []shownActor
}

type shownActor struct {
	index    int
	filename string
	picture  *render.Picture // nil for a doodad that is missing
	area     image.Rectangle
	alpha    uint8
}

// update follows the actors and the camera.
func (v *actorView) update(actors []host.Actor, view *canvas.View) {
	const tileReach = 256 // tiles reach so far past the view, and are not painted again as they come into it
	world := view.World().Inset(-tileReach * view.Scale().Den)
	v.shown, v.previous = v.previous[:0], v.shown
	var sprite *render.Sprite
	spriteName := ""
	for i := range actors {
		actor := &actors[i]
		if actor.Filename == "" || actor.At.X >= world.Max.X || actor.At.Y >= world.Max.Y {
			continue
		}
		if actor.Filename != spriteName {
			sprite, spriteName = v.sprites.Get(actor.Filename), actor.Filename
		}
		size := render.PlaceholderSize
		if sprite.Picture != nil {
			size = sprite.Picture.Rect.Size()
		}
		area, alpha := image.Rectangle{actor.At, actor.At.Add(size)}, opacity(actor, sprite)
		if alpha > 0 && area.Overlaps(world) {
			picture := sprite.Tinted(sprite.Showing(actor.State, int(actor.Layer)), actor.Tint)
			v.shown = append(v.shown, shownActor{i, actor.Filename, picture, area, alpha})
		}
	}
	invalidateDifferences(v.previous, v.shown, view)
}

// opacity keeps the regions faintly in view, which the game hides: the artist needs to see what has happened.
func opacity(actor *host.Actor, sprite *render.Sprite) uint8 {
	switch {
	case sprite.Doodad != nil && sprite.Builtin != nil && slices.Contains(sprite.Categories, "technical"):
		return 0x50
	case actor.Hidden:
		return 0
	}
	return 0xff
}

func invalidateDifferences(old, now []shownActor, view *canvas.View) {
	for len(old) > 0 || len(now) > 0 {
		switch {
		case len(old) > 0 && len(now) > 0 && old[0] == now[0]:
			old, now = old[1:], now[1:]
		case len(now) == 0 || len(old) > 0 && old[0].index <= now[0].index:
			view.Invalidate(old[0].area)
			old = old[1:]
		default:
			view.Invalidate(now[0].area)
			now = now[1:]
		}
	}
}

func (v *actorView) draw(p *render.Painter) {
	world := p.World()
	for i := range v.shown {
		actor := &v.shown[i]
		switch {
		case !actor.area.Overlaps(world):
		case actor.picture == nil:
			p.Actor(actor.filename, nil, actor.area.Min)
		default:
			p.Picture(actor.picture, actor.area.Min, actor.alpha)
		}
	}
}
