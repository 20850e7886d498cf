package swatches

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"doodlepad/editor/document"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// names returns the name of the swatch under each pixel of a row, in every layer.
func names(doc *document.Document, width int) (found []string) {
	swatches := doc.Drawing().Palette
	for layer := range doc.Drawing().Layers {
		for x := range width {
			switch pixel, _ := doc.Layer(layer).At(image.Pt(x, 0)); {
			case pixel == chunk.Empty:
				found = append(found, "")
			case pixel.Index() >= len(swatches):
				found = append(found, fmt.Sprint("past the end ", pixel.Index()))
			default:
				found = append(found, swatches[pixel.Index()].Name)
			}
		}
	}
	return found
}

func TestPixelsFollowTheirSwatches(t *testing.T) {
	ctx := t.Context()
	rapid.Check(t, func(t *rapid.T) {
		const width = 12
		swatches := make(palette.Palette, rapid.IntRange(2, 8).Draw(t, "swatches"))
		for i := range swatches {
			swatches[i].Name = fmt.Sprint("ink ", i)
		}
		d := levelio.NewDoodad(image.Pt(5, 5), swatches)
		d.Layers = append(d.Layers, levelio.NewLayer("second", 5))
		doc := document.New(nil, d)
		for i := range 2 * width {
			_ = doc.Edit("Dot", func(tx *document.Tx) error {
				return tx.Paint(i/width, chunk.Region{{X0: i % width, X1: i%width + 1}},
					chunk.Pixel(rapid.IntRange(0, 10).Draw(t, "pixel")))
			})
		}
		before := names(doc, width)

		pair := rapid.SliceOfNDistinct(rapid.IntRange(0, len(swatches)-1), 2, 2, rapid.ID).Draw(t, "pair")
		from, to := pair[0], pair[1]
		plan, becomes := Move(swatches, from, to), swatches[from].Name
		switch rapid.IntRange(0, 2).Draw(t, "operation") {
		case 0:
			plan, becomes = Delete(swatches, from), ""
		case 1:
			plan, becomes = Merge(swatches, []int{from}, to), swatches[to].Name
		default:
			if plan.Palette[to].Name != becomes {
				t.Fatalf("moved to %v", plan.Palette)
			}
		}
		edit, err := plan.Prepare(ctx, doc.Snapshot())
		if err != nil || doc.Edit("Palette", edit) != nil {
			t.Fatal(err)
		}
		want := slices.Clone(before)
		for i, name := range want {
			if name == swatches[from].Name {
				want[i] = becomes
			}
		}
		if got := names(doc, width); !slices.Equal(got, want) {
			t.Fatalf("got %q, want %q", got, want)
		}
		doc.Undo()
		if !slices.Equal(names(doc, width), before) {
			t.Fatal("one undo did not bring the drawing back")
		}
	})
}

func TestColoursAloneLeaveWhatSwatchesDo(t *testing.T) {
	old, red := palette.Default(), palette.Color{R: 0xff, A: 0xff}
	replaced := Replace(old, palette.Palette{{Name: "red", Color: red}})
	if len(replaced) != len(old) || replaced[0].Color != red || !replaced[0].Solid || old[0].Color == red {
		t.Errorf("got %+v", replaced)
	}
	replaced = Replace(old, palette.Palette{{Name: "lava", Fire: true}})
	if replaced[0].Solid || replaced[0].Name != "lava" {
		t.Errorf("got %+v", replaced[0])
	}
}

func TestAppendingColoursAloneAddsNoDecorationInTheLikenessOfAFloor(t *testing.T) {
	grey, red := palette.Color{R: 9, G: 9, B: 9, A: 0xff}, palette.Color{R: 0xff, A: 0xff}
	joined, _ := Append(palette.Palette{{Name: "floor", Color: grey, Solid: true}},
		palette.Palette{{Name: "floor", Color: grey}, {Color: red}})
	if len(joined) != 2 || !joined[0].Solid || joined[1].Color != red {
		t.Errorf("got %v", joined)
	}
}
