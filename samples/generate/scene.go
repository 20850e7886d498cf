package main

import (
	"cmp"
	"image"
	"math"
	"slices"

	"doodlepad/levelio/chunk"
)

// ground is the top of the land, from left to right: a meadow, the pond, the lava pit, an icy hill and the castle's lawn.
var ground = curve(-10, 452, 60, 470, 200, 470, 290, 452, 380, 470, 455, 474, 490, 540, 540, 584, 630, 580, 690, 520, 725, 472,
	790, 472, 845, 472, 858, 474, 866, 560, 890, 606, 1020, 606, 1044, 560, 1052, 474, 1066, 472, 1130, 472, 1200, 462, 1300, 462,
	1400, 500, 1520, 610, 1650, 686, 1760, 700, 1860, 700, 1980, 684, 2100, 704, 2200, 700, 2400, 700, 2700, 700, 2800, 700, 2910, 680)

// subsoil is where the colouring-in gives out.
var subsoil = curve(-10, 690, 400, 700, 900, 715, 1300, 680, 1600, 790, 2000, 800, 2250, 930, 2800, 930, 2910, 860)

// Where things lie along the ground.
const (
	pondLeft, pondRight, pondLevel = 440, 730, 494
	pitLeft, pitRight, lavaLevel   = 852, 1058, 548
	iceLeft, iceRight              = 1330, 1730
)

func groundAt(x float64) float64 {
	i, _ := slices.BinarySearchFunc(ground, x, func(p pt, x float64) int { return cmp.Compare(p.x, x) })
	before, after := ground[i-1], ground[i]
	return before.towards(after, (x-before.x)/(after.x-before.x)).y
}

func groundBetween(left, right float64) path {
	inner := slices.DeleteFunc(slices.Clone(ground), func(p pt) bool { return p.x <= left || p.x >= right })
	return slices.Concat(line(left, groundAt(left)), inner, line(right, groundAt(right)))
}

func sky(s *sheet) {
	centre := pt{868, 140}
	for ray := range 13 {
		turn, reach := float64(ray)/13, 66+12*float64(ray%2)
		s.stroke(sun, 4, path{centre.around(turn, 52, 52), centre.around(turn, reach, reach)})
	}
	s.figure(sun, pen, 3, oval(centre, 41, 41))
	s.stroke(pen, 2, curve(-16, 9, -7, 23, 9, 23, 17, 8).at(centre, 1))
	for _, x := range []float64{-13, 13} {
		s.stroke(pen, 4, line(x, -10, x, -5).at(centre, 1))
	}
	for _, c := range [][3]float64{{612, 150, 170}, {1040, 214, 120}, {1230, 130, 190}, {1640, 170, 150}, {1960, 270, 210}, {2150, 120, 140}, {2470, 170, 170}, {2780, 290, 150}} {
		s.cloud(pt{c[0], c[1]}, c[2])
	}
	for _, at := range line(716, 92, 748, 112, 1430, 110, 1800, 120, 1836, 138, 2310, 190) {
		s.stroke(pen, 2, append(curve(-12, -2, -6, -8, 0, 1), curve(0, 1, 6, -9, 13, -4)...).at(at, 1))
	}
}

func distance(s *sheet) {
	for _, peak := range line(1440, 215, 1250, 265, 1680, 330) {
		mountain := line(-330, 480, -130, 170, -90, 130, 0, 0, 70, 100, 110, 135, 360, 480).at(peak, 1)
		s.fill(chunk.Empty, mountain.inside())
		s.hatch(haze, 2, 8, mountain.inside())
		s.stroke(haze, 3, mountain)
		s.figure(white, haze, 3, line(0, 0, 55, 79, 28, 68, 12, 92, -10, 66, -30, 86, -52, 75).at(peak, 1))
	}
	for _, skyline := range []path{
		curve(380, 480, 520, 330, 700, 300, 860, 400, 1000, 350, 1150, 400, 1260, 480),
		curve(-10, 350, 120, 310, 300, 380, 480, 400, 640, 510),
		curve(1680, 720, 1850, 540, 2050, 500, 2250, 580, 2450, 500, 2650, 560, 2800, 590, 2910, 520),
	} {
		region := skyline.downTo(pageHeight).inside()
		s.fill(chunk.Empty, region)
		s.hatch(hill, 3, 8, region)
		s.stroke(hill, 4, skyline)
	}
}

func woods(s *sheet) {
	s.bush(36, 84)
	s.tree(262, 205, 4)
	s.bush(312, 58)
	s.tree(1135, 170, 0)
	s.bush(1090, 50)
	s.pine(1335, 160)
	s.pine(1420, 125)
	s.pine(1600, 170)
	s.pine(1690, 130)
	s.tree(2185, 190, 3)
	s.bush(1850, 60)
	s.bush(2862, 76)
	for i, x := range []float64{190, 212, 428, 735, 826, 1172, 1995, 2018, 2240, 2668, 2690, 2808} {
		s.flower(x, []chunk.Pixel{berry, white}[i%2])
	}
}

func castle(s *sheet) {
	s.masonry(wall, pen, 2320, 520, 2570, 706)
	s.figure(white, pen, 2, box(2354, 566, 2526, 602))
	s.stroke(pen, 3, line(2445, 330, 2445, 270))
	s.figure(berry, pen, 2, line(2446, 270, 2492, 282, 2446, 296))
	s.figure(wall, pen, 3, box(2405, 410, 2485, 536))
	s.figure(berry, pen, 3, line(2390, 412, 2445, 322, 2500, 412))
	s.figure(sun, pen, 2, curve(2432, 480, 2430, 440, 2460, 440, 2458, 480))
	s.figure(wall, pen, 2, box(2252, 616, 2332, 706))
	s.figure(wall, pen, 2, box(2548, 616, 2622, 706))
	s.tower(image.Rect(2252, 280, 2332, 620))
	s.tower(image.Rect(2548, 380, 2622, 620))
}

// cellarFloor is the y of the floor under the castle.
const cellarFloor = 872

func cellar(s *sheet) {
	vault := curve(2370, cellarFloor, 2362, 790, 2400, 752, 2560, 744, 2720, 752, 2758, 790, 2750, cellarFloor)
	s.fill(stone, vault.closed().stroked(30))
	s.fill(wall, vault.inside())
	s.shade(haze, vault, -16)
	s.stroke(outline, 4, vault.closed())
	for _, x := range []float64{2398, 2484} {
		s.figure(bark, pen, 2, line(-4, 0, 4, 0, 2, 20, -2, 20).at(pt{x, 806}, 1))
		s.figure(sun, berry, 2, append(curve(-4, 0, -9, -7, -1, -12, 1, -20), curve(1, -20, 5, -11, 9, -6, 4, 0)...).at(pt{x, 804}, 1))
	}
}

func waves(left, right, level, length, height float64) (p path) {
	for x := left; x <= right; x += 2 {
		p = append(p, pt{x, level + height*math.Abs(math.Sin(x*math.Pi/length))})
	}
	return p
}

func waters(s *sheet) {
	surface := waves(pondLeft, pondRight, pondLevel, 26, 5)
	s.fill(water, surface.downTo(620).inside())
	s.stroke(hint, 2, surface)
	for _, at := range line(505, 516, 600, 512, 650, 530, 545, 560) {
		s.stroke(white, 2, curve(0, 0, 7, 4, 14, 0, 21, 4, 28, 0).at(at, 1))
	}
	s.fish(pt{556, 532}, sun)
	s.fish(pt{625, 551}, berry)

	s.fill(chunk.Empty, box(pitLeft, 476, pitRight, 620).inside())
	for _, at := range line(890, 0, 926, -6, 962, 2, 992, -4, 1022, 0) {
		s.figure(glow, lava, 2, append(curve(-10, 8, -13, -8, -2, -14, 1, -26), curve(1, -26, 7, -14, 13, -6, 9, 8)...).at(pt{at.x, lavaLevel + at.y}, 1))
	}
	s.fill(lava, waves(pitLeft, pitRight, lavaLevel, 34, 6).downTo(620).inside())
	for _, at := range line(896, 572, 935, 588, 968, 570, 1008, 584) {
		s.stroke(glow, 2, oval(at, 7, 4).closed())
	}
}

// crust is a band under the ground's top, with a scalloped lower edge.
func crust(left, right, depth, scallop float64) path {
	band := groundBetween(left, right)
	for x := right; x >= left; x -= 2 {
		band = append(band, pt{x, groundAt(x) + depth + scallop*math.Abs(math.Sin(x/8))})
	}
	return band
}

func land(s *sheet) {
	soil := ground.downTo(pageHeight + 5).inside()
	s.fill(chunk.Empty, soil)
	s.fill(earth, soil.Subtract(subsoil.downTo(pageHeight+5).inside()))
	s.hatch(earth, 7, 12, soil.Subtract(subsoil.at(pt{0, 30}, 1).downTo(pageHeight+50).inside()))
	s.hatch(earthShade, 2, 11, soil.Intersect(soil.Add(image.Pt(0, 46))))
	s.fill(stone, soil.Intersect(groundBetween(pitLeft, pitRight).stroked(34)))
	for _, lawn := range [][2]float64{{-5, 464}, {712, pitLeft}, {pitRight, iceLeft}, {iceRight, pageWidth + 5}} {
		for x := lawn[0] + 12; x < min(lawn[1], 2240); x += s.between(24, 60) {
			s.stroke(leafShade, 2, line(-6, -10, -2, 0, 0, -13, 2, 0, 7, -9).at(pt{x, groundAt(x)}, 1))
		}
		s.figure(grass, outline, 2, crust(lawn[0], lawn[1], 14, 8))
	}
	s.stroke(outline, 4, ground)
	s.figure(ice, iceEdge, 4, crust(iceLeft, iceRight, 30, 12))
	for x := iceLeft + 24.0; x < iceRight-30; x += 52 {
		s.stroke(white, 3, groundBetween(x, x+22).at(pt{0, 15}, 1))
	}
}

func underground(s *sheet) {
	for x := 30.0; x < pageWidth; x += s.between(40, 100) {
		top := max(groundAt(max(x-40, 0)), groundAt(x), groundAt(min(x+40, pageWidth))) + 70
		size := s.between(7, 17)
		if x < 150 || x > 340 && x < 2320 || x > 2800 {
			s.figure(stone, outline, 2, puff(pt{x, s.between(top, min(top+190, pageHeight-20))}, size*1.4, size, 5, 0.1))
		}
	}
	fossil := pt{250, 585}
	s.stroke(white, 4, line(-38, 0, 26, 0).at(fossil, 1))
	for i := range 4 {
		s.stroke(white, 3, curve(-5, -9-2*float64(i), 3, 0, -5, 9+2*float64(i)).at(pt{fossil.x - 22 + 12*float64(i), fossil.y}, 1))
	}
	s.figure(white, outline, 2, append(line(24, -16), curve(24, 16, 44, 10, 54, 0, 44, -10, 24, -16)...).at(fossil, 1))
	s.figure(white, outline, 2, line(-36, 0, -54, -13, -49, 0, -54, 13).at(fossil, 1))
	s.stroke(outline, 4, line(36, -4, 36, -4).at(fossil, 1))
}

func planks(s *sheet) {
	s.ledge(345, 425, 360)
	s.ledge(1200, 1280, 360)
	s.board(pitLeft-4, 926, 472)
	s.board(984, pitRight+4, 472)
	s.ledge(1865, 1965, 588)
	s.ledge(2005, 2115, 488)
}

func hints(s *sheet) {
	s.write(pen, 5, pt{104, 152}, 3.4, "First Steps")
	s.stroke(berry, 4, curve(98, 180, 240, 168, 390, 164, 492, 166))
	s.write(hint, 2, pt{106, 222}, 1.4, "press P to play")
	s.arrow(hint, curve(128, 240, 104, 290, 106, 330, 122, 368))
	s.write(hint, 2, pt{490, 282}, 1.4, "hold up to swim")
	s.arrow(hint, curve(590, 296, 606, 360, 596, 420, 584, 474))
	s.write(hint, 2, pt{872, 350}, 1.5, "jump!")
	s.arrow(hint, curve(880, 448, 920, 372, 990, 372, 1028, 448))
	s.write(hint, 2, pt{1462, 420}, 1.4, "ice, wheee!")
	s.arrow(hint, curve(1530, 436, 1512, 500, 1516, 570))
	s.write(hint, 2, pt{1830, 410}, 1.4, "take the key")
	s.arrow(hint, curve(2010, 398, 2050, 404, 2060, 456))
	s.write(hint, 2, pt{2366, 590}, 1.3, "press space")
	s.write(hint, 2, pt{2524, 794}, 1.2, "push the button")
	s.arrow(hint, curve(2600, 802, 2612, 830, 2636, 846))
	s.write(hint, 2, pt{2690, 520}, 1.5, "well done!")
}
