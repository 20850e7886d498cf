package levelio

import (
	"doodlepad/levelio/archive"
	"doodlepad/levelio/chunk"
)

// EstimateSize returns about how many bytes a layer takes in a file with that encoding, from so many of its chunks.
func EstimateSize(pixels chunk.Source, encoding chunk.Encoding, samples int) int64 {
	const memberOverhead = 120 // its two zip headers
	coords := pixels.Coords(chunk.World)
	taken := min(samples, len(coords))
	var total int64
	var encoded []byte
	for i := range taken {
		// Off the even stride, which could fall on one column of every row.
		at := coords[(i*len(coords)+i*i*37%len(coords))/taken]
		blob, err := pixels.Blob(at)
		if err == nil && blob != chunk.Erased {
			encoded = encoding.Append(encoded[:0], blob, at.Rect(pixels.Size()))
			total += memberOverhead + int64(len(archive.Deflate(encoded, efforts[encoding]).Data))
		}
	}
	return total * int64(len(coords)) / int64(max(taken, 1))
}
