package archive

import (
	"bytes"
	"encoding/binary"
	"slices"
	"sync"
)

// pointsInflater expands what deflatePoints writes, a whole point at a time:
// several times as fast as a general inflater.
// It is the tables of one set of codes.
type pointsInflater struct {
	header             []byte // that gives these codes; its last byte also has bits of what follows
	headerBits         uint64
	symbols, distances []decoded
	points             [1 << pointBits]decodedPoint
	// rows has the bits of the next rowPoints points in a row, by their length and the first byte before them.
	rows [longestPoint + 1][256]code
}

// headerLengths is what a header says: the length of each symbol's code, and then of each distance's.
type headerLengths [symbolCount + distanceCount]uint8

// decoded is the symbol whose code some bits start with. Its length is 0 if there is none.
type decoded uint16

func (d decoded) symbol() int    { return int(d >> 4) }
func (d decoded) length() uint64 { return uint64(d & 15) }

// decodedPoint is a literal, and then a match of the rest of the point before. Its bits are 0 if there is none.
type decodedPoint struct{ bits, literal, length, _ uint8 }

const (
	pointBits = 12
	rowPoints = 4 // that many fit into one read of the stream
	rowStep   = 2 // a point's first byte grows by this from one x to the next, since its last bit is the sign
)

// knownInflaters holds those of the headers met so far. A level has only a few.
var knownInflaters struct {
	sync.Mutex
	all []*pointsInflater
}

// inflatePoints fills buf, which has room for 8 bytes more. It reports false for a stream of another form.
func inflatePoints(buf, deflated []byte) bool {
	in := bitReader{data: deflated}
	if in.take(pointsHeaderStart.length) != pointsHeaderStart.bits {
		return false
	}
	p := inflaterFor(in)
	in.at = p.headerBits
	out, at := buf[:len(buf)+8], 0
	for at <= len(buf) {
		symbol := in.decode(p.symbols)
		switch {
		case symbol < 0:
			return false
		case symbol == endOfBlock:
			return at == len(buf) && in.at <= 8*uint64(len(deflated))
		case symbol < endOfBlock:
			out[at] = byte(symbol)
			at++
			continue
		}
		length, distance := matchLength(symbol), p.readDistance(&in)
		if distance < 1 || distance > at {
			return false
		}
		for range length {
			out[at] = out[at-distance]
			at++
		}
		if length == distance-1 && at <= len(buf) {
			at, in.at = p.readRun(out, at, distance, in)
		}
	}
	return false
}

func (p *pointsInflater) readDistance(in *bitReader) int {
	symbol := in.decode(p.distances)
	if symbol < firstPairedDistance {
		return symbol + 1
	}
	return 2*symbol - 3 + int(in.take(1))
}

// readRun expands points of one length for as long as they differ only in their first byte.
// It returns where both sides end.
func (p *pointsInflater) readRun(out []byte, at, length int, in bitReader) (int, uint64) {
	le, rows := binary.LittleEndian, &p.rows[length]
	rest, last := le.Uint64(out[at-length:])&^0xff, out[at-length]
	data, bit := in.data, in.at
	for at+rowPoints*length+8 <= len(out) && bit>>3+8 <= uint64(len(data)) {
		bits := le.Uint64(data[bit>>3:]) >> (bit & 7)
		row := rows[last]
		if row.length > 0 && (bits^row.bits)<<(-row.length&63) == 0 {
			point := rest | uint64(last)
			le.PutUint64(out[at:], point+rowStep)
			le.PutUint64(out[at+length:], point+2*rowStep)
			le.PutUint64(out[at+2*length:], point+3*rowStep)
			le.PutUint64(out[at+3*length:], point+4*rowStep)
			at += rowPoints * length
			bit += uint64(row.length)
			last += rowPoints * rowStep
			continue
		}
		for range rowPoints {
			point := p.points[bits&(1<<pointBits-1)]
			if int(point.length) != length {
				return at, bit
			}
			last = point.literal
			le.PutUint64(out[at:], rest|uint64(last))
			at += length
			bit += uint64(point.bits)
			bits >>= point.bits & 63
		}
	}
	return at, bit
}

func readHeader(in *bitReader) (lengths headerLengths) {
	var lengthLengths [len(lengthOrder)]uint8
	for _, length := range lengthOrder {
		lengthLengths[length] = uint8(in.take(3))
	}
	// without the symbols that repeat a length, which we never write
	table := decodingTable(lengthLengths[:longestCode+1])
	for i := range lengths {
		lengths[i] = uint8(max(in.decode(table), 0))
	}
	return lengths
}

// inflaterFor returns the tables for the header that in has reached.
func inflaterFor(in bitReader) *pointsInflater {
	const mostKnown = 32
	knownInflaters.Lock()
	defer knownInflaters.Unlock()
	for _, known := range knownInflaters.all {
		if known.suits(in.data) {
			return known
		}
	}
	if len(knownInflaters.all) == mostKnown {
		knownInflaters.all = nil
	}
	p := newPointsInflater(in)
	knownInflaters.all = append(knownInflaters.all, p)
	return p
}

// suits reports whether a stream starts with the inflater's header.
func (p *pointsInflater) suits(deflated []byte) bool {
	whole := len(p.header) - 1
	if len(deflated) <= whole || !bytes.Equal(deflated[:whole], p.header[:whole]) {
		return false
	}
	return (deflated[whole]^p.header[whole])<<(8-p.headerBits&7) == 0
}

func newPointsInflater(in bitReader) *pointsInflater {
	lengths := readHeader(&in)
	p := &pointsInflater{header: make([]byte, in.at/8+1), headerBits: in.at}
	copy(p.header, in.data)
	p.symbols, p.distances = decodingTable(lengths[:symbolCount]), decodingTable(lengths[symbolCount:])
	var codes [longestPoint + 1][256]code // of single points, by their length and first byte
	for bits := range uint64(len(p.points)) {
		in := bitReader{data: binary.LittleEndian.AppendUint64(nil, bits)}
		literal, match := in.decode(p.symbols), in.decode(p.symbols)
		distance := p.readDistance(&in)
		isPoint := literal >= 0 && literal < endOfBlock && match > endOfBlock && matchLength(match) == distance-1
		if isPoint && in.at <= pointBits {
			p.points[bits] = decodedPoint{bits: uint8(in.at), literal: uint8(literal), length: uint8(distance)}
			codes[distance][literal] = code{bits & (1<<in.at - 1), uint8(in.at)}
		}
	}
	for length := range p.rows {
		for last := range 256 - rowPoints*rowStep {
			p.rows[length][last] = rowAfter(last, &codes[length])
		}
	}
	return p
}

// rowAfter joins the codes of the points that follow one in a row. It has no bits if one of them has no code.
func rowAfter(last int, codes *[256]code) (row code) {
	for range rowPoints {
		last += rowStep
		if codes[last].length == 0 {
			return code{}
		}
		row = row.then(codes[last])
	}
	return row
}

func decodingTable(lengths []uint8) []decoded {
	table := make([]decoded, 1<<slices.Max(lengths))
	for symbol, c := range canonicalCodes(lengths) {
		for bits := int(c.bits); c.length > 0 && bits < len(table); bits += 1 << c.length {
			table[bits] = decoded(symbol<<4) | decoded(c.length)
		}
	}
	return table
}

// bitReader reads zeros past the end of its data.
type bitReader struct {
	data []byte
	at   uint64 // in bits
}

func (r *bitReader) peek() uint64 {
	if r.at>>3+8 <= uint64(len(r.data)) {
		return binary.LittleEndian.Uint64(r.data[r.at>>3:]) >> (r.at & 7)
	}
	var last [8]byte
	copy(last[:], r.data[min(r.at>>3, uint64(len(r.data))):])
	return binary.LittleEndian.Uint64(last[:]) >> (r.at & 7)
}

func (r *bitReader) take(count uint8) uint64 {
	bits := r.peek() & (1<<count - 1)
	r.at += uint64(count)
	return bits
}

// decode returns the next symbol, or -1. The table's length is a power of two.
func (r *bitReader) decode(table []decoded) int {
	next := table[r.peek()&uint64(len(table)-1)]
	if next.length() == 0 {
		return -1
	}
	r.at += next.length()
	return next.symbol()
}
