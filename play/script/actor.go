package script

import (
	"encoding/json"
	"errors"
	"image"
	"math"
	"slices"

	"github.com/dop251/goja"

	"doodlepad/doodads"
	"doodlepad/play"
)

// The types of this file are what a script sees: goja offers it their exported fields and methods.

// actor has what Self and other actors have in common.
type actor struct {
	host   *Host
	state  *play.Actor
	info   *play.Info
	script *script // nil for a built-in doodad
	// pictures are its script's, if it has one.
	pictures *pictures
}

// other is an actor as events and Actors give it.
type other struct {
	*actor
	Actor   *actorRecord
	Drawing *drawing
	Canvas  *play.Canvas
}

type actorRecord struct{ Filename string }

type drawing struct{ Doodad *doodad }

type doodad struct {
	Filename, Title, Author string
	Size                    rect
	of                      *doodads.Doodad
}

func (d *doodad) Tag(name string) string { return d.of.Tag(name) }

// wrap returns the same value for an actor each time, so that scripts can compare them.
func (h *Host) wrap(a *play.Actor) *other {
	wrapped := h.wrapped[a.Index]
	if wrapped != nil {
		return wrapped
	}
	common := &actor{host: h, state: a, info: h.world.Info(a), pictures: &pictures{}}
	if own, isCustom := h.world.Behaviour(a).(*script); isCustom {
		common.script, common.pictures = own, &own.pictures
		own.self = common
	}
	wrapped = &other{common, &actorRecord{common.info.NotedName}, &drawing{common.Doodad()}, h.world.Canvas(a)}
	h.wrapped[a.Index] = wrapped
	return wrapped
}

// detachPlayer leaves the scripts that hold the player with an actor that is no longer in the world.
func (h *Host) detachPlayer(player *play.Actor) {
	if wrapped := h.wrapped[player.Index]; wrapped != nil {
		wrapped.state = play.Detach(player)
		delete(h.wrapped, player.Index)
	}
}

func (a *actor) isDetached() bool { return a.state.Index < 0 }

// unfixed returns the actor for a change that can take it from its place.
func (a *actor) unfixed() *play.Actor {
	a.host.world.Unfix(a.state)
	return a.state
}

func (a *actor) Doodad() *doodad {
	of := a.info.Doodad
	described := &doodad{Filename: of.Filename, Title: of.Title, Size: a.Size(), of: of}
	if of.Builtin == nil {
		described.Title, described.Author = of.Drawing.Title, of.Drawing.Author
	}
	return described
}

func (a *actor) ID() string            { return a.info.ID }
func (a *actor) IsPlayer() bool        { return a.state.Is(play.Player) || a.isDetached() }
func (a *actor) Size() rect            { return rect{W: a.info.Size.X, H: a.info.Size.Y} }
func (a *actor) Position() point       { return point(a.state.Position()) }
func (a *actor) GetBoundingRect() rect { return a.Size().AddPoint(a.Position()) }
func (a *actor) MoveTo(to point)       { a.unfixed().MoveTo(image.Point(to)) }
func (a *actor) MoveBy(by point)       { a.unfixed().MoveTo(a.state.Position().Add(image.Point(by))) }
func (a *actor) Velocity() vector      { return vector{a.state.VX, a.state.VY} }
func (a *actor) Hitbox() rect          { return rect(a.state.Hitbox.Rect()) }
func (a *actor) Destroy()              { a.host.world.Destroy(a.state) }
func (a *actor) Hide()                 { a.state.Set(play.Hidden, true) }
func (a *actor) Show()                 { a.state.Set(play.Hidden, false) }
func (a *actor) Freeze()               { a.unfixed().Set(play.Frozen, true) }
func (a *actor) Unfreeze()             { a.state.Set(play.Frozen, false) }
func (a *actor) IsFrozen() bool        { return a.state.Is(play.Frozen) }
func (a *actor) IsOnScreen() bool      { return a.Position().Inside(rect(a.host.world.View())) }

func (a *actor) IsMobile() bool              { return a.state.Is(play.Mobile) }
func (a *actor) SetMobile(on bool)           { a.unfixed().Set(play.Mobile, on) }
func (a *actor) HasGravity() bool            { return a.state.Is(play.Gravity) }
func (a *actor) SetGravity(on bool)          { a.unfixed().Set(play.Gravity, on) }
func (a *actor) Invulnerable() bool          { return a.state.Is(play.Invulnerable) }
func (a *actor) SetInvulnerable(on bool)     { a.state.Set(play.Invulnerable, on) }
func (a *actor) Grounded() bool              { return a.state.Is(play.Grounded) }
func (a *actor) SetGrounded(on bool)         { a.host.world.SetGrounded(a.state, on) }
func (a *actor) IsCoyoteTime(wipe bool) bool { return a.host.world.CanJumpLate(a.state, wipe) }
func (a *actor) IsWet() bool                 { return a.state.Is(play.Wet) }
func (a *actor) SetWet(on bool)              { a.state.Set(play.Wet, on) }
func (a *actor) HasInventory() bool          { return a.state.Is(play.HasInventory) }

// SetInventory turns it on whatever it is given, as the game does.
func (a *actor) SetInventory(bool) { a.state.Set(play.HasInventory, true) }

func (o *other) SetNoclip(on bool) { o.state.Set(play.Noclip, on) }

func (a *actor) SetVelocity(v vector) {
	moved := a.unfixed()
	moved.VX, moved.VY = boundedSpeed(v.X), boundedSpeed(v.Y)
}

// topSpeed bounds the way of one move, every pixel of which is felt.
const topSpeed = 10_000

func boundedSpeed(v float64) float64 {
	if math.IsNaN(v) {
		return 0
	}
	return min(max(v, -topSpeed), topSpeed)
}

// SetHitbox takes all zeros as none set, which leaves the doodad's own.
func (a *actor) SetHitbox(x, y, width, height int) {
	a.state.Hitbox = play.NewHitbox(play.Rect{X: x, Y: y, W: width, H: height})
	if a.Hitbox().IsZero() {
		a.state.Hitbox = play.HitboxOf(a.info.Doodad)
	}
}

func (a *actor) Options() []string {
	names := []string{}
	for _, option := range a.info.Doodad.Options {
		names = append(names, option.Name)
	}
	return names
}

// GetOption gives the value as the file has it, whatever type the option declares, or null.
func (a *actor) GetOption(call goja.FunctionCall, vm *goja.Runtime) goja.Value {
	var value any                                                             // JSON of any type
	_ = json.Unmarshal(a.info.OptionValue(call.Argument(0).String()), &value) // no value leaves nil
	return vm.ToValue(value)
}

// owner returns whose items are the actor's. A player who was replaced has the same as the new one.
func (a *actor) owner() *play.Actor {
	if a.isDetached() {
		return a.host.world.Player()
	}
	return a.state
}

func (a *actor) AddItem(name string, count int) error {
	const mostItems = 1000
	w := a.host.world
	if len(w.Items(a.owner())) >= mostItems && w.ItemCount(a.owner(), name) < 0 {
		return errors.New("an inventory holds at most 1,000 kinds of item in a test run")
	}
	w.AddItem(a.owner(), shorten(name), count)
	return nil
}

func (a *actor) RemoveItem(name string, count int) bool {
	return a.host.world.RemoveItem(a.owner(), name, count)
}

func (a *actor) HasItem(name string) int { return a.host.world.ItemCount(a.owner(), name) }

func (a *actor) ListItems() []string {
	names := []string{}
	for _, item := range a.host.world.Items(a.owner()) {
		names = append(names, item.Name)
	}
	return names
}

// Inventory is an object with the items in the order of their names: a Go map would give another order each time.
func (a *actor) Inventory(_ goja.FunctionCall, vm *goja.Runtime) goja.Value {
	inventory := vm.NewObject()
	for _, item := range a.host.world.Items(a.owner()) {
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

func selfObject(vm *goja.Runtime, a *actor) *goja.Object {
	described := a.Doodad()
	return objectOf(vm, &self{a, described.Filename, described.Title})
}

func (s *self) MoveTo(to point) {
	s.actor.MoveTo(to)
	s.SetGrounded(false)
}

func (s *self) MoveBy(by point) {
	s.actor.MoveBy(by)
	s.SetGrounded(false)
}

func (s *self) GetVelocity() vector       { return s.Velocity() }
func (s *self) GetTag(name string) string { return s.info.Doodad.Tag(name) }

func (s *self) CameraFollowMe() {
	if !s.isDetached() {
		s.host.world.Camera = int(s.state.Index)
	}
}

// GetLinks lists each linked actor once, in the order of ids.
func (s *self) GetLinks(_ goja.FunctionCall, vm *goja.Runtime) goja.Value {
	var links []any // NewArray takes no other type
	for _, index := range slices.Compact(slices.Sorted(slices.Values(s.info.Links))) {
		if linked := &s.host.world.Actors[index]; !linked.Is(play.Gone) {
			links = append(links, selfObject(vm, s.host.wrap(linked).actor))
		}
	}
	return vm.NewArray(links...)
}
