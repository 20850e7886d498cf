package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Slider is Fyne's with a line round its track, which is white on near white in the light theme.
type Slider struct{ widget.Slider }

// NewSlider returns one that goes in steps of 1.
func NewSlider(least, most float64) *Slider {
	s := &Slider{}
	s.Min, s.Max, s.Value, s.Step = least, most, least, 1
	s.ExtendBaseWidget(s)
	return s
}

func (s *Slider) CreateRenderer() fyne.WidgetRenderer {
	r := sliderRenderer{s.Slider.CreateRenderer()}
	r.Refresh()
	return r
}

type sliderRenderer struct{ fyne.WidgetRenderer }

func (r sliderRenderer) Refresh() {
	track := r.Objects()[0].(*canvas.Rectangle)
	track.StrokeColor, track.StrokeWidth = theme.Color(theme.ColorNameInputBorder), 1
	r.WidgetRenderer.Refresh()
}
