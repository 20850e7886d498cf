package palette

import (
	"image"
	"image/color"
	"os"
	"slices"
	"strings"
	"testing"

	"doodlepad/canvas/render"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/feature/featuretest"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// start shows a level in which the pixel at x, 0 has the swatch of index x, but for the last swatch, which is unused.
func start(t *testing.T) (*featuretest.Editor, *drawtab.Tab) {
	e := featuretest.Start(t, Install)
	tab := e.Show(levelio.NewLevel(palette.Palette{
		{Name: "rock", Color: palette.Color{R: 90, G: 90, B: 90, A: 0xff}, Solid: true},
		{Name: "lava", Color: palette.Color{R: 0xff, A: 0xff}, Fire: true},
		{Name: "slate", Color: palette.Color{R: 80, G: 80, B: 90, A: 0xff}, Solid: true},
		{Name: "leaf", Color: palette.Color{G: 200, A: 0xff}},
		{Name: "spare", Color: palette.Color{B: 200, A: 0xff}},
	}))
	for x := range 4 {
		e.Paint(image.Rect(x, 0, x+1, 1), x)
	}
	return e, tab
}

// expect compares the palette's names, and after a bar those of the four pixels.
func expect(t *testing.T, tab *drawtab.Tab, want string) {
	t.Helper()
	var names []string
	for _, swatch := range tab.Drawing().Palette {
		names = append(names, swatch.Name)
	}
	names = append(names, "|")
	for x := range 4 {
		if pixel, _ := tab.Pixels().At(image.Pt(x, 0)); pixel == chunk.Empty {
			names = append(names, "-")
		} else {
			names = append(names, names[pixel.Index()])
		}
	}
	if got := strings.Join(names, " "); got != want {
		t.Fatalf("got %q, want %q", got, want)
	}
}

const untouched = "rock lava slate leaf spare | rock lava slate leaf"

func shownAt(tab *drawtab.Tab, x int) color.RGBA {
	scene, picture := tab.Canvas.Scene(), image.NewRGBA(image.Rect(x, 0, x+1, 1))
	_ = scene.Render(picture, render.Actual)
	return picture.RGBAAt(x, 0)
}

func TestTheCanvasFollowsAColourAsItIsEdited(t *testing.T) {
	e, tab := start(t)
	before, orange := shownAt(tab, 0), color.RGBA{0xff, 0x88, 0, 0xff}
	steps, _ := tab.Doc().Steps()
	for _, button := range []string{"Cancel", "OK"} {
		if shownAt(tab, 0) != before {
			t.Fatal("the preview has outlasted Cancel")
		}
		e.Do("palette.edit")
		e.Fill("Colour", "#f80")
		if now, _ := tab.Doc().Steps(); shownAt(tab, 0) != orange || now != steps {
			t.Fatalf("the canvas shows %v after %d steps", shownAt(tab, 0), now-steps)
		}
		e.Click(button)
	}
	if shownAt(tab, 0) != orange {
		t.Fatal("OK has not kept the colour")
	}
	e.Do("edit.undo")
	if shownAt(tab, 0) != before {
		t.Fatal("one undo has not brought the colour back")
	}
}

func TestAddAndMove(t *testing.T) {
	e, tab := start(t)
	e.Do("palette.add")
	e.Fill("Name", " ice ")
	e.Fill("Colour", "icy")
	e.Click("Add")
	e.WaitForText("is not a colour")
	e.Fill("Colour", "#def")
	e.Click("Add")
	e.Do("palette.up", "palette.up", "palette.previous", "palette.down", "palette.next")
	expect(t, tab, "rock lava ice slate leaf spare | rock lava slate leaf")
	if tab.Ink() != chunk.Ink(4) {
		t.Errorf("swatch %d is chosen", tab.Ink().Index())
	}
}

func TestSelectingSeveral(t *testing.T) {
	e, tab := start(t)
	s := newSelection(tab)
	for i, step := range []struct {
		do   func()
		want []int
	}{
		{func() { s.toggle(3) }, []int{0, 3}},
		{func() { s.extend(1) }, []int{1, 2, 3}},
		{func() { s.toggle(3) }, []int{1, 2}},
		{func() { e.Do("palette.next", "palette.previous") }, []int{1}},
		{func() { s.toggle(1) }, []int{1}},
		{s.all, []int{0, 1, 2, 3, 4}},
		{func() { e.Do("palette.removeUnused") }, []int{1}},
	} {
		step.do()
		if !slices.Equal(s.indexes(), step.want) || !s.has(tab.Ink().Index()) {
			t.Fatalf("after step %d, %v are selected and %d paints", i, s.indexes(), tab.Ink().Index())
		}
	}
}

func TestMergeAndDelete(t *testing.T) {
	e, tab := start(t)
	e.Do("palette.merge")
	if shownAt(tab, 0) != shownAt(tab, 2) || e.Shows("act differently") {
		t.Fatal("the nearest swatch is not previewed: ", e.Text())
	}
	e.Click("Merge")
	expect(t, tab, "lava slate leaf spare | slate lava slate leaf")
	e.Do("edit.undo")

	s := newSelection(tab)
	s.only(0)
	s.toggle(3)
	s.merge()
	e.WaitForText("act differently")
	e.Click("Merge")
	expect(t, tab, "lava slate leaf spare | leaf lava slate leaf")
	e.Do("edit.undo")

	s.only(1)
	s.extend(3)
	s.delete()
	e.Click("Delete")
	expect(t, tab, "rock spare | rock - - -")
	e.Do("edit.undo", "palette.selectAll")
	expect(t, tab, untouched)
	if e.Enabled("palette.delete") {
		t.Error("every swatch can be deleted")
	}
}

func TestSettingSeveralLeavesWhatIsNotClicked(t *testing.T) {
	e, tab := start(t)
	want := slices.Clone(tab.Drawing().Palette)
	e.Do("palette.selectAll", "palette.edit")
	e.Click("Solid: floor and wall", "OK")
	for i, got := range tab.Drawing().Palette {
		want[i].Solid = true
		if got.Distance(want[i]) != 0 {
			t.Errorf("got %+v, want %+v", got, want[i])
		}
	}
}

func TestRemoveUnusedAndReduce(t *testing.T) {
	e, tab := start(t)
	e.Paint(image.Rect(0, 5, 50, 6), 2)
	e.Do("palette.removeUnused", "palette.removeUnused")
	e.WaitForText("Every swatch is in use")
	expect(t, tab, "rock lava slate leaf | rock lava slate leaf")
	e.Do("edit.undo", "palette.reduce")
	e.Fill("Swatches", "2")
	e.Click("Reduce")
	e.WaitForText("from 3 to 5")
	e.Fill("Swatches", "3")
	e.Click("Reduce")
	expect(t, tab, "lava slate leaf | slate lava slate leaf")
	e.Do("palette.reduce")
	e.WaitForText("cannot be reduced")
	e.Click("OK")

	blank := e.NewLevel()
	e.Do("palette.next", "palette.removeUnused")
	if left := blank.Drawing().Palette; len(left) != 1 || left[0].Name != palette.Default()[1].Name {
		t.Errorf("a blank level is left with %v", left)
	}
}

func TestExportAndImport(t *testing.T) {
	e, tab := start(t)
	path := e.Path("inks.json")
	e.WillChoose(path)
	e.Do("palette.export")
	_, err := os.Stat(path)
	e.Must(err)
	e.Do("palette.removeUnused")
	e.WillChoose(path)
	e.Do("palette.import")
	e.Click("Add")
	expect(t, tab, untouched)

	preset := palette.Presets()[0]
	e.Do("palette.preset." + preset.Name)
	e.Click("Replace")
	if got := tab.Drawing().Palette[0]; got.Name != preset.Palette[0].Name {
		t.Errorf("the first swatch is %+v", got)
	}
}

func TestANewSwatchActsLikeTheSelectedOneButNotOnALayerForScenery(t *testing.T) {
	e := featuretest.Start(t, Install)
	tab := e.NewLevel()
	ice := slices.IndexFunc(tab.Drawing().Palette, func(s palette.Swatch) bool { return s.Slippery })
	for layer, want := range map[string]palette.Swatch{
		levelio.GroundName: {Solid: true, Slippery: true}, levelio.BackgroundName: {}, levelio.ForegroundName: {},
	} {
		tab.SetLayer(tab.Drawing().FindLayer(layer))
		tab.SetInk(chunk.Ink(ice))
		e.Do("palette.add")
		e.Click("Add")
		added := tab.Drawing().Palette[tab.Ink().Index()]
		if tab.Ink().Index() == ice || !added.ActsLike(want) {
			t.Errorf("on %s it added %+v", layer, added)
		}
	}
}
