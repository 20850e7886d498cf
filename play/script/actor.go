package script

import (
	"cmp"
	"errors"
	"image"
	"math"

	"github.com/dop251/goja"

	"doodlepad/doodads"
	"doodlepad/play"
)

// The types of this file are what a script sees: goja offers it their exported fields and methods.

type point struct{ X, Y int }

type vector struct{ X, Y float64 }

// topSpeed bounds the way of one move, every pixel of which is felt.
const topSpeed = 10_000

func speedOf(v float64) float64 {
	if math.IsNaN(v) {
		return 0
	}
	return min(max(v, -topSpeed), topSpeed)
}

type actor struct {
	host  *Host
	actor *play.Actor
}

// wrap returns the same value for an actor each time, so that scripts can compare them.
func (h *Host) wrap(a *play.Actor) *actor {
	if h.wrapped[a.Index] == nil {
		h.wrapped[a.Index] = &actor{h, a}
	}
	return h.wrapped[a.Index]
}

func (a *actor) info() *play.Info { return a.host.world.Info(a.actor) }

// unfixed returns the actor for a change that can take it from its place.
func (a *actor) unfixed() *play.Actor {
	a.host.world.Unfix(a.actor)
	return a.actor
}

type doodadNames struct{ Filename, Title string }

func (a *actor) ID() string          { return a.info().ID }
func (a *actor) IsPlayer() bool      { return a.actor.Is(play.Player) }
func (a *actor) Doodad() doodadNames { return doodadNames{a.info().Filename, a.info().Doodad.Title} }
func (a *actor) Size() play.Rect {
	return play.Rect{W: a.info().Doodad.Size.X, H: a.info().Doodad.Size.Y}
}
func (a *actor) Position() point   { return point(a.actor.Position()) }
func (a *actor) MoveTo(to point)   { a.unfixed().MoveTo(image.Point(to)) }
func (a *actor) MoveBy(by point)   { a.unfixed().MoveTo(a.actor.Position().Add(image.Point(by))) }
func (a *actor) Velocity() vector  { return vector{a.actor.VX, a.actor.VY} }
func (a *actor) Hitbox() play.Rect { return a.actor.Hitbox.Rect() }
func (a *actor) Destroy()          { a.host.world.Destroy(a.actor) }
func (a *actor) Hide()             { a.actor.Set(play.Hidden, true) }
func (a *actor) Show()             { a.actor.Set(play.Hidden, false) }
func (a *actor) Freeze()           { a.unfixed().Set(play.Frozen, true) }
func (a *actor) Unfreeze()         { a.actor.Set(play.Frozen, false) }
func (a *actor) IsFrozen() bool    { return a.actor.Is(play.Frozen) }

func (a *actor) IsMobile() bool          { return a.actor.Is(play.Mobile) }
func (a *actor) SetMobile(on bool)       { a.unfixed().Set(play.Mobile, on) }
func (a *actor) HasGravity() bool        { return a.actor.Is(play.Gravity) }
func (a *actor) SetGravity(on bool)      { a.unfixed().Set(play.Gravity, on) }
func (a *actor) HasInventory() bool      { return a.actor.Is(play.HasInventory) }
func (a *actor) SetInventory(on bool)    { a.actor.Set(play.HasInventory, on) }
func (a *actor) Invulnerable() bool      { return a.actor.Is(play.Invulnerable) }
func (a *actor) SetInvulnerable(on bool) { a.actor.Set(play.Invulnerable, on) }
func (a *actor) Grounded() bool          { return a.actor.Is(play.Grounded) }
func (a *actor) SetGrounded(on bool)     { a.host.world.SetGrounded(a.actor, on) }
func (a *actor) IsWet() bool             { return a.actor.Is(play.Wet) }
func (a *actor) SetWet(on bool)          { a.actor.Set(play.Wet, on) }

func (a *actor) SetVelocity(v vector) {
	moved := a.unfixed()
	moved.VX, moved.VY = speedOf(v.X), speedOf(v.Y)
}

// SetHitbox takes an empty one as none, which is the whole sprite.
func (a *actor) SetHitbox(x, y, width, height int) {
	box := play.Rect{X: x, Y: y, W: width, H: height}
	if box == (play.Rect{}) {
		box = a.Size()
	}
	a.actor.Hitbox = play.NewHitbox(box)
}

func (a *actor) GetBoundingRect() play.Rect {
	box := a.Size()
	box.X, box.Y = int(a.actor.X), int(a.actor.Y)
	return box
}

// IsOnScreen goes by the game's default window, not ours, so that a run is the same everywhere.
func (a *actor) IsOnScreen() bool {
	w, window := a.host.world, image.Rect(-512, -384, 512, 384)
	return a.GetBoundingRect().Rectangle().Overlaps(window.Add(w.Actors[w.Camera].Position()))
}

func (a *actor) AddItem(name string, count int) error {
	const mostItems = 1000
	w := a.host.world
	if len(w.Items(a.actor)) >= mostItems && w.ItemCount(a.actor, name) < 0 {
		return errors.New("an inventory holds at most 1,000 kinds of item in a test run")
	}
	w.AddItem(a.actor, shorten(name), count)
	return nil
}

func (a *actor) RemoveItem(name string, count int) bool {
	return a.host.world.RemoveItem(a.actor, name, count)
}
func (a *actor) HasItem(name string) int { return a.host.world.ItemCount(a.actor, name) }

func (a *actor) ListItems() []string {
	names := []string{}
	for _, item := range a.host.world.Items(a.actor) {
		names = append(names, item.Name)
	}
	return names
}

// Inventory is an object with the items in the order of their names: a Go map would give another order each time.
func (a *actor) Inventory() *goja.Object {
	inventory := a.host.running.vm.NewObject()
	for _, item := range a.host.world.Items(a.actor) {
		_ = inventory.Set(item.Name, item.Count) // a plain object takes any name
	}
	return inventory
}

func (a *actor) ClearInventory() {
	for _, name := range a.ListItems() {
		a.RemoveItem(name, 0)
	}
}

// self is an actor as its own script, or that of a linked one, sees it.
type self struct {
	*actor
	Filename, Title string
}

func (h *Host) selfOf(a *play.Actor) *self {
	info := h.world.Info(a)
	return &self{h.wrap(a), info.Filename, info.Doodad.Title}
}

func (s *self) MoveTo(to point) {
	s.actor.MoveTo(to)
	s.SetGrounded(false)
}

func (s *self) MoveBy(by point) {
	s.actor.MoveBy(by)
	s.SetGrounded(false)
}

func (s *self) GetVelocity() vector { return s.Velocity() }
func (s *self) CameraFollowMe()     { s.host.world.Camera = int(s.actor.actor.Index) }

func (s *self) GetTag(name string) string {
	if doodad := s.info().Doodad; doodad.Builtin == nil {
		return doodad.Drawing.Tags[name]
	}
	return ""
}

func (s *self) Options() []string {
	names := []string{}
	for _, option := range s.info().Doodad.Options {
		names = append(names, option.Name)
	}
	return names
}

func (s *self) GetOption(name string) goja.Value {
	info, vm := s.info(), s.host.running.vm
	offered, _ := info.Doodad.Option(name)
	switch text := info.Option(name); cmp.Or(info.Options[name].Type, offered.Type) {
	case doodads.Bool:
		return vm.ToValue(text == "true")
	case doodads.Int:
		return vm.ToValue(text).ToNumber()
	case doodads.Str:
		return vm.ToValue(text)
	}
	return goja.Null()
}

func (s *self) GetLinks() []*self {
	links := []*self{}
	for _, index := range s.info().Links {
		if linked := &s.host.world.Actors[index]; !linked.Is(play.Gone) {
			links = append(links, s.host.selfOf(linked))
		}
	}
	return links
}
