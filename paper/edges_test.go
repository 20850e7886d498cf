package paper

import (
	"fmt"
	"slices"
	"testing"

	sim "doodlepad/paper/papertest"
)

// ledges draws lines in the middle of the sheet, which make black the main pen.
func ledges() (strokes []sim.Stroke) {
	for y := 60.0; y < 150; y += 14 {
		strokes = append(strokes, sim.Stroke{Colour: sim.Colour{.1, .1, .1}, Width: .7, Path: [][2]float64{{70, y}, {210, y + 2}}})
	}
	return strokes
}

// roleAt returns the role of the ink within 3 mm of a place on a simulated sheet.
func roleAt(d *Drawing, taken sim.Photo, x, y float64) Role {
	var corners Corners
	for i, c := range taken.Corners {
		corners[i] = Point{c[0], c[1]}
	}
	ofSheet, toPhoto := corners.projection(), d.sheet.Corners.projection()
	want := ofSheet.apply(x/280, y/210)
	for x, y := range d.pixels.marked(0, d.pixels.h) {
		at := toPhoto.apply(float64(x)/float64(d.pixels.w), float64(y)/float64(d.pixels.h))
		if at.minus(want).length() < 3*d.sheet.mm {
			pen := slices.IndexFunc(d.Pens, func(p Pen) bool { return p.label == d.pixels.at(x, y) })
			return d.Pens[pen].Role
		}
	}
	return "nothing"
}

func TestWhatIsDrawnAtTheEdgeStays(t *testing.T) {
	var scribble [][2]float64
	for i := range 140 {
		scribble = append(scribble, [2]float64{2 * float64(i), 215 - float64(i%2*(28+i*7%5))})
	}
	for name, c := range map[string]struct {
		stroke sim.Stroke
		ruling sim.Ruling
		x, y   float64
		want   Role
	}{
		"grass that runs off the sheet": {sim.Stroke{Colour: sim.Colour{.2, .7, .25}, Width: 3, Path: scribble}, sim.Plain, 140, 203, Solid},
		"a sea that runs off the sheet": {sim.Stroke{Colour: sim.Colour{.2, .4, .85}, Width: 3, Path: scribble}, sim.Plain, 140, 203, Water},
		"a light line in the margin": {
			sim.Stroke{Colour: sim.Colour{.6, .6, .6}, Width: .5, Path: [][2]float64{{100, 15}, {160, 17}}}, sim.Plain, 130, 16, Solid},
		"a red line from edge to edge, across rules": {
			sim.Stroke{Colour: sim.Colour{.85, .12, .18}, Width: 1, Path: [][2]float64{{30, 0}, {30, 210}}}, sim.Ruled, 30, 100, Fire},
	} {
		for _, view := range []sim.View{sim.Scanned, sim.OnDesk} {
			for _, desk := range []sim.Colour{sim.Wood, sim.Felt}[:view+1] {
				t.Run(fmt.Sprint(name, view, desk), func(t *testing.T) {
					t.Parallel()
					taken := sim.TakeOf(sim.Setup{Width: 1400, Quality: 85, Paper: sim.White, Light: sim.Daylight,
						Ruling: c.ruling, RuleStrength: .4, View: view, Desk: desk}, append(ledges(), c.stroke))
					if got := roleAt(scan(t, taken.JPEG), taken, c.x, c.y); got != c.want {
						t.Errorf("it became %s, want %s", got, c.want)
					}
				})
			}
		}
	}
}

func TestAColouredDeskIsNoColouring(t *testing.T) {
	for _, view := range []sim.View{sim.OnDesk, sim.RunsOut, sim.OneEdge} {
		for _, desk := range []sim.Colour{{.2, .55, .25}, {.15, .3, .7}, {.7, .15, .15}} {
			t.Run(fmt.Sprint(view, desk), func(t *testing.T) {
				t.Parallel()
				taken := sim.TakeOf(sim.Setup{Width: 1000, Quality: 85, Paper: sim.White, Light: sim.Daylight, View: view, Desk: desk}, ledges())
				if pens := scan(t, taken.JPEG).Pens; len(pens) != 1 {
					t.Errorf("got the pens %+v", pens)
				}
			})
		}
	}
}
