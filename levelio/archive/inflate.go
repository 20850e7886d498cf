package archive

import (
	"encoding/binary"
	"math/bits"
	"sync"
)

// The game writes a chunk's points in no order, so expanding them is half the work of opening, saving or packing its
// levels. inflate takes a third less time than a library's reader, which must be ready to stop after any byte: here
// both sides are whole in memory. It knows only the usual streams of RFC 1951, and leaves the rest to the library.

const (
	// quickBits is the longest code that one look at a table decodes.
	quickBits = 10
	// mostSymbols and mostDistances are the sizes of deflate's two alphabets.
	mostSymbols, mostDistances = 286, 30
	// ownCodes is the kind of block that starts with its codes.
	ownCodes = 2
)

// meaning is what a code stands for: its length in bits 0 to 3, how many extra bits follow in bits 4 to 7, its kind,
// and from bit 16 a literal, or the length or distance to which the extra bits are added. 0 is no code.
type meaning uint32

const (
	isLiteral meaning = 1 << (8 + iota)
	isMatch
	isEnd
)

func (m meaning) length() uint64 { return uint64(m & 15) }
func (m meaning) extra() uint64  { return uint64(m >> 4 & 15) }

// value returns the literal, length or distance, given the bits after the code.
func (m meaning) value(after uint64) int { return int(m>>16) + int(after&(1<<m.extra()-1)) }

var symbolMeanings, distanceMeanings = meanings()

func meanings() (symbols, distances []meaning) {
	for literal := range meaning(endOfBlock) {
		symbols = append(symbols, isLiteral|literal<<16)
	}
	symbols = append(symbols, isEnd)
	for i, length := 0, shortestMatch; len(symbols) < mostSymbols-1; i++ {
		extra := max(i/4-1, 0)
		symbols = append(symbols, isMatch|meaning(extra<<4|length<<16))
		length += 1 << extra
	}
	const longestMatch = 258
	symbols = append(symbols, isMatch|longestMatch<<16)
	for i, distance := 0, 1; i < mostDistances; i++ {
		extra := max(i/2-1, 0)
		distances = append(distances, isMatch|meaning(extra<<4|distance<<16))
		distance += 1 << extra
	}
	return symbols, distances
}

// alphabet decodes one set of codes.
type alphabet struct {
	quick  [1 << quickBits]meaning
	counts [longestCode + 1]int // of codes, by length
	sorted [mostSymbols]meaning // in the order of their codes
}

// set takes the length of each symbol's code. It reports false if they cannot all have one.
func (a *alphabet) set(lengths []uint8, meanings []meaning) bool {
	*a = alphabet{}
	for _, length := range lengths {
		a.counts[length]++
	}
	a.counts[0] = 0
	var nextCode, nextPlace [longestCode + 1]int
	for length := 1; length <= longestCode; length++ {
		nextCode[length] = (nextCode[length-1] + a.counts[length-1]) << 1
		nextPlace[length] = nextPlace[length-1] + a.counts[length-1]
		if nextCode[length]+a.counts[length] > 1<<length {
			return false
		}
	}
	for symbol, length := range lengths {
		if length == 0 {
			continue
		}
		m := meanings[symbol] | meaning(length)
		a.sorted[nextPlace[length]] = m
		first := int(bits.Reverse16(uint16(nextCode[length])) >> (16 - length))
		for i := first; length <= quickBits && i < len(a.quick); i += 1 << length {
			a.quick[i] = m
		}
		nextPlace[length]++
		nextCode[length]++
	}
	return true
}

// decode returns the meaning of the code that some bits start with.
func (a *alphabet) decode(next uint64) meaning {
	m := a.quick[next&(1<<quickBits-1)]
	if m != 0 {
		return m
	}
	return a.decodeLong(next)
}

func (a *alphabet) decodeLong(next uint64) meaning {
	rank, place := 0, 0 // among the codes of this length, and of the first of those in sorted
	for _, count := range a.counts[1:] {
		rank = rank<<1 | int(next&1)
		if rank < count {
			return a.sorted[place+rank]
		}
		rank -= count
		place += count
		next >>= 1
	}
	return 0
}

// blockCodes are the codes of one block.
type blockCodes struct{ symbols, distances alphabet }

var recycledCodes = sync.Pool{New: func() any { return new(blockCodes) }}

// inflate fills buf, which has room for 8 bytes more, and reports whether it could. It stops once buf is full, as the
// library's reader would; the caller compares the checksum.
func inflate(buf, deflated []byte) bool {
	codes := recycledCodes.Get().(*blockCodes)
	defer recycledCodes.Put(codes)
	in := bitReader{data: deflated}
	for at := 0; at < len(buf); {
		last := in.take(1) == 1
		if in.take(2) != ownCodes || !codes.read(&in) {
			return false
		}
		at, in.at = codes.expand(buf, at, in)
		if at < 0 || in.at > 8*uint64(len(deflated)) || last && at < len(buf) {
			return false
		}
	}
	return true
}

// read takes a block's header, after its first three bits.
func (c *blockCodes) read(in *bitReader) bool {
	symbols, distances := int(in.take(5))+endOfBlock+1, int(in.take(5))+1
	var lengthLengths [len(lengthOrder)]uint8
	for _, length := range lengthOrder[:in.take(4)+4] {
		lengthLengths[length] = uint8(in.take(3))
	}
	if symbols > mostSymbols || distances > mostDistances || !c.symbols.set(lengthLengths[:], symbolMeanings) {
		return false
	}
	const repeatLast, fewZeros, manyZeros = 16, 17, 18
	var lengths [mostSymbols + mostDistances]uint8
	for at := 0; at < symbols+distances; {
		m := c.symbols.decode(in.peek())
		in.at += m.length()
		length, times := uint8(m.value(0)), 1
		switch {
		case m == 0 || length == repeatLast && at == 0:
			return false
		case length == repeatLast:
			length, times = lengths[at-1], 3+int(in.take(2))
		case length == fewZeros:
			length, times = 0, 3+int(in.take(3))
		case length == manyZeros:
			length, times = 0, 11+int(in.take(7))
		}
		if at+times > symbols+distances {
			return false
		}
		for range times {
			lengths[at] = length
			at++
		}
	}
	return c.symbols.set(lengths[:symbols], symbolMeanings) &&
		c.distances.set(lengths[symbols:symbols+distances], distanceMeanings)
}

// expand writes a block's content from buf[at] on. It returns where both sides end, or -1 for a wrong block.
func (c *blockCodes) expand(buf []byte, at int, in bitReader) (int, uint64) {
	le, out := binary.LittleEndian, buf[:len(buf)+8]
	for at < len(buf) {
		next := in.peek() // 57 bits or more: a literal and a match take at most 15 and 48
		m := c.symbols.decode(next)
		if m&isLiteral != 0 && m.length() <= 57-48 && at+1 < len(buf) {
			out[at] = byte(m >> 16)
			at++
			in.at += m.length()
			next >>= m.length()
			m = c.symbols.decode(next)
		}
		in.at += m.length()
		switch {
		case m&isLiteral != 0:
			out[at] = byte(m >> 16)
			at++
			continue
		case m&isEnd != 0:
			return at, in.at
		}
		next >>= m.length()
		length := m.value(next)
		next >>= m.extra()
		d := c.distances.decode(next)
		distance := d.value(next >> d.length())
		in.at += m.extra() + d.length() + d.extra()
		end := at + length
		if m&d&isMatch == 0 || distance > at || end > len(buf) {
			return -1, 0
		}
		for step := min(distance, 8); at < end; at += step { // bytes past a step are written again by the next
			le.PutUint64(out[at:], le.Uint64(out[at-distance:]))
		}
		at = end
	}
	return at, in.at
}
