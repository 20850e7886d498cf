package route

import (
	"image"
	"testing"

	"doodlepad/levelio"
)

func TestCreaturesServeAsMachinery(t *testing.T) {
	for name, build := range map[string]func(*levelio.Drawing){
		"a crusher is a lift": func(d *levelio.Drawing) {
			draw(t, d, image.Rect(0, -84, 700, -80), image.Rect(810, -84, 1500, -80))
			put(d, "crusher", 705, 30)
			put(d, "exit-flag", 1400, -170)
		},
		"a bird is a ferry": func(d *levelio.Drawing) {
			draw(t, d, image.Rect(2600, 400, 3000, 500), image.Rect(1490, 400, 1500, 500))
			put(d, "bird-red", 1900, 440)
			put(d, "exit-flag", 2800, 314)
		},
		"a creature takes half a minute to reach a button": func(d *levelio.Drawing) {
			draw(t, d, image.Rect(0, -900, 4200, -896), image.Rect(1000, 0, 1004, 324))
			put(d, "azu-blu", 100, -940)
			put(d, "button-sticky", 3800, -937, "door-electric")
			put(d, "door-electric", 985, 324, "button-sticky")
		},
		"a creature is lured over a step to a button": func(d *levelio.Drawing) {
			draw(t, d, image.Rect(0, 520, 1000, 524), image.Rect(0, 400, 4, 520), image.Rect(600, 490, 1000, 520))
			draw(t, d, image.Rect(1000, 0, 1004, 324), image.Rect(996, 400, 1000, 520))
			put(d, "azu-red", 400, 480)
			put(d, "button-sticky", 900, 453, "door-electric")
			put(d, "door-electric", 985, 324, "button-sticky")
		},
	} {
		t.Run(name, func(t *testing.T) {
			d := corridor(t)
			build(d)
			mustWin(t, d, Options{Tries: 100_000})
		})
	}
}
