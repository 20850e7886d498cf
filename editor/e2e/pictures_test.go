package e2e

import (
	"image"
	"maps"
	"path/filepath"
	"strings"
	"testing"

	"doodlepad/editor/feature/featuretest"
	"doodlepad/internal/safefile"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/picture"
)

func TestWindowGeneratesTerrainAsOneStepAndExportsIt(t *testing.T) {
	u := newUser(t)
	path := u.copyIn(gzipMeadow)
	original := featuretest.ReadDrawing(t, path)
	old := featuretest.PixelsOf(t, original)
	s := u.start(path)
	view := s.state().World

	s.press("ctrl+k")
	s.typeText("generate terrain")
	s.press("Return")
	s.click("Generate")
	s.idle()
	s.save()
	now := featuretest.PixelsOf(t, featuretest.ReadDrawing(t, path))
	for p, pixel := range now {
		if was, drawn := old[p]; drawn && was != pixel || !drawn && !p.In(view) {
			t.Fatalf("pixel %v was %d and is %d", p, was, pixel)
		}
	}
	if len(now) < len(old)+10_000 {
		t.Fatalf("only %d pixels were added", len(now)-len(old))
	}

	exported := filepath.Join(u.home, "flat.png")
	s.press("ctrl+shift+e")
	s.click("Flat colours")
	s.click("Export…")
	s.answerFileDialog(exported)
	back, err := picture.Import(t.Context(), levelio.Level, []string{exported}, picture.ImportOptions{})
	must(t, err)
	if got := len(featuretest.PixelsOf(t, back.Drawing)); got != len(now) {
		t.Errorf("the picture has %d pixels, and the level %d", got, len(now))
	}

	s.press("ctrl+z")
	s.save()
	if undone := featuretest.ReadDrawing(t, path); !maps.Equal(featuretest.PixelsOf(t, undone), old) || len(undone.Palette) != len(original.Palette) {
		t.Error("one undo did not take back the pixels and the swatches")
	}
}

func TestWindowImportsAPictureAsFrameAndPaste(t *testing.T) {
	u := newUser(t)
	path, sprite := u.copyIn("testdata/doodads/spring-rle.doodad"), filepath.Join(u.home, "up.png")
	spring := featuretest.ReadDrawing(t, path)
	stream, err := picture.Flat(spring.Layers[1].Pixels, picture.Frame{Area: image.Rect(0, 0, 48, 48), Scale: 1}, picture.FlatOptions{Palette: spring.Palette})
	must(t, err)
	must(t, picture.Save(t.Context(), sprite, stream, safefile.Options{}))

	// A picture among the files to open is offered for import.
	s := u.start(path, sprite)
	s.click("More frames of this doodad")
	s.click("Import")
	s.idle()
	s.save()
	saved := featuretest.ReadDrawing(t, path)
	if len(saved.Layers) != 3 || saved.Layers[2].Name != "up 2" || len(saved.Palette) != len(spring.Palette) {
		t.Fatalf("it has the layers %v and %d swatches", saved.Layers, len(saved.Palette))
	}

	s.press("ctrl+z")
	s.xdotool("key", "ctrl+shift+o")
	s.answerFileDialog(sprite)
	s.click("A floating paste in this drawing")
	s.click("Import")
	s.idle()
	s.press("Up")
	s.save()
	saved, spring.Layers = featuretest.ReadDrawing(t, path), spring.Layers[1:]
	saved.Layers = saved.Layers[1:]
	before, after := featuretest.PixelsOf(t, spring), featuretest.PixelsOf(t, saved)
	for p := range before {
		if after[p] == chunk.Empty {
			t.Fatalf("moving the paste took pixel %v from under it", p)
		}
	}
	if len(after) <= len(before) {
		t.Error("nothing was pasted")
	}
}

func TestWindowExportsASelectionAndImportsItAsALevel(t *testing.T) {
	u := newUser(t)
	s := u.start(u.copyIn(gzipMeadow))
	area := image.Rect(-250, 380, -50, 440)
	s.press("m")
	s.drag(area.Min, area.Max.Sub(image.Pt(1, 1)))
	s.press("ctrl+shift+e")
	s.click("Flat colours")
	s.click("Export…")
	exported, path := filepath.Join(u.home, "part.png"), filepath.Join(u.home, "part.level")
	s.answerFileDialog(exported)

	s.xdotool("key", "ctrl+shift+o")
	s.answerFileDialog(exported)
	s.click("Import")
	s.waitFor("the new level", func(now state) bool { return now.Tabs == 2 && !now.Busy })
	s.xdotool("key", "ctrl+s")
	s.answerFileDialog(path)
	s.waitFor("the save", func(now state) bool { return strings.HasPrefix(now.Title, "part.level") })

	from, to := featuretest.ReadDrawing(t, filepath.Join(u.home, filepath.Base(gzipMeadow))), featuretest.ReadDrawing(t, path)
	got, inside := featuretest.PixelsOf(t, to), 0
	for p, pixel := range featuretest.PixelsOf(t, from) {
		if !p.In(area) {
			continue
		}
		inside++
		if now, drawn := got[p.Sub(area.Min)]; !drawn || to.Palette[now.Index()].Color != from.Palette[pixel.Index()].Color {
			t.Fatalf("pixel %v did not come through", p)
		}
	}
	if inside == 0 || len(got) != inside || to.PageSize != area.Size() {
		t.Errorf("%d pixels became %d, on a page of %v", inside, len(got), to.PageSize)
	}
}
