package picture

import (
	"bytes"
	"cmp"
	"image"
	"io"
	"math/bits"

	"golang.org/x/image/ccitt"
	"golang.org/x/image/tiff"
)

// Values of a TIFF's tags.
const (
	group3, group4 = 3, 4 // Compression
	blackIsZero    = 1    // PhotometricInterpretation
	lowBitFirst    = 2    // FillOrder
	twoDimensional = 1    // a bit of T4Options
)

// A row of Group 3 begins with at least this many zeros, and a one.
const rowMarkZeros = 11

// isFax reports whether a TIFF is coded as scanners and fax machines code black and white.
func isFax(tags tags) bool {
	return tags.first("Compression") == group3 || tags.first("Compression") == group4
}

// decodeFax steps around two faults of package tiff: it ignores which value is black, and it fails on
// the padding that most programs put between the rows of Group 3.
func decodeFax(data []byte, config image.Config, tags tags) (img image.Image, err error) {
	if tags.first("Compression") == group3 {
		img, err = decodeGroup3(data, config, tags)
	} else {
		img, err = tiff.Decode(bytes.NewReader(data))
	}
	if err != nil {
		return nil, err
	}
	grey, isGrey := img.(*image.Gray)
	if isGrey && tags.first("PhotometricInterpretation") == blackIsZero {
		for i, value := range grey.Pix {
			grey.Pix[i] = ^value
		}
	}
	return img, nil
}

func decodeGroup3(data []byte, config image.Config, tags tags) (image.Image, error) {
	if tags.first("T4Options")&twoDimensional != 0 {
		return nil, tiff.UnsupportedError("two-dimensional Group 3 fax coding")
	}
	offsets, counts := tags["StripOffsets"], tags["StripByteCounts"]
	if len(offsets) == 0 || len(offsets) != len(counts) {
		return nil, tiff.UnsupportedError("Group 3 fax coding without a list of strips")
	}
	img := image.NewGray(image.Rect(0, 0, config.Width, config.Height))
	stripHeight := cmp.Or(tags.first("RowsPerStrip"), config.Height)
	y := 0
	for i, offset := range offsets {
		if offset < 0 || counts[i] < 0 || offset+counts[i] > len(data) {
			return nil, io.ErrUnexpectedEOF
		}
		rows := splitRows(data[offset:offset+counts[i]], tags.first("FillOrder") == lowBitFirst)
		for _, row := range rows[:max(min(len(rows), stripHeight, config.Height-y), 0)] {
			line := img.SubImage(image.Rect(0, y, config.Width, y+1)).(*image.Gray)
			err := ccitt.DecodeIntoGray(line, bytes.NewReader(row), ccitt.MSB, ccitt.Group3, nil)
			if err != nil {
				return nil, err
			}
			y++
		}
	}
	if y < config.Height {
		return nil, io.ErrUnexpectedEOF
	}
	return img, nil
}

// splitRows makes each row of a strip a stream of its own, with one mark before it. Its padding then
// lies at its end, where the decoder ignores it.
func splitRows(strip []byte, reversed bool) (rows [][]byte) {
	var row []byte
	written, zeros := 0, 0 // bits of the row; zeros read since the last one
	for _, b := range strip {
		if reversed {
			b = bits.Reverse8(b)
		}
		for i := 7; i >= 0; i-- {
			if b>>i&1 == 0 {
				zeros++
				continue
			}
			if zeros >= rowMarkZeros {
				rows = append(rows, row)
				row, written, zeros = nil, 0, rowMarkZeros
			}
			written += zeros
			for len(row) <= written/8+1 { // with room for the zeros that end the last code
				row = append(row, 0)
			}
			row[written/8] |= 0x80 >> (written % 8)
			written, zeros = written+1, 0
		}
	}
	return append(rows, row)[1:] // nothing comes before the first mark
}
