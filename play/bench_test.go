package play_test

import (
	"testing"

	"doodlepad/doodads"
	"doodlepad/play"
	"doodlepad/play/builtin"
	"doodlepad/play/roomtest"
	"doodlepad/play/route/maze"
)

func playOn(w *play.World, holds play.Holds) {
	for keys := range holds.All() {
		w.Step(keys)
		if w.Ending != play.Playing {
			w.Respawn()
		}
	}
}

func crowded(moving int) *play.Level {
	plan := maze.Dense(1)
	plan.Actors, plan.Mobile = moving+150, moving
	return play.NewLevel(plan.Build(), doodads.Library{}, builtin.For)
}

func BenchmarkStep(b *testing.B) {
	for _, c := range []struct {
		name  string
		level *play.Level
	}{
		{"small", load(b, recordings+"/puzzles/04-key-detour.level")},
		{"cave", load(b, recordings+"/terrain/cave-01.level")},
		{"150-actors-34-mobile", play.NewLevel(maze.Dense(1).Build(), doodads.Library{}, builtin.For)},
		{"1000-mobile", crowded(1000)},
	} {
		b.Run(c.name, func(b *testing.B) {
			start, holds := c.level.Start(play.Start{}), roomtest.Keys(1, 3000)
			w := start.Clone()
			b.ReportAllocs()
			for b.Loop() {
				w.CopyFrom(start)
				playOn(w, holds)
			}
			b.ReportMetric(float64(b.N*holds.Ticks())/b.Elapsed().Seconds(), "ticks/s")
		})
	}
}
