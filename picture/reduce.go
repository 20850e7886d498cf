package picture

import (
	"image"
	"image/draw"
)

// LoadReduced reads a picture as Load does, lays it on white, and divides its size by the whole
// number that brings its longer side nearest to side. A photo is never held twice at full size.
func LoadReduced(path string, side int) (*image.RGBA, error) {
	file, err := read(path, reducedUse)
	if err != nil {
		return nil, err
	}
	size := file.image.Bounds().Size()
	factor := max((max(size.X, size.Y)+side/2)/side, 1)
	return upright(Reduce(file.image, factor), file.orientation).(*image.RGBA), nil
}

// Reduce averages squares of factor×factor pixels, laid on white.
func Reduce(src image.Image, factor int) *image.RGBA {
	bounds := src.Bounds()
	factor = min(factor, bounds.Dx(), bounds.Dy())
	small := image.NewRGBA(image.Rectangle{Max: bounds.Size().Div(factor)})
	line := image.NewRGBA(image.Rect(0, 0, bounds.Dx(), 1))
	sums := make([][4]int, small.Rect.Dx())
	count := factor * factor
	for y := range small.Rect.Dy() {
		clear(sums)
		for dy := range factor {
			draw.Draw(line, line.Rect, src, bounds.Min.Add(image.Pt(0, y*factor+dy)), draw.Src)
			pixels := line.Pix
			for x := range sums {
				sum := &sums[x]
				for range factor {
					p := [4]byte(pixels)
					sum[0] += int(p[0])
					sum[1] += int(p[1])
					sum[2] += int(p[2])
					sum[3] += int(p[3])
					pixels = pixels[4:]
				}
			}
		}
		row := small.Pix[y*small.Stride:]
		share := (1<<24 + count - 1) / count // 1/count in fixed point, which saves a division for each channel
		for x, sum := range sums {
			white := 255*count - sum[3]
			for c := range 3 {
				row[4*x+c] = uint8(min((sum[c]+white)*share>>24, 255))
			}
			row[4*x+3] = 0xff
		}
	}
	return small
}
