package terrain

import (
	"context"
	"image"

	"doodlepad/canvas/render"
	"doodlepad/editor/shell"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
	"doodlepad/terrain"
)

// drawPreview takes the present choices, and returns the job that draws them.
func (d *terrainDialog) drawPreview() shell.Job {
	settings, swatches := d.resolve(d.t.Drawing().Palette)
	target, paper := d.target, d.t.Scene.Wallpaper()
	return func(context.Context) func() {
		picture := previewTerrain(settings, swatches, target, paper)
		return func() {
			d.preview.Image = picture
			d.preview.Refresh()
		}
	}
}

// previewTerrain samples the landscape, so that its cost does not follow the area's size.
func previewTerrain(settings terrain.Settings, swatches palette.Palette, target terrain.Target, paper *render.Picture) *image.RGBA {
	const longestSide = 640
	scale := render.Scale{Num: 1, Den: (max(target.Area.Dx(), target.Area.Dy())-1)/longestSide + 1}
	picture, sample := image.NewRGBA(scale.DeviceRect(target.Area)), terrain.Sample(settings)
	grid := &chunk.Chunk{Rect: picture.Rect}
	for y := grid.Rect.Min.Y; y < grid.Rect.Max.Y; y++ {
		for x := grid.Rect.Min.X; x < grid.Rect.Max.X; x++ {
			pixel := chunk.Empty
			if at := scale.ToWorld(image.Pt(x, y)); target.Only == nil || target.Only.Contains(at) {
				pixel = sample(at)
			}
			grid.Pix = append(grid.Pix, pixel)
		}
	}
	scene := render.Scene{Backdrop: render.Backdrop{Wallpaper: paper, Page: chunk.World}, Layers: []render.Layer{{Inks: render.PatternInks(swatches)}}}
	scene.RenderFrom(&render.Painter{Dst: picture, Scale: scale, Unit: 1}, func(_ int, onto render.Plane) { onto.Draw(grid) })
	picture.Rect = picture.Rect.Sub(picture.Rect.Min)
	return picture
}
