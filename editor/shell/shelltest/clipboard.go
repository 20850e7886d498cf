package shelltest

import "sync"

// Clipboard stands in for the system's. The test is the other programs.
type Clipboard struct {
	mu       sync.Mutex
	png      []byte
	replaced chan struct{}
}

func (c *Clipboard) Offer(png []byte) <-chan struct{} {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.replaced != nil {
		close(c.replaced)
	}
	c.png, c.replaced = png, make(chan struct{})
	return c.replaced
}

func (c *Clipboard) Picture() []byte {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.png
}
