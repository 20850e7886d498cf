package picture

import (
	"image"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
)

// upright undoes an Exif orientation: a phone stores a photo as its sensor saw it, and notes which way is up.
func upright(stored image.Image, orientation int) image.Image {
	size := stored.Bounds().Size()
	w, h := float64(size.X), float64(size.Y)
	turn, needed := map[int]f64.Aff3{
		2: {-1, 0, w, 0, 1, 0},
		3: {-1, 0, w, 0, -1, h},
		4: {1, 0, 0, 0, -1, h},
		5: {0, 1, 0, 1, 0, 0},
		6: {0, -1, h, 1, 0, 0},
		7: {0, -1, h, -1, 0, w},
		8: {0, 1, 0, -1, 0, w},
	}[orientation]
	if !needed {
		return stored
	}
	if turn[0] == 0 { // it lies on its side
		size.X, size.Y = size.Y, size.X
	}
	turned := image.NewRGBA(image.Rectangle{Max: size})
	draw.NearestNeighbor.Transform(turned, turn, stored, stored.Bounds(), draw.Src, nil)
	return turned
}
