package standin

import "slices"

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
	p.shape(wood.light(), points(1, 1, 97, 1, 96, 8, 88, 10, 79, 8, 70, 10, 58, 8.5, 49, 10, 37, 8, 28, 10, 17, 8.5, 9, 10, 2, 8))
	for i, x := range []float64{15, 35, 56, 77} {
		p.line(ink, 1.1, points(x, 1, x+3, 3.5, x-0.5, 5.5, x+2, 8))
		p.dot(wood.dark(), x+10, 4+float64(i%2)*2, 0.9)
	}
}

func flag(cloth tint, mark drawing) drawing {
	return func(p pen) {
		banner := slices.Concat(curve(11, 9, 24, 5, 45, 12, 61, 8), curve(61, 41, 45, 45, 24, 38, 11, 42))
		p.fill(cloth, banner)
		p.trace(cloth, banner)
		p.dc.Clip()
		mark(p)
		p.dc.ResetClip()
		p.line(ink, outline, banner.closed())
		p.tube(silver, 2.5, points(10, 6, 10, 80))
		p.shape(yellow, oval(10, 4.5, 3.8, 3.8))
		p.shape(steel, arc(10, 85, 9, 7, 0.5, 1))
	}
}

func playMark(p pen) { p.fill(white, points(29, 15, 47, 25.5, 29, 35)) }
func tickMark(p pen) { p.line(white, 4.5, points(26, 25, 33, 32, 46, 18)) }

func chequers(p pen) {
	for col := range 6 {
		for row := col % 2; row < 6; row += 2 {
			p.fill(ink, rect(11+float64(col)*8.4, float64(row)*8.4, 8.4, 8.4, 0))
		}
	}
}
