package paper

import (
	"fmt"
	"strings"
	"testing"

	sim "doodlepad/paper/papertest"
)

func TestCrayonThatCoversMostOfAPictureIsSolid(t *testing.T) {
	strokes := []sim.Stroke{{Colour: sim.Colour{.95, .45, .12}, Width: 30, Path: [][2]float64{{80, 140}, {160, 140}}}}
	for y := 40.0; y < 100; y += 20 {
		line := [][2]float64{{60, y}, {220, y}}
		strokes = append(strokes, sim.Stroke{Colour: sim.Colour{.1, .1, .1}, Width: .6, Path: line})
	}
	setup := sim.Setup{Width: 1000, Quality: 90, Paper: sim.White, Light: sim.Daylight}
	pens := scan(t, sim.TakeOf(setup, strokes).JPEG).Pens
	if len(pens) != 2 || pens[0].Role != Solid || pens[1].Role != Solid {
		t.Errorf("got %+v", pens)
	}
}

func TestPensAreNamedAndTheMainOneIsSolid(t *testing.T) {
	black, red, blue := sim.Colour{.1, .1, .1}, sim.Colour{.85, .12, .18}, sim.Colour{.13, .2, .7}
	pink, orange := sim.Colour{.95, .45, .62}, sim.Colour{.95, .45, .12}
	purple, teal := sim.Colour{.3, .15, .62}, sim.Colour{.1, .5, .47}
	type lines struct {
		colour sim.Colour
		count  int
		length float64 // mm
	}
	for want, drawn := range map[string][]lines{
		"red=solid":                      {{red, 3, 150}},
		"blue=solid":                     {{blue, 8, 180}, {black, 2, 2}}, // specks are no pen
		"blue=solid red=fire":            {{blue, 5, 150}, {red, 1, 60}},
		"dark=solid blue=solid":          {{blue, 5, 150}, {black, 1, 150}},
		"dark=solid red=fire blue=water": {{black, 4, 150}, {red, 1, 30}, {blue, 3, 150}},
		"dark=solid orange=decoration pink=decoration": {{black, 4, 150}, {orange, 1, 150}, {pink, 1, 150}},
		"purple=solid green=decoration":                {{purple, 4, 150}, {teal, 1, 150}},
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			var strokes []sim.Stroke
			for _, l := range drawn {
				for range l.count {
					y := 40 + 13*float64(len(strokes))
					strokes = append(strokes,
						sim.Stroke{Colour: l.colour, Width: 1, Path: [][2]float64{{50, y}, {50 + l.length, y + 1}}})
				}
			}
			setup := sim.Setup{Width: 1000, Quality: 90, Paper: sim.White, Light: sim.Daylight}
			var got []string
			for _, pen := range scan(t, sim.TakeOf(setup, strokes).JPEG).Pens {
				got = append(got, fmt.Sprintf("%s=%s", pen.Name, pen.Role))
			}
			if strings.Join(got, " ") != want {
				t.Errorf("got %v", got)
			}
		})
	}
}
