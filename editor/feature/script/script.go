// Package script edits, imports and exports a doodad's script.
package script

import (
	"context"
	"errors"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"doodlepad/doodads"
	"doodlepad/editor/command"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/shell"
	"doodlepad/editor/ui"
	"doodlepad/editor/words"
	"doodlepad/icons"
	"doodlepad/internal/filename"
	"doodlepad/levelio"
	"doodlepad/levelio/safefile"
)

// Install adds the feature to a window.
func Install(w *drawtab.Window) {
	w.Commands.Add(command.Under("Doodad", w.HasDoodad, []*command.Command{
		{ID: "doodad.script", Title: "Edit Script…", Group: 20, Icon: icons.Script, Run: w.On(func(t *drawtab.Tab) { editScript(t, t.Drawing().Script) })},
		{ID: "doodad.importScript", Title: "Import Script…", Group: 20, Run: w.On(func(t *drawtab.Tab) { importScript(t, func(script string) { setScript(t, script) }) })},
		{ID: "doodad.exportScript", Title: "Export Script…", Group: 20, Run: w.On(func(t *drawtab.Tab) { exportScript(t, t.Drawing().Script) })},
	})...)
}

// longestEditedScript is about where Fyne's entry takes a noticeable time for each key.
const longestEditedScript = 64 << 10

var scriptFiles = shell.Files("JavaScript", "js")

func starterNames() (names []string) {
	for _, starter := range doodads.Starters {
		names = append(names, string(starter))
	}
	return names
}

func setScript(t *drawtab.Tab, script string) {
	err := t.Doc().Update("Edit Script", func(d *levelio.Drawing) { d.Script = script })
	t.Fail(err)
	if err == nil {
		t.Say("The script has " + words.Counted(strings.Count(strings.TrimSuffix(script, "\n"), "\n")+min(len(script), 1), "line") + ".")
	}
}

func editScript(t *drawtab.Tab, text string) {
	w, drawing := t.Window, t.Drawing()
	if len(text) > longestEditedScript {
		w.Shell.Tell("The script is too long to edit here", "Use Export Script, edit the file in a text editor, and then use Import Script.")
		return
	}
	entry := ui.NewMultiLineEntry(text)
	entry.TextStyle.Monospace = true
	entry.PlaceHolder = "The game calls main() when the level starts. Pick a starter above, or write your own."
	starters := &widget.Select{Options: starterNames(), PlaceHolder: "Start from…"}
	starters.OnChanged = func(name string) {
		if name != "" {
			retype(w, entry, doodads.Starter(name).Script(&drawing.Header))
			starters.ClearSelected()
		}
	}
	var dialog *shell.Dialog
	load := widget.NewButton("Import…", func() {
		importScript(t, func(script string) {
			if len(script) > longestEditedScript {
				dialog.ShowError(errors.New("that script is too long to edit here: use Doodad > Import Script"))
			} else {
				retype(w, entry, script)
			}
		})
	})
	top := container.NewHBox(ui.Wide(150, starters), layout.NewSpacer(), load, widget.NewButton("Export…", func() { exportScript(t, entry.Text) }))
	choices := []shell.Choice{{Label: "Close", Esc: true}}
	if !drawing.Locked {
		choices = []shell.Choice{{Label: "Cancel", Esc: true, Do: func() { confirmScriptLoss(t, entry.Text) }}, {Label: "OK", Enter: true, Do: func() { setScript(t, entry.Text) }}}
	} else {
		entry.Disable()
		starters.Disable()
		load.Disable()
	}
	dialog = w.Shell.Show("Script", 760, container.NewBorder(top, nil, nil, nil, ui.Sized(0, 420, entry)), choices...)
	w.Shell.Canvas().Focus(entry)
}

func confirmScriptLoss(t *drawtab.Tab, text string) {
	if text != t.Drawing().Script {
		t.Shell.Ask("Discard your changes to the script?", "They have not been put in the doodad.",
			shell.Choice{Label: "Discard", Danger: true}, shell.Choice{Label: "Keep Editing", Enter: true, Esc: true, Do: func() { editScript(t, text) }})
	}
}

// retype replaces an entry's text as a paste would, so that its Undo brings the old one back.
func retype(w *drawtab.Window, entry *ui.Entry, text string) {
	w.Shell.Canvas().Focus(entry)
	entry.TypedShortcut(&fyne.ShortcutSelectAll{})
	entry.TypedShortcut(&fyne.ShortcutPaste{Clipboard: fixedClipboard(text)})
}

type fixedClipboard string

func (c fixedClipboard) Content() string { return string(c) }
func (fixedClipboard) SetContent(string) {}

func importScript(t *drawtab.Tab, use func(script string)) {
	t.Shell.ChooseFile("Import Script", scriptFiles, func(path string) {
		t.Shell.Attempt("Reading", "The script was not imported", func(context.Context) (func() error, error) {
			script, err := doodads.ReadScript(path)
			return func() error {
				use(script)
				return nil
			}, err
		})
	})
}

func exportScript(t *drawtab.Tab, script string) {
	suggested := t.SuggestedPath()
	t.Shell.ChooseTarget("Export Script", filename.TrimExt(suggested)+".js", scriptFiles, func(path string) {
		t.Shell.Write("Exporting", "The script was not exported", func(context.Context) error { return safefile.WriteBytes(path, []byte(script)) },
			func() { t.Say("Exported " + words.OneLine(filepath.Base(path), 60) + ".") })
	})
}
