package doodad

import (
	"image"
	"reflect"
	"strings"
	"testing"

	"doodlepad/doodads"
	"doodlepad/editor/feature/featuretest"
	"doodlepad/editor/ui"
	"doodlepad/levelio"
	"doodlepad/palette"
)

func TestANewDoodadHasAFullHitboxThatFollowsItsSize(t *testing.T) {
	e := featuretest.Start(t, Install)
	e.Do("file.newDoodad")
	e.Fill("Size", "40")
	e.Click("Create")
	tab := e.Window.Drawing()
	if got := tab.Drawing().Hitbox; got != (levelio.Rect{W: 40, H: 64}) {
		t.Fatalf("the hitbox is %v", got)
	}
	e.Do("doodad.properties")
	e.Fill("Size", "90")
	e.Click("gizmos", "OK")
	if d := tab.Drawing(); d.Hitbox != (levelio.Rect{W: 90, H: 64}) || d.Tags[doodads.CategoryTag] != "gizmos" {
		t.Errorf("the hitbox is %v, and the tags %v", d.Hitbox, d.Tags)
	}
}

func TestTheHitboxToolUpdatesAStarter(t *testing.T) {
	e := featuretest.Start(t, Install)
	d := levelio.NewDoodad(image.Pt(64, 64), palette.Default())
	d.Script = doodads.Starters[0].Script(&d.Header)
	tab := e.Show(d)
	e.Do("tool.hitbox")
	e.Drag(image.Pt(20, 20), image.Pt(39, 49))
	if d := tab.Drawing(); d.Hitbox != (levelio.Rect{X: 20, Y: 20, W: 20, H: 30}) ||
		!strings.Contains(d.Script, "SetHitbox(20, 20, 20, 30)") {
		t.Errorf("the hitbox is %v, and the script:\n%s", d.Hitbox, d.Script)
	}
}

func TestLayerCommands(t *testing.T) {
	e := featuretest.Start(t, Install)
	tab := e.Show(levelio.NewDoodad(image.Pt(8, 8), palette.Default()))
	e.Do("layer.add", "layer.rename")
	e.Fill("Name", "open")
	e.Click("Rename")
	e.Do("layer.duplicate", "layer.delete", "layer.up", "layer.down", "layer.up",
		"layer.next", "layer.previous", "layer.onion")
	layers := tab.Drawing().Layers
	if len(layers) != 2 || layers[0].Name != "open" || tab.Layer() != 0 ||
		!e.Window.Commands.Find("layer.onion").IsChecked() || e.Enabled("layer.up") {
		t.Errorf("layer %d of %+v", tab.Layer(), layers)
	}
}

func TestASaveUpdatesTheLevelsThatEmbedTheDoodad(t *testing.T) {
	e := featuretest.Start(t, Install)
	path := e.CopyIn("testdata/doodads/spring-rle.doodad")
	const attachment = "doodads/spring-rle.doodad"
	before, err := doodads.Open(path)
	e.Must(err)
	level := levelio.NewLevel(nil)
	level.Files = levelio.Files{attachment: before.Data}
	levelTab := e.Show(level)
	e.Open(path)
	e.Do("doodad.properties")
	e.Fill("Title", "Newer")
	e.Click("OK")
	e.Do("file.save")
	e.WaitFor("the level to have the new version", func() bool {
		embedded, err := doodads.Parse("", levelTab.Drawing().Files[attachment])
		return err == nil && embedded.Title == "Newer"
	})
}

// Recovery keeps what apply makes of the header while the dialog is open, whatever it returns.
func TestAPageWithAMistakeChangesNothing(t *testing.T) {
	e := featuretest.Start(t, Install)
	header := levelio.Header{Tags: map[string]string{"size": "big"}}
	header.Options = map[string]levelio.Option{"size": {Name: "size", Type: doodads.Bool}}
	for button, page := range map[string]page{"Add Tag": tagsPage(&header), "Add Option": optionsPage(&header)} {
		dialog := e.Window.Shell.Show(page.name, 600, ui.Sized(0, 300, page.content))
		e.Click(button)
		e.Type("size")
		next := header
		err := page.apply(&next)
		if err == nil || !reflect.DeepEqual(next, header) {
			t.Errorf("%s with a name twice: %v, the tags %v and the options %v", page.name, err, next.Tags, next.Options)
		}
		dialog.CloseThen(nil)
	}
}
