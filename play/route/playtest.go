package route

import (
	"cmp"
	"context"
	"image"
	"slices"
	"strings"
	"time"

	"doodlepad/doodads"
	"doodlepad/play"
)

// Kind is a kind of finding, by its name for programs.
type Kind string

// The kinds, the worst first.
const (
	// DeadEnd is where not even "Retry from checkpoint" leads to a win.
	DeadEnd Kind = "dead-end"
	// Pit is where the player can neither win nor die, and a retry helps.
	Pit Kind = "pit"
	// Skip is a door that the player gets past without opening it.
	Skip Kind = "skip"
	// Tight is a jump that the easiest way needs, and that can be begun in only a few ticks.
	Tight Kind = "tight"
	// Unreached is a key, a gem, a button, a checkpoint or an exit that the player never got to.
	Unreached Kind = "unreached"
)

var kinds = []Kind{DeadEnd, Pit, Skip, Tight, Unreached}

// IsTrap reports whether a player gets stuck.
func (k Kind) IsTrap() bool { return k == DeadEnd || k == Pit }

// Finding is something about a level that its author may not have meant.
type Finding struct {
	Kind    Kind
	Message string
	Place   image.Rectangle
	// Actor is an id, and Doodad its file name. Both are "" for a finding that is not about an actor.
	Actor, Doodad string
	// Keys lead into the trap, or win by the skip or the jump.
	Keys play.Holds
	// Squares are where a trapped player can get to.
	Squares []image.Rectangle
}

func findingAbout(kind Kind, info *play.Info, message string) Finding {
	return Finding{Kind: kind, Message: message, Place: boundsOf(info), Actor: info.ID, Doodad: info.Filename}
}

// tester is one playtest. All its searches take turns with one runner, and teach one graph.
type tester struct {
	*finder
	result *Result

	runner *runner
	cells  *cellMap
	graph  *moveGraph
	// survey spreads out from the route, into every state.
	survey   *search
	searches uint64 // begun so far

	// How the course begins.
	first           *state
	firstCheckpoint image.Point

	traps
	doors []*door
}

// playtest adds findings to the result of a search that has a route.
func playtest(ctx context.Context, f *finder, result *Result) error {
	o := playtestObserver(f.course)
	p := &tester{finder: f, result: result, runner: newRunner(f.course, o), traps: newTraps()}
	p.cells, p.graph, p.doors = newCellMap(f.rules, o), newMoveGraph(f.course, o), doorsOf(f.course, o)
	p.listWonWithout()
	p.tell()

	began := time.Now()
	allowed := max(f.Time-began.Sub(f.began), f.Time/3)
	inTime := func(share float64, work func(context.Context)) {
		if f.Time == 0 {
			work(ctx)
			return
		}
		limited, cancel := context.WithDeadline(ctx, began.Add(time.Duration(share*float64(allowed))))
		defer cancel()
		work(limited)
		result.Unfinished = result.Unfinished || limited.Err() != nil
	}
	p.survey = p.newSearch(p.runner.start, nil)
	start := p.runner.batch[0].samples[0]
	p.first, p.firstCheckpoint = start.state, start.checkpoint
	p.survey.follow(ctx, f.route)
	hasSeenAll := false
	inTime(trapsShare, func(ctx context.Context) { hasSeenAll = p.lookForTraps(ctx) })
	inTime(skipsShare, p.lookForSkips)
	inTime(jumpsShare, p.measureJumps)
	inTime(1, func(ctx context.Context) {
		if hasSeenAll || p.explore(ctx, 0) {
			p.lookForUnreached(ctx)
		}
		p.knowsTheGround = true
		p.examineFootings(ctx) // those that the other searches have come by
	})

	for i, role := range f.roles {
		if role == exit && p.runner.contact(i)&touched != 0 {
			result.Exits = append(result.Exits, stepAt(f.rules.Actors[i]))
		}
	}
	result.Tries += p.runner.tries
	if f.Ways {
		result.Ways = p.cells.ways(f.course)
	}
	return ctx.Err()
}

// playtestObserver tells states apart only by what can matter: a gem without a totem cannot.
func playtestObserver(c *course) *observer {
	o := newObserver(c, c.scriptsMatter())
	o.boxStep, o.neededItems = fineBoxStep, map[string]bool{}
	actors, scriptsCount := c.rules.Actors, false
	for i, info := range actors {
		switch c.roles[i] {
		case lockedDoor, smallKeyDoor, totem:
			o.neededItems[itemFor(info)] = true
		case scripted:
			source := info.Doodad.Drawing.Script
			scriptsCount = scriptsCount || strings.Contains(source, "Item") || strings.Contains(source, "Inventory")
		}
	}
	o.facts = slices.DeleteFunc(o.facts, func(f fact) bool {
		if f.role != pickup {
			return false
		}
		name := actors[f.actor].Filename
		o.neededItems[name] = o.neededItems[name] || scriptsCount
		return !o.neededItems[name]
	})
	for i, info := range actors { // one can be passed backwards only while it is open
		if c.roles[i] == givesWay && info.Doodad.Role() == doodads.RoleTrapdoor {
			o.facts = slices.Insert(o.facts, len(o.facts)-1, fact{actor: i, role: givesWay, tier: details})
		}
	}
	for i, f := range o.facts {
		if f.role.isDoor() || f.role == givesWay || f.role == pushable || f.role == scripted {
			o.gates = append(o.gates, gate{f.actor, i})
		}
	}
	for i, role := range c.roles {
		if role == stateBlock || role == warpDoor && heedsState(actors[i]) {
			o.gates = append(o.gates, gate{i, len(o.facts) - 1})
		}
		if role.isMobile() {
			o.mobiles = append(o.mobiles, i)
		}
	}
	return o
}

func heedsState(warpDoor *play.Info) bool {
	colour := warpDoor.Doodad.Builtin.Tags["color"]
	return colour == "blue" || colour == "orange"
}

// newSearch begins one from a moment. onStand, if set, hears of each place where the player stands in it.
func (p *tester) newSearch(from moment, onStand func(*footing)) *search {
	p.searches++
	s := p.runner.searchFrom(from, p.cells, mix(p.Seed, p.searches))
	s.isEven = true
	s.onTry = func(t *try) {
		p.watchDoors(t)
		p.graph.learn(t, func(now *sample, n node, by *flight) *footing {
			f := footingOf(t, now, n, by)
			kept := p.keepFooting(&f)
			if onStand != nil {
				onStand(new(f))
			}
			return kept
		})
	}
	s.begin()
	return s
}

// step plays a batch of a search, and tells of the progress.
func (p *tester) step(ctx context.Context, s *search) (win []play.Keys, won bool) {
	win, won = s.step(ctx)
	p.reportCells(p.cells)
	p.reportProgress(ctx, p.runner.tries)
	return win, won
}

// creditDiscoveries gives the survey more time for all that has come since the graph had some novelty.
func (p *tester) creditDiscoveries(known int) {
	p.idleTries = max(p.idleTries-(p.graph.novelty-known), 0)
}

// explore goes on with the survey for some tries, or for 0 without a limit. It reports whether there is nothing new any more.
func (p *tester) explore(ctx context.Context, tries int) (hasSeenAll bool) {
	for end := p.runner.tries + tries; ctx.Err() == nil && (tries == 0 || p.runner.tries < end); {
		known := p.graph.novelty
		p.step(ctx, p.survey)
		p.idleTries += batchSize
		p.creditDiscoveries(known)
		if p.idleTries > surveyPatience+surveyPatiencePerNode*len(p.graph.cells) {
			return true
		}
	}
	return false
}

// lookForTraps surveys in rounds of growing length, so that the first findings come early.
func (p *tester) lookForTraps(ctx context.Context) (hasSeenAll bool) {
	for tries := firstRoundTries; !hasSeenAll && ctx.Err() == nil; tries *= 2 {
		nodes := len(p.graph.cells)
		hasSeenAll = p.explore(ctx, tries)
		p.knowsTheGround = p.knowsTheGround || hasSeenAll || len(p.graph.cells) <= nodes+nodes/newGroundOneIn
		p.examineFootings(ctx)
	}
	return hasSeenAll
}

func (p *tester) report(f Finding) {
	p.result.Findings = append(p.result.Findings, f)
	p.tell()
}

// tell sends the result so far.
func (p *tester) tell() {
	slices.SortStableFunc(p.result.Findings, func(a, b Finding) int {
		return cmp.Compare(slices.Index(kinds, a.Kind), slices.Index(kinds, b.Kind))
	})
	soFar := *p.result
	soFar.Findings = slices.Clone(soFar.Findings)
	p.send(news{SoFar: &soFar})
}

func (p *tester) listWonWithout() {
	used := map[string]bool{}
	for _, step := range p.result.Route.Steps {
		used[step.Actor] = true
	}
	for i, info := range p.rules.Actors {
		role := p.roles[i]
		counts := role == pickup || role == lockedDoor || role == smallKeyDoor || role == totem || role.isControl()
		if counts && !used[info.ID] {
			p.result.WonWithout = append(p.result.WonWithout, stepAt(info))
		}
	}
	slices.SortStableFunc(p.result.WonWithout, func(a, b Step) int { return cmp.Compare(a.Name, b.Name) })
}

// lookForUnreached goes for each thing that no try has touched, before it says so.
func (p *tester) lookForUnreached(ctx context.Context) {
	w := p.beginning(false)
	isUnreached := func(actor int) bool {
		role := p.roles[actor]
		counts := role == exit || role == pickup || role == checkpoint || role.isControl()
		return counts && p.runner.contact(actor) == 0 && !w.Actors[actor].Is(play.Destroyed)
	}
	for actor := range p.rules.Actors {
		if !isUnreached(actor) {
			continue
		}
		t := newTarget(p.rules, p.runner.observer, actor)
		for i, c := range p.cells.cells {
			t.consider(int32(i), c)
		}
		known, end := p.graph.novelty, p.runner.tries+unreachedTries
		for p.survey.only = t; t.gap <= sight && p.runner.tries < end && isUnreached(actor) && ctx.Err() == nil; {
			p.step(ctx, p.survey)
		}
		p.survey.only = nil
		if p.graph.novelty > known {
			p.creditDiscoveries(known)
			p.explore(ctx, 0)
		}
	}
	for actor, info := range p.rules.Actors {
		if isUnreached(actor) && ctx.Err() == nil {
			message := "No way was found to this " + nameOf(info) + "."
			p.result.Findings = append(p.result.Findings, findingAbout(Unreached, info, message))
		}
	}
}

// nameOf is for the middle of a sentence.
func nameOf(info *play.Info) string {
	if info.Doodad.Builtin != nil {
		return strings.ToLower(info.Doodad.Title)
	}
	return stepAt(info).Name
}
