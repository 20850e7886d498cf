package picture

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/binary"
	"hash/crc32"
	"io"

	"github.com/klauspost/compress/zlib"
)

// The libraries' encoders want a whole image.Image, and ask it for one pixel at a time. These two take rows.

// WritePNG writes a picture as PNG.
func WritePNG(ctx context.Context, w io.Writer, s Stream) error {
	deflater, _ := zlib.NewWriterLevel(nil, 4) // a valid level
	return writePNG(ctx, w, s, deflater)
}

const pngSignature = "\x89PNG\r\n\x1a\n"

// PNG's colour types, and the row filters that we use.
const (
	trueColour, indexed, withAlpha = 2, 3, 6
	noFilter, filterUp             = 0, 2
)

func (s Stream) colourType() byte {
	switch {
	case s.Colours != nil:
		return indexed
	case s.Opaque:
		return trueColour
	}
	return withAlpha
}

// pngHead returns all that comes before the pixels.
func pngHead(s Stream) []byte {
	kind := s.colourType()
	var head bytes.Buffer
	head.WriteString(pngSignature)
	size := binary.BigEndian.AppendUint32(nil, uint32(s.Size.X))
	size = binary.BigEndian.AppendUint32(size, uint32(s.Size.Y))
	_, _ = pngChunks{&head, "IHDR"}.Write(append(size, 8, kind, 0, 0, 0)) // a bytes.Buffer does not fail
	if kind == indexed {
		var colours, alphas []byte
		for _, c := range s.Colours {
			colours = append(colours, c.R, c.G, c.B)
			alphas = append(alphas, c.A)
		}
		_, _ = pngChunks{&head, "PLTE"}.Write(colours)
		if !s.Opaque {
			_, _ = pngChunks{&head, "tRNS"}.Write(alphas)
		}
	}
	if len(s.Mixes) > 0 {
		_, _ = pngChunks{&head, mixChunk}.Write(encodeMixes(s.Mixes))
	}
	return head.Bytes()
}

func writePNG(ctx context.Context, w io.Writer, s Stream, deflater *zlib.Writer) error {
	_, err := w.Write(pngHead(s))
	if err != nil {
		return err
	}

	data := bufio.NewWriterSize(pngChunks{w, "IDAT"}, 64<<10)
	deflater.Reset(data)
	var line, previous []byte
	err = s.Rows(ctx, func(row []byte) error {
		// Flat colours and tiled patterns repeat as they are, and a filter would only hide that.
		// A repeated row is the exception.
		repeated := bytes.Equal(row, previous)
		previous = append(previous[:0], row...)
		line = append(line[:0], noFilter)
		if s.colourType() == trueColour {
			for i := 0; i < len(row); i += 4 {
				line = append(line, row[i], row[i+1], row[i+2])
			}
		} else {
			line = append(line, row...)
		}
		if repeated {
			clear(line)
			line[0] = filterUp
		}
		_, err := deflater.Write(line)
		return err
	})
	if err != nil {
		return err
	}
	errDeflate := deflater.Close()
	errFlush := data.Flush()
	_, err = pngChunks{w, "IEND"}.Write(nil)
	return cmp.Or(errDeflate, errFlush, err)
}

// pngChunks makes each write a PNG chunk of one kind.
type pngChunks struct {
	w    io.Writer
	kind string
}

func (c pngChunks) Write(data []byte) (int, error) {
	head := append(binary.BigEndian.AppendUint32(nil, uint32(len(data))), c.kind...)
	sum := crc32.Update(crc32.ChecksumIEEE(head[4:]), crc32.IEEETable, data)
	for _, part := range [][]byte{head, data, binary.BigEndian.AppendUint32(nil, sum)} {
		_, err := c.w.Write(part)
		if err != nil {
			return 0, err
		}
	}
	return len(data), nil
}

// bmpHeader is a BMP's file header and its version 4 info header, the first that has alpha.
type bmpHeader struct {
	Magic                                   [2]byte
	FileSize, _, DataOffset, InfoSize       uint32
	Width, Height                           int32
	Planes, Bits                            uint16
	Compression, DataSize                   uint32
	_                                       [4]uint32
	RedMask, GreenMask, BlueMask, AlphaMask uint32
	ColourSpace                             [4]byte
	_                                       [12]uint32
}

// WriteBMP writes a picture as BMP, from the top down: 24 bits a pixel, or 32 with alpha.
func WriteBMP(ctx context.Context, w io.Writer, s Stream) error {
	const fileHeaderSize, bitFields = 14, 3
	h := bmpHeader{Magic: [2]byte{'B', 'M'}, Width: int32(s.Size.X), Height: int32(-s.Size.Y),
		Planes: 1, Bits: 24, ColourSpace: [4]byte{'B', 'G', 'R', 's'}}
	if !s.Opaque {
		h.Bits, h.Compression = 32, bitFields
		h.RedMask, h.GreenMask, h.BlueMask, h.AlphaMask = 0xff0000, 0xff00, 0xff, 0xff000000
	}
	step := int(h.Bits / 8)
	line := make([]byte, (s.Size.X*step+3)&^3) // a row is padded to whole words
	h.DataOffset, h.DataSize = uint32(binary.Size(h)), uint32(len(line)*s.Size.Y)
	h.InfoSize, h.FileSize = h.DataOffset-fileHeaderSize, h.DataOffset+h.DataSize
	err := binary.Write(w, binary.LittleEndian, h)
	if err != nil {
		return err
	}
	var direct []byte
	return s.Rows(ctx, func(row []byte) error {
		direct = s.appendDirect(direct[:0], row)
		for x := range s.Size.X {
			from, to := direct[4*x:], line[step*x:]
			to[0], to[1], to[2] = from[2], from[1], from[0]
			if !s.Opaque {
				to[3] = from[3]
			}
		}
		_, err := w.Write(line)
		return err
	})
}
