package main

import (
	"bytes"
	"context"
	"image"
	"image/draw"
	"image/jpeg"
	"math/rand/v2"
	"slices"

	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/paper"
	"doodlepad/paper/papertest"
)

// houseScale is the level's pixels to a millimetre of the sheet.
const houseScale = 7

var (
	blackPen  = papertest.Colour{.1, .1, .13}
	redPen    = papertest.Colour{.85, .12, .18}
	bluePen   = papertest.Colour{.15, .4, .85}
	greenPen  = papertest.Colour{.1, .62, .25}
	orangePen = papertest.Colour{.97, .56, .1}
	purplePen = papertest.Colour{.56, .2, .7}
)

// feltPens is a drawing on paper, in millimetres.
type feltPens []papertest.Stroke

func (f *feltPens) draw(colour papertest.Colour, width float64, paths ...path) {
	for _, p := range paths {
		stroke := papertest.Stroke{Colour: colour, Width: width}
		for _, q := range p {
			stroke.Path = append(stroke.Path, [2]float64{q.x, q.y})
		}
		*f = append(*f, stroke)
	}
}

// crookedHouse is the level of warp doors: no room has another way out. It is scanned from a simulated photo.
func crookedHouse() *sheet {
	d, err := scan(papertest.TakeOf(papertest.Setup{
		Seed: 3, Width: 2000, Quality: 92, Paper: papertest.White, Desk: papertest.Wood, Light: papertest.Daylight,
		View: papertest.OnDesk, Shadow: papertest.SoftShadow, Ruling: papertest.Dotted, RuleStrength: .25,
	}, houseOnPaper()))
	if err != nil {
		failed := newSheet(levelio.NewLevel(nil))
		failed.Fail(err)
		return failed
	}
	d.Title, d.Wallpaper, d.Actors = "Crooked House", "graph.png", nil
	s := newSheet(d)
	colourHouse(s)
	stand := func(name string, x, y float64) int { return s.stand(name, pt{x * houseScale, y * houseScale}) }
	stand("start-flag", 42, 180)
	for doors := range slices.Chunk([]float64{76, 180, 98, 180, 160, 180, 246, 140, 182, 140, 176, 180, 246, 180, 98, 140, 158, 122, 132, 96}, 4) {
		s.link(stand("warp-door", doors[0], doors[1]), stand("warp-door", doors[2], doors[3]))
	}
	stand("checkpoint-flag", 187, 180)
	stand("exit-flag", 204, 96)
	return s
}

// colourHouse does on the screen what felt pens do badly.
func colourHouse(s *sheet) {
	const dark chunk.Pixel = 1
	for _, x := range []float64{0, 272} {
		s.ruled(dark, 9, line(x, 190, x+8, 190).at(pt{}, houseScale))
	}
	bucket := func(name string, colour uint32, xy ...float64) {
		s.bucket(s.decoration(name, colour), 16, line(xy...).at(pt{}, houseScale)...)
	}
	behind := func(name string, colour uint32, p path) { s.behind(s.decoration(name, colour), p.at(pt{}, houseScale)) }
	bucket("tiles", 0xd9b3ec, 172, 57, 172, 64.5, 172, 70.5)
	bucket("bricks", 0xe98f75, 212, 46, 210, 170.5)
	bucket("leaves", 0xa9e58f, 24, 98, 267, 184)
	bucket("bark", 0xd9a873, 24, 165)
	bucket("lamp", 0xffe14d, 108, 161)
	bucket("white", 0xffffff, 44, 66, 160, 28, 84, 52, 207.5, 160, 134, 174)
	bucket("earth", 0xd9bd94, 140, 205)
	bucket("glass", 0xa5d8ff, 131, 159, 139, 159, 131, 166, 139, 166, 125, 118, 133, 118, 125, 125, 133, 125,
		229, 118, 237, 118, 229, 125, 237, 125, 225.5, 91.5, 230.5, 91.5, 225.5, 96.5, 230.5, 96.5)
	behind("sun", 0xffe14d, oval(pt{254, 28}, 9, 9))
	behind("flame", 0xffc233, line(206, 188, 204, 185, 208, 180.5, 210.5, 185, 213, 181.5, 216, 186, 214, 188))
	behind("soot", 0x6a5566, box(200, 172, 220, 190))
	behind("bath", 0x9fd4ff, line(196.5, 139.5, 229.5, 139.5, 229, 146, 226, 148, 200, 148, 197, 146))
	behind("chest", 0xd9a873, box(160, 97, 178, 106.5))
	behind("shelves", 0xf7d7a8, box(118, 139, 144, 150))
	behind("kitchen", 0xfff1b8, line(87.4, 150, 169, 150, 168, 190, 88, 190))
	behind("parlour", 0xffd9cf, line(169, 150, 257.4, 150, 256, 190, 168, 190))
	behind("library", 0xd9f2cf, line(86.3, 108, 170, 108, 169, 150, 87.4, 150))
	behind("bathroom", 0xd5f1f4, line(170, 108, 258.8, 108, 257.4, 150, 169, 150))
	behind("attic", 0xffe6c4, line(79, 108, 128, 56.3, 220, 54.3, 266.5, 108))
}

func scan(shot papertest.Photo) (*levelio.Drawing, error) {
	decoded, err := jpeg.Decode(bytes.NewReader(shot.JPEG))
	if err != nil {
		return nil, err
	}
	photo := &paper.Photo{Image: image.NewRGBA(decoded.Bounds())}
	draw.Draw(photo.Image, decoded.Bounds(), decoded, image.Point{}, draw.Src)
	read, err := photo.Read(context.Background(), photo.FindSheet())
	if err != nil {
		return nil, err
	}
	roles := map[string]paper.Role{"orange": paper.Semisolid}
	return read.Trace(0).Level(context.Background(), paper.Options{Width: 280 * houseScale, Roles: roles})
}

func houseOnPaper() (f feltPens) {
	f.draw(blackPen, 1.3, line(6, 190, 274, 190), line(88, 190, 86, 108), line(256, 190, 259, 108), line(78, 108, 267, 108), line(87, 150, 257, 150),
		line(168, 190, 170, 108), line(78, 108, 128, 56, 220, 54, 267, 108), line(206, 54, 206, 38, 218, 38, 218, 54), line(204, 38, 220, 38))
	for x := 10.0; x < 272; x += 5 {
		f.draw(blackPen, .55, line(x+3, 192, x-1, 198))
	}
	for _, row := range []float64{0, 1, 2} {
		f.draw(purplePen, .6, waves(125-5.8*row, 224+5.5*row, 59+6*row, 8, 3.5))
	}
	f.garden()
	f.rooms()
	dice := rand.New(rand.NewPCG(4, 4))
	f.draw(purplePen, 1.2, handwriting(dice, pt{14, 30}, .72, "Crooked House")...)
	f.draw(orangePen, 1, curve(13, 35, 60, 32, 118, 32))
	f.draw(purplePen, .65, handwriting(dice, pt{33, 153}, .43, "press space")...)
	f.draw(purplePen, .65, handwriting(dice, pt{33, 164}, .43, "at a door")...)
	f.draw(purplePen, .6, curve(73, 162, 76, 164, 76, 174), line(74, 171.5, 76, 174, 78, 171.5))
	f.draw(purplePen, .65, handwriting(dice, pt{146, 88}, .45, "you made it")...)
	return f
}

func (f *feltPens) garden() {
	f.draw(greenPen, .9, puff(pt{24, 116}, 18, 24, 11, .13).closed(), puff(pt{267, 184}, 6, 4.5, 6, .3).closed())
	f.draw(greenPen, .9, curve(17, 189, 21, 180, 21, 137.5), curve(31, 189, 27, 180, 27, 137.5))
	for _, at := range line(18, 104, 31, 110, 16, 120, 28, 125) {
		f.draw(greenPen, .6, curve(-3, 0, 0, 4, 3, 0).at(at, 1))
	}
	for _, x := range []float64{10, 58, 66} {
		f.draw(greenPen, .6, line(x-2, 185, x, 188, x, 184), line(x, 188, x+2, 185))
	}
	sun := pt{254, 28}
	f.draw(orangePen, 1, oval(sun, 9, 9).closed(), curve(-4, 2, 0, 7, 4, 2).at(sun, 1), line(-3, -3, -3, -1.5).at(sun, 1), line(3, -3, 3, -1.5).at(sun, 1))
	for ray := range 12 {
		f.draw(orangePen, .9, path{sun.around(float64(ray)/12, 12, 12), sun.around(float64(ray)/12, 17, 17)})
	}
	f.draw(bluePen, .8, puff(pt{44, 66}, 22, 8, 8, .3).closed(), puff(pt{160, 28}, 18, 7, 7, .3).closed(), puff(pt{84, 52}, 11, 4.5, 6, .3).closed(),
		curve(212, 35, 207, 29, 216, 26, 217, 20, 209, 20, 212, 25, 222, 20, 222, 13))
}

func (f *feltPens) rooms() {
	for _, at := range line(128, 156, 122, 115, 226, 115) {
		f.draw(purplePen, .7, box(0, 0, 14, 13).closed().at(at, 1), line(7, 0, 7, 13).at(at, 1), line(0, 6.5, 14, 6.5).at(at, 1))
	}
	// The kitchen.
	f.draw(orangePen, 1.1, line(120, 178, 148, 178), line(124, 178, 123, 188), line(144, 178, 145, 188), line(110, 172, 110, 188), line(110, 182, 117, 182, 117, 188))
	f.draw(greenPen, .7, oval(pt{134, 174}, 3.4, 2.6).closed(), line(137, 174, 140, 171.5), curve(131, 172.5, 127, 174, 131, 175.5))
	f.draw(purplePen, .7, line(108, 152, 108, 158), curve(103, 163, 104, 157, 112, 157, 113, 163).closed())
	// The bathroom.
	f.draw(blackPen, 1.1, curve(196, 138, 197, 148, 204, 148, 222, 148, 229, 148, 230, 138))
	for y := 140.0; y < 146; y += 2 {
		f.draw(bluePen, .8, waves(199, 227, y, 4, 1))
	}
	f.draw(purplePen, .8, curve(194, 148, 192, 120, 196, 114, 204, 115, 205, 119), line(201, 120, 209, 119))
	f.draw(bluePen, .7, line(202, 123, 201, 127), line(205, 123, 206, 128), line(208, 122, 211, 126), line(203, 131, 203, 134), line(209, 131, 210, 134))
	// The hearth.
	f.draw(redPen, 1, curve(206, 188, 203, 185, 208, 180), curve(208, 180, 209, 184, 211, 185, 213, 181), curve(213, 181, 217, 186, 214, 188, 206, 188), line(209, 187, 210, 185.5, 212, 187))
	f.draw(purplePen, .8, line(197, 189, 197, 167, 223, 167, 223, 189), line(194, 167, 226, 167), curve(201, 189, 200, 173, 220, 173, 219, 189), oval(pt{210, 160}, 4.5, 4.5).closed(), line(210, 157.5, 210, 160, 212, 161))
	// The library.
	f.draw(orangePen, 1.1, line(116, 139, 146, 139), line(118, 139, 118, 148), line(144, 139, 144, 148), line(142, 128, 168.4, 128), line(160, 128, 168.4, 135))
	for x := 121.0; x < 142; x += 5 {
		f.draw(greenPen, 1.2, line(x, 142, x, 147.5))
		f.draw(purplePen, 1.2, line(x+2.4, 143, x+2.6, 147.5))
	}
	// The attic.
	f.draw(orangePen, 1, box(160, 97, 178, 106).closed(), line(160, 100.5, 178, 100.5))
	f.draw(purplePen, .7, oval(pt{228, 94}, 6, 6).closed(), line(222, 94, 234, 94), line(228, 88, 228, 100))
}
