// Package text is the tool that writes, its options, and the commands on a text.
package text

import (
	"context"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
	"github.com/adrg/xdg"

	"doodlepad/editor/command"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/shell"
	"doodlepad/editor/tools"
	"doodlepad/editor/tools/lettering"
	"doodlepad/editor/ui"
	"doodlepad/icons"
	"doodlepad/levelio"
)

const toPixelsID = "text.toPixels"

// feature is the fonts, which all tabs share.
type feature struct{ fonts *lettering.Fonts }

// Install adds the feature to a window.
func Install(w *drawtab.Window) {
	install(w, lettering.SystemFonts(filepath.Join(xdg.CacheHome, "doodlepad")))
}

func install(w *drawtab.Window, fonts *lettering.Fonts) {
	f := &feature{fonts}
	w.AddTools(drawtab.Tool{ID: "text", Title: "Text", Keys: "T", Icon: icons.Text, New: f.newTool,
		Options: drawtab.Options(f.faceOption, sizeOption, toPixelsOption),
		Hint:    "Click and type, or click a text to change it. Enter ends it, Shift+Enter starts a line."})
	w.Commands.Add(
		&command.Command{ID: toPixelsID, Title: "Turn Text into Pixels", Menu: "Layer", Group: 50, Light: true,
			Enabled: w.When(func(t *drawtab.Tab) bool { return textLayer(t) >= 0 }), Run: w.On(turnIntoPixels)},
		&command.Command{ID: "edit.pasteText", Title: "Paste into the Text", Keys: "Ctrl+V", Light: true,
			Enabled: w.When(func(t *drawtab.Tab) bool { return t.Tools.Typing() != nil }),
			Run:     w.On(func(t *drawtab.Tab) { t.Tools.Typing().Type(fyne.CurrentApp().Clipboard().Content()) })},
	)
}

func (f *feature) newTool(t *drawtab.Tab) tools.Tool {
	var tool *tools.Text
	loading := t.Shell.NewLatest(shell.Pace{}, func() shell.Job {
		spec := tool.Spec()
		return func(context.Context) func() {
			f.fonts.Set(spec)
			return func() {
				if t.Shell.Working() { // that work must not see the drawing change
					t.Shell.WhenFree(tool.Refresh)
				} else {
					tool.Refresh()
				}
			}
		}
	})
	t.AddHooks(drawtab.Hooks{Close: loading.Cancel})
	tool = tools.NewText(t, t.Tools.Settings(), tools.TextWindow{
		Fonts: f.fonts, LoadFonts: loading.Request, OptionsChanged: t.Tools.SettingsChanged, SetLayer: t.SetLayer,
		AskAltered: func(proceed func(keep bool)) { t.Shell.Post(func() { askAltered(t, proceed) }) },
	})
	return tool
}

func askAltered(t *drawtab.Tab, proceed func(keep bool)) {
	t.Shell.Ask("This text's pixels have been changed",
		"A part has been moved, erased, turned or scaled since it was written. Writing it again loses those changes. "+
			"Or keep these pixels as they are, and get the words as a new text.",
		shell.Cancel,
		shell.Choice{Label: "Write It Again", Danger: true, Do: func() { proceed(false) }},
		shell.Choice{Label: "Keep Both", Enter: true, Do: func() { proceed(true) }})
}

// textLayer returns the layer of the text that is being written, or else the active one if it is a text's, or -1.
func textLayer(t *drawtab.Tab) int {
	switch tool, holdsText := t.Tools.Tool().(*tools.Text); {
	case t.Playing():
		return -1
	case holdsText && tool.Typing():
		return tool.Layer()
	case t.Drawing().Layers[t.Layer()].Text != nil:
		return t.Layer()
	}
	return -1
}

func turnIntoPixels(t *drawtab.Tab) {
	layer := textLayer(t)
	t.Finish()
	t.Shell.WhenFree(func() {
		if layer < len(t.Drawing().Layers) {
			t.TextToPixels(layer)
		}
	})
}

func sizeOption(t *drawtab.Tab) (fyne.CanvasObject, func()) {
	size := &t.Tools.Settings().TextSize
	object, refresh := drawtab.PixelsOption(t, size, tools.TextSizes, func() bool { return true })
	return object, func() {
		refresh()
		text := t.Tools.Typing()
		if text != nil { // it follows the options and the swatch, wherever the pointer is
			text.Refresh()
		}
	}
}

func toPixelsOption(t *drawtab.Tab) (fyne.CanvasObject, func()) {
	button := widget.NewButton("Turn into Pixels", func() { t.Window.Commands.Do(toPixelsID) })
	ui.SetShown(button, t.Is(levelio.Level))
	return button, func() { ui.SetEnabled(button, textLayer(t) >= 0) }
}
