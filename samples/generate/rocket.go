package main

import (
	"image"
	"math"

	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// works is the level of buttons: a crate holds one down, and a sticky one opens the rocket.
type works struct {
	*sheet
	chalk, faint, fill, yellow, orange, cyan chunk.Pixel
	edge, steel, girder                      chunk.Pixel
}

const worksFloor = 860

func rocketWorks() *sheet {
	s := newLevel("Rocket Works", "blueprint.png", 2100, 1000)
	w := works{sheet: s, chalk: s.decoration("chalk", 0xffffff), faint: s.decoration("faint chalk", 0x6f93ee), fill: s.decoration("dark blue", 0x14288f),
		yellow: s.decoration("hint", 0xffdc5e), orange: s.decoration("orange", 0xff7d4d), cyan: s.decoration("cyan", 0x74e6ff),
		edge: s.solid("solid chalk", 0xffffff), steel: s.addInk(palette.Swatch{Name: "steel", Color: rgb(0x3c62e0), Pattern: "marker.png", Solid: true}),
		girder: s.semisolid("girder", 0x74e6ff)}
	w.space()
	w.workshop()
	w.gantry()
	w.rocket()
	s.panel(w.steel, w.edge, 4, box(-6, worksFloor+2, 2106, 1006))
	for x := 0.0; x < 2100; x += 48 {
		s.polygon(w.yellow, line(12, 8, 36, 8, 24, 24, 0, 24).at(pt{x, worksFloor}, 1))
	}
	s.panel(w.fill, w.chalk, 2, box(1640, 910, 2070, 980))
	s.text(w.chalk, 20, pt{1656, 932}, "ROCKET, MARK 1       SHEET 2 OF 5")
	s.text(w.cyan, 20, pt{1656, 960}, "SCALE 1:1            DO NOT FOLD")

	s.write(w.chalk, 6, pt{90, 150}, 4, "Rocket Works")
	s.pencil(w.orange, 5, line(86, 180, 330, 166, 620, 164))
	s.write(w.yellow, 3, pt{380, 640}, 1.5, "a button needs a weight,")
	s.write(w.yellow, 3, pt{380, 678}, 1.5, "so push the crate on it")
	s.arrow(w.yellow, curve(640, 690, 690, 740, 682, 820))
	s.write(w.yellow, 2, pt{50, 560}, 1.2, "crate back")
	s.write(w.yellow, 3, pt{1140, 120}, 1.5, "this one stays down")
	s.arrow(w.yellow, curve(1240, 136, 1246, 190, 1280, 226))

	s.stand("start-flag", pt{250, 800})
	crate := s.stand("box", pt{440, 800})
	s.link(s.stand("button", pt{120, 600}), crate)
	s.link(s.stand("button", pt{682, 800}), s.place("door-electric", image.Pt(1033, worksFloor-76)))
	s.link(s.stand("button-sticky", pt{1300, 200}), s.place("door-electric", image.Pt(1664, 484)))
	s.stand("exit-flag", pt{1790, 500})
	return s
}

func (w works) space() {
	w.stamp(line(760, 90, 900, 200, 1560, 190, 1500, 60, 1990, 330, 2040, 520, 1950, 640, 480, 270, 130, 290, 1160, 330, 1570, 350, 1640, 90), func(s *sheet) {
		s.polygon(w.cyan, line(0, -11, 3, -3, 11, 0, 3, 3, 0, 11, -3, 3, -11, 0, -3, -3).at(stampMiddle, 1))
	})
	w.figure(w.fill, w.chalk, 3, oval(pt{1990, 130}, 70, 70))
	w.shade(w.faint, oval(pt{1990, 130}, 66, 66), 34)
	for _, c := range [][3]float64{{1966, 104, 15}, {2014, 126, 9}, {1976, 156, 11}} {
		w.stroke(w.chalk, 2, oval(pt{c[0], c[1]}, c[2], c[2]).closed())
	}
}

func (w works) gear(centre pt, teeth int, edge chunk.Pixel) {
	radius := float64(teeth) * 6
	var rim path
	for i := range 4 * teeth {
		reach := radius + math.Copysign(7, float64(i%4)-1.5)
		rim = append(rim, centre.around(float64(i)/float64(4*teeth), reach, reach))
	}
	w.figure(w.fill, edge, 3, rim)
	w.stroke(edge, 2, oval(centre, radius*0.66, radius*0.66).closed())
	for spoke := range 5 {
		w.ruled(edge, 3, path{centre, centre.around(float64(spoke)/5, radius*0.66, radius*0.66)})
	}
	w.figure(w.orange, edge, 2, oval(centre, 9, 9))
}

// truss is a girder with a zigzag inside.
func (w works) truss(x0, x1, y float64) {
	var zigzag path
	for i := range int(x1-x0)/20 + 1 {
		zigzag = append(zigzag, pt{x0 + 20*float64(i), y + 2 + 18*float64(i%2)})
	}
	w.panel(w.fill, w.cyan, 2, box(x0, y+2, x1, y+20))
	w.ruled(w.cyan, 2, zigzag)
	w.ruled(w.girder, 5, line(x0, y+2, x1, y+2))
}

func (w works) workshop() {
	for x := 0.0; x < 1000; x += 255 {
		w.panel(w.steel, w.edge, 3, line(0, 400, 0, 380, 255, 310, 255, 400).at(pt{x, 0}, 1))
		w.panel(w.cyan, w.edge, 2, line(150, 384, 150, 356, 238, 332, 238, 384).at(pt{x, 0}, 1))
	}
	for _, x := range []float64{270, 600} {
		w.polygon(w.fill, line(-18, 470, 18, 470, 70, 570, -70, 570).at(pt{x, 0}, 1))
		w.ruled(w.chalk, 2, line(x, 400, x, 450))
		w.disc(w.yellow, pt{x, 472}, 10, 10)
		w.figure(w.orange, w.chalk, 2, curve(-30, 24, -22, -4, 22, -4, 30, 24).at(pt{x, 446}, 1))
	}
	w.ruled(w.faint, 8, line(900, 402, 900, 510, 968, 624, 1020, 624))
	w.ruled(w.faint, 8, line(792, 402, 792, 466))
	w.gear(pt{900, 510}, 13, w.chalk)
	w.gear(pt{786, 462}, 7, w.cyan)
	w.gear(pt{962, 620}, 7, w.cyan)
	w.ruled(w.faint, 3, line(172, 680, 172, worksFloor))
	w.ruled(w.faint, 3, line(8, 680, 8, worksFloor))
	w.truss(0, 180, 660)
	w.truss(100, 180, 760)
	w.arrow(w.yellow, curve(118, 572, 114, 600, 119, 630))
	w.ruled(w.orange, 3, line(740, 846, 830, 846, 830, 740, 1020, 740))
	w.panel(w.steel, w.edge, 3, box(722, 820, 752, worksFloor+2))
	w.panel(w.steel, w.edge, 4, box(1020, -6, 1080, worksFloor-79))
	for y := 30.0; y < 770; y += 60 {
		w.disc(w.edge, pt{1050, y}, 4, 4)
	}
}

func (w works) gantry() {
	w.mirrored(1370, func() {
		w.ruled(w.faint, 5, line(1260, 262, 1260, worksFloor))
		for y := 260.0; y < worksFloor; y += 100 {
			w.ruled(w.faint, 2, line(1260, y, 1480, y+100))
		}
	})
	w.ruled(w.orange, 3, line(1320, 256, 1510, 256, 1510, 440, 1680, 440))
	w.truss(1250, 1490, 260)
	for i, y := range []float64{760, 660, 560, 460, 360} {
		x := 1220 + 160*float64(i%2)
		w.truss(x, x+140, y)
	}
	w.truss(1460, 1680, 560)
}

func (w works) rocket() {
	hull := w.decoration("hull", 0xe8eeff)
	w.mirrored(1780, func() {
		w.panel(w.orange, w.chalk, 3, line(1682, 660, 1606, 760, 1596, 858, 1640, 800, 1702, 780))
		w.panel(w.faint, w.chalk, 3, line(1780, 780, 1740, 780, 1720, 830, 1780, 830))
		w.polygon(hull, line(1780, 330, 1690, 330, 1680, 400, 1680, 680, 1704, 784, 1780, 784))
		w.polygon(w.fill, box(1684, 462, 1780, 562))
		w.polygon(w.orange, box(1680, 610, 1780, 640))
		w.pencil(w.edge, 5, line(1780, 130, 1730, 205, 1694, 310, 1680, 400))
		w.ruled(w.edge, 5, line(1680, 400, 1680, 481))
		w.ruled(w.edge, 5, line(1680, 562, 1680, 680, 1704, 784, 1780, 784))
		w.ruled(w.edge, 5, line(1780, 562, 1680, 562))
		w.ruled(w.edge, 5, line(1690, 330, 1780, 330))
		for _, at := range line(1704, 590, 1734, 590, 1764, 590) {
			w.disc(w.faint, at, 3, 3)
		}
	})
	w.bucket(w.orange, 0, pt{1780, 250})
	w.ruled(w.edge, 5, line(1880, 470, 1880, 570))
	w.disc(w.faint, pt{1780, 394}, 42, 42)
	w.disc(w.cyan, pt{1780, 394}, 32, 32)
	w.pencil(w.chalk, 4, line(1759, 392, 1765, 378, 1779, 372))
	w.polygon(w.fill, star(pt{1780, 708}, 38))
}
