package playtest

import (
	"context"
	"errors"
	"image"
	"slices"
	"time"

	"doodlepad/editor/document"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/shell"
	"doodlepad/internal/geom"
	"doodlepad/levelio"
	"doodlepad/play"
	"doodlepad/play/floor"
	"doodlepad/play/route"
	"doodlepad/publish/check"
)

const (
	// editPause is how long the artist must have left the level alone before it is tested again.
	editPause = time.Second
	// spreadInterval is how often newly reached squares are shown.
	spreadInterval = 100 * time.Millisecond
)

type phase int

const (
	idle phase = iota
	searching
	stopped // by the user, and so not begun again by an edit
	done
)

// question is what the user has asked for.
type question struct {
	limits route.Options
	// cursor is set for a search for a way from there, which is no playtest.
	cursor *image.Point
}

// tester is a tab's playtest, and what has come of it.
type tester struct {
	tab  *drawtab.Tab
	uses Uses

	searches, afterEdits *shell.Latest
	saves                int // so far: one may close the file that a search reads
	rules                rules

	shown
	version int // counts the changes to shown
}

// shown is what the canvas and the panel show.
type shown struct {
	question
	phase  phase
	start  play.Start
	result route.Result // so far
	err    error
	// won is the last route that has won. It is kept when an edit breaks it, so that undo mends it.
	won *route.Run
	// findings are the result's, and until a search has ended also those from before the edit.
	findings []finding
	reached  *squares

	chosen    image.Rectangle
	isPicking bool
}

// finding is one with what is drawn of it.
type finding struct {
	route.Finding
	// whole is its trap, and near the part of that which is always shaded.
	whole, near *squares
	isDismissed bool
}

// rules are the properties of a level that change how it plays.
type rules struct {
	difficulty levelio.Difficulty
	survival   bool
	pageType   levelio.PageType
	pageSize   image.Point
}

func rulesOf(d *levelio.Drawing) rules {
	return rules{d.Difficulty, d.Survival, d.PageType, d.PageSize}
}

func newTester(t *drawtab.Tab, uses Uses) *tester {
	p := &tester{tab: t, uses: uses}
	p.searches = t.Shell.NewLatest(shell.Pace{}, p.search)
	p.afterEdits = t.Shell.NewLatest(shell.Pace{Settle: editPause}, func() shell.Job {
		p.searches.Request()
		return nil
	})
	t.Tools.AddHandles(picker{p})
	t.AddHooks(drawtab.Hooks{
		Draw: p.draw, Changed: p.documentChanged, DoodadsChanged: p.lookAgain, Shifted: p.shifted, Close: p.cancel,
	})
	return p
}

func (p *tester) documentChanged(change document.Change) {
	if change.File {
		p.saves++
	}
	playsOtherwise := !change.Pixels.Empty() || change.Actors || change.Palette || change.Layers || change.Files
	if playsOtherwise || rulesOf(p.tab.Drawing()) != p.rules {
		p.lookAgain()
	} else if change.Header && p.phase != idle { // a finding may have been dismissed
		p.changed()
	}
}

func (p *tester) lookAgain() {
	if p.phase == idle || p.phase == stopped {
		return
	}
	p.searches.Cancel()
	p.afterEdits.Request()
	if p.phase != searching {
		p.phase, p.result.Ways, p.isPicking = searching, nil, false
		p.changed()
	}
}

// shifted drops what would now lie beside the drawing.
func (p *tester) shifted(by image.Point) {
	switch p.phase {
	case searching, done:
		q := p.question
		if q.cursor != nil {
			q.cursor = new(q.cursor.Add(by))
		}
		p.shown = shown{question: q, phase: searching}
		p.changed()
	case stopped:
		p.clear()
	}
}

func (p *tester) cancel() {
	p.searches.Cancel()
	p.afterEdits.Cancel()
}

func (p *tester) stop() {
	p.cancel()
	p.phase = stopped
	p.changed()
}

func (p *tester) clear() {
	p.cancel()
	p.shown = shown{}
	p.changed()
}

func (p *tester) beginAtCursor() { p.begin(question{limits: usualLimits, cursor: new(p.tab.Cursor())}) }

func (p *tester) begin(q question) {
	p.cancel()
	p.shown = shown{question: q, phase: searching}
	p.tab.StopPlaying()
	p.tab.Sidebar.Show(panelID)
	p.searches.Request()
	p.changed()
}

// search takes what the background needs.
func (p *tester) search() shell.Job {
	t := p.tab
	if t.Doc().Editing() || t.Playing() { // a test run needs the processor
		p.afterEdits.Request()
		return nil
	}
	snapshot, library, saves, cursor := t.Doc().Snapshot(), t.Doodads.Library(), p.saves, p.cursor
	p.rules, p.reached, p.result, p.err = rulesOf(snapshot), newSquares(), route.Result{}, nil
	options, arriving := p.limits, &arrivals{}
	options.Ways, options.SparesACore, options.OnReach = true, true, arriving.add
	if p.won != nil {
		options.Known = p.won.Holds
	}
	job, endJob := t.Status.StartJob()
	p.spread(job, p.reached, arriving)

	return func(ctx context.Context) func() {
		context.AfterFunc(ctx, func() { t.Shell.Post(endJob) })
		level := route.NewLevel(snapshot, library)
		search := level.Playtest
		if cursor != nil {
			options.Start.Feet, search = new(floor.StandingRoom(snapshot, *cursor)), level.Find
		}
		options.OnUpdate = func(soFar *route.Result) {
			t.Shell.Post(func() {
				if ctx.Err() == nil {
					p.take(soFar, options.Start, p.findings)
				}
			})
		}
		result, err := search(job, options)
		return func() {
			p.reached.add(arriving.take())
			switch {
			case errors.Is(err, context.Canceled):
				p.stop()
			case err != nil && p.saves != saves:
				p.searches.Request()
			case err != nil:
				p.phase, p.err, p.findings = done, err, nil
				p.changed()
			default:
				p.phase = done
				p.take(result, options.Start, nil)
				t.Say(p.headline())
			}
		}
	}
}

// spread shows the newly reached squares until a job ends.
func (p *tester) spread(job context.Context, reached *squares, arriving *arrivals) {
	if job.Err() != nil {
		return
	}
	grown := reached.add(arriving.take())
	if !grown.Empty() && p.showsReached() {
		p.tab.Canvas.Invalidate(grown)
		p.tab.Canvas.Minimap().SetOverlay(p.drawOnMap)
	}
	p.tab.Shell.After(spreadInterval, func() { p.spread(job, reached, arriving) })
}

// take shows a result, and those of some earlier findings that it has not found again.
func (p *tester) take(result *route.Result, start play.Start, earlier []finding) {
	p.result, p.start = *result, start
	if result.Route != nil {
		p.won = result.Route
	}
	isChosen := func(f finding) bool { return f.Place == p.chosen }
	wasChosen := slices.ContainsFunc(p.findings, isChosen)
	p.findings = nil
	for _, f := range result.Findings {
		p.findings = append(p.findings, newFinding(f))
		earlier = slices.DeleteFunc(earlier, func(old finding) bool {
			return old.Kind == f.Kind && old.Actor == f.Actor && (f.Actor != "" || old.Place.Overlaps(f.Place))
		})
	}
	p.findings = append(p.findings, earlier...)
	if wasChosen && !slices.ContainsFunc(p.findings, isChosen) {
		p.chosen = image.Rectangle{}
	}
	p.changed()
}

// newFinding shades a dead end only around its cause, since it may take in the whole level.
func newFinding(f route.Finding) finding {
	const around = 200
	made := finding{Finding: f, whole: newSquares()}
	made.whole.add(f.Squares)
	made.near = made.whole
	if f.Kind == route.DeadEnd {
		isFar := func(square image.Rectangle) bool { return !square.Overlaps(f.Place.Inset(-around)) }
		made.near = newSquares()
		made.near.add(slices.DeleteFunc(slices.Clone(f.Squares), isFar))
	}
	return made
}

// changed brings the canvas, the panel and Problems up to date.
func (p *tester) changed() {
	t := p.tab
	var problems check.Problems
	for i := range p.findings {
		f := &p.findings[i]
		f.isDismissed = check.IsDismissed(&f.Finding, t.Drawing())
		problems = append(problems, check.OfFinding(&f.Finding, t.Drawing()))
	}
	if p.isBroken() {
		_, place := p.parting()
		problems = append(problems, check.Problem{Kind: check.BrokenRoute, Message: p.breakage(), Place: place})
	}
	p.uses.Report(t, problems)
	p.version++
	t.Canvas.InvalidateAll()
	t.Canvas.Minimap().SetOverlay(p.drawOnMap)
	t.Window.Refresh()
}

func (p *tester) watch(keys play.Holds) { p.uses.Watch(p.tab, p.start, keys) }

// isBroken reports whether an edit has broken the route, and no other has been found.
func (p *tester) isBroken() bool { return p.result.Broken != nil && p.won != nil }

// parting returns when and where the broken route leaves the one that won.
func (p *tester) parting() (tick int, place image.Rectangle) {
	broken := p.result.Broken
	tick = broken.Parting(p.won)
	return tick, geom.Centred(geom.Box(broken.Path[tick]), play.PlayerSize())
}
