package render

import (
	"image"
	"testing"

	"doodlepad/levelio"
)

func TestTheMarginIsDrawnOnceAtEveryZoom(t *testing.T) {
	level := levelio.NewLevel(nil)
	level.Wallpaper = "legal.png"
	paper, err := LoadWallpaper(level)
	if err != nil {
		t.Fatal(err)
	}
	backdrop := Backdrop{Wallpaper: paper, Page: level.Page()}
	for den := 1; den <= 64; den++ {
		row := image.NewRGBA(image.Rect(0, 0, level.PageSize.X/den, 1))
		backdrop.paint(row, den)
		var tinted []int
		for x := range row.Rect.Dx() {
			if row.RGBAAt(x, 0) != paper.RGBAAt(0, 0) {
				tinted = append(tinted, x*den)
			}
		}
		if len(tinted) == 0 || tinted[len(tinted)-1] >= paper.Rect.Dx()/2 {
			t.Errorf("at 1:%d the margin is at %v", den, tinted)
		}
	}
}
