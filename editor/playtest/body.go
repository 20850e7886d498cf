package playtest

import (
	"image"
	"math"
)

// The game's numbers, in pixels and ticks.
const (
	fallSpeed  = 7
	sinkSpeed  = 3
	fallRate   = 0.25
	risingRate = 0.05
	stepHeight = 8
)

// body is a box that moves through terrain a pixel at a time, so that it passes through nothing.
type body struct {
	box      image.Rectangle
	vx, vy   float64
	dx, dy   float64 // the fractions of a pixel still to be moved
	footing  traits  // of what it stands on; none in the air
	touching traits  // of what has stopped it in this tick
}

func lerp(v, target, t float64) float64 { return v + float64((target-v)*t) } // unfused, to be the same on every processor

func (b *body) gravitate(wet bool) {
	target, rate := float64(fallSpeed), fallRate
	if wet {
		target = sinkSpeed
	}
	if b.vy < 0 {
		rate = risingRate
	}
	b.vy = lerp(b.vy, target, rate)
}

// wholePixels adds a speed to a fraction, and takes the whole pixels out of it.
func wholePixels(fraction *float64, speed float64) int {
	whole := math.Round(*fraction + speed)
	*fraction += speed - whole
	return int(whole)
}

func above(box image.Rectangle, rows int) image.Rectangle {
	return image.Rect(box.Min.X, box.Min.Y-rows, box.Max.X, box.Min.Y)
}

func below(box image.Rectangle, rows int) image.Rectangle {
	return image.Rect(box.Min.X, box.Max.Y, box.Max.X, box.Max.Y+rows)
}

func (b *body) move(t *terrain) {
	b.touching = 0
	b.moveAcross(t, wholePixels(&b.dx, b.vx))
	if rows := wholePixels(&b.dy, b.vy); rows < 0 {
		b.rise(t, -rows)
	} else {
		b.drop(t, rows)
	}
	b.findFooting(t)
}

func (b *body) findFooting(t *terrain) {
	b.footing = 0
	if b.vy < 0 {
		return
	}
	b.footing = t.floor(below(b.box, 1))
	if b.footing != 0 {
		b.vy, b.dy = 0, 0
		b.touching |= b.footing
	}
}

func (b *body) rise(t *terrain, rows int) {
	for range rows {
		if found := t.in(above(b.box, 1)); found&solid != 0 {
			b.vy, b.dy = 0, 0
			b.touching |= found
			return
		}
		b.box = b.box.Sub(image.Pt(0, 1))
	}
}

func (b *body) drop(t *terrain, rows int) {
	if t.in(below(b.box, rows))&(solid|semisolid) == 0 {
		b.box = b.box.Add(image.Pt(0, rows))
		return
	}
	for ; rows > 0 && t.floor(below(b.box, 1)) == 0; rows-- {
		b.box = b.box.Add(image.Pt(0, 1))
	}
}

// moveAcross climbs at most stepHeight in all, so that a steep slope is slow going.
func (b *body) moveAcross(t *terrain, columns int) {
	direction, climbed := 1, 0
	if columns < 0 {
		direction, columns = -1, -columns
	}
	for range columns {
		next := b.box.Add(image.Pt(direction, 0))
		edge := next
		if direction > 0 {
			edge.Min.X = edge.Max.X - 1
		} else {
			edge.Max.X = edge.Min.X + 1
		}
		found := t.in(edge)
		step, passable := b.stepOnto(t, edge, found)
		if !passable {
			b.vx, b.dx = 0, 0
			b.touching |= found
			return
		}
		climbed += step
		if climbed > stepHeight {
			return
		}
		b.box = next.Sub(image.Pt(0, step))
	}
}

// stepOnto says how far up the body must step to enter the column edge, which holds found, and whether it can.
func (b *body) stepOnto(t *terrain, edge image.Rectangle, found traits) (step int, passable bool) {
	if found&solid == 0 && (found&semisolid == 0 || b.footing == 0) {
		return 0, true
	}
	for step = 1; step <= stepHeight && t.in(above(b.box, step))&solid == 0; step++ {
		raised := edge.Sub(image.Pt(0, step))
		if t.in(raised)&solid == 0 && t.floor(below(raised, 1)) != 0 {
			return step, true
		}
	}
	return 0, found&solid == 0
}
