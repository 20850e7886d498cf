package levelio

import (
	"slices"
	"sync"

	"doodlepad/levelio/chunk"
)

// RememberChunks is for a drawing that is to be encoded anew and then compared with the result:
// it keeps the chunks of a zip of the usual size once they are decoded. A later Write copies none raw.
func (d *Drawing) RememberChunks() {
	const mostFileBytes, mostBlobBytes = 16 << 20, 4 << 20
	if d.Origin == nil || !d.Origin.Format.IsZip() || d.Origin.Stamp.Size > mostFileBytes {
		return
	}
	d.Layers = slices.Clone(d.Layers)
	for i, layer := range d.Layers {
		d.Layers[i].Pixels = &rememberedSource{Source: layer.Pixels, blobs: map[chunk.Coord]chunk.Blob{}, room: mostBlobBytes / len(d.Layers)}
	}
}

type rememberedSource struct {
	chunk.Source
	mu    sync.Mutex
	blobs map[chunk.Coord]chunk.Blob
	room  int // in bytes
}

func (s *rememberedSource) Blob(at chunk.Coord) (chunk.Blob, error) {
	const perEntry = 64
	s.mu.Lock()
	blob, known := s.blobs[at]
	s.mu.Unlock()
	if known {
		return blob, nil
	}
	blob, err := s.Source.Blob(at)
	s.mu.Lock()
	defer s.mu.Unlock()
	if err == nil && s.room > 0 {
		s.blobs[at] = blob
		s.room -= len(blob) + perEntry
	}
	return blob, err
}
