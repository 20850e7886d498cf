package play

import (
	"image"

	"doodlepad/levelio"
)

// This file has what only scripts ask of a world. None of it is copied with one.

// extra is what a world keeps about an actor for scripts.
type extra struct {
	canvas    Canvas
	jumpUntil int    // as steering's, for an actor that is not the player
	nextFrame func() // of an animation that a script plays, or nil
}

// Canvas is how an actor is drawn. Scripts see its fields.
type Canvas struct {
	// MaskColor, unless it is transparent, is the colour of all the actor's pixels.
	MaskColor Colour
}

// Colour is a colour as scripts see it.
type Colour struct{ Red, Green, Blue, Alpha uint8 }

func (w *World) extraOf(a *Actor) *extra {
	if w.extras == nil {
		w.extras = map[int32]*extra{}
	}
	if w.extras[a.Index] == nil {
		w.extras[a.Index] = &extra{}
	}
	return w.extras[a.Index]
}

// Canvas returns an actor's, for a script to change.
func (w *World) Canvas(a *Actor) *Canvas { return &w.extraOf(a).canvas }

// AnimateWith is Animate for a script, which can animate any actor. It calls nextFrame, not the actor's Animate.
func (w *World) AnimateWith(a *Actor, ticks int, nextFrame func()) {
	w.Animate(a, ticks)
	w.extraOf(a).nextFrame = nextFrame
}

// Behaviour returns what an actor does.
func (w *World) Behaviour(a *Actor) Behaviour { return w.behaviours[a.Index] }

// Detach returns a copy of an actor that is no part of the world, for scripts that still hold a replaced player.
// It can be changed like any other, to no effect. Info, Look and Behaviour do not know it.
func Detach(a *Actor) *Actor {
	detached := *a
	detached.Index = -1
	detached.Flags = a.Flags&^Player | Destroyed | Gone
	return &detached
}

// gameWindow is the size of the game's default window. Ours is not used, so that a run is the same everywhere.
var gameWindow = image.Pt(1024, 768)

// View returns the part of the world that the game shows: around what the camera follows, but within the page.
func (w *World) View() Rect {
	followed := &w.Actors[w.Camera]
	middle := followed.Position().Add(w.Info(followed).Size.Div(2))
	corner := middle.Sub(gameWindow.Div(2))
	if bounds := w.Level.bounds; w.Level.pageType >= levelio.Bounded {
		if bounds.X > 0 {
			corner.X = min(corner.X, bounds.X-gameWindow.X)
		}
		if bounds.Y > 0 {
			corner.Y = min(corner.Y, bounds.Y-gameWindow.Y)
		}
	}
	if w.Level.pageType != levelio.Unbounded {
		corner = image.Pt(max(corner.X, 0), max(corner.Y, 0))
	}
	return Rect{corner.X, corner.Y, gameWindow.X, gameWindow.Y}
}
