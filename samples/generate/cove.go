package main

import (
	"image"
	"slices"

	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// cove is the level of keys: one is up a ship's mast and one on the sea bed, and both lead into the lighthouse.
type cove struct {
	*sheet
	pen, hint, white, cloud, island, sun, red, wood, leaf, wall chunk.Pixel
	edge, sand, sandShade, rock, plank, plankEdge               chunk.Pixel
}

func keyCove() *sheet {
	s := newLevel("Key Cove", "blue-notebook.png", 2100, 1000)
	c := cove{sheet: s, pen: s.decoration("pen", 0x28394f), hint: s.decoration("hint", 0x1f4aa8), white: s.decoration("white", 0xffffff),
		cloud: s.decoration("cloud shade", 0xd3eef7), island: s.decoration("far island", 0x7fcbd6), sun: s.decoration("sun", 0xffd95a),
		red: s.decoration("red", 0xe8554d), wood: s.decoration("wood", 0xa96f45), leaf: s.decoration("palm", 0x3fae6a), wall: s.decoration("wall", 0xfff3dc),
		edge: s.solid("solid ink", 0x28394f), sand: s.solid("sand", 0xf8dfa0), sandShade: s.solid("sand shade", 0xe6bf78), rock: s.solid("rock", 0x8f9bb0),
		plank: s.semisolid("plank", 0xe0a565), plankEdge: s.semisolid("plank edge", 0x5e3d26)}
	c.sky()
	c.palm(pt{70, 668}, pt{120, 400})
	c.palm(pt{400, 676}, pt{372, 470})
	c.sea()
	c.ship()
	c.chest()
	c.shore()
	c.lighthouse()

	s.write(c.pen, 6, pt{100, 150}, 4, "Key Cove")
	s.pencil(c.red, 5, line(96, 192, 260, 180, 450, 180))
	s.write(c.hint, 3, pt{100, 250}, 1.5, "a key opens the door")
	s.write(c.hint, 3, pt{100, 288}, 1.5, "of its own colour")
	s.write(c.hint, 3, pt{1090, 170}, 1.5, "one up here")
	s.arrow(c.hint, curve(1078, 164, 1030, 160, 1000, 196))
	s.write(c.hint, 3, pt{1250, 470}, 1.5, "one down there,")
	s.write(c.hint, 3, pt{1250, 506}, 1.5, "hold up to swim")
	s.arrow(c.hint, curve(1330, 524, 1340, 590, 1300, 668))

	s.stand("start-flag", pt{230, 600})
	s.stand("key-yellow", pt{975, 180})
	s.stand("key-red", pt{1130, 850})
	s.place("door-yellow", image.Pt(1596, 572))
	s.place("door-red", image.Pt(1756, 572))
	s.stand("exit-flag", pt{1892, 200})
	return s
}

func (c cove) sky() {
	c.disc(c.white, pt{660, 190}, 78, 78)
	c.disc(c.sun, pt{660, 190}, 66, 66)
	c.stamp(line(720, 270, 1420, 130, 1560, 370, 600, 450), func(s *sheet) {
		shape := puff(stampMiddle, 110, 62, 10, 0.2).inside().Clip(image.Rect(0, 0, 600, 312))
		s.fill(c.cloud, shape)
		s.fill(c.white, shape.Intersect(shape.Add(image.Pt(-8, -10))))
	})
	c.stamp(line(1210, 300, 1256, 274, 1300, 316, 800, 96, 1690, 110), func(s *sheet) {
		s.mirrored(300, func() { s.pencil(c.pen, 2, line(0, 0, 7, -8, 17, -6).at(stampMiddle, 1)) })
	})
	c.roughPolygon(c.island, line(440, 700, 520, 610, 580, 580, 650, 620, 700, 606, 800, 700))
	c.roughPolygon(c.island, line(1180, 700, 1290, 630, 1380, 600, 1440, 560, 1520, 590, 1640, 700))
}

func (c cove) palm(foot, top pt) {
	trunk := curve(foot.x, foot.y, foot.x-(top.x-foot.x)/3, (foot.y+top.y)/2, top.x, top.y)
	c.stroke(c.pen, 22, trunk)
	c.stroke(c.wood, 16, trunk)
	for i := 2; i < len(trunk)-2; i += 2 {
		c.stroke(c.pen, 2, line(-7, 0, 6, 3).at(trunk[i], 1))
	}
	for _, tip := range line(-70, -62, 64, -68, -108, -6, 112, -10, -84, 52, 88, 50) {
		c.figure(c.leaf, c.pen, 3, append(curve(0, 0, tip.x*0.55, tip.y/2-52, tip.x, tip.y), curve(tip.x, tip.y, tip.x/2, tip.y/2-4, 0, 0)...).at(top, 1))
	}
	for _, at := range line(-10, 10, 9, 12) {
		c.figure(c.wood, c.pen, 2, oval(at, 10, 10).at(top, 1))
	}
}

func (c cove) sea() {
	water := func(name string, hex uint32) chunk.Pixel {
		return c.addInk(palette.Swatch{Name: name, Color: rgb(hex), Water: true})
	}
	foam, weed, fish := water("foam", 0xffffff), water("weed", 0x35c29a), water("fish", 0xffb347)
	for i, ink := range []chunk.Pixel{water("shallows", 0x4fbfe8), water("sea", 0x379fdb), water("deep", 0x2b7fc4)} {
		c.fill(ink, waves(440, 1600, 690+80*float64(i), 44+30*float64(i), 10).downTo(980).inside())
	}
	c.stroke(foam, 5, waves(440, 1600, 690, 44, 10))
	for _, foot := range line(730, 900, 760, 920, 900, 945, 930, 945, 1220, 945, 1250, 940, 1330, 915) {
		c.pencil(weed, 7, line(0, 0, -7, -24, 6, -48, -5, -72, 3, -90).at(foot, c.between(0.7, 1.2)))
	}
	c.stamp(line(690, 780, 730, 805, 1010, 860, 1270, 780, 1320, 760, 1310, 806), func(s *sheet) {
		s.disc(fish, stampMiddle, 15, 9)
		s.polygon(fish, line(-10, 0, -25, -9, -25, 9).at(stampMiddle, 1))
		s.disc(foam, pt{307, 298}, 2, 2)
	})
	for i, at := range line(1150, 846, 1140, 822, 1152, 794) {
		c.stroke(foam, 2, oval(at, 4+float64(i), 4+float64(i)).closed())
	}
}

func (c cove) chest() {
	c.figure(c.plank, c.plankEdge, 3, box(1094, 896, 1166, 942))
	c.stroke(c.plankEdge, 2, line(1094, 912, 1166, 912))
	c.figure(c.sun, c.plankEdge, 2, box(1124, 906, 1136, 922))
}

func (c cove) board(x0, x1, y float64) { c.figure(c.plank, c.plankEdge, 3, box(x0, y, x1, y+12)) }

func (c cove) ship() {
	c.ruled(c.pen, 2, line(760, 620, 975, 240, 1210, 596))
	c.figure(c.wood, c.pen, 3, box(968, 226, 982, 630))
	for _, sail := range [][3]float64{{424, 536, 104}, {324, 400, 74}} {
		top, foot, half := sail[0], sail[1], sail[2]
		shape := slices.Concat(curve(975-half, top, 992-half, (top+foot)/2, 970-half, foot), curve(970+half, foot, 1000+half, (top+foot)/2, 975+half, top))
		c.fill(c.white, shape.inside())
		c.fill(c.red, shape.inside().Intersect(line(800, (top+foot)/2, 1200, (top+foot)/2).stroked(22)))
		c.stroke(c.pen, 3, shape.closed())
		c.board(963-half, 987+half, top-4)
	}
	c.board(935, 1015, 222)
	c.board(860, 1090, 526)
	hull := append(line(760, 624), curve(1190, 624, 1160, 700, 1110, 738, 840, 738, 780, 700, 760, 624)...)
	c.figure(c.wood, c.pen, 3, hull)
	c.fill(c.red, hull.inside().Clip(image.Rect(0, 690, 2000, 760)))
	c.stroke(c.white, 5, line(786, 690, 1158, 690))
	c.stroke(c.pen, 3, hull.closed())
	for x := 835.0; x < 1150; x += 70 {
		c.figure(c.sun, c.pen, 3, oval(pt{x, 660}, 11, 11))
	}
	c.stroke(c.wood, 7, line(1186, 622, 1216, 594))
	c.board(752, 1196, 618)
	for _, x := range []float64{500, 570, 640} {
		c.figure(c.wood, c.pen, 2, box(x-6, 660, x+6, 700+(x-460)*0.8))
	}
	c.board(440, 680, 655)
}

func (c cove) shore() {
	top := slices.Concat(curve(-10, 640, 90, 660, 300, 660, 440, 660, 500, 710, 620, 810, 760, 915, 950, 940, 1200, 940, 1340, 900, 1470, 760, 1540, 660, 1570, 650), line(2110, 650))
	land := top.downTo(1010).inside()
	c.fill(c.sand, land)
	c.hatch(c.sandShade, 3, 10, land.Intersect(land.Add(image.Pt(0, 60))))
	c.stroke(c.edge, 4, top)
	for _, r := range [][3]float64{{1620, 780, 46}, {1676, 806, 26}, {1990, 800, 54}, {1926, 826, 30}, {1790, 900, 24}, {1500, 920, 20}, {120, 850, 26}, {420, 900, 20}} {
		c.figure(c.rock, c.edge, 3, puff(pt{r[0], r[1]}, r[2], r[2]*0.75, 5, 0.08))
		c.pencil(c.white, 3, line(-0.6, -0.2, -0.45, -0.42, -0.15, -0.52).at(pt{r[0], r[1]}, r[2]))
	}
	for _, at := range line(250, 740, 520, 840, 70, 720, 1810, 760) {
		c.figure(c.red, c.pen, 2, star(at, 18))
	}
}

func star(centre pt, radius float64) (p path) {
	for i := range 10 {
		reach := radius * (1 - 0.55*float64(i%2))
		p = append(p, centre.around(float64(i)/10-0.25, reach, reach))
	}
	return p
}

func (c cove) lighthouse() {
	beam := c.decoration("beam", 0xfff6b8)
	c.mirrored(1890, func() {
		for ray := -3.0; ray <= 3; ray++ {
			reach := 330 - 9*ray*ray
			c.polygon(beam, line(0, 0, -reach, ray*22-7, -reach-12, ray*23, -reach, ray*22+7).at(pt{1890, 190}, 1))
		}
		c.polygon(c.white, line(1890, 256, 1815, 256, 1795, 570, 1795, 646, 1890, 646))
		for _, y := range []float64{256, 356, 456, 556} {
			c.polygon(c.red, line(1890, y+45, 1812-(y-256)/16, y+45, 1809-(y-256)/16, y+90, 1890, y+90))
		}
		c.polygon(c.sun, box(1822, 136, 1890, 250))
		c.ruled(c.edge, 6, line(1795, 569, 1815, 256, 1822, 256, 1822, 136))
		c.ruled(c.edge, 6, line(1890, 66, 1850, 88, 1806, 136, 1890, 136))
		c.ruled(c.edge, 6, line(1786, 256, 1815, 256))
		c.ruled(c.pen, 3, line(1790, 256, 1790, 226, 1820, 226))
	})
	c.bucket(c.red, 0, pt{1890, 110})
	c.figure(c.sun, c.pen, 3, oval(pt{1890, 58}, 9, 9))
	c.ruled(c.edge, 6, line(1985, 569, 1985, 648))
	for i, y := range []float64{550, 452, 354} {
		wall := 1816 - (y-256)/16
		left := []float64{wall + 3, 3780 - wall - 103}[i%2]
		c.board(left, left+100, y)
	}
	c.board(1826, 1954, 252)
	c.polygon(c.wall, box(1636, 540, 1792, 646))
	c.panel(c.cloud, c.pen, 3, box(1696, 574, 1736, 612))
	c.ruled(c.pen, 2, line(1716, 574, 1716, 612))
	c.panel(c.solid("roof", 0x3f6fb5), c.edge, 4, line(1612, 540, 1660, 484, 1798, 484, 1795, 540))
	c.ruled(c.edge, 6, line(1636, 540, 1636, 569))
}
