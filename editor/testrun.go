package editor

import (
	"fmt"
	"image"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"doodlepad/canvas"
	"doodlepad/canvas/render"
	"doodlepad/editor/document"
	"doodlepad/editor/playtest"
	"doodlepad/editor/ui"
	"doodlepad/icons"
	"doodlepad/internal/geom"
)

const runScope = "Scripts, doors and enemies’ behaviour belong to the game: here they do nothing."

// playing is what a tab keeps of test runs.
type playing struct {
	testRun *testRun        // or nil
	trail   *playtest.Trail // of the last one, or nil
	arcFeet *image.Point    // where the jump arcs are drawn, or nil
}

// testRun is a run under way, which has the tab's keys and camera.
type testRun struct {
	*playtest.Run
	t    *drawingTab
	from image.Point // where the feet start
	cast *render.Cast

	// tapped holds a key for one tick, even if it went down and up between two frames.
	held, tapped map[fyne.KeyName]bool
	lastFrame    time.Time
	focus        image.Point // of the camera
	told         runNews

	editingSpot canvas.Spot
	editingHint string
}

// runNews is what the user has been told of a run.
type runNews struct {
	event   playtest.Event
	deaths  int
	trouble bool
}

func playCommands() []*command {
	rows := []*command{
		{ID: "play.start", Title: "Test Run", Group: 10, Keys: "P", Icon: icons.Play, Enabled: hasLevel, Run: onDrawing((*drawingTab).runFromStart)},
		{ID: "play.here", Title: "Test Run from the Cursor", Group: 10, Keys: "Ctrl+Shift+P", Enabled: hasLevel, Run: onDrawing((*drawingTab).runFromCursor)},
		{ID: "play.stop", Title: "Stop the Test Run", Group: 10, Keys: "Esc", Icon: icons.Stop, Light: true,
			Enabled: whenDrawing(func(t *drawingTab) bool { return t.testRun != nil }), Run: onDrawing((*drawingTab).stopRun)},
		{ID: "play.clearTrail", Title: "Clear the Trail", Group: 20, Keys: "Shift+J", Light: true,
			Enabled: whenDrawing(func(t *drawingTab) bool { return t.trail != nil }), Run: onDrawing(func(t *drawingTab) { t.setTrail(nil) })},
		{ID: "play.arcs", Title: "Jump Arcs at the Cursor", Group: 20, Keys: "J", Light: true, Enabled: hasLevel,
			Checked: func(w *Window) bool { return w.showsArcs }, Run: onDrawing((*drawingTab).toggleArcs)},
		{ID: "play.game", Title: "Play in Sketchy Maze", Group: 30, Keys: "Shift+P", Enabled: hasLevel, Run: onDrawing((*drawingTab).playInGame)},
	}
	for _, row := range rows {
		row.Menu = "Play"
	}
	return rows
}

func (t *drawingTab) preparePlaying() {
	t.overlays = append(t.overlays, func(p *render.Painter) {
		if t.testRun != nil {
			t.testRun.Draw(p, t.sprites)
		}
		if t.trail != nil {
			t.trail.Draw(p)
		}
		if t.arcFeet != nil {
			playtest.DrawArcs(p, *t.arcFeet)
		}
	})
	t.doc.Listen(func(change document.Change) {
		change.Files = false
		if change.Content() { // a save that ends may add attachments
			t.stopRun()
		}
	})
}

func (t *drawingTab) setTrail(trail *playtest.Trail) {
	t.trail = trail
	t.view.InvalidateAll()
}

func (t *drawingTab) toggleArcs() {
	t.w.showsArcs = !t.w.showsArcs
	if t.w.showsArcs {
		running := playtest.RunningJump()
		t.Say(fmt.Sprintf("A jump is %d px high; %d px long at a run (blue), %d from a stand (green).", running.Height, running.Length, playtest.StandingJump().Length))
	}
	t.view.Wake()
}

// moveArcs keeps the jump arcs at the cursor. It is called after each frame.
func (t *drawingTab) moveArcs() {
	pointer, over := t.view.Pointer()
	shown := over && t.w.showsArcs && hasLevel(t.w) && t.testRun == nil
	if t.arcFeet != nil && (!shown || *t.arcFeet != pointer.At) {
		t.view.Invalidate(playtest.ArcBounds(*t.arcFeet))
		t.arcFeet = nil
	}
	if shown && t.arcFeet == nil {
		t.arcFeet = &pointer.At
		t.view.Invalidate(playtest.ArcBounds(pointer.At))
	}
}

func (t *drawingTab) runFromStart() {
	if feet, found := playtest.StartOf(t.doc.Drawing()); found {
		t.startRun(feet)
	} else {
		t.runFromCursor()
		t.Say("There is no start flag, so the run starts here.")
	}
}

// runFromCursor starts in the middle of the view if the cursor is elsewhere, as it is in a menu.
func (t *drawingTab) runFromCursor() {
	if pointer, over := t.view.Pointer(); over {
		t.startRun(pointer.At)
	} else {
		t.startRun(geom.Middle(t.view.World()))
	}
}

func (t *drawingTab) startRun(feet image.Point) {
	r := &testRun{
		t: t, from: feet, held: map[fyne.KeyName]bool{}, tapped: map[fyne.KeyName]bool{},
		focus: geom.Middle(t.view.World()), editingSpot: t.view.Spot(), editingHint: t.status.hint,
	}
	t.holdSpace(false)
	t.w.win.Canvas().Unfocus()
	t.testRun, t.captureKeys = r, r.key
	t.setTrail(nil)
	t.view.SetZoom(1)
	ui.Swap(t.options, container.NewHBox(ui.NewHeading("Test Run"), t.w.newCommandButton("play.stop").IconButton,
		ui.Inset(ui.NewHint("Arrows or A and D run.  Space, Up or W jumps and swims.  R starts again.  Esc returns."), 6, 0)))
	r.restart()
	t.view.Animate(r.frame)
}

// stopRun returns to editing, if a test run is under way.
func (t *drawingTab) stopRun() {
	r := t.testRun
	if r == nil {
		return
	}
	t.testRun, t.captureKeys = nil, nil
	t.setTrail(new(r.Trail))
	t.showCast()
	t.view.ReturnTo(r.editingSpot)
	t.doc.SetScroll(t.view.World().Min.Mul(-1))
	t.notices.hide("test run")
	t.status.setHint(r.editingHint)
	if t.trail.Bounds().Dx() > playtest.PlayerSize.X {
		t.Say("The trail stays until the next run, or Play > " + t.w.tip(t.w.command("play.clearTrail")) + ".")
	}
	ui.Swap(t.options, t.made[t.toolID].options)
	t.w.refresh()
}

func (r *testRun) restart() {
	t := r.t
	r.Run, r.told, r.lastFrame = playtest.From(t.doc.Drawing(), t.pixels(), r.from), runNews{}, time.Now()
	r.cast = render.NewCast(r.Still, t.sprites)
	t.notices.hide("test run")
	t.status.setHint(runScope)
	t.view.InvalidateAll()
}

func (r *testRun) key(key fyne.KeyName, down bool) {
	r.held[key] = down
	if !down {
		return
	}
	r.tapped[key] = true
	switch key {
	case fyne.KeyEscape:
		r.t.w.post(r.t.stopRun) // later, or this press would go on to cancel the tool's work
	case fyne.KeyR:
		r.restart()
	}
}

func (r *testRun) pressed(keys ...fyne.KeyName) bool {
	return slices.ContainsFunc(keys, func(key fyne.KeyName) bool { return r.held[key] || r.tapped[key] })
}

func (r *testRun) frame(now time.Time) (more bool) {
	t, window := r.t, r.t.w.win.Canvas()
	if t.testRun != r {
		return false
	}
	elapsed := max(now.Sub(r.lastFrame), 0)
	r.lastFrame = now
	if window.Overlays().Top() == nil {
		t.w.releaseFocus()
	}
	if window.Overlays().Top() != nil || window.Focused() != nil { // a menu, a dialog or an entry has the keys
		elapsed = 0
		clear(r.held)
	}
	if r.Advance(elapsed, playtest.Keys{
		Left: r.pressed(fyne.KeyLeft, fyne.KeyA), Right: r.pressed(fyne.KeyRight, fyne.KeyD), Jump: r.pressed(fyne.KeySpace, fyne.KeyUp, fyne.KeyW),
	}) {
		clear(r.tapped)
	}
	if t.view.Scene().Cast != r.cast { // the editor's has come back, with new sprites
		r.cast = render.NewCast(r.Still, t.sprites)
		t.view.SetCast(r.cast)
	}
	r.Changed(t.view.Invalidate)
	r.follow()
	r.tell()
	return true
}

// follow moves the camera only when the player leaves the middle of the view, and keeps it on the page.
func (r *testRun) follow() {
	size, page := r.t.view.World().Size(), r.t.doc.Drawing().Page()
	page.Max.Y += r.t.notices.height() // they would hide a player at its foot
	slack := image.Pt(size.X/16, size.Y/6)
	r.focus = geom.Within(image.Rectangle{r.focus, r.focus}, image.Rectangle{r.Feet().Sub(slack), r.Feet().Add(slack)}).Min
	view := geom.Within(image.Rectangle{Max: size}.Add(r.focus.Sub(size.Div(2))), page)
	spare := size.Sub(page.Size()).Div(2) // of a page that is smaller than the view
	r.t.view.ScrollTo(view.Min.Sub(image.Pt(max(spare.X, 0), max(spare.Y, 0))))
}

func (r *testRun) tell() {
	t, news := r.t, runNews{r.Event, r.Deaths, r.Trouble() != nil}
	switch {
	case news == r.told:
	case news.event == playtest.Won:
		text := fmt.Sprintf("You reached the exit in %.1f seconds", r.Time().Seconds())
		if r.Deaths > 0 {
			text += ", after " + counted(r.Deaths, "death")
		}
		t.status.setHint(runScope)
		t.notices.show("test run", text+".", choice{Label: "Again", Do: r.restart}, choice{Label: "Back to Editing", Do: t.stopRun})
	case news.trouble != r.told.trouble:
		t.Say("What cannot be read counts as solid: " + r.Trouble().Error())
	case news.event == playtest.ReachedCheckpoint:
		t.Say("Checkpoint.")
	case news.event == playtest.Burnt:
		t.Say("Burnt!")
	case news.event == playtest.FellOut:
		t.Say("You fell out of the level.")
	}
	r.told = news
}
