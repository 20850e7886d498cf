package chunk

import (
	"cmp"
	"slices"
)

// loaders is more than the cores of a small machine, so that a slow disk's waits overlap.
const loaders = 4

// loader reads awaited chunks in the background, lowest priority number first.
type loader struct {
	queue   []*slot // the next one is last
	running int
	loaded  func()
}

// Prefetch keeps a chunk in the cache for this frame, and has it loaded in the
// background: lowest distance first, and after those that TryGet awaits.
func (c *Chunker) Prefetch(at Coord, distance int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.touch(at, 1+distance)
}

// OnLoaded sets what to call, from any goroutine, when a chunk that TryGet awaits has come.
func (c *Chunker) OnLoaded(notify func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.loaded = notify
}

// schedule makes the queue anew from this frame, which cancels what has left it.
func (c *Chunker) schedule() {
	c.queue = c.queue[:0]
	for _, s := range c.thisFrame {
		if s.state == Loading && !s.taken {
			c.queue = append(c.queue, s)
		}
	}
	slices.SortFunc(c.queue, func(a, b *slot) int { return cmp.Compare(b.priority, a.priority) })
	for ; c.running < min(loaders, len(c.queue)); c.running++ {
		go c.drain()
	}
}

func (c *Chunker) drain() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for len(c.queue) > 0 {
		s := c.queue[len(c.queue)-1]
		c.queue = c.queue[:len(c.queue)-1]
		s.taken = true
		c.load(s)
		if notify := c.loaded; notify != nil && s.priority == 0 {
			c.mu.Unlock()
			notify()
			c.mu.Lock()
		}
	}
	c.running--
}

// load reads a slot that is Loading. The lock is held, but not during the read.
func (c *Chunker) load(s *slot) {
	if s.state != Loading {
		return
	}
	blob, index := c.stored.Find(s.at)
	archive := c.stored.Archive
	c.mu.Unlock()
	blob, err := fetch(s.at, blob, archive, index)
	c.mu.Lock()
	if s.state == Loading { // else it was staged, loaded or dropped meanwhile
		c.settle(s, blob, err)
	}
}
