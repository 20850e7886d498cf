package chunk

import "sync"

// Remember returns a source that keeps the chunks which it has read from src, until they take up that many bytes.
// src must not change.
func Remember(src Source, bytes int) Source {
	return &remembered{Source: src, blobs: map[Coord]Blob{}, room: bytes}
}

type remembered struct {
	Source
	mu    sync.Mutex
	blobs map[Coord]Blob
	room  int // in bytes
}

func (r *remembered) Blob(at Coord) (Blob, error) {
	const bytesPerEntry = 64
	r.mu.Lock()
	blob, known := r.blobs[at]
	r.mu.Unlock()
	if known {
		return blob, nil
	}
	blob, err := r.Source.Blob(at)
	r.mu.Lock()
	defer r.mu.Unlock()
	if err == nil && r.room > 0 {
		r.blobs[at] = blob
		r.room -= len(blob) + bytesPerEntry
	}
	return blob, err
}
