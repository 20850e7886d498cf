package chunk

import (
	"maps"
	"slices"
)

// Status describes one chunk, for the chunk inspector.
type Status struct {
	State   State
	Needed  bool // in view or in use, and not just prefetched
	Changed bool // since the last save
	Pinned  bool
}

// Status describes a chunk without touching it.
func (c *Chunker) Status(at Coord) Status {
	c.mu.Lock()
	defer c.mu.Unlock()
	status := Status{Pinned: c.pinned[at]}
	_, status.Changed = c.stored.Staged[at]
	blob, index := c.stored.Find(at)
	switch s := c.cached(at); {
	case blob == Erased && index < 0:
	case c.damaged[at]:
		status.State = Unreadable
	case s != nil:
		status.State, status.Needed = s.state, s.priority == 0
	default:
		status.State = Stored
	}
	return status
}

// Stats counts a Chunker's chunks. Hits and Misses count a chunk once a frame.
type Stats struct {
	Archived, Changed, Damaged  int
	Needed, Prefetched, Loading int
	Hits, Misses, Evictions     int
	Bytes                       int // of decoded chunks
	Pinned                      []Coord
}

// InMemory returns the number of decoded chunks.
func (s Stats) InMemory() int { return s.Needed + s.Prefetched }

// Stats returns the counts as of the last EndFrame.
func (c *Chunker) Stats() Stats {
	c.mu.Lock()
	defer c.mu.Unlock()
	stats := Stats{
		Changed: len(c.stored.Staged), Damaged: len(c.damaged),
		Hits: c.hits, Misses: c.misses, Evictions: c.evictions,
	}
	if len(c.pinned) > 0 {
		stats.Pinned = slices.SortedFunc(maps.Keys(c.pinned), Coord.Compare)
	}
	if c.stored.Archive != nil {
		stats.Archived = len(c.stored.Archive.Coords())
	}
	for _, s := range c.lastFrame {
		switch {
		case s.state == Loading:
			stats.Loading++
		case s.chunk != nil && s.priority == 0:
			stats.Needed++
		case s.chunk != nil:
			stats.Prefetched++
		}
	}
	stats.Bytes = stats.InMemory() * c.Size() * c.Size() * 2
	return stats
}
