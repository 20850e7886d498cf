package levelio

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"doodlepad/internal/jsonobj"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// Layer is one plane of pixels: a level's layer, or a doodad's frame. What it points to is replaced, never changed.
type Layer struct {
	Name   string
	Pixels chunk.Source

	// Of a level's layer.
	ID             int  // names its members; 0 until NumberLayers gives it one
	Hidden, Locked bool // in the editor only
	Guide          bool // the game does not get it
	Picture        *Picture
	Text           *Text

	extra, chunksExtra jsonobj.Extra
}

// Picture is a guide's picture to trace.
type Picture struct {
	JPEG []byte
	Area image.Rectangle // of the world, to which it is stretched

	extra jsonobj.Extra
}

// The layers on which a level without any is edited.
const (
	BackgroundName = "Background"
	GroundName     = "Ground"
	ForegroundName = "Foreground"
)

// NewLayer returns a layer without pixels.
func NewLayer(name string, chunkSize int) Layer {
	return Layer{Name: name, Pixels: &chunk.Snapshot{ChunkSize: chunkSize}}
}

// Protected reports whether the editor refuses to change the layer.
func (l Layer) Protected() bool { return l.Hidden || l.Locked }

// Moved returns the layer with its picture moved. The pixels stay.
func (l Layer) Moved(by image.Point) Layer {
	if l.Picture != nil && by != (image.Point{}) {
		l.Picture = new(*l.Picture)
		l.Picture.Area = l.Picture.Area.Add(by)
	}
	return l
}

// isPlain reports whether a layer has nothing to it but pixels and a name.
func (l Layer) isPlain() bool {
	return !l.Protected() && !l.Guide && l.Picture == nil && l.Text == nil && len(l.extra) == 0
}

// ChunkSize returns the side of the first layer's chunks, which in a level is that of all.
func (d *Drawing) ChunkSize() int { return d.Layers[0].Pixels.Size() }

// GroundIndex returns the layer on which work begins: the one named Ground, else the top one
// that takes edits and reaches the game. In a doodad it is the first frame.
func (d *Drawing) GroundIndex() (ground int) {
	if d.Kind == Doodad {
		return 0
	}
	for i, layer := range d.Layers {
		if strings.EqualFold(layer.Name, GroundName) {
			return i
		}
		if layer.isPlain() {
			ground = i
		}
	}
	return ground
}

// Ground returns the layer at GroundIndex, for whoever draws a new level or doodad.
func (d *Drawing) Ground() *Layer { return &d.Layers[d.GroundIndex()] }

// Looks returns the top pixel at each place, from all layers but the guides. Of a doodad it is the first frame.
func (d *Drawing) Looks() chunk.Source { return chunk.Stack(d.gameSources()...) }

// Acts is Looks for what pixels do: at each place the top one that has any attribute, or else the top one.
func (d *Drawing) Acts() chunk.Source {
	return chunk.StackPreferring(actingPixels(d.Palette), d.gameSources()...)
}

// Shown is Looks without the hidden layers.
func (d *Drawing) Shown() chunk.Source {
	return chunk.Stack(d.sources(func(l Layer) bool { return !l.Guide && !l.Hidden })...)
}

func (d *Drawing) gameSources() []chunk.Source {
	return d.sources(func(l Layer) bool { return !l.Guide })
}

// sources returns the pixels of some layers, or one empty source if none is wanted.
func (d *Drawing) sources(wanted func(Layer) bool) (sources []chunk.Source) {
	if d.Kind == Doodad {
		return []chunk.Source{d.Layers[0].Pixels}
	}
	for _, layer := range d.Layers {
		if wanted(layer) {
			sources = append(sources, layer.Pixels)
		}
	}
	if sources == nil {
		return []chunk.Source{&chunk.Snapshot{ChunkSize: d.ChunkSize()}}
	}
	return sources
}

// actingPixels marks the pixel values whose swatch has any attribute.
func actingPixels(swatches palette.Palette) *[chunk.PixelValues]bool {
	var acting [chunk.PixelValues]bool
	for i, swatch := range swatches[:min(len(swatches), palette.Max)] {
		acting[chunk.Ink(i)] = !swatch.IsScenery()
	}
	return &acting
}

// onlyLayer returns the one layer of a level that is saved without layers, or else -1.
func (d *Drawing) onlyLayer() int {
	untouched := func(l Layer, name string) bool { return l.Name == name && l.isPlain() && chunk.IsEmpty(l.Pixels) }
	first, last := 0, len(d.Layers)-1
	if first < last && untouched(d.Layers[first], BackgroundName) {
		first++
	}
	if first < last && untouched(d.Layers[last], ForegroundName) {
		last--
	}
	only := d.Layers[first]
	if first == last && only.isPlain() && (only.Name == "" || only.Name == GroundName) {
		return first
	}
	return -1
}

// HasLayers reports whether it is a level that is saved with layers. An untouched Background and Foreground are none.
func (d *Drawing) HasLayers() bool { return d.Kind == Level && d.onlyLayer() < 0 }

// AddUsualLayers makes the pixels of a level without layers its Ground, between an empty Background and Foreground.
func (d *Drawing) AddUsualLayers() {
	if d.Kind != Level || d.HasLayers() {
		return
	}
	ground := Layer{Name: GroundName, Pixels: d.Layers[d.onlyLayer()].Pixels}
	d.Layers = []Layer{NewLayer(BackgroundName, d.ChunkSize()), ground, NewLayer(ForegroundName, d.ChunkSize())}
	d.NumberLayers()
}

// NumberLayers gives a free ID to each of a level's layers that has none, or that of a layer below it.
func (d *Drawing) NumberLayers() {
	if d.Kind != Level {
		return
	}
	d.Layers = slices.Clone(d.Layers)
	taken := map[int]bool{}
	var unnumbered []*Layer
	for i, layer := range d.Layers {
		if layer.ID < 1 || taken[layer.ID] {
			unnumbered = append(unnumbered, &d.Layers[i])
		}
		taken[layer.ID] = true
	}
	id := 1
	for _, layer := range unnumbered {
		for taken[id] {
			id++
		}
		layer.ID, taken[id] = id, true
	}
}

// FreeLayerName returns stem if no layer has that name, and else stem with a number.
func (d *Drawing) FreeLayerName(stem string) string {
	if stem != "" && d.FindLayer(stem) < 0 {
		return stem
	}
	return d.NumberedLayerName(stem)
}

// NumberedLayerName returns stem with the first number from 2 that makes it no layer's name.
func (d *Drawing) NumberedLayerName(stem string) string {
	for number := 2; ; number++ {
		name := strings.TrimSpace(fmt.Sprint(stem, " ", number))
		if d.FindLayer(name) < 0 {
			return name
		}
	}
}

// FindLayer returns the index of the lowest layer of that name, or -1.
func (d *Drawing) FindLayer(name string) int {
	return slices.IndexFunc(d.Layers, func(l Layer) bool { return l.Name == name })
}

// WithoutGuides returns a copy of the drawing that lacks its guides, for giving it away.
func (d *Drawing) WithoutGuides() *Drawing {
	bare := *d
	bare.Layers = slices.DeleteFunc(slices.Clone(d.Layers), func(l Layer) bool { return l.Guide })
	if len(bare.Layers) == 0 {
		bare.Layers = []Layer{NewLayer("", d.ChunkSize())}
	}
	return &bare
}

// AsSaved returns a copy of the drawing with the layers that a save of it would be read back with.
func (d *Drawing) AsSaved() *Drawing {
	saved := *d
	if d.HasLayers() {
		saved.NumberLayers()
	} else if d.Kind == Level {
		saved.Layers = []Layer{{Pixels: d.Layers[d.onlyLayer()].Pixels}}
	}
	return &saved
}

// Folders returns, for each layer, the number of the folder under chunks/ in which a save puts it, or -1 for none.
func (d *Drawing) Folders() []int {
	folders := make([]int, len(d.Layers))
	switch {
	case d.Kind == Doodad:
		for i := range folders {
			folders[i] = i
		}
	case d.HasLayers():
		for i, layer := range d.AsSaved().Layers {
			folders[i] = layer.ID
		}
	default:
		folders = slices.Repeat([]int{-1}, len(d.Layers))
		folders[d.onlyLayer()] = gameFolderNumber
	}
	return folders
}
