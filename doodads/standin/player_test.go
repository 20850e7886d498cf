package standin

import (
	"image"
	"testing"
)

func TestPlayerFramesDifferAndStandOnTheGround(t *testing.T) {
	seen := map[string]bool{}
	for _, left := range []bool{false, true} {
		for pose := range poseCount {
			frame := Player(left, pose)
			if frame.Rect != image.Rect(0, 0, 32, 52) || seen[string(frame.Pix)] {
				t.Errorf("pose %d, left %v: %v, or the same as another", pose, left, frame.Rect)
			}
			seen[string(frame.Pix)] = true
			if feet := inkBounds(frame).Max.Y; pose != Jumping && feet != 52 {
				t.Errorf("pose %d, left %v: the feet end at %d", pose, left, feet)
			}
		}
	}
}
