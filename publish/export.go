package publish

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"path/filepath"
	"regexp"
	"strings"

	"doodlepad/canvas/render"
	"doodlepad/internal/filename"
	"doodlepad/internal/progress"
	"doodlepad/internal/safefile"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
	"doodlepad/picture"
)

// AllLayers as an Export's Layer writes a file for each layer.
const AllLayers = -1

// Export says what picture is made of a drawing.
type Export struct {
	// Layer is a doodad's frame. A level is exported as the game shows it, unless Alone asks for that layer.
	Layer int
	Alone bool
	// Area, if empty, is that of WholeArea.
	Area image.Rectangle
	// PageOnly has WholeArea leave out what lies outside the page.
	PageOnly bool
	// Only, unless nil, leaves out the pixels outside a selection.
	Only  chunk.Region
	Scale float64 // 0 is 1
	// Render shows wallpaper, patterns and actors, as the editor does. Otherwise the colours are flat.
	Render  bool
	Sprites render.Sprites
	// Transparent leaves out the white of a flat picture, and the wallpaper of a rendered one.
	Transparent bool
	Files       safefile.Options
	// Note, unless nil, is told what a flat picture has lost of how the level plays.
	Note func(message string)
}

// WholeArea returns the page, as far as it has edges, and all that lies outside it.
func (e Export) WholeArea(d *levelio.Drawing) (area image.Rectangle, err error) {
	if e.PageOnly && !d.HasEndlessPage() {
		return d.Page(), nil
	}
	for _, layer := range d.Layers {
		if layer.Guide && !e.Alone && e.Layer != AllLayers {
			continue
		}
		drawn, err := chunk.Bounds(layer.Pixels)
		if err != nil {
			return area, err
		}
		area = area.Union(drawn)
	}
	if e.Render {
		for _, rect := range render.NewActors(d.Actors, e.Sprites).In(chunk.World) {
			area = area.Union(rect)
		}
	}
	if e.PageOnly {
		area = area.Intersect(d.Page())
	}
	switch {
	case !d.HasEndlessPage():
		return area.Union(d.Page()), nil
	case area.Empty():
		return image.Rectangle{Max: levelio.DefaultPageSize}, nil
	case d.PageType == levelio.NoNegativeSpace:
		return area.Union(image.Rect(0, 0, 1, 1)), nil
	}
	return area, nil
}

// Save writes the picture and returns its path, or for AllLayers theirs: NAME-LAYER.png for NAME.png.
func (e Export) Save(ctx context.Context, d *levelio.Drawing, path string) (paths []string, err error) {
	if e.Area.Empty() {
		e.Area, err = e.WholeArea(d)
		if err != nil {
			return nil, err
		}
	}
	if e.Layer != AllLayers {
		return []string{path}, e.saveLayer(ctx, d, e.Layer, path)
	}
	paths = LayerPaths(d, path)
	for i, path := range paths {
		err := cmp.Or(progress.Step(ctx, i, len(paths)), e.saveLayer(progress.Silent(ctx), d, i, path))
		if err != nil {
			return paths[:i], err
		}
	}
	return paths, nil
}

// LayerPaths returns a distinct file for each layer, in path's folder whatever the layer is named.
func LayerPaths(d *levelio.Drawing, path string) (paths []string) {
	unfit := regexp.MustCompile(`[^\pL\pM\pN_ -]+`)
	taken, ext := map[string]bool{}, filepath.Ext(path)
	for i, layer := range d.Layers {
		name := fmt.Sprintf("%.40s", unfit.ReplaceAllString(layer.Name, "_"))
		for name == "" || taken[strings.ToLower(name)] {
			name += fmt.Sprint(i)
		}
		taken[strings.ToLower(name)] = true
		paths = append(paths, filename.TrimExt(path)+"-"+name+ext)
	}
	return paths
}

// Within returns the picture at the largest scale, up to the export's own, at which no side is longer than that.
func (e Export) Within(d *levelio.Drawing, side int) (_ picture.Stream, err error) {
	if e.Area.Empty() {
		e.Area, err = e.WholeArea(d)
		if err != nil {
			return picture.Stream{}, err
		}
	}
	longest := max(e.Area.Dx(), e.Area.Dy())
	fitting := float64(side / longest)
	if longest > side {
		fitting = 1 / float64((longest+side-1)/side)
	}
	e.Scale = min(cmp.Or(e.Scale, 1), fitting)
	return e.stream(d, max(e.Layer, 0))
}

func (e Export) saveLayer(ctx context.Context, d *levelio.Drawing, layer int, path string) error {
	stream, err := e.stream(d, layer)
	if err != nil {
		return err
	}
	if d.HasLayers() && !e.Render && !e.isOfOneLayer(d) {
		stream, err = e.withMixes(ctx, d, stream, path)
		if err != nil {
			return err
		}
	}
	return picture.Save(ctx, path, stream, e.Files)
}

// withMixes returns a picture that looks like plain, and records what its scenery hides if the file can hold that.
func (e Export) withMixes(
	ctx context.Context, d *levelio.Drawing, plain picture.Stream, path string,
) (picture.Stream, error) {
	flat, err := d.FlattenArea(progress.Silent(ctx), e.Area)
	if err != nil || !flat.HidesAttributes() {
		return plain, err
	}
	mixed, err := e.flat(flat, flat.Palette, flat.Mixes)
	if mixed.Mixes != nil && filename.Ext(path) == ".png" {
		return mixed, err
	}
	if e.Note != nil {
		e.Note("a level made of it would lack the floors, fire or water that scenery hides, " +
			"which only a PNG of up to 254 swatches records")
	}
	return plain, err
}

func (e Export) isOfOneLayer(d *levelio.Drawing) bool {
	return d.Kind == levelio.Doodad || e.Alone || e.Layer == AllLayers
}

func (e Export) frame() picture.Frame { return picture.Frame{Area: e.Area, Scale: cmp.Or(e.Scale, 1)} }

// chosen leaves out the pixels outside the selection.
func (e Export) chosen(pixels chunk.Source) chunk.Source {
	if e.Only == nil {
		return pixels
	}
	return selected{pixels, e.Only}
}

func (e Export) flat(pixels chunk.Source, swatches palette.Palette, mixes map[int]palette.Mix) (picture.Stream, error) {
	return picture.Flat(e.chosen(pixels), e.frame(),
		picture.FlatOptions{Palette: swatches, Mixes: mixes, Unknown: render.WarningColor, Transparent: e.Transparent})
}

func (e Export) stream(d *levelio.Drawing, layer int) (picture.Stream, error) {
	pixels := d.Looks()
	if e.isOfOneLayer(d) {
		pixels = d.Layers[layer].Pixels
	}
	if !e.Render {
		return e.flat(pixels, d.Palette, nil)
	}
	scene := render.NewScene(d, layer, e.Sprites)
	scene.Layers = []render.Layer{{Pixels: e.chosen(pixels), Inks: render.PatternInks(d.Palette)}}
	if e.Transparent {
		scene.Backdrop = render.Backdrop{}
	}
	paint := func(dst *image.RGBA, num, den int) error {
		return scene.Render(dst, render.Scale{Num: num, Den: den})
	}
	return picture.Painted(paint, e.frame())
}

// selected is a layer's pixels within a region.
type selected struct {
	chunk.Source
	region chunk.Region
}

func (s selected) Blob(at chunk.Coord) (chunk.Blob, error) {
	blob, err := s.Source.Blob(at)
	if err != nil {
		return blob, err
	}
	c := blob.Expand(at.Rect(s.Size()))
	defer c.Recycle()
	for _, outside := range chunk.RectRegion(c.Rect).Subtract(s.region.Clip(c.Rect)) {
		clear(c.Row(outside.Y)[outside.X0-c.Rect.Min.X : outside.X1-c.Rect.Min.X])
	}
	return c.Blob(), nil
}
