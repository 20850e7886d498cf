package paper

import (
	"image"

	"doodlepad/canvas/render"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/layers"
	"doodlepad/editor/shell"
	"doodlepad/levelio"
	"doodlepad/palette"
	"doodlepad/paper"
)

// prepareTracing returns what adds the straightened sheet to a level, as a guide.
func (f *feature) prepareTracing(s scan, chosen choices) (func() error, error) {
	page := image.Rectangle{Max: s.drawing.PageSize(chosen.wishes.Options)}
	photo := s.sheet.Picture()
	sheet, err := layers.NewPicture(photo, page)
	return func() error {
		t := f.w.Drawing()
		if chosen.use == asTracingLevel {
			level := levelio.NewLevel(palette.Default())
			level.Title, level.PageSize, level.Wallpaper = s.photo.Name, sheet.Area.Max, paper.Wallpaper
			t = f.showLevel(level, false)
		} else if view := t.Canvas.World(); !view.Overlaps(sheet.Area) {
			sheet.Area = sheet.Area.Add(view.Min)
		}
		if t.Is(levelio.Doodad) {
			traceInDoodad(t, photo)
			return nil
		}
		t.Say("The picture is a guide in the Layers panel: it is saved with the level, and the game never shows it.")
		return layers.AddGuide(t.Doc(), t.Layer(), sheet)
	}, err
}

// traceInDoodad shows a photo under a doodad until it is removed. A doodad has no guides, so it is not saved.
func traceInDoodad(t *drawtab.Tab, photo image.Image) {
	size, canvas := photo.Bounds().Size(), t.Drawing().Page().Size()
	scale := min(float64(canvas.X)/float64(size.X), float64(canvas.Y)/float64(size.Y))
	area := image.Rect(0, 0, int(scale*float64(size.X)), int(scale*float64(size.Y)))
	tracing := &render.Tracing{Picture: render.NewPicture(photo), Area: area}
	t.AddHooks(drawtab.Hooks{Compose: func(scene *render.Scene) { scene.Layers[0].Tracing = tracing }})
	t.Scene.Show()
	remove := shell.Choice{Label: "Remove It", Do: func() {
		tracing = nil
		t.Scene.Show()
		t.Notices.Hide(tracingNotice)
	}}
	t.Notices.Hide(tracingNotice)
	t.Notices.Show(tracingNotice, "The picture to trace is not saved with a doodad.", remove)
}

const tracingNotice = "tracing"
