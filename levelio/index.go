package levelio

import (
	"slices"
	"strings"

	"doodlepad/levelio/archive"
	"doodlepad/levelio/chunk"
)

// These methods fill WriteOptions.Index as reading the written zip would. They accept a nil Origin.

func (o *Origin) start(d *Drawing) {
	if o != nil {
		o.Format, o.unknown = Format{OurZip, d.Encoding}, map[string]archive.Member{}
	}
}

func (o *Origin) addLayer(chunkSize, chunks int) {
	if o != nil {
		o.layers = append(o.layers, &archivedLayer{o, chunkSize, make([]chunk.Coord, 0, chunks), make([]chunkMember, 0, chunks)})
	}
}

func (o *Origin) noteChunk(layer int, at chunk.Coord, isJSON bool, m archive.Member) {
	if o == nil {
		return
	}
	tag := encodingTags[o.Format.Encoding]
	if isJSON {
		tag = jsonTag
	} else if tag == jsonTag { // a damaged one that is carried over
		tag = binaryTag
	}
	l := o.layers[layer]
	l.coords, l.members = append(l.coords, at), append(l.members, chunkMember{m, tag})
}

func (o *Origin) noteMember(name string, m archive.Member) {
	if o != nil && !slices.Contains(headerNames, name) && !strings.HasPrefix(name, ourFolder) && !strings.HasPrefix(name, gameFolder) {
		o.unknown[name] = m
	}
}
