package manual

import "fyne.io/fyne/v2"

// flow lays out words in lines. Its height is that of its last layout.
type flow struct{ height float32 }

func (f *flow) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(0, f.height) }

func (f *flow) Layout(words []fyne.CanvasObject, size fyne.Size) {
	if len(words) == 0 || size.Width <= 0 {
		return
	}
	const lineSpacing = 1.1
	lineHeight := words[0].MinSize().Height * lineSpacing
	var at fyne.Position
	for _, word := range words {
		width := word.MinSize().Width
		if at.X > 0 && at.X+width > size.Width {
			at = fyne.NewPos(0, at.Y+lineHeight)
		}
		word.Move(at)
		word.Resize(fyne.NewSize(width, lineHeight))
		at.X += width
	}
	f.height = at.Y + lineHeight
}
