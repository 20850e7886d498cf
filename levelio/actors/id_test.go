package actors

import (
	"image"
	"testing"

	"github.com/google/uuid"
	"pgregory.net/rapid"

	"doodlepad/levelio"
)

func TestNewActorsAreDrawnOnTopWhateverTheIDs(t *testing.T) {
	anyID := rapid.OneOf(rapid.String(), rapid.Just(uuid.Max.String()),
		rapid.StringMatching(`[0-9a-fA-F]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-8[0-9a-f]{3}-[0-9a-fA-F]{12}`))
	rapid.Check(t, func(t *rapid.T) {
		var all levelio.Actors
		for i, id := range rapid.SliceOfNDistinct(anyID, 1, 4, rapid.ID).Draw(t, "ids") {
			all = all.With(&levelio.Actor{ID: id, Point: image.Pt(i, 0)})
		}
		old, longest := all, len(lastID(all))+2*37
		for range 20 {
			added := append(Duplicate(all, old, image.Point{}), nil)
			all = all.With(added[:len(old)]...)
			added[len(old)] = New(all, "box.doodad", image.Point{})
			all = all.With(added[len(old)])
			for i, actor := range all[len(all)-len(added):] {
				if actor != added[i] || len(actor.ID) > longest || i < len(old) && actor.Point != old[i].Point {
					t.Fatalf("%q is in the place of %q", actor.ID, added[i].ID)
				}
			}
		}
	})
}

func TestTheIDAfterAUUIDIsAUUID(t *testing.T) {
	if id := idAfter("fd0c6a2e-9b1f-4c55-a0c3-7e2b64d1f0aa"); uuid.Validate(id) != nil {
		t.Errorf("the id is %q", id)
	}
}
