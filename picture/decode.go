package picture

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"

	"github.com/gen2brain/heic"
	"github.com/jsummers/gobmp"
	"golang.org/x/image/tiff"
	_ "golang.org/x/image/webp" // levelio registers PNG, GIF and JPEG

	"doodlepad/internal/safefile"
	"doodlepad/levelio"
)

// use is what a picture is read for, which decides how large it may be.
type use int

const (
	wholeUse   use = iota // every pixel is kept
	reducedUse            // it is made smaller at once
)

// A JPEG of mostPhotoPixels takes at most 630 MB when it is decoded, beside its file.
const (
	mostPhotoPixels = 200 << 20
	mostFileBytes   = 256 << 20
)

// ErrOnlyPhoto marks a picture that is too large to be read whole, but that LoadReduced can read.
var ErrOnlyPhoto = errors.New("so large a picture can only be read as a photo of a drawing")

var errNarrowHEIC = errors.New("a HEIC under 100 px wide cannot be read")

// decoded is a picture as its file stores it.
type decoded struct {
	image       image.Image
	data        []byte
	format      string
	orientation int
	lossy       bool
}

func read(path string, use use) (decoded, error) {
	data, err := levelio.ReadFileUpTo(path, mostFileBytes)
	if err != nil {
		return decoded{}, err
	}
	file, err := decode(data, use)
	return file, safefile.Named(path, err)
}

func decode(data []byte, use use) (decoded, error) {
	config, format, err := decodeConfig(data)
	if err != nil {
		return decoded{}, explain(data, err)
	}
	err = checkSize(data, config, format, use)
	if err != nil {
		return decoded{}, err
	}
	tags := tagsOf(data, format)
	file := decoded{data: data, format: format, orientation: tags.first("Orientation"),
		lossy: format == "jpeg" || format == "heic"}
	switch {
	case format == "tiff" && isFax(tags):
		file.image, err = decodeFax(data, config, tags)
	case format == "heic":
		file.image, err = decodeHEIC(data, config)
	default:
		file.image, _, err = image.Decode(bytes.NewReader(data))
	}
	if err != nil {
		return decoded{}, explain(data, err)
	}
	if file.image.Bounds().Empty() {
		return decoded{}, errors.New("the picture has no pixels")
	}
	if format == "webp" {
		switch planes := file.image.(type) {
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

// decodeConfig asks the HEIC decoder directly: through package image it would know only one of the
// format's brands, and get only the first 4 kB of a header, which a phone's photo exceeds.
func decodeConfig(data []byte) (image.Config, string, error) {
	if isHEIC(data) {
		config, err := heic.DecodeConfig(bytes.NewReader(data))
		return config, "heic", err
	}
	return image.DecodeConfig(bytes.NewReader(data))
}

func decodeHEIC(data []byte, config image.Config) (image.Image, error) {
	const narrowest = 100 // below this the decoder mixes up the rows, and reports nothing
	if config.Width < narrowest {
		return nil, errNarrowHEIC
	}
	return heic.Decode(bytes.NewReader(data))
}

func isHEIC(data []byte) bool {
	const brandsEnd = 32
	head := data[:min(len(data), brandsEnd)]
	hasBrand := bytes.Contains(head, []byte("heic")) || bytes.Contains(head, []byte("heix"))
	return hasBrand && bytes.Index(head, []byte("ftyp")) == 4
}

// checkSize allows more to the one kind of file that is decoded in at most three bytes a pixel.
func checkSize(data []byte, config image.Config, format string, use use) error {
	err := levelio.CheckImageSize(config.Width, config.Height)
	isPlainJPEG := format == "jpeg" && config.ColorModel == color.YCbCrModel && !isProgressive(data)
	if err == nil || !isPlainJPEG || max(config.Width, config.Height) > levelio.MaxImageSide {
		return err
	}
	if config.Width*config.Height > mostPhotoPixels {
		return fmt.Errorf("a photo of %d×%d is %w of 200 megapixels", config.Width, config.Height, levelio.ErrLimit)
	}
	if use == wholeUse {
		return fmt.Errorf("%w: %w", err, ErrOnlyPhoto)
	}
	return nil
}

// isProgressive walks a JPEG's segments to the one that starts its frame. Decoding a progressive
// one takes five times the memory.
func isProgressive(jpeg []byte) bool {
	const baseline, extended, progressive = 0xc0, 0xc1, 0xc2
	for at := 2; at+4 <= len(jpeg) && jpeg[at] == 0xff; {
		switch jpeg[at+1] {
		case baseline, extended:
			return false
		case progressive:
			return true
		}
		at += 2 + int(jpeg[at+2])<<8 + int(jpeg[at+3])
	}
	return true
}

// explain keeps a whole file of a kind that we cannot read from being called damaged.
func explain(data []byte, err error) error {
	const advice = "save it as PNG or JPEG"
	tiffCause, isOddTIFF := errors.AsType[tiff.UnsupportedError](err)
	bmpCause, isOddBMP := errors.AsType[gobmp.UnsupportedError](err)
	head := data[:min(len(data), 64)]
	switch {
	case isOddTIFF:
		return fmt.Errorf("this kind of TIFF cannot be read (%s): %s", string(tiffCause), advice)
	case isOddBMP:
		return fmt.Errorf("this kind of BMP cannot be read (%s): %s", string(bmpCause), advice)
	case bytes.Contains(head, []byte("WEBPVP8X")) && bytes.Contains(head, []byte("ANIM")):
		return errors.New("an animated WebP cannot be read: " + advice)
	case errors.Is(err, errNarrowHEIC):
		return fmt.Errorf("%w: %s", err, advice)
	case isHEIC(data): // the decoder tells no cause
		return errors.New("this HEIC is damaged, or of a kind that cannot be read: " + advice)
	case bytes.Index(head, []byte("ftyp")) == 4:
		return errors.New("AVIF and video files cannot be read: " + advice)
	case bytes.HasPrefix(head, []byte("%PDF")):
		return errors.New("a PDF cannot be read: " + advice)
	}
	return levelio.ImageError(err)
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
