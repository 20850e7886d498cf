package actors

import (
	"doodlepad/editor/drawtab"
	"doodlepad/editor/shell"
	"doodlepad/editor/ui"
)

// replacer offers the doodads that a tab's selected actors could become.
type replacer struct {
	tab    *drawtab.Tab
	picker *picker // of the open dialog, or nil
}

func newReplacer(t *drawtab.Tab) *replacer {
	r := &replacer{tab: t}
	t.AddHooks(drawtab.Hooks{DoodadsChanged: func() {
		if r.picker != nil {
			r.picker.fill()
		}
	}})
	return r
}

func (r *replacer) ask() {
	var dialog *shell.Dialog
	r.picker = newPicker(r.tab, func(name string) {
		r.picker = nil
		dialog.CloseThen(func() { r.tab.Actors.Replace(name) })
	})
	r.picker.fill()
	dialog = r.tab.Shell.Show("Replace with Which Doodad?", 560, ui.Sized(0, 400, r.picker.object),
		shell.Choice{Label: "Cancel", Esc: true, Do: func() { r.picker = nil }})
	dialog.Focus(r.picker.search)
}
