package script_test

import (
	"image"
	"strconv"
	"testing"

	"doodlepad/levelio"
	"doodlepad/palette"
	"doodlepad/play"
	"doodlepad/play/builtin"
	"doodlepad/play/script"
)

// BenchmarkStartScripts starts a level of 1,000 scripted actors, as a search does again and again.
func BenchmarkStartScripts(b *testing.B) {
	const actors = 1000
	d := levelio.NewLevel(palette.Default())
	for i := range actors {
		at := image.Pt(i%40*50, i/40*50)
		d.Actors = append(d.Actors, &levelio.Actor{ID: strconv.Itoa(actors + i), Filename: "block.doodad", Point: at})
	}
	library := scripts{"block.doodad": "function main() { Events.OnCollide((e) => !e.InHitbox) }"}
	level := play.NewLevel(d, library, builtin.For)
	b.ReportAllocs()
	for b.Loop() {
		level.Start(play.Start{Scripts: script.NewHost(nil).Behaviour})
	}
}
