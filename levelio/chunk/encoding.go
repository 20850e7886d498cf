package chunk

import (
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"slices"
	"strconv"
)

// Encoding is a way to store a chunk in a file.
type Encoding string

// The encodings, by the names that users and files give them.
const (
	Points Encoding = "points"
	RLE    Encoding = "rle"
	JSON   Encoding = "json"
)

// ParseEncoding checks an encoding's name.
func ParseEncoding(name string) (Encoding, error) {
	if !slices.Contains([]Encoding{Points, RLE, JSON}, Encoding(name)) {
		return "", fmt.Errorf("%.40q is not a chunk encoding: choose points, rle or json", name)
	}
	return Encoding(name), nil
}

// BinaryEncoding tells the encoding of a .bin member from its first byte, or gives "".
func BinaryEncoding(first byte) Encoding {
	switch first {
	case pointsMark:
		return Points
	case rleMark:
		return RLE
	}
	return ""
}

// Append appends the encoded form of the chunk that covers rect.
func (e Encoding) Append(out []byte, b Blob, rect image.Rectangle) []byte {
	switch e {
	case RLE:
		return append(out, b...)
	case JSON:
		return appendJSON(out, b, rect)
	default:
		return appendPoints(out, b, rect)
	}
}

func appendPoints(out []byte, b Blob, rect image.Rectangle) []byte {
	out = append(out, pointsMark)
	for run := range b.Spans(rect) {
		// A pixel's y and index take at most 7 bytes, and are written as one word.
		var word [8]byte
		tail := len(binary.AppendUvarint(binary.AppendVarint(word[:0], int64(run.Y)), uint64(run.Pixel.Index())))
		for x := run.X0; x < run.X1; x++ {
			out = binary.AppendVarint(out, int64(x))
			out = binary.LittleEndian.AppendUint64(out, binary.LittleEndian.Uint64(word[:]))[:len(out)+tail]
		}
	}
	return out
}

func appendJSON(out []byte, b Blob, rect image.Rectangle) []byte {
	out = append(out, `{"type":0,"data":{`...)
	opening := `"`
	for run := range b.Spans(rect) {
		tail := "," + strconv.Itoa(run.Y) + `":` + strconv.Itoa(run.Pixel.Index())
		for x := run.X0; x < run.X1; x++ {
			out = append(strconv.AppendInt(append(out, opening...), int64(x), 10), tail...)
			opening = `,"`
		}
	}
	return append(out, "}}"...)
}

var errCutShort = errors.New("its data stops in the middle of a number")

// DecodeBinary reads a .bin member as the chunk that covers rect.
func DecodeBinary(data []byte, rect image.Rectangle) (Blob, error) {
	if len(data) == 0 {
		return Erased, errors.New("it has no data")
	}
	switch data[0] {
	case rleMark:
		return decodeRLE(data[1:], rect.Dx()*rect.Dy())
	case pointsMark:
		c := New(rect)
		defer c.Recycle()
		err := c.plotTriples(data[1:])
		if err != nil {
			return Erased, err
		}
		return c.Blob(), nil
	}
	return Erased, fmt.Errorf("its type %d is unknown", data[0])
}

// numbers reads varints, and remembers if one was cut short.
type numbers struct {
	data []byte
	cut  bool
}

func (n *numbers) next() uint64 {
	if len(n.data) > 0 && n.data[0] < 0x80 { // most are one byte
		value := n.data[0]
		n.data = n.data[1:]
		return uint64(value)
	}
	value, length := binary.Uvarint(n.data)
	if length <= 0 {
		n.data, n.cut = nil, true
		return 0
	}
	n.data = n.data[length:]
	return value
}

func unzigzag(value uint64) int { return int(value>>1) ^ -int(value&1) }

// isBlob reports whether runs are already as a Blob has them: drawn, complete,
// and each as long and as briefly written as it can be.
func isBlob(runs []byte, room int) bool {
	last, drawn := -1, false
	for len(runs) > 0 {
		index, indexBytes := shortUvarint(runs)
		count, countBytes := shortUvarint(runs[indexBytes:])
		if indexBytes == 0 || count == 0 || index == last || index > 255 && index != rleEmpty {
			return false
		}
		runs, room, last, drawn = runs[indexBytes+countBytes:], room-count, index, drawn || index != rleEmpty
	}
	return room == 0 && drawn
}

// shortUvarint reads a number of up to three bytes that wastes none, and else returns zeros.
func shortUvarint(data []byte) (value, length int) {
	switch {
	case len(data) > 0 && data[0] < 0x80:
		return int(data[0]), 1
	case len(data) > 1 && data[1]-1 < 0x7f:
		return int(data[0]&0x7f) | int(data[1])<<7, 2
	case len(data) > 2 && data[1] >= 0x80 && data[2]-1 < 0x7f:
		return int(data[0]&0x7f) | int(data[1]&0x7f)<<7 | int(data[2])<<14, 3
	}
	return 0, 0
}

func decodeRLE(data []byte, room int) (Blob, error) {
	if isBlob(data, room) {
		return Blob(string(rune(rleMark)) + string(data)), nil
	}
	runs := newBuilder()
	for in := (numbers{data: data}); len(in.data) > 0; {
		index, count := in.next(), in.next()
		switch {
		case in.cut:
			return Erased, errCutShort
		case index > 255 && index != rleEmpty:
			return Erased, badIndex(index)
		case count > uint64(room):
			return Erased, errors.New("its runs overflow the chunk")
		}
		runs.add(Ink(int(index)), int(count))
		room -= int(count)
	}
	runs.add(Empty, room) // the game leaves out a last run
	return runs.blob(), nil
}

func (c *Chunk) plotTriples(data []byte) error {
	for in := (numbers{data: data}); len(in.data) > 0; {
		in.data = c.plotUsualTriples(in.data)
		x, y, index := unzigzag(in.next()), unzigzag(in.next()), in.next()
		if in.cut {
			return errCutShort
		}
		if index > 255 {
			return badIndex(index)
		}
		c.plot(x, y, Ink(int(index)))
	}
	return nil
}

// plotUsualTriples reads each triple as one word, while its y takes two bytes, its x two or three, and its index one.
// That is nearly all of a level. It returns the rest, which is never nothing.
func (c *Chunk) plotUsualTriples(data []byte) []byte {
	pix, corner, size := c.Pix, c.Rect.Min, uint(c.Rect.Dx())
	for len(data) >= 8 {
		word := binary.LittleEndian.Uint64(data)
		x := word&0x7f | word>>1&0x3f80
		switch {
		case word&0x80_8080_8080 == 0x00_0080_0080:
			word, data = word>>16, data[5:]
		case word&0x8080_8080_8080 == 0x0000_8000_8080:
			x |= word >> 2 & 0x1f_c000
			word, data = word>>24, data[6:]
		default:
			return data
		}
		dx, dy := uint(unzigzag(x)-corner.X), uint(unzigzag(word&0x7f|word>>1&0x3f80)-corner.Y)
		if dx < size && dy < size {
			pix[dy*size+dx] = Ink(int(word >> 16 & 0x7f))
		}
	}
	return data
}

// plot drops a pixel that is filed under the wrong chunk, which the game never shows.
func (c *Chunk) plot(x, y int, p Pixel) {
	size := uint(c.Rect.Max.X - c.Rect.Min.X)
	if dx, dy := uint(x-c.Rect.Min.X), uint(y-c.Rect.Min.Y); dx < size && dy < size {
		c.Pix[dy*size+dx] = p
	}
}

func badIndex(index uint64) error { return fmt.Errorf("colour number %d is past 255", index) }
