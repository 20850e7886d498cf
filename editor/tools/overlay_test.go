package tools

import (
	"image"
	"testing"

	"doodlepad/canvas/render"
	"doodlepad/levelio/chunk"
)

func TestAHandleIsAsEasyToHitOnADenseScreen(t *testing.T) {
	for _, unit := range []int{1, 2} {
		h := newHost(t, chunk.DefaultSize)
		h.unit, h.scale = unit, render.Scale{Num: unit, Den: 1}
		h.selection.Set(chunk.RectRegion(image.Rect(0, 0, 100, 100)))
		_, near := h.selection.handleAt(image.Pt(-reach, -reach))
		_, far := h.selection.handleAt(image.Pt(-reach-1, -reach-1))
		if !near || far {
			t.Errorf("at scale %d the handle is hit from near: %t, and from too far: %t", unit, near, far)
		}
	}
}
