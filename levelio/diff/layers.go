package diff

import (
	"bytes"
	"context"
	"fmt"
	"slices"

	"doodlepad/internal/progress"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// match is a layer as both sides have it. A side that lacks it has nil.
type match struct {
	name string // of a level's layer
	a, b chunk.Source
}

// matchLayers pairs the layers of two levels by their ids, and anything else by its place.
// A level with layers is compared to a drawing without as the game gets it.
func matchLayers(ctx context.Context, a, b *levelio.Drawing) ([]match, error) {
	if a.HasLayers() && b.HasLayers() {
		return matchByID(a.AsSaved().Layers, b.AsSaved().Layers), nil
	}
	planesA, err := planesOf(ctx, a)
	if err != nil {
		return nil, err
	}
	planesB, err := planesOf(ctx, b)
	if err != nil {
		return nil, err
	}
	matches := make([]match, max(len(planesA), len(planesB)))
	for i, plane := range planesA {
		matches[i].a = plane
	}
	for i, plane := range planesB {
		matches[i].b = plane
	}
	return matches, nil
}

func matchByID(a, b []levelio.Layer) (matches []match) {
	for _, layer := range a {
		matches = append(matches, match{name: layer.Name, a: layer.Pixels})
	}
	for _, layer := range b {
		i := slices.IndexFunc(a, func(other levelio.Layer) bool { return other.ID == layer.ID })
		if i >= 0 {
			matches[i].b = layer.Pixels
		} else {
			matches = append(matches, match{name: layer.Name, b: layer.Pixels})
		}
	}
	return matches
}

func planesOf(ctx context.Context, d *levelio.Drawing) (planes []chunk.Source, err error) {
	if d.HasLayers() {
		flat, err := d.Flatten(progress.Silent(ctx))
		return []chunk.Source{flat}, err
	}
	for _, layer := range d.AsSaved().Layers {
		planes = append(planes, layer.Pixels)
	}
	return planes, nil
}

// pair counts a side that lacks the layer as empty.
func (m match) pair(ctx context.Context) (pair Pair, err error) {
	switch {
	case m.a == nil:
		m.a = &chunk.Snapshot{ChunkSize: m.b.Size()}
	case m.b == nil:
		m.b = &chunk.Snapshot{ChunkSize: m.a.Size()}
	case m.a.Size() != m.b.Size():
		m.b, err = chunk.Resize(ctx, m.b, m.a.Size())
	}
	return Pair{m.a, m.b}, err
}

// NewPair pairs the layers that a Pixels of that Layer is about.
func NewPair(ctx context.Context, a, b *levelio.Drawing, layer int) (Pair, error) {
	matches, err := matchLayers(ctx, a, b)
	if err != nil {
		return Pair{}, err
	}
	return matches[layer].pair(ctx)
}

func compareLayers(ctx context.Context, a, b *levelio.Drawing) (differing []Pixels, err error) {
	matches, err := matchLayers(ctx, a, b)
	if err != nil {
		return nil, err
	}
	for i, m := range matches {
		pair, err := m.pair(ctx)
		if err != nil {
			return nil, err
		}
		pixels, err := pair.count(ctx)
		if err != nil {
			return nil, err
		}
		pixels.Layer, pixels.Name = i, m.name
		if pixels.Total() > 0 {
			differing = append(differing, pixels)
		}
	}
	return differing, nil
}

func comparePictures(a, b *levelio.Drawing) (changes []Change) {
	picturesA, picturesB := picturesOf(a), picturesOf(b)
	for _, name := range keysOfBoth(picturesA, picturesB) {
		if !bytes.Equal(picturesA[name], picturesB[name]) {
			changes = append(changes, Change{name, describe(picturesA[name]), describe(picturesB[name])})
		}
	}
	return changes
}

func picturesOf(d *levelio.Drawing) map[string][]byte {
	pictures := map[string][]byte{}
	for _, layer := range d.AsSaved().Layers {
		if layer.Picture != nil {
			pictures[fmt.Sprint("picture of guide ", layer.ID)] = layer.Picture.JPEG
		}
	}
	return pictures
}
