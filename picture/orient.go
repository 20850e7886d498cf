package picture

import (
	"bytes"
	"image"

	"github.com/bep/imagemeta"
	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
)

// orientationOf returns the Exif orientation of a file, or 0 if it has none. A phone
// stores a photograph as its sensor saw it, and notes there which way is up.
func orientationOf(file []byte, format string) (orientation uint16) {
	container, hasExif := map[string]imagemeta.ImageFormat{"jpeg": imagemeta.JPEG, "tiff": imagemeta.TIFF, "webp": imagemeta.WebP}[format]
	if !hasExif {
		return 0
	}
	_, _ = imagemeta.Decode(imagemeta.Options{ // damaged Exif data is no reason to refuse the picture
		R: bytes.NewReader(file), ImageFormat: container, Sources: imagemeta.EXIF,
		ShouldHandleTag: func(tag imagemeta.TagInfo) bool { return tag.Namespace == "IFD0" && tag.Tag == "Orientation" },
		HandleTag: func(tag imagemeta.TagInfo) error {
			orientation, _ = tag.Value.(uint16)
			return imagemeta.ErrStopWalking
		},
	})
	return orientation
}

// upright undoes an Exif orientation.
func upright(stored image.Image, orientation uint16) image.Image {
	size := stored.Bounds().Size()
	w, h := float64(size.X), float64(size.Y)
	turn, needed := map[uint16]f64.Aff3{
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
	if onItsSide := turn[0] == 0; onItsSide {
		size.X, size.Y = size.Y, size.X
	}
	turned := image.NewRGBA(image.Rectangle{Max: size})
	draw.NearestNeighbor.Transform(turned, turn, stored, stored.Bounds(), draw.Src, nil)
	return turned
}
