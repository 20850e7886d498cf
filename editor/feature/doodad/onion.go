package doodad

import (
	"slices"

	"doodlepad/canvas/render"
	"doodlepad/editor/document"
	"doodlepad/editor/drawtab"
)

// How strongly the onion skin shows the next and the previous frame, out of 255.
const nextAlpha, previousAlpha = 0x30, 0x58

// onionSkin shows a doodad's frame over its faded neighbours.
type onionSkin struct {
	doc   *document.Document
	frame func() int // the one that is being edited
	scene *drawtab.Scene
	on    bool
}

func newOnionSkin(t *drawtab.Tab) *onionSkin {
	o := &onionSkin{doc: t.Doc(), frame: t.Layer, scene: t.Scene}
	t.AddHooks(drawtab.Hooks{Compose: o.compose})
	return o
}

func (o *onionSkin) isOn() bool { return o.on }

func (o *onionSkin) toggle() {
	o.on = !o.on
	o.scene.Show()
}

func (o *onionSkin) compose(scene *render.Scene) {
	if !o.on {
		return
	}
	inks := scene.Layers[0].Inks
	layUnder := func(frame int, alpha uint8) {
		if frame >= 0 && frame < len(o.doc.Drawing().Layers) {
			faded := render.Layer{Pixels: o.doc.Layer(frame), Inks: inks.Faded(alpha)}
			scene.Layers = slices.Insert(scene.Layers, 0, faded)
		}
	}
	layUnder(o.frame()-1, previousAlpha)
	layUnder(o.frame()+1, nextAlpha)
}
