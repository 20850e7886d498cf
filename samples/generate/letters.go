package main

import (
	"math/rand/v2"

	"doodlepad/levelio/chunk"
)

// letter is strokes on a baseline at 0, with small letters 10 high.
type letter struct {
	width   float64
	strokes []path
}

var bowl = curve(7, -8, 5, -11, 0, -9, -1, -2, 2, 1, 6, -1, 7, -6)

var letters = map[rune]letter{
	' ': {4, nil},
	'!': {2, []path{line(1, -16, 1, -5), line(1, -0.6, 1, 0)}},
	',': {2, []path{curve(1, -1, 1, 1, -0.5, 3)}},
	'B': {9, []path{line(0, 0, 0, -16), curve(-0.5, -16, 7, -17.5, 9.5, -12, 2, -8.5), curve(2, -8.5, 10, -8, 10, 0, 0, 0)}},
	'C': {10, []path{curve(10, -14, 6, -17.5, -0.5, -14, -0.5, -2, 6, 1.5, 10.5, -2)}},
	'H': {10, []path{line(0, 0, 0, -16), line(10, 0, 10, -16), line(0, -8, 10, -8.5)}},
	'K': {9, []path{line(0, 0, 0, -16), line(9, -16, 0.5, -8, 9.5, 0)}},
	'R': {9, []path{line(0, 0, 0, -16), curve(-0.5, -16, 8, -17.5, 10.5, -11, 6, -7, 0, -7.5), line(4, -7.5, 9.5, 0)}},
	'W': {15, []path{line(0, -16, 3.5, 0, 7.5, -12, 11.5, 0, 15, -16)}},
	'f': {6, []path{curve(7, -15, 3, -17.5, 2, -11, 2, 0), line(-0.7, -9.5, 6, -10)}},
	'g': {7.5, []path{bowl, curve(7, -10, 7.5, 4, 3, 7, 0, 4)}},
	'v': {7, []path{line(0, -10, 3.5, 0, 7, -10)}},
	'F': {8, []path{line(0, 0, 0, -16, 9, -16.5), line(0, -8.5, 7, -9)}},
	'P': {9, []path{line(0, 0, 0, -16), curve(-0.5, -16, 8, -17.5, 10.5, -11, 6, -6.5, 0, -7)}},
	'S': {9, []path{curve(9, -14.5, 5, -17.5, -1, -14.5, 1, -9, 9, -7.5, 10, -1, 3, 1, -0.5, -2)}},
	'a': {8, []path{bowl, curve(7, -10, 6.5, -2, 8.5, 0)}},
	'b': {7.5, []path{line(0, -16, 0, 0), curve(0, -7, 4, -11.5, 8.5, -7.5, 7.5, -1, 3, 0.5, 0, -1.5)}},
	'c': {7, []path{curve(7, -8.5, 4, -11, -0.5, -8, -0.5, -1.5, 4, 1, 7, -1.5)}},
	'd': {8, []path{bowl, curve(7, -16, 6.5, -2, 8.5, 0)}},
	'e': {7, []path{curve(0, -4.5, 8, -5, 7, -10.5, 1, -10.5, -1, -3, 3, 1, 7.5, -1.5)}},
	'h': {7, []path{line(0, -16, 0, 0), curve(0, -5, 3, -11, 7.5, -9.5, 7, 0)}},
	'i': {1, []path{line(0.5, -10, 0.5, 0), line(0.5, -14.5, 0.5, -14)}},
	'j': {2, []path{curve(1.5, -10, 2, 4, -1, 6.5, -3.5, 4), line(1.5, -14.5, 1.5, -14)}},
	'k': {7, []path{line(0, -16, 0, 0), line(6.5, -10, 0.5, -5, 7, 0)}},
	'l': {2, []path{curve(0.5, -16, 0, -1, 2.5, 0)}},
	'm': {12, []path{line(0, -10, 0, 0), curve(0, -5, 2.5, -11, 6.5, -9.5, 6, 0), curve(6, -5, 8.5, -11, 12.5, -9.5, 12, 0)}},
	'n': {7, []path{line(0, -10, 0, 0), curve(0, -5, 3, -11, 7.5, -9.5, 7, 0)}},
	'o': {7.5, []path{curve(4, -10, -0.5, -9, -0.5, -1, 4, 1, 8, -2, 8, -9, 3, -10.3)}},
	'p': {7.5, []path{line(0, -10, 0, 6), curve(0, -7, 4, -11.5, 8.5, -7.5, 7.5, -1, 3, 0.5, 0, -1.5)}},
	'r': {6, []path{line(0, -10, 0, 0), curve(0, -5, 3, -11, 6.5, -9)}},
	's': {6.5, []path{curve(6.5, -9, 3, -11, -1, -8.5, 1.5, -5.3, 7, -4.5, 6.5, 0, 2, 0.7, -0.3, -1.3)}},
	't': {6, []path{curve(2, -15, 1.7, -1, 4, 0.7, 6, -1), line(-0.7, -9.5, 6, -10)}},
	'u': {7.5, []path{curve(0, -10, -0.5, -1, 4, 1, 7, -4), curve(7, -10, 6.7, -2, 8, 0)}},
	'w': {11, []path{line(0, -10, 2.5, 0, 5.5, -8, 8.5, 0, 11, -10)}},
	'y': {7, []path{line(0, -10, 3.7, -0.5), curve(7.5, -10, 3, 4, 0, 6.5)}},
}

func (s *sheet) write(ink chunk.Pixel, width int, from pt, scale float64, text string) {
	for _, stroke := range handwriting(s.dice, from, scale, text) {
		s.stroke(ink, width, stroke)
	}
}

// handwriting starts on the baseline at from, and climbs a little.
func handwriting(dice *rand.Rand, from pt, scale float64, text string) (strokes []path) {
	const spacing, climb, slant = 3.6, 0.03, 0.12
	for _, r := range text {
		l, known := letters[r]
		if !known {
			panic("no letter " + string(r))
		}
		origin := pt{from.x, from.y + (-0.4+0.8*dice.Float64())*scale}
		for _, stroke := range l.strokes {
			placed := stroke.at(origin, scale)
			for i, q := range placed {
				placed[i].x += (origin.y - q.y) * slant
			}
			strokes = append(strokes, placed)
		}
		advance := (l.width + spacing) * scale
		from = pt{from.x + advance, from.y - advance*climb}
	}
	return strokes
}
