// Package testrun plays a level on the canvas, and shows its trail and the arcs of a jump.
package testrun

import (
	"fmt"
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"doodlepad/canvas/render"
	"doodlepad/editor/command"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/playtest"
	"doodlepad/editor/ui"
	"doodlepad/icons"
	"doodlepad/internal/geom"
	"doodlepad/levelio"
)

// Install adds the feature to a window.
func Install(w *drawtab.Window) {
	showsArcs := false
	runners := drawtab.NewPerTab(w, func(t *drawtab.Tab) *runner { return newRunner(t, &showsArcs) })
	w.Commands.Add(command.Under("Play", w.HasLevel, []*command.Command{
		{ID: "play.start", Title: "Test Run", Group: 10, Keys: "P", Icon: icons.Play, Run: runners.On((*runner).runFromStart)},
		{ID: "play.here", Title: "Test Run from the Cursor", Group: 10, Keys: "Ctrl+Shift+P", Run: runners.On((*runner).runFromCursor)},
		{ID: "play.stop", Title: "Stop the Test Run", Group: 10, Keys: "Esc", Icon: icons.Stop, Light: true,
			Enabled: w.When((*drawtab.Tab).Playing), Run: w.On((*drawtab.Tab).StopPlaying)},
		{ID: "play.clearTrail", Title: "Clear the Trail", Group: 20, Keys: "Shift+J", Light: true,
			Enabled: runners.When(func(r *runner) bool { return r.trail != nil }), Run: runners.On(func(r *runner) { r.setTrail(nil) })},
		{ID: "play.arcs", Title: "Jump Arcs at the Cursor", Group: 20, Keys: "J", Light: true,
			Checked: func() bool { return showsArcs }, Run: runners.On((*runner).toggleArcs)},
	})...)
}

// runner is what a tab keeps of test runs.
type runner struct {
	t         *drawtab.Tab
	running   *testRun        // or nil
	trail     *playtest.Trail // of the last one, or nil
	showsArcs *bool           // in every tab
	arcFeet   *image.Point    // where the jump arcs are drawn, or nil
}

func newRunner(t *drawtab.Tab, showsArcs *bool) *runner {
	r := &runner{t: t, showsArcs: showsArcs}
	t.AddHooks(drawtab.Hooks{Framed: r.moveArcs, Draw: func(p *render.Painter) {
		if r.running != nil {
			r.running.Draw(p, t.Doodads.Sprites.Picture)
		}
		if r.trail != nil {
			r.trail.Draw(p)
		}
		if r.arcFeet != nil {
			playtest.DrawArcs(p, *r.arcFeet)
		}
	}})
	return r
}

func (r *runner) setTrail(trail *playtest.Trail) {
	r.trail = trail
	r.t.Canvas.InvalidateAll()
}

func (r *runner) toggleArcs() {
	*r.showsArcs = !*r.showsArcs
	if *r.showsArcs {
		running := playtest.RunningJump()
		r.t.Say(fmt.Sprintf("A jump is %d px high; %d px long at a run (blue), %d from a stand (green).", running.Height, running.Length, playtest.StandingJump().Length))
	}
	r.t.Canvas.Wake()
}

// moveArcs keeps the jump arcs at the cursor. It is called after each frame.
func (r *runner) moveArcs() {
	pointer, over := r.t.Canvas.Pointer()
	shown := over && *r.showsArcs && r.t.Is(levelio.Level) && !r.t.Playing()
	if r.arcFeet != nil && (!shown || *r.arcFeet != pointer.At) {
		r.t.Canvas.Invalidate(playtest.ArcBounds(*r.arcFeet))
		r.arcFeet = nil
	}
	if shown && r.arcFeet == nil {
		r.arcFeet = &pointer.At
		r.t.Canvas.Invalidate(playtest.ArcBounds(pointer.At))
	}
}

func (r *runner) runFromStart() {
	if feet, found := playtest.StartOf(r.t.Drawing()); found {
		r.startRun(feet)
	} else {
		r.runFromCursor()
		r.t.Say("There is no start flag, so the run starts here.")
	}
}

// runFromCursor starts in the middle of the view if the cursor is elsewhere, as it is in a menu.
func (r *runner) runFromCursor() {
	if pointer, over := r.t.Canvas.Pointer(); over {
		r.startRun(pointer.At)
	} else {
		r.startRun(geom.Middle(r.t.Canvas.World()))
	}
}

func (r *runner) startRun(feet image.Point) {
	t := r.t
	run := &testRun{runner: r, from: feet, held: map[fyne.KeyName]bool{}, tapped: map[fyne.KeyName]bool{}, focus: geom.Middle(t.Canvas.World()), editingSpot: t.Canvas.Spot()}
	t.StartPlaying(run, container.NewHBox(ui.NewHeading("Test Run"), t.Window.Commands.NewButtons().Icon("play.stop"),
		ui.Inset(ui.NewHint("Arrows or A and D run.  Space, Up or W jumps and swims.  R starts again.  Esc returns."), 6, 0)))
	r.running = run
	r.setTrail(nil)
	t.Canvas.SetZoom(1)
	run.restart()
	t.Canvas.Animate(run.frame)
}
