package levelio

import (
	"bytes"
	"slices"

	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// standIn returns layers that flatten to the file's chunk for the game, or none. They take the place of a layer's
// damaged chunk, so that a save makes no hole in the level that the file did not have.
func (o *Origin) standIn(at chunk.Coord) []chunk.Blob {
	if o == nil || o.layers[gameFolderNumber] == nil {
		return nil
	}
	members := o.layers[gameFolderNumber]
	flat, err := (&chunk.Snapshot{ChunkSize: members.chunkSize, Archive: members}).Blob(at)
	own, forGame := o.palettes()
	if err != nil || own == nil {
		return nil
	}
	var looks, acts [chunk.PixelValues]chunk.Pixel
	for i, swatch := range forGame {
		look, acting := i, i
		if i >= len(own) {
			look = slices.IndexFunc(own, func(s palette.Swatch) bool {
				return s.IsScenery() && s.Color == swatch.Color && s.Pattern == swatch.Pattern
			})
			acting = slices.IndexFunc(own, func(s palette.Swatch) bool {
				return s.Name == swatch.Name && s.ActsLike(swatch)
			})
		}
		looks[chunk.Ink(i)], acts[chunk.Ink(i)] = chunk.Ink(look), chunk.Ink(acting) // -1 is Empty
	}
	return []chunk.Blob{flat.Remapped(&acts), flat.Remapped(&looks)}
}

// palettes returns those of a level with layers: in our header, and in the game's. Both are nil if one is unknown.
func (o *Origin) palettes() (own, forGame palette.Palette) {
	if stored := o.flat.Load(); stored != nil {
		return stored.own, stored.Palette
	}
	name := gameHeader(Level)
	member, present := o.forGame[name]
	if !present || o.unverified == nil {
		return nil, nil
	}
	text, err := readMember(o, name, member, MaxHeaderBytes)
	if err != nil {
		return nil, nil
	}
	header, _, err := new(reader).readHeader(bytes.NewReader(text))
	if err != nil || len(header.Palette) > palette.Max {
		return nil, nil
	}
	return o.unverified.own, header.Palette
}
