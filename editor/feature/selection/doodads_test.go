package selection

import (
	"image"
	"os"
	"slices"
	"testing"

	"doodlepad/doodads"
	"doodlepad/editor/feature/featuretest"
	"doodlepad/levelio"
	"doodlepad/levelio/actors"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

func TestACopiedAreaBringsDoodadsThatAreNotEmbeddedYet(t *testing.T) {
	const name, made = "maker.doodad", "spring-rle.doodad"
	e := featuretest.Start(t, Install)
	e.CopyIn("testdata/doodads/" + made)
	maker := `{"size": {"W": 8, "H": 8}, "layers": [], "script": "function main() { Actors.New('` + made + `') }"}`
	e.Must(os.WriteFile(e.Path(name), []byte(maker), 0o600))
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
	if !slices.Equal(doodads.EmbeddedNames(to.Drawing().Files), []string{name, made}) {
		t.Errorf("another level embeds %v", to.Drawing().Files.Names())
	}
}
