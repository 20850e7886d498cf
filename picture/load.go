package picture

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/png"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"doodlepad/internal/filename"
	"doodlepad/levelio"
	"doodlepad/palette"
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
	// Frames is more than 1 for an animation, of which Image is the first.
	Frames int

	animation     []byte              // the file of an animated GIF
	number        int                 // of a frame that was split from one, from 1
	onClearGround bool                // its animation has transparency, even if this frame has none
	mixes         map[int]palette.Mix // that a PNG of ours records
}

// Name returns the file's name without folder or extension.
func (p Picture) Name() string {
	return filename.TrimExt(filepath.Base(p.Path))
}

func (p Picture) layerName() string {
	if p.number == 0 {
		return p.Name()
	}
	return fmt.Sprint(p.Name(), " ", p.number)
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
	p := Picture{Image: upright(file.image, file.orientation), Path: path, Lossy: file.lossy}
	switch file.format {
	case "gif":
		p.Frames = countGIFFrames(file.data)
		if p.Frames > 1 {
			p.animation = file.data
		}
	case "png":
		head := maps.Collect(headChunks(file.data))
		p.mixes = decodeMixes(head[mixChunk])
		if len(head["acTL"]) >= 4 { // an animated one has its number of frames there
			p.Frames = int(binary.BigEndian.Uint32(head["acTL"]))
		}
	}
	return p, nil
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
