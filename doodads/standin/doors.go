package standin

func lockedDoor(paint tint) drawing {
	return func(p pen) {
		if p.Active {
			p.fill(paint.faded(0x28), rect(1, 1, p.w-2, 74, 3))
			p.line(paint.dark(), outline, rect(1, 1, p.w-2, 74, 3).closed())
			p.shape(paint, points(p.w-1, 1, p.w+12, 7, p.w+12, 70, p.w-1, 75))
			p.dot(white, p.w+8, 38, 1.8)
			return
		}
		middle := p.w / 2
		p.shape(paint, rect(1, 1, p.w-2, 74, 3))
		for _, y := range []float64{7, 52} {
			p.fill(paint.light(), rect(6, y, p.w-12, 17, 1.5))
			p.line(paint.dark(), 1.2, rect(6, y, p.w-12, 17, 1.5).closed())
		}
		p.shape(white, oval(middle, 38, 7.5, 9))
		p.dot(ink, middle, 35.5, 2.7)
		p.fill(ink, points(middle, 34, middle+2.5, 43, middle-2.5, 43))
	}
}

func key(metal tint) drawing {
	return func(p pen) {
		p.shape(metal, points(10, 4, 30, 4, 30, 12, 26.3, 12, 26.3, 8.3, 23.7, 8.3, 23.7, 11, 20, 11, 20, 8.3, 10, 8.3))
		p.shape(metal, oval(6.8, 6.5, 6, 5.8))
		p.dot(ink, 6, 6.5, 2.3)
		p.dot(white, 6, 6.5, 1.3)
	}
}

func smallKey(p pen) {
	p.tube(silver, 1.6, points(7, 7, 14.5, 13.5, 12, 11.3, 9.7, 14))
	p.shape(silver, oval(5.3, 5.3, 4.5, 4.5))
	p.dot(ink, 4.9, 4.9, 1.5)
}

func gem(stone tint) drawing {
	return func(p pen) {
		girdle := p.h * 0.38
		cut := points(5, 0.7, 14, 0.7, 18.3, girdle, 9.5, p.h-0.7, 0.7, girdle)
		p.fill(stone, cut)
		p.fill(stone.light(), points(5, 0.7, 14, 0.7, 18.3, girdle, 0.7, girdle))
		p.fill(stone.dark(), points(12.5, girdle, 18.3, girdle, 9.5, p.h-0.7))
		p.fill(white, points(6.5, girdle, 9.5, 0.7, 12.5, girdle))
		p.line(ink, 1.2, cut.closed())
	}
}

func totem(stone tint) drawing {
	return func(p pen) {
		p.shape(silver, rect(1, 1, 27, 27, 4))
		socket := points(10, 7, 19, 7, 23.5, 13, 14.5, 23, 5.5, 13)
		if p.Active {
			p.shape(stone, socket)
			p.fill(stone.light(), points(10.4, 7.8, 18.6, 7.8, 22.3, 13, 6.7, 13))
			p.fill(white, star(20, 8, 5))
			return
		}
		p.fill(stone.halfway(ink), socket)
		p.line(stone, 3, socket.closed())
	}
}

func electricDoor(p pen) {
	if p.Active {
		p.fill(green.faded(0x28), rect(1, 1, 32, 74, 2))
		p.line(steel, 1.2, rect(1, 1, 32, 74, 2).closed())
	} else {
		p.shape(steel, rect(1, 1, 32, 74, 2))
		p.shape(silver, rect(6, 12, 22, 52, 1))
		p.line(ink, 1.1, points(17, 12, 17, 64))
		p.shape(yellow, bolt(17, 38, 15))
	}
	hazardStripe(p, 1, 1, 32, 7)
	hazardStripe(p, 1, 68, 32, 7)
}

func electricTrapdoor(p pen) {
	hatch := p
	if p.Active {
		hatch = p.swung(9, 6, 0.24)
	}
	hatch.shape(silver, rect(10, 2.5, 94, 7, 1))
	hazardStripe(hatch, 17, 2.5, 80, 7)
	for _, x := range []float64{1, 99} {
		p.shape(steel.dark(), rect(x, 1, 14, 12, 2))
		p.fill(yellow, bolt(x+7, 7, 5.3))
	}
}

func hazardStripe(p pen, x, y, w, h float64) {
	p.shape(yellow, rect(x, y, w, h, 1))
	for left := x + 1; left+7 <= x+w; left += 8 {
		p.fill(ink, points(left+3.5, y, left+7, y, left+3.5, y+h, left, y+h))
	}
}

// trapdoor lets through downwards; the others are this one turned.
func trapdoor(p pen) {
	flap := p
	if p.Active {
		flap = p.swung(6, 5.8, 0.235)
	}
	flap.shape(wood, rect(3, 1, 82, 9, 2))
	flap.line(wood.dark(), 1, points(16, 4.5, 42, 4.5))
	flap.line(wood.dark(), 1, points(52, 6.5, 78, 6.5))
	p.shape(steel, oval(6, 5.8, 5, 5))
	p.dot(ink, 6, 5.8, 1.3)
	for _, x := range []float64{28, 60} {
		p.shape(green, points(-3, 14, 3, 14, 3, 20, 8, 20, 0, 29, -8, 20, -3, 20).placed(x, 0, 1))
	}
}

// archway is a warp door's outline, so far in from its edge.
func archway(inset float64) path {
	return append(arc(17, 17, 16-inset, 16-inset, 0.5, 1), points(33-inset, 75-inset, 1+inset, 75-inset)...)
}

func warpDoor(glow tint) drawing {
	return func(p pen) {
		p.shape(glow.light(), archway(0))
		p.shape(glow, archway(4.5))
		p.line(white, 1.7, spiral(17.7, 38, 9, 16))
		p.fill(white, star(17, 15, 3.5))
		p.dot(white, 11.5, 62, 1.2)
		p.dot(white, 21.5, 65, 1)
	}
}

func idleWarpDoor(glow tint) drawing {
	return func(p pen) {
		p.fill(glow.faded(0x38), archway(0))
		p.line(glow, outline, archway(0).closed())
		p.line(glow.faded(0x90), 1.3, spiral(17.7, 38, 9, 16))
	}
}
