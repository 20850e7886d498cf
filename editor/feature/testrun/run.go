package testrun

import (
	"fmt"
	"image"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"doodlepad/canvas"
	"doodlepad/canvas/render"
	"doodlepad/editor/playtest"
	"doodlepad/editor/shell"
	"doodlepad/editor/words"
	"doodlepad/internal/geom"
)

const runScope = "Scripts, doors and enemies’ behaviour belong to the game: here they do nothing."

// testRun is a run under way, which has the tab's keys and camera.
type testRun struct {
	*playtest.Run
	*runner
	from image.Point // where the feet start
	cast *render.Actors

	// tapped holds a key for one tick, even if it went down and up between two frames.
	held, tapped map[fyne.KeyName]bool
	lastFrame    time.Time
	focus        image.Point // of the camera
	told         runNews

	editingSpot canvas.Spot
}

// runNews is what the user has been told of a run.
type runNews struct {
	event   playtest.Event
	deaths  int
	trouble bool
}

func (r *testRun) restart() {
	t := r.t
	r.Run, r.told, r.lastFrame = playtest.From(t.Drawing(), t.Pixels(), r.from), runNews{}, time.Now()
	r.cast = render.NewActors(r.Still, t.Doodads.Sprites.Picture)
	t.Notices.Hide("test run")
	t.Status.SetHint(runScope)
	t.Canvas.InvalidateAll()
}

// Hold is drawtab.Player's.
func (r *testRun) Hold(key fyne.KeyName, down bool) {
	r.held[key] = down
	if !down {
		return
	}
	r.tapped[key] = true
	switch key {
	case fyne.KeyEscape:
		r.t.Shell.Post(r.t.StopPlaying) // later, or this press would go on to cancel the tool's work
	case fyne.KeyR:
		r.restart()
	}
}

func (r *testRun) pressed(keys ...fyne.KeyName) bool {
	return slices.ContainsFunc(keys, func(key fyne.KeyName) bool { return r.held[key] || r.tapped[key] })
}

func (r *testRun) frame(now time.Time) (more bool) {
	t, window := r.t, r.t.Shell.Canvas()
	if r.running != r {
		return false
	}
	elapsed := max(now.Sub(r.lastFrame), 0)
	r.lastFrame = now
	if window.Overlays().Top() == nil {
		t.Shell.ReleaseFocus()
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
	if t.Canvas.Scene().Actors != r.cast { // the editor's has come back, with new sprites
		r.cast = render.NewActors(r.Still, t.Doodads.Sprites.Picture)
		t.Canvas.SetActors(r.cast)
	}
	r.Changed(t.Canvas.Invalidate)
	r.follow()
	r.tell()
	return true
}

// follow moves the camera only when the player leaves the middle of the view, and keeps it on the page.
func (r *testRun) follow() {
	size, page := r.t.Canvas.World().Size(), r.t.Drawing().Page()
	page.Max.Y += r.t.Notices.Height() // they would hide a player at its foot
	slack := image.Pt(size.X/16, size.Y/6)
	r.focus = geom.Within(image.Rectangle{r.focus, r.focus}, image.Rectangle{r.Feet().Sub(slack), r.Feet().Add(slack)}).Min
	view := geom.Within(image.Rectangle{Max: size}.Add(r.focus.Sub(size.Div(2))), page)
	spare := size.Sub(page.Size()).Div(2) // of a page that is smaller than the view
	r.t.Canvas.ScrollTo(view.Min.Sub(image.Pt(max(spare.X, 0), max(spare.Y, 0))))
}

func (r *testRun) tell() {
	t, news := r.t, runNews{r.Event, r.Deaths, r.Trouble() != nil}
	switch {
	case news == r.told:
	case news.event == playtest.Won:
		text := fmt.Sprintf("You reached the exit in %.1f seconds", r.Time().Seconds())
		if r.Deaths > 0 {
			text += ", after " + words.Counted(r.Deaths, "death")
		}
		t.Status.SetHint(runScope)
		t.Notices.Show("test run", text+".", shell.Choice{Label: "Again", Do: r.restart}, shell.Choice{Label: "Back to Editing", Do: t.StopPlaying})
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

// Stopped is drawtab.Player's.
func (r *testRun) Stopped() {
	t := r.t
	r.running = nil
	r.setTrail(new(r.Trail))
	t.Canvas.ReturnTo(r.editingSpot)
	t.Doc().SetScroll(t.Canvas.World().Min.Mul(-1))
	t.Notices.Hide("test run")
	if r.trail.Bounds().Dx() > playtest.PlayerSize.X {
		t.Say("The trail stays until the next run, or Play > " + t.Window.Commands.Tip("play.clearTrail") + ".")
	}
}
