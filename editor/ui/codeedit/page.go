package codeedit

import (
	"sort"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

func textWidth(text string) float32 { return fyne.MeasureText(text, theme.TextSize(), monospace).Width }
func rowHeight() float32            { return fyne.MeasureText("M", theme.TextSize(), monospace).Height }
func margin() float32               { return theme.InnerPadding() }
func rowTop(row int) float32        { return margin() + float32(row)*rowHeight() }
func rowAt(y float32) int           { return max(int((y-margin())/rowHeight()), 0) }

// page is what scrolls. It is as large as the whole text, and takes the pointer.
type page struct {
	widget.BaseWidget
	editor *Editor
	size   fyne.Size
	bars   *fyne.Container // behind the cursor's line, a fault and the selection
	code   *textPool
	caret  *canvas.Rectangle
}

func newPage(e *Editor) *page {
	p := &page{editor: e, bars: container.NewWithoutLayout(), code: newTextPool(), caret: &canvas.Rectangle{}}
	p.ExtendBaseWidget(p)
	p.measure()
	return p
}

func (p *page) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewWithoutLayout(p.bars, p.code.area, p.caret))
}

func (p *page) MinSize() fyne.Size     { return p.size }
func (p *page) Cursor() desktop.Cursor { return desktop.TextCursor }

// measure takes the line of most bytes for the widest, and the cursor's in case that is wider.
func (p *page) measure() {
	e, longest := p.editor, ""
	for _, line := range e.syntax.lines {
		if len(line) > len(longest) {
			longest = line
		}
	}
	width := max(textWidth(longest), textWidth(e.syntax.lines[e.Line()-1]))
	size := fyne.NewSize(width+3*margin(), rowTop(len(e.syntax.lines))+margin())
	if size != p.size {
		p.size = size
		if e.scroll != nil {
			e.scroll.Refresh()
		}
	}
}

// positionOf returns the top of the cursor on the page, when it is at a place.
func (e *Editor) positionOf(place int) fyne.Position {
	b := &e.buffer
	return fyne.NewPos(margin()+textWidth(b.text[b.lineStart(place):place]), rowTop(b.row(place)))
}

// placeUnder is the opposite of positionOf.
func (e *Editor) placeUnder(at fyne.Position) int {
	b := &e.buffer
	start := b.rowStart(rowAt(at.Y))
	line := []rune(b.text[start:b.lineEnd(start)])
	column := sort.Search(len(line), func(i int) bool {
		middle := (textWidth(string(line[:i])) + textWidth(string(line[:i+1]))) / 2
		return margin()+middle > at.X
	})
	return b.placeAt(rowAt(at.Y), column)
}

func (p *page) MouseDown(event *desktop.MouseEvent) {
	e := p.editor
	e.Focus()
	if event.Button == desktop.MouseButtonPrimary {
		e.move(e.placeUnder(event.Position), event.Modifier&fyne.KeyModifierShift != 0)
	}
}

// MouseUp takes the focus back: Fyne drops it on a click on what cannot have it.
func (p *page) MouseUp(*desktop.MouseEvent) { p.editor.Focus() }

func (p *page) Dragged(event *fyne.DragEvent) {
	at := event.AbsolutePosition.Subtract(fyne.CurrentApp().Driver().AbsolutePositionForObject(p))
	p.editor.move(p.editor.placeUnder(at), true)
}

func (p *page) DragEnd() { p.editor.Focus() }

// DoubleTapped selects a word.
func (p *page) DoubleTapped(*fyne.PointEvent) {
	b := &p.editor.buffer
	b.moveTo(b.back(b.cursor, isNamePart), false)
	p.editor.move(b.forth(b.cursor, isNamePart), true)
}

func (p *page) TappedSecondary(event *fyne.PointEvent) {
	e, clipboard := p.editor, fyne.CurrentApp().Clipboard()
	item := func(label string, shortcut fyne.Shortcut, edits bool) *fyne.MenuItem {
		return &fyne.MenuItem{Label: label, Disabled: edits && e.readOnly, Action: func() { e.TypedShortcut(shortcut) }}
	}
	widget.ShowPopUpMenuAtPosition(fyne.NewMenu("",
		item("Cut", &fyne.ShortcutCut{Clipboard: clipboard}, true),
		item("Copy", &fyne.ShortcutCopy{Clipboard: clipboard}, false),
		item("Paste", &fyne.ShortcutPaste{Clipboard: clipboard}, true),
		item("Select All", &fyne.ShortcutSelectAll{}, false),
	), e.window, event.AbsolutePosition)
}
