package standin

// region shows an area that is invisible in play: a see-through square with a sign,
// which is drawn within 16 of the origin.
func region(t tint, sign func(p pen, t tint)) drawing {
	return func(p pen) {
		dashedFrame(p, t)
		sign(p.moved(p.w/2, p.h/2, 0.6+p.w/128), t)
	}
}

func dashedFrame(p pen, t tint) {
	p.fill(t.faded(0x38), rect(1, 1, p.w-2, p.h-2, 2))
	dashes := int(p.w / 14)
	step := (p.w - 2) / float64(dashes)
	for range 4 {
		for i := range dashes + 1 {
			middle := 1 + float64(i)*step
			p.line(t, 2, points(max(middle-step/4, 1), 1, min(middle+step/4, p.w-1), 1))
		}
		p = p.quarterTurn()
	}
}

func eyeSign(p pen, t tint) {
	p.shape(white, append(curve(-16, 0, -7, -11, 7, -11, 16, 0), curve(16, 0, 7, 11, -7, 11, -16, 0)...))
	p.shape(t, oval(0, 0, 6.5, 6.5))
	p.dot(ink, 0, 0, 3)
	p.dot(white, 2, -2, 1.3)
}

func powerSign(p pen, _ tint) { p.shape(yellow, bolt(0, 0, 17)) }
func starSign(p pen, _ tint)  { p.shape(yellow, star(0, 1, 17)) }
func warpSign(p pen, t tint)  { p.tube(t.light(), 1.4, spiral(1, 0, 15, 15)) }

func checkpointSign(p pen, t tint) {
	p.shape(t, rect(-10, -14, 24, 17, 1))
	p.line(white, 3.5, points(-3, -5.5, 0.5, -2, 7.5, -9.5))
	p.tube(silver, 2.5, points(-11, -15, -11, 16))
}

func flameSign(p pen, t tint) {
	flame := curve(-1, -17, 8, -9, 5, -1, 9, -3, 11, -8, 15, 6, 7, 16, -8, 16, -15, 5, -8, -5, -1, -10, -1, -17)
	p.shape(t, flame)
	p.fill(yellow, flame.placed(0, 6, 0.48))
}

func clockSign(p pen, t tint) {
	p.tube(t, 2, points(-3, -14, 3, -14))
	p.shape(t, oval(0, 2, 13.5, 13.5))
	p.dot(white, 0, 2, 10.3)
	p.line(ink, 2, points(0, -5.5, 0, 2, 5, 5))
}

func wallSign(p pen, t tint) {
	for _, brick := range [][3]float64{
		{-15, -12, 15}, {0, -12, 15}, {-15, -4, 7.5}, {-7.5, -4, 15}, {7.5, -4, 7.5}, {-15, 4, 15}, {0, 4, 15},
	} {
		p.shape(t.light(), rect(brick[0], brick[1], brick[2], 8, 0.5))
	}
}

func hourglassSign(p pen, t tint) {
	p.shape(white, append(curve(-9, -14, -9, -5, 2, 0, -9, 5, -9, 14), curve(9, 14, 9, 5, -2, 0, 9, -5, 9, -14)...))
	p.fill(orange, points(-5.5, -7, 5.5, -7, 0, -1))
	p.fill(orange, points(-7.5, 13, 0, 6, 7.5, 13))
	p.tube(t, 3, points(-11, -14.5, 11, -14.5))
	p.tube(t, 3, points(-11, 14.5, 11, 14.5))
}
