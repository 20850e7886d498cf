package layers

import (
	"image"
	"maps"
	"reflect"

	"doodlepad/canvas/render"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// thumbnailSize is the largest that a small picture gets, in pixels.
var thumbnailSize = image.Pt(84, 52)

// Thumbnails is small pictures of a level's layers. It is never changed.
type Thumbnails struct {
	area     image.Rectangle
	swatches palette.Palette
	byID     map[int]thumbnail
}

type thumbnail struct {
	of      levelio.Layer
	picture *image.RGBA
}

// Of returns a layer's picture, or nil.
func (t Thumbnails) Of(layer levelio.Layer) *image.RGBA { return t.byID[layer.ID].picture }

// Updated returns the pictures for a snapshot, and draws only those that differ. It waits for the disk.
func (t Thumbnails) Updated(level *levelio.Drawing) Thumbnails {
	next := Thumbnails{area: thumbnailArea(level), swatches: level.Palette, byID: map[int]thumbnail{}}
	sameLook := next.area == t.area && reflect.DeepEqual(next.swatches, t.swatches)
	inks := render.PatternInks(level.Palette)
	for _, layer := range level.Layers {
		old, known := t.byID[layer.ID]
		if !known || !sameLook || !samePicture(old.of, layer) {
			old.picture = drawThumbnail(layer, next.area, inks)
		}
		next.byID[layer.ID] = thumbnail{layer, old.picture}
	}
	return next
}

func samePicture(a, b levelio.Layer) bool {
	pixelsA, pixelsB := a.Pixels.(*chunk.Snapshot), b.Pixels.(*chunk.Snapshot)
	return a.Picture == b.Picture && pixelsA.Archive == pixelsB.Archive && maps.Equal(pixelsA.Staged, pixelsB.Staged)
}

func thumbnailArea(level *levelio.Drawing) (area image.Rectangle) {
	if level.HasEndlessPage() {
		for _, layer := range level.Layers {
			area = area.Union(chunk.Extent(layer.Pixels))
		}
	}
	if area.Empty() {
		return image.Rectangle{Max: level.PageSize}
	}
	return area
}

func drawThumbnail(layer levelio.Layer, area image.Rectangle, inks *render.Inks) *image.RGBA {
	if layer.Text != nil { // on the whole page it would be a speck
		written, _ := chunk.Bounds(layer.Pixels) // what cannot be read gives no picture
		area = written.Inset(-1)
	}
	den := max(area.Dx()/thumbnailSize.X, area.Dy()/thumbnailSize.Y, 0) + 1
	shown := render.Layer{Pixels: sampled{layer.Pixels, den}, Inks: inks}
	if layer.Picture != nil {
		photo, _, err := levelio.DecodeImage(layer.Picture.JPEG)
		if err == nil && !photo.Bounds().Empty() {
			shown.Tracing = &render.Tracing{Picture: render.NewPicture(photo), Area: layer.Picture.Area}
		}
	}
	scale := render.Scale{Num: 1, Den: den}
	picture := image.NewRGBA(scale.DeviceRect(area))
	scene := render.Scene{Layers: []render.Layer{shown}}
	_ = scene.Render(picture, scale) // a damaged chunk shows hatched
	picture.Rect = picture.Rect.Sub(picture.Rect.Min)
	return picture
}

// sampled lists only one chunk in each square of den pixels, so that a huge level costs no more than a large one.
type sampled struct {
	chunk.Source
	den int
}

func (s sampled) Coords(area image.Rectangle) (coords []chunk.Coord) {
	taken := map[chunk.Coord]bool{}
	for _, at := range s.Source.Coords(area) {
		square := chunk.CoordOf(at.Rect(s.Size()).Min, s.den)
		if !taken[square] {
			taken[square], coords = true, append(coords, at)
		}
	}
	return coords
}
