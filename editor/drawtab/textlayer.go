package drawtab

import (
	"fmt"
	"slices"

	"doodlepad/editor/tools"
	"doodlepad/editor/words"
	"doodlepad/levelio"
)

// TextToPixels makes a text's layer a plain one.
func (t *Tab) TextToPixels(layer int) {
	err := tools.TextToPixels(t, layer)
	t.Fail(err)
	if err == nil {
		t.Say("The text is pixels now, on the layer “" + words.OneLine(t.Drawing().Layers[layer].Name, 40) + "”.")
	}
}

// explainText says why a text's layer takes no paint, and offers to turn it into pixels.
func (t *Tab) explainText(refusal *tools.TextError) {
	convert := func() {
		t.Finish()
		layer := slices.IndexFunc(t.Drawing().Layers, func(l levelio.Layer) bool { return l.ID == refusal.Layer.ID })
		if layer >= 0 {
			t.TextToPixels(layer)
		}
	}
	text := fmt.Sprintf("The layer “%s” is a text, so nothing was painted. Choose another layer, or:",
		words.OneLine(refusal.Layer.Name, 40))
	t.offerRemedy(text, "Turn It into Pixels", convert)
}
