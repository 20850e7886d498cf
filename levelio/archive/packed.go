package archive

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"io"
	"slices"
	"sync"

	"github.com/klauspost/compress/flate"
	"github.com/klauspost/compress/zip"
)

// Packed is a member's content as a zip holds it.
type Packed struct {
	Info
	Data []byte
}

// Effort is how hard Deflate tries.
type Effort int

// The efforts.
const (
	Fast Effort = iota
	// Nearby is for a chunk of points, where each repeats most of the one before: see deflatePoints. Scattered
	// ones get a window of 64 bytes, which is a quarter smaller than Thorough; Fast finds nothing at all.
	Nearby
	Thorough
)

func (e Effort) newDeflater() (deflater *flate.Writer) {
	switch e { // these settings are valid, so there is no error
	case Nearby:
		deflater, _ = flate.NewWriterWindow(nil, 64)
	case Thorough:
		deflater, _ = flate.NewWriter(nil, 7)
	default:
		deflater, _ = flate.NewWriter(nil, flate.BestSpeed)
	}
	return deflater
}

// A new compressor costs 400 µs, fifty times the work on a small member.
var deflaters [Thorough + 1]sync.Pool

var inflaters = sync.Pool{New: func() any { return flate.NewReader(nil) }}

// Store packs data as it is, without a copy.
func Store(data []byte) Packed {
	return Packed{Info{int64(len(data)), crc32.ChecksumIEEE(data), zip.Store}, data}
}

// Deflate packs a copy of data, compressed unless that gains nothing.
func Deflate(data []byte, effort Effort) Packed {
	if effort == Nearby {
		if deflated := deflatePoints(data); deflated != nil {
			return Packed{Info{int64(len(data)), crc32.ChecksumIEEE(data), zip.Deflate}, deflated}
		}
	}
	deflater, pooled := deflaters[effort].Get().(*flate.Writer)
	if !pooled {
		deflater = effort.newDeflater()
	}
	defer deflaters[effort].Put(deflater)
	out := bytes.NewBuffer(make([]byte, 0, len(data)/3+64))
	deflater.Reset(out)
	_, _ = deflater.Write(data) // a bytes.Buffer does not fail
	_ = deflater.Close()

	packed := Store(data)
	if out.Len() < len(data) {
		packed.Method, packed.Data = zip.Deflate, out.Bytes()
	} else {
		out.Reset()
		out.Write(data)
		packed.Data = out.Bytes()
	}
	return packed
}

// Unpack returns the checked content, in buf if that is large enough. The caller has checked Size against its limit.
func (p Packed) Unpack(buf []byte) ([]byte, error) {
	buf = slices.Grow(buf[:0], int(p.Size))[:p.Size]
	if err := p.expand(buf); err != nil {
		return nil, err
	}
	if crc32.ChecksumIEEE(buf) != p.CRC {
		return nil, fmt.Errorf("%w (wrong checksum)", ErrCorrupt)
	}
	return buf, nil
}

// expand fills buf with the start of the content.
func (p Packed) expand(buf []byte) error {
	var content io.Reader = bytes.NewReader(p.Data)
	switch p.Method {
	case zip.Store:
	case zip.Deflate:
		inflater := inflaters.Get().(io.ReadCloser)
		defer inflaters.Put(inflater)
		_ = inflater.(flate.Resetter).Reset(content, nil) // it never fails
		content = inflater
	default:
		return fmt.Errorf("%w (compression method %d is neither store nor deflate)", ErrCorrupt, p.Method)
	}
	if _, err := io.ReadFull(content, buf); err != nil {
		return fmt.Errorf("%w (it does not expand)", ErrCorrupt)
	}
	return nil
}
