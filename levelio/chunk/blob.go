package chunk

import (
	"encoding/binary"
	"fmt"
	"image"
	"iter"
	"strings"
	"sync"
)

// Blob is a chunk's content, immutable and compact. Equal pixels give equal blobs.
//
// It is Erased, or the game's rle encoding with every run written and as long as
// it can be, or the bytes of a chunk that could not be read (see Damaged).
type Blob string

// Erased is the blob of a chunk without pixels.
const Erased Blob = ""

const (
	pointsMark  = 0
	rleMark     = 1
	damagedMark = 0xff
	rleEmpty    = 0xffff
)

// Damaged returns a blob that carries an unreadable chunk's bytes from save to save.
func Damaged(cause string, original []byte) Blob {
	return Blob(string([]byte{damagedMark}) + strings.ReplaceAll(cause, "\x00", "") + "\x00" + string(original))
}

// Damage returns what Damaged was given, if it made this blob.
func (b Blob) Damage() (cause, original string, damaged bool) {
	if b == Erased || b[0] != damagedMark {
		return "", "", false
	}
	return strings.Cut(string(b[1:]), "\x00")
}

// DamagedError says that a chunk's pixels cannot be read.
type DamagedError struct {
	At    Coord
	Cause string
}

func (e *DamagedError) Error() string {
	return fmt.Sprintf("chunk %d,%d is damaged: %s", e.At.X, e.At.Y, e.Cause)
}

func (b Blob) check(at Coord) error {
	if cause, _, damaged := b.Damage(); damaged {
		return &DamagedError{at, cause}
	}
	return nil
}

// Runs yields each pixel value and its count, row by row, with runs crossing rows.
// An erased or damaged blob has none.
func (b Blob) Runs() iter.Seq2[Pixel, int] {
	return func(yield func(Pixel, int) bool) {
		if b == Erased || b[0] != rleMark {
			return
		}
		for at := 1; at < len(b); {
			var index, count int
			index, at = b.uvarint(at)
			count, at = b.uvarint(at)
			if !yield(Ink(index), count) { // rleEmpty wraps round to Empty
				return
			}
		}
	}
}

func (b Blob) uvarint(at int) (value, next int) {
	for shift := uint(0); ; shift += 7 {
		c := b[at]
		at++
		value |= int(c&0x7f) << (shift & 63)
		if c < 0x80 {
			return value, at
		}
	}
}

// Spans yields the drawn runs, row by row, of the chunk that covers rect.
func (b Blob) Spans(rect image.Rectangle) iter.Seq[Run] {
	return func(yield func(Run) bool) {
		size, x, y := rect.Dx(), 0, rect.Min.Y
		for p, count := range b.Runs() {
			if p == Empty {
				x += count
				if x >= size {
					x, y = x%size, y+x/size
				}
				continue
			}
			for count > 0 {
				n := min(count, size-x)
				if !yield(Run{Span{y, rect.Min.X + x, rect.Min.X + x + n}, p}) {
					return
				}
				count, x = count-n, x+n
				if x == size {
					x, y = 0, y+1
				}
			}
		}
	}
}

// Count returns the number of drawn pixels.
func (b Blob) Count() (drawn int) {
	for p, count := range b.Runs() {
		if p != Empty {
			drawn += count
		}
	}
	return drawn
}

// Remapped returns the blob with each drawn pixel replaced by its entry in table.
func (b Blob) Remapped(table *[PixelValues]Pixel) Blob {
	if renumbered, ok := b.renumbered(table); ok {
		return renumbered
	}
	runs := newBuilder()
	for pixel, count := range b.Runs() {
		if pixel != Empty {
			pixel = table[pixel]
		}
		runs.add(pixel, count)
	}
	return runs.blob()
}

// renumbered is a quick Remapped for the usual case: no runs merge, and every index takes one byte before and after.
func (b Blob) renumbered(table *[PixelValues]Pixel) (Blob, bool) {
	if b == Erased || b[0] != rleMark {
		return b, false
	}
	runs := newBuilder()
	defer builders.Put(runs)
	runs.encoded = append(runs.encoded[:0], b...)
	for at, last := 1, Empty; at < len(b); {
		index, next := b.uvarint(at)
		pixel := Ink(index)
		if pixel != Empty {
			pixel = table[pixel]
			if index >= 0x80 || pixel-1 >= 0x80 || pixel == last {
				return b, false
			}
			runs.encoded[at] = byte(pixel - 1)
		}
		_, at = b.uvarint(next)
		last = pixel
	}
	return Blob(runs.encoded), true
}

// Plain returns the blob of a chunk of that size which has one pixel value all over.
func Plain(size int, pixel Pixel) Blob {
	runs := newBuilder()
	runs.add(pixel, size*size)
	return runs.blob()
}

// Expand decodes the blob as the chunk that covers rect. Recycle it after use.
func (b Blob) Expand(rect image.Rectangle) *Chunk {
	c, at := New(rect), 0
	for p, count := range b.Runs() {
		if p != Empty {
			Fill(c.Pix[at:at+count], p)
		}
		at += count
	}
	return c
}

// Blob encodes the chunk's pixels.
func (c *Chunk) Blob() Blob {
	runs := newBuilder()
	for rest := c.Pix; len(rest) > 0; {
		n := RunLength(rest)
		runs.add(rest[0], n)
		rest = rest[n:]
	}
	return runs.blob()
}

// builder joins runs into a blob.
type builder struct {
	encoded []byte
	pixel   Pixel
	count   int
	drawn   bool
}

var builders = sync.Pool{New: func() any { return new(builder) }}

// newBuilder returns a builder on a recycled buffer, so that only the blob is allocated.
func newBuilder() *builder {
	b := builders.Get().(*builder)
	*b = builder{encoded: append(b.encoded[:0], rleMark)}
	return b
}

func (b *builder) add(p Pixel, count int) {
	if count == 0 {
		return
	}
	if p != b.pixel {
		b.flush()
		b.pixel, b.drawn = p, true
	}
	b.count += count
}

func (b *builder) flush() {
	if b.count > 0 {
		b.encoded = binary.AppendUvarint(b.encoded, uint64(b.pixel-1)) // Empty wraps round to rleEmpty
		b.encoded = binary.AppendUvarint(b.encoded, uint64(b.count))
		b.count = 0
	}
}

// blob is the last use of the builder.
func (b *builder) blob() Blob {
	defer builders.Put(b)
	if !b.drawn {
		return Erased
	}
	b.flush()
	return Blob(b.encoded)
}
