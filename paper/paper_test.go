package paper

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"image"
	"image/jpeg"
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	sim "doodlepad/paper/papertest"
)

var hardPhotos = map[string]sim.Setup{
	"all in blue ballpoint that fades to grey, with holes": {
		Paper: sim.White, OnlyPen: sim.Colour{.13, .2, .7}, Tool: sim.Ballpoint,
		Holes: true, Desk: sim.Felt, Light: sim.Lamplight,
	},
	"all in pink": {Paper: sim.White, OnlyPen: sim.Colour{.95, .35, .55}, Light: sim.Daylight},
	"a finger, a spiral and a fold": {
		Paper: sim.White, Finger: true, Spiral: true, Fold: true, View: sim.OnDesk, Desk: sim.Felt, Light: sim.Daylight,
	},
	"bold squares and margins on a bent page with dim corners": {
		Paper: sim.White, Ruling: sim.BoldSquares, RuleStrength: .7, View: sim.OnDesk, Desk: sim.Wood,
		Light:  sim.Lamplight,
		Shadow: sim.DimCorners, Bend: 5,
	},
	"glare that hides an edge": {Paper: sim.White, View: sim.OnDesk, Desk: sim.Wood, Glare: true, Light: sim.Daylight},
	"only one edge in view":    {Paper: sim.White, View: sim.OneEdge, Desk: sim.Wood, Light: sim.Daylight},
	"ballpoint on yellow squared paper, with a margin and holes": {
		Paper: sim.Yellow, Ruling: sim.Squared, RuleStrength: .6, Margin: true, Holes: true,
		Tool: sim.Ballpoint, Desk: sim.Felt, Light: sim.Daylight,
	},
	"pencil on strong rules, on a pale desk in lamplight": {
		Paper: sim.White, Ruling: sim.Ruled, RuleStrength: .7, Margin: true, Tool: sim.Pencil,
		View: sim.OnDesk, Desk: sim.PaleDesk, Light: sim.Lamplight, Bend: 1,
	},
	"filled areas and show-through under a hard shadow": {
		Paper: sim.Cream, Fills: true, ShowThrough: true, Holes: true,
		View: sim.OnDesk, Desk: sim.Wood, Light: sim.Daylight, Shadow: sim.HardShadow,
	},
	"a sheet that runs out of the frame, under the phone's shadow": {
		Paper: sim.White, Ruling: sim.Dotted, RuleStrength: .5, Tool: sim.Ballpoint,
		View: sim.RunsOut, Desk: sim.GreyDesk, Light: sim.Dusk, Shadow: sim.PhoneShadow,
	},
	"pencil on yellow paper in cold light": {
		Paper: sim.Yellow, Tool: sim.Pencil, Fills: true, Light: sim.Dusk, Shadow: sim.HardShadow,
	},
	"a tilted close-up of millimetre paper": {
		Paper: sim.White, Ruling: sim.Millimetre, RuleStrength: .5,
		View: sim.CloseUp, Light: sim.Lamplight, Shadow: sim.SoftShadow, Bend: 1,
	},
}

func TestHardPhotos(t *testing.T) {
	for name, setup := range hardPhotos {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			setup.Seed, setup.Width, setup.Quality = 1, 1400, 85
			taken := sim.Take(setup)
			d := scan(t, taken.JPEG)
			if found := faults(d, taken); found != nil {
				t.Error(found)
			}
			for i, want := range taken.Corners {
				got := d.sheet.Corners[i]
				if setup.View <= sim.OnDesk && setup.Bend < 2 && !setup.Glare &&
					got.minus(Point{want[0], want[1]}).length() > 12 {
					t.Errorf("corner %d is at %.0f, want %.0f", i, got, want)
				}
			}
			c := d.sheet.Corners
			if setup.View == sim.OneEdge && math.Abs(c[0].Y-c[1].Y)+math.Abs(c[0].X-c[3].X) > 1 {
				t.Errorf("the sheet is bent to the corners %.0f", c)
			}
		})
	}
}

func TestRingsDrawnNearAnEdgeAreNotTakenForHoles(t *testing.T) {
	ring := func(colour sim.Colour, x, y float64) sim.Stroke {
		stroke := sim.Stroke{Colour: colour, Width: .5}
		for step := range 25 {
			sin, cos := math.Sincos(float64(step) * math.Pi / 12)
			stroke.Path = append(stroke.Path, [2]float64{x + 4*cos, y + 4*sin})
		}
		return stroke
	}
	black, green := sim.Colour{.1, .1, .1}, sim.Colour{.1, .6, .25}
	rings := []sim.Stroke{ring(black, 100, 14), ring(black, 120, 14), ring(green, 14, 60), ring(green, 14, 140)}
	taken := sim.TakeOf(sim.Setup{Width: 1400, Quality: 90, Paper: sim.White, Light: sim.Daylight}, rings)
	kept := slices.DeleteFunc(scan(t, taken.JPEG).pixels.blobs(), func(b blob) bool { return b.value == 0 })
	if len(kept) != len(rings) {
		t.Errorf("%d of %d rings are left", len(kept), len(rings))
	}
}

var easyPhoto = sync.OnceValue(func() sim.Photo {
	return sim.Take(sim.Setup{Width: 1000, Quality: 85, Paper: sim.White, Desk: sim.Wood, Light: sim.Daylight,
		View: sim.OnDesk, ShowThrough: true})
})

// countInk counts the pixels in an area of a level whose swatch has a name.
func countInk(level *levelio.Drawing, area image.Rectangle, name string) (count int) {
	pixels := level.Layers[0].Pixels
	for _, at := range pixels.Coords(area) {
		for run := range must(pixels.Blob(at)).Spans(at.Rect(pixels.Size())) {
			if level.Palette[run.Pixel.Index()].Name == name {
				count += run.Rect().Intersect(area).Dx()
			}
		}
	}
	return count
}

func TestTheLevelHasPlacesToStandAtAnyWidth(t *testing.T) {
	d := scan(t, easyPhoto().JPEG)
	for _, width := range []int{0, 700, 5000} {
		level := must(d.Level(t.Context(), Options{Width: width}))
		page, p := level.Page(), level.Palette
		aspect := float64(page.Dx()) / float64(page.Dy())
		if page.Dx() != cmp.Or(width, 2400) || math.Abs(aspect-4./3) > .04 {
			t.Errorf("width %d: the page is %v", width, page)
		}
		if len(p) != 4 || !p[0].Solid || !p[1].Fire || !p[2].Water || p[3].Solid || p[3].Fire || p[3].Water {
			t.Fatalf("the palette is %+v", p)
		}
		player := image.Pt(33, 54)
		places := d.Places(Options{Width: width}, player, 200)
		for _, foot := range places {
			body := image.Rectangle{Max: player}.Add(foot).Sub(image.Pt(player.X/2, player.Y))
			below := image.Rect(body.Min.X, foot.Y, body.Max.X, foot.Y+40)
			isClear := countInk(level, body.Inset(1), darkPen)+countInk(level, body.Inset(1), redPen) == 0
			if !isClear || foot.Y < page.Dy() && countInk(level, below, darkPen) == 0 {
				t.Errorf("width %d: the player at %v does not stand free on a floor", width, body)
			}
		}
		if len(places) < 8 {
			t.Errorf("width %d: the places are %v", width, places)
		}
	}
}

func TestRolesOverruleTheUsualOnes(t *testing.T) {
	d := scan(t, easyPhoto().JPEG)
	options := Options{Roles: map[string]Role{"red": LeftOut, "blue": Slippery}}
	level := must(d.Level(t.Context(), options))
	if p := level.Palette; len(p) != 3 || p[1].Name != "blue" || !p[1].Solid || !p[1].Slippery || p[1].Water {
		t.Errorf("the palette is %+v", p)
	}
	if countInk(level, chunk.World, "blue") != countInk(must(d.Level(t.Context(), Options{})), chunk.World, "blue") {
		t.Error("the blue pen's pixels changed")
	}
	if !d.HasFloor(options) || d.HasFloor(Options{Roles: map[string]Role{"dark": Decoration}}) {
		t.Error("HasFloor does not follow the roles")
	}
}

func TestFaintLinesComeAndGo(t *testing.T) {
	lines := map[int]uint8{100: 40, 200: 185, 300: 216}
	sheet := scan(t, greyPhoto(t, 600, 450, func(x, y int) uint8 {
		if x < 50 || x > 550 {
			return 235
		}
		return cmp.Or(lines[y], lines[y-1], lines[y+1], 235)
	})).sheet
	for faintLines, want := range map[float64][3]uint8{-1: {1, 0, 0}, 0: {1, 1, 0}, 1: {1, 1, 1}} {
		p := sheet.Trace(faintLines).pixels
		if got := [3]uint8{p.at(300, 100), p.at(300, 200), p.at(300, 300)}; got != want {
			t.Errorf("at %v the bold, light and faint lines show as %v", faintLines, got)
		}
	}
}

func TestTurnedCornersTurnTheDrawing(t *testing.T) {
	d := scan(t, easyPhoto().JPEG)
	turned := d.sheet.Corners.Turned()
	exact, rough := must(d.sheet.photo.Read(t.Context(), turned)).Trace(0), d.Within(turned)
	for _, got := range []*Drawing{exact, rough} {
		for x, y := range got.pixels.marked(0, got.pixels.h) {
			// The grass grows low on the sheet, which is now on the left.
			pen := got.sheet.pens[got.pixels.at(x, y)-1]
			if pen.Name == "green" && x > got.pixels.w/4 || got.pixels.w > got.pixels.h {
				t.Fatalf("%d×%d, with %s at %d,%d", got.pixels.w, got.pixels.h, pen.Name, x, y)
			}
		}
	}
}

func TestAPhonesOrientationIsFollowed(t *testing.T) {
	onItsSide := []byte("\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08" +
		"\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00")
	size := open(t, slices.Insert(slices.Clone(easyPhoto().JPEG), 2, onItsSide...)).Image.Rect.Max
	if size != image.Pt(750, 1000) {
		t.Errorf("the photo is %v", size)
	}
}

func greyPhoto(t *testing.T, w, h int, shade func(x, y int) uint8) []byte {
	t.Helper()
	img := image.NewGray(image.Rect(0, 0, w, h))
	for i := range img.Pix {
		img.Pix[i] = shade(i%w, i/w)
	}
	var file bytes.Buffer
	if err := jpeg.Encode(&file, img, nil); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestAMazeDrawnAlongARulerIsNotTakenForSquares(t *testing.T) {
	isWall := func(x, y int) bool {
		const cell = 48
		open := (x/cell*7+y/cell*13)%4 == 0
		return x >= cell && y >= cell && x < 19*cell+3 && y < 14*cell+3 && (x%cell < 3 || y%cell < 3) && !open
	}
	d := scan(t, greyPhoto(t, 960, 720, func(x, y int) uint8 {
		if isWall(x, y) {
			return 90
		}
		return 235
	}))
	for i, pen := range d.pixels.pix {
		if x, y := i%960, i/960; pen == 0 && isWall(x, y) && isWall(x+1, y+1) && isWall(x-1, y-1) {
			t.Fatalf("the wall at %d,%d is gone", x, y)
		}
	}
}

func TestOnlyASheetsEdgeCropsThePhoto(t *testing.T) {
	for name, isDark := range map[string]func(x, y int) bool{
		"a thick frame": func(x, y int) bool {
			return image.Pt(x, y).In(image.Rect(60, 50, 740, 550)) && !image.Pt(x, y).In(image.Rect(80, 70, 720, 530))
		},
		"filled hills":     func(x, y int) bool { return y > 330+max(x-400, 400-x)/3 },
		"a filled island":  func(x, y int) bool { return image.Pt(x, y).In(image.Rect(40, 380, 760, 570)) },
		"a band of ground": func(x, y int) bool { return y > 480 && y < 530 },
	} {
		d := scan(t, greyPhoto(t, 800, 600, func(x, y int) uint8 {
			if isDark(x, y) {
				return 50
			}
			return 235
		}))
		if d.sheet.Corners != d.sheet.photo.Frame() {
			t.Errorf("%s: the corners are %.0f", name, d.sheet.Corners)
			continue
		}
		for i, pen := range d.pixels.pix {
			if x, y := i%800, i/800; pen == 0 && isDark(x-2, y-2) && isDark(x+2, y+2) && isDark(x, y) {
				t.Errorf("%s is not filled at %d,%d", name, x, y)
				break
			}
		}
	}
}

func TestPicturesOfNoDrawing(t *testing.T) {
	shades := []func(x, y int) uint8{
		func(int, int) uint8 { return 240 },
		func(int, int) uint8 { return 0 },
		func(x, y int) uint8 { return uint8(x * x * y * 7919 >> 3) },
	}
	for _, size := range []image.Point{{32, 32}, {33, 900}, {900, 33}, {300, 200}} {
		for i, shade := range shades {
			d := scan(t, greyPhoto(t, size.X, size.Y, shade))
			if _, err := d.Level(t.Context(), Options{}); i < 2 && !errors.Is(err, ErrBlank) {
				t.Errorf("a plain picture of %v gives %v", size, err)
			}
		}
	}
}

// Any corners that can be dragged, on any picture, give a drawing whose level stays on its page.
func TestAnyCornersOnAnyPicture(t *testing.T) {
	for seed := range uint64(25) {
		r := rand.New(rand.NewPCG(seed, 0))
		w, h, pitch := 32+r.IntN(420), 32+r.IntN(420), 3+r.IntN(40)
		photo := &Photo{Image: image.NewRGBA(image.Rect(0, 0, w, h))}
		paperShade, inkShade, grain := r.IntN(256), r.IntN(256), 1+r.IntN(60)
		for i := range photo.Image.Pix {
			x, y, shade := i/4%w, i/4/w, paperShade
			if y%pitch < 2 || (x+y/9)%pitch < int(seed%3) {
				shade = inkShade + 40*(i%4)
			}
			photo.Image.Pix[i] = uint8(min(shade+r.IntN(grain), 255))
		}
		corners := photo.FindSheet()
		for range r.IntN(6) {
			moved := corners
			moved[r.IntN(4)] = Point{(1.4*r.Float64() - .2) * float64(w), (1.4*r.Float64() - .2) * float64(h)}
			if moved.Valid() {
				corners = moved
			}
		}
		d := must(photo.Read(t.Context(), corners)).Trace(2*r.Float64() - 1)
		d.Within(photo.Frame()).Preview(image.Pt(1+r.IntN(99), 1+r.IntN(99)), Options{})
		level, err := d.Level(t.Context(), Options{Width: MinWidth + r.IntN(300)})
		if err == nil && countInk(level, level.Page(), darkPen) != countInk(level, chunk.World, darkPen) ||
			err != nil && !errors.Is(err, ErrBlank) {
			t.Errorf("seed %d: pixels lie off the page, or %v", seed, err)
		}
	}
}

func TestReadingRefusesCrossedCornersAndCanBeCancelled(t *testing.T) {
	photo := open(t, easyPhoto().JPEG)
	c := photo.Frame()
	if _, err := photo.Read(t.Context(), Corners{c[0], c[2], c[1], c[3]}); err == nil {
		t.Error("crossed corners were read")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := photo.Read(ctx, c); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
