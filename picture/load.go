package picture

import (
	"bytes"
	"image"
	"image/png"
	"path/filepath"
	"slices"
	"strings"

	"doodlepad/internal/filename"
	"doodlepad/levelio"
)

// Extensions are those of the pictures that Load reads.
var Extensions = []string{"png", "bmp", "gif", "jpg", "jpeg", "webp", "tif", "tiff", "heic", "heif"}

// HasExtension reports whether a file is named as one of those pictures.
func HasExtension(path string) bool {
	return slices.Contains(Extensions, strings.TrimPrefix(filename.Ext(path), "."))
}

// Picture is a decoded file.
type Picture struct {
	image.Image
	Path  string
	Lossy bool // as a JPEG is, whose flat areas are not quite of one colour
}

// Name returns the file's name without folder or extension.
func (p Picture) Name() string {
	return filename.TrimExt(filepath.Base(p.Path))
}

// Size returns the picture's size, with the margin that a GIF's frame can have.
func (p Picture) Size() image.Point { return p.Bounds().Max }

// Load reads a PNG, BMP, GIF, JPEG, WebP, TIFF or HEIC, by its content, and turns it upright.
// An error starts with path.
func Load(path string) (Picture, error) {
	file, err := read(path, wholeUse)
	if err != nil {
		return Picture{}, err
	}
	return Picture{upright(file.image, file.orientation), path, file.lossy}, nil
}

// AsWallpaper returns a picture's file in a form that the game reads: as it is if it has one, and else as a PNG.
func AsWallpaper(data []byte) ([]byte, error) {
	file, err := decode(data, wholeUse)
	if err != nil {
		return nil, err
	}
	turned := file.orientation > 1 // the game ignores Exif data
	if turned || !slices.Contains([]string{"png", "jpeg", "gif"}, file.format) {
		var converted bytes.Buffer
		err = png.Encode(&converted, upright(file.image, file.orientation))
		if err != nil {
			return nil, err
		}
		data = converted.Bytes()
	}
	return data, levelio.CheckWallpaper(data)
}
