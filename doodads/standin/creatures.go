package standin

// stride is how far a creature's feet are from where they stand.
func (p pen) stride() float64 {
	return [poseCount]float64{Walking: -1.5, Stepping: 2.5, Jumping: -2}[p.Pose]
}

// azulian is a round imp on two legs.
func azulian(body tint) drawing {
	return func(p pen) {
		p.tube(body.dark(), 1.6, points(7, 20, 6.5+p.stride(), 26, 4.5+p.stride(), 26))
		p.tube(body.dark(), 1.6, points(13.5, 20, 14-p.stride(), 26, 16.5-p.stride(), 26))
		p.shape(yellow, points(3.5, 8, 3, 1, 9, 5))
		p.shape(yellow, points(17.5, 8, 18, 1, 12, 5))
		p.shape(body, oval(10.5, 13, 9.7, 9))
		p.eye(7.5, 11.5, 2.3)
		p.eye(14.3, 11.5, 2.3)
		p.line(ink, 1.2, curve(7.5, 17, 11, 19.3, 14.5, 17))
	}
}

func bird(body tint) drawing {
	return func(p pen) {
		if p.Active {
			p = p.swung(24, 15, 0.06)
		}
		p.shape(body.dark(), points(13, 13, 1, 7, 4, 13, 1, 19, 13, 19))
		p.shape(yellow, points(37, 10, 45, 14, 37, 17))
		p.shape(body, curve(9, 16, 18, 9, 26, 9, 31, 3, 39, 8, 39, 19, 28, 26, 16, 24, 9, 16))
		p.fill(body.light(), curve(19, 22, 28, 19, 36, 16, 34, 21, 27, 24, 19, 22))
		wing := curve(26, 15, 25, 6, 13, 0, 14, 7, 15, 16, 26, 15)
		if p.Pose == Stepping {
			wing = curve(26, 14, 25, 22, 13, 28, 14, 21, 15, 13, 26, 14)
		}
		p.shape(body.dark(), wing)
		p.eye(33, 11, 2.3)
	}
}

func crusher(p pen) {
	eyes := white
	if p.Active {
		eyes = red
	}
	for x := 3.0; x < 80; x += 14 {
		p.shape(silver, points(x, 58, x+14, 58, x+7, 72))
	}
	p.shape(steel, rect(1, 1, 88, 59, 6))
	p.line(steel.light(), 2.5, points(15, 6.5, 75, 6.5))
	for _, rivet := range points(8, 8, 82, 8, 8, 53, 82, 53) {
		p.dot(ink, rivet.X, rivet.Y, 1.7)
	}
	for _, side := range []float64{-1, 1} {
		p.shape(eyes, oval(45+17*side, 27, 8, 8))
		p.dot(ink, 45+16*side, 30, 3.5)
		p.line(ink, 4, points(45+27*side, 16, 45+8*side, 22))
	}
	p.shape(white, rect(27, 42, 36, 10, 3))
	for x := 34.2; x < 60; x += 7.2 {
		p.line(ink, 1.1, points(x, 42, x, 52))
	}
}

func snake(p pen) {
	p.tube(green.dark(), 3, curve(9, 32, 2, 30, 2.5, 22))
	p.tube(green, 5.5, curve(9, 32.5, 26, 33, 33, 29, 28, 23, 14, 25, 10, 16, 17, 8))
	for _, spot := range points(12, 32.5, 20, 32.5, 28, 30.5, 26, 24.5, 18, 23.5, 12.5, 17.5) {
		p.dot(yellow, spot.X, spot.Y, 1.4)
	}
	p.line(red, 1.2, points(29, 9, 33.5, 10, 36, 8, 33.5, 10, 35.5, 12.5))
	p.shape(green, oval(21.5, 7, 8.5, 6))
	p.eye(22, 5.5, 2)
	p.line(ink, 1, curve(22, 10, 26, 10.5, 29, 9))
}

func thief(p pen) {
	p.shape(wood, oval(8, 30, 7.2, 9.5))
	p.tube(steel.dark(), 3, points(15, 42, 13+2*p.stride(), 53, 15+2*p.stride(), 53))
	p.tube(steel.dark(), 3, points(22, 42, 24-2*p.stride(), 53, 27-p.stride(), 53))
	p.shape(white, rect(11, 24, 15, 19, 4))
	for y := 29.0; y < 41; y += 4.7 {
		p.line(ink, 2, points(12, y, 25, y))
	}
	p.tube(skin, 2, points(25, 29, 29.5, 34))
	p.shape(skin, oval(19, 15, 10, 10))
	p.shape(purple, arc(19, 10, 10, 9, 0.5, 1))
	p.line(ink, 6, points(12, 14.5, 26.5, 14.5))
	p.eye(17, 14.5, 1.9)
	p.eye(24, 14.5, 1.9)
	p.line(ink, 1.1, curve(17, 20.5, 21, 22, 24, 20))
}
