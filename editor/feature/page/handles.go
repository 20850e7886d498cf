package page

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"

	"doodlepad/canvas"
	"doodlepad/canvas/render"
	"doodlepad/editor/space"
	"doodlepad/editor/tools"
	"doodlepad/internal/geom"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// A handle lies outside the page, so that it hides no pixel and takes no stroke along the edge.
// These are pixels of the screen.
const gap, reach = 10, 7

var (
	lineColor = color.NRGBA{0x2f, 0x7d, 0xf0, 0xff}
	addedTint = color.NRGBA{0xff, 0xff, 0xff, 0x70}
	cutTint   = color.NRGBA{0, 0, 0, 0x70}
)

// handles are at the corners of a page and on its sides.
type handles struct {
	t    tab
	view *canvas.View
	// clicksTaken reports whether a painting tool, or a selection's own handles, need every click.
	clicksTaken func() bool

	shown []handle
	along image.Point // the x of those at the top and the bottom, and the y of those left and right

	sides    image.Point // of the one that is under the pointer, or held; else zero
	dragging bool
	start    image.Point
	page     image.Rectangle // while dragging
}

type handle struct {
	sides image.Point // -1 for the left or the top, 1 for the right or the bottom, else 0
	at    image.Point
}

// place follows the page and the view. A side that is in view always has its handle there.
func (h *handles) place() {
	var next []handle
	level, page := h.t.Drawing(), h.t.Drawing().Page()
	if h.dragging {
		page = h.page
	}
	if h.offered() {
		h.keepInView(page)
		out := page.Inset(-h.onScreen(gap))
		xs, ys := [3]int{out.Min.X, h.along.X, out.Max.X}, [3]int{out.Min.Y, h.along.Y, out.Max.Y}
		for i := range 9 {
			sides := image.Pt(i%3-1, i/3-1)
			isOpen := level.HasEndlessPage() && max(sides.X, sides.Y) > 0
			if sides != (image.Point{}) && !isOpen {
				next = append(next, handle{sides, image.Pt(xs[i%3], ys[i/3])})
			}
		}
	}
	if slices.Equal(next, h.shown) {
		return
	}
	for _, changed := range slices.Concat(h.shown, next) {
		h.view.Invalidate(geom.Box(changed.at))
	}
	h.shown = next
}

func (h *handles) offered() bool {
	level := h.t.Drawing()
	resizable := level.PageType != levelio.Unbounded && !level.Locked
	return resizable && !h.clicksTaken()
}

// keepInView puts the sides' handles in the middle of the page or, if that is out of sight, moves
// them as seldom as it can.
func (h *handles) keepInView(page image.Rectangle) {
	view := h.view.World().Inset(h.onScreen(gap))
	along := func(old, page0, page1, view0, view1 int) int {
		from, to, middle := max(page0, view0), min(page1, view1), (page0+page1)/2
		switch {
		case from >= to || middle >= from && middle < to:
			return middle
		case old > from && old < to:
			return old
		}
		return (from + to) / 2
	}
	h.along.X = along(h.along.X, page.Min.X, page.Max.X, view.Min.X, view.Max.X)
	h.along.Y = along(h.along.Y, page.Min.Y, page.Max.Y, view.Min.Y, view.Max.Y)
}

// onScreen converts a distance on the screen, whatever its density, to one in the world.
func (h *handles) onScreen(distance int) int {
	return int(math.Ceil(float64(distance) / h.view.Zoom()))
}

func (h *handles) sidesAt(at image.Point) image.Point {
	near := h.onScreen(reach)
	for _, shown := range h.shown {
		if at.In(image.Rectangle{shown.at, shown.at}.Inset(-near)) {
			return shown.sides
		}
	}
	return image.Point{}
}

func (h *handles) Under(at image.Point) bool { return h.sidesAt(at) != image.Point{} }

func (h *handles) hover(sides image.Point) {
	if sides == h.sides {
		return
	}
	h.sides = sides
	h.view.InvalidateAll()
	if sides != (image.Point{}) {
		h.t.Say("Drag to resize the page. Nothing is erased.")
	}
}

func (h *handles) Press(p tools.Pointer) {
	h.hover(h.sidesAt(p.At))
	h.dragging, h.start, h.page = !p.Secondary, p.At, h.t.Drawing().Page()
}

func (h *handles) Move(p tools.Pointer) {
	if !h.dragging {
		h.hover(h.sidesAt(p.At))
		return
	}
	page := h.dragged(p.At.Sub(h.start))
	if page == h.page {
		return
	}
	h.invalidateBetween(h.page, page)
	h.page = page
	h.place()
	size, shift := fmt.Sprintf("%d × %d px", page.Dx(), page.Dy()), page.Min.Mul(-1)
	switch {
	case h.t.Drawing().HasEndlessPage():
		h.t.Say(fmt.Sprintf("Everything moves by %d, %d", shift.X, shift.Y))
	case shift != image.Point{}:
		h.t.Say(fmt.Sprintf("%s, and everything moves by %d, %d", size, shift.X, shift.Y))
	default:
		h.t.Say(size)
	}
}

// dragged returns the page with the held sides moved.
func (h *handles) dragged(by image.Point) image.Rectangle {
	level := h.t.Drawing()
	page := level.Page()
	if by == (image.Point{}) {
		return page
	}
	low, high := h.t.Snap(page.Min.Add(by)), h.t.Snap(page.Max.Add(by))
	longest := chunk.MaxCoordinate
	if level.HasEndlessPage() {
		longest = chunk.World.Dx()
	}
	move := func(side int, from, to *int, low, high int) {
		switch side {
		case -1:
			*from = max(min(low, *to-space.LeastPage), *to-longest)
		case 1:
			*to = min(max(high, space.LeastPage), longest)
		}
	}
	move(h.sides.X, &page.Min.X, &page.Max.X, low.X, high.X)
	move(h.sides.Y, &page.Min.Y, &page.Max.Y, low.Y, high.Y)
	return page
}

// invalidateBetween redraws where two pages differ, and their sides.
func (h *handles) invalidateBetween(a, b image.Rectangle) {
	for _, strip := range geom.Around(a.Union(b).Inset(-1), a.Intersect(b)) {
		h.view.Invalidate(strip)
	}
}

func (h *handles) Release(p tools.Pointer) {
	h.Move(p)
	dragged := h.Cancel()
	if dragged && h.page != h.t.Drawing().Page() {
		resize(h.t, h.page)
	}
}

func (h *handles) Leave() {
	if !h.dragging {
		h.hover(image.Point{})
	}
}

func (h *handles) Finish() { h.Cancel() }

func (h *handles) Cancel() bool {
	begun := h.dragging
	h.dragging = false
	if begun {
		h.hover(image.Point{})
	}
	return begun
}

func (h *handles) Draw(p *render.Painter) {
	page := h.t.Drawing().Page()
	if h.dragging {
		kept := page.Intersect(h.page)
		for _, strip := range geom.Around(page, kept) {
			p.Fill(strip, cutTint)
		}
		page = h.page
		for _, strip := range geom.Around(page, kept) {
			p.Fill(strip, addedTint)
		}
	}
	if h.sides != (image.Point{}) {
		p.Frame(page, lineColor)
	}
	for _, shown := range h.shown {
		if shown.sides == h.sides {
			p.Handle(shown.at, lineColor)
		} else {
			p.Handle(shown.at, color.White)
		}
	}
}
