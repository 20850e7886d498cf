package levelio

import (
	"slices"

	"doodlepad/levelio/chunk"
)

// RememberChunks is for a drawing that is to be encoded anew and then compared with the result:
// it keeps the chunks of a zip of the usual size once they are decoded. A later Write copies none raw.
func (d *Drawing) RememberChunks() {
	const mostFileBytes, mostBlobBytes = 16 << 20, 4 << 20
	if d.Origin == nil || !d.Origin.Format.IsZip() || d.Origin.Stamp.Size > mostFileBytes {
		return
	}
	d.Layers = slices.Clone(d.Layers)
	for i, layer := range d.Layers {
		d.Layers[i].Pixels = chunk.Remember(layer.Pixels, mostBlobBytes/len(d.Layers))
	}
}
