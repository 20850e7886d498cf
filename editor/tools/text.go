package tools

import (
	"fmt"
	"image"
	"image/color"
	"slices"

	"doodlepad/canvas/render"
	"doodlepad/editor/document"
	"doodlepad/editor/tools/lettering"
	"doodlepad/levelio/chunk"
)

// Text is the tool that writes. A click places the caret, and the window then hands it what is typed.
type Text struct {
	overlay
	settings *Settings

	typing  bool
	erases  bool
	letters []rune
	caret   int
	at      image.Point  // the top left of the first line
	grip    *image.Point // where it is held, from at

	block lettering.Block
	style textStyle // that block was set in
}

type textStyle struct {
	text, face string
	size       int
}

// NewText returns the tool that writes, which is a *Text.
func NewText(host Host, settings *Settings) Tool {
	return &Text{overlay: overlay{host: host}, settings: settings}
}

// Typing reports whether there is a caret, which is to get the keyboard.
func (t *Text) Typing() bool { return t.typing }

// Press takes hold of the text being written, or else paints that and starts another.
func (t *Text) Press(p Pointer) {
	t.Move(p)
	switch {
	case p.Alt:
		pick(t.host, p.At)
		return
	case t.typing && p.At.In(t.box()):
		t.caret = t.caretNear(p.At.Sub(t.at))
	default:
		t.Finish()
		if t.host.Doc().Drawing().Locked {
			t.host.Fail(document.ErrLocked)
			return
		}
		_, t.typing = newPaint(t.host, t.settings, p.Secondary)
		if !t.typing {
			return
		}
		t.erases, t.at = p.Secondary, t.start()
	}
	t.grip = new(p.At.Sub(t.at))
	t.Refresh()
}

// start returns where a click would put the first line: with the pointer at half its height.
func (t *Text) start() image.Point {
	return t.host.Snap(t.pointer.At.Sub(image.Pt(0, t.block.LineHeight/2)))
}

func (t *Text) box() image.Rectangle { return t.block.Box.Add(t.at) }

// Move drags the text while it is held.
func (t *Text) Move(p Pointer) {
	t.track(p)
	if t.grip != nil {
		t.at = t.host.Snap(p.At.Sub(*t.grip))
	}
	t.Refresh()
}

// Release lets go of the text.
func (t *Text) Release(Pointer) { t.grip = nil }

// Type puts text in at the caret.
func (t *Text) Type(text string) {
	if !t.typing {
		return
	}
	before := []rune(lettering.Clean(string(t.letters[:t.caret]) + text))
	if len(before)+len(t.letters)-t.caret > lettering.MaxLetters {
		t.host.Say("One text can have 1,000 letters. Paint this one with Enter, and start another.")
		return
	}
	t.letters, t.caret = slices.Concat(before, t.letters[t.caret:]), len(before)
	t.Refresh()
	if len(t.block.Missing) > 0 {
		t.host.Say(fmt.Sprintf("This typeface has no %q.", t.block.Missing[0]))
	}
}

// Erase removes the letter before (-1) or after (1) the caret.
func (t *Text) Erase(direction int) {
	if i := t.caret + min(direction, 0); i >= 0 && i < len(t.letters) {
		t.letters, t.caret = slices.Delete(t.letters, i, i+1), i
		t.Refresh()
	}
}

// Step moves the caret by letters and by lines.
func (t *Text) Step(letters, lines int) {
	t.caret = min(max(t.caret+letters, 0), len(t.letters))
	if lines != 0 {
		t.caret = t.caretNear(t.block.Carets[t.caret].Add(image.Pt(0, lines*t.block.LineHeight)))
	}
	t.Refresh()
}

// StepToEnd moves the caret to the start (-1) or the end (1) of its line.
func (t *Text) StepToEnd(direction int) {
	t.caret = t.caretNear(t.block.Carets[t.caret].Add(image.Pt(direction*t.block.Box.Dx(), 0)))
	t.Refresh()
}

func (t *Text) caretNear(p image.Point) (nearest int) {
	carets, height := t.block.Carets, t.block.LineHeight
	top := min(max(p.Y/height*height, 0), carets[len(carets)-1].Y)
	for i, caret := range carets {
		if caret.Y == top && (carets[nearest].Y != top || abs(caret.X-p.X) < abs(carets[nearest].X-p.X)) {
			nearest = i
		}
	}
	return nearest
}

// Refresh follows a change of the settings or the swatch.
func (t *Text) Refresh() {
	if style := (textStyle{string(t.letters), t.settings.TextFace, t.settings.TextSize}); style != t.style || t.block.Carets == nil {
		t.style, t.block = style, lettering.Set(style.text, style.face, style.size)
	}
	if !t.typing {
		t.at = t.start()
	}
	t.redraw(t.box())
}

// Finish paints the text.
func (t *Text) Finish() {
	t.Refresh()
	pixels, at, box := t.block.Pixels, t.at, t.box()
	if len(pixels) > 0 {
		paint, ok := newPaint(t.host, t.settings, t.erases)
		if ok {
			paint.commit(t.host, "Text", box, func() chunk.Region { return pixels.Add(at) })
		}
	}
	t.Cancel()
}

// Cancel drops the text.
func (t *Text) Cancel() bool {
	was := t.typing
	t.typing, t.letters, t.caret, t.grip = false, nil, 0, nil
	t.Refresh()
	return was
}

// Draw shows the text and its caret, or where a click would put that.
func (t *Text) Draw(p *render.Painter) {
	if !t.typing && !t.hovering || !t.box().Overlaps(p.Near()) {
		return
	}
	if len(t.letters) > 0 {
		paint, _ := chosenPaint(t.host, t.settings, t.erases)
		paint.show(p, t.block.Pixels.Clip(p.World().Sub(t.at)).Add(t.at), 1)
		p.Frame(t.box(), color.NRGBA{0x80, 0x80, 0x80, 0x90})
	}
	top := t.block.Carets[t.caret].Add(t.at)
	if t.typing {
		drawPath(p, top, top.Add(image.Pt(0, t.block.LineHeight-1)))
	} else {
		p.DashedFrame(t.box())
	}
}
