package tools

import (
	"context"
	"image"
	"image/color"

	"doodlepad/canvas/render"
	"doodlepad/editor/document"
	"doodlepad/editor/tools/flood"
	"doodlepad/editor/tools/piece"
	"doodlepad/internal/geom"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// quickSpans is how many spans can be sorted between two frames.
const quickSpans = 30_000

// Selection is a tab's selected pixels, and all that can be done with them. Painting stays inside it.
type Selection struct {
	host     Host
	settings *Settings
	selected
	drag *drag

	// floatsAt is the place in the history where the float matches the drawing.
	floatsAt int

	shrunk    chunk.Region // the region in a world shrunkDen times smaller
	shrunkDen int
}

// selected is what is selected at one moment. It is never changed in place.
type selected struct {
	region chunk.Region
	box    image.Rectangle
	moved  image.Point // since it was selected, pasted or copied
	float  *float      // nil until the pixels are first moved, and again once they have settled
}

// NewSelection returns an empty selection in the host's document.
func NewSelection(host Host, settings *Settings) *Selection {
	s := &Selection{host: host, settings: settings}
	host.Doc().Listen(s.settle)
	return s
}

// Region returns the selected pixels, or nil.
func (s *Selection) Region() chunk.Region { return s.region }

// Box returns the rectangle around the selection.
func (s *Selection) Box() image.Rectangle { return s.box }

// Active reports whether anything is selected.
func (s *Selection) Active() bool { return s.region != nil }

func (s *Selection) show(next selected) {
	s.invalidate(s.box)
	s.invalidate(next.box)
	s.selected, s.shrunkDen = next, 0
}

// invalidate redraws a box, and the frames of the actors that reach out of it.
func (s *Selection) invalidate(box image.Rectangle) {
	for _, rect := range s.host.ShownActors().In(box) {
		box = box.Union(rect)
	}
	if !box.Empty() {
		s.host.Invalidate(box)
	}
}

// settle leaves floating pixels where they are once anything else edits the drawing.
func (s *Selection) settle(change document.Change) {
	if change.History && s.floatsAt != s.stepsDone() {
		s.float = nil
	}
}

func (s *Selection) stepsDone() int {
	_, done := s.host.Doc().Steps()
	return done
}

// restore shows the selection that belongs to the drawing as it is now.
func (s *Selection) restore(state selected) {
	s.floatsAt = s.stepsDone()
	s.show(state)
}

// Set selects a region, and nothing else.
func (s *Selection) Set(region chunk.Region) {
	s.show(selectedIn(canvasOf(s.host), region))
}

func selectedIn(canvas image.Rectangle, region chunk.Region) selected {
	region = region.Clip(canvas)
	return selected{region: region, box: region.Bounds()}
}

// None ends the selection, and reports whether there was one.
func (s *Selection) None() (was bool) {
	was = s.Active()
	s.show(selected{})
	return was
}

// All selects the page and all that lies off it. On an endless page, that is what has been drawn or placed.
func (s *Selection) All() { s.selectAllBut("Select All", nil) }

// Invert selects what All would, but for what is selected now.
func (s *Selection) Invert() { s.selectAllBut("Invert Selection", s.region) }

func (s *Selection) selectAllBut(title string, except chunk.Region) {
	drawing, src := s.host.Doc().Drawing(), seen(s.host)
	var placed []image.Rectangle
	box := s.box
	if !drawing.HasEndlessPage() {
		box = drawing.Page()
	}
	for _, rect := range s.host.ShownActors().In(chunk.World) {
		placed, box = append(placed, rect), box.Union(rect)
	}
	quick := len(except) < quickSpans && isSmall(s.host, chunk.Extent(src))
	s.findIn(chunk.World, title, replace, quick, func(context.Context) (chunk.Region, error) {
		drawn, err := chunk.Bounds(src)
		box = box.Union(drawn)
		if box.Dy() <= piece.MaxSide {
			return chunk.RectRegion(box).Subtract(except), err
		}
		spans := []chunk.Span(flood.Chunks(src.Coords(chunk.World), src.Size()))
		for _, rect := range placed {
			spans = append(spans, chunk.RectRegion(rect)...)
		}
		return chunk.NewRegion(spans).Subtract(except), err
	})
}

// Fill paints all of the selection with the chosen swatch.
func (s *Selection) Fill() {
	paint, ok := newPaint(s.host, &Settings{}, false)
	if ok {
		paint.commit(s.host, "Fill Selection", s.box, func() chunk.Region { return paint.selection })
	}
}

// combine says how a new region joins the selection.
type combine func(old, found chunk.Region) chunk.Region

func replace(_, found chunk.Region) chunk.Region { return found }

// find changes the selection by a region that may take long to work out.
func (s *Selection) find(title string, how combine, quick bool, region func(context.Context) (chunk.Region, error)) {
	s.findIn(canvasOf(s.host), title, how, quick, region)
}

// findIn is find for a selection that is cut to some bounds.
func (s *Selection) findIn(
	bounds image.Rectangle, title string, how combine, quick bool, region func(context.Context) (chunk.Region, error),
) {
	old := s.region
	perform(s.host, title, quick && len(old) < quickSpans, func(ctx context.Context) (func() error, error) {
		found, err := region(ctx)
		next := selectedIn(bounds, how(old, found))
		return func() error {
			s.show(next)
			if s.Active() {
				s.host.Say("Selected " + sizeOf(s.box) + ".")
			} else {
				s.host.Say("Nothing is selected.")
			}
			return nil
		}, err
	})
}

// floating returns the pixels that have been moved or pasted and not yet settled, or nil.
func (s *Selection) floating() *float {
	f := s.float
	if f == nil || f.withAllLayers != s.settings.WithAllLayers {
		return nil
	}
	if len(f.layers) == 1 && f.active != s.host.Layer() {
		return nil
	}
	return f
}

// layers lists those whose pixels the selection takes, the lowest first.
func (s *Selection) layers() (taken []int) {
	if s.floating() != nil {
		return s.float.layers
	}
	if s.takesAllLayers() {
		for i, layer := range s.host.Doc().Drawing().Layers {
			if !layer.Protected() {
				taken = append(taken, i)
			}
		}
	}
	if taken == nil {
		return []int{s.host.Layer()}
	}
	return taken
}

func (s *Selection) takesAllLayers() bool {
	return s.settings.WithAllLayers && s.host.Doc().Drawing().Kind == levelio.Level
}

// whyEmpty is for a selection in which nothing was found.
func (s *Selection) whyEmpty() string {
	if s.host.Doc().Drawing().HasLayers() && !s.takesAllLayers() {
		return "This layer has nothing in the selection. Choose another, or take all layers along."
	}
	return "There is nothing in the selection."
}

// actorsIn returns the actors in an area that go with the selection: those with the middle of their drawn area in it.
func (s *Selection) actorsIn(area image.Rectangle) (found []piece.Actor) {
	f := s.floating()
	if f == nil && !s.settings.WithActors {
		return nil
	}
	for shown, drawn := range s.host.ShownActors().DrawnIn(area) {
		goes := s.region.Contains(geom.Middle(drawn))
		if f != nil {
			goes = f.piece.Holds(shown.ID)
		}
		actor := s.host.Doc().Drawing().Actors.Find(shown.ID)
		if goes && actor != nil {
			found = append(found, piece.Actor{Actor: actor, Drawn: drawn})
		}
	}
	return found
}

// Redraw has the selection drawn again, as after a change of the settings.
func (s *Selection) Redraw() { s.invalidate(s.box) }

// Draw shows the selection, whatever the tool.
func (s *Selection) Draw(p *render.Painter) {
	if !s.Active() {
		return
	}
	box := s.box
	if s.drag != nil {
		box = s.drag.box
		s.drag.draw(p)
	} else {
		for _, actor := range s.actorsIn(p.Near()) {
			p.Frame(actor.Drawn, color.NRGBA{0x20, 0x90, 0xff, 0xff})
		}
	}
	switch den := p.Scale.Den; {
	case !box.Overlaps(p.Near()):
	case box.Size() != s.box.Size():
		p.DashedFrame(box)
	case den == 1:
		p.Outline(s.region, box.Min.Sub(s.box.Min))
	default:
		if s.shrunkDen != den {
			s.shrunk, s.shrunkDen = shrinkRegion(s.region, den), den
		}
		small := render.Painter{Dst: p.Dst, Scale: render.Actual, Unit: p.Unit}
		small.Outline(s.shrunk, p.Scale.ToDevice(box.Min).Sub(p.Scale.ToDevice(s.box.Min)))
	}
}

// shrinkRegion returns a region in a world den times smaller. Of a very detailed one it samples rows.
func shrinkRegion(region chunk.Region, den int) chunk.Region {
	stride := min(1+len(region)/(4*quickSpans), den)
	var spans []chunk.Span
	for _, s := range region {
		if s.Y%stride == 0 {
			r := chunk.Cover(s.Rect(), den)
			spans = append(spans, chunk.Span{Y: r.Min.Y, X0: r.Min.X, X1: r.Max.X})
		}
	}
	return chunk.NewRegion(spans)
}
