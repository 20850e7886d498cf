package document

import (
	"bytes"
	"maps"
	"reflect"
	"slices"

	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// sides is something before and after a step, so that one function serves undo and redo.
type sides[T any] [2]T

const (
	before = iota
	after
)

// step is one edit. It holds whole blobs, so it outlives the archive that they came from.
type step struct {
	name    string
	id      int
	pixels  map[*chunk.Chunker]*sides[map[chunk.Coord]chunk.Blob]
	outline *sides[outline]
	// Attachments are held by name, so that those which a save adds stay through an undo.
	files       map[string]sides[[]byte]
	carried     []Carried
	passesLocks bool
}

// outline is all of a drawing but its pixels and attachments.
type outline struct {
	levelio.Header
	layers []levelio.Layer
}

func (d *Document) outline() outline { return outline{d.drawing.Header, d.drawing.Layers} }

func (o outline) compare(other outline) Change {
	change := Change{
		Palette: !reflect.DeepEqual(o.Palette, other.Palette),
		Actors:  !slices.Equal(o.Actors, other.Actors),
		Layers:  !slices.EqualFunc(o.layers, other.layers, sameLayer),
	}
	o.Palette, o.Actors, other.Palette, other.Actors = nil, nil, nil, nil
	change.Header = !reflect.DeepEqual(o.Header, other.Header)
	return change
}

func sameLayer(a, b levelio.Layer) bool {
	sameFlags := a.Hidden == b.Hidden && a.Locked == b.Locked
	return a.Name == b.Name && sameFlags && sameContent(a, b)
}

func sameContent(a, b levelio.Layer) bool {
	return a.Pixels == b.Pixels && a.Guide == b.Guide && a.Picture == b.Picture && reflect.DeepEqual(a.Text, b.Text)
}

// onlyLayer returns the one layer whose pixels the step changes, or nil. It is nil for an edit of the whole level.
func (s *step) onlyLayer() *chunk.Chunker {
	if len(s.pixels) != 1 || s.passesLocks {
		return nil
	}
	return slices.Collect(maps.Keys(s.pixels))[0]
}

func changedFiles(old, now levelio.Files) map[string]sides[[]byte] {
	changed := map[string]sides[[]byte]{}
	for _, files := range []levelio.Files{old, now} {
		for name := range files {
			if !bytes.Equal(old[name], now[name]) {
				changed[name] = sides[[]byte]{old[name], now[name]}
			}
		}
	}
	return changed
}

func (s *step) empty() bool { return len(s.pixels) == 0 && s.outline == nil && len(s.files) == 0 }

func (s *step) addPixels(pixels *chunk.Chunker, blobs *sides[map[chunk.Coord]chunk.Blob]) {
	known := s.pixels[pixels]
	if known == nil {
		s.pixels[pixels] = blobs
		return
	}
	for at, blob := range blobs[before] {
		if _, seen := known[before][at]; !seen {
			known[before][at] = blob
		}
	}
	maps.Copy(known[after], blobs[after])
}

// absorb makes a later step part of this one.
func (s *step) absorb(later *step) {
	for pixels, blobs := range later.pixels {
		s.addPixels(pixels, blobs)
	}
	if s.outline == nil {
		s.outline = later.outline
	} else if later.outline != nil {
		s.outline[after] = later.outline[after]
	}
	if s.files == nil {
		s.files = map[string]sides[[]byte]{}
	}
	for name, data := range later.files {
		if known, seen := s.files[name]; seen {
			data[before] = known[before]
		}
		s.files[name] = data
	}
	for _, state := range later.carried {
		s.carry(state)
	}
}
