package terrain

import (
	"image"

	"doodlepad/internal/noise"
	"doodlepad/levelio/chunk"
)

// step is the spacing of the world's lattice, on which alone the noise is worked out.
// Pixels in between are interpolated, and only in the cells that an edge crosses.
const step = 8

// paint draws the landscape into the part of an empty chunk that lies in area.
func (l *land) paint(c *chunk.Chunk, area image.Rectangle) {
	area = area.Intersect(c.Rect)
	area.Min.Y = max(area.Min.Y, l.sky())
	cells := chunk.Cover(area, step)
	if cells.Empty() {
		return
	}
	var rows [2][chunk.MaxSize/step + 3]node
	upper, lower := rows[0][:cells.Dx()+1], rows[1][:cells.Dx()+1]
	for j := cells.Min.Y - 1; j <= cells.Max.Y; j++ {
		upper, lower = lower, upper
		for i := range lower {
			lower[i] = l.node((cells.Min.X+i)*step, j*step)
			lower[i].above = upper[i].depth
		}
		if j > cells.Min.Y {
			l.paintRow(c, area, image.Pt(cells.Min.X*step, (j-1)*step), upper, lower)
		}
	}
}

// paintRow draws the cells between two rows of nodes, the first of which is at corner.
func (l *land) paintRow(c *chunk.Chunk, area image.Rectangle, corner image.Point, upper, lower []node) {
	for i, end := 0, 0; i < len(upper)-1; i = end {
		// Neighbours of one material are filled together.
		material := upper[i].material()
		for end < len(upper) && upper[end].material() == material && lower[end].material() == material {
			end++
		}
		plain := end-i >= 2 && material != Surface
		end--
		if !plain {
			end = i + 1
		}
		rect := image.Rect(i*step, 0, end*step, step).Add(corner).Intersect(area)
		for y := rect.Min.Y; y < rect.Max.Y; y++ {
			row := c.Row(y)[rect.Min.X-c.Rect.Min.X : rect.Max.X-c.Rect.Min.X]
			if plain {
				chunk.Fill(row, l.ink(material, y))
				continue
			}
			down := float64(y-corner.Y) / step
			left, right := between(upper[i], lower[i], down), between(upper[end], lower[end], down)
			same := left.material()
			if same == right.material() {
				chunk.Fill(row, l.ink(same, y))
				continue
			}
			for x := range row {
				across := float64(rect.Min.X+x-corner.X-i*step) / step
				row[x] = l.ink(between(left, right, across).material(), y)
			}
		}
	}
}

func between(a, b node, t float64) node {
	return node{noise.Lerp(a.depth, b.depth, t), noise.Lerp(a.above, b.above, t), noise.Lerp(a.vein, b.vein, t)}
}
