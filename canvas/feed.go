package canvas

import (
	"image"
	"slices"

	"doodlepad/canvas/render"
	"doodlepad/levelio/chunk"
)

// The ring around the view that is prepared in the background, in device pixels.
const (
	ringNear    = 192
	ringResting = 448 // and ahead of the motion
	ringFar     = 640 // how far behind it keeps what it has, so that a wiggle reloads nothing
	lookAhead   = 24  // frames
)

// feed brings one layer's pixels to the view: decoded chunks at 1:1 and above, and reduced copies below.
type feed struct {
	chunker  *chunk.Chunker
	overview *render.Overview
	surveyed bool // the minimap covers its chunks, or soon will

	ring   image.Rectangle // in device space
	scale  render.Scale    // of ring
	cells  image.Rectangle // the chunks under it
	coords []chunk.Coord   // those of them that exist
}

// matchFeeds gives each layer of the scene a feed, and closes the others.
func (v *View) matchFeeds() {
	old := v.feeds
	v.feeds = nil
	for _, layer := range v.scene.Layers {
		if v.asleep {
			break
		}
		chunker := layer.Pixels.(*chunk.Chunker)
		if i := slices.IndexFunc(old, func(f *feed) bool { return f.chunker == chunker }); i >= 0 {
			v.feeds, old = append(v.feeds, old[i]), slices.Delete(old, i, i+1)
			continue
		}
		chunker.OnLoaded(func() { v.deliver(func() {}) })
		built := func(den int, cells image.Rectangle) {
			v.deliver(func() { v.inbox.reduced = append(v.inbox.reduced, reducedCells{den, cells}) })
		}
		v.feeds = append(v.feeds, &feed{chunker: chunker, overview: render.NewOverview(chunker, built)})
	}
	for _, f := range old {
		f.endFrame(false) // a frame in which nothing is wanted drops everything
	}
}

func (f *feed) changed(world image.Rectangle) {
	f.cells = image.Rectangle{}
	f.overview.Invalidate(world)
}

// want touches what this frame needs, and the ring around it.
func (f *feed) want(c *camera, motion image.Point, resting bool) {
	view := c.viewport()
	if resting && c.step(-1).Den > c.scale.Den { // what zooming out will need
		next := *c
		next.origin, next.scale = c.anchored(c.step(-1), c.size.Div(2)), c.step(-1)
		f.overview.Want(next.scale.Den, next.viewport(), 3)
	}
	ahead := view.Add(motion.Mul(lookAhead))
	if den := c.scale.Den; den > 1 {
		f.overview.Want(den, view, 0)
		f.overview.Want(den, view.Union(ahead).Intersect(view.Inset(-ringNear*2)), 1)
		f.overview.Want(den, view.Inset(-ringNear/2), 2)
		return
	}
	reach := ringNear
	if resting {
		reach = ringResting
	}
	if f.scale != c.scale {
		f.scale, f.ring = c.scale, image.Rectangle{}
	}
	kept, coming := f.ring.Intersect(view.Inset(-ringFar)), view.Union(ahead).Intersect(view.Inset(-ringResting))
	f.ring = kept.Union(view.Inset(-reach)).Union(coming)
	f.wantChunks(c.scale.WorldRect(view), c.scale.WorldRect(f.ring))
}

func (f *feed) wantChunks(view, ring image.Rectangle) {
	size := f.chunker.Size()
	if cells := chunk.Cover(ring, size); cells != f.cells {
		f.cells, f.coords = cells, f.chunker.Coords(ring)
	}
	shown := chunk.Cover(view, size)
	for _, at := range f.coords {
		if distance := max(shown.Min.X-at.X, at.X+1-shown.Max.X, shown.Min.Y-at.Y, at.Y+1-shown.Max.Y); distance > 0 {
			f.chunker.Prefetch(at, distance)
		} else {
			f.chunker.TryGet(at)
		}
	}
}

// await asks again for the chunks in an area, and returns how many are still to come.
func (f *feed) await(world image.Rectangle) (loading int) {
	cells := chunk.Cover(world, f.chunker.Size())
	for i := range cells.Dx() * cells.Dy() {
		cell := cells.Min.Add(image.Pt(i%cells.Dx(), i/cells.Dx()))
		_, state := f.chunker.TryGet(chunk.Coord(cell))
		if state == chunk.Loading {
			loading++
		}
	}
	return loading
}

// supply draws the layer without waiting for the disk, and reports whether no chunk is still to come.
func (f *feed) supply(den int, onto render.Plane) (complete bool) {
	if den > 1 {
		f.overview.Supply(den, onto)
		return true // the overview says when it has more
	}
	complete = true
	size := f.chunker.Size()
	cells := chunk.Cover(onto.Cells(), size)
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			at := chunk.Coord{X: x, Y: y}
			switch pixels, state := f.chunker.TryGet(at); {
			case pixels != nil:
				onto.Draw(pixels)
			case state == chunk.Unreadable:
				onto.Mark(at.Rect(size), render.Hatched)
			case state == chunk.Loading:
				onto.Mark(at.Rect(size), render.Pending)
				complete = false
			}
		}
	}
	return complete
}

func (f *feed) endFrame(moving bool) {
	f.chunker.EndFrame()
	f.overview.EndFrame(moving)
}

// OverviewBytes returns the memory that reduced copies take.
func (v *View) OverviewBytes() (total int) {
	for _, f := range v.feeds {
		total += f.overview.Bytes()
	}
	return total
}
