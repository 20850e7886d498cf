package editor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"doodlepad/canvas/render"
	"doodlepad/editor/stage"
	"doodlepad/editor/tools"
	"doodlepad/editor/ui"
	"doodlepad/icons"
	"doodlepad/levelio"
)

const (
	actorToolID  = "actor"
	linkToolID   = "link"
	hitboxToolID = "hitbox"
)

func actorTools() []toolKind {
	return []toolKind{
		{ID: actorToolID, Title: "Actors", Keys: "A", Icon: icons.Actor, Only: levelio.Level, Options: actorOptions,
			Hint: "Click or drag a box to select; Shift adds. Drag to move, with Ctrl to copy.",
			New:  func(t *drawingTab) tools.Tool { return t.stage.ActorTool() }},
		{ID: linkToolID, Title: "Link Actors", Keys: "K", Icon: icons.Link, Only: levelio.Level,
			Hint: "Drag between two actors to link or unlink them. Right-click removes all links.",
			New:  func(t *drawingTab) tools.Tool { return t.stage.LinkTool() }},
		{ID: hitboxToolID, Title: "Hitbox", Keys: "K", Icon: icons.Hitbox, Only: levelio.Doodad,
			Hint: "Drag out the area that others collide with, or adjust it. Right-click clears it.",
			New:  func(t *drawingTab) tools.Tool { return stage.HitboxTool(t) }},
	}
}

// A drawingTab is its stage's stage.Host.

func (t *drawingTab) ShowCast(cast *render.Cast) {
	t.cast = cast
	t.view.SetCast(cast)
}

func (t *drawingTab) StageChanged() { t.w.refresh() }
func (t *drawingTab) Inspect()      { t.showPanel(actorsPanelID) }

func (t *drawingTab) ActorMenu() {
	pointer, _ := t.view.Pointer()
	window, menu := t.w.win.Canvas(), fyne.NewMenu("")
	for _, id := range actorMenu {
		if id == "" {
			menu.Items = append(menu.Items, fyne.NewMenuItemSeparator())
			continue
		}
		c := t.w.command(id)
		item := &fyne.MenuItem{Label: c.Title, Disabled: !c.enabled(t.w), Action: func() { t.w.perform(c) }}
		if keys := t.w.keysOf(c); len(keys) > 0 {
			item.Shortcut = shownShortcut(keys[0])
		}
		menu.Items = append(menu.Items, item)
	}
	const probe = 1000
	perProbe, _ := window.PixelCoordinateForPosition(fyne.NewPos(probe, 0))
	at, unit := t.view.DevicePixel(pointer.At), probe/float32(perProbe)
	widget.ShowPopUpMenuAtPosition(menu, window, fyne.NewPos(float32(at.X)*unit, float32(at.Y)*unit))
}

// actorMenu is the commands of a right click, with "" for a line.
var actorMenu = []string{
	"actors.inspect", "actors.replace", "actors.editDoodad", "",
	"edit.cut", "edit.copy", "edit.duplicate", "edit.delete", "",
	"actors.drop", "actors.snap", "actors.unlink", "actors.selectAlike",
}

func actorCommands() []*command {
	rows := []*command{
		{ID: "actors.inspect", Title: "Actor Properties", Icon: icons.Inspector, Run: onDrawing((*drawingTab).Inspect)},
		{ID: "actors.replace", Title: "Replace Doodad…", Icon: icons.Doodad, Run: onDrawing((*drawingTab).askReplacement)},
		{ID: "actors.editDoodad", Title: "Edit Doodad", Icon: icons.Edit,
			Enabled: whenDrawing(func(t *drawingTab) bool { return t.hasActors() && t.canEditDoodad(t.stage.Selected()[0].Filename) }),
			Run:     onDrawing(func(t *drawingTab) { t.editDoodad(t.stage.Selected()[0].Filename) })},
		{ID: "actors.drop", Title: "Drop to the Floor", Keys: "End", Icon: icons.Down, Run: onDrawing(func(t *drawingTab) { t.stage.DropToFloor() })},
		{ID: "actors.snap", Title: "Align to the Grid", Icon: icons.Grid, Run: onDrawing(func(t *drawingTab) { t.stage.Snap(t.w.prefs.GridSize) })},
		{ID: "actors.unlink", Title: "Remove Links", Icon: icons.Link, Run: onDrawing(func(t *drawingTab) { t.stage.Isolate() })},
		{ID: "actors.selectAlike", Title: "Select All of This Kind", Run: onDrawing(func(t *drawingTab) { t.stage.SelectAlike() })},
	}
	for _, row := range rows {
		row.Menu, row.Group = "Level/Actors", 40
		if row.Enabled == nil {
			row.Enabled = whenDrawing((*drawingTab).hasActors)
		}
	}
	links := prefSwitch(command{ID: "view.noLinks", Title: "Hide Links", Menu: "View", Group: 40, Light: true, Enabled: hasLevel},
		func(p *prefs) *bool { return &p.HideLinks })
	return append(rows, links, &command{
		ID: "level.embed", Title: "Embed Custom Doodads on Saving", Menu: "Level", Group: 40, Enabled: hasLevel,
		Checked: whenDrawing(func(t *drawingTab) bool { return t.is(levelio.Level) && !t.doc.Drawing().NoEmbedding }),
		Run: onDrawing(func(t *drawingTab) {
			t.Fail(t.doc.Update("Embedding", func(d *levelio.Drawing) { d.NoEmbedding = !d.NoEmbedding }))
		}),
	})
}

func (t *drawingTab) hasActors() bool { return len(t.stage.Selected()) > 0 && t.captureKeys == nil }

// actorOptions is the actor tool's part of the tool bar.
func actorOptions(t *drawingTab) (fyne.CanvasObject, func()) {
	status := ui.NewHint("")
	row := container.NewHBox(t.button("panel."+doodadsPanelID), widget.NewSeparator(),
		t.button("actors.drop"), t.button("actors.snap"), t.button("edit.duplicate"), t.button("actors.inspect"), ui.Inset(status, 6, 0))
	return row, func() {
		switch placing := t.stage.Placing(); {
		case placing != "":
			status.Set("Click to place " + oneLine(t.stage.Title(placing), 30) + ". Shift places several; Esc stops.")
		case t.hasActors():
			status.Set(counted(len(t.stage.Selected()), "actor") + " selected")
		default:
			status.Set("To place an actor, pick one in the Doodads panel.")
		}
	}
}

// askReplacement offers the doodads that the selected actors could become.
func (t *drawingTab) askReplacement() {
	var dialog *modal
	d := newDrawer(t, func(name string) { dialog.closeThen(func() { t.stage.Replace(name) }) })
	d.fill()
	t.replacements = d
	dialog = t.w.show("Replace with Which Doodad?", 560, ui.Sized(0, 400, d.object), cancelChoice)
	dialog.focus(d.search)
}

// showActor selects an actor, and brings it into view.
func (t *drawingTab) showActor(id string) {
	t.selectTool(actorToolID)
	t.stage.SetPlacing("")
	t.stage.Select(id)
	if area := t.stage.Bounds(); !area.In(t.view.World()) {
		t.goTo(area)
	}
}
