package route

import (
	"context"
	"image"
	"slices"

	"doodlepad/play"
)

// footing is a moment at which the player stands.
type footing struct {
	moment
	footingKey
	state   *state
	body    image.Rectangle
	retried bool

	// The one before it on the way there, of which only the state is kept if it was known to be safe.
	parent     *footing
	stateFirst *state
	// isTrapped is set once it is part of a finding, or has been given up on.
	isTrapped bool
}

// footingKey is what tells footings apart.
type footingKey struct {
	setting
	node node
}

// setting is all that decides what a retry leads to.
type setting struct {
	state      uint64
	checkpoint image.Point
}

func footingOf(t *try, now *sample, n node, by *flight) footing {
	return footing{
		moment: moment{t.segment, now.at}, footingKey: footingKey{setting{now.keys[details], now.checkpoint}, n},
		state: now.state, body: now.body, retried: now.retried, parent: by.footing, stateFirst: by.state,
	}
}

// traps is what a playtest knows of where the player is safe, and where not.
type traps struct {
	footings map[footingKey]*footing
	suspects []*footing // still to be examined, in the order in which they were reached

	winning    map[uint64]nodeSet  // by state: the nodes from which the graph has a way to a win
	recovering map[setting]nodeSet // those from which it has one to a death, after which the player can win
	retries    map[setting]*footing
	hopeless   map[setting]bool // a search after a retry has found no way
	found      []*trap
	causes     map[cause]bool

	idleTries int // of the survey, since its last discovery
}

func newTraps() traps {
	return traps{
		footings: map[footingKey]*footing{}, winning: map[uint64]nodeSet{}, recovering: map[setting]nodeSet{},
		retries: map[setting]*footing{}, hopeless: map[setting]bool{}, causes: map[cause]bool{},
	}
}

// trap is all that a search from a footing has come to, without finding a way out.
type trap struct {
	entry *footing
	// members has the first footing of each key, and settings the first of each setting.
	members  map[footingKey]*footing
	settings []*footing
	nodes    nodeSet
	covered  map[coverKey]bool
	squares  []image.Rectangle
	ground   image.Rectangle // on which the player stands
	isDeadly bool

	retryHelps bool // as the graph has it, at the entry
}

// coverKey is a node in a state, without its details.
type coverKey struct {
	state uint64
	node  node
}

func (p *tester) isKnownSafe(f *footing) bool {
	return p.winning[f.setting.state].has(f.node) || p.recovering[f.setting].has(f.node)
}

// keepFooting makes a suspect of a footing that is new. It returns the one that stands for it, or nil if it is safe.
func (p *tester) keepFooting(f *footing) *footing {
	if f.retried || p.isKnownSafe(f) {
		return nil
	}
	kept := p.footings[f.footingKey]
	if kept == nil && len(p.footings) < mostFootings {
		kept = new(*f)
		p.footings[f.footingKey], p.suspects = kept, append(p.suspects, kept)
	}
	return kept
}

// wins asks the graph whether the player can win from a footing. If not, it also returns where it can get to.
func (p *tester) wins(f *footing) (bool, *reach) {
	if p.winning[f.setting.state].has(f.node) {
		return true, nil
	}
	r := p.graph.reachFrom(f.node, f.state, anyMove)
	if r.has(wonNode) {
		p.winning[f.setting.state] = p.graph.withSources(p.winning[f.setting.state], f.node)
	}
	return r.has(wonNode), r
}

// isSafe is wins, but also counts a death after which the player can win.
func (p *tester) isSafe(ctx context.Context, f *footing) (bool, *reach) {
	if p.isKnownSafe(f) {
		return true, nil
	}
	wins, r := p.wins(f)
	if wins || f.retried || !r.has(lostNode) {
		return wins, r
	}
	// A Survival level is started again after a death, and so the player is not stuck.
	if !p.rules.Survival && !p.retryWins(ctx, f) {
		return false, r
	}
	p.recovering[f.setting] = p.graph.withSources(p.recovering[f.setting], f.node)
	return true, nil
}

// afterRetry returns where the player lands after a retry, or nil if it never does.
func (p *tester) afterRetry(ctx context.Context, f *footing) *footing {
	const fallTicks = 4 * play.TicksPerSecond
	landed, known := p.retries[f.setting]
	if known {
		return landed
	}
	s := p.newSearch(f.moment, func(f *footing) {
		if f.retried && landed == nil {
			landed = f
		}
	})
	s.follow(ctx, append([]play.Keys{retry}, make([]play.Keys, fallTicks)...))
	if ctx.Err() == nil {
		p.retries[f.setting] = landed
	}
	return landed
}

// retryWins asks the graph. Where nothing can be told, a retry is taken to help.
func (p *tester) retryWins(ctx context.Context, f *footing) bool {
	if p.rules.Survival {
		return false
	}
	landed := p.afterRetry(ctx, f)
	if landed == nil {
		return true
	}
	wins, _ := p.wins(landed)
	return wins
}

// retryHelps searches, if the graph knows no way.
func (p *tester) retryHelps(ctx context.Context, t *trap, f *footing) bool {
	if p.retryWins(ctx, f) {
		return true
	}
	if !p.rules.Survival && !p.hopeless[f.setting] {
		landed := p.afterRetry(ctx, f)
		p.hopeless[f.setting] = t.hasCovered(landed) || p.probe(ctx, landed) != nil
		return !p.hopeless[f.setting]
	}
	return false
}

// patienceFor returns after how many tries without a discovery a trap of that size is believed.
func patienceFor(nodes int) int {
	return probePatience + probePatiencePerNode*min(nodes, smallTrapNodes) + surveyPatiencePerNode*nodes
}

// probe searches from a footing until it is safe, or nothing new has come for a long time. Only then it returns a trap.
func (p *tester) probe(ctx context.Context, from *footing) *trap {
	t := &trap{entry: from, members: map[footingKey]*footing{}, covered: map[coverKey]bool{}}
	met, values := map[setting]bool{}, map[conditionKey]bool{}
	began, discovered := p.runner.tries, p.runner.tries
	nodes := 0
	discover := func(isNew bool) {
		if isNew { // one more foothold means much in a small trap, and little in half a level
			forgiven := max(patienceFor(nodes)/(1+nodes/smallTrapNodes), discoveryTries)
			discovered = min(discovered+forgiven, p.runner.tries)
		}
	}
	s := p.newSearch(from.moment, func(f *footing) {
		if t.members[f.footingKey] != nil {
			return
		}
		t.members[f.footingKey], t.ground = f, t.ground.Union(f.body)
		t.covered[coverKey{f.state.keys[settings], f.node}] = true
		nodes += int(bit(!t.nodes.has(f.node)))
		discover(!t.nodes.has(f.node))
		t.nodes.add(f.node)
		if met[f.setting] {
			return
		}
		met[f.setting], t.settings = true, append(t.settings, f)
		for i, value := range f.state.values {
			key := conditionKey{fact: i, value: value}
			discover(!values[key])
			values[key] = true
		}
	})
	for moves := -1; p.runner.tries-discovered < max(patienceFor(nodes), discovered-began); {
		if len(p.graph.moves) > moves {
			moves = len(p.graph.moves)
			isSafe, _ := p.isSafe(ctx, from)
			if isSafe {
				return nil
			}
		}
		_, won := p.step(ctx, s)
		if won {
			p.winning[from.setting.state] = p.graph.withSources(p.winning[from.setting.state], from.node)
			return nil
		}
		if ctx.Err() != nil || p.runner.tries-began > mostProbeTries {
			from.isTrapped, p.result.Unfinished = true, true
			return nil
		}
		t.isDeadly = t.isDeadly || slices.ContainsFunc(s.batch, func(played try) bool { return played.isLost })
	}
	for _, e := range s.archives[cellOnly][0].entries {
		t.squares = append(t.squares, p.cells.cells[e.cell].rect())
	}
	return t
}

func (p *tester) examineFootings(ctx context.Context) {
	for len(p.suspects) > 0 && ctx.Err() == nil {
		f := p.suspects[0]
		p.suspects = p.suspects[1:]
		p.examine(ctx, f)
		if ctx.Err() != nil { // a later part of the playtest may have time for it
			f.isTrapped, p.suspects = false, append(p.suspects, f)
		} else if p.isKnownSafe(f) {
			delete(p.footings, f.footingKey)
		}
	}
}

func (p *tester) examine(ctx context.Context, f *footing) {
	if f.isTrapped {
		return
	}
	isBeyondATrap := f.parent != nil && f.parent.isTrapped
	if isBeyondATrap {
		f.isTrapped = true
		return
	}
	isSafe, r := p.isSafe(ctx, f)
	if isSafe {
		return
	}
	retryWins := p.retryWins(ctx, f)
	isKnown := func(t *trap) bool { return t.retryHelps == retryWins && t.holdsAll(r.nodes) }
	if slices.ContainsFunc(p.found, isKnown) || !retryWins && p.causes[p.causeOf(f)] {
		f.isTrapped = true
		return
	}
	t := p.probe(ctx, f)
	if t != nil {
		t.retryHelps = retryWins
		p.judge(ctx, t)
	}
}

func (t *trap) holdsAll(nodes []node) bool {
	return !slices.ContainsFunc(nodes, func(n node) bool { return n >= firstCellNode && !t.nodes.has(n) })
}

// hasCovered reports whether a large trap's search has gone on from a footing's place in much the same state.
// To search it all again for each of its checkpoints would take many times as long.
func (t *trap) hasCovered(f *footing) bool {
	return len(t.squares) > largeTrapCells && t.covered[coverKey{f.state.keys[settings], f.node}]
}

// tryRetries returns whether a retry helps anywhere in a trap, and some places in it where it does not.
func (p *tester) tryRetries(ctx context.Context, t *trap) (helps bool, failing []*footing) {
	searched := map[image.Point]int{} // by checkpoint
	for _, f := range t.settings {
		switch {
		case p.retryWins(ctx, f):
			helps = true
		case searched[f.checkpoint] < retriesSearched:
			searched[f.checkpoint]++
			if p.retryHelps(ctx, t, f) {
				helps = true
			} else {
				failing = append(failing, f)
			}
		}
	}
	return helps, failing
}

// judge reports a trap as what it is. If it can become a dead end, that is the finding.
func (p *tester) judge(ctx context.Context, t *trap) {
	helps, failing := p.tryRetries(ctx, t)
	deadEnd, why := t, p.causeOf(t.entry)
	if helps {
		deadEnd = nil
		for _, f := range failing {
			deeper := p.probe(ctx, f)
			if deeper == nil {
				continue
			}
			stillHelps, _ := p.tryRetries(ctx, deeper)
			if !stillHelps {
				deadEnd, why = deeper, p.causeBetween(t.entry.state, t.entry.checkpoint, f)
				break
			}
		}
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
	t.members, t.settings, t.covered = nil, nil, nil
}

func (p *tester) reportDeadEnd(ctx context.Context, t *trap, why cause) {
	if p.causes[why] {
		return
	}
	p.causes[why] = true
	finding := p.describe(why, t)
	finding.Keys, finding.Squares = p.keysInto(ctx, t), t.squares
	p.report(finding)
}

// reportPit adds to an earlier finding if the two have some ground in common, as a pit and a ledge in it have.
func (p *tester) reportPit(ctx context.Context, t *trap) {
	for i := range p.result.Findings {
		earlier := &p.result.Findings[i]
		isShared := func(square image.Rectangle) bool { return slices.Contains(earlier.Squares, square) }
		if earlier.Kind == Pit && earlier.Place.Overlaps(t.ground) && slices.ContainsFunc(t.squares, isShared) {
			earlier.Place = earlier.Place.Union(t.ground)
			earlier.Squares = slices.Concat(earlier.Squares, slices.DeleteFunc(t.squares, isShared))
			p.tell()
			return
		}
	}
	const message = "No way out was found from here. The player can neither win nor die, and has to retry from the checkpoint."
	p.report(Finding{Kind: Pit, Message: message, Place: t.ground, Keys: p.keysInto(ctx, t), Squares: t.squares})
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
