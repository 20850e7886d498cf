package tools

import (
	"context"
	"fmt"
	"image"
	"image/color"
	"slices"

	"doodlepad/canvas/render"
	"doodlepad/editor/document"
	"doodlepad/editor/tools/lettering"
	"doodlepad/editor/words"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// TextWindow is what the text tool needs of the window, besides its Host.
type TextWindow struct {
	Fonts *lettering.Fonts
	// LoadFonts has Fonts.Set run on the tool's Spec in the background, and then calls Refresh.
	LoadFonts func()
	// AskAltered asks what to do with a text whose pixels have been altered. Unless the user cancels, it calls
	// proceed, and tells it whether those pixels stay as they are.
	AskAltered func(proceed func(keep bool))
	// OptionsChanged says that the settings have taken the face and the size of a text.
	OptionsChanged func()
	// SetLayer makes a layer the active one.
	SetLayer func(int)
}

// Text is the tool that writes. A click places the caret, and the window then hands it what is typed.
// Each change goes into the drawing at once, so that a crash loses nothing, and all of them join one step of undo.
type Text struct {
	overlay
	settings *Settings
	window   TextWindow

	writing *writing // nil unless there is a caret
	letters []rune
	caret   int
	at      image.Point  // the top left of the first line
	grip    *image.Point // where it is held, from at
	lifted  *document.Tx // hides it while it is dragged
	busy    bool         // an edit of its own is calling Refresh

	block lettering.Block
	spec  lettering.Spec // that block was set from
}

// NewText returns the tool that writes.
func NewText(host Host, settings *Settings, window TextWindow) *Text {
	return &Text{overlay: overlay{host: host}, settings: settings, window: window}
}

// Typing reports whether there is a caret, which is to get the keyboard.
func (t *Text) Typing() bool { return t.writing != nil }

// Spec returns what is being written.
func (t *Text) Spec() lettering.Spec {
	return lettering.Spec{Words: string(t.letters), Face: t.settings.TextFace, Size: t.settings.TextSize}
}

// Layer returns the layer of the editable text that is being written, or -1.
func (t *Text) Layer() int {
	if !t.Typing() || !t.writing.editable {
		return -1
	}
	return t.writing.index()
}

// Press takes hold of the text under the pointer, or else starts another.
func (t *Text) Press(p Pointer) {
	t.Move(p)
	if p.Alt {
		pick(t.host, p.At)
		return
	}
	if !t.Typing() || !p.At.In(t.box()) {
		t.Finish()
		layer, _ := textAt(t.host, p.At)
		if layer >= 0 && !p.Secondary {
			t.open(layer)
		} else {
			t.begin(newWriting(t.host, t.settings, p.Secondary), "", t.start())
		}
	}
	if t.Typing() {
		t.caret = t.caretNear(p.At.Sub(t.at))
		t.grip = new(p.At.Sub(t.at))
		t.Refresh()
	}
}

func (t *Text) begin(w *writing, words string, at image.Point) {
	if w != nil {
		t.writing, t.letters, t.at = w, []rune(words), at
		t.caret, t.block = len(t.letters), lettering.Block{}
		t.Refresh()
	}
}

// open goes on with the text of a layer.
func (t *Text) open(layer int) {
	doc := t.host.Doc()
	text, pixels := doc.Drawing().Layers[layer].Text, doc.Layer(layer)
	refusal := doc.CanEdit(layer)
	if refusal != nil {
		t.host.Fail(refusal)
		return
	}
	quick := len(pixels.Coords(chunk.World)) <= quickChunks
	perform(t.host, "Reading the text", quick, func(ctx context.Context) (func() error, error) {
		found, err := lettering.Find(ctx, text, pixels)
		return func() error {
			proceed := func(keep bool) { t.resume(layer, found, keep) }
			if found.Altered {
				t.window.AskAltered(proceed)
			} else {
				proceed(false)
			}
			return nil
		}, err
	})
}

func (t *Text) resume(layer int, found lettering.Found, keep bool) {
	t.settings.TextFace, t.settings.TextSize = found.Face, found.Size
	t.host.SetInk(found.Ink)
	t.window.OptionsChanged()
	w := resumeWriting(t.host, layer, found)
	if keep {
		t.host.Fail(TextToPixels(t.host, layer))
		w = newWriting(t.host, t.settings, false)
	}
	t.begin(w, found.Words, found.At)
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
		to := p.At.Sub(*t.grip)
		way := to.Sub(t.at)
		if t.lifted == nil && max(abs(way.X), abs(way.Y)) > OnScreen(t.host, clickSlack) {
			t.busy = true
			t.lifted = t.writing.lift()
			t.busy = false
		}
		if t.lifted != nil {
			t.at = t.host.Snap(to)
		}
	}
	t.Refresh()
}

// Release puts the text down.
func (t *Text) Release(Pointer) {
	t.letGo()
	t.Refresh()
}

func (t *Text) letGo() {
	lifted := t.lifted
	t.grip, t.lifted = nil, nil
	if lifted != nil {
		t.busy = true
		lifted.Rollback()
		t.busy = false
	}
}

// Refresh follows a change of the text, the settings, the swatch or the fonts.
func (t *Text) Refresh() {
	if t.busy {
		return
	}
	if t.Typing() && t.lifted == nil && t.writing.isOvertaken() {
		t.stop()
	}
	t.set()
	area := t.box()
	switch {
	case !t.Typing():
		t.at = t.start()
		layer, box := textAt(t.host, t.pointer.At)
		area = t.box()
		if layer >= 0 {
			area = box
		}
	case t.lifted == nil && !t.block.Pending:
		t.write()
	}
	t.redraw(area)
}

// set lays the text out, if it has changed or has waited for a font.
func (t *Text) set() {
	spec := t.Spec()
	if spec == t.spec && t.block.Carets != nil && !t.block.Pending {
		return
	}
	changed := spec != t.spec || !t.block.Pending
	t.spec, t.block = spec, t.window.Fonts.TrySet(spec)
	if t.Typing() {
		t.block = t.writing.withOwnPixels(spec, t.block)
	}
	switch {
	case t.block.Pending:
		if changed {
			t.window.LoadFonts()
		}
	case !t.Typing():
	case t.block.FaceMissing:
		t.host.Say(fmt.Sprintf("The font “%s” is missing here. New words or a new size are set in %s.",
			words.OneLine(spec.Face, 40), lettering.BuiltInFaces()[0]))
	case len(t.block.Missing) > 0:
		t.host.Say(fmt.Sprintf("A font for %q is missing here.", t.block.Missing[0]))
	}
}

func (t *Text) write() {
	t.busy = true
	err := t.writing.write(written{t.spec, t.at, t.host.Ink()}, t.block.Pixels)
	t.busy = false
	if err != nil {
		t.stop()
		t.host.Fail(err)
	}
}

func (t *Text) stop() {
	t.letGo()
	t.writing, t.letters, t.caret = nil, nil, 0
	t.set()
}

// Finish leaves the text as it is, once any font that it waits for has been read.
func (t *Text) Finish() {
	t.letGo()
	t.Refresh()
	w, last := t.writing, written{t.spec, t.at, t.host.Ink()}
	waits := t.block.Pending
	t.stop()
	t.Refresh()
	switch {
	case w == nil:
	case waits && last != w.shown:
		t.host.Run("Reading the font", func(context.Context) (func() error, error) {
			block := w.withOwnPixels(last.Spec, t.window.Fonts.Set(last.Spec))
			return func() error { return w.write(last, block.Pixels) }, nil
		})
	case w.found == nil && last.Words == "":
		t.takeBack(w)
	}
}

// Cancel takes back what has been typed since the click.
func (t *Text) Cancel() bool {
	t.letGo()
	w := t.writing
	t.stop()
	if w != nil && !w.isOvertaken() {
		t.takeBack(w)
	}
	t.Refresh()
	return w != nil
}

// takeBack undoes a text's steps. The active layer stays, although an undo goes to the layer that it changes.
func (t *Text) takeBack(w *writing) {
	if w.lastStep == w.firstStep {
		return
	}
	active := t.host.Doc().Drawing().Layers[t.host.Layer()].Pixels
	t.host.Doc().GoTo(w.firstStep)
	layer := indexOf(t.host.Doc(), active)
	if layer >= 0 {
		t.window.SetLayer(layer)
	}
}

// Draw shows the caret, or where a click would put that, or the text that it would open.
func (t *Text) Draw(p *render.Painter) {
	if !t.shown.Overlaps(p.Near()) {
		return
	}
	if !t.Typing() {
		if t.hovering {
			p.DashedFrame(t.shown)
		}
		return
	}
	if t.lifted != nil {
		t.writing.paint.show(p, t.block.Pixels.Clip(p.World().Sub(t.at)).Add(t.at), 1)
	}
	if len(t.letters) > 0 {
		p.Frame(t.box(), color.NRGBA{0x80, 0x80, 0x80, 0x90})
	}
	top := t.block.Carets[t.caret].Add(t.at)
	drawPath(p, top, top.Add(image.Pt(0, t.block.LineHeight-1)))
}

// textAt returns the top layer whose text is shown at a point, or -1, and the box around that text.
func textAt(host Host, at image.Point) (layer int, box image.Rectangle) {
	margin := OnScreen(host, reach/2)
	for i, layer := range slices.Backward(host.Doc().Drawing().Layers) {
		if layer.Text == nil || layer.Hidden || !at.In(chunk.Extent(layer.Pixels).Inset(-margin)) {
			continue
		}
		box, err := chunk.Bounds(layer.Pixels)
		if err == nil && !box.Empty() && at.In(box.Inset(-margin)) {
			return i, box
		}
	}
	return -1, box
}

// TextError is returned for paint on a text's layer, which the next change of the text would lose.
type TextError struct{ Layer levelio.Layer }

func (e *TextError) Error() string { return fmt.Sprintf("the layer %.40q is a text", e.Layer.Name) }

// canPaint returns the error that paint on a layer would give, or nil.
func canPaint(doc *document.Document, layer int) error {
	err := doc.CanEdit(layer)
	if err == nil && doc.Drawing().Layers[layer].Text != nil {
		return &TextError{doc.Drawing().Layers[layer]}
	}
	return err
}

// TextToPixels makes a text's layer a plain one.
func TextToPixels(host Host, layer int) error {
	return host.Doc().Update("Turn Text into Pixels", func(d *levelio.Drawing) { d.Layers[layer].Text = nil })
}
