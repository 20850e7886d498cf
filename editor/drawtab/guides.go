package drawtab

import (
	"context"
	"maps"

	"doodlepad/canvas/render"
	"doodlepad/editor/shell"
	"doodlepad/levelio"
)

// guidePictures decodes the pictures of a level's guides in the background.
type guidePictures struct {
	tab      *Tab
	decoding *shell.Latest
	decoded  map[*byte]*render.Picture // by the first byte of the JPEG; nil for one that cannot be read
}

func newGuidePictures(t *Tab) *guidePictures {
	g := &guidePictures{tab: t}
	g.decoding = t.Shell.NewLatest(shell.Pace{Finish: true}, g.decode)
	t.AddHooks(Hooks{Close: g.decoding.Cancel})
	return g
}

func hasPicture(layer levelio.Layer) bool { return layer.Picture != nil && len(layer.Picture.JPEG) > 0 }

// tracing returns what shows a layer's picture. It is nil until that is decoded, and then the scene is shown again.
func (g *guidePictures) tracing(layer levelio.Layer) *render.Tracing {
	if !hasPicture(layer) {
		return nil
	}
	picture, known := g.decoded[&layer.Picture.JPEG[0]]
	if !known {
		g.decoding.Request()
	}
	if picture == nil {
		return nil
	}
	return &render.Tracing{Picture: picture, Area: layer.Picture.Area}
}

func (g *guidePictures) decode() shell.Job {
	layers, known := g.tab.Drawing().Layers, maps.Clone(g.decoded)
	return func(context.Context) func() {
		decoded := map[*byte]*render.Picture{}
		for _, layer := range layers {
			if !hasPicture(layer) {
				continue
			}
			key := &layer.Picture.JPEG[0]
			decoded[key] = known[key]
			if decoded[key] != nil {
				continue
			}
			picture, _, err := levelio.DecodeImage(layer.Picture.JPEG)
			if err == nil && !picture.Bounds().Empty() {
				decoded[key] = render.NewPicture(picture)
			}
		}
		return func() {
			g.decoded = decoded
			g.tab.Scene.Show()
		}
	}
}
