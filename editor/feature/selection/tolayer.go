package selection

import (
	"slices"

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
	layer := others[0]
	name := func(i int) string { return words.OneLine(t.Drawing().Layers[i].Name, 40) }
	list := ui.NewChoice(others, name, &layer, nil)
	move := func() {
		t.Tools.ChooseSelecting()
		t.Selection().MoveToLayer(layer, func() {
			t.SetLayer(layer)
			t.Window.Refresh()
		})
	}
	t.Shell.Show("Move Selection to Layer", 380, ui.Fields(ui.Row("Layer", list)),
		shell.Cancel, shell.Choice{Label: "Move", Enter: true, Do: move})
}
