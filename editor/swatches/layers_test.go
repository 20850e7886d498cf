package swatches

import (
	"errors"
	"testing"

	"doodlepad/editor/document"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

func TestALockedLayerIsRenumberedButLosesNoSwatch(t *testing.T) {
	level := levelio.NewLevel(make(palette.Palette, 3))
	level.AddUsualLayers()
	blobs := map[chunk.Coord]chunk.Blob{{}: chunk.Plain(chunk.DefaultSize, chunk.Ink(1))}
	level.Layers[0].Pixels, level.Layers[0].Locked = &chunk.Snapshot{ChunkSize: chunk.DefaultSize, Staged: blobs}, true
	doc := document.New(nil, level)
	for _, plan := range []*Plan{Delete(level.Palette, 1), Merge(level.Palette, []int{1}, 2)} {
		_, err := plan.Prepare(t.Context(), doc.Snapshot())
		if _, refused := errors.AsType[*document.LayerError](err); !refused {
			t.Errorf("got %v", err)
		}
	}
	edit, err := Delete(level.Palette, 0).Prepare(t.Context(), doc.Snapshot())
	if err == nil {
		err = doc.Edit("Delete", edit)
	}
	if blob, _ := doc.Layer(0).Blob(chunk.Coord{}); err != nil || blob != chunk.Plain(chunk.DefaultSize, chunk.Ink(0)) {
		t.Errorf("the locked layer was not renumbered: %v", err)
	}
}
