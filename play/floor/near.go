package floor

import (
	"image"

	"doodlepad/levelio"
)

// nearby is how far under a body a floor still counts as near.
const nearby = 48

// Near returns how far down a body must go to stand on a floor that is near its foot, or 0 if there is none.
// That is less than 0 for one whose lower half is in the ground. It reads only the few chunks around the foot.
func Near(d *levelio.Drawing, body image.Rectangle) (down int) {
	bottom := min(body.Max.Y+nearby+1, d.Page().Max.Y)
	legs := legsOf(body, bottom)
	if legs.Empty() {
		return 0
	}
	top, err := topOfGround(d, legs, true)
	if err != nil || top == legs.Min.Y { // it is buried, and not just planted
		return 0
	}
	if top == body.Max.Y {
		under := image.Rectangle{image.Pt(body.Min.X+1, body.Max.Y), image.Pt(body.Max.X, bottom)}
		top, err = topOfGround(d, under, true)
	}
	if err != nil || top > body.Max.Y+nearby {
		return 0
	}
	return top - body.Max.Y
}
