package route

import (
	"image"
	"math/rand/v2"
	"slices"

	"doodlepad/play"
)

// segment is the keys of one try, which began at a moment of an earlier one. The first segment has none.
type segment struct {
	from  moment
	keys  []play.Keys
	saved []*savedWorld // at some of its moments
	// flights are a moveGraph's, for the tries that go on from the air.
	flights []flightFrom
}

// moment is some ticks into a segment.
type moment struct {
	segment *segment
	at      int
}

// lastSaved returns the latest world of the moment's segment that is not after it, or nil.
func (m moment) lastSaved() (last *savedWorld) {
	for _, saved := range m.segment.saved {
		if saved.at <= m.at && (last == nil || saved.at > last.at) {
			last = saved
		}
	}
	return last
}

// back returns the moment some ticks earlier. There must have been so many.
func (m moment) back(ticks int) moment {
	for ticks > m.at {
		ticks, m = ticks-m.at, m.segment.from
	}
	return moment{m.segment, m.at - ticks}
}

// keys returns all that lead to the moment from the level's start.
func (m moment) keys() []play.Keys {
	var parts [][]play.Keys
	for ; m.segment != nil; m = m.segment.from {
		parts = append(parts, m.segment.keys[:m.at])
	}
	slices.Reverse(parts)
	return slices.Concat(parts...)
}

// sample is the player at some tick of a try.
type sample struct {
	*state
	cell      cell
	at        int // in the segment
	tick      int
	variant   uint16
	neighbour uint64
	motion    motion
	// worked says that the player has just touched a button or the like, and so may have caused a change.
	worked bool

	// These are for a playtest.
	body           image.Rectangle
	checkpoint     image.Point
	gates          []int // see observer.gatesAt
	retried, swims bool
	isOnMobile     bool
}

// try is some ticks of play from a moment.
type try struct {
	from   moment
	seed   uint64
	style  style
	follow []play.Keys // to play before any random ones
	ticks  int         // of random keys

	// What came of it. The first sample is of its start.
	segment  *segment
	samples  []sample
	ending   play.Ending
	isLost   bool // the player has died, or left the course
	scripted int  // the last scripted actor that the player has touched, or -1
	restored *savedWorld
	saves    []*savedWorld // to be kept, if there is room
	played   int           // ticks, with those that led to its start
}

func (t *try) end() moment { return moment{t.segment, len(t.segment.keys)} }

// retry stands in a segment's keys for the game's "Retry from checkpoint". No keys with it are ever shown.
const retry play.Keys = 1 << 7

// contact is how far the player has got with an actor.
type contact uint8

const (
	touched contact = 1 << iota
	passed          // through a door, or on from a warp door
	opened          // a locked door or a totem
	pushed
	touchedByOther
	takenByOther
)

// history is what the search remembers of the way to a moment, beside the world.
type history struct {
	pressed     uint64 // a bit, by a hash, for each button that each creature has touched
	workedUntil int    // see sample.worked
	retried     bool
}

// worker plays tries on one goroutine.
type worker struct {
	*runner
	cancelled func() bool
	world     *play.World
	source    rand.PCG
	random    *rand.Rand
	keys      []play.Keys
	contacts  []contact // in all its tries

	history
	atDoor   bool
	scripted int
	savedAt  int // in the segment
}

func (k *worker) hear(event play.Event) {
	if event.Actor == nil || event.By == nil || int(event.Actor.Index) >= len(k.contacts) {
		return
	}
	i, byPlayer := event.Actor.Index, event.By.Is(play.Player)
	role := k.observer.roles[i]
	switch {
	case role == scenery:
	case !byPlayer && role.isControl():
		k.contacts[i] |= touchedByOther
		k.pressed |= 1 << (mix(uint64(i), uint64(event.By.Index)<<32) % 64)
	case !byPlayer && event.Kind == play.Taken:
		k.contacts[i] |= takenByOther
	case !byPlayer:
	case event.Kind == play.Unlocked, event.Kind == play.Filled:
		k.contacts[i] |= opened
	case event.Kind == play.Entered:
		k.contacts[i] |= passed
	default:
		k.contacts[i] |= touched
		k.atDoor = k.atDoor || role == warpDoor || role == scripted
		if role.isControl() || role == totem || role == pushable || role == scripted {
			const slowestEffect = 60
			k.workedUntil = k.world.Tick + slowestEffect
		}
		if role == scripted {
			k.scripted = int(i)
			if slices.Contains(k.observer.presumedExits, k.scripted) {
				k.world.Win()
			}
		}
		if role == pushable && event.Actor.X != int32(k.course.rules.Actors[i].Point.X) {
			k.contacts[i] |= pushed
		}
		if role != warpDoor && event.By.Body().Rectangle().Inset(8).Overlaps(event.Actor.Body().Rectangle()) {
			k.contacts[i] |= passed
		}
	}
}

func (k *worker) step(t *try, keys play.Keys) {
	k.atDoor = false
	if keys == retry {
		k.world.Respawn()
		k.retried, keys = true, 0
	}
	k.observer.sleepers.update(k.world)
	k.world.Step(keys)
	t.played++
}

// goTo plays up to a moment from the nearest saved world before it. On a long way it saves some more.
func (k *worker) goTo(t *try, m moment) {
	const saveEvery = 300
	from := 0
	saved := m.lastSaved()
	switch {
	case saved != nil:
		t.restored, k.history, from = saved, saved.history, saved.at
		k.world.Restore(saved.world)
	case m.segment.from.segment == nil:
		k.history = history{}
		k.world = k.course.beginning(true)
		k.world.OnEvent = k.hear
	default:
		k.goTo(t, m.segment.from)
		if t.played > saveEvery*(len(t.saves)+1) {
			k.save(t, moment{m.segment, 0})
		}
	}
	for _, keys := range m.segment.keys[from:m.at] {
		if k.cancelled() {
			return
		}
		k.step(t, keys)
	}
}

func (k *worker) save(t *try, now moment) {
	if !k.observer.withScripts {
		t.saves = append(t.saves, &savedWorld{moment: now, world: k.world.Snapshot(), history: k.history})
	}
}

// longestSavedSegment leaves out a whole route or a long wait, from which few tries begin.
const longestSavedSegment = 300

func (k *worker) run(t *try) {
	t.segment, t.restored, t.played = &segment{from: t.from}, nil, 0
	t.samples, t.saves = t.samples[:0], t.saves[:0]
	k.goTo(t, t.from)
	if t.played > saveGap/2 {
		k.save(t, t.from)
	}
	k.savedAt = 0
	k.source.Seed(t.seed, 0)
	k.keys, k.atDoor, k.scripted = k.keys[:0], false, -1
	k.sample(t)
	for _, keys := range t.follow {
		k.play(t, keys)
	}
	random := newRandomKeys(k.random, k.world.Player(), t.style)
	for left := t.ticks + t.style.wait; left > 0 && k.goesOn(); left-- {
		k.play(t, random.next(k.world.Player(), k.atDoor))
	}
	t.segment.keys, t.ending, t.scripted = slices.Clone(k.keys), k.world.Ending, k.scripted
	t.isLost = t.ending == play.Died || !k.isOnCourse()
	if t.ending == play.Died {
		isDoomed := func(s sample) bool { return s.at > 0 && s.at > len(k.keys)-doomedTicks }
		t.samples = slices.DeleteFunc(t.samples, isDoomed)
	}
}

func (k *worker) goesOn() bool {
	return k.world.Ending == play.Playing && k.isOnCourse() && k.observer.fence.holds(k.world) && !k.cancelled()
}

func (k *worker) isOnCourse() bool { return k.world.Player().Position().In(k.course.area) }

// play takes a sample whenever the player lands or comes to another cell, and now and then while it stays.
func (k *worker) play(t *try, keys play.Keys) {
	if !k.goesOn() {
		return
	}
	k.keys = append(k.keys, keys)
	k.step(t, keys)
	if k.observer.goal != nil && k.observer.goal(k.world) {
		k.world.Win()
	}
	player, last := k.world.Player(), &t.samples[len(t.samples)-1]
	landed := last.motion != steady && player.Is(play.Grounded)
	isDue := landed || cellOf(middleOf(player)) != last.cell || len(k.keys)-last.at >= sampleGap
	if isDue && k.goesOn() && !player.Is(play.Frozen) {
		k.sample(t)
		if len(k.keys)-k.savedAt >= saveGap && len(t.follow)+t.style.wait < longestSavedSegment {
			k.savedAt = len(k.keys)
			k.save(t, moment{t.segment, k.savedAt})
		}
	}
}

func (k *worker) sample(t *try) {
	var last *state
	if len(t.samples) > 0 {
		last = t.samples[len(t.samples)-1].state
	}
	player := k.world.Player()
	variant, neighbour := k.observer.variant(k.world)
	t.samples = append(t.samples, sample{
		state: k.observer.state(k.world, k.pressed, last), cell: cellOf(middleOf(player)), at: len(k.keys),
		tick: k.world.Tick, variant: variant, neighbour: neighbour, motion: motionOf(player),
		worked: k.world.Tick < k.workedUntil, body: player.Body().Rectangle(), checkpoint: k.world.Checkpoint,
		gates: k.observer.gatesAt(k.world), retried: k.retried, swims: player.Is(play.Wet),
		isOnMobile: k.observer.isOnMobile(k.world),
	})
}
