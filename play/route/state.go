package route

import (
	"image"
	"math"
	"slices"

	"doodlepad/play"
)

// A tier is how much of the world tells two visits at a cell apart. Each takes in those before it, but the last leaves out details.
type tier uint8

const (
	cellOnly  tier = iota
	lasting        // what the player carries and is, and what cannot be undone
	settings       // electric doors, buttons held down, and the level's state
	details        // roughly where boxes are, and what creatures have pressed
	creatures      // roughly where the nearest creature is, if one is near
	tiers
)

// fact is one thing about the world that the search watches.
type fact struct {
	actor int // or levelState
	role  role
	tier  tier
	// oscillates is set once it is seen to go to and fro without the player. It then counts only nearby.
	oscillates bool
}

const levelState = -1

// state is the facts at some moment. It does not change.
type state struct {
	values    []int32 // beside observer.facts
	items     []play.Item
	character string
	flies     bool
	pressed   uint64 // see history
	weights   []int  // the facts of the boxes that lie on buttons
	keys      [tiers]uint64
	progress  [tiers]int16
}

// observer sums worlds up. Workers share it, and it changes only while they rest.
type observer struct {
	facts     []fact
	nearby    []int // the actors that matter while the player is near them
	pushables []int
	roles     []role
	// withScripts has them run. Then no world can be saved, and each try plays from the start.
	withScripts bool
	sleepers    *sleepers // nil unless the search is drowsy
	// neededItems is nil in the search for a route. Otherwise only these count, and nothing that creatures press.
	neededItems map[string]bool
	boxStep     int32 // pixels that a box must move to be elsewhere
	gates       []gate
	mobiles     []int // that a playtest tells from the ground

	// A touch of one of presumedExits wins, and so does a world that goal accepts, if it is set.
	presumedExits []int
	goal          func(*play.World) bool
	fence         fence
}

// gate is an actor at which a fact decides whether the player gets by, or has something to stand on.
type gate struct{ actor, fact int }

// fence ends the tries that leave an area, unless it is empty, or in which a door opens.
type fence struct {
	area image.Rectangle
	door int // or -1
}

var noFence = fence{door: -1}

func (f fence) holds(w *play.World) bool {
	isShut := f.door < 0 || w.Actors[f.door].Phase == 0
	return isShut && (f.area.Empty() || w.Player().Position().In(f.area))
}

func aroundPlayer(w *play.World) image.Rectangle {
	const margin = 6 // a player stands a little above a box
	return w.Player().Body().Rectangle().Inset(-margin)
}

// isOnMobile reports whether the player stands, and touches a box or a creature.
func (o *observer) isOnMobile(w *play.World) bool {
	around := aroundPlayer(w)
	isTouched := func(actor int) bool { return w.Actors[actor].Body().Rectangle().Overlaps(around) }
	return w.Player().Is(play.Grounded) && slices.ContainsFunc(o.mobiles, isTouched)
}

// gatesAt lists the facts of the gates that the player is at.
func (o *observer) gatesAt(w *play.World) (facts []int) {
	around := aroundPlayer(w)
	for _, g := range o.gates {
		a := &w.Actors[g.actor]
		if !a.Body().Rectangle().Overlaps(around) {
			continue
		}
		isDoor := o.roles[g.actor].isDoor() || o.roles[g.actor] == givesWay
		if !isDoor || a.Phase != 0 { // what works beside a shut door works beside an open one too
			facts = append(facts, g.fact)
		}
	}
	return facts
}

func newObserver(c *course, withScripts bool) *observer {
	o := &observer{roles: c.roles, withScripts: withScripts, boxStep: usualBoxStep, fence: noFence}
	for i, role := range o.roles {
		if role == pushable {
			o.pushables = append(o.pushables, i)
		}
		switch role {
		case pickup, smallKeyDoor, totem, stickyButton:
			o.facts = append(o.facts, fact{actor: i, role: role, tier: lasting})
		case button:
			o.facts = append(o.facts, fact{actor: i, role: role, tier: settings})
		case electricDoor:
			o.facts, o.nearby = append(o.facts, fact{actor: i, role: role, tier: settings}), append(o.nearby, i)
		case pushable, lockedDoor:
			o.facts, o.nearby = append(o.facts, fact{actor: i, role: role, tier: details}), append(o.nearby, i)
		case givesWay, crusher, creature:
			o.nearby = append(o.nearby, i)
		case scripted:
			if withScripts {
				o.facts, o.nearby = append(o.facts, fact{actor: i, role: role, tier: settings}), append(o.nearby, i)
			}
		}
	}
	o.facts = append(o.facts, fact{actor: levelState, role: stateButton, tier: settings})
	return o
}

func bit(b bool) int32 {
	if b {
		return 1
	}
	return 0
}

// mix folds a number into a hash.
func mix(hash, value uint64) uint64 {
	hash = (hash ^ value) * 0x9e3779b97f4a7c15
	return hash ^ hash>>29 + 1
}

func mixText(hash uint64, text string) uint64 {
	for i := range len(text) {
		hash = mix(hash, uint64(text[i]))
	}
	return hash
}

// What holds a button down, other than the player.
const (
	byCreature = 1
	byBox      = 2
)

// weightOn tells a button that may stay down from one that the player stands on.
func (o *observer) weightOn(f *fact, w *play.World) int32 {
	button := &w.Actors[f.actor]
	if button.Phase == 0 {
		return 0
	}
	if o.boxOn(f.actor, w) >= 0 {
		return byBox
	}
	// A button that has missed somebody's leaving stays down for good.
	isPlayersAlone := w.Player().Body().Meets(button.Body()) && w.Noted(button) <= 1
	return byCreature * bit(!f.oscillates && !isPlayersAlone)
}

// boxOn returns the box or anvil that lies on an actor, or -1.
func (o *observer) boxOn(actor int, w *play.World) int {
	for _, i := range o.pushables {
		if w.Actors[i].Body().Meets(w.Actors[actor].Body()) {
			return i
		}
	}
	return -1
}

// factOf returns the index of an actor's fact, or -1.
func (o *observer) factOf(actor int) int {
	return slices.IndexFunc(o.facts, func(f fact) bool { return f.actor == actor })
}

func (o *observer) value(f *fact, w *play.World) int32 {
	if f.role == button {
		return o.weightOn(f, w)
	}
	if f.oscillates {
		return 0
	}
	if f.actor == levelState {
		return bit(w.StateOn)
	}
	a := &w.Actors[f.actor]
	switch f.role {
	case pickup:
		return bit(a.Is(play.Destroyed))
	case pushable:
		return a.X/o.boxStep<<16 ^ a.Y>>6
	case scripted:
		return int32(w.Look(a).Layer)<<2 | bit(a.Is(play.Hidden))<<1 | bit(a.Is(play.Destroyed))
	default:
		return int32(a.Phase)
	}
}

// state returns last if nothing has changed since.
func (o *observer) state(w *play.World, pressed uint64, last *state) *state {
	if o.neededItems != nil {
		pressed = 0
	}
	if last != nil && last.pressed == pressed && o.holds(last, w) {
		return last
	}
	s := &state{items: w.Items(w.Player()), character: w.Character(), pressed: pressed}
	s.flies = !w.Player().Is(play.Gravity)
	s.values = make([]int32, len(o.facts))
	s.keys[lasting], s.keys[details] = mixText(0, s.character), pressed
	for _, item := range s.items {
		if !o.needs(item.Name) {
			continue
		}
		s.keys[lasting] = mix(mixText(s.keys[lasting], item.Name), uint64(item.Count))
		s.progress[lasting] += 2 * int16(min(max(item.Count, 1), 100))
	}
	for i := range o.facts {
		f := &o.facts[i]
		s.values[i] = o.value(f, w)
		if f.role == button && s.values[i] == byBox {
			s.weights = append(s.weights, o.factOf(o.boxOn(f.actor, w)))
		}
		s.keys[f.tier] = mix(s.keys[f.tier], uint64(s.values[i]))
		switch f.role {
		case totem, stickyButton: // not a door for small keys, which must earn its key by what lies behind it
			s.progress[lasting] += 2 * int16(s.values[i])
		case electricDoor, button:
			s.progress[settings] += int16(min(s.values[i], 1))
		}
	}
	for t := lasting; t <= details; t++ {
		s.keys[t] = mix(mix(s.keys[t-1], uint64(t)), s.keys[t])
		s.progress[t] += s.progress[t-1]
	}
	s.progress[creatures] = s.progress[settings]
	return s
}

func (o *observer) needs(item string) bool {
	needed, known := o.neededItems[item]
	return needed || o.neededItems == nil || o.withScripts && !known
}

func (o *observer) holds(s *state, w *play.World) bool {
	for i := range o.facts {
		if o.value(&o.facts[i], w) != s.values[i] {
			return false
		}
	}
	return s.character == w.Character() && slices.Equal(s.items, w.Items(w.Player()))
}

func (s *state) has(item string) bool { return s.count(item) >= 0 }

// count returns how many of an item the player holds, or -1.
func (s *state) count(item string) int {
	for _, held := range s.items {
		if held.Name == item {
			return held.Count
		}
	}
	return -1
}

// PlaceSize is the side of the squares in which the search counts where the player has been.
const PlaceSize = 1 << cellShift

const cellShift = 5

// cell is such a square, by its column and row.
type cell struct{ x, y int32 }

func cellOf(p image.Point) cell { return cell{int32(p.X >> cellShift), int32(p.Y >> cellShift)} }

func (p cell) rect() image.Rectangle {
	return image.Rect(0, 0, PlaceSize, PlaceSize).Add(image.Pt(int(p.x), int(p.y)).Mul(PlaceSize))
}

func middleOf(a *play.Actor) image.Point {
	body := a.Body()
	return image.Pt(body.X+body.W/2, body.Y+body.H/2)
}

// motion is how the player moves up or down.
type motion uint8

const (
	steady motion = iota // it stands, swims or flies, and so can go anywhere from here
	rising
	falling
)

func motionOf(player *play.Actor) motion {
	switch {
	case player.Is(play.Grounded|play.Wet) || !player.Is(play.Gravity):
		return steady
	case player.VY < 0:
		return rising
	}
	return falling
}

// variant tells visits at one cell apart: by the player's speed, and by what goes on nearby.
// neighbour is a hash of the nearest creature's cell and way, or 0.
func (o *observer) variant(w *play.World) (variant uint16, neighbour uint64) {
	const reach = 320
	nearest := int32(reach)
	player := w.Player()
	hash := mix(uint64(int(math.Round(player.VX/3))), uint64(motionOf(player))<<1|uint64(bit(w.StateOn)))
	for _, i := range o.nearby {
		a := &w.Actors[i]
		dx, dy := a.X-player.X, a.Y-player.Y
		if uint32(dx+reach) > 2*reach || uint32(dy+reach) > 2*reach || a.Is(play.Gone) {
			continue
		}
		hash = mix(hash, uint64(a.Phase))
		if gap := max(dx, -dx, dy, -dy); gap < nearest && (o.roles[i] == creature || o.roles[i] == crusher) {
			nearest, neighbour = gap, mix(mix(uint64(i), uint64(a.X>>7<<16^a.Y>>7)), uint64(a.Phase)<<1|uint64(bit(a.VX > 0)))
		}
		switch o.roles[i] {
		case crusher, pushable, scripted:
			hash = mix(hash, uint64(a.X>>6<<16^a.Y>>6))
		case creature:
			hash = mix(hash, uint64(dx>>7<<16^dy>>7))
		}
	}
	return uint16(hash), neighbour
}
