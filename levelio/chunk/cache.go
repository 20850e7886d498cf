package chunk

import "image"

// State says how far a chunk is from being usable.
type State int

// The states of a chunk.
const (
	Absent     State = iota // it has no pixels
	Stored                  // it is not in the cache
	Loading                 // it is queued or being read
	Ready                   // it is decoded
	Unreadable              // it is damaged, or its file cannot be read
)

// frameCache keeps the chunks that were touched in this frame or the last, and no others.
type frameCache struct {
	thisFrame, lastFrame    map[Coord]*slot
	pinned                  map[Coord]bool
	hits, misses, evictions int
}

type slot struct {
	at       Coord
	state    State
	blob     Blob
	chunk    *Chunk // nil unless Ready with pixels
	err      error
	priority int  // the lowest asked for in this frame; 0 is needed now
	taken    bool // by a loader goroutine
}

func (f *frameCache) cached(at Coord) *slot {
	if s := f.thisFrame[at]; s != nil {
		return s
	}
	return f.lastFrame[at]
}

// touch records a chunk in this frame. It returns nil where there is no chunk.
func (c *Chunker) touch(at Coord, priority int) *slot {
	s := c.thisFrame[at]
	if s != nil {
		s.priority = min(s.priority, priority)
		return s
	}
	s = c.lastFrame[at]
	if s != nil {
		c.hits++
	} else if blob, index := c.stored.Find(at); blob == Erased && index < 0 {
		return nil
	} else {
		c.misses++
		s = &slot{at: at, state: Loading}
	}
	s.priority, c.thisFrame[at] = priority, s
	return s
}

// settle gives a slot its content.
func (c *Chunker) settle(s *slot, blob Blob, err error) {
	s.empty()
	s.state, s.blob, s.err = Ready, blob, err
	if IsDamage(err) {
		c.damaged[s.at] = true
	}
	if err != nil {
		s.state = Unreadable
	} else if blob != Erased {
		s.chunk = blob.Expand(s.at.Rect(c.Size()))
	}
}

func (s *slot) empty() {
	if s.chunk != nil {
		s.chunk.Recycle()
	}
	s.state, s.chunk = Stored, nil
}

// Get returns a chunk, nil if it has no pixels, and waits for the disk if it must.
// The chunk is only read, and only until the next Stage or EndFrame.
func (c *Chunker) Get(at Coord) (*Chunk, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	s := c.touch(at, 0)
	if s == nil {
		return nil, nil
	}
	c.load(s)
	return s.chunk, s.err
}

// At returns one pixel through Get.
func (c *Chunker) At(p image.Point) (Pixel, error) {
	chunk, err := c.Get(CoordOf(p, c.Size()))
	if chunk == nil {
		return Empty, err
	}
	return chunk.At(p.X, p.Y), nil
}

// TryGet is Get that never waits for the disk: such a chunk is Loading, and is read after EndFrame.
func (c *Chunker) TryGet(at Coord) (*Chunk, State) {
	c.mu.Lock()
	defer c.mu.Unlock()
	s := c.touch(at, 0)
	if s == nil {
		return nil, Absent
	}
	if s.state == Loading {
		if blob, staged := c.stored.Staged[at]; staged {
			c.settle(s, blob, blob.check(at))
		}
	}
	return s.chunk, s.state
}

// EndFrame drops the chunks that nobody touched in this frame, and starts loading those that are awaited.
func (c *Chunker) EndFrame() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for at := range c.pinned {
		c.touch(at, pinPriority)
	}
	for at, s := range c.lastFrame {
		if c.thisFrame[at] == nil {
			s.empty()
			c.evictions++
		}
	}
	c.schedule()
	clear(c.lastFrame)
	c.thisFrame, c.lastFrame = c.lastFrame, c.thisFrame
}

const pinPriority = 1 << 30

// Pin keeps a chunk loaded by touching it in every frame, or ends that.
func (c *Chunker) Pin(at Coord, pinned bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if pinned {
		c.pinned[at] = true
	} else {
		delete(c.pinned, at)
	}
}
