package levelio

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	_ "image/gif" // wallpapers come in these three formats
	_ "image/jpeg"
	_ "image/png"
	"math"

	"doodlepad/levelio/archive"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// The limits lie far above real use. docs/format.md states them.
const (
	MaxHeaderBytes      = 64 << 20 // without a legacy ChunkMap
	MaxChunkBytes       = 64 << 20
	MaxAttachmentBytes  = 64 << 20
	MaxAttachmentsBytes = 256 << 20
	MaxLegacyBytes      = 512 << 20 // a JSON or gzip file, expanded
	MaxActors           = 200_000
	MaxLayers           = 4096
	MaxDoodadSide       = 4096
	MaxImageSide        = 32768
	MaxImagePixels      = 64 << 20

	maxHeaderValues  = 1_000_000
	maxMapChunks     = 200_000 // in the ChunkMaps of one header
	maxOldChunkSize  = 4096
	maxOldChunkArea  = 1 << 30
	maxOldChunkBytes = 64 << 20 // as runs
	maxImageSizeText = "32,768 px a side and 64 megapixels"
)

// ErrLimit marks input that is past one of the limits.
var ErrLimit = errors.New("past the limit")

func pastLimit(what, limit string) error { return fmt.Errorf("%s is %w of %s", what, ErrLimit, limit) }

// CheckSize returns an error that names what is larger than its limit, a whole number of MB.
func CheckSize(what string, size, limit int64) error {
	if size > limit {
		return pastLimit(what, fmt.Sprintf("%d MB", limit>>20))
	}
	return nil
}

// CheckImageSize refuses a picture that is too large to be decoded.
func CheckImageSize(width, height int) error {
	if max(width, height) > MaxImageSide || width*height > MaxImagePixels {
		return pastLimit(fmt.Sprintf("a picture of %d×%d", width, height), maxImageSizeText)
	}
	return nil
}

// ImageError puts a picture decoder's error in plain words.
func ImageError(err error) error {
	if errors.Is(err, image.ErrFormat) {
		return errors.New("it is not a picture in a format that Doodlepad reads")
	}
	return fmt.Errorf("the picture is damaged: %w", err)
}

// DecodeImage decodes a picture in any registered format, once it has checked its dimensions.
func DecodeImage(data []byte) (picture image.Image, format string, err error) {
	config, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, "", ImageError(err)
	}
	err = CheckImageSize(config.Width, config.Height)
	if err != nil {
		return nil, "", err
	}
	picture, format, err = image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, "", ImageError(err)
	}
	return picture, format, nil
}

// CheckLimits refuses a drawing that could not be opened again once saved.
func (d *Drawing) CheckLimits() error {
	switch {
	case len(d.Palette) > palette.Max:
		return pastLimit(fmt.Sprintf("a palette of %d swatches", len(d.Palette)), "256")
	case len(d.Actors) > MaxActors:
		return pastLimit("the number of actors", "200,000")
	case len(d.Layers) > MaxLayers:
		return errTooManyLayers
	case max(d.Size.W, d.Size.H) > MaxDoodadSide:
		return pastLimit(fmt.Sprintf("a doodad of %d×%d", d.Size.W, d.Size.H), "4,096 px a side")
	}
	for _, n := range []int{d.PageSize.X, d.PageSize.Y, d.Hitbox.X, d.Hitbox.Y, d.Hitbox.W, d.Hitbox.H} {
		if max(n, -n) > math.MaxInt32 {
			return pastLimit(fmt.Sprintf("a page or hitbox measure of %d", n), "±2,147,483,647")
		}
	}
	for _, actor := range d.Actors {
		if !actor.Point.In(chunk.World) {
			return fmt.Errorf("an actor at %d,%d is %w", actor.Point.X, actor.Point.Y, chunk.ErrTooFar)
		}
	}
	if d.Kind == Level {
		err := d.checkLayers()
		if err != nil {
			return err
		}
	}
	var total int64
	for name, data := range d.Files {
		if name == "" || archive.PlainName(name) != name {
			const format = "%.80q cannot name an attachment: it has a backslash, or a part that is empty or only dots"
			return fmt.Errorf(format, name)
		}
		err := CheckSize("the attachment "+name, int64(len(data)), MaxAttachmentBytes)
		if err != nil {
			return err
		}
		total += int64(len(data))
	}
	return CheckSize("the size of all attachments", total, MaxAttachmentsBytes)
}

var (
	errTooManyValues = pastLimit("the header", "1,000,000 values")
	errTooManyLayers = pastLimit("the number of layers", "4,096")
)

func checkHeaderSize(header []byte) error {
	if bytes.Count(header, []byte(",")) > maxHeaderValues {
		return errTooManyValues
	}
	return CheckSize("the header", int64(len(header)), MaxHeaderBytes)
}

// oldChunks counts the chunks that are too large for the game. They are all decoded and cut
// up on opening, and a few bytes of a file can stand for 16 megapixels of them.
type oldChunks struct{ area, bytes int64 }

func (o *oldChunks) add(count, size int) error {
	if size <= chunk.MaxSize {
		return nil
	}
	o.area += int64(count) * int64(size*size)
	if o.area > maxOldChunkArea {
		return pastLimit("the area of its chunks larger than 255 px", "1,024 megapixels")
	}
	return nil
}

// meteredSource stops a reading of old chunks at their limit.
type meteredSource struct {
	chunk.Source
	read *oldChunks
}

func (m meteredSource) Blob(at chunk.Coord) (chunk.Blob, error) {
	blob, err := m.Source.Blob(at)
	m.read.bytes += int64(len(blob))
	if err == nil {
		err = CheckSize("the content of its chunks larger than 255 px", m.read.bytes, maxOldChunkBytes)
	}
	return blob, err
}
