package editor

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
	"doodlepad/editor/ui"
	"doodlepad/internal/filename"
	"doodlepad/levelio"
	"doodlepad/levelio/safefile"
)

// longestEditedScript is about where Fyne's entry takes a noticeable time for each key.
const longestEditedScript = 64 << 10

var scriptFiles = fileType{"JavaScript", []string{"js"}}

func starterNames() (names []string) {
	for _, starter := range doodads.Starters {
		names = append(names, string(starter))
	}
	return names
}

func (t *drawingTab) setScript(script string) {
	err := t.doc.Update("Edit Script", func(d *levelio.Drawing) { d.Script = script })
	t.Fail(err)
	if err == nil {
		t.Say("The script has " + counted(strings.Count(strings.TrimSuffix(script, "\n"), "\n")+min(len(script), 1), "line") + ".")
	}
}

func (t *drawingTab) editScript(text string) {
	w, drawing := t.w, t.doc.Drawing()
	if len(text) > longestEditedScript {
		w.tell("The script is too long to edit here", "Use Export Script, edit the file in a text editor, and then use Import Script.")
		return
	}
	entry := ui.NewMultiLineEntry(text)
	entry.TextStyle.Monospace = true
	entry.PlaceHolder = "The game calls main() when the level starts. Pick a starter above, or write your own."
	starters := &widget.Select{Options: starterNames(), PlaceHolder: "Start from…"}
	starters.OnChanged = func(name string) {
		if name != "" {
			w.retype(entry, doodads.Starter(name).Script(&drawing.Header))
			starters.ClearSelected()
		}
	}
	var dialog *modal
	load := widget.NewButton("Import…", func() {
		t.importScript(func(script string) {
			if len(script) > longestEditedScript {
				dialog.complain(errors.New("that script is too long to edit here: use Doodad > Import Script"))
			} else {
				w.retype(entry, script)
			}
		})
	})
	top := container.NewHBox(ui.Wide(150, starters), layout.NewSpacer(), load, widget.NewButton("Export…", func() { t.exportScript(entry.Text) }))
	choices := []choice{{Label: "Close", Esc: true}}
	if !drawing.Locked {
		choices = []choice{{Label: "Cancel", Esc: true, Do: func() { t.confirmScriptLoss(entry.Text) }}, {Label: "OK", Enter: true, Do: func() { t.setScript(entry.Text) }}}
	} else {
		entry.Disable()
		starters.Disable()
		load.Disable()
	}
	dialog = w.show("Script", 760, container.NewBorder(top, nil, nil, nil, ui.Sized(0, 420, entry)), choices...)
	w.win.Canvas().Focus(entry)
}

func (t *drawingTab) confirmScriptLoss(text string) {
	if text != t.doc.Drawing().Script {
		t.w.ask("Discard your changes to the script?", "They have not been put in the doodad.",
			choice{Label: "Discard", Danger: true}, choice{Label: "Keep Editing", Enter: true, Esc: true, Do: func() { t.editScript(text) }})
	}
}

// retype replaces an entry's text as a paste would, so that its Undo brings the old one back.
func (w *Window) retype(entry *ui.Entry, text string) {
	w.win.Canvas().Focus(entry)
	entry.TypedShortcut(&fyne.ShortcutSelectAll{})
	entry.TypedShortcut(&fyne.ShortcutPaste{Clipboard: fixedClipboard(text)})
}

type fixedClipboard string

func (c fixedClipboard) Content() string { return string(c) }
func (fixedClipboard) SetContent(string) {}

func (t *drawingTab) importScript(use func(script string)) {
	t.w.chooseFile("Import Script", scriptFiles, func(path string) {
		t.w.attempt("Reading", "The script was not imported", func(context.Context) (func() error, error) {
			script, err := doodads.ReadScript(path)
			return func() error { use(script); return nil }, err
		})
	})
}

func (t *drawingTab) exportScript(script string) {
	suggested := t.suggestedPath()
	t.w.chooseTarget("Export Script", filename.TrimExt(suggested)+".js", scriptFiles, func(path string) {
		t.w.attempt("Exporting", "The script was not exported", func(context.Context) (func() error, error) {
			return func() error { t.Say("Exported " + oneLine(filepath.Base(path), 60) + "."); return nil }, safefile.WriteBytes(path, []byte(script))
		})
	})
}
