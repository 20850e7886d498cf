// Package script edits, imports and exports a doodad's script.
package script

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"doodlepad/doodads"
	"doodlepad/editor/command"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/shell"
	"doodlepad/editor/words"
	"doodlepad/icons"
	"doodlepad/internal/filename"
	"doodlepad/levelio"
)

// Install adds the feature to a window.
func Install(w *drawtab.Window) {
	edit := func(t *drawtab.Tab) { EditAt(t, 1) }
	load := func(t *drawtab.Tab) { importScript(t, func(script string) { setScript(t, script) }) }
	export := func(t *drawtab.Tab) { exportScript(t, t.Drawing().Script) }
	w.Commands.Add(command.Under("Doodad", w.HasDoodad, []*command.Command{
		{ID: "doodad.script", Title: "Edit Script…", Group: 20, Icon: icons.Script, Run: w.On(edit)},
		{ID: "doodad.importScript", Title: "Import Script…", Group: 20, Run: w.On(load)},
		{ID: "doodad.exportScript", Title: "Export Script…", Group: 20, Run: w.On(export)},
	})...)
}

// EditAt opens the script of the doodad in a tab, with the cursor in a line, counted from 1.
func EditAt(t *drawtab.Tab, line int) { showDialog(t, t.Drawing().Script, line) }

var scriptFiles = shell.Files("JavaScript", "js")

func setScript(t *drawtab.Tab, script string) {
	err := t.Doc().Update("Edit Script", func(d *levelio.Drawing) { d.Script = script })
	t.Fail(err)
	if err == nil {
		lines := len(slices.Collect(strings.Lines(script)))
		t.Say("The script has " + words.Counted(lines, "line") + ".")
	}
}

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
		write := func(context.Context) error { return t.Window.Env.Files.WriteBytes(path, []byte(script)) }
		t.Shell.Write("Exporting", "The script was not exported", write,
			func() { t.Say("Exported " + words.OneLine(filepath.Base(path), 60) + ".") })
	})
}
