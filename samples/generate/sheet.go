package main

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"

	"doodlepad/editor/document"
	"doodlepad/editor/tools"
	"doodlepad/editor/tools/shape"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

const pageWidth, pageHeight = 2900, 960

type pt struct{ x, y float64 }

func (p pt) pixel() image.Point { return image.Pt(int(math.Round(p.x)), int(math.Round(p.y))) }

func (p pt) towards(q pt, share float64) pt { return pt{p.x + (q.x-p.x)*share, p.y + (q.y-p.y)*share} }

// around returns the point at a share of a turn on an ellipse about p.
func (p pt) around(turn, rx, ry float64) pt {
	sin, cos := math.Sincos(2 * math.Pi * turn)
	return pt{p.x + rx*cos, p.y + ry*sin}
}

// path is points joined by straight lines.
type path []pt

func line(xy ...float64) (p path) {
	for pair := range slices.Chunk(xy, 2) {
		p = append(p, pt{pair[0], pair[1]})
	}
	return p
}

// curve is line with round corners.
func curve(xy ...float64) path {
	p := line(xy...)
	for range 3 {
		round := p[:1:1]
		for i := 1; i < len(p); i++ {
			round = append(round, p[i-1].towards(p[i], 0.25), p[i-1].towards(p[i], 0.75))
		}
		round = append(round, p[len(p)-1])
		p = round
	}
	return p
}

// puff is an ellipse with that many scallops, each depth of its radius deep.
func puff(centre pt, rx, ry, scallops, depth float64) (p path) {
	for turn := 0.0; turn < 1; turn += 1.0 / 160 {
		r := 1 - depth + depth*math.Abs(math.Sin(math.Pi*scallops*turn+rx))
		p = append(p, centre.around(turn, rx*r, ry*r))
	}
	return p
}

func oval(centre pt, rx, ry float64) path { return puff(centre, rx, ry, 0, 0) }

func box(x0, y0, x1, y1 float64) path { return line(x0, y0, x1, y0, x1, y1, x0, y1) }

func (p path) at(origin pt, scale float64) (moved path) {
	for _, q := range p {
		moved = append(moved, pt{origin.x + q.x*scale, origin.y + q.y*scale})
	}
	return moved
}

// downTo closes a skyline at the height y.
func (p path) downTo(y float64) path {
	return slices.Concat(p, line(p[len(p)-1].x, y, p[0].x, y))
}

// wobbly adds a hand's tremor. It depends on the place alone, so a fill and its outline agree.
func (p path) wobbly() (pixels []image.Point) {
	add := func(q pt) {
		q = pt{q.x + 0.8*math.Sin(q.y/7+q.x/31) + 0.5*math.Sin(q.y/19), q.y + 0.8*math.Sin(q.x/9+q.y/27) + 0.6*math.Sin(q.x/23)}
		pixels = append(pixels, q.pixel())
	}
	for i := 1; i < len(p); i++ {
		steps := math.Ceil(math.Hypot(p[i].x-p[i-1].x, p[i].y-p[i-1].y) / 5)
		for step := range int(steps) {
			add(p[i-1].towards(p[i], float64(step)/steps))
		}
	}
	add(p[len(p)-1])
	return pixels
}

func (p path) closed() path { return slices.Concat(p, p[:1]) }

func (p path) inside() chunk.Region { return shape.Polygon(p.closed().wobbly()...) }

func (p path) stroked(width int) chunk.Region { return shape.Brush{Size: width}.Path(p.wobbly()...) }

// sheet is a drawing being made.
type sheet struct {
	tab
	dice *rand.Rand
}

func newSheet(d *levelio.Drawing) *sheet {
	s := &sheet{tab: tab{doc: document.New(nil, d)}, dice: rand.New(rand.NewPCG(1, 2))}
	s.selection = tools.NewSelection(s, &tools.Settings{})
	return s
}

func (s *sheet) between(low, high float64) float64 { return low + (high-low)*s.dice.Float64() }

func (s *sheet) fill(ink chunk.Pixel, region chunk.Region) {
	page := s.doc.Drawing().Page()
	s.Fail(s.doc.Edit("Fill", func(tx *document.Tx) error { return tx.Paint(0, region.Clip(page), ink) }))
}

func (s *sheet) stroke(ink chunk.Pixel, width int, p path) { s.fill(ink, p.stroked(width)) }

// figure colours a shape in and draws round it.
func (s *sheet) figure(colour, edge chunk.Pixel, width int, p path) {
	s.fill(colour, p.inside())
	s.stroke(edge, width, p.closed())
}

// hatch shades a region with slanting pencil strokes, about gap apart.
func (s *sheet) hatch(ink chunk.Pixel, width int, gap float64, region chunk.Region) {
	bounds := region.Bounds()
	top, bottom := float64(bounds.Min.Y), float64(bounds.Max.Y)
	var spans []chunk.Span
	for x := float64(bounds.Min.X) - (bottom - top); x < float64(bounds.Max.X); x += gap * s.between(0.75, 1.25) {
		for y := bottom + s.between(0, 40); y > top; {
			length := s.between(30, 90)
			from := pt{x + (bottom-y)*0.8, y}
			spans = append(spans, path{from, {from.x + length*0.8 + s.between(-2, 2), y - length}}.stroked(width)...)
			y -= length + s.between(2, 12)
		}
	}
	s.fill(ink, region.Intersect(chunk.NewRegion(spans)))
}

// shade hatches the lower right of a shape.
func (s *sheet) shade(ink chunk.Pixel, p path, depth int) {
	region := p.inside()
	s.hatch(ink, 2, 7, region.Subtract(region.Add(image.Pt(-depth*2/3, -depth))))
}
