package doodad

import (
	"slices"

	"doodlepad/canvas/render"
	"doodlepad/editor/drawtab"
)

// How strongly the onion skin shows the next and the previous frame, out of 255.
const nextAlpha, previousAlpha = 0x30, 0x58

// onionSkin shows a doodad's frame over its faded neighbours.
type onionSkin struct {
	tab *drawtab.Tab
	on  bool
}

func newOnionSkin(t *drawtab.Tab) *onionSkin {
	o := &onionSkin{tab: t}
	t.AddHooks(drawtab.Hooks{Compose: o.compose})
	return o
}

func (o *onionSkin) isOn() bool { return o.on }

func (o *onionSkin) toggle() {
	o.on = !o.on
	o.tab.Scene.Show()
}

func (o *onionSkin) compose(scene *render.Scene) {
	if !o.on {
		return
	}
	t, inks := o.tab, scene.Layers[0].Inks
	layUnder := func(layer int, alpha uint8) {
		if layer >= 0 && layer < len(t.Drawing().Layers) {
			faded := render.Layer{Pixels: t.Doc().Layer(layer), Inks: inks.Faded(alpha)}
			scene.Layers = slices.Insert(scene.Layers, 0, faded)
		}
	}
	layUnder(t.Layer()-1, previousAlpha)
	layUnder(t.Layer()+1, nextAlpha)
}
