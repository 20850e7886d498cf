package chunks

import (
	"testing"

	"doodlepad/editor/feature/featuretest"
	"doodlepad/levelio/chunk"
)

func TestATypedChunkIsPinnedAndGoneTo(t *testing.T) {
	e := featuretest.Start(t, Install)
	tab := e.NewLevel()
	far := chunk.Coord{X: 90, Y: -4}
	e.Paint(far.Rect(128), 0)
	e.Do("panel.chunks")
	e.Fill("Chunk", "90, -4")
	e.Click("Pin")
	e.WaitForText("Pinned 1")
	e.Click("Go", "Unpin")
	if !far.Rect(128).In(tab.Canvas.World()) || tab.Pixels().Status(far).Pinned {
		t.Errorf("the view is at %v, and the chunk is %+v", tab.Canvas.World(), tab.Pixels().Status(far))
	}
	e.Fill("Chunk", "99999999, 0")
	e.Click("Go")
	e.WaitForText("outside the world")
}
