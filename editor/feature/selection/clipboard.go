package selection

import (
	"image"

	"doodlepad/editor/drawtab"
	"doodlepad/editor/tools"
	"doodlepad/levelio"
)

// clipboard is what was last copied, in any tab.
type clipboard struct{ clip *tools.Clip }

func (c *clipboard) keep(clip *tools.Clip) { c.clip = clip }

func (c *clipboard) paste(t *drawtab.Tab) {
	switch {
	case !c.clip.OnlyActors():
		t.Tools.ChooseSelecting()
		t.Selection().Paste("Paste", c.clip)
	case t.Is(levelio.Level):
		t.Tools.Choose(drawtab.ActorTool)
		var at *image.Point
		if pointer, over := t.Canvas.Pointer(); over {
			at = &pointer.At
		}
		t.Actors.Paste(c.clip, at)
	default:
		t.Say("A doodad cannot hold actors.")
	}
}
