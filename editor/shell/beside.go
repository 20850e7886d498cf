package shell

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
)

// ShowBeside is Show for a dialog whose effect is seen in the window: it stands at the right edge, and dims nothing.
func (s *Shell) ShowBeside(title string, width float32, content fyne.CanvasObject, choices ...Choice) *Dialog {
	d, body := s.newDialog(title, content, choices)
	ground := &canvas.Rectangle{FillColor: theme.Color(theme.ColorNameOverlayBackground), CornerRadius: 6,
		StrokeColor: theme.Color(theme.ColorNamePrimary), StrokeWidth: 1}
	// An overlay takes all the pointer's events, also where it shows nothing.
	d.overlay = container.New(atRightEdge{width}, container.NewStack(ground, body))
	s.Canvas().Overlays().Add(d.overlay)
	d.overlay.Resize(s.Canvas().Size())
	return d
}

// atRightEdge lays out one object, at least that wide and as low as it can be, half way down.
type atRightEdge struct{ width float32 }

func (atRightEdge) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (l atRightEdge) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	const margin = 4
	object := objects[0]
	width := max(l.width, object.MinSize().Width)
	object.Resize(fyne.NewSize(width, object.Size().Height)) // text knows its height only once it has been wrapped
	height := object.MinSize().Height
	object.Resize(fyne.NewSize(width, height))
	object.Move(fyne.NewPos(size.Width-width-margin, (size.Height-height)/2))
}
