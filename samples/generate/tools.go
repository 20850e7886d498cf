package main

import (
	"context"
	"image"

	"doodlepad/canvas/render"
	"doodlepad/doodads"
	"doodlepad/editor/tools"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// drag presses at the first point, and lets go at the last.
func drag(tool tools.Tool, p path) {
	tool.Press(tools.Pointer{At: p[0].pixel()})
	for _, q := range p[1:] {
		tool.Move(tools.Pointer{At: q.pixel()})
	}
	tool.Release(tools.Pointer{At: p[len(p)-1].pixel()})
}

func (s *sheet) clickThrough(tool tools.Tool, ink chunk.Pixel, p path) {
	s.ink = ink
	for _, q := range p {
		drag(tool, path{q})
	}
	tool.Finish()
}

// pencil curves through the points.
func (s *sheet) pencil(ink chunk.Pixel, width int, p path) {
	s.ink = ink
	drag(tools.NewPencil(s, &tools.Settings{BrushSize: width}), p)
}

// ruled draws straight lines. A wall needs them, because a player can stand on a wobble of one pixel.
func (s *sheet) ruled(ink chunk.Pixel, width int, p path) {
	s.ink = ink
	for i := 1; i < len(p); i++ {
		drag(tools.NewLine(s, &tools.Settings{BrushSize: width}), p[i-1:i+1])
	}
}

func (s *sheet) polygon(ink chunk.Pixel, p path) {
	s.clickThrough(tools.NewPolygon(s, &tools.Settings{Filled: true}), ink, p)
}

// panel is a polygon with a ruled outline.
func (s *sheet) panel(colour, edge chunk.Pixel, width int, p path) {
	s.polygon(colour, p)
	s.ruled(edge, width, p.closed())
}

// behind paints only the empty pixels of a polygon.
func (s *sheet) behind(ink chunk.Pixel, p path) {
	s.clickThrough(tools.NewPolygon(s, &tools.Settings{Filled: true, Over: tools.OverEmpty}), ink, p)
}

func (s *sheet) roughPolygon(ink chunk.Pixel, p path) {
	s.clickThrough(tools.NewPolygon(s, &tools.Settings{Filled: true, Rough: true}), ink, p)
}

func (s *sheet) disc(ink chunk.Pixel, centre pt, rx, ry float64) {
	s.ink = ink
	drag(tools.NewEllipse(s, &tools.Settings{BrushSize: 1, Filled: true}), line(-rx, -ry, rx, ry).at(centre, 1))
}

// bucket fills around each point, and is held in by a line with gaps up to that wide.
func (s *sheet) bucket(ink chunk.Pixel, gap int, points ...pt) {
	s.clickThrough(tools.NewFill(s, &tools.Settings{Gap: gap}), ink, points)
}

func (s *sheet) text(ink chunk.Pixel, size int, at pt, text string) {
	s.ink = ink
	tool := tools.NewText(s, &tools.Settings{TextFace: "Mono", TextSize: size}).(*tools.Text)
	drag(tool, path{at})
	tool.Type(text)
	tool.Finish()
}

func (s *sheet) eraseOffPage() {
	s.selection.Set(chunk.RectRegion(s.doc.Drawing().Page()))
	s.selection.Invert()
	s.selection.Delete()
}

// mirrored has the tools paint on both sides of x.
func (s *sheet) mirrored(x int, draw func()) {
	s.middle = image.Pt(x, 0)
	tools.SetMirror(s, true, false)
	draw()
	s.mirror = tools.Mirror{}
}

// stamp makes a stamp of what is drawn around stampMiddle, and stands a copy on each of the feet.
func (s *sheet) stamp(feet path, draw func(*sheet)) {
	scrap := newSheet(levelio.NewLevel(s.doc.Drawing().Palette))
	draw(scrap)
	s.Fail(scrap.err)
	clip, err := tools.ClipOfLevel(context.Background(), scrap.drawing(), render.LibrarySprites(doodads.Library{}))
	if err != nil {
		s.Fail(err)
		return
	}
	tool := tools.NewStamp(s, func() (*tools.Clip, *render.Picture) { return clip, nil })
	s.clickThrough(tool, s.ink, feet.at(pt{0, -float64(clip.Size().Y / 2)}, 1))
}

var stampMiddle = pt{300, 300}
