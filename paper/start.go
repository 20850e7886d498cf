package paper

import (
	"image"
	"math"
)

// flagID is fixed so that a photo always gives the same file.
const flagID = "00000000-0000-4000-8000-000000000001"

var (
	// flagFoot is the point of a start flag on which the player's feet come to stand.
	flagFoot = image.Pt(43, 84)
	// headroom is the space that the player needs above its feet, with some to spare.
	headroom = image.Pt(64, 64)
)

// Start returns where in the level the player can stand safely: on a floor, with room, clear of fire and water.
// Unless told where, it prefers a place low on the left and under a roof, since the top of the drawing's outer wall is a floor too.
func (d *Drawing) Start(options Options) (feet image.Point, found bool) {
	page := d.PageSize(options)
	cell := max(4, max(page.X, page.Y)/600)
	const floor, obstacle = 1, 2
	var kinds [256]uint8
	for i, pen := range d.sheet.pens {
		switch role := options.RoleOf(pen); {
		case role.isFloor():
			kinds[i+1] = floor
		case role == Fire || role == Water:
			kinds[i+1] = obstacle
		}
	}
	grid := newPlane(max(page.X/cell, 1), max(page.Y/cell, 1))
	for y := range d.pixels.h {
		from, to := d.pixels.row(y), grid.row(y*grid.h/d.pixels.h)
		for x := 0; x < len(from); x = runEnd(from, x) {
			if kinds[from[x]] == 0 {
				continue
			}
			for i, last := x*grid.w/len(from), (runEnd(from, x)-1)*grid.w/len(from); i <= last; i++ {
				to[i] |= kinds[from[x]]
			}
		}
	}
	half, height, drop := headroom.X/2/cell+1, headroom.Y/cell+1, 12/cell+1
	free, roofed := make([]int, grid.w), make([]bool, grid.w) // for each column: the empty cells above this row, and whether a floor is above those
	least := math.Inf(1)
	for y := range grid.h + 1 {
		for x := half; x < grid.w-half; x++ {
			hasRoom, supported, touches := true, 0, y == grid.h
			for i := x - half; i <= x+half && hasRoom; i++ {
				hasRoom = free[i] >= height
				touches = touches || grid.at(i, y) == floor
			}
			if !hasRoom || !touches {
				continue
			}
			for i := x - half; i <= x+half; i++ {
				var below uint8
				for down := range drop {
					below |= grid.at(i, y+down)
				}
				if below == floor || y == grid.h {
					supported++
				}
			}
			cost := float64(x)/float64(grid.w) - float64(y)/float64(grid.h)
			if !roofed[x] {
				cost += 2
			}
			if y == grid.h { // the bottom of the page bears the player too
				cost += 5
			}
			if near := options.StartNear; near != nil {
				cost = Point{float64(x) - near.X*float64(grid.w), float64(y) - near.Y*float64(grid.h)}.length()
			}
			if supported > 2*half && cost < least {
				feet, least = image.Pt((2*x+1)*page.X/(2*grid.w), y*page.Y/grid.h), cost
			}
		}
		for x := range free {
			free[x]++
			if kind := grid.at(x, y); kind != 0 {
				free[x], roofed[x] = 0, roofed[x] || kind&floor != 0
			}
		}
	}
	return feet, !math.IsInf(least, 1)
}
