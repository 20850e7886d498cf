package tools

import (
	"bytes"
	"image"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"doodlepad/canvas/render"
	"doodlepad/editor/tools/shape"
	"doodlepad/internal/geom"
	"doodlepad/levelio"
	"doodlepad/levelio/actors"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// lifted is the model of a floating selection.
type lifted struct {
	ground, piece picture // piece is at the origin
	size          image.Point
	box           image.Rectangle
}

func lift(p picture, region chunk.Region) *lifted {
	m := &lifted{ground: maps.Clone(p), piece: picture{}, box: region.Bounds(), size: region.Bounds().Size()}
	for at := range pointsOf(region) {
		m.piece.set(at.Sub(m.box.Min), p[at])
		delete(m.ground, at)
	}
	return m
}

func (m *lifted) remap(size image.Point, to func(image.Point) image.Point) {
	next := picture{}
	for at, pixel := range m.piece {
		next[to(at)] = pixel
	}
	m.piece, m.size = next, size
}

func (m *lifted) picture() picture {
	p := maps.Clone(m.ground)
	for at := range pointsOf(chunk.RectRegion(image.Rectangle{Max: m.box.Size()})) {
		pixel := m.piece[image.Pt((2*at.X+1)*m.size.X/(2*m.box.Dx()), (2*at.Y+1)*m.size.Y/(2*m.box.Dy()))]
		if pixel != chunk.Empty {
			p[at.Add(m.box.Min)] = pixel
		}
	}
	return p
}

func TestAFloatingSelectionLosesNothingThatItPassesOver(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		h := scribbled(t)
		s, start, steps := h.selection, h.picture(), h.steps()
		s.Set(anySelection(t))
		region, m := s.Region(), lift(start, s.Region())
		for range rapid.IntRange(1, 8).Draw(t, "commands") {
			size, turned, by := m.size, image.Pt(m.size.Y, m.size.X), anyPoint.Draw(t, "by")
			switch rapid.IntRange(0, 8).Draw(t, "command") {
			case 0:
				s.Nudge(by)
				m.box = m.box.Add(by)
			case 1:
				gesture(h.tool(NewMove), Pointer{}, image.Pt(900, 900), image.Pt(905, 905), image.Pt(900, 900).Add(by))
				m.box = m.box.Add(by)
			case 2:
				s.FlipAcross()
				m.remap(size, func(p image.Point) image.Point { return image.Pt(size.X-1-p.X, p.Y) })
			case 3:
				s.FlipDown()
				m.remap(size, func(p image.Point) image.Point { return image.Pt(p.X, size.Y-1-p.Y) })
			case 4:
				s.TurnRight()
				m.remap(turned, func(p image.Point) image.Point { return image.Pt(size.Y-1-p.Y, p.X) })
				m.box = geom.Centred(m.box, image.Pt(m.box.Dy(), m.box.Dx()))
			case 5:
				s.TurnLeft()
				m.remap(turned, func(p image.Point) image.Point { return image.Pt(p.Y, size.X-1-p.X) })
				m.box = geom.Centred(m.box, image.Pt(m.box.Dy(), m.box.Dx()))
			case 6:
				s.Scale(by.Add(image.Pt(21, 21)))
				m.box = geom.Centred(m.box, by.Add(image.Pt(21, 21)))
			case 7:
				move := h.tool(NewMove)
				hold(move, Pointer{}, image.Pt(900, 900), image.Pt(905, 905))
				move.Cancel()
			case 8:
				if h.steps() > steps {
					h.doc.Undo()
					h.doc.Redo()
				}
			}
			h.expect(m.picture())
			if s.Box() != m.box {
				t.Fatalf("the selection is at %v, want %v", s.Box(), m.box)
			}
		}
		s.Delete()
		h.expect(m.ground)
		h.doc.GoTo(steps)
		h.expect(start)
		if s.Active() && s.Box() == region.Bounds() && s.float == nil && !slices.Equal(s.Region(), region) {
			t.Fatal("undo brought back another selection")
		}
	})
}

func TestSelectingAddsAndSubtracts(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		h, want := scribbled(t), map[image.Point]bool{}
		h.settings.Contiguous = rapid.Bool().Draw(t, "contiguous")
		for drawn := h.picture(); rapid.IntRange(0, 4).Draw(t, "more") > 0; {
			path := rapid.SliceOfNDistinct(anyPoint, 2, 5, rapid.ID).Draw(t, "path")
			held := rapid.SampledFrom([]Pointer{{Shift: true}, {Alt: true}}).Draw(t, "held")
			if _, onHandle := h.selection.handleAt(path[0]); onHandle {
				continue
			}
			if !h.selection.Active() {
				held.Shift = false
			}
			create, found := NewLasso, pointsOf(shape.Polygon(path...))
			if kind := rapid.IntRange(0, 2).Draw(t, "tool"); kind == 0 {
				create, found = NewRectangleSelect, pointsOf(chunk.RectRegion(geom.Box(path[0], path[len(path)-1])))
			} else if kind == 1 && drawn[path[0]] != chunk.Empty {
				create, found = NewColourSelect, flooded(drawn, path[0], func(image.Point) bool { return true })
				for at, pixel := range drawn {
					if pixel == drawn[path[0]] && !h.settings.Contiguous {
						found[at] = true
					}
				}
			}
			for at := range found {
				want[at] = true
				if held.Alt {
					delete(want, at)
				}
			}
			gesture(h.tool(create), held, path...)
			if !maps.Equal(pointsOf(h.selection.Region()), want) {
				t.Fatalf("selected %v", h.selection.Region())
			}
		}
	})
}

func TestAllInvertAndAClickOutside(t *testing.T) {
	h := hostOf(t, levelio.NewLevel(palette.Default()))
	page, s := h.doc.Drawing().Page(), h.selection
	s.All()
	if !slices.Equal(s.Region(), chunk.RectRegion(page)) {
		t.Errorf("All selected %v", s.Box())
	}
	s.Set(chunk.RectRegion(image.Rect(0, 0, page.Dx(), 10)))
	s.Invert()
	if s.Box() != image.Rect(0, 10, page.Dx(), page.Dy()) {
		t.Errorf("Invert selected %v", s.Box())
	}
	gesture(h.tool(NewLasso), Pointer{}, image.Pt(-50, -50))
	if s.Active() {
		t.Error("a click outside left the selection")
	}
}

func TestEverythingMovesHoweverFarApart(t *testing.T) {
	h, want := newHost(t, 128), picture{}
	for _, at := range []image.Point{{-2e9, -2e9}, {2e9, 2e9}} {
		h.paint(geom.Box(at), 2)
		want[at.Add(image.Pt(1, 1))] = 2
	}
	h.selection.All()
	h.selection.Nudge(image.Pt(1, 1))
	h.expect(want)
}

func TestUndoBringsBackTheSelectionAndNudgesAreOneStep(t *testing.T) {
	h, block := newHost(t, 16), image.Rect(0, 0, 4, 4)
	h.paint(block, 1)
	h.selection.Set(chunk.RectRegion(block))
	for range 5 {
		h.selection.Nudge(image.Pt(1, 0))
	}
	h.doc.Undo()
	h.expect(picture{}.with(block, 1))
	if h.selection.Box() != block {
		t.Errorf("the selection is at %v", h.selection.Box())
	}
}

func TestAnotherEditSettlesFloatingPixels(t *testing.T) {
	h, block := newHost(t, 16), image.Rect(0, 0, 4, 4)
	h.paint(block, 1)
	h.selection.Set(chunk.RectRegion(block))
	h.selection.Nudge(image.Pt(4, 0))
	h.paint(image.Rect(10, 10, 11, 11), 2)
	h.selection.Nudge(image.Pt(0, 4))
	h.expect(picture{{10, 10}: 2}.with(block.Add(image.Pt(4, 4)), 1))
}

func TestHandlesScaleAndTheDragShowsTheResult(t *testing.T) {
	h, block := newHost(t, 16), image.Rect(0, 0, 10, 20)
	h.scale = render.Scale{Num: 4, Den: 1}
	h.paint(block, 1)
	h.paint(image.Rect(2, 2, 5, 9), 2)
	h.selection.Set(chunk.RectRegion(block))
	tool := h.tool(NewRectangleSelect)
	held := hold(tool, Pointer{Shift: true}, image.Pt(-1, -1), image.Pt(-11, -3))
	preview := h.shot(h.selection.drag.draw)
	tool.Release(held)
	h.expect(picture{}.with(image.Rect(-10, -20, 10, 20), 1).with(image.Rect(-6, -16, 0, -2), 2))
	if !bytes.Equal(preview.Pix, h.shot(func(*render.Painter) {}).Pix) {
		t.Error("the preview showed something else")
	}
}

func TestAMoveStopsAtADoodadsEdge(t *testing.T) {
	h := hostOf(t, levelio.NewDoodad(image.Pt(16, 16), palette.Default()))
	h.paint(image.Rect(2, 2, 6, 6), 1)
	h.selection.All()
	h.selection.Nudge(image.Pt(100, -100))
	h.selection.None()
	h.expect(picture{}.with(image.Rect(12, 0, 16, 4), 1))
}

func TestWhatLiesOffADoodadsCanvasIsKept(t *testing.T) {
	h, bar := hostOf(t, levelio.NewDoodad(image.Pt(16, 4), palette.Default())), image.Rect(0, 0, 9, 2)
	h.paint(bar, 1)
	h.selection.All()
	h.selection.TurnRight()
	h.selection.None()
	if len(h.picture()) != 18 {
		t.Fatalf("%d pixels are left", len(h.picture()))
	}
	h.selection.All()
	h.selection.Delete()
	h.expect(picture{})
}

func TestPasteMatchesOrAddsSwatchesAndEscTakesAllBack(t *testing.T) {
	from, mine := newHost(t, 16), palette.Palette{{Name: "mine"}, palette.Default()[2]}
	from.paint(image.Rect(0, 0, 3, 1), 1)
	from.paint(image.Rect(2, 0, 3, 1), 3)
	from.selection.Set(chunk.RectRegion(image.Rect(0, 0, 4, 1)))
	var clip *Clip
	from.selection.Cut(func(c *Clip) { clip = c })
	from.expect(picture{})

	to := hostOf(t, levelio.NewLevel(mine))
	to.paint(image.Rect(0, 0, 9, 2), 1)
	before := to.picture()
	to.selection.Paste("Paste", clip)
	to.selection.Nudge(image.Pt(0, 1))
	to.selection.Nudge(image.Pt(1, 0))
	to.expect(before.with(image.Rect(1, 1, 3, 2), 3).with(image.Rect(3, 1, 4, 2), 2))
	if got := to.doc.Drawing().Palette; len(got) != 3 || got[2].Name != palette.Default()[0].Name {
		t.Errorf("the palette is %v", got)
	}
	to.tool(NewMove).Cancel()
	to.expect(before)
	if len(to.doc.Drawing().Palette) != 2 || to.selection.Active() || to.steps() != 1 {
		t.Error("something of the paste is left")
	}
}

func TestActorsGoAlong(t *testing.T) {
	h := newHost(t, 16)
	button, door, far := actors.New(nil, "button.doodad", image.Pt(0, 0)), actors.New(nil, "mine.doodad",
		image.Pt(70, 0)), actors.New(nil, "far.doodad", image.Pt(900, 0))
	h.Fail(h.doc.Update("Place", func(d *levelio.Drawing) {
		d.Actors = actors.Link(actors.Link(d.Actors.With(button, door, far), button.ID, door.ID), button.ID, far.ID)
		d.Files = d.Files.With("doodads/mine.doodad", []byte("mine")).With("doodads/far.doodad", []byte("far"))
	}))
	s, all := h.selection, func(h *fakeHost) levelio.Actors { return h.doc.Drawing().Actors }
	s.Set(chunk.RectRegion(image.Rect(0, 0, 140, 80)))
	gesture(h.tool(NewRectangleSelect), Pointer{}, image.Pt(30, 30), image.Pt(35, 40))
	got := all(h)
	if got[0].Point != image.Pt(5, 10) || got[1].Point != image.Pt(75, 10) || got[2].Point != far.Point ||
		len(got[0].Links) != 2 {
		t.Fatalf("after a move: %v %v %v", got[0], got[1], got[2])
	}
	linkedPair := func(pair levelio.Actors) bool {
		return len(pair) == 2 && pair[0].ID != button.ID && slices.Equal(pair[0].Links, []string{pair[1].ID}) &&
			pair[1].Point.Sub(pair[0].Point) == image.Pt(70, 0)
	}
	s.Duplicate()
	if !linkedPair(all(h)[3:]) {
		t.Fatal("the duplicates are not linked to each other alone")
	}
	h.doc.Undo()
	other, doodad := newHost(t, 16), hostOf(t, levelio.NewDoodad(image.Pt(8, 8), nil))
	signed := newHost(t, 16)
	signed.Fail(signed.doc.Update("Sign", func(d *levelio.Drawing) { d.Signature = "c2lnbmVk" }))
	s.Cut(func(clip *Clip) {
		signed.selection.Paste("Paste", clip)
		other.selection.Paste("Paste", clip)
		doodad.selection.Paste("Paste", clip)
	})
	if len(all(h)) != 1 || len(all(h)[0].Links) != 0 || !linkedPair(all(other)) || len(all(doodad)) != 0 {
		t.Errorf("%d actors are left, and %d and %d pasted", len(all(h)), len(all(other)), len(all(doodad)))
	}
	if got := other.doc.Drawing().Files.Names(); !slices.Equal(got, []string{"doodads/mine.doodad"}) {
		t.Errorf("the paste brought %v", got)
	}
	if got := signed.doc.Drawing().Files.Names(); len(got) > 0 || len(all(signed)) != 2 {
		t.Errorf("the paste gave a signed level %v and %d actors", got, len(all(signed)))
	}
	other.selection.None()
	other.settings.WithActors = false
	other.selection.All()
	other.selection.Delete()
	if len(all(other)) != 2 {
		t.Error("actors went along though that is off")
	}
}

// BenchmarkFurthestZoom is one frame of dragging out a screen-sized ellipse in a screen-sized selection, at 1/64.
func BenchmarkFurthestZoom(b *testing.B) {
	h := newHost(b, chunk.DefaultSize)
	h.scale, h.settings.BrushSize = render.Scale{Num: 1, Den: 64}, MaxBrushSize
	h.view = h.scale.WorldRect(image.Rect(0, 0, 1920, 1080))
	h.selection.Set(shape.Ellipse(h.view))
	tool, painter := h.tool(NewEllipse), &render.Painter{Dst: image.NewRGBA(image.Rect(0, 0, 256, 256)),
		Scale: h.scale, Unit: 1, Inks: inks}
	tool.Press(Pointer{})
	for b.Loop() {
		h.invalid = nil
		tool.Move(Pointer{At: h.view.Max})
		for i := range 8 * 5 {
			painter.Dst.Rect = chunk.Coord{X: i % 8, Y: i / 8}.Rect(256)
			h.selection.Draw(painter)
			tool.Draw(painter)
		}
	}
}

func TestFillSelectionAndAClipOfOtherPixels(t *testing.T) {
	from, to, area := newHost(t, 7), newHost(t, 16), image.Rect(500, 500, 520, 510)
	from.selection.Set(chunk.RectRegion(area))
	from.ink = 2
	from.selection.Fill()
	clip, err := NewClip(t.Context(), pixelsOf(from), area, palette.Default())
	to.Fail(err)
	to.selection.Paste("Import", clip)
	to.selection.Keep()
	to.selection.Escape()
	to.expect(picture{}.with(image.Rect(-10, -5, 10, 5), 2))
}
