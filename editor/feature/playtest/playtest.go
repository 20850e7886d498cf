// Package playtest has the editor play a level in the background: it shows a way through, and where players get stuck,
// what they can skip, and which jump is too hard. It looks again after each edit.
package playtest

import (
	"time"

	"doodlepad/editor/command"
	"doodlepad/editor/drawtab"
	"doodlepad/icons"
	"doodlepad/levelio"
	"doodlepad/play"
	"doodlepad/play/route"
	"doodlepad/publish/check"
	"doodlepad/publish/clip"
)

const (
	panelID = "playtest"

	startID      = "play.findRoute" // users' own keys are stored under this name
	fromCursorID = "play.findFromCursor"
	stopID       = "play.stopSearch"
	watchID      = "play.watchRoute"
	pickID       = "play.showPlace"
	clearID      = "play.clearRoute"
)

// The limits of a playtest, and of one that the user asks to go on for longer.
var (
	usualLimits = route.Options{Time: route.UsualTime}
	longLimits  = route.Options{Time: 5 * time.Minute, Seed: 1}
)

// Uses is what the feature needs of others.
type Uses struct {
	// Watch plays some keys as a test run, which the user can take over.
	Watch    func(*drawtab.Tab, play.Start, play.Holds)
	SaveClip func(*drawtab.Tab, clip.Clip)
	// Report lists problems beside those of the check.
	Report func(*drawtab.Tab, check.Problems)
}

// Install adds the feature to a window.
func Install(w *drawtab.Window, uses Uses) {
	testers := drawtab.NewPerTab(w, func(t *drawtab.Tab) *tester { return newTester(t, uses) })
	w.AddPanel(drawtab.PanelKind{ID: panelID, Title: "Playtest", Icon: icons.Map, Only: levelio.Level, Tall: true,
		New: func(t *drawtab.Tab) drawtab.Panel { return newPanel(testers.Of(t)) }})
	w.Commands.Add(command.Under("Play", w.HasLevel, []*command.Command{
		{ID: startID, Title: "Playtest", Group: 18, Keys: "Ctrl+Shift+F", Icon: icons.Map,
			Run: testers.On(func(p *tester) { p.begin(question{limits: usualLimits}) })},
		{ID: fromCursorID, Title: "Find a Way from the Cursor", Group: 18, Keys: "Ctrl+Alt+F",
			Run: testers.On((*tester).beginAtCursor)},
	})...)
	w.Commands.Add(command.Under("Play/After a Playtest", w.HasLevel, []*command.Command{
		{ID: watchID, Title: "Watch the Route", Group: 18,
			Enabled: testers.When(func(p *tester) bool { return p.won != nil }),
			Run:     testers.On(func(p *tester) { p.watch(p.won.Holds) })},
		{ID: pickID, Title: "Show Me the Way to a Place", Group: 18,
			Enabled: testers.When(func(p *tester) bool { return p.result.Ways != nil }),
			Checked: testers.When(func(p *tester) bool { return p.isPicking }),
			Run:     testers.On(func(p *tester) { p.setPicking(!p.isPicking) })},
		{ID: stopID, Title: "Stop the Playtest", Group: 18, Light: true,
			Enabled: testers.When(func(p *tester) bool { return p.phase == searching }),
			Run:     testers.On((*tester).stop)},
		{ID: clearID, Title: "Clear the Playtest", Group: 18, Light: true,
			Enabled: testers.When(func(p *tester) bool { return p.phase != idle }),
			Run:     testers.On((*tester).clear)},
	})...)
}
