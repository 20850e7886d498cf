package picture

import (
	"encoding/binary"
	"image"
	"image/color"
	"iter"
	"maps"
	"slices"

	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// A flat PNG of ours is indexed, and its indexes are the drawing's pixel values. So with the same palette it is read
// back by number, which tells apart two swatches of one colour, and a white one from the paper.

// mixChunk is our chunk in such a PNG. For each mix it has three swatch numbers: its own, its look and what it acts as.
// The case of its letters tells a program that changes the pixels to drop it.
const mixChunk = "miXS"

func encodeMixes(mixes map[int]palette.Mix) (data []byte) {
	for _, number := range slices.Sorted(maps.Keys(mixes)) {
		data = append(data, byte(number), byte(mixes[number].Look), byte(mixes[number].Acts))
	}
	return data
}

func decodeMixes(data []byte) map[int]palette.Mix {
	mixes := map[int]palette.Mix{}
	for ; len(data) >= 3; data = data[3:] {
		mixes[int(data[0])] = palette.Mix{Look: int(data[1]), Acts: int(data[2])}
	}
	return mixes
}

// headChunks yields the kind and the data of each chunk that comes before a PNG's pixels.
func headChunks(png []byte) iter.Seq2[string, []byte] {
	const head, checksum = 8, 4
	return func(yield func(string, []byte) bool) {
		for at := len(pngSignature); at+head <= len(png); {
			kind, end := string(png[at+4:at+head]), at+head+int(binary.BigEndian.Uint32(png[at:]))
			if kind == "IDAT" || end > len(png) || !yield(kind, png[at+head:end]) {
				return
			}
			at = end + checksum
		}
	}
}

// tableOf returns the colours of an indexed picture, and nil for any other.
func tableOf(img image.Image) (table []palette.Color) {
	indexed, ok := img.(*image.Paletted)
	if !ok {
		return nil
	}
	for _, c := range indexed.Palette[:min(len(indexed.Palette), 256)] {
		table = append(table, palette.Color(color.NRGBAModel.Convert(c).(color.NRGBA)))
	}
	return table
}

// shows reports whether c is a swatch's colour in a flat picture, with or without the paper.
func shows(c palette.Color, swatch palette.Swatch) bool {
	return c == swatch.Color || c == onWhite(swatch.Color)
}

// numbers gives the pixel for each index of a picture that was exported with the given palette, and nil for any other.
// An index that is to be read by its colour gets chunk.Empty. grown starts with given, and gains the mixes.
func (p Picture) numbers(given palette.Palette, grown *palette.Palette) []chunk.Pixel {
	table := tableOf(p.Image)
	if len(given) == 0 || len(table) <= len(given) || onWhite(table[chunk.Empty]) != White ||
		!slices.EqualFunc(table[1:1+len(given)], given, shows) {
		return nil
	}
	pixels := make([]chunk.Pixel, len(table))
	for number := range len(table) - 1 {
		ink, swatch := chunk.Ink(number), number
		if number >= len(given) {
			mix, isMix := p.mixes[number]
			if !isMix || max(mix.Look, mix.Acts) >= len(given) || !shows(table[ink], given[mix.Look]) {
				continue
			}
			*grown, swatch = grown.WithMix(mix)
			if swatch < 0 {
				swatch = mix.Acts // as in a save, it keeps how it acts
			}
		}
		pixels[ink] = chunk.Ink(swatch)
	}
	return pixels
}
