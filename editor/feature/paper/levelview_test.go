package paper

import (
	"image"
	"image/color"
	"testing"

	"doodlepad/levelio"
	"doodlepad/publish/course"
)

func TestAFlagsDiscGrowsWithTheScreensScale(t *testing.T) {
	level := levelio.NewLevel(nil)
	level.PageSize = image.Pt(4000, 4000)
	planned := &course.Course{Level: level, Reached: image.NewAlpha(image.Rect(0, 0, 1, 1))}
	planned.Start = &image.Point{2000, 2000}
	for _, scale := range []float32{1, 2} {
		beside := drawCourse(planned, image.Pt(400, 400), scale).RGBAAt(200+badgeRadius*3/2, 197)
		if (beside == color.RGBA(startColour)) != (scale == 2) {
			t.Errorf("at scale %v there is %v beside the player", scale, beside)
		}
	}
}
