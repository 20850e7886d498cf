package stamps

import (
	"image"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/adrg/xdg"

	"doodlepad/editor/feature/featuretest"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

func folder() string { return filepath.Join(xdg.DataHome, "doodlepad", "stamps") }

func makeStamp(e *featuretest.Editor, name string, area image.Rectangle) {
	e.Window.Drawing().Selection().Set(chunk.RectRegion(area))
	e.Do("stamps.make")
	e.Fill("Name", name)
	e.Click("Make")
	e.WaitFor("the stamp in hand", func() bool { return e.Enabled("stamps.flipAcross") && !e.Window.Shell.Blocked() })
}

// withGate has made a stamp of 100×100 pixels: one drawn at the bottom right, a switch on
// the left, and a box that is linked to that and to an anvil which stays behind.
func withGate(t *testing.T) *featuretest.Editor {
	level := levelio.NewLevel(palette.Default())
	level.Actors = levelio.Actors{
		{ID: "a", Filename: "switch-left.doodad", Point: image.Pt(100, 100), Links: []string{"b"}},
		{ID: "b", Filename: "box.doodad", Point: image.Pt(120, 100), Links: []string{"a", "c"}},
		{ID: "c", Filename: "anvil.doodad", Point: image.Pt(900, 100), Links: []string{"b"}},
	}
	e := featuretest.Start(t, Install)
	e.Show(level)
	e.Paint(image.Rect(199, 199, 200, 200), 2)
	makeStamp(e, "Gate: east/west", image.Rect(50, 50, 300, 300))
	return e
}

func TestAStampIsASmallLevelFile(t *testing.T) {
	withGate(t).WaitForText("The stamp is in the library")
	d := featuretest.ReadDrawing(t, filepath.Join(folder(), "Gate- east-west.level"))
	if len(d.Palette) != 1 || d.Palette[0].Name != palette.Default()[2].Name || len(d.Actors) != 2 ||
		!slices.Equal(d.Actors[1].Links, []string{d.Actors[0].ID}) {
		t.Errorf("it has %v and %v", d.Palette, d.Actors)
	}
}

func TestAStampIsKeptForOtherLevelsAndPlacedFlippedInARow(t *testing.T) {
	e := withGate(t).Restart(Install)
	level := levelio.NewLevel(palette.Palette{{Name: "mine"}})
	level.Actors = levelio.Actors{{ID: "ffffffff-0000-4000-8000-000000000000", Filename: "box.doodad"}}
	tab := e.Show(level)
	e.Click("Gate- east-w…")
	e.Do("stamps.flipAcross")
	e.Drag(image.Pt(50, 50), image.Pt(260, 70))

	d := tab.Drawing()
	got := featuretest.PixelsOf(t, d)
	if !maps.Equal(got, map[image.Point]chunk.Pixel{{0, 99}: 2, {100, 99}: 2, {200, 99}: 2}) || len(d.Palette) != 2 {
		t.Errorf("it painted %v in %v", got, d.Palette)
	}
	if len(d.Actors) != 7 {
		t.Fatalf("there are %d actors", len(d.Actors))
	}
	for i := range 3 {
		lever, box := d.Actors[1+2*i], d.Actors[2+2*i]
		if lever.Filename != "switch-right.doodad" || lever.Point != image.Pt(67+100*i, 0) ||
			!slices.Equal(box.Links, []string{lever.ID}) {
			t.Errorf("copy %d has %v and %v", i, lever, box)
		}
	}
	tab.Doc().Undo()
	if tab.Doc().Modified() {
		t.Error("the row was more than one step")
	}
}

func TestTurningAStamp(t *testing.T) {
	e := withGate(t)
	for _, c := range []struct {
		id string
		at image.Point
	}{{"stamps.turnRight", image.Pt(0, 99)}, {"stamps.flipDown", image.Pt(0, 0)}, {"stamps.turnLeft",
		image.Pt(0, 99)}} {
		doodad := e.Show(levelio.NewDoodad(image.Pt(100, 100), nil))
		e.Do(c.id)
		e.Drag(image.Pt(50, 50))
		if got := featuretest.PixelsOf(t, doodad.Drawing()); got[c.at] != 1 || len(doodad.Drawing().Actors) > 0 {
			t.Errorf("after %s it painted %v", c.id, got)
		}
	}
}

func TestNoStampReplacesAnother(t *testing.T) {
	e := featuretest.Start(t, Install)
	e.NewLevel()
	e.Paint(image.Rect(0, 0, 9, 9), 0)
	expect := func(want ...string) {
		t.Helper()
		e.WaitFor("the files "+want[0], func() bool {
			files, _ := os.ReadDir(folder())
			return slices.EqualFunc(files, want, func(file os.DirEntry, name string) bool {
				return file.Name() == name+".level"
			})
		})
	}
	makeStamp(e, "Tree", image.Rect(0, 0, 9, 9))
	makeStamp(e, "tree", image.Rect(0, 0, 5, 5))
	expect("Tree", "tree 2")
	e.Do("stamps.rename")
	e.Fill("Name", "../TREE")
	e.Click("Rename")
	expect("-TREE", "Tree")
	e.Do("stamps.delete")
	e.Click("Delete")
	expect("Tree")
	e.Click("Tree")
	e.Do("stamps.edit")
	if got := featuretest.PixelsOf(t, e.Window.Drawing().Drawing()); len(got) != 81 || len(e.Window.Tabs()) != 2 {
		t.Errorf("the stamp opens with %d pixels", len(got))
	}
}

func TestAFileThatIsNoLevelSaysSo(t *testing.T) {
	e := featuretest.Start(t, Install)
	e.Must(os.MkdirAll(folder(), 0o755))
	e.Must(os.WriteFile(filepath.Join(folder(), "Notes.level"), []byte("notes"), 0o644))
	e.NewLevel()
	e.Click("Notes")
	e.WaitForText("The stamp cannot be used")
}

func TestAStampBringsADoodadThatLayBesideItsLevel(t *testing.T) {
	e := featuretest.Start(t, Install)
	level := levelio.NewLevel(nil)
	level.Actors = levelio.Actors{{ID: "a", Filename: "mine.doodad"}}
	for name, d := range map[string]*levelio.Drawing{"mine.doodad": levelio.NewDoodad(image.Pt(8, 8), nil),
		"first.level": level} {
		_, err := levelio.Save(t.Context(), e.Path(name), d, levelio.SaveOptions{})
		e.Must(err)
	}
	first := e.Open(e.Path("first.level"))
	e.WaitFor("the doodad", func() bool { return first.Actors.Sprite("mine.doodad").Doodad != nil })
	makeStamp(e, "Mine", image.Rect(0, 0, 9, 9))
	other := e.NewLevel()
	e.Do("tool.stamp")
	e.Drag(image.Pt(50, 50))
	if d := other.Drawing(); len(d.Actors) != 1 || d.Files[levelio.DoodadsFolder+"mine.doodad"] == nil {
		t.Errorf("the other level has %v and %v", d.Actors, d.Files.Names())
	}
}
