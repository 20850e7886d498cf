package testrun

import (
	"slices"

	"fyne.io/fyne/v2"

	"doodlepad/editor/command"
	"doodlepad/play"
)

// gameKeys are the game's own.
var gameKeys = map[fyne.KeyName]play.Keys{
	fyne.KeyLeft: play.Left, fyne.KeyA: play.Left, fyne.KeyRight: play.Right, fyne.KeyD: play.Right,
	fyne.KeyUp: play.Up, fyne.KeyW: play.Up, fyne.KeyDown: play.Down, fyne.KeyS: play.Down,
	fyne.KeySpace: play.Use, fyne.KeyQ: play.Use,
}

// keyboard is the game's keys that are down.
type keyboard struct {
	held map[fyne.KeyName]bool
	// tapped holds a key for one tick, even if it went down and up between two.
	tapped play.Keys
}

func (k *keyboard) hold(key fyne.KeyName, down bool) {
	k.held[key] = down
	if down {
		k.tapped |= gameKeys[key]
	}
}

func (k *keyboard) keys() play.Keys {
	keys := k.tapped
	for key, down := range k.held {
		if down {
			keys |= gameKeys[key]
		}
	}
	return keys
}

func (k *keyboard) release() {
	clear(k.held)
	k.tapped = 0
}

// Hold takes a key that goes down or up during the run.
func (s *session) Hold(key fyne.KeyName, down bool) {
	if gameKeys[key] != 0 {
		s.keyboard.hold(key, down)
		if down {
			s.run.TakeOver()
		}
		return
	}
	switch id := s.commandFor(key); {
	case id == rewindID:
		s.holdRewind(down)
	case id == "" || !down:
	case id == stopID:
		s.tab.Shell.Post(s.tab.StopPlaying) // later, or this press would go on to cancel the tool's work
	default:
		s.tab.Window.Commands.Do(id)
	}
}

// commandFor looks a key up among the run's commands, since a run keeps plain keys from all the others.
func (s *session) commandFor(key fyne.KeyName) (id string) {
	commands := s.tab.Window.Commands
	for _, id := range []string{stopID, pauseID, stepID, rewindID, restartID, "panel." + consolePanel} {
		if slices.Contains(commands.KeysOf(commands.Find(id)), command.PlainChord(key)) {
			return id
		}
	}
	return ""
}
