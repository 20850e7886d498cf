package piece

import (
	"image"
	"slices"
	"strings"

	"doodlepad/doodads"
	"doodlepad/levelio"
	"doodlepad/levelio/actors"
)

// Actor is an actor that goes with a piece.
type Actor struct {
	*levelio.Actor
	Drawn image.Rectangle // where its doodad has pixels, in the same world as its Point
}

// Plain returns the actors without their areas.
func Plain(list []Actor) levelio.Actors {
	set := make(levelio.Actors, len(list))
	for i, actor := range list {
		set[i] = actor.Actor
	}
	return set
}

// Actors returns the piece's actors, as they were when it was lifted.
func (p *Piece) Actors() levelio.Actors { return Plain(p.actors) }

// Holds reports whether the actor with that id goes with the piece.
func (p *Piece) Holds(id string) bool {
	_, found := slices.BinarySearchFunc(p.actors, id, func(actor Actor, id string) int {
		return strings.Compare(actor.ID, id)
	})
	return found
}

// WithoutActors returns the pixels alone.
func (p *Piece) WithoutActors() *Piece {
	next := *p
	next.actors = nil
	return &next
}

// WithCopiedActors gives the piece copies of its actors, linked among themselves as those were, that are drawn over
// all of a level's.
func (p *Piece) WithCopiedActors(all levelio.Actors) *Piece {
	next := *p
	next.actors = slices.Clone(p.actors)
	for i, actor := range actors.Duplicate(all, p.Actors(), image.Point{}) {
		next.actors[i].Actor = actor
	}
	return &next
}

// ActorsAt returns the actors with the piece stretched over a box. They cannot turn or grow, so each stays against
// the floor or the wall that held it. One that faces a way is swapped for the doodad that faces the new way.
func (p *Piece) ActorsAt(box image.Rectangle) []Actor {
	m, placed := p.over(box), make([]Actor, len(p.actors))
	for i, old := range p.actors {
		actor, own := *old.Actor, old.Drawn.Sub(old.Point)
		actor.Filename = actors.Counterpart(old.Filename, p.turn.direction)
		builtin, ok := doodads.FindBuiltin(actor.Filename)
		if ok && actor.Filename != old.Filename {
			own = builtin.DrawnArea
		}
		drawn := against(m.toWorld(old.Drawn), own.Size(), p.turn.direction(actors.Support(old.Filename)))
		actor.Point = drawn.Min.Sub(own.Min)
		placed[i] = Actor{&actor, drawn}
	}
	return placed
}

// against returns a rectangle of some size that shares the middle of one side with area.
func against(area image.Rectangle, size, side image.Point) image.Rectangle {
	spare := area.Size().Sub(size)
	return image.Rectangle{Max: size}.Add(area.Min).Add(image.Pt(spare.X*(side.X+1)/2, spare.Y*(side.Y+1)/2))
}
