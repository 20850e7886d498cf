package editor

import (
	"fmt"
	"image"
	"maps"
	"reflect"
	"slices"
	"testing"

	"doodlepad/editor/drawtab"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// TestRandomUseOfLayers is TestRandomUse for an artist who stays in one level, and often takes up the tools that
// work on several layers. No step may change a hidden or locked layer.
func TestRandomUseOfLayers(t *testing.T) {
	favourites := []string{"tool.text", "tool.text", "tool.space", "tool.select", "edit.paste", "layers.lock",
		"stamps.make", "select.toLayer"}
	for seed := range uint64(*randomUsers) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			u := newRandomUser(t, seed)
			u.menus = []string{"Edit", "Select", "Tools", "Layer"}
			level := levelio.NewLevel(palette.Default())
			level.PageSize = image.Pt(900, 600)
			tab := u.Show(level)
			for layer := range 3 {
				tab.SetLayer(layer)
				u.Paint(image.Rect(0, 150*layer, 900-200*layer, 500), layer)
			}
			tab.Doc().GoTo(0)
			u.opened[tab] = u.saved(tab)
			tab.Doc().GoTo(3)
			for range 300 {
				before := tab.Doc().Snapshot()
				_, done := tab.Doc().Steps()
				favourite := favourites[u.random.IntN(len(favourites))]
				switch choice := u.random.IntN(20); {
				case choice == 0:
					settings := tab.Tools.Settings()
					drawtab.SetOption(tab, &settings.WithAllLayers, !settings.WithAllLayers)
				case choice < 4 && u.Enabled(favourite) && !u.Window.Shell.Blocked():
					t.Log("do", favourite)
					u.Do(favourite)
					u.drag(tab)
					u.Idle()
				default:
					u.act()
				}
				if tab.Doc().Closed() {
					return
				}
				_, now := tab.Doc().Steps()
				if now == done+1 && tab.Doc().StepName(done) != "Resize the Page" {
					u.checkProtected(before, tab.Doc().Snapshot())
				}
			}
			u.check()
		})
	}
}

func (u *randomUser) checkProtected(before, after *levelio.Drawing) {
	if !reflect.DeepEqual(before.Palette, after.Palette) {
		return // it may have been renumbered
	}
	for _, old := range before.Layers {
		i := slices.IndexFunc(after.Layers, func(l levelio.Layer) bool { return l.ID == old.ID })
		if !old.Protected() {
			continue
		}
		if i < 0 {
			u.t.Fatalf("the protected layer %q has gone", old.Name)
		}
		was, err := chunk.AllBlobs(old.Pixels)
		u.Must(err)
		is, err := chunk.AllBlobs(after.Layers[i].Pixels)
		u.Must(err)
		if !maps.Equal(was, is) {
			u.t.Fatalf("the protected layer %q has changed", old.Name)
		}
	}
}
