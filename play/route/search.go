package route

import (
	"cmp"
	"context"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"doodlepad/play"
)

// The limits of what a search keeps. Past them it forgets the layers that promise least.
const (
	mostSpots  = 400_000
	mostLayers = 4000
)

// search keeps arrivals at every place in every situation, and plays random keys from those that promise most.
type search struct {
	*runner
	random *rand.Rand
	places *placeMap
	shares []tier

	layers     [tiers][]*layer
	byKey      map[uint64]*layer
	spots      int
	known      map[uint64]bool // the facts that have held, by a hash of each with what lasts
	flips      []int           // for each fact, how often it has changed without the player
	standStill moment          // where to watch those next, if anywhere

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
		shares: tierShares, byKey: map[uint64]*layer{}, known: map[uint64]bool{}, flips: make([]int, len(o.facts)), waits: len(o.nearby) > 0,
	}
	s.follow(context.Background(), nil)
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
	for first := 0; first < batchSize; first += groupSize {
		s.planGroup(first)
	}
	if s.standStill.leg != nil {
		const longWait = 900
		s.batch[0].set(s.standStill, 0, 0)
		s.batch[0].style.wait, s.standStill = longWait, moment{}
	}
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
var tierShares = []tier{placeOnly, placeOnly, lasting, settings, settings, settings, settings, details}

func (s *search) planGroup(first int) {
	l := s.chooseLayer(oneOf(s.random, s.shares...))
	var goal *target
	var near []int
	if l.tier != placeOnly {
		goal = s.chooseTarget(l)
	}
	if goal != nil {
		near = s.approach(l, goal)
	}
	for i := first; i < first+groupSize; i++ {
		o := origin{layer: l}
		if len(near) > 0 {
			o.spot = goal.best(l, near, s.random)
		} else {
			o.spot = l.leastWorn(s.random)
		}
		o.slot = l.spots[o.spot].take(s.random)
		s.origins[i] = o
		s.planTry(&s.batch[i], o.arrival().moment())
	}
	l.idle += groupSize
}

var tryTicks = 70

func (s *search) planTry(t *try, from moment) {
	t.set(from, s.random.Uint64(), tryTicks/2+s.random.IntN(tryTicks))
	if s.observer.withScripts {
		t.ticks *= 3 // getting to its start costs far more
	}
	if s.waits && s.random.IntN(24) == 0 {
		t.style.wait = 1 + s.random.IntN(200)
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

var progressBase = 2.5

// promise is high for a layer that is far on and still finds new places.
func (l *layer) promise(mostProgress int16) float64 {
	weight := 1 / ((l.idle + 16) * (l.idle + 16))
	if !l.novel {
		weight /= 8
	}
	for range min(mostProgress-l.situation.progress[l.tier], 12) {
		weight /= progressBase
	}
	return weight
}

func mostProgress(layers []*layer) (most int16) {
	for _, l := range layers {
		most = max(most, l.situation.progress[l.tier])
	}
	return most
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
		if i == 0 || now.situation != last.situation {
			layers = s.layersOf(now.situation)
		}
		place := s.places.index(now.place)
		s.places.noteMove(lastPlace, place)
		last, lastPlace = now, place
		a := arrival{
			leg: t.leg, at: int32(now.at), tick: int32(now.tick), steady: now.motion == steady,
			manner: now.manner ^ uint16(now.keys[settings]), progress: now.progress[settings],
		}
		for _, l := range layers {
			isNew, kept := l.visit(place, a)
			if kept {
				lastKept = now.at
			}
			s.spots += int(bit(isNew))
			if isNew && from != nil && l.tier <= from.tier {
				from.credit(l.tier, a.steady)
			}
		}
	}
	s.keep(t, lastKept)
	s.watchFlips(t)
}

// credit counts most for ground that is new to every situation, and little for one more place in yet another.
func (l *layer) credit(newTo tier, steady bool) {
	share := [tiers]float64{placeOnly: 0.2, lasting: 0.04, settings: 0.04, details: 0.004}[newTo]
	if !steady {
		share /= 8
	}
	l.idle *= 1 - share
}

func (s *search) layersOf(now *situation) (layers [tiers]*layer) {
	for t := range tiers {
		l := s.byKey[now.keys[t]]
		if l == nil {
			l = &layer{tier: t, key: now.keys[t], situation: now, byPlace: map[int32]int32{}, pursuits: map[*target]*pursuit{}}
			l.novel = s.learnFacts(now, t)
			s.byKey[l.key], s.layers[t] = l, append(s.layers[t], l)
		}
		layers[t] = l
	}
	return layers
}

// learnFacts reports whether some fact of a tier holds for the first time with what lasts.
func (s *search) learnFacts(now *situation, t tier) (novel bool) {
	learn := func(which int, value uint64) {
		key := mix(mix(now.keys[lasting], uint64(which)<<8|uint64(t)), value)
		novel, s.known[key] = novel || !s.known[key], true
	}
	learn(len(now.values), 0)
	if t == details {
		learn(len(now.values)+1, now.pressed)
	}
	for i, value := range now.values {
		if t > lasting && s.observer.facts[i].tier == t {
			learn(i, uint64(value))
		}
	}
	return novel
}

// watchFlips finds the facts that creatures keep changing. Each would double the layers, and teach nothing.
// One try is too short to tell, so a fact that often changes by itself gets a long one in which the player stands still.
func (s *search) watchFlips(t *try) {
	var flips []int // in this try
	for i := range t.samples[1:] {
		before, after := &t.samples[i], &t.samples[i+1]
		if after.situation == before.situation || after.worked {
			continue
		}
		if flips == nil {
			flips = make([]int, len(s.flips))
		}
		for f := range flips {
			if after.values[f] == before.values[f] || s.observer.facts[f].role == pushable {
				continue
			}
			flips[f]++
			s.flips[f]++
			if flips[f] >= 3 {
				s.observer.facts[f].restless = true
			} else if s.flips[f] >= 4 && bits.OnesCount(uint(s.flips[f])) == 1 {
				s.standStill = moment{t.leg, after.at}
			}
		}
	}
}

// forget halves the layers of the tier that has most, until there is room.
func (s *search) forget() {
	for s.spots > mostSpots || len(s.byKey) > mostLayers {
		t := details
		for _, other := range []tier{settings, lasting} {
			if spotsIn(s.layers[other]) > 2*spotsIn(s.layers[t]) || len(s.layers[other]) > 2*len(s.layers[t]) {
				t = other
			}
		}
		layers, most := s.layers[t], mostProgress(s.layers[t])
		if len(layers) == 1 {
			return
		}
		slices.SortStableFunc(layers, func(a, b *layer) int { return cmp.Compare(b.promise(most), a.promise(most)) })
		kept := len(layers) / 2
		for _, l := range layers[kept:] {
			delete(s.byKey, l.key)
			s.spots -= len(l.spots)
		}
		s.layers[t] = slices.Delete(layers, kept, len(layers))
		if len(s.known) > mostSpots {
			clear(s.known)
		}
	}
}

func spotsIn(layers []*layer) (count int) {
	for _, l := range layers {
		count += len(l.spots)
	}
	return count
}
