package drawtab

import (
	"fmt"
	"slices"
	"strings"

	"doodlepad/editor/document"
	"doodlepad/editor/layers"
	"doodlepad/editor/shell"
	"doodlepad/editor/ui"
	"doodlepad/editor/words"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

const protectedNotice = "protected layer"

// Pixels returns the layer being edited.
func (t *Tab) Pixels() *chunk.Chunker { return t.doc.Layer(t.layer) }

// SetLayer chooses the layer to edit.
func (t *Tab) SetLayer(layer int) {
	if layer == t.layer {
		return
	}
	chosen := t.Drawing().Layers[layer]
	t.Finish() // which may add a layer, or take one away
	if found := indexOfLayer(t.Drawing().Layers, chosen); found >= 0 {
		t.layer = found
	}
	t.Notices.Hide(protectedNotice)
	t.Scene.followLayers()
}

func indexOfLayer(layers []levelio.Layer, wanted levelio.Layer) int {
	return slices.IndexFunc(layers, func(l levelio.Layer) bool { return l.Pixels == wanted.Pixels })
}

// followLayer keeps the same layer active as the list changes. Undo and redo go to the layer that they change.
func (t *Tab) followLayer(change document.Change) {
	old, now := t.layers, t.Drawing().Layers
	t.layers = now
	if change.Layers {
		t.Notices.Hide(protectedNotice)
		t.layer = sameOrNearest(old, now, t.layer, t.Is(levelio.Level))
		back := slices.DeleteFunc(slices.Clone(now), func(l levelio.Layer) bool { return indexOfLayer(old, l) >= 0 })
		if change.History && len(back) == 1 {
			t.layer = indexOfLayer(now, back[0])
			return
		}
	}
	if change.Layer != nil {
		if changed := indexOfLayer(now, levelio.Layer{Pixels: change.Layer}); changed >= 0 {
			t.layer = changed
		}
	}
}

// sameOrNearest finds a layer of the old list in the new one: itself, its namesake after a reload, or a neighbour.
func sameOrNearest(old, now []levelio.Layer, layer int, preferBelow bool) int {
	found := indexOfLayer(now, old[layer])
	if found < 0 {
		found = slices.IndexFunc(now, func(l levelio.Layer) bool { return strings.EqualFold(l.Name, old[layer].Name) })
	}
	switch {
	case found >= 0:
		return found
	case preferBelow:
		layer = max(layer-1, 0)
	}
	return min(layer, len(now)-1)
}

// explainLayer says why a layer has refused a change, and offers to show or unlock it.
func (t *Tab) explainLayer(refusal *document.LayerError) {
	remedy := "Show and Unlock"
	if !refusal.Layer.Locked {
		remedy = "Show"
	} else if !refusal.Layer.Hidden {
		remedy = "Unlock"
	}
	release := func() {
		t.Finish()
		t.Fail(t.doc.Update(remedy+" Layer", func(d *levelio.Drawing) {
			if i := slices.IndexFunc(d.Layers, func(l levelio.Layer) bool { return l.ID == refusal.Layer.ID }); i >= 0 {
				d.Layers[i].Hidden, d.Layers[i].Locked = false, false
			}
		}))
	}
	name := words.OneLine(refusal.Layer.Name, 40)
	t.offerRemedy(fmt.Sprintf("The layer “%s” is %s, so nothing was changed.", name, refusal.State()), remedy, release)
}

// offerRemedy tells of a layer's refusal, beside a button.
func (t *Tab) offerRemedy(text, label string, remedy func()) {
	t.Notices.Hide(protectedNotice) // or one that was dismissed would stay away
	t.Notices.Show(protectedNotice, text, shell.Choice{Label: label, Do: func() { t.Shell.WhenFree(remedy) }})
}

// AskLayerName lets the user rename the active layer or frame.
func (t *Tab) AskLayerName(title string) {
	if !t.Editable() {
		return
	}
	entry := ui.NewEntry(t.Drawing().Layers[t.layer].Name)
	rename := func() error { return layers.Rename(t.doc, t.layer, entry.Text) }
	t.Shell.Form(title, 380, ui.Fields(ui.Row("Name", entry)), "Rename", rename).Focus(entry)
}

// layerOfDamage returns the layer in which a chunk is damaged, and the active one if that is among them.
func (t *Tab) layerOfDamage(at chunk.Coord) int {
	isDamaged := func(l levelio.Layer) bool { return slices.Contains(l.Pixels.(*chunk.Chunker).Damaged(), at) }
	layers := t.Drawing().Layers
	if found := slices.IndexFunc(layers, isDamaged); found >= 0 && !isDamaged(layers[t.layer]) {
		return found
	}
	return t.layer
}
