package playtest

import (
	"image"

	"doodlepad/canvas/render"
	"doodlepad/editor/tools"
)

// setPicking has the next click on the canvas show the way there, instead of going to the tool.
func (p *tester) setPicking(on bool) {
	p.isPicking = on
	if on {
		p.tab.StopPlaying()
		if p.tab.Tools.Tool() == nil { // Pan keeps every click to itself
			p.tab.Tools.ChooseSelecting()
		}
		p.tab.Say("Click a shaded place to see how the player gets there. Esc cancels.")
	}
	p.changed()
}

// picker is the drawtab.Handles that takes that click.
type picker struct{ tester *tester }

func (k picker) Under(image.Point) bool { return k.tester.isPicking }

func (k picker) Release(pointer tools.Pointer) {
	p := k.tester
	if !p.isPicking {
		return
	}
	keys, isReached := p.result.Ways.To(pointer.At)
	if !isReached {
		p.tab.Say("The player has not been there. Click a shaded place.")
		return
	}
	p.setPicking(false)
	p.tab.Shell.Post(func() { p.watch(keys) }) // once the gesture has ended
}

func (k picker) Cancel() bool {
	wasPicking := k.tester.isPicking
	if wasPicking {
		k.tester.setPicking(false)
	}
	return wasPicking
}

func (picker) Press(tools.Pointer)  {}
func (picker) Move(tools.Pointer)   {}
func (picker) Leave()               {}
func (picker) Finish()              {}
func (picker) Draw(*render.Painter) {}
