package view

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"slices"

	"doodlepad/editor/drawtab"
	"doodlepad/internal/geom"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// What lies very far from the rest is left out, since showing it would shrink the rest to nothing.
const (
	// pageReach is how far around a page things are shown, in lengths of its longer side.
	pageReach = 2
	// spreadReach is the same for an endless page, in median distances of its things from their middle.
	spreadReach = 12
	// leastReach is in pixels: a small drawing has no outliers that near.
	leastReach = 4000
)

// fit shows the page and what lies around it. Of an endless page it shows what is drawn.
func fit(t *drawtab.Tab) {
	if t.Is(levelio.Doodad) {
		t.Fit()
		return
	}
	level := t.Doc().Snapshot()
	var actors []image.Rectangle
	for _, rect := range t.ShownActors().In(chunk.World) {
		actors = append(actors, rect)
	}
	t.Run("Measuring the level", func(context.Context) (func() error, error) {
		found, err := measure(level, actors)
		return func() error {
			t.FitArea(found.area)
			if !found.area.In(t.Canvas.World()) { // it is too large even for the smallest zoom
				t.Canvas.CentreOn(found.middle)
			}
			if !found.leftOut.Empty() {
				at := geom.Middle(found.leftOut)
				t.Say(fmt.Sprintf("Something lies too far away to be shown too, near %d, %d.", at.X, at.Y))
			}
			return nil
		}, err
	})
}

// extent is what there is to see of a level.
type extent struct {
	area    image.Rectangle
	middle  image.Point     // of a chunk or an actor in the thick of the others
	leftOut image.Rectangle // one of those that are too far away, if any is
}

func measure(level *levelio.Drawing, actors []image.Rectangle) (found extent, err error) {
	things := slices.Clone(actors)
	var drawn image.Rectangle // to the pixel, where things has whole chunks
	for _, actor := range actors {
		drawn = drawn.Union(actor)
	}
	for _, layer := range level.Layers {
		bounds, err := chunk.Bounds(layer.Pixels)
		if err != nil {
			return found, err
		}
		drawn = drawn.Union(bounds)
		for _, at := range layer.Pixels.Coords(chunk.World) {
			things = append(things, at.Rect(layer.Pixels.Size()))
		}
	}
	page := image.Rectangle{Max: level.PageSize}
	if drawn.Empty() {
		return extent{area: page, middle: geom.Middle(page)}, nil
	}

	found.middle = middleOf(things)
	near := page.Inset(-pageReach * max(page.Dx(), page.Dy()))
	if level.HasEndlessPage() {
		spread := median(things, func(r image.Rectangle) int { return distance(r, found.middle) })
		near = geom.Box(found.middle).Inset(-max(spreadReach*spread, leastReach))
	}
	for _, thing := range things {
		if thing.Overlaps(near) {
			found.area = found.area.Union(thing.Intersect(drawn))
		} else {
			found.leftOut = thing
		}
	}
	if !level.HasEndlessPage() {
		found.area = found.area.Union(page)
	}
	return found, nil
}

// middleOf returns the middle of the thing that is nearest to the median of them all.
func middleOf(things []image.Rectangle) image.Point {
	centre := image.Pt(
		median(things, func(r image.Rectangle) int { return r.Min.X }),
		median(things, func(r image.Rectangle) int { return r.Min.Y }))
	nearer := func(a, b image.Rectangle) int { return cmp.Compare(distance(a, centre), distance(b, centre)) }
	return geom.Middle(slices.MinFunc(things, nearer))
}

func median(things []image.Rectangle, value func(image.Rectangle) int) int {
	values := make([]int, len(things))
	for i, thing := range things {
		values[i] = value(thing)
	}
	slices.Sort(values)
	return values[(len(values)-1)/2]
}

// distance is along the axis on which it is larger.
func distance(thing image.Rectangle, from image.Point) int {
	d := geom.Middle(thing).Sub(from)
	return max(d.X, -d.X, d.Y, -d.Y)
}
