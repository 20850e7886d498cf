package route

import (
	"context"
	"image"
	"slices"

	"doodlepad/internal/geom"
	"doodlepad/play"
)

// door is a locked or electric one that is shut at the start.
type door struct {
	actor, fact int
	body        image.Rectangle
	// beside has the earliest visit on either side while it was shut.
	beside [2]visit
}

func doorsOf(c *course, o *observer) (doors []*door) {
	w := c.beginning(false)
	for i, role := range c.roles {
		if role.isDoor() && w.Actors[i].Phase == 0 {
			doors = append(doors, &door{actor: i, fact: o.factOf(i), body: w.Actors[i].Body().Rectangle()})
		}
	}
	return doors
}

func (d *door) liesFlat() bool { return d.body.Dx() > d.body.Dy() }

// sideOf returns 0 for the left or the top, and 1 for the other.
func (d *door) sideOf(point image.Point) int {
	offset := point.Sub(geom.Middle(d.body))
	if d.liesFlat() {
		return int(bit(offset.Y > 0))
	}
	return int(bit(offset.X > 0))
}

// isBeside reports whether a body is right before the door, on either side.
func (d *door) isBeside(body image.Rectangle) bool {
	const gap = 40
	before, middle := image.Pt(gap, 0), geom.Middle(body)
	isInLine := middle.Y >= d.body.Min.Y && middle.Y < d.body.Max.Y
	if d.liesFlat() {
		before, isInLine = image.Pt(0, gap), middle.X >= d.body.Min.X && middle.X < d.body.Max.X
	}
	return isInLine && body.Overlaps(image.Rectangle{d.body.Min.Sub(before), d.body.Max.Add(before)})
}

// surroundings is where a way round it counts as getting past it.
func (d *door) surroundings() image.Rectangle { return d.body.Inset(-detourReach) }

// watchDoors notes where a try has come to a shut door.
func (p *tester) watchDoors(t *try) {
	for _, d := range p.doors {
		for i := range t.samples {
			now := &t.samples[i]
			if now.retried || !d.isBeside(now.body) || now.values[d.fact] != 0 {
				continue
			}
			earliest := &d.beside[d.sideOf(geom.Middle(now.body))]
			if earliest.segment == nil || now.tick < int(earliest.tick) {
				*earliest = visit{segment: t.segment, at: int32(now.at), tick: int32(now.tick)}
			}
		}
	}
}

func (p *tester) lookForSkips(ctx context.Context) {
	defer func() { p.runner.observer.fence = noFence }()
	for _, d := range p.doors {
		opensByItself := p.runner.observer.facts[d.fact].oscillates
		side := int(bit(d.beside[0].segment == nil || d.beside[1].segment != nil && d.beside[1].tick < d.beside[0].tick))
		if opensByItself || d.beside[side].segment == nil {
			continue
		}
		past, found := p.getPast(ctx, d, side)
		if !found || !p.isAnAlternative(d) {
			continue
		}
		keys := p.winWithout(ctx, d, past)
		if keys != nil {
			info := p.rules.Actors[d.actor]
			finding := findingAbout(Skip, info, "The player can get past this "+nameOf(info)+" without opening it, and win.")
			finding.Keys = keys
			p.report(finding)
		}
	}
}

// getPast searches the surroundings of a shut door for a way from one side to the other.
func (p *tester) getPast(ctx context.Context, d *door, side int) (past moment, found bool) {
	p.runner.observer.fence = fence{area: d.surroundings(), door: d.actor}
	s := p.newSearch(d.beside[side].moment(), nil)
	cells := s.archives[cellOnly][0]
	for idle := 0; idle < skipPatience && ctx.Err() == nil; idle += batchSize {
		known := len(cells.entries)
		p.step(ctx, s)
		if len(cells.entries) > known {
			idle /= 2
		}
		for i := range s.batch {
			t := &s.batch[i]
			for _, now := range t.samples {
				if d.isBeside(now.body) && d.sideOf(geom.Middle(now.body)) != side && t.ending != play.Died {
					return moment{t.segment, now.at}, ctx.Err() == nil
				}
			}
		}
	}
	return past, false
}

// isAnAlternative reports whether the level can also be won without going round the door. If it cannot, the way round
// is the one that was meant, and the door is a short cut back.
func (p *tester) isAnAlternative(d *door) bool {
	open := p.graph.condition(conditionKey{fact: d.fact, value: 1})
	r := p.graph.reachFrom(startNode, p.first, func(m *move) int {
		if min(m.from, m.to) < firstCellNode || slices.Contains(m.needs, open) || slices.Contains(m.gives, open) {
			return 0
		}
		from, to := p.graph.cells[m.from].rect(), p.graph.cells[m.to].rect()
		if d.isCrossed(geom.Middle(from), geom.Middle(to)) {
			return -1
		}
		return 0
	})
	return r.has(wonNode)
}

func (d *door) isCrossed(from, to image.Point) bool {
	return d.sideOf(from) != d.sideOf(to) && from.In(d.surroundings()) && to.In(d.surroundings())
}

// winWithout returns keys that get past a door and win while it stays shut, or nil.
func (p *tester) winWithout(ctx context.Context, d *door, past moment) play.Holds {
	shut := fence{door: d.actor}
	p.runner.observer.fence = shut
	s := p.newSearch(past, nil)
	s.isEven = false
	for end := p.runner.tries + mostProbeTries; p.runner.tries < end && ctx.Err() == nil && s.attempts < 2; {
		keys, won := p.step(ctx, s)
		if !won {
			continue
		}
		o := newObserver(p.course, p.scriptsMatter())
		o.fence = shut
		limited, cancel := context.WithTimeout(ctx, longestShortening)
		shorter, _ := shorten(limited, p.course, o, keys, p.Seed)
		cancel()
		run := p.replay(ctx, p.fromStart(shorter))
		for i := range run.Path[1:] {
			if run.Won() && d.isCrossed(run.Path[i], run.Path[i+1]) {
				return run.Holds
			}
		}
		return p.fromStart(keys)
	}
	return nil
}
