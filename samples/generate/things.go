package main

import (
	"image"
	"math"

	"doodlepad/levelio/chunk"
)

func (s *sheet) cloud(centre pt, width float64) {
	shape := puff(centre, width/2, width/4, 9, 0.24)
	for i, q := range shape {
		if q.y > centre.y {
			shape[i].y = centre.y + (q.y-centre.y)*0.6
		}
	}
	s.fill(white, shape.inside())
	s.shade(haze, shape, 9)
	s.stroke(pen, 2, shape.closed())
}

func (s *sheet) tree(x, height float64, fruit int) {
	foot, size := pt{x, groundAt(x) + 6}, height/100
	s.figure(bark, pen, 3, append(curve(-11, 0, -4, -10, -4, -36, -9, -60), curve(8, -60, 3, -36, 4, -10, 12, 0)...).at(foot, size))
	s.stroke(pen, 1, curve(0, -8, 1, -18, -1, -30).at(foot, size))
	centre := pt{x, foot.y - 70*size}
	crown := puff(centre, 38*size, 32*size, 11, 0.15)
	s.fill(leaves, crown.inside())
	s.shade(leafShade, crown, int(17*size))
	s.stroke(pen, 3, crown.closed())
	for i := range 7 {
		at := centre.around(float64(i)*0.38, size*(9+2.8*float64(i)), size*(7+2.2*float64(i)))
		if i >= 7-fruit {
			s.figure(berry, pen, 2, oval(at, 6, 6))
		} else {
			s.stroke(leafShade, 2, curve(-7, -2, -3, 4, 0, 0, 3, 4, 7, -2).at(at, 1))
		}
	}
}

func (s *sheet) pine(x, height float64) {
	foot, size := pt{x, groundAt(x) + 8}, height/100
	s.figure(bark, pen, 2, box(-4, -25, 4, 0).at(foot, size))
	for tier := range 3 {
		tip := pt{x, foot.y - (62+19*float64(tier))*size}
		s.figure(leafShade, pen, 3, append(line(0, 0), curve(30, 42, 15, 47, 0, 43, -15, 47, -30, 42)...).at(tip, size*(1-0.18*float64(tier))))
	}
	s.figure(white, pen, 2, line(0, 0, 10, 14, 4, 12, 0, 16, -4, 12, -10, 14).at(pt{x, foot.y - height}, size))
}

func (s *sheet) bush(x, width float64) {
	shape := puff(pt{x, groundAt(x) - width/10}, width/2, width/3, 10, 0.2)
	s.fill(leaves, shape.inside())
	s.shade(leafShade, shape, int(width/3))
	s.stroke(pen, 2, shape.closed())
}

func (s *sheet) flower(x float64, petals chunk.Pixel) {
	foot := pt{x, groundAt(x)}
	head := pt{x + s.between(-4, 4), foot.y - s.between(20, 30)}
	s.stroke(leafShade, 2, curve(foot.x, foot.y, x-2, foot.y-12, head.x, head.y))
	s.figure(petals, pen, 1, puff(head, 8, 8, 5, 0.45))
	s.fill(sun, oval(head, 2, 2).inside())
}

func (s *sheet) fish(at pt, colour chunk.Pixel) {
	s.figure(colour, pen, 2, line(-9, 0, -20, -7, -20, 7).at(at, 1))
	s.figure(colour, pen, 2, oval(at, 13, 8))
	s.stroke(pen, 3, line(6, -2, 6, -2).at(at, 1))
	s.stroke(white, 1, oval(pt{at.x + 21, at.y - 9}, 3, 3).closed())
}

func (s *sheet) board(x0, x1, y float64) {
	s.figure(plank, plankEdge, 3, box(x0, y, x1, y+14))
	s.stroke(plankEdge, 1, line(x0+18, y+7, (x0+x1)/2, y+8))
	for _, x := range []float64{x0 + 8, x1 - 8} {
		s.stroke(plankEdge, 3, line(x, y+7, x, y+7))
	}
}

// ledge is a board on two posts.
func (s *sheet) ledge(x0, x1, y float64) {
	for _, x := range []float64{x0 + 16, x1 - 16} {
		s.figure(bark, pen, 2, box(x-4, y+8, x+4, groundAt(x)-1))
	}
	s.board(x0, x1, y)
}

// masonry is a wall with battlements.
func (s *sheet) masonry(colour, edge chunk.Pixel, x0, y0, x1, y1 float64) {
	shape := line(x0, y1)
	teeth := 2*math.Round((x1-x0)/48) + 1
	for i := range int(teeth) {
		left, y := x0+(x1-x0)*float64(i)/teeth, y0+18*float64(i%2)
		shape = append(shape, line(left, y, left+(x1-x0)/teeth, y)...)
	}
	s.figure(colour, edge, 3, append(shape, pt{x1, y1}))
	for y := y0 + 34; y < y1-24; y += 26 {
		for x := x0 + s.between(8, 50); x < x1-32; x += s.between(50, 110) {
			s.stroke(edge, 1, box(x, y, x+24, y+12).closed())
		}
	}
}

// tower has ruled sides, because a player can stand on a wobble of one pixel.
func (s *sheet) tower(r image.Rectangle) {
	s.masonry(stone, outline, float64(r.Min.X), float64(r.Min.Y), float64(r.Max.X), float64(r.Max.Y))
	for _, x := range []int{r.Min.X - 2, r.Max.X} {
		s.fill(outline, chunk.RectRegion(image.Rect(x, r.Min.Y-1, x+3, r.Max.Y+2)))
	}
}

func (s *sheet) arrow(ink chunk.Pixel, shaft path) {
	tip, before := shaft[len(shaft)-1], shaft[len(shaft)-4]
	back := math.Atan2(before.y-tip.y, before.x-tip.x) / (2 * math.Pi)
	s.stroke(ink, 2, shaft)
	s.stroke(ink, 2, path{tip.around(back-0.08, 12, 12), tip, tip.around(back+0.08, 12, 12)})
}
