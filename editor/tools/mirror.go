package tools

import (
	"image"
	"image/color"
	"slices"

	"doodlepad/canvas/render"
	"doodlepad/internal/geom"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// Mirror has the painting tools paint the same on the other side of an upright line, of a level one, or of both.
// The zero one is off.
type Mirror struct {
	Across, Down bool

	twice  image.Point // the lines' x and y, doubled, since one may run through the middle of a pixel
	grips  image.Point // the x of the level line's handle, and the y of the upright one's
	placed bool
}

// Shift moves the lines.
func (m *Mirror) Shift(by image.Point) { m.twice, m.grips = m.twice.Add(by.Mul(2)), m.grips.Add(by) }

// reflection is one of the up to four copies that a mirror makes. The zero one changes nothing.
type reflection struct {
	across, down bool
	twice        image.Point
}

func (r reflection) rect(area image.Rectangle) image.Rectangle {
	if r.across {
		area.Min.X, area.Max.X = r.twice.X-area.Max.X, r.twice.X-area.Min.X
	}
	if r.down {
		area.Min.Y, area.Max.Y = r.twice.Y-area.Max.Y, r.twice.Y-area.Min.Y
	}
	return area
}

func (r reflection) point(at image.Point) image.Point { return r.rect(geom.Box(at)).Min }

func (r reflection) span(s chunk.Span) chunk.Span {
	area := r.rect(s.Rect())
	return chunk.Span{Y: area.Min.Y, X0: area.Min.X, X1: area.Max.X}
}

func (m *Mirror) reflections() []reflection {
	all := []reflection{{}}
	if m.Across {
		all = append(all, reflection{true, false, m.twice})
	}
	if m.Down {
		all = append(all, reflection{false, true, m.twice})
	}
	if m.Across && m.Down {
		all = append(all, reflection{true, true, m.twice})
	}
	return all
}

// reflected returns a region with its reflections.
func (m *Mirror) reflected(region chunk.Region) chunk.Region {
	if !m.Across && !m.Down {
		return region
	}
	var spans []chunk.Span
	for _, r := range m.reflections() {
		for _, s := range region {
			spans = append(spans, r.span(s))
		}
	}
	return chunk.NewRegion(spans)
}

// SetMirror turns a host's mirror on or off. Its lines stay where they
// were if that is in view, and else go through the middle of a doodad or of the view.
func SetMirror(host Host, across, down bool) {
	m, d := host.Mirror(), host.Doc().Drawing()
	view, _ := host.View()
	middle := host.Snap(geom.Middle(view)).Mul(2)
	if d.Kind == levelio.Doodad {
		middle = d.Page().Size()
	}
	seesUpright, seesLevel := m.linesIn(view)
	if !m.placed || !m.Across && !seesUpright {
		m.twice.X = middle.X
	}
	if !m.placed || !m.Down && !seesLevel {
		m.twice.Y = middle.Y
	}
	m.Across, m.Down, m.placed, m.grips = across, down, true, view.Min
	m.keepGripsIn(host)
	invalidateView(host)
}

func (m *Mirror) linesIn(view image.Rectangle) (upright, level bool) {
	at := m.twice.Div(2)
	return view.Min.X <= at.X && at.X <= view.Max.X, view.Min.Y <= at.Y && at.Y <= view.Max.Y
}

// keepGripsIn slides the handles along their lines into the view, and reports whether they have moved.
func (m *Mirror) keepGripsIn(host Host) bool {
	view, _ := host.View()
	old := m.grips
	m.grips = geom.Within(geom.Box(old), view.Inset(OnScreen(host, 3*reach))).Min
	return m.grips != old
}

func invalidateView(host Host) {
	view, _ := host.View()
	host.Invalidate(view.Inset(-max(view.Dx(), view.Dy()))) // the canvas keeps some tiles beside the view
}

// mirrored is a painting tool, with the mirror's lines and their handles.
type mirrored struct {
	Tool
	host          Host
	lit, dragging *bool // the mirror's Across or Down, for the handle under the pointer or in its hand
	pressed       bool
}

// Mirrored gives a painting tool the lines of its host's mirror, to see and to drag.
func Mirrored(create func(Host, *Settings) Tool) func(Host, *Settings) Tool {
	return func(host Host, settings *Settings) Tool { return &mirrored{Tool: create(host, settings), host: host} }
}

type mirrorGrip struct {
	on *bool
	at image.Point
}

func (m *Mirror) shownGrips() []mirrorGrip {
	all := []mirrorGrip{{&m.Across, image.Pt(m.twice.X/2, m.grips.Y)}, {&m.Down, image.Pt(m.grips.X, m.twice.Y/2)}}
	return slices.DeleteFunc(all, func(grip mirrorGrip) bool { return !*grip.on })
}

func (t *mirrored) Press(p Pointer) {
	t.Move(p)
	t.dragging, t.pressed = t.lit, true
	if t.dragging != nil {
		return
	}
	t.Tool.Press(p)
	m := t.host.Mirror()
	view, _ := t.host.View()
	if upright, level := m.linesIn(view); m.Across && !upright || m.Down && !level {
		t.host.Say("The mirror is on, so this is also painted out of view.")
	}
}

func (t *mirrored) Move(p Pointer) {
	m, to := t.host.Mirror(), t.host.Snap(p.At)
	switch t.dragging {
	case &m.Across:
		m.twice.X, m.grips.Y = 2*to.X, p.At.Y
	case &m.Down:
		m.twice.Y, m.grips.X = 2*to.Y, p.At.X
	default:
		t.hover(p)
		return
	}
	invalidateView(t.host)
}

func (t *mirrored) hover(p Pointer) {
	m, was := t.host.Mirror(), t.lit
	old := m.shownGrips()
	moved := m.keepGripsIn(t.host)
	t.lit = nil
	for _, grip := range m.shownGrips() {
		if !t.pressed && isNear(t.host, p.At, grip.at) {
			t.lit = grip.on
		}
	}
	if moved || t.lit != was {
		for _, grip := range append(old, m.shownGrips()...) {
			t.host.Invalidate(geom.Box(grip.at).Inset(-1))
		}
	}
	if t.lit == nil {
		t.Tool.Move(p)
	} else {
		t.Leave()
	}
}

func (t *mirrored) Release(p Pointer) {
	if t.dragging == nil {
		t.Tool.Release(p)
	}
	t.dragging, t.pressed = nil, false
}

var mirrorColor = color.NRGBA{0x00, 0xa8, 0xc8, 0xff}

func (t *mirrored) Draw(p *render.Painter) {
	t.Tool.Draw(p)
	m, screen := t.host.Mirror(), render.Painter{Dst: p.Dst, Scale: render.Actual, Unit: p.Unit}
	low := image.Point(chunk.CoordOf(m.twice, 2))
	lines, tile := p.Scale.ToDevice(low).Add(p.Scale.ToDevice(m.twice.Sub(low))).Div(2), p.Dst.Rect
	dash := 12 * p.Unit
	for _, grip := range m.shownGrips() {
		at := p.Scale.ToDevice(grip.at)
		if grip.on == &m.Across {
			at.X = lines.X
			for y := chunk.FloorDiv(tile.Min.Y, dash) * dash; y < tile.Max.Y; y += dash {
				screen.Fill(image.Rect(at.X, y, at.X+p.Unit, y+dash*2/3), mirrorColor)
			}
		} else {
			at.Y = lines.Y
			for x := chunk.FloorDiv(tile.Min.X, dash) * dash; x < tile.Max.X; x += dash {
				screen.Fill(image.Rect(x, at.Y, x+dash*2/3, at.Y+p.Unit), mirrorColor)
			}
		}
		knob := image.Rectangle{at, at.Add(image.Pt(p.Unit, p.Unit))}
		screen.Fill(knob.Inset(-6*p.Unit), color.White)
		screen.Fill(knob.Inset(-5*p.Unit), mirrorColor)
		if grip.on != t.lit {
			screen.Fill(knob.Inset(-3*p.Unit), color.White)
		}
	}
}
