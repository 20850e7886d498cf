package testrun

import (
	"fmt"
	"image"
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"doodlepad/canvas"
	"doodlepad/canvas/render"
	"doodlepad/editor/command"
	"doodlepad/editor/playback"
	"doodlepad/editor/shell"
	"doodlepad/editor/ui"
	"doodlepad/editor/words"
	"doodlepad/internal/geom"
	"doodlepad/levelio/chunk"
	"doodlepad/play"
	"doodlepad/play/host"
)

const (
	endNotice = "test run"
	// rewindDelay is how long the key is held in a paused run before it goes back more than one tick.
	rewindDelay = 300 * time.Millisecond
)

// session is a run on the screen, which has the tab's keys and camera.
type session struct {
	*tabState
	setup   *setup
	run     *playback.Run
	camera  playback.Camera
	actors  actorView
	overlay *overlay
	buttons *command.Buttons

	keyboard   keyboard
	rewinding  bool
	rewindFrom time.Time
	lastFrame  time.Time

	// What the user has been shown.
	shown                    host.Status
	shownErrors              int
	toldMissing, toldTrouble bool

	editingSpot canvas.Spot
}

func startSession(state *tabState, u *setup) {
	t := state.tab
	s := &session{
		tabState: state, setup: u, camera: playback.Camera{Centre: geom.Middle(t.Canvas.World())},
		actors: actorView{sprites: u.sprites}, overlay: newOverlay(u.sprites), buttons: t.Window.Commands.NewButtons(),
		keyboard: keyboard{held: map[fyne.KeyName]bool{}}, editingSpot: t.Canvas.Spot(),
	}
	t.StartPlaying(s, s.newControls(), s.overlay.object)
	state.running, state.trail = s, nil
	t.Canvas.SetZoom(1)
	s.show(u.newRun())
	t.Canvas.Animate(s.frame)
	if !hasStartFlag(u.level.Drawing) {
		t.Say("There is no start flag, so the run starts here.")
	}
}

func (s *session) newControls() fyne.CanvasObject {
	commands, hint := s.tab.Window.Commands, "Arrows run and jump.  Space uses a door."
	if keys := commands.KeysOf(commands.Find(rewindID)); len(keys) > 0 {
		hint += "  Hold " + keys[0].String() + " to rewind."
	}
	buttons := s.buttons.Icons(stopID, restartID, rewindID, pauseID, stepID, clipID)
	return container.NewHBox(ui.NewHeading("Test Run"), buttons, ui.Inset(ui.NewHint(hint), 6, 0))
}

func (s *session) show(run *playback.Run) {
	s.run, s.console, s.shown, s.shownErrors, s.lastFrame = run, run.Console, host.Status{}, -1, time.Now()
	s.tab.Status.SetHint("The level plays by the game's rules. Esc returns to editing.")
	s.tab.Notices.Hide(endNotice)
	s.tab.Canvas.InvalidateAll()
}

func (s *session) restart() {
	paused := s.run.Paused
	s.run.Close()
	s.show(s.setup.newRun())
	s.run.Paused = paused
}

func (s *session) togglePause() {
	s.run.Paused = !s.run.Paused
	s.buttons.Refresh()
}

func (s *session) step() {
	s.run.Step(s.keyboard.keys())
	s.keyboard.tapped = 0
	s.buttons.Refresh()
}

// rewindASecond is for the button and the menu, which cannot be held.
func (s *session) rewindASecond() {
	s.run.Paused = true
	s.run.StepBack(play.TicksPerSecond)
	s.buttons.Refresh()
}

func (s *session) holdRewind(down bool) {
	s.rewinding, s.rewindFrom = down, time.Now()
	if down {
		s.run.StepBack(1)
	}
	if s.run.Paused {
		s.rewindFrom = s.rewindFrom.Add(rewindDelay)
	}
}

func (s *session) frame(now time.Time) (more bool) {
	if s.running != s {
		return false
	}
	elapsed := max(now.Sub(s.lastFrame), 0)
	s.lastFrame = now
	if !s.hasKeys() {
		elapsed, s.rewinding = 0, false
		s.keyboard.release()
	}
	switch {
	case !s.rewinding:
		usedKeys := s.run.Advance(elapsed, s.keyboard.keys())
		if usedKeys {
			s.keyboard.tapped = 0
		}
	case now.After(s.rewindFrom):
		s.run.Rewind(elapsed)
	}
	if s.run.Err != nil {
		s.tab.StopPlaying()
		s.tab.Fail(fmt.Errorf("the test run has ended: %w", s.run.Err))
		return false
	}
	if s.run.Started() {
		for _, layer := range s.tab.Canvas.Scene().Layers {
			s.run.Warm(layer.Pixels.(*chunk.Chunker))
		}
		s.updateCanvas()
	}
	s.overlay.update(&s.run.Status, s.mode(), s.messages())
	s.tell()
	s.shown = s.run.Status
	return true
}

// hasKeys reports whether no menu, dialog or entry has taken them.
func (s *session) hasKeys() bool {
	window := s.tab.Shell.Canvas()
	if window.Overlays().Top() != nil {
		return false
	}
	s.tab.Shell.ReleaseFocus()
	return window.Focused() == nil
}

func (s *session) updateCanvas() {
	view, page := s.tab.Canvas, s.setup.page
	// The editor puts its own scene back whenever a theme or a sprite changes.
	if room := s.setup.room; room != nil && view.Scene().Layers[0].Pixels != room.Layers[0].Pixels {
		view.SetScene(*room)
	}
	if view.Scene().Actors != nil {
		view.SetActors(nil)
	}
	page.Max.Y += s.tab.Notices.Height() // they would hide a player at its foot
	view.ScrollTo(s.camera.Follow(s.run.Focus, view.World().Size(), page))
	s.actors.update(s.run.Actors, view)
	if ticks := max(s.run.Tick-s.shown.Tick, s.shown.Tick-s.run.Tick); ticks > 0 {
		// The trail has changed no further than that from the feet.
		reach := -min(ticks*playback.LongestStride+crossReach, 1<<16)
		view.Invalidate(geom.Box(s.shown.Feet).Inset(reach))
		view.Invalidate(geom.Box(s.run.Feet).Inset(reach))
	}
}

func (s *session) draw(p *render.Painter) {
	drawTrail(p, s.run.Trail)
	s.actors.draw(p)
}

func (s *session) mode() string {
	switch {
	case s.run.Waiting():
		return "Working… Esc stops the run."
	case !s.run.Started():
		return ""
	case s.rewinding && !s.run.CanRewind():
		return "No further back"
	case s.run.Paused:
		return "Paused at tick " + strconv.Itoa(s.run.Tick)
	case s.rewinding:
		return "Rewinding"
	case s.run.Watching():
		return "Watching. An arrow key takes over."
	case s.run.Deaths > 0:
		return words.Counted(s.run.Deaths, "death")
	}
	return ""
}

func (s *session) messages() []string {
	messages := s.run.Console.Flashes(s.run.Tick)
	if s.run.Death != "" {
		messages = append(messages, s.run.Death)
	}
	return messages
}

func (s *session) ending() string {
	seconds := s.run.Clock.Seconds()
	switch {
	case s.run.Lost:
		return fmt.Sprintf("You survived for %.1f seconds. In a Survival level, a death is the end.", seconds)
	case s.run.Deaths > 0:
		deaths := words.Counted(s.run.Deaths, "death")
		return fmt.Sprintf("You reached the exit in %.1f seconds, after %s.", seconds, deaths)
	}
	return fmt.Sprintf("You reached the exit in %.1f seconds.", seconds)
}

func (s *session) tell() {
	t := s.tab
	if s.run.Over() && !s.shown.Over() {
		t.Notices.Show(endNotice, s.ending(), shell.Choice{Label: "Again", Do: s.restart},
			shell.Choice{Label: "Save a Clip…", Do: s.saveRunAsClip},
			shell.Choice{Label: "Back to Editing", Do: t.StopPlaying})
	} else if !s.run.Over() && s.shown.Over() {
		t.Notices.Hide(endNotice)
	}
	if s.run.Death != "" && s.shown.Death == "" {
		t.Say(words.OneLine(s.run.Death, 120))
	}
	if s.run.Missing > 0 && !s.toldMissing {
		s.toldMissing = true
		t.Say("The run leaves out " + words.Counted(s.run.Missing, "actor") + " without a doodad, as the game does.")
	}
	if s.run.Trouble != "" && !s.toldTrouble {
		s.toldTrouble = true
		t.Say("What cannot be read counts as solid: " + s.run.Trouble)
	}
	if count := s.console.Errors(); count != s.shownErrors {
		s.showErrors(count)
	}
}

// showErrors brings the console up for the first, so that a script that does nothing is never a riddle.
func (s *session) showErrors(count int) {
	badge := ""
	if count > 0 {
		badge = strconv.Itoa(min(count, 99))
	}
	s.tab.Sidebar.SetBadge(consolePanel, badge)
	if count > 0 && s.shownErrors <= 0 {
		s.tab.Sidebar.Show(consolePanel)
	}
	s.shownErrors = count
}

// Stopped ends the run, and gives the view back to the editor.
func (s *session) Stopped() {
	t := s.tab
	s.running, s.lastRun = nil, s.clip()
	s.run.Close()
	t.Canvas.ReturnTo(s.editingSpot)
	t.Doc().SetScroll(t.Canvas.World().Min.Mul(-1))
	t.Notices.Hide(endNotice)
	if s.setup.room != nil {
		return
	}
	s.setTrail(s.run.Trail)
	if size := s.trail.Bounds().Size(); !size.In(image.Rectangle{Max: play.PlayerSize()}) {
		t.Say("The trail stays until the next run, or Play › " + t.Window.Commands.Tip("play.clearTrail") + ".")
	}
}
