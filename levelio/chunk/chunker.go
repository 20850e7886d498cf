package chunk

import (
	"image"
	"maps"
	"slices"
	"sync"
)

// Chunker is one layer's pixels as they are edited: a frame cache of decoded
// chunks, over the blobs staged since the last save, over the archive on disk.
//
// It is a Source for any goroutine. What decodes chunks or changes them (Get,
// TryGet, Prefetch, EndFrame, Stage) belongs to one goroutine, the UI's.
type Chunker struct {
	mu      sync.Mutex
	stored  Snapshot
	damaged map[Coord]bool // as far as found
	frameCache
	loader
}

// NewChunker returns a Chunker that starts from a snapshot, which stays as it is.
func NewChunker(from *Snapshot) *Chunker {
	c := &Chunker{stored: *from.clone(), damaged: map[Coord]bool{}}
	if c.stored.Staged == nil {
		c.stored.Staged = map[Coord]Blob{}
	}
	c.thisFrame, c.lastFrame, c.pinned = map[Coord]*slot{}, map[Coord]*slot{}, map[Coord]bool{}
	return c
}

// Size returns the side of a chunk.
func (c *Chunker) Size() int { return c.stored.ChunkSize }

// Blob returns one chunk without adding it to the cache; see Source.
func (c *Chunker) Blob(at Coord) (Blob, error) {
	c.mu.Lock()
	if s := c.cached(at); s != nil && s.state == Ready {
		defer c.mu.Unlock()
		return s.blob, nil
	}
	blob, index := c.stored.Find(at)
	archive := c.stored.Archive
	c.mu.Unlock()

	blob, err := fetch(at, blob, archive, index)
	if IsDamage(err) {
		c.mu.Lock()
		defer c.mu.Unlock()
		if now, index := c.stored.Find(at); index >= 0 || now == blob {
			c.damaged[at] = true
		}
	}
	return blob, err
}

// Coords lists the chunks in area; see Source.
func (c *Chunker) Coords(area image.Rectangle) []Coord {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.stored.Coords(area)
}

// Damaged lists the damaged chunks that have been met so far.
func (c *Chunker) Damaged() []Coord {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.SortedFunc(maps.Keys(c.damaged), Coord.Compare)
}

// Stage replaces chunks, and returns the area that they cover.
func (c *Chunker) Stage(blobs map[Coord]Blob) (area image.Rectangle) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for at, blob := range blobs {
		c.stored.Staged[at] = blob
		delete(c.damaged, at)
		if s := c.cached(at); s != nil {
			c.settle(s, blob, blob.check(at))
		}
		area = area.Union(at.Rect(c.Size()))
	}
	return area
}

// Snapshot returns the pixels as they are now. It costs a copy of the staged map.
func (c *Chunker) Snapshot() *Snapshot {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.stored.clone()
}

// Rebase moves onto the archive that saved was written to. What has been staged since stays staged.
func (c *Chunker) Rebase(saved *Snapshot, archive Archive) {
	c.mu.Lock()
	defer c.mu.Unlock()
	unsaved := map[Coord]Blob{}
	for at, blob := range c.stored.Staged {
		if written, was := saved.Staged[at]; !was || written != blob {
			unsaved[at] = blob
		}
	}
	c.stored.Staged, c.stored.Archive = unsaved, archive
}
