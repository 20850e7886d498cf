package check

import (
	"image"
	"iter"
	"slices"

	"doodlepad/doodads"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
	"doodlepad/play"
)

func isSolid(s palette.Swatch) bool { return s.Solid }

// runsOf yields the drawn runs within an area. It passes over a chunk that cannot be read, a problem of its own.
func runsOf(pixels chunk.Source, area image.Rectangle) iter.Seq[chunk.Run] {
	return func(yield func(chunk.Run) bool) {
		for _, at := range pixels.Coords(area) {
			blob, err := pixels.Blob(at)
			if err != nil {
				continue
			}
			for run := range blob.Spans(at.Rect(pixels.Size())) {
				part := run.Rect().Intersect(area)
				run.X0, run.X1 = part.Min.X, part.Max.X
				if !part.Empty() && !yield(run) {
					return
				}
			}
		}
	}
}

// runsIn returns the parts of area that are drawn with a matching swatch.
func runsIn(d *levelio.Drawing, area image.Rectangle, matches func(palette.Swatch) bool) (runs []image.Rectangle) {
	for run := range runsOf(d.Acts(), area) {
		if index := run.Pixel.Index(); index < len(d.Palette) && matches(d.Palette[index]) {
			runs = append(runs, run.Rect())
		}
	}
	return runs
}

// regionsIn returns the rectangles of the actors of one role that overlap area.
func (c *actorCheck) regionsIn(area image.Rectangle, role doodads.Role) (regions []image.Rectangle) {
	for _, actor := range c.byRole[role] {
		if c.rect(actor).Overlaps(area) {
			regions = append(regions, c.rect(actor))
		}
	}
	return regions
}

func (c *actorCheck) solidsIn(area image.Rectangle) []image.Rectangle {
	return append(runsIn(c.level, area, isSolid), c.regionsIn(area, doodads.RoleSolidRegion)...)
}

func (c *actorCheck) firesIn(area image.Rectangle) []image.Rectangle {
	return append(runsIn(c.level, area, play.Burns), c.regionsIn(area, doodads.RoleFireRegion)...)
}

// liftFix moves an actor up until box, which moves with it, is clear of solids. It is nil if there is no room nearby.
func (c *actorCheck) liftFix(title string, actor *levelio.Actor, box image.Rectangle) *Fix {
	const furthest = 256
	solids := c.solidsIn(box.Union(box.Sub(image.Pt(0, furthest))))
	for lift := 1; lift < furthest; lift++ {
		up := image.Pt(0, -lift)
		if !slices.ContainsFunc(solids, box.Add(up).Overlaps) {
			return moveFix(title, actor, up)
		}
	}
	return nil
}

// aboveGround warns of a key, a gem or an exit that is mostly in solid pixels.
// A goal region cannot be seen, so any corner of it will do.
func (c *actorCheck) aboveGround(actor *levelio.Actor) {
	builtin := c.builtin(actor)
	if builtin == nil || !builtin.Role.IsPickup() && builtin.Role != doodads.RoleExit {
		return
	}
	rect := c.rect(actor)
	whole := rect.Dx() * rect.Dy()
	open := whole
	for _, run := range runsIn(c.level, rect, isSolid) {
		open -= run.Dx()
	}
	if open == 0 || open < whole/4 && !builtin.Invisible() {
		c.add(SunkInSolid, actor, c.liftFix("Lift It Out", actor, rect), c.name(actor)+" is sunk in something solid")
	}
}
