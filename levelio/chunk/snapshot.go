package chunk

import (
	"image"
	"maps"
	"slices"
)

// Source is pixels that can be read from any goroutine, past the frame cache.
type Source interface {
	// Size returns the side of a chunk.
	Size() int
	// Blob returns one chunk, Erased if there is none. For a damaged chunk it
	// returns both the blob that carries its bytes and a *DamagedError.
	Blob(at Coord) (Blob, error)
	// Coords lists, row by row, the chunks that may have pixels in area (World for all). It decodes none.
	Coords(area image.Rectangle) []Coord
}

// Archive is one layer's chunks in a file.
type Archive interface {
	// Coords lists them row by row. The list is not changed.
	Coords() []Coord
	// Read decodes the chunk at Coords()[i]. Bad content gives a Damaged blob; the error is for a failed read.
	Read(i int) (Blob, error)
}

// Snapshot is a layer's pixels at one moment: staged blobs over an archive.
type Snapshot struct {
	ChunkSize int
	Staged    map[Coord]Blob
	Archive   Archive // or nil
}

// Size returns the side of a chunk.
func (s *Snapshot) Size() int { return s.ChunkSize }

// Find returns a chunk's staged blob, or else its index in the archive. The index is -1 if the blob counts.
func (s *Snapshot) Find(at Coord) (staged Blob, archived int) {
	blob, isStaged := s.Staged[at]
	if !isStaged && s.Archive != nil {
		if i, found := slices.BinarySearchFunc(s.Archive.Coords(), at, Coord.Compare); found {
			return Erased, i
		}
	}
	return blob, -1
}

// Blob returns one chunk; see Source.
func (s *Snapshot) Blob(at Coord) (Blob, error) {
	blob, index := s.Find(at)
	return fetch(at, blob, s.Archive, index)
}

func fetch(at Coord, blob Blob, archive Archive, index int) (Blob, error) {
	if index >= 0 {
		var err error
		blob, err = archive.Read(index)
		if err != nil {
			return Erased, err
		}
	}
	return blob, blob.check(at)
}

// Coords lists the chunks in area; see Source.
func (s *Snapshot) Coords(area image.Rectangle) []Coord {
	cells := Cover(area, s.ChunkSize)
	var archived []Coord
	if s.Archive != nil {
		archived = within(s.Archive.Coords(), cells)
	}
	return overlay(archived, s.Staged, cells)
}

func (s *Snapshot) clone() *Snapshot { return &Snapshot{s.ChunkSize, maps.Clone(s.Staged), s.Archive} }

// within copies the sorted coordinates that lie in cells, skipping the rest of each row.
func within(sorted []Coord, cells image.Rectangle) (found []Coord) {
	index := func(at Coord) int {
		i, _ := slices.BinarySearchFunc(sorted, at, Coord.Compare)
		return i
	}
	rows := sorted[index(Coord{cells.Min.X, cells.Min.Y}):index(Coord{cells.Min.X, cells.Max.Y})]
	if cells.Dx() >= len(rows) {
		found = make([]Coord, 0, len(rows)) // a sweep's list, which should not grow step by step
	}
	for y := cells.Min.Y; ; y++ {
		sorted = sorted[index(Coord{cells.Min.X, y}):]
		if len(sorted) == 0 || sorted[0].Y >= cells.Max.Y {
			return found
		}
		y = sorted[0].Y
		found = append(found, sorted[index(Coord{cells.Min.X, y}):index(Coord{cells.Max.X, y})]...)
	}
}

// overlay lays the blobs that lie in cells over a sorted list, which it uses up.
func overlay(coords []Coord, blobs map[Coord]Blob, cells image.Rectangle) []Coord {
	if len(blobs) == 0 {
		return coords
	}
	coords = slices.DeleteFunc(coords, func(at Coord) bool { _, replaced := blobs[at]; return replaced })
	kept := len(coords)
	if cells.Dx() > 0 && cells.Dy() < len(blobs)/cells.Dx() {
		for y := cells.Min.Y; y < cells.Max.Y; y++ {
			for x := cells.Min.X; x < cells.Max.X; x++ {
				if blobs[Coord{x, y}] != Erased {
					coords = append(coords, Coord{x, y})
				}
			}
		}
	} else {
		for at, blob := range blobs {
			if blob != Erased && image.Point(at).In(cells) {
				coords = append(coords, at)
			}
		}
	}
	if len(coords) > kept {
		slices.SortFunc(coords, Coord.Compare)
	}
	return coords
}
