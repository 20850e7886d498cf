package selection

import (
	"image"
	"testing"

	"doodlepad/editor/feature/featuretest"
	"doodlepad/levelio"
	"doodlepad/levelio/actors"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

func TestACopiedAreaBringsADoodadThatIsNotEmbeddedYet(t *testing.T) {
	const name = "spring-rle.doodad"
	e := featuretest.Start(t, Install)
	e.CopyIn("testdata/doodads/" + name)
	_, err := levelio.Save(t.Context(), e.Path("a.level"), levelio.NewLevel(palette.Default()), levelio.SaveOptions{})
	e.Must(err)
	from := e.Open(e.Path("a.level"))
	e.Must(from.Doc().Update("Place", func(d *levelio.Drawing) {
		d.Actors = d.Actors.With(actors.New(nil, name, image.Pt(20, 20)))
	}))
	e.WaitFor("the doodad", func() bool { return from.Sprite(name).Doodad != nil && !from.Doodads.Sprites.Loading() })
	from.Selection().Set(chunk.RectRegion(image.Rect(0, 0, 200, 200)))
	e.Do("edit.copy", "edit.paste")
	if d := from.Drawing(); len(d.Actors) != 2 || len(d.Files) > 0 {
		t.Errorf("its own level has %d actors and embeds %v", len(d.Actors), d.Files.Names())
	}

	to := e.NewLevel()
	e.Do("edit.paste")
	if to.Drawing().Files[levelio.DoodadsFolder+name] == nil {
		t.Errorf("another level embeds %v", to.Drawing().Files.Names())
	}
}
