package maze

import (
	"fmt"
	"image"
	"slices"

	"doodlepad/doodads"
	"doodlepad/levelio"
	"doodlepad/levelio/actors"
	"doodlepad/levelio/chunk"
)

// Gate is a kind of obstacle.
type Gate int

// The gates.
const (
	Key              Gate = iota
	SmallKeys             // two doors and one key, which must first open a side room with two more
	StateBlocks           // that need the other state than the last ones
	Warp                  // that works only in the state that the last blocks needed
	Switch                // and an electric door
	BoxOnButton           // that holds an electric door open
	Totems                // two, with their gems elsewhere
	PatrolledButton       // that a caged creature presses now and then
	ReleasedCreature      // that walks to a sticky button once the player has opened its cage
)

var keyColours = []string{"blue", "red", "green", "yellow"}

func (b *builder) place(name string, x, y int) *levelio.Actor {
	builtin, _ := doodads.FindBuiltin(name + doodads.Ext)
	if builtin.Mobile {
		b.mobile++
	}
	id := fmt.Sprintf("%04d", len(b.level.Actors))
	actor := &levelio.Actor{ID: id, Filename: builtin.Filename, Point: image.Pt(x, y)}
	b.level.Actors = b.level.Actors.With(actor)
	return actor
}

// standOn places an actor with its foot at y.
func (b *builder) standOn(name string, x, y int) *levelio.Actor {
	builtin, _ := doodads.FindBuiltin(name + doodads.Ext)
	return b.place(name, x, y-builtin.Size.Y)
}

func (b *builder) stand(name string, r *room, x int) *levelio.Actor {
	return b.standOn(name, r.left()+x, r.floor())
}

func (b *builder) link(first, second *levelio.Actor) {
	b.level.Actors = actors.Link(b.level.Actors, first.ID, second.ID)
}

// take returns a free room that suits, or nil.
func (b *builder) take(suits func(*room) bool) *room {
	for _, i := range b.random.Perm(len(b.rooms)) {
		if r := b.rooms[i]; !r.taken && suits(r) {
			r.taken = true
			return r
		}
	}
	return nil
}

// takeBefore returns a room that can be reached before a gate: as a rule just before it, or else further back.
func (b *builder) takeBefore(gate *room) *room {
	for back := 1 + b.random.IntN(4)/3; back <= gate.zone; back++ {
		if r := b.take(func(r *room) bool { return r.zone == gate.zone-back }); r != nil {
			return r
		}
	}
	gate.parent.taken = true
	return gate.parent
}

// buildGates spreads the gates over the doorways on the way to the last room, as far as there are enough.
func (b *builder) buildGates(last *room) {
	var doorways, gated []*room
	for r := last; r.depth > 2; r = r.parent {
		if r.besideParent() {
			doorways = append(doorways, r)
		}
	}
	slices.Reverse(doorways)
	count := min(len(b.Gates), len(doorways))
	for i := range count {
		gated = append(gated, doorways[(i+1)*len(doorways)/count-1])
	}
	for _, r := range b.rooms[1:] {
		r.zone = r.parent.zone
		if slices.Contains(gated, r) {
			r.zone++
		}
	}
	for i, r := range gated {
		b.buildGate(b.Gates[i], r)
	}
}

func (b *builder) electricDoor(gate *room) *levelio.Actor {
	return b.standOn("door-electric", gate.doorway()-15, gate.floor())
}

func (b *builder) buildGate(kind Gate, gate *room) {
	switch kind {
	case Key:
		colour := keyColours[b.keysUsed%len(keyColours)]
		b.keysUsed++
		b.standOn("door-"+colour, gate.doorway()-38, gate.floor())
		b.stand("key-"+colour, b.takeBefore(gate), 280)
	case SmallKeys:
		b.smallKeys(gate)
	case StateBlocks:
		for _, lift := range []int{0, 42} {
			b.standOn("state-block-"+b.stateColour(), gate.doorway()-19, gate.floor()-lift)
		}
		b.stateOn = !b.stateOn
		b.place("state-button", gate.parent.left()+300, gate.floor()-150)
	case Warp:
		gate.sealed = true
		b.link(b.stand("warp-door-"+b.stateColour(), gate.parent, 20), b.stand("warp-door", gate, 550))
	case Switch:
		r := b.takeBefore(gate)
		b.link(b.place("switch", r.left()+290, r.floor()-130), b.electricDoor(gate))
	case BoxOnButton:
		r := b.takeBefore(gate)
		b.stand("box", r, 230)
		// A stop for the box, which slides on for as long as it touches a button.
		b.paint(chunk.Ink(rock), r.left()+400, r.floor()-20, wall, 20)
		b.link(b.stand("button", r, 360), b.electricDoor(gate))
	case Totems:
		red, green := b.stand("gem-totem-red", gate.parent, 220), b.stand("gem-totem-green", gate.parent, 350)
		b.link(red, green)
		door := b.electricDoor(gate)
		b.link(red, door)
		b.link(green, door)
		b.stand("gem-red", b.takeBefore(gate), 290)
		b.stand("gem-green", b.takeBefore(gate), 290)
	case PatrolledButton:
		x, y := b.cage(b.takeBefore(gate))
		b.link(b.standOn("button", x+110, y), b.electricDoor(gate))
	case ReleasedCreature:
		r := b.takeBefore(gate)
		x, y := b.cage(r)
		b.link(b.stand("button-sticky", r, 280), b.standOn("door-electric", x+60, y))
		b.link(b.standOn("button-sticky", x+110, y), b.electricDoor(gate))
	}
}

// stateColour is that of the blocks and warp doors which are there in the present state.
func (b *builder) stateColour() string {
	if b.stateOn {
		return "orange"
	}
	return "blue"
}

func (b *builder) smallKeys(gate *room) {
	b.standOn("small-key-door", gate.doorway()-38, gate.floor())
	side := b.take(func(r *room) bool { return r.zone < gate.zone && r.children == 0 && r.besideParent() })
	b.stand("small-key", b.takeBefore(gate), 280)
	if side == nil {
		return
	}
	b.paint(chunk.Ink(rock), gate.doorway()-10, gate.floor()-doorHeight-wall, 80, wall)
	b.standOn("small-key-door", gate.doorway()+22, gate.floor())
	b.standOn("small-key-door", side.doorway()-38, side.floor())
	b.stand("small-key", side, 240)
	b.stand("small-key", side, 330)
}

// cage hangs a closed box with a creature in a room, and returns the left end of its floor.
func (b *builder) cage(r *room) (x, y int) {
	const width = 150
	x, y = r.left()+225, r.floor()-290
	b.paint(chunk.Ink(rock), x-wall, y-doorHeight-wall, width+2*wall, doorHeight+2*wall)
	b.paint(chunk.Empty, x, y-doorHeight, width, doorHeight)
	b.standOn("azu-blu", x+5, y)
	return x, y
}

// populate adds enemies, gizmos that creatures work for nothing, fires and scenery.
func (b *builder) populate() {
	creatures := []string{"azu-blu", "azu-blu", "azu-red", "snake", "bird-red", "bird-blue", "anvil", "box", "caged"}
	for b.mobile < b.Mobile {
		r := b.take(func(r *room) bool { return r.depth > 1 })
		if r == nil {
			break
		}
		name := creatures[b.random.IntN(len(creatures))]
		switch name {
		case "caged":
			x, y := b.cage(r)
			b.link(b.standOn("switch-down", x+110, y), b.place("electric-trapdoor", x+20, y-150))
		case "bird-red", "bird-blue":
			b.place(name, r.left()+280, r.floor()-260)
		default:
			b.stand(name, r, 270)
		}
	}
	for range len(b.rooms) / 10 {
		if r := b.take(func(*room) bool { return true }); r != nil {
			b.paint(chunk.Ink(fire), r.left()+270, r.floor()-12, 60, 12)
		}
	}
	for len(b.level.Actors) < b.Actors {
		r := b.rooms[b.random.IntN(len(b.rooms))]
		if b.random.IntN(4) == 0 {
			b.stand("checkpoint-flag", r, 200+b.random.IntN(100))
		} else {
			b.place("crumbly-floor", r.left()+210+b.random.IntN(80), r.floor()-250-b.random.IntN(20))
		}
	}
}
