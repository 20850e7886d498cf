package archive

import (
	"encoding/binary"
	"math/bits"
	"slices"
	"sync"
)

// A chunk of points is one byte, and then three varints for each pixel: x, y and its colour. As a rule a point
// differs from the one before in one byte, so that is all that this deflater looks for.
//
// A general deflater fits its codes to each chunk. This one picks them from a few fixed sets, so that a run of
// pixels gives the same bits in every row and chunk. The deflate of a levelpack then finds those repeats.

const (
	shortestPoint, longestPoint = 3, 8
	shortestMatch               = 3

	// Deflate's symbols: the literals, the end, and the lengths and distances up to longestPoint.
	endOfBlock                 = 256
	symbolCount, distanceCount = endOfBlock + 1 + 6, 6
	// From this symbol on, two distances share one, and a further bit tells them apart.
	firstPairedDistance = 4
)

func lengthSymbol(length int) int     { return endOfBlock + 1 + length - shortestMatch }
func matchLength(symbol int) int      { return symbol - endOfBlock - 1 + shortestMatch }
func distanceSymbol(distance int) int { return min(distance-1, (distance+3)/2) }

// A token is a literal byte, or from firstMatch on a length and a distance, each less 3, in three bits each.
type token uint16

const firstMatch, tokenCount = 256, 256 + 64

func matchToken(length, distance int) token {
	return token(firstMatch + (length-shortestMatch)<<3 + distance - shortestPoint)
}

// pointTokens is a chunk as tokens.
type pointTokens struct {
	tokens []token
	counts [tokenCount]int
	points int
}

var recycledTokens = sync.Pool{New: func() any { return new(pointTokens) }}

// deflatePoints returns nil where a general deflater does better: for few points, or scattered ones.
func deflatePoints(data []byte) []byte {
	const mostBitsPerPoint, bitsPerHeaderCode = 16, 2
	chunk := recycledTokens.Get().(*pointTokens)
	defer recycledTokens.Put(chunk)
	if !chunk.tokenize(data) {
		return nil
	}
	codes := codesFor(chunk.common())
	size := 0
	for t, count := range chunk.counts {
		size += count * int(codes.tokens[t].length)
	}
	if size+len(codes.header)*bitsPerHeaderCode > chunk.points*mostBitsPerPoint {
		return nil
	}
	out := bitWriter{buf: make([]byte, size/8+len(codes.header)+16)}
	for _, c := range codes.header {
		out.write(c)
	}
	out.writeTokens(chunk.tokens, &codes.tokens)
	out.write(codes.end)
	return out.written()
}

// writeTokens is write for many, with the writer's state in registers.
func (w *bitWriter) writeTokens(tokens []token, codes *[tokenCount]code) {
	buf, at, pending, count := w.buf, w.bytes, w.pending, w.count
	for ; len(tokens) >= 2; tokens = tokens[2:] {
		both := codes[tokens[0]].then(codes[tokens[1]])
		pending |= both.bits << (count & 63)
		count += both.length
		binary.LittleEndian.PutUint64(buf[at:], pending)
		at += int(count >> 3)
		pending >>= count & 56
		count &= 7
	}
	w.bytes, w.pending, w.count = at, pending, count
	for _, last := range tokens {
		w.write(codes[last])
	}
}

// tokenize reports false if a point is longer than longestPoint.
func (p *pointTokens) tokenize(data []byte) bool {
	*p = pointTokens{tokens: slices.Grow(p.tokens[:0], len(data))}
	le := binary.LittleEndian
	at, nextPoint, length, distance := 0, 1, 0, 0
	for at+8 < len(data) {
		if at == nextPoint && length > shortestMatch {
			at = p.addRun(data, at, length)
			nextPoint = at
		}
		if at >= nextPoint {
			ends := ^le.Uint64(data[nextPoint:]) & 0x8080808080808080 // of varints
			ends &= ends - 1
			ends &= ends - 1
			if ends == 0 {
				return false
			}
			distance, length = length, bits.TrailingZeros64(ends)/8+1
			nextPoint += length
			p.points++
		}
		same := 0
		if distance > 0 {
			same = bits.TrailingZeros64(le.Uint64(data[at:])^le.Uint64(data[at-distance:])) / 8
		}
		if same >= shortestMatch {
			p.add(matchToken(same, distance))
			at += same
		} else {
			p.add(token(data[at]))
			at++
		}
	}
	for _, last := range data[at:] {
		p.add(token(last))
	}
	return true
}

func (p *pointTokens) add(t token) {
	p.tokens = append(p.tokens, t)
	p.counts[t]++
}

// addRun takes the points from at on that differ from the one before only in the low bits of x, and returns their end.
func (p *pointTokens) addRun(data []byte, at, length int) int {
	le, tokens, match := binary.LittleEndian, p.tokens, matchToken(length-1, length)
	mask := ^uint64(0) >> (64 - 8*length) &^ 0x7f
	first := le.Uint64(data[at-length:])
	for ; at+length+8 < len(data) && (le.Uint64(data[at:])^first)&mask == 0; at += length {
		tokens = append(tokens, token(data[at]), match)
		p.counts[data[at]]++
	}
	points := (len(tokens) - len(p.tokens)) / 2
	p.tokens = tokens
	p.counts[match] += points
	p.points += points
	return at
}

// commonTokens says which set of codes suits a chunk.
type commonTokens struct {
	// By a byte's first and last bit, which in a coordinate are whether it goes on and whether it is negative.
	literals [4]bool
	// By a point's length: the match of all of it but one byte.
	points [longestPoint + 1]bool
}

func literalKind(t int) int { return t>>7<<1 | t&1 }

func (p *pointTokens) common() (common commonTokens) {
	var literals [len(common.literals)]int
	for t, count := range p.counts[:firstMatch] {
		literals[literalKind(t)] += count
	}
	for kind, count := range literals {
		common.literals[kind] = count > p.points/3
	}
	for length := shortestMatch + 1; length <= longestPoint; length++ {
		common.points[length] = p.counts[matchToken(length-1, length)] > p.points/3
	}
	return common
}

// pointCodes is one set of codes.
type pointCodes struct {
	header []code
	tokens [tokenCount]code
	end    code
}

var knownCodes sync.Map // by commonTokens

func codesFor(common commonTokens) *pointCodes {
	known, ok := knownCodes.Load(common)
	if ok {
		return known.(*pointCodes)
	}
	const commonWeight = 4096
	symbolWeights, distanceWeights := make([]int, symbolCount), make([]int, distanceCount)
	for symbol := range symbolWeights {
		switch {
		case symbol < firstMatch && common.literals[literalKind(symbol)]:
			symbolWeights[symbol] = commonWeight / 64
		case symbol > endOfBlock || symbol < 8: // other lengths, and the first colours
			symbolWeights[symbol] = 16
		case symbol < 48: // the high bytes of the usual page
			symbolWeights[symbol] = 4
		default:
			symbolWeights[symbol] = 1
		}
	}
	for length := shortestPoint; length <= longestPoint; length++ {
		distanceWeights[distanceSymbol(length)]++
		if common.points[length] {
			symbolWeights[lengthSymbol(length-1)] = commonWeight
			distanceWeights[distanceSymbol(length)] += commonWeight
		}
	}
	symbols, distances := huffman(symbolWeights, longestCode), huffman(distanceWeights, longestCode)
	codes := &pointCodes{header: blockHeader(symbols, distances), end: symbols[endOfBlock]}
	copy(codes.tokens[:firstMatch], symbols)
	for length := shortestMatch; length <= longestPoint; length++ {
		for distance := shortestPoint; distance <= longestPoint; distance++ {
			c := symbols[lengthSymbol(length)].then(distances[distanceSymbol(distance)])
			if distanceSymbol(distance) >= firstPairedDistance {
				c = c.then(code{uint64(distance+1) & 1, 1})
			}
			codes.tokens[matchToken(length, distance)] = c
		}
	}
	knownCodes.Store(common, codes)
	return codes
}
