// Package testrun plays a level on the canvas, or a doodad in a small room, and shows the trail,
// the scripts' console and the arcs of a jump.
package testrun

import (
	"fyne.io/fyne/v2/theme"

	"doodlepad/editor/command"
	"doodlepad/editor/drawtab"
	"doodlepad/icons"
	"doodlepad/levelio"
	"doodlepad/play"
	"doodlepad/publish/clip"
)

// The commands whose plain keys work in a run.
const (
	stopID    = "play.stop"
	pauseID   = "play.pause"
	stepID    = "play.step"
	rewindID  = "play.rewind"
	restartID = "play.restart"
)

const clipID = "play.clip"

// Runs is what other features can ask of this one.
type Runs struct {
	// Watch plays some keys in a level, as a run that the user can take over.
	Watch func(level *drawtab.Tab, start play.Start, keys play.Holds)
	// SaveClip asks where to save a clip of the tab's level.
	SaveClip func(level *drawtab.Tab, c clip.Clip)
}

// Install adds the feature to a window. editScript opens a doodad's script at a line.
func Install(w *drawtab.Window, editScript func(doodad *drawtab.Tab, line int)) Runs {
	showsArcs := false
	states := drawtab.NewPerTab(w, func(t *drawtab.Tab) *tabState { return newTabState(t, editScript) })
	jumps := drawtab.NewPerTab(w, func(t *drawtab.Tab) *arcs { return newArcs(t, &showsArcs) })

	w.AddPanel(drawtab.PanelKind{ID: consolePanel, Title: "Console", Keys: "F10", Icon: icons.Script, Rare: true,
		New: func(t *drawtab.Tab) drawtab.Panel { return states.Of(t).newConsolePanel() }})
	w.Commands.Add(command.Under("Play", w.HasLevel, []*command.Command{
		{ID: "play.start", Title: "Test Run", Group: 10, Keys: "P", Icon: icons.Play,
			Run: states.On((*tabState).runFromStart)},
		{ID: "play.here", Title: "Test Run from the Cursor", Group: 10, Keys: "Ctrl+Shift+P",
			Run: states.On(func(s *tabState) { s.runFrom(s.tab.Cursor()) })},
		{ID: "play.items", Title: "Test Run with Items…", Group: 10, Keys: "Ctrl+Alt+P",
			Run: states.On((*tabState).chooseItems)},
		{ID: "play.doodad", Title: "Try the Doodad", Group: 10, Keys: "P", Icon: icons.Play, Enabled: w.HasDoodad,
			Run: states.On((*tabState).tryDoodad)},
		{ID: clipID, Title: "Save the Run as a Clip…", Group: 20, Icon: theme.MediaVideoIcon(), Light: true,
			Enabled: states.When((*tabState).hasClip), Run: states.On((*tabState).saveRunAsClip)},
		{ID: "play.clearTrail", Title: "Clear the Trail", Group: 20, Keys: "Shift+J", Light: true,
			Enabled: states.When(func(s *tabState) bool { return s.trail != nil }),
			Run:     states.On(func(s *tabState) { s.setTrail(nil) })},
		{ID: "play.arcs", Title: "Jump Arcs at the Cursor", Group: 20, Keys: "J", Light: true,
			Checked: func() bool { return showsArcs }, Run: jumps.On((*arcs).toggle)},
	})...)

	running := states.When(func(s *tabState) bool { return s.running != nil })
	inRun := func(do func(*session)) func() { return states.On(func(s *tabState) { do(s.running) }) }
	w.Commands.Add(command.Under("Play/During a Test Run", running, []*command.Command{
		{ID: pauseID, Title: "Pause", Group: 10, Keys: "P", Icon: theme.MediaPauseIcon(), Light: true,
			Checked: states.When(func(s *tabState) bool { return s.running != nil && s.running.run.Paused }),
			Run:     inRun((*session).togglePause)},
		{ID: stepID, Title: "Step One Tick", Group: 10, Keys: "N", Icon: theme.MediaSkipNextIcon(), Light: true,
			Run: inRun((*session).step)},
		{ID: rewindID, Title: "Rewind", Group: 10, Keys: "Z Backspace", Icon: theme.MediaFastRewindIcon(), Light: true,
			Run: inRun((*session).rewindASecond)},
		{ID: restartID, Title: "Start Again", Group: 10, Keys: "R", Icon: theme.MediaReplayIcon(), Light: true,
			Run: inRun((*session).restart)},
		{ID: stopID, Title: "Stop the Test Run", Group: 10, Keys: "Esc", Icon: icons.Stop, Light: true,
			Run: w.On((*drawtab.Tab).StopPlaying)},
	})...)
	w.OfferButtons(
		drawtab.Button{Command: "play.start", Bar: drawtab.TopRight, Order: 30, Only: levelio.Level},
		drawtab.Button{Command: "play.doodad", Bar: drawtab.TopRight, Order: 30, Only: levelio.Doodad},
	)
	watch := func(level *drawtab.Tab, start play.Start, keys play.Holds) { states.Of(level).runLevel(start, keys) }
	return Runs{Watch: watch, SaveClip: saveClip}
}
