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
	// A suspect is put off if much of the level can be reached from it, until the survey knows the ground.
	isSuspect, isPutOff bool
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
	putOff   []*footing

	winning    map[uint64]nodeSet // by state: the nodes from which the graph has a way to a win
	knownWins  []*knownWin
	recovering map[setting]nodeSet // those from which it has one to a death, after which the player can win
	retries    map[setting]*footing
	hopeless   map[setting]bool // a search after a retry has found no way
	searched   []*trap          // by every probe that has found no way out
	found      []*trap          // those of them that are findings
	doubtful   []reportedTrap   // the findings that may yet be withdrawn
	causes     map[cause]bool
	spent      map[cause]int // tries in large traps

	idleTries int // of the survey, since its last discovery
	// knowsTheGround is set once the survey finds little. Until then a search in a large trap would only do its work.
	knowsTheGround bool
}

func newTraps() traps {
	return traps{
		footings: map[footingKey]*footing{}, winning: map[uint64]nodeSet{}, recovering: map[setting]nodeSet{},
		retries: map[setting]*footing{}, hopeless: map[setting]bool{}, causes: map[cause]bool{},
		spent: map[cause]int{},
	}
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
		kept.isSuspect = true
		p.footings[f.footingKey], p.suspects = kept, append(p.suspects, kept)
	}
	return kept
}

// wins asks the graph whether the player can win from a footing. If not, it also returns where it can get to.
func (p *tester) wins(f *footing) (bool, *reach) {
	if p.winning[f.setting.state].has(f.node) {
		return true, nil
	}
	isFor := func(w *knownWin) bool { return w.nodes.has(f.node) && p.graph.holdsIn(f.state, w.premises) }
	i := slices.IndexFunc(p.knownWins, isFor)
	if i < 0 {
		r := p.graph.reachFrom(f.node, f.state, anyMove)
		if !r.has(wonNode) {
			return false, r
		}
		i = p.noteWin(r.premises(), f.node)
	}
	winning := p.winning[f.setting.state]
	winning.addAll(p.knownWins[i].nodes)
	p.winning[f.setting.state] = winning
	return true, nil
}

// noteWin returns an index into knownWins.
func (p *tester) noteWin(premises []condition, from node) int {
	i := slices.IndexFunc(p.knownWins, func(w *knownWin) bool { return slices.Equal(w.premises, premises) })
	if i < 0 {
		i, p.knownWins = len(p.knownWins), append(p.knownWins, &knownWin{premises: premises})
	}
	p.knownWins[i].nodes = p.graph.withSources(p.knownWins[i].nodes, from)
	return i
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
		p.hopeless[f.setting] = p.probe(ctx, landed, t) != nil
		return !p.hopeless[f.setting]
	}
	return false
}

func (p *tester) examineFootings(ctx context.Context) {
	if p.knowsTheGround {
		p.suspects, p.putOff = append(p.putOff, p.suspects...), nil
	}
	for len(p.suspects) > 0 && ctx.Err() == nil {
		f := p.suspects[0]
		p.suspects = p.suspects[1:]
		f.isPutOff = false
		p.examine(ctx, f)
		switch {
		case ctx.Err() != nil: // a later part of the playtest may have time for it
			f.isTrapped, p.suspects = false, append(p.suspects, f)
		case p.isKnownSafe(f):
			delete(p.footings, f.footingKey)
		case f.isPutOff:
			p.putOff = append(p.putOff, f)
		}
	}
	p.withdrawCleared()
}

func (p *tester) examine(ctx context.Context, f *footing) {
	if f.isTrapped {
		return
	}
	if f.parent != nil && (f.parent.isTrapped || f.parent.isPutOff) {
		f.isTrapped, f.isPutOff = f.parent.isTrapped, f.parent.isPutOff
		return
	}
	isSafe, r := p.isSafe(ctx, f)
	if isSafe {
		return
	}
	if r.isLarge() && !p.knowsTheGround {
		f.isPutOff = true
		return
	}
	retryWins := p.retryWins(ctx, f)
	isKnown := func(t *trap) bool { return t.retryHelps == retryWins && p.liesIn(r, t) }
	if slices.ContainsFunc(p.found, isKnown) || !retryWins && p.causes[p.causeOf(f)] {
		f.isTrapped = true
		return
	}
	t := p.probe(ctx, f, nil)
	if t != nil {
		t.retryHelps = retryWins
		p.judge(ctx, t)
	}
}
