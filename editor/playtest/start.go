package playtest

import (
	"image"

	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// Start is what a player meets who appears at a start flag.
type Start struct {
	Flag            *levelio.Actor
	InSolid, InFire bool
	// ToRoom is how far to move the flag to free a player who is InSolid. It is zero if there is no room nearby.
	ToRoom image.Point
}

// Starts examines each start flag. It reads past the frame cache, so any goroutine may call it on a snapshot.
func Starts(d *levelio.Drawing) (starts []Start) {
	r := &Run{terrain: newTerrain(uncached{d.Layers[0].Pixels}, d.Palette, chunk.World)}
	r.enlist(d.Actors)
	for _, actor := range d.Actors {
		if actor.Filename != StartFlag {
			continue
		}
		r.terrain.trouble = nil
		start, box := Start{Flag: actor}, spawnAt(actor)
		aboveAnkles := image.Rect(box.Min.X, box.Min.Y, box.Max.X, box.Max.Y-stepHeight) // flags are often planted in the ground
		if r.terrain.in(aboveAnkles)&solid != 0 && r.Trouble() == nil {
			start.InSolid, start.ToRoom = true, r.roomFor(box).Min.Sub(box.Min)
		}
		start.InFire = r.terrain.in(box)&fire != 0
		for _, t := range r.triggers {
			start.InFire = start.InFire || t.effect == burns && t.area.Overlaps(box)
		}
		starts = append(starts, start)
	}
	return starts
}

type uncached struct{ chunk.Source }

func (u uncached) Get(at chunk.Coord) (*chunk.Chunk, error) {
	blob, err := u.Blob(at)
	if blob == chunk.Erased || err != nil {
		return nil, err
	}
	return blob.Expand(at.Rect(u.Size())), nil
}

func (uncached) Prefetch(chunk.Coord, int) {}
