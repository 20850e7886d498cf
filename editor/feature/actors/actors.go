// Package actors is the tools that place and link actors, the Doodads panel to pick them from, and the Actors panel.
package actors

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"doodlepad/canvas/render"
	"doodlepad/editor/actortools"
	"doodlepad/editor/command"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/tools"
	"doodlepad/editor/ui"
	"doodlepad/editor/words"
	"doodlepad/icons"
	"doodlepad/levelio"
)

const (
	linkToolID    = "link"
	actorsPanelID = "actors"
)

// actorMenu is the commands of a right click on an actor, with "" for a line.
var actorMenu = []string{
	"actors.inspect", "actors.replace", "actors.editDoodad", "",
	"edit.cut", "edit.copy", "edit.duplicate", "edit.delete", "",
	"actors.drop", "actors.snap", "actors.unlink", "actors.selectAlike",
}

// Install adds the feature to a window.
func Install(w *drawtab.Window) {
	w.AddTools(
		drawtab.Tool{ID: drawtab.ActorTool, Title: "Actors", Keys: "A", Icon: icons.Actor, Only: levelio.Level,
			LeavesPixels: true, Options: actorOptions,
			Hint: "Click or drag a box to select; Shift adds. Drag to move, with Ctrl to copy.",
			New:  func(t *drawtab.Tab) tools.Tool { return t.Actors.ActorTool() }},
		drawtab.Tool{ID: linkToolID, Title: "Link Actors", Keys: "K", Icon: icons.Link, Only: levelio.Level,
			LeavesPixels: true,
			Hint:         "Drag between two actors to link or unlink them. Right-click removes all links.",
			New:          func(t *drawtab.Tab) tools.Tool { return t.Actors.LinkTool() }},
	)
	w.AddPanel(drawtab.PanelKind{ID: doodadsPanelID, Title: "Doodads", Keys: "F6", Icon: icons.Doodad,
		Only: levelio.Level, Upper: true, Tall: true, New: newDoodadsPanel})
	w.AddPanel(drawtab.PanelKind{ID: actorsPanelID, Title: "Actors", Keys: "F7", Icon: icons.Inspector,
		Only: levelio.Level, Tall: true, New: newActorsPanel})
	w.Commands.Add(commands(w, drawtab.NewPerTab(w, newReplacer))...)
	w.Commands.Add(w.Switch(command.Command{ID: "view.noLinks", Title: "Hide Links", Menu: "View", Group: 40,
		Light: true, Enabled: w.HasLevel}, &w.Prefs.HideLinks))
	w.EachTab(func(t *drawtab.Tab) {
		t.Actors.OnDoubleClick = func() { t.Sidebar.Show(actorsPanelID) }
		t.Actors.OnRightClick = func() { t.PopUpMenu(actorMenu...) }
		t.AddHooks(drawtab.Hooks{
			Refresh: func() { followTool(t) },
			Framed:  func() { followPointer(t) },
			Draw: func(p *render.Painter) {
				if !t.Playing() {
					t.Actors.Draw(p, shownLinks(t))
				}
			},
		})
	})
}

func commands(w *drawtab.Window, replacers *drawtab.PerTab[*replacer]) []*command.Command {
	rows := command.Under("Level/Actors", w.When(hasActors), []*command.Command{
		{ID: "actors.inspect", Title: "Actor Properties", Icon: icons.Inspector,
			Run: w.On(func(t *drawtab.Tab) { t.Sidebar.Show(actorsPanelID) })},
		{ID: "actors.replace", Title: "Replace Doodad…", Icon: icons.Doodad, Run: replacers.On((*replacer).ask)},
		{ID: "actors.editDoodad", Title: "Edit Doodad", Icon: icons.Edit,
			Enabled: w.When(func(t *drawtab.Tab) bool {
				return hasActors(t) && t.Doodads.CanOpen(t.Actors.Selected()[0].Filename)
			}),
			Run: w.On(func(t *drawtab.Tab) {
				t.Doodads.Open(t.Actors.Selected()[0].Filename, func(*drawtab.Tab) {})
			})},
		{ID: "actors.drop", Title: "Drop to the Floor", Keys: "End", Icon: icons.Down,
			Run: w.On(func(t *drawtab.Tab) { t.Actors.DropToFloor() })},
		{ID: "actors.snap", Title: "Align to the Grid", Icon: icons.Grid,
			Run: w.On(func(t *drawtab.Tab) { t.Actors.Snap(t.Window.Prefs.GridSize) })},
		{ID: "actors.unlink", Title: "Remove Links", Icon: icons.Link,
			Run: w.On(func(t *drawtab.Tab) { t.Actors.Isolate() })},
		{ID: "actors.selectAlike", Title: "Select All of This Kind",
			Run: w.On(func(t *drawtab.Tab) { t.Actors.SelectAlike() })},
	})
	for _, row := range rows {
		row.Group = 40
	}
	return rows
}

func hasActors(t *drawtab.Tab) bool { return len(t.Actors.Selected()) > 0 && !t.Playing() }

// actorOptions is the actor tool's part of the tool bar.
func actorOptions(t *drawtab.Tab) (fyne.CanvasObject, func()) {
	status := ui.NewHint("")
	row := container.NewHBox(t.Buttons.Icon("panel."+doodadsPanelID), widget.NewSeparator(),
		t.Buttons.Icon("actors.drop"), t.Buttons.Icon("actors.snap"), t.Buttons.Icon("edit.duplicate"),
		t.Buttons.Icon("actors.inspect"), ui.Inset(status, 6, 0))
	return row, func() {
		placing := t.Actors.Placing()
		switch {
		case placing != "":
			status.Set("Click to place " + words.OneLine(t.Actors.Title(placing), 30) +
				". Shift places several; Esc stops.")
		case hasActors(t):
			status.Set(words.Counted(len(t.Actors.Selected()), "actor") + " selected")
		default:
			status.Set("To place an actor, pick one in the Doodads panel.")
		}
	}
}

// followTool lets go of the actors when a tool is taken up that has no use for them.
func followTool(t *drawtab.Tab) {
	if !t.Tools.Holds(drawtab.ActorTool) && t.Tools.Tool() != nil {
		t.Actors.SetPlacing("")
		if !t.Tools.Holds(linkToolID) && len(t.Actors.Selected()) > 0 {
			t.Actors.Select()
		}
	}
}

func shownLinks(t *drawtab.Tab) actortools.Links {
	switch {
	case t.Tools.Holds(linkToolID):
		return actortools.AllLinks
	case t.Window.Prefs.HideLinks:
		return actortools.NoLinks
	case t.Tools.Holds(drawtab.ActorTool):
		return actortools.AllLinks
	}
	return actortools.FocusedLinks
}

// followPointer shows the links of the actors in the selection and, unless a stroke is under way, under the pointer.
func followPointer(t *drawtab.Tab) {
	if t.Playing() || shownLinks(t) != actortools.FocusedLinks {
		return
	}
	var under *levelio.Actor
	pointer, over := t.Canvas.Pointer()
	if over && !t.Doc().Editing() {
		under = t.Actors.At(pointer.At)
	}
	t.Actors.FocusLinks(under, t.Selection().Region())
}
