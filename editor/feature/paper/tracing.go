package paper

import (
	"image"

	"doodlepad/editor/layers"
	"doodlepad/levelio"
	"doodlepad/palette"
	"doodlepad/paper"
)

// prepareTracing returns what adds the straightened sheet to a level, as a guide.
func (f *feature) prepareTracing(s scan, chosen choices) (func() error, error) {
	page := image.Rectangle{Max: s.drawing.PageSize(chosen.wishes.Options)}
	sheet, err := layers.NewPicture(s.sheet.Picture(), page)
	return func() error {
		t := f.w.Drawing()
		if chosen.use == asTracingLevel {
			level := levelio.NewLevel(palette.Default())
			level.Title, level.PageSize, level.Wallpaper = s.photo.Name, sheet.Area.Max, paper.Wallpaper
			t = f.showLevel(level, false)
		} else if view := t.Canvas.World(); !view.Overlaps(sheet.Area) {
			sheet.Area = sheet.Area.Add(view.Min)
		}
		t.Say("The picture is a guide in the Layers panel: it is saved with the level, and the game never shows it.")
		return layers.AddGuide(t.Doc(), t.Layer(), sheet)
	}, err
}
