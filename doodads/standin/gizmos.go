package standin

func button(top tint) drawing {
	return func(p pen) {
		if p.Active {
			p.shape(top, rect(6.5, 6, 24, 6, 2))
		} else {
			p.shape(top, rect(6.5, 1, 24, 11, 4))
			p.line(top.light(), 1.5, points(11, 4, 18, 4))
		}
		p.shape(steel, rect(1, 8.5, 35, 4.8, 1.2))
	}
}

func stickyButton(p pen) {
	button(yellow)(p)
	for i, x := range []float64{11, 18, 26} {
		p.line(yellow, 2.4, points(x, 8, x, 9.5+float64(i%2)*1.5))
	}
}

func solidStateBlock(t tint) drawing {
	return func(p pen) {
		p.shape(t, rect(1, 1, 40, 40, 4))
		p.line(t.light(), 2, points(5.5, 35, 5.5, 5.5, 35, 5.5))
		p.line(t.dark(), 2, points(8, 36.5, 36.5, 36.5, 36.5, 8))
		p.fill(white, rect(15, 15, 12, 12, 2))
	}
}

func openStateBlock(t tint) drawing {
	return func(p pen) {
		dashedFrame(p, t)
		p.line(t, 2, rect(15, 15, 12, 12, 2).closed())
	}
}

// stateButton is mostly the colour that is solid.
func stateButton(p pen) {
	solid, open := blue, orange
	if p.Active {
		solid, open = open, solid
	}
	p.fill(solid, rect(1, 1, 40, 40, 4))
	p.fill(open, points(41, 20, 41, 38, 38, 41, 20, 41))
	p.line(ink, outline, rect(1, 1, 40, 40, 4).closed())
	p.shape(white, oval(21, 21, 12.5, 12.5))
	p.line(ink, 2.2, arc(21, 21.5, 6.8, 6.8, -0.14, 0.64))
	p.line(ink, 2.2, points(21, 13.5, 21, 21))
}

func wallSwitch(p pen) {
	p.shape(white, rect(1, 1, 18, 28, 3))
	p.shape(steel, rect(6, 7, 8, 16, 1.5))
	if p.Active {
		p.shape(green, rect(6, 14.5, 8, 8.5, 1.5))
	} else {
		p.shape(red, rect(6, 7, 8, 8.5, 1.5))
	}
	p.dot(ink, 10, 4, 0.8)
	p.dot(ink, 10, 26, 0.8)
}

// lever stands on the floor; those on walls are this one turned.
func lever(p pen) {
	side, knob := 1.0, red
	if p.Active {
		side, knob = -1, green
	}
	p.tube(silver, 1.4, points(16.5, 13, 16.5+7.5*side, 5))
	p.shape(knob, oval(16.5+8.5*side, 4.3, 3.6, 3.6))
	p.shape(silver, arc(16.5, 14, 7.5, 6, 0.5, 1))
	p.shape(steel, rect(1, 13.3, 31, 4, 1))
}
