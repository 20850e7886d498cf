package archive

import (
	"cmp"
	"encoding/binary"
	"math/bits"
	"slices"
)

// code is some bits of a deflate stream, the first one lowest.
type code struct {
	bits   uint64
	length uint8
}

// then returns c followed by next.
func (c code) then(next code) code {
	return code{c.bits | next.bits<<(c.length&63), c.length + next.length}
}

// huffman returns deflate's canonical codes for symbols of those weights. A symbol of weight 0 gets none.
func huffman(weights []int, longest uint8) []code {
	lengths := codeLengths(weights)
	for slices.Max(lengths) > longest {
		weights = slices.Clone(weights)
		for symbol := range weights {
			weights[symbol] = (weights[symbol] + 1) / 2 // which evens them out
		}
		lengths = codeLengths(weights)
	}
	return canonicalCodes(lengths)
}

func canonicalCodes(lengths []uint8) []code {
	codes := make([]code, len(lengths))
	var next uint64
	for length := uint8(1); length <= longestCode; length++ {
		for symbol := range codes {
			if lengths[symbol] == length {
				codes[symbol] = code{bits.Reverse64(next) >> (64 - length), length}
				next++
			}
		}
		next <<= 1
	}
	return codes
}

func codeLengths(weights []int) []uint8 {
	type tree struct {
		weight  int
		symbols []int
	}
	var trees []tree
	for symbol, weight := range weights {
		if weight > 0 {
			trees = append(trees, tree{weight, []int{symbol}})
		}
	}
	slices.SortStableFunc(trees, func(a, b tree) int { return cmp.Compare(a.weight, b.weight) })
	lengths := make([]uint8, len(weights))
	for len(trees) > 1 {
		joined := tree{trees[0].weight + trees[1].weight, slices.Concat(trees[0].symbols, trees[1].symbols)}
		for _, symbol := range joined.symbols {
			lengths[symbol]++
		}
		byWeight := func(t tree, weight int) int { return cmp.Compare(t.weight, weight) }
		at, _ := slices.BinarySearchFunc(trees[2:], joined.weight+1, byWeight) // after those of its own weight
		trees = slices.Insert(trees[2:], at, joined)
	}
	return lengths
}

// The longest codes of symbols and distances, and of the header's list of their lengths.
const longestCode, longestLengthCode = 15, 7

var lengthOrder = [...]int{16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15}

// pointsHeaderStart says that a block is the last, that it has codes of its own, and how many.
var pointsHeaderStart = code{0b101, 3}.
	then(code{symbolCount - 257, 5}).
	then(code{distanceCount - 1, 5}).
	then(code{uint64(len(lengthOrder) - 4), 4})

// blockHeader returns the start of a final deflate block with those codes (RFC 1951, section 3.2.7).
func blockHeader(symbols, distances []code) []code {
	all, weights := slices.Concat(symbols, distances), make([]int, len(lengthOrder))
	for _, c := range all {
		weights[c.length]++
	}
	lengths := huffman(weights, longestLengthCode)
	header := []code{pointsHeaderStart}
	for _, length := range lengthOrder {
		header = append(header, code{uint64(lengths[length].length), 3})
	}
	for _, c := range all {
		header = append(header, lengths[c.length])
	}
	return header
}

// bitWriter fills a buffer that has 8 bytes to spare.
type bitWriter struct {
	buf     []byte
	bytes   int
	pending uint64
	count   uint8 // of pending bits
}

// write takes up to 56 bits.
func (w *bitWriter) write(c code) {
	w.pending |= c.bits << (w.count & 63)
	w.count += c.length
	binary.LittleEndian.PutUint64(w.buf[w.bytes:], w.pending)
	w.bytes += int(w.count >> 3)
	w.pending >>= w.count & 56
	w.count &= 7
}

func (w *bitWriter) written() []byte { return w.buf[:w.bytes+int(w.count+7)/8] }
