// Package doodad is the drawing of doodads:
// new ones, their properties, hitbox and frames, and what follows their saves.
package doodad

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strconv"

	"fyne.io/fyne/v2/container"

	"doodlepad/doodads"
	"doodlepad/editor/actortools"
	"doodlepad/editor/command"
	"doodlepad/editor/document"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/tools"
	"doodlepad/editor/ui"
	"doodlepad/icons"
	"doodlepad/levelio"
	"doodlepad/palette"
	"doodlepad/play"
)

// Install adds the feature to a window.
func Install(w *drawtab.Window) {
	w.AddTools(drawtab.Tool{ID: "hitbox", Title: "Hitbox", Keys: "K", Icon: icons.Hitbox, Only: levelio.Doodad,
		Hint: "Drag out the area that others collide with, or adjust it. Right-click clears it.",
		New:  func(t *drawtab.Tab) tools.Tool { return actortools.HitboxTool(t) }})
	w.AddPanel(drawtab.PanelKind{ID: framesPanelID, Title: "Frames", Keys: "F6", Icon: icons.Layers,
		Only: levelio.Doodad, First: true, Tall: true, New: newFramesPanel})
	w.Commands.Add(
		&command.Command{ID: "file.newDoodad", Title: "New Doodad…", Menu: "File", Group: 10, Keys: "Ctrl+Shift+N",
			Icon: icons.Doodad, StartScreen: 30, Run: func() { newDoodad(w) }},
		&command.Command{ID: "doodad.properties", Title: "Doodad Properties…", Menu: "Doodad", Group: 10,
			Keys: "Ctrl+P", Icon: icons.Settings, Enabled: w.HasDoodad, Run: w.On(editProperties)},
	)
	w.Commands.Add(command.Under("Doodad", w.HasDoodad, frameCommands(w))...)
	w.EachTab(func(t *drawtab.Tab) {
		if t.Is(levelio.Doodad) {
			t.AddHooks(drawtab.Hooks{Saving: func(request *document.SaveRequest) { followSave(t, request) }})
		}
	})
}

// sizeEntries are a doodad's width and height.
type sizeEntries struct{ width, height *ui.Entry }

func newSizeEntries(size image.Point) sizeEntries {
	return sizeEntries{ui.NewEntry(strconv.Itoa(size.X)), ui.NewEntry(strconv.Itoa(size.Y))}
}

func (e sizeEntries) field() ui.Field {
	hint := ui.NewHint(fmt.Sprintf("pixels; the player is %d × %d", play.PlayerSize().X, play.PlayerSize().Y))
	return ui.Row("Size", container.NewHBox(ui.Wide(64, e.width), ui.NewText("×"), ui.Wide(64, e.height), hint))
}

func (e sizeEntries) size() (image.Point, error) {
	width, errWidth := e.width.Int("the width", 1, levelio.MaxDoodadSide)
	height, errHeight := e.height.Int("the height", 1, levelio.MaxDoodadSide)
	return image.Pt(width, height), cmp.Or(errWidth, errHeight)
}

func newDoodad(w *drawtab.Window) {
	const noScript = "Decoration (no script)"
	title, sizes := ui.NewEntry(""), newSizeEntries(image.Pt(64, 64))
	title.PlaceHolder = "As the game's menu shows it"
	var starter doodads.Starter
	label := func(s doodads.Starter) string { return cmp.Or(string(s), noScript) }
	behaviour := ui.NewChoice(append([]doodads.Starter{""}, doodads.Starters...), label, &starter, nil)
	fields := ui.Fields(ui.Row("Title", title), sizes.field(), ui.Row("Behaviour", behaviour))
	w.Shell.Form("New Doodad", 460, fields, "Create", func() error {
		size, err := sizes.size()
		if err != nil {
			return err
		}
		presets := palette.Presets()
		usual := slices.IndexFunc(presets, func(p palette.Preset) bool { return p.Name == palette.DoodadPreset })
		d := levelio.NewDoodad(size, presets[usual].Palette)
		d.Title, d.Author = title.Text, w.Prefs.Author
		if starter != "" {
			d.Script = starter.Script(&d.Header)
		}
		w.Prepare(d).Show()
		return nil
	}).Focus(title)
}
