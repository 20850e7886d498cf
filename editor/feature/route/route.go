// Package route finds a way through a level in the background, shows it, and tells when an edit breaks it.
package route

import (
	"context"
	"errors"
	"fmt"
	"image"
	"time"

	"doodlepad/editor/command"
	"doodlepad/editor/document"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/shell"
	"doodlepad/editor/words"
	"doodlepad/icons"
	"doodlepad/levelio"
	"doodlepad/play"
	"doodlepad/play/route"
	"doodlepad/publish/check"
)

const (
	panelID = "route"
	findID  = "play.findRoute"
	stopID  = "play.stopSearch"
	watchID = "play.watchRoute"
	clearID = "play.clearRoute"
)

// The limits of a search, and of one that the user asks to go on for longer.
var (
	usualSearch = route.Options{Time: route.UsualTime}
	longSearch  = route.Options{Time: 5 * time.Minute, Seed: 1}
)

// Install adds the feature to a window. watch plays some keys as a test run, and report lists problems beside those of the check.
func Install(w *drawtab.Window, watch func(*drawtab.Tab, play.Start, play.Holds), report func(*drawtab.Tab, check.Problems)) {
	finders := drawtab.NewPerTab(w, func(t *drawtab.Tab) *finder { return newFinder(t, report) })
	w.AddPanel(drawtab.PanelKind{ID: panelID, Title: "Route", Icon: icons.Map, Only: levelio.Level, Rare: true,
		New: func(t *drawtab.Tab) drawtab.Panel { return newPanel(finders.Of(t)) }})
	w.Commands.Add(command.Under("Play", w.HasLevel, []*command.Command{
		{ID: findID, Title: "Find a Way Through", Group: 18, Keys: "Ctrl+Shift+F", Icon: icons.Map,
			Run: finders.On(func(f *finder) { f.find(usualSearch) })},
		{ID: stopID, Title: "Stop Searching", Menu: "Play/Route", Group: 18, Light: true, Enabled: finders.When((*finder).searching),
			Run: finders.On(func(f *finder) { f.stopSearch() })},
		{ID: watchID, Title: "Watch the Route", Menu: "Play/Route", Group: 18, Enabled: finders.When(func(f *finder) bool { return f.found != nil }),
			Run: finders.On(func(f *finder) { watch(f.tab, play.Start{}, f.found.Holds) })},
		{ID: clearID, Title: "Clear the Route", Menu: "Play/Route", Group: 18, Light: true, Enabled: finders.When(func(f *finder) bool { return f.message != "" }),
			Run: finders.On((*finder).clear)},
	})...)
}

// finder is a tab's search, and what has come of it.
type finder struct {
	tab    *drawtab.Tab
	report func(*drawtab.Tab, check.Problems)

	ctx        context.Context // ends when all is cleared
	cancel     context.CancelFunc
	stopSearch func() // nil unless one is running
	saves      int    // so far: one may close the file that a search reads

	shown
	version int // counts the changes to shown
	replays *shell.Latest
}

// shown is what the canvas and the panel show.
type shown struct {
	message string
	reached *reachedArea
	failure *route.Result // of a search that has found nothing
	found   *route.Run
	broken  *route.Run // what found's keys do now, if they no longer win
	leftOut []string
	chosen  image.Rectangle
}

func newFinder(t *drawtab.Tab, report func(*drawtab.Tab, check.Problems)) *finder {
	f := &finder{tab: t, report: report, cancel: func() {}}
	f.replays = t.Shell.NewLatest(shell.Pace{Settle: replayDelay}, f.replay)
	t.AddHooks(drawtab.Hooks{Close: f.replays.Cancel})
	t.AddHooks(drawtab.Hooks{Draw: f.draw, Close: func() { f.cancel() }, DoodadsChanged: f.replaySoon, Changed: func(change document.Change) {
		if change.File {
			f.saves++
		}
		if change.Content() {
			f.replaySoon()
		}
	}})
	t.AddHooks(drawtab.Hooks{Shifted: func(image.Point) {
		if f.reached != nil { // it would lie beside the drawing, whereas a route is played again
			f.clear()
		}
	}})
	return f
}

func (f *finder) searching() bool { return f.stopSearch != nil }

func (f *finder) changed() {
	f.version++
	f.tab.Canvas.InvalidateAll()
	f.tab.Canvas.Minimap().SetOverlay(f.drawOnMap)
	f.tab.Window.Refresh()
}

func (f *finder) clear() {
	f.cancel()
	f.replays.Cancel()
	f.shown, f.stopSearch = shown{}, nil
	f.report(f.tab, nil)
	f.changed()
}

func (f *finder) find(options route.Options) {
	t := f.tab
	f.clear()
	f.ctx, f.cancel = context.WithCancel(context.Background())
	job, done := t.Status.StartJob()
	context.AfterFunc(f.ctx, func() { t.Shell.Post(done) })
	ctx, saves, revision := f.ctx, f.saves, t.Doc().Revision()
	f.stopSearch, f.reached, f.message = done, newReachedArea(), "Searching…"
	t.Sidebar.Show(panelID)
	f.changed()
	f.spread(ctx)

	options.OnReach = f.reached.add
	snapshot, library := t.Doc().Snapshot(), t.Doodads.Library()
	go func() {
		result, err := route.NewLevel(snapshot, library).Find(job, options)
		t.Shell.Post(func() {
			stopped := job.Err() != nil
			done()
			switch {
			case ctx.Err() != nil:
			case err != nil && !stopped && f.saves != saves:
				f.find(options)
			default:
				f.finish(result, err, options)
				if t.Doc().Revision() != revision {
					f.replaySoon()
				}
			}
		})
	}()
}

// spread shows the newly reached places, ten times a second.
func (f *finder) spread(ctx context.Context) {
	if ctx.Err() != nil || !f.searching() {
		return
	}
	if grown := f.reached.takeIn(); !grown.Empty() {
		f.tab.Canvas.Invalidate(grown)
		f.tab.Canvas.Minimap().SetOverlay(f.drawOnMap)
	}
	f.tab.Shell.After(100*time.Millisecond, func() { f.spread(ctx) })
}

func (f *finder) finish(result *route.Result, err error, options route.Options) {
	f.stopSearch = nil
	f.reached.takeIn()
	switch {
	case errors.Is(err, context.Canceled):
		f.message = "The search was stopped."
	case err != nil:
		f.message = words.Sentence(err)
	case result.Route == nil:
		f.failure, f.leftOut = result, result.LeftOut
		f.message = fmt.Sprintf("No way found in %g s. There may still be one.", options.Time.Seconds())
	default:
		f.reached, f.leftOut = nil, result.LeftOut
		f.setFound(result.Route)
	}
	f.tab.Say(f.message)
	f.changed()
}

func (f *finder) setFound(run *route.Run) {
	f.found, f.broken = run, nil
	f.message = "A way was found, which takes " + route.Clock(run.Ticks()) + " in the test run."
}
