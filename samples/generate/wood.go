package main

import (
	"bytes"
	"context"
	"image"
	"slices"

	"doodlepad/doodads"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

const toadstoolName = "sketchbook-toadstool"

var toadstoolSize = image.Pt(72, 48)

// toadstool is our own doodad, with the starter script of a spring.
func toadstool() *sheet {
	d := levelio.NewDoodad(toadstoolSize, nil)
	d.Title, d.Author, d.Hitbox = "Bouncy Toadstool", author, levelio.RectOf(image.Rectangle{Max: toadstoolSize})
	d.Script = doodads.Starter("Spring").Script(&d.Header)
	s := newSheet(d)
	pen, red, cream := s.decoration("pen", 0x3a2a2c), s.decoration("cap", 0xf0443c), s.decoration("cream", 0xfff4dc)
	s.mirrored(36, func() {
		s.polygon(cream, line(36, 28, 27, 28, 24, 46, 36, 46))
		s.ruled(pen, 2, line(27, 30, 24, 47, 36, 47))
		s.pencil(pen, 3, line(36, 2, 17, 7, 4, 20, 3, 27, 16, 30, 36, 30))
	})
	s.bucket(red, 0, pt{36, 16})
	s.mirrored(36, func() {
		s.disc(cream, pt{17, 19}, 5, 4)
		s.disc(cream, pt{35, 12}, 5, 4)
		s.disc(pen, pt{31, 37}, 1, 2)
	})
	return s
}

// wood is the level of a custom doodad: its branches are too far apart for a jump.
type wood struct {
	*sheet
	pen, bark, grain, cream, yellow chunk.Pixel
	leaves                          [3]chunk.Pixel
	branch, branchEdge              chunk.Pixel
}

func bounceWood() *sheet {
	s := newLevel("Bounce Wood", "yellow-parchment.png", 1900, 1200)
	w := wood{sheet: s, pen: s.decoration("pen", 0x3a2a2c), bark: s.decoration("bark", 0x8d5c3c), grain: s.decoration("grain", 0x6d442d),
		cream: s.decoration("cream", 0xfff4dc), yellow: s.decoration("lamp", 0xffd24d),
		leaves: [3]chunk.Pixel{s.decoration("red leaves", 0xc9482f), s.decoration("orange leaves", 0xe97a2e), s.decoration("gold leaves", 0xf6ac3a)},
		branch: s.semisolid("branch", 0xb07a4c), branchEdge: s.semisolid("branch edge", 0x3a2a2c)}
	far := s.decoration("far trees", 0xd6c583)
	for x := 30.0; x < 1900; x += s.between(130, 210) {
		s.roughPolygon(far, line(x-24, 1090, x-10, 0, x+10, 0, x+24, 1090))
		y := s.between(350, 750)
		s.pencil(far, 10, line(x, y+130, x+40, y+70, x+56, y))
	}
	w.stamp(line(700, 972, 1310, 752, 1540, 752, 1520, 532, 905, 532), func(s *sheet) {
		s.ruled(w.pen, 2, line(0, -70, 0, 0).at(stampMiddle, 1))
		s.figure(w.yellow, w.pen, 2, oval(pt{0, 18}, 17, 19).at(stampMiddle, 1))
		s.disc(w.cream, pt{300, 318}, 6, 12)
		s.ruled(w.pen, 4, line(-7, -1, 7, -1).at(stampMiddle, 1))
	})
	w.bough(800, 560, 850)
	w.bough(800, 1090, 850)
	w.bough(1420, 1090, 630)
	w.bough(1420, 1790, 630)
	w.bough(800, 1130, 410)
	w.bough(1420, 1220, 410)
	w.bough(1420, 1890, 410)
	w.trunk(800)
	w.trunk(1420)
	w.canopy()
	w.treeHouse()
	w.ground()

	hint := s.decoration("hint", 0x24569c)
	s.write(w.pen, 6, pt{70, 330}, 4, "Bounce Wood")
	s.pencil(w.leaves[0], 5, line(66, 358, 300, 346, 590, 344))
	s.write(hint, 3, pt{90, 800}, 1.5, "we drew this toadstool")
	s.write(hint, 3, pt{90, 838}, 1.5, "and gave it a script,")
	s.write(hint, 3, pt{90, 876}, 1.5, "so hop on!")
	s.arrow(hint, curve(270, 868, 420, 870, 490, 1000))

	s.stand("start-flag", pt{170, 1000})
	s.stand("exit-flag", pt{1070, 380})
	doodad := toadstool()
	s.Fail(doodad.err)
	var file bytes.Buffer
	s.Fail(levelio.Write(context.Background(), &file, doodad.drawing(), levelio.WriteOptions{}))
	s.update(func(d *levelio.Drawing) {
		d.Files = d.Files.With(levelio.DoodadsFolder+toadstoolName+doodads.Ext, file.Bytes())
	})
	for _, over := range line(510, 1000, 1030, 800, 1730, 580) {
		s.place(toadstoolName, s.floorBelow(over).Sub(image.Pt(toadstoolSize.X/2, toadstoolSize.Y-1)))
	}
	return s
}

// bough reaches from the middle of a trunk to its tip, and is level on top.
func (w wood) bough(from, tip, y float64) {
	along := func(share float64) float64 { return from + (tip-from)*share }
	for i, share := range []float64{0.95, 0.8, 0.62} {
		w.figure(w.leaves[i], w.pen, 2, puff(pt{along(share), y + 30}, 34, 22, 7, 0.25))
	}
	w.figure(w.branch, w.branchEdge, 3, append(line(from, y, tip, y), curve(tip, y+10, along(0.4), y+22, along(0.15), y+34, from, y+80)...))
	w.pencil(w.branchEdge, 1, line(along(0.2), y+14, along(0.35), y+10, along(0.55), y+10))
}

func (w wood) trunk(x float64) {
	shape := slices.Concat(curve(x-120, 1090, x-54, 1040, x-46, 700, x-40, 260, x-90, 90), curve(x+90, 90, x+40, 260, x+46, 700, x+54, 1040, x+120, 1090))
	w.fill(w.bark, shape.inside())
	w.shade(w.grain, shape, 40)
	w.stroke(w.pen, 4, shape)
	for y := 250.0; y < 1000; y += 64 {
		w.pencil(w.grain, 3, line(0, 0, 3, 22, -2, 46, 1, 70).at(pt{x + w.between(-30, 16), y}, 1))
	}
	hollow := pt{x, 620 + (x-800)/2}
	w.figure(w.pen, w.grain, 5, oval(hollow, 25, 36))
	w.mirrored(int(x), func() {
		w.disc(w.yellow, pt{x - 10, hollow.y}, 7, 7)
		w.disc(w.pen, pt{x - 9, hollow.y}, 2, 3)
	})
}

func (w wood) canopy() {
	for i, ink := range w.leaves {
		for x := 640 + 50*float64(i); x < 1960; x += w.between(150, 190) {
			centre := pt{x, 130 - 62*float64(i) + w.between(-20, 20)}
			w.figure(ink, w.pen, 3, puff(centre, 125, 84, 12, 0.14))
			for _, at := range line(-50, 36, 0, 52, 48, 32) {
				w.pencil(w.leaves[max(i-1, 0)], 3, line(-9, 0, 0, 7, 9, 0).at(centre, 1).at(at, 1))
			}
		}
	}
	for i, feet := range []path{line(660, 470, 1200, 760, 1700, 900, 330, 560), line(940, 600, 1560, 980, 140, 620, 1240, 300), line(1130, 980, 560, 640, 1760, 310, 420, 130)} {
		w.stamp(feet, func(s *sheet) {
			s.figure(w.leaves[i], w.pen, 2, append(curve(-14, 10, -12, -10, 14, -10), curve(14, -10, 10, 10, -14, 10)...).at(stampMiddle, 1))
			s.ruled(w.pen, 1, line(-19, 14, 6, -4).at(stampMiddle, 1))
		})
	}
}

func (w wood) treeHouse() {
	w.figure(w.cream, w.pen, 3, box(868, 310, 1018, 407))
	w.figure(w.decoration("roof", 0x3f8f8a), w.pen, 3, line(850, 316, 943, 242, 1036, 316))
	w.figure(w.grain, w.pen, 3, curve(886, 407, 882, 330, 936, 330, 932, 407))
	w.figure(w.yellow, w.pen, 3, oval(pt{978, 356}, 19, 19))
	w.ruled(w.pen, 2, line(959, 356, 997, 356))
	w.ruled(w.pen, 2, line(978, 337, 978, 375))
}

func (w wood) ground() {
	fern := w.decoration("fern", 0x5c8f3f)
	w.stamp(line(50, 1076, 340, 1076, 640, 1076, 980, 1076, 1220, 1076, 1600, 1076, 1690, 1076, 1840, 1076), func(s *sheet) {
		s.mirrored(300, func() {
			for _, tip := range line(10, -62, 30, -48, 46, -24) {
				s.pencil(fern, 6, line(0, 0, tip.x*0.4, tip.y*0.75, tip.x, tip.y).at(stampMiddle, 1))
			}
		})
	})
	edge, stone := w.solid("solid ink", 0x3a2a2c), w.solid("pebble", 0xb59a80)
	w.fill(w.addInk(palette.Swatch{Name: "soil", Color: rgb(0x9a6a48), Pattern: "ink.png", Solid: true}), box(-10, 1080, 1910, 1210).inside())
	w.figure(w.solid("moss", 0x86b34a), edge, 3, append(waves(-10, 1910, 1092, 30, 12), line(1910, 1072, -10, 1072)...))
	for x := 40.0; x < 1900; x += w.between(70, 170) {
		w.figure(stone, edge, 2, puff(pt{x, w.between(1130, 1180)}, w.between(11, 20), 10, 5, 0.1))
	}
}
