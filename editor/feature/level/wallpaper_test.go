package level

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"testing"

	"doodlepad/levelio"
	"doodlepad/palette"
)

func TestAnAttachedPaperIsPreviewedInPlaceOfTheBuiltinOfItsName(t *testing.T) {
	red := color.RGBA{R: 255, A: 255}
	paper := image.NewRGBA(image.Rect(0, 0, 64, 64))
	draw.Draw(paper, paper.Rect, image.NewUniform(red), image.Point{}, draw.Src)
	var file bytes.Buffer
	err := png.Encode(&file, paper)
	if err != nil {
		t.Fatal(err)
	}
	level := levelio.NewLevel(palette.Default())
	for _, attached := range []bool{false, true} {
		if attached {
			level.Files = levelio.Files{levelio.WallpapersFolder + level.Wallpaper: file.Bytes()}
		}
		preview, err := previewOf(level)
		if err != nil {
			t.Fatal(err)
		}
		middle := preview.RGBAAt(paperPreview.X, paperPreview.Y)
		if (middle == red) != attached {
			t.Errorf("attached %t: the preview is %v", attached, middle)
		}
	}
}
