package doodad

import (
	"doodlepad/editor/command"
	"doodlepad/editor/document"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/layers"
	"doodlepad/editor/words"
	"doodlepad/icons"
	"doodlepad/levelio"
)

const framesPanelID = "layers"

func frameCommands(w *drawtab.Window) []*command.Command {
	skins := drawtab.NewPerTab(w, newOnionSkin)
	// there holds if a frame lies that far from the one being edited.
	there := func(by int) func() bool {
		return w.When(func(t *drawtab.Tab) bool {
			return t.Is(levelio.Doodad) && t.Layer()+by >= 0 && t.Layer()+by < len(t.Drawing().Layers)
		})
	}
	// edit changes the list, and goes to the frame that far from the present one.
	edit := func(by int, change func(*document.Document, int) error) func() {
		return w.On(func(t *drawtab.Tab) {
			from := t.Layer()
			err := change(t.Doc(), from)
			if err != nil {
				t.Fail(err)
				return
			}
			t.SetLayer(min(from+by, len(t.Drawing().Layers)-1))
			t.Sidebar.Show(framesPanelID)
		})
	}
	move := func(by int) func() {
		return edit(by, func(doc *document.Document, i int) error { return layers.Move(doc, i, i+by) })
	}
	turn := func(by int) func() {
		return w.On(func(t *drawtab.Tab) {
			t.SetLayer(t.Layer() + by)
			t.Say("Frame: " + words.OneLine(t.Drawing().Layers[t.Layer()].Name, 60))
		})
	}
	return []*command.Command{
		{ID: "layer.add", Title: "Add Frame", Group: 30, Icon: icons.Add, Run: edit(1, layers.Add)},
		{ID: "layer.duplicate", Title: "Duplicate Frame", Group: 30, Icon: icons.Duplicate,
			Run: edit(1, layers.Duplicate)},
		{ID: "layer.rename", Title: "Rename Frame…", Group: 30, Icon: icons.Edit, Run: w.On(askFrameName)},
		{ID: "layer.up", Title: "Move Frame Up", Group: 30, Icon: icons.Up, Enabled: there(-1), Run: move(-1)},
		{ID: "layer.down", Title: "Move Frame Down", Group: 30, Icon: icons.Down, Enabled: there(1), Run: move(1)},
		{ID: "layer.delete", Title: "Delete Frame", Group: 30, Icon: icons.Remove, Run: edit(0, layers.Delete),
			Enabled: func() bool { return there(-1)() || there(1)() }},
		{ID: "layer.previous", Title: "Previous Frame", Group: 40, Keys: "PageUp", Enabled: there(-1), Run: turn(-1)},
		{ID: "layer.next", Title: "Next Frame", Group: 40, Keys: "PageDown", Enabled: there(1), Run: turn(1)},
		{ID: "layer.onion", Title: "Onion Skin", Group: 40, Keys: "F3", Icon: icons.Layers, Light: true,
			Checked: skins.When((*onionSkin).isOn), Run: skins.On((*onionSkin).toggle)},
	}
}

func askFrameName(t *drawtab.Tab) { t.AskLayerName("Rename Frame") }
