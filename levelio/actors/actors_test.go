package actors

import (
	"encoding/json"
	"image"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"doodlepad/levelio"
)

type pair [2]string

func pairOf(a, b string) pair { return pair{min(a, b), max(a, b)} }

// linksOf fails unless the links are symmetric, single, and between two actors that exist.
func linksOf(t rapid.TB, all levelio.Actors) map[pair]bool {
	links := map[pair]bool{}
	if !slices.IsSorted(IDs(all)) {
		t.Fatalf("actors out of order: %v", IDs(all))
	}
	for _, actor := range all {
		for i, id := range actor.Links {
			other := all.Find(id)
			if other == nil || other == actor || !slices.Contains(other.Links, actor.ID) ||
				slices.Index(actor.Links, id) != i {
				t.Fatalf("bad link from %s to %s", actor.ID, id)
			}
			links[pairOf(actor.ID, id)] = true
		}
	}
	return links
}

func TestLinksFollowAModel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var all levelio.Actors
		model := map[pair]bool{}
		id := func(t *rapid.T) string { return rapid.SampledFrom(append(IDs(all), "nobody")).Draw(t, "id") }
		some := func(t *rapid.T) []string { return rapid.SliceOfN(rapid.Custom(id), 0, 4).Draw(t, "ids") }
		forget := func(ids []string) {
			maps.DeleteFunc(model, func(p pair, _ bool) bool {
				return slices.Contains(ids, p[0]) || slices.Contains(ids, p[1])
			})
		}
		var before levelio.Actors
		var beforeJSON []byte
		t.Repeat(map[string]func(*rapid.T){
			"add": func(*rapid.T) { all = all.With(New(all, "a.doodad", image.Point{})) },
			"link": func(t *rapid.T) {
				a, b := id(t), id(t)
				all = Link(all, a, b)
				if a != b && a != "nobody" && b != "nobody" {
					model[pairOf(a, b)] = true
				}
			},
			"unlink":  func(t *rapid.T) { a, b := id(t), id(t); all = Unlink(all, a, b); delete(model, pairOf(a, b)) },
			"delete":  func(t *rapid.T) { ids := some(t); all = Delete(all, ids); forget(ids) },
			"isolate": func(t *rapid.T) { ids := some(t); all = Isolate(all, ids); forget(ids) },
			"move":    func(t *rapid.T) { all = Move(all, some(t), image.Pt(3, -4)) },
			"replace": func(t *rapid.T) { all = Replace(all, some(t), "b.doodad", nil) },
			"duplicate": func(t *rapid.T) {
				set := Pick(all, some(t))
				copies := Duplicate(all, set, image.Pt(8, 8))
				for i := range set {
					for j := range set {
						if model[pairOf(set[i].ID, set[j].ID)] {
							model[pairOf(copies[i].ID, copies[j].ID)] = true
						}
					}
				}
				all = all.With(copies...)
			},
			"": func(t *rapid.T) {
				if got := linksOf(t, all); !maps.Equal(got, model) {
					t.Fatalf("links are %v, want %v", got, model)
				}
				if now, _ := json.Marshal(before); beforeJSON != nil && string(now) != string(beforeJSON) {
					t.Fatal("the earlier list was changed in place")
				}
				before = all
				beforeJSON, _ = json.Marshal(all)
			},
		})
	})
}

func TestCopiesHaveNoBrokenLinks(t *testing.T) {
	broken := levelio.Actors{{ID: "a", Links: []string{"a", "b", "b", "gone"}}, {ID: "b"}, {ID: "c"}}
	if links := linksOf(t, Duplicate(broken, broken, image.Point{})); len(links) != 1 {
		t.Errorf("links of the copies: %v", links)
	}
}

func TestOptionsAreSetResetAndKeptWhereTheyFit(t *testing.T) {
	open, name := levelio.Option{Name: "opened", Type: "bool"}, levelio.Option{Name: "name", Type: "str"}
	ids := []string{"a"}
	all := SetOption(levelio.Actors{{ID: "a"}}, ids, open, json.RawMessage("true"))
	all = SetOption(all, ids, name, json.RawMessage(`"x"`))
	if again := SetOption(all, ids, open, json.RawMessage("true")); again[0] != all[0] {
		t.Error("setting the same value counts as a change")
	}
	if left := SetOption(all, ids, open, nil)[0].Options; len(left) != 1 || len(all[0].Options) != 2 {
		t.Errorf("after a reset: %v", left)
	}
	kept := Replace(all, ids, "door.doodad", []levelio.Option{open})[0].Options
	if len(kept) != 1 || string(kept["opened"].Value) != "true" {
		t.Errorf("after a replacement: %v", kept)
	}
}
