package paper

import (
	"image"
)

// Places returns where in the level something of a size can stand, clear of walls, fire and water. Each is the middle
// of its foot, on a floor or on the bottom of the page. Those on one floor are about a spacing apart.
func (d *Drawing) Places(options Options, size image.Point, spacing int) (places []image.Point) {
	page := d.PageSize(options)
	cell := max(placeCell, max(page.X, page.Y)/placeCells)
	grid := d.obstacles(options, max(page.X/cell, 1), max(page.Y/cell, 1))
	half, height := size.X/2/cell+1, size.Y/cell+1
	free := make([]int, grid.w) // for each column, the empty cells above this row
	taken := map[image.Point]bool{}
	for y := range grid.h + 1 {
		roomy := 0 // how many columns up to this one have the height
		for right := range free {
			roomy++
			if free[right] < height {
				roomy = 0
			}
			x := right - half
			if roomy <= 2*half || y < grid.h && !bears(grid, x, y, half, placeSlope/cell+1) {
				continue
			}
			foot := image.Pt((2*x+1)*page.X/(2*grid.w), y*page.Y/grid.h)
			if !taken[foot.Div(spacing)] {
				taken[foot.Div(spacing)], places = true, append(places, foot)
			}
		}
		for x := range free {
			free[x]++
			if grid.at(x, y) != 0 {
				free[x] = 0
			}
		}
	}
	return places
}

// What a cell of the grid of obstacles holds.
const floorCell, hazardCell = 1, 2

// bears reports whether a floor touches a foot whose middle is at x, y, and lies not far below that middle.
func bears(grid plane, x, y, half, drop int) bool {
	var under, along uint8
	for down := range drop + 1 {
		under |= grid.at(x, y+down)
	}
	for i := x - half; i <= x+half && under == floorCell; i++ {
		along |= grid.at(i, y)
	}
	return along == floorCell
}

// obstacles reduces the drawing to a grid of floors and hazards.
func (d *Drawing) obstacles(options Options, w, h int) plane {
	var kinds [256]uint8
	for _, pen := range d.Pens {
		switch role := options.RoleOf(pen); {
		case role.isFloor():
			kinds[pen.label] = floorCell
		case role == Fire || role == Water:
			kinds[pen.label] = hazardCell
		}
	}
	grid := newPlane(w, h)
	for y := range d.pixels.h {
		from := d.pixels.row(y)
		for x := 0; x < len(from); x = runEnd(from, x) {
			if kinds[from[x]] == 0 {
				continue
			}
			covered := image.Rect(x*w/len(from), y*h/d.pixels.h,
				(runEnd(from, x)*w-1)/len(from)+1, ((y+1)*h-1)/d.pixels.h+1)
			for row := covered.Min.Y; row < covered.Max.Y; row++ {
				for i := covered.Min.X; i < covered.Max.X; i++ {
					grid.row(row)[i] |= kinds[from[x]]
				}
			}
		}
	}
	return grid
}
