package samples

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"doodlepad/canvas/render"
	"doodlepad/doodads"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/levelio/pack"
	"doodlepad/play/route"
	"doodlepad/publish/check"
)

func findRoute(t *testing.T, d *levelio.Drawing, tries int) *route.Result {
	result, err := route.NewLevel(d, doodads.Library{Files: d.Files}).Find(t.Context(),
		route.Options{Seed: 1, Tries: tries})
	if err != nil || len(result.LeftOut) > 0 {
		t.Fatalf("%v, %+v", err, result)
	}
	return result
}

func TestEachLevelOfTheSketchbookIsWonByWhatItTeaches(t *testing.T) {
	lessons := []struct {
		title string
		needs []string // without any one of these doodads, the search must fail
	}{
		{"Key Cove", []string{"key-yellow", "key-red"}},
		{"Rocket Works", []string{"box", "button-sticky"}},
		{"Crystal Cave", []string{"state-button"}},
		{"Crooked House", []string{"warp-door"}},
		{"Bounce Wood", []string{"sketchbook-toadstool"}},
	}
	p, err := pack.Read(bytes.NewReader(Sketchbook), int64(len(Sketchbook)), "")
	if err != nil || len(p.Levels) != len(lessons) {
		t.Fatalf("%v, with %d levels", err, len(p.Levels))
	}
	for i, lesson := range lessons {
		t.Run(lesson.title, func(t *testing.T) {
			d, err := p.Levels[i].Open(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			defer func() { _ = d.Close() }()
			if d.Title != lesson.title || d.Encoding != chunk.Points || !render.HasThumbnails(d.Files) {
				t.Errorf("%s is stored as %s, with %v", d.Title, d.Encoding, d.Files.Names())
			}
			problems, err := check.Drawing(t.Context(), d, doodads.Library{Files: d.Files})
			if err != nil || len(problems) > 0 {
				t.Errorf("%v, %+v", err, problems)
			}
			result := findRoute(t, d, 50_000)
			if result.Route == nil {
				t.Fatalf("no route; never reached: %+v", result.Missed)
			}
			t.Logf("%s, in %d tries", result.Route.Summary(), result.Tries)
			for _, name := range lesson.needs {
				without := *d
				without.Actors = slices.DeleteFunc(slices.Clone(d.Actors), func(a *levelio.Actor) bool {
					return strings.TrimSuffix(a.Filename, doodads.Ext) == name
				})
				if shortcut := findRoute(t, &without, 2_000).Route; shortcut != nil {
					t.Errorf("it is won without %s: %s", name, shortcut.Summary())
				}
			}
		})
	}
}
