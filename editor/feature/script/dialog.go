package script

import (
	"context"
	"errors"
	"math"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"doodlepad/doodads"
	"doodlepad/doodads/scriptapi"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/shell"
	"doodlepad/editor/ui"
	"doodlepad/editor/ui/codeedit"
	"doodlepad/editor/words"
	"doodlepad/levelio"
	playscript "doodlepad/play/script"
)

// longestEditedScript is about where a key would take longer than a frame.
const longestEditedScript = 256 << 10

// tryCommand is the test run's, which plays the doodad in a small room.
const tryCommand = "play.doodad"

// dialog is the script editor.
type dialog struct {
	tab    *drawtab.Tab
	shown  *shell.Dialog
	editor *codeedit.Editor
	// fault says what is wrong with the script, and help what the name at the cursor does.
	fault, help *ui.Text
	faultLine   int
	dropDraft   func()
}

func showDialog(t *drawtab.Tab, text string, line int) {
	if len(text) > longestEditedScript {
		t.Shell.Tell("The script is too long to edit here",
			"Use Export Script, edit the file in a text editor, and then use Import Script.")
		return
	}
	d := &dialog{tab: t, fault: ui.NewText(" "), help: ui.NewHint(" ")}
	d.editor = codeedit.New(t.Shell.Canvas(), text, scriptapi.Globals())
	d.editor.SetPlaceHolder("Pick a starter above, or write main(), which the game calls.")
	checking := t.Shell.NewLatest(shell.Pace{}, d.check)
	d.editor.OnChanged, d.editor.OnCursorMoved = checking.Request, d.explainNameAtCursor
	if t.Drawing().Locked {
		d.editor.SetReadOnly()
	}
	d.fault.Color = theme.ColorNameError
	faultRow := ui.NewPlate("", d.fault)
	faultRow.OnTapped = func() { d.editor.GoToLine(d.faultLine) }
	foot := ui.Wide(1, container.NewVBox(faultRow, d.help))
	middle := container.NewBorder(nil, nil, nil, ui.Wide(230, d.newReference()), d.editor)
	content := container.NewBorder(d.newToolBar(), foot, nil, nil, ui.Sized(0, 420, middle))
	d.shown = t.Shell.Show("Script", 960, content, d.choices()...)
	d.dropDraft = t.Doc().KeepDraft(func(h *levelio.Header) { h.Script = d.editor.Text() })
	checking.Request()
	d.editor.GoToLine(line)
}

func (d *dialog) newToolBar() fyne.CanvasObject {
	starters := &widget.Select{PlaceHolder: "Start from…"}
	for _, starter := range doodads.Starters {
		starters.Options = append(starters.Options, string(starter))
	}
	starters.OnChanged = func(name string) {
		if name != "" {
			d.editor.Replace(doodads.Starter(name).Script(&d.tab.Drawing().Header))
			starters.ClearSelected()
		}
	}
	line := ui.NewEntry("")
	line.OnSubmitted = func(string) {
		number, err := line.Int("", 1, math.MaxInt32)
		if err == nil {
			line.SetText("")
			d.editor.GoToLine(number)
		}
	}
	load := widget.NewButton("Import…", func() { importScript(d.tab, d.takeImported) })
	ui.SetEnabled(starters, !d.tab.Drawing().Locked)
	ui.SetEnabled(load, !d.tab.Drawing().Locked)
	return container.NewHBox(ui.Wide(170, starters), widget.NewLabel("Go to line"), ui.Wide(56, line),
		layout.NewSpacer(), load, widget.NewButton("Export…", func() { exportScript(d.tab, d.editor.Text()) }))
}

func (d *dialog) takeImported(script string) {
	if len(script) > longestEditedScript {
		d.shown.ShowError(errors.New("that script is too long to edit here: use Doodad › Import Script"))
		return
	}
	d.editor.Replace(script)
}

func (d *dialog) choices() []shell.Choice {
	if d.tab.Drawing().Locked {
		return []shell.Choice{{Label: "Close", Esc: true, Do: d.dropDraft}}
	}
	keep := func() {
		setScript(d.tab, d.editor.Text())
		d.dropDraft()
	}
	choices := []shell.Choice{{Label: "Cancel", Esc: true, Do: d.confirmLoss}}
	if commands := d.tab.Window.Commands; commands.Find(tryCommand) != nil {
		choices = append(choices, shell.Choice{Label: "Keep and Try", Do: func() {
			keep()
			commands.Do(tryCommand)
		}})
	}
	return append(choices, shell.Choice{Label: "OK", Enter: true, Do: keep})
}

func (d *dialog) confirmLoss() {
	text, line := d.editor.Text(), d.editor.Line()
	if text == d.tab.Drawing().Script {
		d.dropDraft()
		return
	}
	d.tab.Shell.Ask("Discard your changes to the script?", "They have not been put in the doodad.",
		shell.Choice{Label: "Discard", Danger: true, Do: d.dropDraft},
		shell.Choice{Label: "Keep Editing", Enter: true, Esc: true, Do: func() { showDialog(d.tab, text, line) }})
}

// check compiles the script in the background, as a long one takes more than a frame.
func (d *dialog) check() shell.Job {
	text := d.editor.Text()
	return func(context.Context) func() {
		message, line := " ", 0
		problem := playscript.Check(text)
		if problem != nil && strings.TrimSpace(text) != "" {
			message, line = words.Sentence(problem), problem.Line
		}
		return func() {
			d.faultLine = line
			d.fault.Set(words.OneLine(message, 140))
			d.editor.MarkFault(line)
		}
	}
}

func (d *dialog) explainNameAtCursor() {
	entry, found := scriptapi.Find(d.editor.NameAtCursor())
	if found {
		d.explain(entry)
	}
}

func (d *dialog) explain(entry scriptapi.Entry) { d.help.Set(entry.Usage + "    " + entry.Help) }
