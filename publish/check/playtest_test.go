package check

import (
	"image"
	"testing"

	"doodlepad/levelio"
	"doodlepad/play/route"
)

func TestADismissedPitStaysSoWhenItsPlaceDiffersALittle(t *testing.T) {
	level, pit := levelio.NewLevel(nil), route.Finding{Kind: route.Pit, Place: image.Rect(-100, 600, 50, 650)}
	OfFinding(&pit, level).Dismiss(level)
	again, elsewhere, otherKind := pit, pit, pit
	again.Place, elsewhere.Place = image.Rect(-90, 560, 70, 652), pit.Place.Add(image.Pt(400, 0))
	otherKind.Kind = route.Tight
	if !IsDismissed(&again, level) || IsDismissed(&elsewhere, level) || IsDismissed(&otherKind, level) {
		t.Errorf("the level has %q", level.Dismissed)
	}
}
