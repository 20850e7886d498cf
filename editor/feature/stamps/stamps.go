// Package stamps is the tool that places stamps, the panel of the user's library of them, and the command that makes
// one.
package stamps

import (
	"context"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"github.com/adrg/xdg"

	"doodlepad/canvas/render"
	"doodlepad/editor/command"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/shell"
	"doodlepad/editor/stamps"
	"doodlepad/editor/tools"
	"doodlepad/editor/tools/piece"
	"doodlepad/editor/ui"
	"doodlepad/editor/words"
	"doodlepad/icons"
)

const (
	toolID  = "stamp"
	panelID = "stamps"
)

// feature is the library, and the stamp in the user's hand. All tabs share them.
type feature struct {
	w       *drawtab.Window
	library stamps.Library
	items   []*item
	reading *shell.Latest
	version int // goes up when the panels have to show something else

	chosen  string // the path of the held stamp
	held    *stamps.Stamp
	picture *render.Picture
}

// Install adds the feature to a window.
func Install(w *drawtab.Window) {
	f := &feature{w: w, library: stamps.Library(filepath.Join(xdg.DataHome, "doodlepad", "stamps"))}
	f.reading = w.Shell.NewLatest(shell.Pace{}, f.readLibrary)
	w.AddTools(drawtab.Tool{ID: toolID, Title: "Stamp", Keys: "S", Icon: icons.Stamp, Options: f.options,
		Hint: "Click to place the stamp, or drag for a row of them. Shift+H flips it.",
		New:  func(t *drawtab.Tab) tools.Tool { return tools.NewStamp(t, f.heldClip) }})
	w.AddPanel(drawtab.PanelKind{ID: panelID, Title: "Stamps", Icon: icons.Stamp,
		Upper: true, New: f.newPanel})
	w.Commands.Add(&command.Command{ID: "stamps.make", Title: "Make a Stamp…", Menu: "Select", Group: 20,
		Keys: "Ctrl+Shift+B", Icon: icons.Stamp,
		Enabled: w.When(hasSelection), Run: w.On(f.askToMake)})
	holding := w.When(func(t *drawtab.Tab) bool { return f.held != nil && t.Tools.Holds(toolID) })
	turn := func(turn piece.Turn) func() { return w.On(func(t *drawtab.Tab) { f.turn(t, turn) }) }
	w.Commands.Add(command.Under("Tools/Stamps", holding, []*command.Command{
		{ID: "stamps.flipAcross", Title: "Flip the Stamp Horizontally", Group: 10, Keys: "Shift+H", Icon: icons.FlipH,
			Run: turn(piece.FlipAcross)},
		{ID: "stamps.flipDown", Title: "Flip the Stamp Vertically", Group: 10, Keys: "Shift+V", Icon: icons.FlipV,
			Run: turn(piece.FlipDown)},
		{ID: "stamps.turnRight", Title: "Rotate the Stamp Right", Group: 10, Keys: "Shift+R", Icon: icons.Rotate,
			Run: turn(piece.TurnRight)},
		{ID: "stamps.turnLeft", Title: "Rotate the Stamp Left", Group: 10, Keys: "Shift+L", Run: turn(piece.TurnLeft)},
		{ID: "stamps.edit", Title: "Edit the Stamp", Group: 10, Icon: icons.Edit, Run: func() { w.Open(f.chosen) }},
		{ID: "stamps.rename", Title: "Rename the Stamp…", Group: 10, Icon: icons.Text, Run: f.askToRename},
		{ID: "stamps.delete", Title: "Delete the Stamp…", Group: 10, Icon: icons.Remove, Run: f.askToDelete},
	})...)
	w.EachTab(func(t *drawtab.Tab) {
		wasHeld := false
		t.AddHooks(drawtab.Hooks{Refresh: func() {
			takenUp := t.Tools.Holds(toolID) && !wasHeld
			wasHeld = t.Tools.Holds(toolID)
			if takenUp {
				t.Selection().None() // the keys that flip are now the stamp's
				t.Sidebar.Show(panelID)
			}
		}})
	})
}

func hasSelection(t *drawtab.Tab) bool {
	return !t.Playing() && (t.Selection().Active() || len(t.Actors.Selected()) > 0)
}

func (f *feature) heldClip() (*tools.Clip, *render.Picture) {
	if f.held == nil {
		return nil, nil
	}
	return f.held.Clip, f.picture
}

// choose puts a stamp in the user's hand as its file has it now.
func (f *feature) choose(t *drawtab.Tab, path string) {
	library := t.Doodads.Sprites.Library()
	t.Shell.Attempt("Reading the stamp", "The stamp cannot be used", func(ctx context.Context) (func() error, error) {
		stamp, err := stamps.Load(ctx, path, library)
		return func() error {
			f.hold(t, path, stamp)
			return nil
		}, err
	})
}

// hold puts a stamp in the user's hand at once. Its picture follows.
func (f *feature) hold(t *drawtab.Tab, path string, stamp *stamps.Stamp) {
	f.chosen, f.held, f.picture = path, stamp, nil
	t.Tools.Choose(toolID)
	t.Canvas.ModifiersChanged()
	f.changed()
	go func() {
		picture, _ := stamp.Picture(context.Background()) // without one its frame is shown
		t.Shell.Post(func() {
			if f.held == stamp {
				f.picture = picture
				t.Canvas.InvalidateAll()
			}
		})
	}()
}

func (f *feature) turn(t *drawtab.Tab, turn piece.Turn) {
	turned, err := f.held.Turned(turn)
	t.Fail(err)
	if err == nil {
		f.hold(t, f.chosen, turned)
	}
}

func (f *feature) changed() {
	f.version++
	f.w.Refresh()
}

// options is the stamp tool's part of the tool bar.
func (f *feature) options(t *drawtab.Tab) (fyne.CanvasObject, func()) {
	status := ui.NewHint("")
	row := container.NewHBox(t.Buttons.Icons("stamps.flipAcross", "stamps.flipDown", "stamps.turnRight"),
		ui.Inset(status, 6, 0))
	return row, func() {
		if f.held == nil {
			status.Set("Pick one in the Stamps panel.")
		} else {
			status.Set(words.OneLine(nameOf(f.chosen), 40))
		}
	}
}
