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

func textWidth(text string) float32 { return fyne.MeasureText(text, theme.TextSize(), monospace).Width }
func rowHeight() float32            { return fyne.MeasureText("M", theme.TextSize(), monospace).Height }

// textPool is a clipped area of texts, which are used again from one redraw to the next.
type textPool struct {
	clip  *container.Clip
	area  *fyne.Container
	texts []*canvas.Text
	used  int
}

func newTextPool(under ...fyne.CanvasObject) *textPool {
	area := container.NewWithoutLayout(under...)
	return &textPool{clip: container.NewClip(area), area: area}
}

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
	themed              *container.ThemeOverride
	numbers, code       *textPool
	cursorBar, faultBar *canvas.Rectangle
}

// CreateRenderer is Fyne's.
func (e *Editor) CreateRenderer() fyne.WidgetRenderer {
	r := &renderer{Editor: e, themed: container.NewThemeOverride(e.entry, invisibleText{}), cursorBar: &canvas.Rectangle{}, faultBar: &canvas.Rectangle{}}
	r.numbers, r.code = newTextPool(), newTextPool(r.cursorBar, r.faultBar)
	e.renderer = r
	return r
}

func (r *renderer) Objects() []fyne.CanvasObject {
	return []fyne.CanvasObject{r.themed, r.numbers.clip, r.code.clip}
}
func (r *renderer) MinSize() fyne.Size { return fyne.NewSize(240, 120) }
func (r *renderer) Destroy()           { r.renderer = nil }

func (r *renderer) Refresh() {
	r.themed.Refresh()
	r.drawLines()
}

func (r *renderer) Layout(size fyne.Size) {
	gutter, border := textWidth("0000")+theme.InnerPadding(), theme.InputBorderSize()
	r.themed.Move(fyne.NewPos(gutter, 0))
	r.themed.Resize(size.SubtractWidthHeight(gutter, 0))
	r.numbers.clip.Move(fyne.NewPos(0, border))
	r.numbers.clip.Resize(fyne.NewSize(gutter, size.Height-2*border))
	r.code.clip.Move(fyne.NewPos(gutter, border))
	r.code.clip.Resize(size.SubtractWidthHeight(gutter+border, 2*border))
	r.drawLines()
}

// drawLines draws only the lines in view.
func (r *renderer) drawLines() {
	height, size := rowHeight(), r.code.clip.Size()
	origin := fyne.NewPos(theme.InnerPadding(), theme.InnerPadding()-theme.InputBorderSize()).Subtract(r.entry.offset())
	first := max(int(-origin.Y/height), 0)
	end := min(first+int(size.Height/height)+2, len(r.syntax.lines))
	r.syntax.lexUpTo(end)
	for row := first; row < end; row++ {
		line, y := r.syntax.lines[row], origin.Y+float32(row)*height
		for _, t := range r.syntax.lexed[row].tokens {
			x := origin.X + textWidth(line[:t.from])
			if x > size.Width {
				break
			}
			r.code.put(line[t.from:t.to], fyne.NewPos(x, y), t.kind.color())
		}
		label := strconv.Itoa(row + 1)
		r.numbers.put(label, fyne.NewPos(textWidth("0000")-textWidth(label), y), theme.Color(r.numberColor(row+1)))
	}
	r.code.hideRest()
	r.numbers.hideRest()
	placeBar := func(bar *canvas.Rectangle, line int, name fyne.ThemeColorName, alpha uint8) {
		tint := color.NRGBAModel.Convert(theme.Color(name)).(color.NRGBA)
		tint.A = alpha
		bar.FillColor, bar.Hidden = tint, line == 0
		bar.Move(fyne.NewPos(0, origin.Y+float32(line-1)*height))
		bar.Resize(fyne.NewSize(size.Width, height))
	}
	placeBar(r.cursorBar, r.Line(), theme.ColorNamePrimary, 0x14)
	placeBar(r.faultBar, r.faultLine, theme.ColorNameError, 0x30)
	ui.Repaint(r.Editor)
}

func (r *renderer) numberColor(line int) fyne.ThemeColorName {
	switch line {
	case r.faultLine:
		return theme.ColorNameError
	case r.Line():
		return theme.ColorNameForeground
	}
	return theme.ColorNameDisabled
}
