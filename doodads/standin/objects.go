package standin

import (
	"math"
	"slices"
)

func anvil(p pen) {
	p.shape(steel, slices.Concat(
		points(13, 1, 47, 1, 47, 7), curve(47, 7, 35, 9, 34, 17, 42, 20), points(42, 24, 13, 24),
		curve(13, 20, 22, 17, 21, 11, 13, 10), curve(13, 10, 5, 8, 1, 3), points(13, 3)))
	p.line(steel.light(), 1.5, points(17, 4, 40, 4))
	p.line(steel.dark(), 1.2, points(17, 21, 38, 21))
}

func crate(p pen) {
	p.shape(wood, rect(1, 1, 73, 73, 2))
	p.shape(wood.dark(), rect(11, 11, 53, 53, 0.5))
	for x := 21.5; x < 60; x += 10.6 {
		p.line(ink.faded(0x90), 1, points(x, 11, x, 64))
	}
	p.shape(wood, points(11, 57, 57, 11, 64, 11, 64, 18, 18, 64, 11, 64))
	for _, nail := range points(6, 6, 69, 6, 6, 69, 69, 69) {
		p.dot(ink, nail.X, nail.Y, 1.3)
	}
	p.line(wood.light(), 1.3, points(14, 5.5, 40, 5.5))
	p.line(wood.dark(), 1, points(36, 69, 60, 69))
}

func crumblyFloor(p pen) {
	slab := points(1, 1, 97, 1, 96, 8, 88, 10, 79, 8, 70, 10, 58, 8.5, 49, 10, 37, 8, 28, 10, 17, 8.5, 9, 10, 2, 8)
	if p.Active {
		p.line(wood.faded(0x80), 1, slab.closed())
		return
	}
	p.shape(wood.light(), slab)
	for i, x := range []float64{15, 35, 56, 77} {
		crack := 1.1
		if p.Shaking {
			crack = 2.4
			p.shape(wood.light(), points(0, 0, 5, 1, 4, 5, -1, 4).placed(x, 14+float64(i%2)*7, 1))
		}
		p.line(ink, crack, points(x, 1, x+3, 3.5, x-0.5, 5.5, x+2, 8))
		p.dot(wood.dark(), x+10, 4+float64(i%2)*2, 0.9)
	}
}

// banner is a part of a flag's waving cloth, which is 6 squares wide and 4 high.
func banner(left, top, right, bottom float64) (s path) {
	const steps = 12
	edge := func(from, to, row float64) {
		for i := range steps + 1 {
			column := from + (to-from)*float64(i)/steps
			s = append(s, point{11 + column*8.33, 8.5 + row*8.25 - 1.5*math.Sin(column)})
		}
	}
	edge(left, right, top)
	edge(right, left, bottom)
	return s
}

func flag(cloth tint, mark drawing) drawing {
	return func(p pen) {
		p.fill(cloth, banner(0, 0, 6, 4))
		mark(p)
		p.line(ink, outline, banner(0, 0, 6, 4).closed())
		p.tube(silver, 2.5, points(10, 6, 10, 80))
		p.shape(yellow, oval(10, 4.5, 3.8, 3.8))
		p.shape(steel, arc(10, 85, 9, 7, 0.5, 1))
	}
}

var checkpointFlag = whileActive(flag(yellow, tickMark(ink)), flag(blue, tickMark(white)))

func playMark(p pen) { p.fill(white, points(29, 15, 47, 25.5, 29, 35)) }

func tickMark(t tint) drawing {
	return func(p pen) { p.line(t, 4.5, points(26, 25, 33, 32, 46, 18)) }
}

func chequers(p pen) {
	for column := range 6 {
		for row := column % 2; row < 4; row += 2 {
			p.fill(ink, banner(float64(column), float64(row), float64(column+1), float64(row+1)))
		}
	}
}
