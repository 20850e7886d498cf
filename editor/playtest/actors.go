package playtest

import (
	"cmp"
	"encoding/json"
	"image"
	"slices"

	"doodlepad/doodads"
	"doodlepad/levelio"
)

// effect is what an actor does to the player.
type effect int

const (
	wins effect = iota + 1
	burns
	saves
	blocks
)

var effects = map[string]effect{
	"exit-flag.doodad":       wins,
	"reg-goal.doodad":        wins,
	"reg-fire.doodad":        burns,
	"checkpoint-flag.doodad": saves,
	"reg-checkpoint.doodad":  saves,
	"reg-solid-64.doodad":    blocks,
}

// IsExit reports whether touching that doodad wins the level.
func IsExit(filename string) bool { return effects[filename] == wins }

// spawnAt returns where the player appears at a flag or a checkpoint region: in its middle, just above its foot.
func spawnAt(actor *levelio.Actor) image.Rectangle {
	const clearance = 4
	builtin, _ := doodads.FindBuiltin(actor.Filename)
	return standingAt(actor.Point.Add(image.Pt(builtin.Size.X/2, builtin.Size.Y-clearance)))
}

// trigger is an actor that waits for the player.
type trigger struct {
	actor  *levelio.Actor
	area   image.Rectangle
	effect effect
}

// faller is an actor with gravity.
type faller struct {
	body
	actor  *levelio.Actor
	sprite image.Rectangle // relative to box.Min
	shown  image.Rectangle // as last reported by Changed
}

func (f *faller) spriteRect() image.Rectangle { return f.sprite.Add(f.box.Min) }

// soles is the lowest row of the box: all that a fall needs, so it keeps few chunks loaded.
func (f *faller) soles() image.Rectangle { return below(f.box, -1) }

func hasGravity(actor *levelio.Actor, builtin *doodads.Builtin) bool {
	const option = "has gravity"
	var chosen bool
	offered := slices.ContainsFunc(builtin.Options, func(o doodads.BuiltinOption) bool { return o.Name == option })
	if offered && json.Unmarshal(actor.Options[option].Value, &chosen) == nil {
		return chosen
	}
	return builtin.Gravity
}

// enlist sorts the level's actors by what they do in a run.
func (r *Run) enlist(actors levelio.Actors) {
	for _, actor := range actors {
		builtin, known := doodads.FindBuiltin(actor.Filename)
		if !known {
			r.Still = append(r.Still, actor)
			continue
		}
		sprite := image.Rectangle{Max: builtin.Size}
		hitbox := builtin.Hitbox.Intersect(sprite)
		area := hitbox.Add(actor.Point)
		if hasGravity(actor, builtin) {
			r.fallers = append(r.fallers, &faller{body{box: area}, actor, sprite.Sub(hitbox.Min), sprite.Add(actor.Point)})
			continue
		}
		r.Still = append(r.Still, actor)
		if does := effects[actor.Filename]; does == blocks {
			r.terrain.addBarrier(area)
		} else if does != 0 {
			r.triggers = append(r.triggers, trigger{actor, area, does})
		}
	}
}

// Actors are let go a few at a time, nearest first, so that thousands of them
// neither stall the first frame nor hold thousands of chunks at once.
const (
	releasedPerTick = 64
	mostFalling     = 2000
	lookAhead       = 6 * fallSpeed
)

func (r *Run) queueFallers(near image.Point) {
	distance := func(f *faller) int {
		d := f.box.Min.Sub(near)
		return max(d.X, -d.X, d.Y, -d.Y)
	}
	r.waiting = slices.Clone(r.fallers)
	slices.SortStableFunc(r.waiting, func(a, b *faller) int { return cmp.Compare(distance(a), distance(b)) })
}

// nextUp returns the actors that the next tick lets go.
func (r *Run) nextUp() []*faller {
	return r.waiting[:min(len(r.waiting), releasedPerTick, mostFalling-len(r.falling))]
}

func (r *Run) tickFallers() {
	released := r.nextUp()
	r.falling, r.waiting = append(r.falling, released...), r.waiting[len(released):]
	r.falling = slices.DeleteFunc(r.falling, func(f *faller) (atRest bool) {
		f.gravitate(r.terrain.in(f.soles())&water != 0)
		f.move(r.terrain)
		return f.footing != 0 || f.box.Min.Y > r.abyss
	})
}
