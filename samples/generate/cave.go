package main

import (
	"image"
	"slices"

	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

const blockSize = 42

// crystalCave is the level of state blocks: bridges, gates and stairs of them, and two buttons that swap them.
func crystalCave() *sheet {
	s := newLevel("Crystal Cave", "dots-dark.png", 2400, 900)
	far, near := s.decoration("far rock", 0x241d3d), s.decoration("near rock", 0x30264f)
	for i, ink := range []chunk.Pixel{far, near} {
		for x := 60 + 130*float64(i); x < 2400; x += s.between(230, 330) {
			waist, y := s.between(12, 30), s.between(400, 500)
			s.fill(ink, slices.Concat(curve(x-130, 80, x-waist, y-140, x-waist, y+100, x-120, 840), curve(x+120, 840, x+waist, y+100, x+waist, y-140, x+130, 80)).inside())
		}
	}
	lava := s.addInk(palette.Swatch{Name: "lava", Color: rgb(0xff5a36), Fire: true})
	glow := s.addInk(palette.Swatch{Name: "bright lava", Color: rgb(0xffc247), Fire: true})
	for _, left := range []float64{420, 1230} {
		surface := waves(left, left+440, 740, 40, 8)
		s.fill(lava, surface.downTo(850).inside())
		s.stroke(glow, 5, surface)
		for x := left + 70; x < left+390; x += 60 {
			s.disc(glow, pt{x, s.between(766, 796)}, s.between(7, 15), 4)
		}
	}
	crystals(s)
	rope := s.decoration("rope", 0x8f7fc4)
	for _, end := range line(336, 470, 996, 470, 1776, 470, 1891, 545, 1933, 545, 2031, 450, 2073, 450) {
		s.ruled(rope, 2, line(end.x, 60, end.x, end.y))
	}
	caveRock(s)

	hint := s.decoration("hint", 0xfff1c2)
	s.write(hint, 6, pt{40, 770}, 2.9, "Crystal Cave")
	s.write(hint, 3, pt{490, 590}, 1.5, "blue is solid at first")
	s.write(hint, 3, pt{50, 370}, 1.5, "bump this to swap")
	s.write(hint, 3, pt{50, 406}, 1.5, "blue and orange")
	s.arrow(hint, curve(220, 424, 240, 474, 302, 490))
	s.write(hint, 3, pt{700, 450}, 1.5, "swap to get past")
	s.arrow(hint, curve(880, 466, 910, 494, 962, 494))
	s.write(hint, 3, pt{1510, 450}, 1.5, "and swap back")
	s.arrow(hint, curve(1660, 462, 1690, 492, 1742, 494))

	s.stand("start-flag", pt{200, 560})
	s.stand("checkpoint-flag", pt{910, 560})
	s.stand("checkpoint-flag", pt{1710, 560})
	s.stand("exit-flag", pt{2250, 260})
	for _, x := range []int{315, 975, 1755} { // one on each shore, so that nobody is stranded
		s.place("state-button", image.Pt(x, 470))
	}
	blocks := func(colour string, first, step image.Point, count int) {
		for i := range count {
			s.place("state-block-"+colour, first.Add(step.Mul(i*blockSize)))
		}
	}
	across, down := image.Pt(1, 0), image.Pt(0, 1)
	blocks("blue", image.Pt(430, 640), across, 10)
	blocks("blue", image.Pt(1130, 640-3*blockSize), down, 3)
	blocks("orange", image.Pt(1240, 640), across, 10)
	blocks("blue", image.Pt(1870, 545), across, 2)
	blocks("blue", image.Pt(2010, 450), across, 2)
	return s
}

func caveRock(s *sheet) {
	rock, vein, rim := s.solid("rock", 0x4d3f7d), s.solid("rock shade", 0x3d3168), s.solid("rock edge", 0xa995e8)
	roof := line(-10, 250, 50, 190, 90, 260, 120, 170, 260, 140, 300, 220, 335, 135, 480, 150, 520, 250, 556, 160, 600, 210, 630, 140, 800, 130, 840, 230, 880, 170,
		996, 204, 1060, 230, 1110, 380, 1126, 511, 1176, 511, 1196, 360, 1250, 200, 1340, 160, 1380, 290, 1420, 170, 1460, 230, 1500, 140, 1640, 150, 1680, 250, 1716, 180,
		1776, 204, 1860, 130, 1900, 190, 1930, 110, 2100, 80, 2130, 140, 2160, 76, 2320, 90, 2360, 180, 2410, 120)
	floor := slices.Concat(line(-10, 642, 426, 642), curve(426, 642, 420, 760, 480, 826, 800, 826, 860, 760, 854, 642), line(1236, 642),
		curve(1236, 642, 1230, 760, 1290, 826, 1610, 826, 1670, 760, 1664, 642), line(2230, 642, 2250, 520, 2200, 430, 2140, 390, 2140, 360, 2410, 360))
	for _, side := range []struct {
		edge   path
		beyond float64
		inward int
	}{{roof, -10, -34}, {floor, 910, 34}} {
		mass := side.edge.downTo(side.beyond).inside()
		s.fill(rock, mass)
		s.hatch(vein, 4, 11, mass.Intersect(mass.Add(image.Pt(0, side.inward))))
		s.stroke(rim, 4, side.edge)
	}
	for i, hex := range []uint32{0x6ef0ff, 0xff8ad8} {
		gem := s.solid([]string{"blue gem", "pink gem"}[i], hex)
		s.stamp(line(90, 870, 290, 110, 960, 790, 1130, 110, 1800, 760, 2060, 840, 2310, 560, 680, 80, 1560, 80).at(pt{70 * float64(i), -26 * float64(i)}, 1), func(s *sheet) {
			s.panel(gem, rim, 2, line(0, -13, 9, 0, 0, 13, -9, 0).at(stampMiddle, 1))
		})
	}
}

func crystals(s *sheet) {
	shine := s.decoration("shine", 0xffffff)
	for _, kind := range []struct {
		name        string
		light, dark uint32
		size        float64
		feet        path
	}{
		{"pink", 0xff9be0, 0xc957b8, 1.2, line(76, 650, 2170, 650)},
		{"green", 0x8dffd9, 0x2fb9a6, 0.75, line(345, 648, 2352, 366, 2050, 648)},
		{"violet", 0xc9a8ff, 0x8560e0, 0.5, line(1070, 646, 1830, 646, 2186, 364)},
	} {
		light, dark := s.decoration(kind.name+" crystal", kind.light), s.decoration(kind.name+" facet", kind.dark)
		s.stamp(kind.feet, func(s *sheet) {
			for _, tip := range line(-50, -56, 48, -66, -22, -92, 8, -120) {
				shard := func(xy ...float64) (p path) {
					for _, q := range line(xy...) {
						p = append(p, pt{q.x + tip.x*(0.3+0.7*q.y), tip.y * q.y})
					}
					return p.at(stampMiddle, kind.size)
				}
				s.polygon(dark, shard(-11, 0, -15, 0.8, 0, 1, 15, 0.8, 11, 0))
				s.polygon(light, shard(-11, 0, -15, 0.8, 0, 1, 1, 0))
				s.ruled(shine, 2, shard(-8, 0.55, -9, 0.76))
			}
		})
	}
}
