package actortools

import (
	"bytes"
	"context"
	"errors"
	"image"
	"os"
	"testing"

	"pgregory.net/rapid"

	"doodlepad/canvas/render"
	"doodlepad/doodads"
	"doodlepad/editor/document"
	"doodlepad/editor/tools"
	"doodlepad/levelio"
	"doodlepad/levelio/actors"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// tab is a Host that keeps a screen, and redraws only what it is told to, as the canvas does.
type tab struct {
	tools.Host
	*Editor
	doc    *document.Document
	tool   tools.Tool
	scene  render.Scene
	scale  render.Scale
	screen *image.RGBA
	dirty  []image.Rectangle
	grid   int
	err    error
	menus  int
}

func newTab(d *levelio.Drawing, screen image.Point) *tab {
	t := &tab{doc: document.New(nil, d), scale: render.Actual,
		screen: image.NewRGBA(image.Rectangle{Max: screen}), grid: 1}
	t.scene, t.dirty = *render.NewScene(d, 0, nil), []image.Rectangle{t.screen.Rect}
	t.Editor = New(t, render.NewSpriteCache(doodads.Library{}, func(func()) {}, nil))
	t.OnRightClick = func() { t.menus++ }
	t.tool = t.ActorTool()
	t.doc.Listen(func(c document.Change) {
		if c.Actors {
			t.Refresh()
		}
	})
	t.Refresh()
	return t
}

func (t *tab) Unit() int               { return 1 }
func (t *tab) Doc() *document.Document { return t.doc }
func (t *tab) Say(string)              {}
func (t *tab) SelectionChanged()       {}
func (t *tab) Fail(err error)          { t.err = errors.Join(t.err, err) }

func (t *tab) View() (image.Rectangle, render.Scale) {
	return t.scale.WorldRect(t.screen.Rect), t.scale
}

func (t *tab) Snap(p image.Point) image.Point {
	return image.Point(chunk.CoordOf(p.Add(image.Pt(t.grid/2, t.grid/2)), t.grid)).Mul(t.grid)
}

func (t *tab) Invalidate(area image.Rectangle) {
	t.dirty = append(t.dirty, t.scale.DeviceRect(area).Inset(-render.Margin))
}

func (t *tab) ShowActors(placed *render.Actors) {
	for _, area := range t.scene.Actors.Differences(placed) {
		t.Invalidate(area)
	}
	t.scene.Actors = placed
}

func (t *tab) Run(_ string, work func(context.Context) (func() error, error)) {
	then, err := work(context.Background())
	if err == nil {
		err = then()
	}
	t.Fail(err)
}

// paint draws an area in the canvas's tiles.
func (t *tab) paint(dst *image.RGBA, area image.Rectangle) {
	cells := chunk.Cover(area.Intersect(dst.Rect), 256)
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			piece := dst.SubImage(chunk.Coord{X: x, Y: y}.Rect(256).Intersect(area)).(*image.RGBA)
			p := &render.Painter{Dst: piece, Scale: t.scale, Unit: 1}
			t.scene.RenderFrom(p, func(int, render.Plane) {})
			t.Draw(p, AllLinks)
			t.tool.Draw(p)
		}
	}
}

func (t *tab) frame() {
	for _, area := range t.dirty {
		t.paint(t.screen, area)
	}
	t.dirty = nil
}

func (t *tab) drag(p tools.Pointer, to image.Point) {
	t.tool.Press(p)
	p.At = to
	t.tool.Move(p)
	t.tool.Release(p)
}

func (t *tab) click(p tools.Pointer) { t.drag(p, p.At) }

func at(x, y int) tools.Pointer { return tools.Pointer{At: image.Pt(x, y)} }

// crates is a level with boxes of 75 px at x = 0, 100 and 200, of which the first two are linked.
func crates() *tab {
	d := levelio.NewLevel(nil)
	for i, id := range []string{"0", "00", "000"} {
		d.Actors = d.Actors.With(&levelio.Actor{ID: id, Filename: "box.doodad", Point: image.Pt(100*i, 0)})
	}
	d.Actors = actors.Link(d.Actors, "0", "00")
	return newTab(d, image.Pt(400, 300))
}

func TestPlacing(t *testing.T) {
	tab := crates()
	tab.grid = 16
	tab.SetPlacing("anvil.doodad")
	tab.click(tools.Pointer{At: image.Pt(100, 200), Shift: true})
	tab.click(at(200, 200))
	if len(tab.all()) != 5 || tab.Placing() != "" || tab.Selected()[0].Point != image.Pt(176, 192) {
		t.Fatalf("%d actors, selected %+v", len(tab.all()), tab.Selected()[0])
	}
	tab.doc.Undo()
	if len(tab.all()) != 4 || len(tab.Selected()) != 0 {
		t.Errorf("after undo: %d actors, %d selected", len(tab.all()), len(tab.Selected()))
	}
}

func TestWhatStandsLandsOnAFloorThatIsNear(t *testing.T) {
	const ground = 250
	tab := newTab(levelio.NewLevel(palette.Default()), image.Pt(400, 300))
	tab.Fail(tab.doc.Edit("Paint", func(tx *document.Tx) error {
		return tx.Paint(0, chunk.RectRegion(image.Rect(0, ground, 400, 300)), chunk.Ink(0))
	}))
	foot := func() int { return tab.drawnArea(tab.Selected()[0]).Max.Y }
	for _, c := range []struct {
		filename string
		y        int
		lands    bool
	}{
		{"exit-flag.doodad", 170, true}, {"exit-flag.doodad", 230, true}, {"exit-flag.doodad", 280, false},
		{"bird-red.doodad", 220, false}, {"door-red.doodad", 100, false},
	} {
		tab.SetPlacing(c.filename)
		tab.click(at(200, c.y))
		if (foot() == ground) != c.lands {
			t.Errorf("%s, placed at %d, has its foot at %d", c.filename, c.y, foot())
		}
	}
	tab.drag(at(200, 100), image.Pt(60, 190))
	if foot() != ground || tab.err != nil {
		t.Errorf("the dragged door has its foot at %d: %v", foot(), tab.err)
	}
	tab.drag(tools.Pointer{At: image.Pt(60, 220), Shift: true}, image.Pt(60, 200))
	if foot() != ground-20 {
		t.Errorf("a straight drag leaves its foot at %d", foot())
	}
}

func TestSelectingMovingAndCopying(t *testing.T) {
	tab := crates()
	tab.drag(at(150, 150), image.Pt(10, 10))
	if len(tab.Selected()) != 2 {
		t.Fatalf("the box selected %v", tab.IDs())
	}
	tab.drag(tools.Pointer{At: image.Pt(30, 30), Shift: true}, image.Pt(37, 130))
	if got := tab.all(); got[0].Point != image.Pt(0, 100) || got[1].Point != image.Pt(100, 100) ||
		got[2].Point != image.Pt(200, 0) {
		t.Fatalf("moved to %v, %v, %v", got[0].Point, got[1].Point, got[2].Point)
	}
	tab.drag(tools.Pointer{At: image.Pt(30, 130), Alt: true}, image.Pt(30, 230))
	if copies := tab.Selected(); len(tab.all()) != 5 || !actors.Linked(copies[0], copies[1]) || len(tab.links) != 2 {
		t.Fatalf("%d actors and %d links after copying", len(tab.all()), len(tab.links))
	}
	tab.click(tools.Pointer{At: image.Pt(30, 230), Shift: true})
	tab.Delete()
	if len(tab.all()) != 4 || len(tab.links) != 1 {
		t.Errorf("%d actors and %d links after deleting", len(tab.all()), len(tab.links))
	}
	tab.click(tools.Pointer{At: image.Pt(230, 30), Secondary: true})
	tab.Nudge(image.Pt(1, 0))
	tab.Nudge(image.Pt(8, 9))
	tab.Editor.Snap(16)
	if steps, _ := tab.doc.Steps(); steps != 5 || tab.menus != 1 || tab.Selected()[0].Point != image.Pt(208, 16) ||
		tab.err != nil {
		t.Errorf("%d steps, at %v, %v", steps, tab.Selected()[0].Point, tab.err)
	}
}

func TestASmallActorIsPickedBehindALargeOne(t *testing.T) {
	tab := crates()
	tab.Place("key-blue.doodad", image.Pt(200, 200))
	tab.Place("box.doodad", image.Pt(200, 200))
	tab.click(at(200, 200))
	if tab.Selected()[0].Filename != "key-blue.doodad" {
		t.Errorf("picked %s", tab.Selected()[0].Filename)
	}
}

func TestALockedLevelStaysAsItIs(t *testing.T) {
	tab := crates()
	tab.doc.Drawing().Locked = true
	tab.drag(at(30, 30), image.Pt(30, 200))
	if !errors.Is(tab.err, document.ErrLocked) || tab.scene.Actors != tab.placed || tab.doc.Modified() {
		t.Errorf("got %v", tab.err)
	}
}

func TestPastingCarriesLinksAndDoodads(t *testing.T) {
	from := crates()
	spring, err := os.ReadFile("../../testdata/doodads/spring-rle.doodad")
	if err != nil {
		t.Fatal(err)
	}
	posted := make(chan func())
	from.sprites = render.NewSpriteCache(doodads.Library{Files: levelio.Files{"doodads/spring.doodad": spring}},
		func(f func()) { posted <- f }, from.ReloadSprites)
	for from.Sprite("spring.doodad"); from.sprites.Loading(); {
		(<-posted)()
	}
	from.Select("00")
	feet := from.drawnArea(from.Selected()[0]).Max.Y
	from.Replace("spring.doodad")
	if from.drawnArea(from.Selected()[0]).Max.Y != feet {
		t.Errorf("the replacement stands at %v, not on row %d", from.drawnArea(from.Selected()[0]), feet)
	}
	from.Select("0", "00")

	to := crates()
	to.Paste(from.Clip(), nil)
	pasted := to.Selected()
	if len(to.all()) != 5 || len(pasted[0].Links) != 1 || !actors.Linked(pasted[0], pasted[1]) ||
		!bytes.Equal(to.doc.Drawing().Files["doodads/spring.doodad"], spring) {
		t.Errorf("pasted %v, with %v", actors.IDs(pasted), to.doc.Drawing().Files.Names())
	}
}

func TestLinkTool(t *testing.T) {
	tab := crates()
	tab.tool = tab.LinkTool()
	tab.click(at(130, 30))
	tab.click(at(230, 30))
	if len(tab.links) != 2 {
		t.Fatalf("%d links after two clicks", len(tab.links))
	}
	tab.drag(at(130, 30), image.Pt(30, 30))
	if len(tab.links) != 1 || len(tab.all()[0].Links) != 0 {
		t.Fatalf("%d links after a drag between linked actors", len(tab.links))
	}
	tab.click(tools.Pointer{At: image.Pt(230, 30), Secondary: true})
	if len(tab.links) != 0 {
		t.Errorf("%d links after a right click", len(tab.links))
	}
}

func TestHitboxTool(t *testing.T) {
	tab := newTab(levelio.NewDoodad(image.Pt(100, 80), nil), image.Pt(100, 80))
	tab.tool = HitboxTool(tab)
	for _, step := range []struct {
		name string
		from tools.Pointer
		to   image.Point
		want image.Rectangle
	}{
		{"draw", at(59, 49), image.Pt(10, -20), image.Rect(10, 0, 60, 50)},
		{"click", at(90, 70), image.Pt(90, 70), image.Rect(10, 0, 60, 50)},
		{"move", at(30, 25), image.Pt(500, 35), image.Rect(50, 10, 100, 60)},
		{"drag a corner", at(51, 59), image.Pt(41, 69), image.Rect(40, 10, 100, 70)},
		{"clear", tools.Pointer{Secondary: true}, image.Point{}, image.Rectangle{}},
	} {
		tab.drag(step.from, step.to)
		if tab.doc.Drawing().Hitbox.Rectangle() != step.want {
			t.Fatalf("%s: got %v", step.name, tab.doc.Drawing().Hitbox)
		}
	}
}

func TestNothingIsLeftOnTheScreen(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tab := crates()
		if rapid.Bool().Draw(t, "linking") {
			tab.tool = tab.LinkTool()
		}
		var held *tools.Pointer
		for range 12 {
			p := at(rapid.IntRange(0, 30).Draw(t, "x")*10, rapid.IntRange(0, 12).Draw(t, "y")*10)
			p.Alt, p.Shift = rapid.Bool().Draw(t, "alt"), rapid.Bool().Draw(t, "shift")
			switch action := rapid.SampledFrom([]string{"button", "move", "button", "move", "undo", "cancel", "delete",
				"arm"}).Draw(t, "action"); {
			case action == "move":
				tab.tool.Move(p)
			case action == "undo":
				tab.tool.Finish()
				tab.doc.Undo()
			case action == "cancel":
				tab.tool.Cancel()
			case action == "delete":
				tab.tool.Finish()
				tab.Delete()
			case action == "arm":
				tab.tool.Finish()
				tab.SetPlacing("anvil.doodad")
			case held == nil:
				held = &p
				tab.tool.Press(p)
			default:
				held = nil
				tab.tool.Release(p)
			}
			tab.frame()
			fresh := image.NewRGBA(tab.screen.Rect)
			tab.paint(fresh, fresh.Rect)
			if !bytes.Equal(fresh.Pix, tab.screen.Pix) || tab.err != nil {
				t.Fatalf("the screen is stale (%v)", tab.err)
			}
		}
	})
}

// crowd is a level of 20,000 actors, 80 px apart and linked in pairs, on a screen of 1280×720.
func crowd() *tab {
	d, kinds := levelio.NewLevel(nil), doodads.Catalogue()
	d.PageType = levelio.Unbounded
	for i := range 20_000 {
		actor := actors.New(nil, kinds[i%len(kinds)].Filename, image.Pt(i%200, i/200).Mul(80))
		if i%2 == 1 {
			actor.Links, d.Actors[i-1].Links = []string{d.Actors[i-1].ID}, []string{actor.ID}
		}
		d.Actors = append(d.Actors, actor)
	}
	return newTab(d, image.Pt(1280, 720))
}

func Benchmark20000Actors(b *testing.B) {
	tab := crowd()
	tab.frame()
	run := func(name string, step func(i int)) {
		b.Run(name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				step(i)
			}
		})
	}
	run("pick", func(i int) { tab.At(image.Pt(i*37%16000, i*91%8000)) })
	for name, den := range map[string]int{"screen at 100%": 1, "screen at 25%": 4, "screen with all": 16} {
		tab.scale.Den = den
		run(name, func(int) { tab.paint(tab.screen, tab.screen.Rect) })
	}
	tab.scale = render.Actual
	tab.tool.Press(at(490, 30))
	run("frame of a drag", func(i int) { tab.tool.Move(at(500+i%200, 60)); tab.frame() })
	tab.tool.Finish()
	tab.Select(tab.all()[6].ID)
	run("nudge and its frame", func(i int) { tab.Nudge(image.Pt(1-i%2*2, 0)); tab.frame() })
}

func TestOtherToolsShowOnlyTheLinksOfWhatIsSelectedOrUnderThePointer(t *testing.T) {
	tab := crates()
	shows := func() bool {
		// between the boxes
		p := &render.Painter{Dst: image.NewRGBA(image.Rect(80, 0, 95, 75)), Scale: render.Actual, Unit: 1}
		tab.Draw(p, FocusedLinks)
		return !bytes.Equal(p.Dst.Pix, make([]byte, len(p.Dst.Pix)))
	}
	for _, c := range []struct {
		under    *levelio.Actor
		selected image.Rectangle
		want     bool
	}{{tab.all()[1], image.Rectangle{}, true}, {tab.all()[2], image.Rectangle{}, false},
		{nil, image.Rect(0, 0, 75, 75), true}, {nil, image.Rect(80, 0, 95, 75), false}} {
		tab.dirty = nil
		tab.FocusLinks(c.under, chunk.RectRegion(c.selected))
		if shows() != c.want || len(tab.dirty) == 0 {
			t.Errorf("over %v with %v selected: shown is %v, redrawn %v", c.under, c.selected, !c.want, tab.dirty)
		}
	}
}

func (t *tab) Sprite(filename string) *render.Sprite { return t.Editor.Sprite(filename) }
