package codeedit

import (
	"image/color"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"doodlepad/editor/ui"
)

// textPool is an area of texts, which are used again from one drawing to the next.
type textPool struct {
	area  *fyne.Container
	texts []*canvas.Text
	used  int
}

func newTextPool() *textPool { return &textPool{area: container.NewWithoutLayout()} }

func (p *textPool) put(text string, at fyne.Position, c color.Color) {
	if p.used == len(p.texts) {
		p.texts = append(p.texts, &canvas.Text{TextStyle: monospace})
		p.area.Objects = append(p.area.Objects, p.texts[p.used])
	}
	t := p.texts[p.used]
	p.used++
	t.Text, t.Color, t.TextSize, t.Hidden = text, c, theme.TextSize(), false
	t.Resize(t.MinSize())
	t.Move(at)
}

func (p *textPool) hideRest() {
	for _, t := range p.texts[p.used:] {
		t.Hidden = true
	}
	p.used = 0
}

type renderer struct {
	*Editor
	ground *canvas.Rectangle
	gutter *container.Clip
}

func (e *Editor) CreateRenderer() fyne.WidgetRenderer {
	return &renderer{e, canvas.NewRectangle(theme.Color(theme.ColorNameInputBackground)), container.NewClip(e.numbers.area)}
}

func (r *renderer) Objects() []fyne.CanvasObject {
	return []fyne.CanvasObject{r.ground, r.gutter, r.scroll}
}
func (r *renderer) MinSize() fyne.Size { return fyne.NewSize(240, 120) }
func (r *renderer) Destroy()           {}

func (r *renderer) Refresh() {
	r.ground.FillColor = theme.Color(theme.ColorNameInputBackground)
	r.ground.Refresh()
	r.draw()
}

const widestNumber = "00000"

func (r *renderer) Layout(size fyne.Size) {
	gutter := textWidth(widestNumber) + margin()
	r.gutter.Resize(fyne.NewSize(gutter, size.Height))
	for _, object := range []fyne.CanvasObject{r.ground, r.scroll} {
		object.Move(fyne.NewPos(gutter, 0))
		object.Resize(size.SubtractWidthHeight(gutter, 0))
	}
	r.draw()
}

// draw shows the lines in view.
func (e *Editor) draw() {
	offset, view, code := e.scroll.Offset, e.scroll.Size(), e.page.code
	first, end := rowAt(offset.Y), min(rowAt(offset.Y+view.Height)+1, len(e.syntax.lines))
	e.syntax.lexUpTo(end)
	cursorLine := e.Line()
	for row := first; row < end; row++ {
		line, y := e.syntax.lines[row], rowTop(row)
		for _, t := range e.syntax.lexed[row].tokens {
			x := margin() + textWidth(line[:t.from])
			if x > offset.X+view.Width {
				break
			}
			code.put(line[t.from:t.to], fyne.NewPos(x, y), t.kind.color())
		}
		ink := theme.ColorNameDisabled
		switch row + 1 {
		case e.faultLine:
			ink = theme.ColorNameError
		case cursorLine:
			ink = theme.ColorNameForeground
		}
		label := strconv.Itoa(row + 1)
		e.numbers.put(label, fyne.NewPos(textWidth(widestNumber)-textWidth(label), y-offset.Y), theme.Color(ink))
	}
	if e.buffer.text == "" {
		code.put(e.placeHolder, e.positionOf(0), theme.Color(theme.ColorNamePlaceHolder))
	}
	code.hideRest()
	e.numbers.hideRest()
	e.drawBars(first, end)

	const caretWidth = 1.5
	caret := e.page.caret
	caret.FillColor, caret.Hidden = theme.Color(theme.ColorNamePrimary), !e.focused
	caret.Move(e.positionOf(e.buffer.cursor))
	caret.Resize(fyne.NewSize(caretWidth, rowHeight()))
	ui.Repaint(e)
}

// drawBars shades the cursor's line, a fault, and what is selected of some rows.
func (e *Editor) drawBars(first, end int) {
	const cursorAlpha, faultAlpha, selectionAlpha = 0x14, 0x30, 0x50
	bars, used := e.page.bars, 0
	shade := func(row int, left, right float32, name fyne.ThemeColorName, alpha uint8) {
		if used == len(bars.Objects) {
			bars.Objects = append(bars.Objects, &canvas.Rectangle{})
		}
		bar := bars.Objects[used].(*canvas.Rectangle)
		used++
		tint := color.NRGBAModel.Convert(theme.Color(name)).(color.NRGBA)
		tint.A = alpha
		bar.FillColor, bar.Hidden = tint, false
		bar.Move(fyne.NewPos(left, rowTop(row)))
		bar.Resize(fyne.NewSize(right-left, rowHeight()))
	}
	width := max(e.page.size.Width, e.scroll.Size().Width)
	shade(e.Line()-1, 0, width, theme.ColorNamePrimary, cursorAlpha)
	if e.faultLine > 0 {
		shade(e.faultLine-1, 0, width, theme.ColorNameError, faultAlpha)
	}
	b := &e.buffer
	from, to := b.selection()
	for row, start := first, b.rowStart(first); row < end && from < to; row++ {
		lineEnd := b.lineEnd(start)
		if start < to && lineEnd >= from {
			left, right := e.positionOf(max(from, start)).X, e.positionOf(min(to, lineEnd)).X
			if to > lineEnd {
				right += textWidth(" ")
			}
			shade(row, left, right, theme.ColorNamePrimary, selectionAlpha)
		}
		start = lineEnd + 1
	}
	for _, bar := range bars.Objects[used:] {
		bar.Hide()
	}
}
