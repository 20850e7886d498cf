package route

import (
	"context"
	"image"
	"slices"

	"doodlepad/play"
)

// tryRetries returns whether a retry helps anywhere in a trap, and some places in it where it does not.
func (p *tester) tryRetries(ctx context.Context, t *trap) (helps bool, failing []*footing) {
	searched := map[image.Point]int{} // by checkpoint
	for _, f := range t.settings {
		leadsBack := p.retryLeadsBack(ctx, t, f)
		switch {
		case !leadsBack && p.retryWins(ctx, f):
			helps = true
		case searched[f.checkpoint] < retriesSearched:
			searched[f.checkpoint]++
			if !leadsBack && p.retryHelps(ctx, t, f) {
				helps = true
			} else {
				failing = append(failing, f)
			}
		}
	}
	return helps, failing
}

// retryLeadsBack reports whether a retry lands where the trap's own search has stood. That outweighs the graph.
func (p *tester) retryLeadsBack(ctx context.Context, t *trap, f *footing) bool {
	landed := p.afterRetry(ctx, f)
	return landed != nil && t.members[landed.footingKey] != nil
}

// deadEndWithin goes on from places in a trap where a retry fails, to a part in which it helps nowhere, or nil.
func (p *tester) deadEndWithin(ctx context.Context, t *trap, failing []*footing) *trap {
	most := partsSearched
	if t.isLarge() {
		most = 1
	}
	searched := map[setting]bool{}
	for ; len(failing) > 0 && len(searched) < most; failing = failing[1:] {
		if searched[failing[0].setting] {
			continue
		}
		searched[failing[0].setting] = true
		part := p.probeWithin(ctx, failing[0])
		if part == nil {
			continue
		}
		helps, further := p.tryRetries(ctx, part)
		if !helps {
			return part
		}
		slices.Reverse(further) // the last is likely to be the deepest
		failing = append(failing, further...)
	}
	return nil
}

// judge reports a trap as what it is. If it can become a dead end, that is the finding.
func (p *tester) judge(ctx context.Context, t *trap) {
	helps, failing := p.tryRetries(ctx, t)
	deadEnd, why := t, p.causeOf(t.entry)
	if helps {
		deadEnd = p.deadEndWithin(ctx, t, failing)
	}
	if helps && deadEnd != nil {
		why = p.causeBetween(t.entry.state, t.entry.checkpoint, deadEnd.entry)
	}
	isStuck := !t.isDeadly || !helps && !p.rules.Survival
	switch {
	case ctx.Err() != nil:
		return
	case deadEnd != nil && (isStuck || deadEnd != t):
		p.reportDeadEnd(ctx, deadEnd, why)
	case isStuck:
		p.reportPit(ctx, t)
	default:
		p.recovering[t.entry.setting] = p.graph.withSources(p.recovering[t.entry.setting], t.entry.node)
		return
	}
	p.found = append(p.found, t)
	t.entry.isTrapped = true
	for key := range t.members {
		if p.footings[key] != nil {
			p.footings[key].isTrapped = true
		}
	}
	t.members, t.settings = nil, nil
}

func (p *tester) reportDeadEnd(ctx context.Context, t *trap, why cause) {
	if p.causes[why] {
		return
	}
	p.causes[why] = true
	p.reportTrap(ctx, t, why, p.describe(why, t))
}

// reportPit adds to an earlier finding if the two have some ground in common, as a pit and a ledge in it have.
func (p *tester) reportPit(ctx context.Context, t *trap) {
	for i := range p.result.Findings {
		earlier := &p.result.Findings[i]
		isShared := func(square image.Rectangle) bool { return slices.Contains(earlier.Squares, square) }
		isNear := func(square image.Rectangle) bool {
			return slices.ContainsFunc(earlier.Squares, square.Inset(-1).Overlaps)
		}
		if earlier.Kind == Pit && earlier.Place.Overlaps(t.ground) && slices.ContainsFunc(t.squares, isNear) {
			earlier.Place = earlier.Place.Union(t.ground)
			earlier.Squares = slices.Concat(earlier.Squares, slices.DeleteFunc(t.squares, isShared))
			p.tell()
			return
		}
	}
	const message = "No way out was found from here. " +
		"The player can neither win nor die, and has to retry from the checkpoint."
	p.reportTrap(ctx, t, cause{}, Finding{Kind: Pit, Message: message, Place: t.ground})
}

// keysInto returns a short way into a trap, after which the player comes to rest in it.
func (p *tester) keysInto(ctx context.Context, t *trap) play.Holds {
	const restTicks = 30
	entry, full := t.entry, p.runner.observer
	o := *full
	o.goal = func(w *play.World) bool {
		isThere := cellOf(middleOf(w.Player())) == p.graph.cells[entry.node] && motionOf(w.Player()) == steady
		return isThere && w.Checkpoint == entry.checkpoint && full.state(w, 0, nil).keys[details] == entry.setting.state
	}
	limited, cancel := context.WithTimeout(ctx, longestShortening)
	defer cancel()
	shorter, _ := shorten(limited, p.course, &o, entry.keys(), p.Seed)
	for _, keys := range [][]play.Keys{shorter, entry.keys()} {
		keys = append(keys, make([]play.Keys, restTicks)...)
		played := p.runner.playFrom(ctx, p.runner.start, keys)
		if played == nil || played.ending != play.Playing {
			continue
		}
		last := &played.samples[len(played.samples)-1]
		key := footingKey{setting{last.keys[details], last.checkpoint}, p.graph.nodes[nodeKey{last.cell, last.character}]}
		if t.members[key] != nil {
			return p.fromStart(keys)
		}
	}
	return p.fromStart(entry.keys())
}

// reportedTrap is what a trap's finding rests on.
type reportedTrap struct {
	entry *footing
	why   cause
	keys  play.Holds
}

func (p *tester) reportTrap(ctx context.Context, t *trap, why cause, finding Finding) {
	finding.Keys, finding.Squares = p.keysInto(ctx, t), t.squares
	if t.isLarge() {
		p.doubtful = append(p.doubtful, reportedTrap{t.entry, why, finding.Keys})
	}
	p.report(finding)
}

// withdrawCleared takes back the finding of a large trap from which the graph has learnt a way since.
// A small one was searched so closely that the graph, which is hopeful, is more likely to be wrong.
func (p *tester) withdrawCleared() {
	var standing []reportedTrap
	for _, t := range p.doubtful {
		wins, _ := p.wins(t.entry)
		if !wins {
			standing = append(standing, t)
			continue
		}
		isItsFinding := func(f Finding) bool { return f.Kind.IsTrap() && slices.Equal(f.Keys, t.keys) }
		p.result.Findings = slices.DeleteFunc(p.result.Findings, isItsFinding)
		delete(p.causes, t.why)
		p.tell()
	}
	p.doubtful = standing
}
