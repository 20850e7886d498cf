package picture

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"path/filepath"
	"slices"
	"strings"

	"github.com/jsummers/gobmp"
	"golang.org/x/image/tiff"
	_ "golang.org/x/image/webp" // levelio registers PNG, GIF and JPEG

	"doodlepad/internal/filename"
	"doodlepad/internal/safefile"
	"doodlepad/levelio"
)

// Extensions are those of the pictures that Load reads.
var Extensions = []string{"png", "bmp", "gif", "jpg", "jpeg", "webp", "tif", "tiff"}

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

// Load reads a PNG, BMP, GIF, JPEG, WebP or TIFF, by its content, and turns it as its Exif data says.
// An error starts with path.
func Load(path string) (Picture, error) {
	file, err := read(path)
	if err != nil {
		return Picture{}, err
	}
	return Picture{upright(file.image, file.orientation), path, file.lossy}, nil
}

// AsWallpaper returns a picture's file in a form that the game reads: as it is if it has one, and else as a PNG.
func AsWallpaper(data []byte) ([]byte, error) {
	file, err := decode(data)
	if err != nil {
		return nil, err
	}
	if !slices.Contains([]string{"png", "jpeg", "gif"}, file.format) || file.orientation > 1 { // the game ignores Exif data
		var converted bytes.Buffer
		if err := png.Encode(&converted, upright(file.image, file.orientation)); err != nil {
			return nil, err
		}
		data = converted.Bytes()
	}
	return data, levelio.CheckWallpaper(data)
}

// decoded is a picture as its file stores it.
type decoded struct {
	image       image.Image
	format      string
	orientation uint16
	lossy       bool
}

func read(path string) (decoded, error) {
	data, err := levelio.ReadFile(path)
	if err != nil {
		return decoded{}, err
	}
	file, err := decode(data)
	return file, safefile.Named(path, err)
}

func decode(data []byte) (decoded, error) {
	img, format, err := levelio.DecodeImage(data)
	if err != nil {
		return decoded{}, explain(data, err)
	}
	if img.Bounds().Empty() {
		return decoded{}, errors.New("the picture has no pixels")
	}
	file := decoded{img, format, orientationOf(data, format), format == "jpeg"}
	if format == "webp" {
		switch planes := img.(type) {
		case *image.YCbCr:
			stretchVideoRange(planes)
			file.lossy = true
		case *image.NYCbCrA:
			stretchVideoRange(&planes.YCbCr)
			file.lossy = true
		}
	}
	return file, nil
}

// explain keeps a whole file of a kind that we cannot read from being called damaged.
func explain(data []byte, err error) error {
	const advice = "save it as PNG or JPEG"
	head := data[:min(len(data), 64)]
	if cause, ok := errors.AsType[tiff.UnsupportedError](err); ok {
		return fmt.Errorf("this kind of TIFF cannot be read (%s): %s", string(cause), advice)
	}
	if cause, ok := errors.AsType[gobmp.UnsupportedError](err); ok {
		return fmt.Errorf("this kind of BMP cannot be read (%s): %s", string(cause), advice)
	}
	switch {
	case bytes.Contains(head, []byte("WEBPVP8X")) && bytes.Contains(head, []byte("ANIM")):
		return errors.New("an animated WebP cannot be read: " + advice)
	case bytes.Index(head, []byte("ftyp")) == 4:
		return errors.New("HEIC, AVIF and video files cannot be read: " + advice)
	case bytes.HasPrefix(head, []byte("%PDF")):
		return errors.New("a PDF cannot be read: " + advice)
	}
	return err
}

// stretchVideoRange mends a lossy WebP. Its values run from 16 to 235, which its decoder
// hands over as if they ran from 0 to 255, so that white would be grey.
func stretchVideoRange(img *image.YCbCr) {
	stretch := func(plane []uint8, from, span, to float64) {
		var table [256]uint8
		for v := range table {
			table[v] = uint8(min(max((float64(v)-from)*255/span+to+0.5, 0), 255))
		}
		for i, v := range plane {
			plane[i] = table[v]
		}
	}
	stretch(img.Y, 16, 219, 0)
	stretch(img.Cb, 128, 224, 128)
	stretch(img.Cr, 128, 224, 128)
}
