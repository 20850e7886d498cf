package render

import (
	"image"

	"doodlepad/levelio/chunk"
)

// Tracing is a picture to draw over.
type Tracing struct {
	Picture *Picture
	Area    image.Rectangle // of the world, to which it is stretched
}

// paint draws on dst, which is the world reduced by den. The picture is faded, so that it is not taken for pixels.
func (t *Tracing) paint(dst *image.RGBA, den int) {
	const opacity = 0x70
	whole := chunk.Cover(t.Area, den)
	area := whole.Intersect(dst.Rect)
	if area.Empty() {
		return
	}
	src := t.Picture.shrink(max(t.Picture.Rect.Dx()/whole.Dx(), 1))
	step := src.Rect.Dx() << 16 / whole.Dx()
	for y := area.Min.Y; y < area.Max.Y; y++ {
		from := wordRow(src, (y-whole.Min.Y)*src.Rect.Dy()/whole.Dy(), 0, src.Rect.Dx())
		row := wordRow(dst, y, area.Min.X, area.Max.X)
		for x := range row {
			row[x] = over(fade(from[(area.Min.X-whole.Min.X+x)*step>>16], opacity), row[x])
		}
	}
}
