package editor

import (
	"bytes"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"doodlepad/editor/command"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/feature/featuretest"
	"doodlepad/editor/shell/shelltest"
	"doodlepad/editor/ui"
	"doodlepad/levelio"
	"doodlepad/levelio/diff"
)

var randomUsers = flag.Int("random-users", 3, "how many seeds TestRandomUse tries")

// TestRandomUse lets the features meet each other in orders that nobody has thought of. Whatever
// happens, nothing may panic, each drawing must save whole, and undo must lead back to how it was opened.
func TestRandomUse(t *testing.T) {
	for seed := range uint64(*randomUsers) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			u := newRandomUser(t, seed)
			for _, name := range []string{"testdata/packs/by-the-game.levelpack", "testdata/doodads/spring-rle.doodad",
				"samples/first-steps.level"} {
				u.Open(u.CopyIn(name))
			}
			for range 300 {
				u.act()
			}
			u.check()
		})
	}
}

func newRandomUser(t *testing.T, seed uint64) *randomUser {
	e := featuretest.Start(t, installFeatures)
	e.Window.Prefs.Game = e.Path("no game") // so that none is started
	return &randomUser{Editor: e, t: t, random: rand.New(rand.NewPCG(seed, 0)),
		opened: map[*drawtab.Tab]*levelio.Drawing{}}
}

type randomUser struct {
	*featuretest.Editor
	t       *testing.T
	random  *rand.Rand
	opened  map[*drawtab.Tab]*levelio.Drawing // each as it was with nothing to undo
	menus   []string                          // from which it runs commands, or nil for all
	pressed fyne.PointEvent                   // where its last drag began
}

func (u *randomUser) act() {
	tab := u.Window.Drawing()
	if tab != nil && !tab.Doc().CanUndo() && !tab.Doc().Editing() {
		u.opened[tab] = u.saved(tab)
	}
	inDialog := u.Window.Shell.Canvas().Overlays().Top() != nil
	switch choice := u.random.IntN(10); {
	case choice < 6 && tab != nil && tab.Tools.Typing() != nil:
		u.write(tab)
	case choice < 2 || inDialog && choice < 7:
		u.click()
	case choice < 3 || inDialog:
		u.press()
	case choice < 6 && tab != nil:
		u.drag(tab)
	default:
		u.runCommand()
	}
	u.Idle()
}

func (u *randomUser) runCommand() {
	commands := slices.DeleteFunc(u.Window.Commands.InMenuOrder(), func(c *command.Command) bool {
		leavesTheWindow := c.ID == "file.quit" || c.ID == "help.manual"
		menu, _, _ := strings.Cut(c.Menu, "/")
		return !c.IsEnabled() || leavesTheWindow || u.menus != nil && !slices.Contains(u.menus, menu)
	})
	if len(commands) == 0 {
		u.Press(fyne.KeyEscape) // ends a test run
		return
	}
	id := commands[u.random.IntN(len(commands))].ID
	u.t.Log("do", id)
	u.Window.Commands.Do(id)
}

func (u *randomUser) click() {
	texts := shelltest.Visible(u.Window.Shell.Canvas())
	shown := texts[u.random.IntN(len(texts))]
	if u.random.IntN(3) == 0 {
		shown = texts[len(texts)-1] // in a dialog, what confirms it
	}
	for _, w := range slices.Backward(shown.Within) {
		_, isDialog := w.(*widget.PopUp)
		if entry, ok := w.(*ui.Entry); ok && !entry.Disabled() {
			text := []string{"", "0", "-3", "7", "300", "99999999999", "x y", "#0f0"}[u.random.IntN(8)]
			u.t.Logf("type %q over %q", text, shown.Text)
			entry.SetText(text)
			return
		}
		if tappable, ok := w.(fyne.Tappable); ok && !isDialog {
			u.t.Logf("click %q", shown.Text)
			tappable.Tapped(&fyne.PointEvent{Position: fyne.NewPos(4, w.Size().Height/2)})
			return
		}
	}
}

func (u *randomUser) press() {
	key := []fyne.KeyName{fyne.KeyEscape, fyne.KeyEscape, fyne.KeyReturn, fyne.KeyRight,
		fyne.KeyDelete}[u.random.IntN(5)]
	u.t.Log("press", key)
	u.Press(key)
}

func (u *randomUser) write(tab *drawtab.Tab) {
	letter := []rune("aW é出\b\b")[u.random.IntN(7)]
	u.t.Logf("write %q", letter)
	if letter == '\b' {
		tab.TakeKey(fyne.KeyBackspace)
	} else {
		tab.TakeRune(letter)
	}
}

// drag now and then runs a command before it lets go.
func (u *randomUser) drag(tab *drawtab.Tab) {
	corner, size := u.App().Driver().AbsolutePositionForObject(tab.Canvas), tab.Canvas.Size()
	somewhere := func() fyne.PointEvent {
		return fyne.PointEvent{AbsolutePosition: corner.AddXY(size.Width*u.random.Float32(),
			size.Height*u.random.Float32())}
	}
	event := &desktop.MouseEvent{PointEvent: somewhere(), Button: desktop.MouseButtonPrimary}
	if u.random.IntN(2) == 0 && u.pressed != (fyne.PointEvent{}) {
		event.PointEvent = u.pressed // where a cut or a text may be now
	}
	u.pressed = event.PointEvent
	u.t.Log("drag from", event.AbsolutePosition)
	tab.Canvas.MouseDown(event)
	for range u.random.IntN(4) {
		event.PointEvent = somewhere()
		tab.Canvas.Dragged(&fyne.DragEvent{PointEvent: event.PointEvent})
	}
	if u.random.IntN(5) == 0 && !u.Window.Shell.Blocked() {
		u.runCommand()
	}
	tab.Canvas.MouseUp(event)
}

// saved returns a tab's drawing as a save would hold it.
func (u *randomUser) saved(tab *drawtab.Tab) *levelio.Drawing {
	snapshot := tab.Doc().Snapshot()
	var file bytes.Buffer
	u.Must(levelio.Write(u.t.Context(), &file, snapshot, levelio.WriteOptions{}))
	read, err := levelio.Parse(file.Bytes())
	u.Must(err)
	u.mustMatch(tab.Doc().Name()+", saved", snapshot, read)
	return read
}

func (u *randomUser) mustMatch(what string, want, got *levelio.Drawing) {
	report, err := diff.Compare(u.t.Context(), want, got)
	if err != nil || !report.Same() {
		u.t.Fatalf("%s: %+v, %v", what, report, err)
	}
}

func (u *randomUser) check() {
	for _, id := range u.Window.Commands.Missing() {
		u.t.Errorf("there is no command %q", id)
	}
	for tab, opened := range u.opened {
		if tab.Doc().Closed() {
			continue
		}
		tab.Finish()
		u.Idle()
		u.saved(tab)
		for tab.Doc().CanUndo() {
			tab.Doc().Undo()
		}
		undone := u.saved(tab)
		undone.Files = opened.Files // a save adds thumbnails and doodads, which is no step
		u.mustMatch(tab.Doc().Name()+", all undone", opened, undone)
	}
}
