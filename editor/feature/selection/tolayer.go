package selection

import (
	"slices"

	"fyne.io/fyne/v2/widget"

	"doodlepad/editor/drawtab"
	"doodlepad/editor/shell"
	"doodlepad/editor/ui"
	"doodlepad/editor/words"
	"doodlepad/levelio"
)

func canMoveToLayer(t *drawtab.Tab) bool {
	return hasPixels(t) && t.Is(levelio.Level) && len(otherLayers(t)) > 0
}

// otherLayers lists, from the top, the layers to which the selection could go.
func otherLayers(t *drawtab.Tab) (others []int) {
	for i, layer := range slices.Backward(t.Drawing().Layers) {
		if layer.Text == nil && (i != t.Layer() || t.Tools.Settings().WithAllLayers) {
			others = append(others, i)
		}
	}
	return others
}

func askLayer(t *drawtab.Tab) {
	others := otherLayers(t)
	var names []string
	for _, i := range others {
		names = append(names, words.OneLine(t.Drawing().Layers[i].Name, 40))
	}
	// Layers may share a name, and a Select tells its rows apart by their text.
	for i := range names {
		for slices.Contains(names[:i], names[i]) {
			names[i] += " "
		}
	}
	list := widget.NewSelect(names, nil)
	list.SetSelectedIndex(0)
	move := func() {
		layer := others[list.SelectedIndex()]
		t.Tools.ChooseSelecting()
		t.Selection().MoveToLayer(layer, func() {
			t.SetLayer(layer)
			t.Window.Refresh()
		})
	}
	t.Shell.Show("Move Selection to Layer", 380, ui.Fields(ui.Row("Layer", list)),
		shell.Cancel, shell.Choice{Label: "Move", Enter: true, Do: move})
}
