package level

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"testing"

	"doodlepad/canvas/render/wallpaper"
	"doodlepad/levelio"
	"doodlepad/palette"
)

func TestEachPaperHasItsOwnPreview(t *testing.T) {
	red := color.RGBA{R: 255, A: 255}
	paper := image.NewRGBA(image.Rect(0, 0, 64, 64))
	draw.Draw(paper, paper.Rect, image.NewUniform(red), image.Point{}, draw.Src)
	var file bytes.Buffer
	err := png.Encode(&file, paper)
	if err != nil {
		t.Fatal(err)
	}
	level := levelio.NewLevel(palette.Default())
	level.SetCustomWallpaper(file.Bytes())
	for _, name := range append(wallpaper.Names(), levelio.CustomWallpaper) {
		level.Wallpaper = name
		preview, err := previewOf(level)
		if err != nil {
			t.Fatal(err)
		}
		middle := preview.RGBAAt(paperPreview.X, paperPreview.Y)
		if (middle == red) != (name == levelio.CustomWallpaper) || middle.A != 255 {
			t.Errorf("%s: the preview is %v", name, middle)
		}
	}
}
