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
	pixels := &nearby{d.Layers[0].Pixels, map[chunk.Coord]*chunk.Chunk{}}
	r := &Run{terrain: newTerrain(pixels, d.Palette, chunk.World)}
	r.enlist(d.Actors)
	for _, actor := range d.Actors {
		if actor.Filename != levelio.StartFlag {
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
		pixels.release()
	}
	return starts
}

// nearby holds the few chunks around one flag, which the search for room reads hundreds of times.
type nearby struct {
	chunk.Source
	decoded map[chunk.Coord]*chunk.Chunk // nil for one without pixels
}

func (n *nearby) Get(at chunk.Coord) (*chunk.Chunk, error) {
	if c, met := n.decoded[at]; met {
		return c, nil
	}
	blob, err := n.Blob(at)
	if err != nil {
		return nil, err
	}
	n.decoded[at] = nil
	if blob != chunk.Erased {
		n.decoded[at] = blob.Expand(at.Rect(n.Size()))
	}
	return n.decoded[at], nil
}

func (*nearby) Prefetch(chunk.Coord, int) {}

func (n *nearby) release() {
	for _, c := range n.decoded {
		if c != nil {
			c.Recycle()
		}
	}
	clear(n.decoded)
}
