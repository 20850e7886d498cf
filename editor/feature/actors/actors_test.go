package actors

import (
	"image"
	"testing"

	"fyne.io/fyne/v2"

	"doodlepad/editor/actortools"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/feature/featuretest"
	"doodlepad/levelio"
	"doodlepad/palette"
)

// threeActors has two boxes and an anvil, with ids such as the game gives.
func threeActors(t *testing.T) (*featuretest.Editor, *drawtab.Tab) {
	level := levelio.NewLevel(palette.Default())
	level.Actors = levelio.Actors{
		{ID: "1c6d0a52-1111-4111-8111-111111111111", Filename: "box.doodad", Point: image.Pt(3, 3)},
		{ID: "9e0b77aa-2222-4222-8222-222222222222", Filename: "box.doodad", Point: image.Pt(200, 0)},
		{ID: "f41d3c09-3333-4333-8333-333333333333", Filename: "anvil.doodad", Point: image.Pt(400, 0)},
	}
	e := featuretest.Start(t, Install)
	return e, e.Show(level)
}

func TestEnterChoosesTheDoodadOfThatNameAndItIsPlacedOnTop(t *testing.T) {
	e, tab := threeActors(t)
	for search, want := range map[string]string{"warp door": "warp-door.doodad", "Button": "button.doodad",
		"blue warp": "warp-door-blue.doodad", "switch": "switch.doodad",
		"flying enemy": "bird-blue.doodad", "crates": "box.doodad", "finish": "exit-flag.doodad"} {
		var chosen string
		p := newPicker(tab, func(name string) { chosen = name })
		e.WaitFor("the library", func() bool { return len(tab.Doodads.Names()) > 0 })
		p.search.SetText(search)
		p.search.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
		if chosen != want {
			t.Errorf("%q chooses %s, want %s", search, chosen, want)
		}
	}
	e.Do("tool.actor")
	tab.Actors.SetPlacing("warp-door.doodad")
	e.Drag(image.Pt(420, 10))
	if all := tab.Drawing().Actors; len(all) != 4 || all[3].Filename != "warp-door.doodad" {
		t.Errorf("the top actor is %v", all[len(all)-1])
	}
}

func TestCommandsOnSelectedActors(t *testing.T) {
	e, tab := threeActors(t)
	e.Paint(image.Rect(0, 300, 600, 310), 0)
	first := func() *levelio.Actor { return tab.Drawing().Actors[0] }
	e.Do("tool.link")
	e.Drag(image.Pt(30, 30), image.Pt(420, 10))
	if len(first().Links) != 1 {
		t.Fatal("the drag made no link")
	}
	e.Do("tool.actor")
	e.Drag(image.Pt(30, 30))
	e.Do("actors.inspect")
	e.WaitForText("1 link")
	e.Do("actors.unlink", "actors.snap")
	if len(first().Links) != 0 || first().Point != (image.Point{}) || e.Enabled("actors.editDoodad") {
		t.Errorf("the box is %v", first())
	}
	tab.Actors.Nudge(image.Pt(0, 7))
	e.WaitForText("0, 7")
	e.Do("actors.selectAlike", "actors.drop")
	if all := tab.Drawing().Actors; all[0].Point.Y < 220 || all[1].Point.Y != all[0].Point.Y || all[2].Point.Y != 0 {
		t.Errorf("after the drop they are at %v, %v and %v", all[0].Point, all[1].Point, all[2].Point)
	}
	e.Do("actors.replace")
	e.Type("crusher")
	e.Click("Crusher")
	if first().Filename != "crusher.doodad" {
		t.Errorf("the box became %s", first().Filename)
	}
}

func TestAllLinksShowOnlyWithTheActorTools(t *testing.T) {
	e, tab := threeActors(t)
	for _, c := range []struct {
		command string
		want    actortools.Links
	}{
		{"tool.pan", actortools.FocusedLinks}, {"tool.actor", actortools.AllLinks},
		{"view.noLinks", actortools.NoLinks}, {"tool.link", actortools.AllLinks},
	} {
		e.Do(c.command)
		if got := shownLinks(tab); got != c.want {
			t.Errorf("after %s the links are %v, want %v", c.command, got, c.want)
		}
	}
}
