package chunk

import (
	"cmp"
	"image"
	"slices"
)

// Stack returns sources of one chunk size laid over each other, the lowest first. Each pixel is the top one there.
// It keeps nothing, so it follows its sources as they change.
func Stack(sources ...Source) Source { return StackPreferring(nil, sources...) }

// StackPreferring is Stack in which a preferred pixel also shows through the pixels above it that are not.
func StackPreferring(preferred *[PixelValues]bool, sources ...Source) Source {
	if len(sources) == 1 {
		return sources[0]
	}
	return &stack{sources, preferred}
}

type stack struct {
	sources   []Source
	preferred *[PixelValues]bool // or nil
}

func (s *stack) Size() int { return s.sources[0].Size() }

func (s *stack) Coords(area image.Rectangle) (all []Coord) {
	for _, source := range s.sources {
		coords := source.Coords(area)
		if len(all) == 0 {
			all = coords
		} else if len(coords) > 0 {
			all = slices.Concat(all, coords)
			slices.SortFunc(all, Coord.Compare)
			all = slices.Compact(all)
		}
	}
	return all
}

func (s *stack) Blob(at Coord) (Blob, error) {
	var drawn []Blob
	for _, source := range s.sources {
		blob, err := source.Blob(at)
		if err != nil {
			return blob, err
		}
		if blob != Erased {
			drawn = append(drawn, blob)
		}
	}
	if len(drawn) < 2 {
		return cmp.Or(drawn...), nil
	}
	c := New(at.Rect(s.Size()))
	defer c.Recycle()
	c.Lay(drawn, nil)
	if s.preferred != nil {
		c.Lay(drawn, s.preferred)
	}
	return c.Blob(), nil
}

// Lay paints blobs of the chunk's size over it, in order. Unless only is nil, it paints just those pixel values.
func (c *Chunk) Lay(blobs []Blob, only *[PixelValues]bool) {
	for _, blob := range blobs {
		at := 0
		for pixel, count := range blob.Runs() {
			if pixel != Empty && (only == nil || only[pixel]) {
				Fill(c.Pix[at:at+count], pixel)
			}
			at += count
		}
	}
}

// IsEmpty reports whether a source lists no chunk. It is quick for a Snapshot or a Chunker of any size.
func IsEmpty(src Source) bool {
	switch src := src.(type) {
	case *Chunker:
		src.mu.Lock()
		defer src.mu.Unlock()
		return src.stored.isEmpty()
	case *Snapshot:
		return src.isEmpty()
	}
	return len(src.Coords(World)) == 0
}

func (s *Snapshot) isEmpty() bool {
	if s.Archive != nil {
		for _, at := range s.Archive.Coords() {
			if _, replaced := s.Staged[at]; !replaced {
				return false
			}
		}
	}
	for _, blob := range s.Staged {
		if blob != Erased {
			return false
		}
	}
	return true
}
