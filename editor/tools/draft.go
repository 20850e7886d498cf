package tools

import (
	"maps"
	"slices"

	"doodlepad/editor/document"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// Draft is changes to a drawing's pixels, and new layers for them. It can be worked out on any one goroutine.
type Draft struct {
	layers  []levelio.Layer
	added   bool
	patches map[chunk.Source]*chunk.Patch
}

// NewDraft returns a draft that changes nothing yet.
func NewDraft(d *levelio.Drawing) *Draft {
	return &Draft{layers: slices.Clone(d.Layers), patches: map[chunk.Source]*chunk.Patch{}}
}

// Patch returns the changes to one layer.
func (d *Draft) Patch(layer int) *chunk.Patch {
	pixels := d.layers[layer].Pixels
	if d.patches[pixels] == nil {
		d.patches[pixels] = chunk.NewPatch(pixels)
	}
	return d.patches[pixels]
}

// Patches is Patch for several layers.
func (d *Draft) Patches(layers []int) (patches []*chunk.Patch) {
	for _, layer := range layers {
		patches = append(patches, d.Patch(layer))
	}
	return patches
}

// insert adds an empty layer, which is otherwise like the one given.
func (d *Draft) insert(at int, layer levelio.Layer) {
	layer.Pixels = &chunk.Snapshot{ChunkSize: d.layers[0].Pixels.Size()}
	d.layers, d.added = slices.Insert(d.layers, at, layer), true
}

// namesake returns the first layer, from one upwards, that can take the pixels of another of its name, or -1.
func (d *Draft) namesake(of levelio.Layer, from int) int {
	for i := from; i < len(d.layers) && of.Text == nil; i++ {
		layer := d.layers[i]
		if layer.Name == of.Name && layer.Guide == of.Guide && layer.Text == nil {
			return i
		}
	}
	return -1
}

// Apply makes the changes in an edit of the drawing, which must still be as it was.
func (d *Draft) Apply(tx *document.Tx) error {
	if d.added {
		err := tx.Update(func(drawing *levelio.Drawing) { drawing.Layers = slices.Clone(d.layers) })
		if err != nil {
			return err
		}
	}
	for i, layer := range d.layers {
		patch := d.patches[layer.Pixels]
		if patch == nil {
			continue
		}
		maps.DeleteFunc(patch.After, func(at chunk.Coord, blob chunk.Blob) bool { return blob == patch.Before[at] })
		if len(patch.After) == 0 {
			continue
		}
		err := tx.Apply(i, patch)
		if err != nil {
			return err
		}
	}
	return nil
}
