package check

import (
	"fmt"
	"image"

	"doodlepad/internal/geom"
	"doodlepad/levelio"
	"doodlepad/play/route"
)

// OfFinding returns a playtest's finding as a warning, which can be dismissed. Its Kind is the finding's.
//
// One that is about no actor is known by a point in it. Its place differs a little from one playtest to the next,
// so it takes the point of a dismissed warning that lies there, if the level has one.
func OfFinding(f *route.Finding, level *levelio.Drawing) Problem {
	const pointFormat, slack = "%d,%d", 16
	problem := Problem{Kind: Kind(f.Kind), Message: f.Message, Place: f.Place, Actor: f.Actor}
	if f.Actor != "" {
		return problem
	}
	point := geom.Middle(f.Place)
	for _, id := range level.Dismissed {
		var dismissed image.Point
		_, err := fmt.Sscanf(id, string(f.Kind)+" "+pointFormat, &dismissed.X, &dismissed.Y)
		if err == nil && dismissed.In(f.Place.Inset(-slack)) {
			point = dismissed
		}
	}
	problem.subject = fmt.Sprintf(pointFormat, point.X, point.Y)
	return problem
}

// IsDismissed reports whether the level's author has said that a finding is meant.
func IsDismissed(f *route.Finding, level *levelio.Drawing) bool {
	_, dismissed := Problems{OfFinding(f, level)}.Split(level)
	return len(dismissed) > 0
}
