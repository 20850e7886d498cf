package route

import (
	"context"
	"math"
	"math/rand/v2"

	"doodlepad/play"
)

// search keeps arrivals at every place in every situation, and plays random keys from those that promise most.
type search struct {
	*runner
	random *rand.Rand
	places *placeMap
	shares []tier

	attempt
	attempts   int    // that were given up
	flips      []int  // for each fact, how often it has changed without the player
	standStill moment // where to watch those next, if anywhere

	origins [batchSize]origin
	waits   bool // something in the level moves by itself

	reported  int // of its places
	falseWins int // that a replay with scripts has not confirmed
}

// origin is the arrival from which a try began.
type origin struct {
	layer      *layer
	spot, slot int
}

func newSearch(level *Level, seed uint64, withScripts bool) *search {
	o := newObserver(level.rules, withScripts)
	s := &search{
		runner: newRunner(level, o), random: rand.New(rand.NewPCG(seed, 1)), places: newPlaceMap(level.rules, o),
		shares: tierShares, flips: make([]int, len(o.facts)), waits: len(o.nearby) > 0,
	}
	s.begin()
	return s
}

// follow takes in all that some keys reach from the start.
func (s *search) follow(ctx context.Context, keys []play.Keys) {
	if t := s.playFromStart(ctx, keys); t != nil {
		s.takeIn(t, nil, t.samples)
	}
}

// step plays one batch, and returns the keys of a win if it has one.
func (s *search) step(ctx context.Context) (keys []play.Keys, won bool) {
	if s.isStalled() || s.spots > mostSpots {
		s.attempts++
		s.begin()
		return nil, false
	}
	for first := 0; first < batchSize; first += groupSize {
		s.planGroup(first)
	}
	s.planLongWait(&s.batch[0])
	if !s.run(ctx, s.batch) {
		return nil, false
	}
	for i := range s.batch {
		s.origins[i].review(&s.batch[i])
	}
	for i := range s.batch {
		s.takeIn(&s.batch[i], s.origins[i].layer, s.batch[i].samples[1:])
	}
	s.forget()
	end, won := winner(s.batch)
	return end.keys(), won
}

// tierShares is how the groups of tries are shared out.
var tierShares = []tier{placeOnly, placeOnly, placeOnly, lasting, settings, settings, settings, settings, details, company}

func (s *search) planGroup(first int) {
	t := oneOf(s.random, s.shares...)
	if len(s.layers[t]) == 0 {
		t = details
	}
	l := s.chooseLayer(t)
	var goal *target
	var near []int
	if t != placeOnly && t != company {
		goal = s.chooseTarget(l)
	}
	if goal != nil {
		near = s.approach(l, goal)
	}
	var worn [groupSize]int
	if len(near) == 0 {
		worn = l.leastWorn(s.random, s.places.crowding)
	}
	for i := first; i < first+groupSize; i++ {
		o := origin{layer: l}
		if len(near) > 0 {
			o.spot = goal.best(l, near, s.random)
		} else {
			o.spot = worn[i-first]
		}
		o.slot = l.spots[o.spot].take(s.random)
		s.origins[i] = o
		s.planTry(&s.batch[i], o.arrival())
	}
	l.idle += groupSize
}

// tryTicks is the mean length of a try.
const tryTicks = 70

func (s *search) planTry(t *try, from *arrival) {
	t.set(from.moment(), s.random.Uint64(), tryTicks/2+s.random.IntN(tryTicks))
	if s.observer.withScripts {
		t.ticks *= 3 // getting to its start costs far more
	}
	t.style.nimble = from.deaths > 0 && s.random.IntN(2) == 0
	if s.waits && s.random.IntN(24) == 0 {
		t.style.wait = 1 + s.random.IntN(200)
	}
}

// planLongWait may make a try one of standing still: to watch a fact, or in case a creature is on its way to a button.
func (s *search) planLongWait(t *try) {
	const toWatch, longest = 15 * play.TicksPerSecond, 90 * play.TicksPerSecond
	if s.standStill.leg != nil {
		t.set(s.standStill, 0, 0)
		t.style.wait, s.standStill = toWatch, moment{}
	} else if s.waits && s.tries-s.advanced > 500 && s.random.IntN(16) == 0 {
		t.style.wait = longest >> s.random.IntN(4)
	}
}

func (o origin) arrival() *arrival { return &o.layer.spots[o.spot].arrivals[o.slot] }

// review notes a quick death.
func (o origin) review(t *try) {
	a := o.arrival()
	if t.ending == play.Died && len(t.leg.keys) < 40 {
		a.deaths = min(a.deaths+1, 100)
	}
}

// chooseLayer now and then ignores progress, since a key can be spent on the wrong door.
func (s *search) chooseLayer(t tier) (chosen *layer) {
	most, total := mostProgress(s.layers[t]), 0.0
	if s.random.IntN(10) == 0 {
		most = math.MinInt16 / 2
	}
	for _, l := range s.layers[t] {
		weight := l.promise(most)
		total += weight
		if s.random.Float64()*total <= weight {
			chosen = l
		}
	}
	return chosen
}

// takeIn adds samples of a try to the layers, and credits the layer that it began in with what is new.
func (s *search) takeIn(t *try, from *layer, samples []sample) {
	var layers [tiers]*layer
	last := &t.samples[0]
	lastPlace, lastKept := s.places.index(last.place), 0
	for i := range samples {
		now := &samples[i]
		if i == 0 || now.situation != last.situation || now.neighbour != last.neighbour {
			layers = s.layersOf(now)
		}
		place := s.places.index(now.place)
		s.places.noteMove(lastPlace, place)
		last, lastPlace = now, place
		a := arrival{
			leg: t.leg, at: int32(now.at), tick: int32(now.tick), steady: now.motion == steady,
			manner: now.manner ^ uint16(now.keys[settings]), progress: now.progress[settings],
		}
		for _, l := range layers {
			if l == nil {
				break
			}
			isNew, kept := l.visit(place, a)
			if kept {
				lastKept = now.at
			}
			s.spots += int(bit(isNew))
			s.noteAdvance(a, isNew && l.tier == placeOnly)
			if isNew && from != nil && l.tier <= from.tier {
				from.credit(l.tier, a.steady)
			}
			if isNew && l != from { // such as the far side of a door, reached by way of another state
				l.credit(l.tier, a.steady)
			}
		}
	}
	s.keep(t, lastKept)
	s.watchFlips(t)
}
