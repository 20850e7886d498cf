package route

import (
	"context"
	"fmt"
	"image"
	"slices"

	"doodlepad/internal/geom"
	"doodlepad/play"
)

// Jump is a jump, with its window: the number of ticks in a row in which it can be begun.
type Jump struct {
	Place  image.Rectangle
	Window int
}

// jump is how a move was first made.
type jump struct {
	takeoff, landing moment
	from, to         image.Rectangle // the player's body
	ticks            int
	window           int // or 0, until it is measured
}

// rankByEase puts what is known to be easy first, then what is unknown, and then the tight jumps, the tightest last.
func rankByEase(m *move) int {
	const shortJumpTicks = 35
	j := m.jump
	switch {
	case j == nil || j.window >= tightTicks:
		return 0
	case j.window == 0:
		return 1 + int(bit(j.ticks > shortJumpTicks))
	default:
		return 2 + tightTicks - j.window
	}
}

// measureJumps finds the way whose tightest jump is least tight. It needs copies of worlds, and so no scripts.
func (p *tester) measureJumps(ctx context.Context) {
	if p.scriptsMatter() {
		return
	}
	meter := newJumpMeter(p)
	searched := map[node]bool{}
	for ctx.Err() == nil {
		plan := p.graph.reachFrom(startNode, p.first, rankByEase).plan()
		plan = slices.DeleteFunc(plan, func(m *move) bool { return m.jump == nil })
		isSettled := true
		for _, m := range plan {
			if m.jump.window == 0 && ctx.Err() == nil {
				m.jump.window, isSettled = meter.measure(m), false
			}
		}
		if !isSettled || ctx.Err() != nil {
			continue
		}
		unsearched := slices.IndexFunc(plan, func(m *move) bool { return m.jump.window < tightTicks && !searched[m.from] })
		if unsearched < 0 {
			p.reportJumps(plan)
			return
		}
		m := plan[unsearched]
		searched[m.from] = true
		p.lookForEasier(ctx, m.jump)
	}
}

func (p *tester) lookForEasier(ctx context.Context, j *jump) {
	p.runner.observer.fence = fence{area: j.from.Union(j.to).Inset(-detourReach), door: -1}
	s := p.newSearch(j.takeoff, nil)
	for end := p.runner.tries + easierTries; p.runner.tries < end && ctx.Err() == nil; {
		p.step(ctx, s)
	}
	p.runner.observer.fence = noFence
}

func (p *tester) reportJumps(plan []*move) {
	slices.SortStableFunc(plan, func(a, b *move) int { return a.jump.window - b.jump.window })
	for i, m := range plan {
		const longestJump = 400 // pixels. What comes after that is a fall or a slide
		j := Jump{Place: m.jump.from.Union(m.jump.to).Intersect(m.jump.from.Inset(-longestJump)), Window: m.jump.window}
		if i == 0 && j.Window < generousTicks {
			p.result.Tightest = &j
		}
		if j.Window < tightTicks {
			message := fmt.Sprintf("This jump can be begun in only %s, and no easier way was found.", j.Time())
			p.report(Finding{Kind: Tight, Message: message, Place: j.Place, Keys: p.result.Route.Holds})
		}
	}
}

// Time returns the window in words: "4 ticks (67 ms)".
func (j Jump) Time() string {
	unit := "ticks"
	if j.Window == 1 {
		unit = "tick"
	}
	return fmt.Sprintf("%d %s (%d ms)", j.Window, unit, (j.Window*1000+play.TicksPerSecond/2)/play.TicksPerSecond)
}

// jumpMeter plays a jump as a careful player would: with several run-ups, begun in each tick, steered in several ways.
type jumpMeter struct {
	*tester
	running, ground, flying *play.World

	move      *move
	direction play.Keys   // of the run-up
	inAir     []play.Keys // as the jump was first made
}

func newJumpMeter(p *tester) *jumpMeter {
	w := p.beginning(false)
	return &jumpMeter{tester: p, running: w, ground: w.Clone(), flying: w.Clone()}
}

const across = play.Left | play.Right

// towards returns the key that leads from one x to another.
func towards(from, to int) play.Keys {
	if to < from {
		return play.Left
	}
	return play.Right
}

// measure returns the widest window that it finds, up to generousTicks.
func (j *jumpMeter) measure(m *move) (window int) {
	const leadTicks = 12
	keys, takeoff := m.jump.landing.keys(), len(m.jump.takeoff.keys())
	up := takeoff + max(slices.IndexFunc(keys[takeoff:], func(held play.Keys) bool { return held&play.Up != 0 }), 0)
	if up >= len(keys) {
		return generousTicks
	}
	j.move, j.inAir, j.direction = m, keys[up:], keys[up]&across
	if j.direction == 0 {
		j.direction = towards(m.jump.from.Min.X, m.jump.to.Min.X)
	}
	directions := slices.Compact([]play.Keys{j.direction, towards(m.jump.from.Min.X, m.jump.to.Min.X)})
	for _, j.direction = range directions {
		for _, ticks := range runUpTicks {
			j.running.CopyFrom(j.runner.worldAt(m.jump.takeoff))
			j.backOff(ticks)
			window = max(window, j.run(nil))
			if window >= generousTicks {
				return window
			}
		}
	}
	// As it was first made, which keeps the speed of what came before.
	lead := min(leadTicks, takeoff)
	j.direction = directions[0]
	j.running.CopyFrom(j.runner.worldAt(m.jump.takeoff.back(lead)))
	return max(window, j.run(keys[takeoff-lead:up]), 1)
}

// backOff walks away from the jump, for some ticks or as far as there is ground.
func (j *jumpMeter) backOff(ticks int) {
	j.ground.CopyFrom(j.running)
	for range ticks {
		j.running.Step(across &^ j.direction)
		player := j.running.Player()
		if j.running.Ending != play.Playing || player.Y > j.ground.Player().Y+PlaceSize {
			break
		}
		if player.Is(play.Grounded) {
			j.ground.CopyFrom(j.running)
		}
	}
	j.running.CopyFrom(j.ground)
}

// run plays some keys without Up, and then runs on. It returns in how many ticks in a row a jump would have arrived.
func (j *jumpMeter) run(first []play.Keys) (window int) {
	const mostTicks, near = 200, 160
	w, from, inARow := j.running, j.move.jump.from, 0
	for tick := 0; tick < mostTicks && window < generousTicks && w.Ending == play.Playing; tick++ {
		player := w.Player()
		body := player.Body().Rectangle()
		canJump := player.Is(play.Grounded) || w.CanJumpLate(player, false)
		switch {
		case body.Min.Y > from.Max.Y+near:
			return window
		case !body.Overlaps(from.Inset(-near)):
		case canJump && j.arrives():
			inARow++
			window = max(window, inARow)
		default:
			inARow = 0
		}
		keys := j.direction
		if tick < len(first) {
			keys = first[tick] &^ play.Up
		}
		w.Step(keys)
	}
	return window
}

// arrives reports whether a jump from the running world lands where it should, with any of the ways to steer.
func (j *jumpMeter) arrives() bool {
	target := geom.Middle(j.move.jump.to).X
	asFirstMade := func(tick int) play.Keys { return j.inAir[min(tick, len(j.inAir)-1)] }
	flatOut := func(int) play.Keys { return j.direction | play.Up }
	aimed := func(int) play.Keys {
		const slideTicks = 6 // for which the player goes on at its speed after the key is let go
		player := j.flying.Player()
		x := middleOf(player).X
		if towards(x, target) != towards(x+int(player.VX*slideTicks), target) {
			return play.Up
		}
		return towards(x, target) | play.Up
	}
	return j.lands(flatOut) || j.lands(aimed) || j.lands(asFirstMade)
}

func (j *jumpMeter) lands(steer func(tick int) play.Keys) bool {
	const leastTicks = 3
	w, to := j.flying, j.move.jump.to
	w.CopyFrom(j.running)
	for tick := range j.move.jump.ticks + 2*wholeJumpTicks {
		keys := steer(tick)
		if tick > leastTicks && w.Player().VY >= 0 {
			keys &^= play.Up // or it would jump again as it lands
		}
		w.Step(keys | play.Up*play.Keys(bit(tick == 0)))
		player := w.Player()
		if w.Ending != play.Playing {
			return w.Ending == play.Won
		}
		if tick < leastTicks || motionOf(player) != steady {
			continue
		}
		n, known := j.graph.nodes[nodeKey{cellOf(middleOf(player)), w.Character()}]
		isOnPlatform := known && j.graph.platformOf(n) == j.graph.platformOf(j.move.to)
		return isOnPlatform || middleOf(player).In(to.Inset(-PlaceSize/2))
	}
	return false
}
