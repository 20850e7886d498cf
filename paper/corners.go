package paper

import (
	"image"
	"math"
)

// Point is a place in a photo, in its pixels.
type Point struct{ X, Y float64 }

func (p Point) minus(q Point) Point   { return Point{p.X - q.X, p.Y - q.Y} }
func (p Point) dot(q Point) float64   { return p.X*q.X + p.Y*q.Y }
func (p Point) cross(q Point) float64 { return p.X*q.Y - p.Y*q.X }
func (p Point) length() float64       { return math.Sqrt(p.dot(p)) }

func (p Point) rounded() image.Point { return image.Pt(int(math.Round(p.X)), int(math.Round(p.Y))) }

// Corners are those of a sheet, clockwise from its top left. They may lie outside the photo.
type Corners [4]Point

// Turned returns the corners of the sheet turned a quarter clockwise.
func (c Corners) Turned() Corners { return Corners{c[3], c[0], c[1], c[2]} }

// Valid reports whether the corners go clockwise round a convex shape that is not tiny.
func (c Corners) Valid() bool {
	for i, corner := range c {
		in, out := corner.minus(c[(i+3)%4]), c[(i+1)%4].minus(corner)
		if !(in.length() >= smallestSide && in.cross(out) > leastCornerSine*in.length()*out.length()) {
			return false
		}
	}
	return true
}

// projection is a 3×3 matrix that maps one plane onto another, as perspective does.
type projection [3][3]float64

// projection maps the unit square onto the corners.
func (c Corners) projection() projection {
	right, bottom := c[1].minus(c[2]), c[3].minus(c[2])
	skew := c[0].minus(c[1]).minus(bottom)
	g, h := skew.cross(bottom)/right.cross(bottom), right.cross(skew)/right.cross(bottom)
	return projection{
		{c[1].X - c[0].X + g*c[1].X, c[3].X - c[0].X + h*c[3].X, c[0].X},
		{c[1].Y - c[0].Y + g*c[1].Y, c[3].Y - c[0].Y + h*c[3].Y, c[0].Y},
		{g, h, 1},
	}
}

func (m *projection) apply(x, y float64) Point {
	depth := 1 / (m[2][0]*x + m[2][1]*y + m[2][2])
	return Point{(m[0][0]*x + m[0][1]*y + m[0][2]) * depth, (m[1][0]*x + m[1][1]*y + m[1][2]) * depth}
}

func (m projection) inverse() (back projection) {
	for i := range 3 {
		for j := range 3 {
			back[j][i] = m[(i+1)%3][(j+1)%3]*m[(i+2)%3][(j+2)%3] - m[(i+1)%3][(j+2)%3]*m[(i+2)%3][(j+1)%3]
		}
	}
	return back
}

// SheetSize returns the size of the sheet once it is straight, at about the photo's own detail.
// Its shape is the one that a phone's lens would have shown as these corners.
func (p *Photo) SheetSize(c Corners) image.Point {
	frame, m := p.Frame()[2], c.projection()
	focal := focalLength * max(frame.X, frame.Y)
	side := func(j int) float64 {
		return math.Hypot(math.Hypot(m[0][j]-m[2][j]*frame.X/2, m[1][j]-m[2][j]*frame.Y/2), m[2][j]*focal)
	}
	aspect, area := side(0)/side(1), c[2].minus(c[0]).cross(c[3].minus(c[1]))/2
	w, h := math.Sqrt(area*aspect), math.Sqrt(area/aspect)
	scale := min(1, longestSheetSide/max(w, h))
	return image.Pt(max(int(w*scale+.5), smallestSide), max(int(h*scale+.5), smallestSide))
}

// straighten returns the sheet as seen from straight above. What lies outside the photo has an alpha of 0.
func (p *Photo) straighten(c Corners) *image.RGBA {
	size, m := p.SheetSize(c), c.projection()
	sheet, photo := image.NewRGBA(image.Rectangle{Max: size}), p.Image
	w, h := float64(photo.Rect.Dx()), float64(photo.Rect.Dy())
	inBands(size.Y, func(top, bottom int) {
		perPixel := 1 / float64(size.X)
		for y := top; y < bottom; y++ {
			row, v := sheet.Pix[y*sheet.Stride:], (float64(y)+.5)/float64(size.Y)
			for x := range size.X {
				at := m.apply((float64(x)+.5)*perPixel, v)
				if at.X < 0 || at.Y < 0 || at.X > w || at.Y > h {
					continue
				}
				sx := min(max(int(at.X*256)-128, 0), int(w-1)*256-1)
				sy := min(max(int(at.Y*256)-128, 0), int(h-1)*256-1)
				i, fx, fy := sy>>8*photo.Stride+sx>>8*4, sx&255, sy&255
				upper, lower := (*[8]uint8)(photo.Pix[i:]), (*[8]uint8)(photo.Pix[i+photo.Stride:])
				out := (*[4]uint8)(row[4*x:])
				for k := range 3 {
					a, b := int(upper[k])*(256-fx)+int(upper[k+4])*fx, int(lower[k])*(256-fx)+int(lower[k+4])*fx
					out[k] = uint8((a*(256-fy) + b*fy + 1<<15) >> 16)
				}
				out[3] = 0xff
			}
		}
	})
	return sheet
}
