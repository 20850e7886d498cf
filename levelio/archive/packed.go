package archive

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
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
		deflated := deflatePoints(data)
		if deflated != nil {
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
	buf = slices.Grow(buf[:0], int(p.Size)+8)[:p.Size]
	expanded := p.Method == zip.Deflate && (inflatePoints(buf, p.Data) || inflate(buf, p.Data))
	if expanded && crc32.ChecksumIEEE(buf) == p.CRC {
		return buf, nil
	}
	err := p.expand(buf)
	if err != nil {
		return nil, err
	}
	if crc32.ChecksumIEEE(buf) != p.CRC {
		return nil, errChecksum
	}
	return buf, nil
}

// expand fills buf with the start of the content.
func (p Packed) expand(buf []byte) error {
	content, release, err := p.expander(bytes.NewReader(p.Data))
	if err != nil {
		return err
	}
	defer release()
	return readContent(content, buf)
}

// expander returns the content of a member's packed bytes, to be read until release.
func (i Info) expander(packed io.Reader) (content io.Reader, release func(), err error) {
	switch i.Method {
	case zip.Store:
		return packed, func() {}, nil
	case zip.Deflate:
		inflater := inflaters.Get().(io.ReadCloser)
		_ = inflater.(flate.Resetter).Reset(packed, nil) // it never fails
		return inflater, func() { inflaters.Put(inflater) }, nil
	}
	return nil, nil, fmt.Errorf("%w (compression method %d is neither store nor deflate)", ErrCorrupt, i.Method)
}

// readContent fills buf, and tells a member that is wrong from a disk that fails.
func readContent(content io.Reader, buf []byte) error {
	_, err := io.ReadFull(content, buf)
	_, ofDisk := errors.AsType[*fs.PathError](err)
	if err == nil || ofDisk {
		return err
	}
	return fmt.Errorf("%w (it does not expand)", ErrCorrupt)
}
