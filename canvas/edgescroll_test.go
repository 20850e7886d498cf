package canvas

import (
	"image"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

func (v *View) eventAt(x, y int) fyne.PointEvent {
	return fyne.PointEvent{AbsolutePosition: v.screen.position.AddXY(float32(x), float32(y))}
}

func TestADragPastTheEdgeScrollsByTimeAndNotByEvents(t *testing.T) {
	for _, frames := range []int{10, 60, 240} {
		v, _, _ := newTestView(t, nil)
		v.MouseDown(&desktop.MouseEvent{PointEvent: v.eventAt(300, 200), Button: desktop.MouseButtonPrimary})
		start := time.Now()
		for frame := range frames + 1 {
			v.Dragged(&fyne.DragEvent{PointEvent: v.eventAt(v.size.X+19, 200)})
			v.scrollAtEdge(start.Add(time.Second * time.Duration(frame) / time.Duration(frames)))
		}
		if got := v.World().Min; got.Y != 0 || got.X < 379 || got.X > 380 || len(v.tickers) != 1 {
			t.Errorf("at %d frames a second it went to %v, with %d tickers", frames, got, len(v.tickers))
		}
		v.DragEnd()
		if v.scrollAtEdge(start.Add(2*time.Second)) || v.World().Min.X > 380 {
			t.Error("it goes on after the release")
		}
	}
}

func TestAGestureEndsWhereTheButtonIsReleased(t *testing.T) {
	v, _, handler := newTestView(t, nil)
	v.MouseDown(&desktop.MouseEvent{PointEvent: v.eventAt(10, 10), Button: desktop.MouseButtonPrimary})
	v.MouseUp(&desktop.MouseEvent{PointEvent: v.eventAt(90, 40), Button: desktop.MouseButtonPrimary})
	if len(handler.releases) != 1 || handler.releases[0] != image.Pt(90, 40) {
		t.Errorf("it was released at %v", handler.releases)
	}
}
