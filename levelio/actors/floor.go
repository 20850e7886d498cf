package actors

import (
	"context"
	"image"

	"doodlepad/internal/progress"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// DropToFloor lowers each actor named until it stands on solid or semisolid pixels. One whose
// feet are already in the ground is lifted onto it, and one over no floor stays and is counted.
// body gives the part of an actor that is drawn, in the world. It waits for the disk.
func DropToFloor(ctx context.Context, d *levelio.Drawing, ids []string, body func(*levelio.Actor) image.Rectangle) (all levelio.Actors, floorless int, err error) {
	set, falls := Pick(d.Actors, ids), map[string]int{}
	for i, actor := range set {
		if err := progress.Step(ctx, i, len(set)); err != nil {
			return nil, 0, err
		}
		rect := body(actor)
		floor, found, err := floorUnder(d, rect)
		if err != nil {
			return nil, 0, err
		}
		if found {
			falls[actor.ID] = floor - rect.Max.Y
		} else {
			floorless++
		}
	}
	return Place(d.Actors, ids, func(actor *levelio.Actor) image.Point { return actor.Point.Add(image.Pt(0, falls[actor.ID])) }), floorless, nil
}

// floorUnder returns the row on which a body comes to rest. The bottom of a bounded page is a floor.
func floorUnder(d *levelio.Drawing, body image.Rectangle) (y int, found bool, err error) {
	page := d.Page()
	// Starting from the waist lifts sunken feet, and ignores a ceiling that the head touches.
	shaft := image.Rectangle{image.Pt(body.Min.X, body.Max.Y-body.Dy()/2), image.Pt(body.Max.X, page.Max.Y)}
	if shaft.Empty() {
		return 0, false, nil
	}
	pixels := d.Layers[0].Pixels
	for _, at := range pixels.Coords(shaft) {
		rect := at.Rect(pixels.Size())
		if rect.Min.Y >= shaft.Max.Y {
			break
		}
		blob, err := pixels.Blob(at)
		if err != nil {
			return 0, false, err
		}
		for run := range blob.Spans(rect) {
			if i := run.Pixel.Index(); run.Rect().Overlaps(shaft) && i < len(d.Palette) && (d.Palette[i].Solid || d.Palette[i].Semisolid) {
				shaft.Max.Y = run.Y
				break
			}
		}
	}
	return shaft.Max.Y, shaft.Max.Y < chunk.World.Max.Y, nil
}
