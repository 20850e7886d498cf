package levelio

import (
	"doodlepad/levelio/archive"
	"doodlepad/levelio/chunk"
)

// These methods fill WriteOptions.Index as reading the written zip would. They accept a nil Origin.

func (o *Origin) start(d *Drawing) {
	if o != nil {
		o.Format, o.unknown = Format{OurZip, d.Encoding}, map[string]archive.Member{}
		o.layers = map[int]*archivedLayer{}
	}
}

func (o *Origin) addLayer(folder, chunkSize, chunks int) {
	if o != nil {
		o.layers[folder] = &archivedLayer{o, chunkSize, make([]chunk.Coord, 0, chunks), make([]chunkMember, 0, chunks)}
	}
}

func (o *Origin) noteChunk(folder *chunkFolder, at chunk.Coord, isJSON bool, m archive.Member) {
	if o == nil {
		return
	}
	tag := encodingTags[folder.encoding]
	if isJSON {
		tag = jsonTag
	} else if tag == jsonTag { // a damaged one that is carried over
		tag = binaryTag
	}
	l := o.layers[folder.number]
	l.coords, l.members = append(l.coords, at), append(l.members, chunkMember{m, tag})
}

// noteCarried is for a member that we don't know.
func (o *Origin) noteCarried(name string, m archive.Member) {
	if o != nil {
		o.unknown[name] = m
	}
}
