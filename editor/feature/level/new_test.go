package level

import (
	"testing"

	"doodlepad/editor/feature/featuretest"
	"doodlepad/play"
	"doodlepad/publish/check"
)

func TestEveryNewLevelIsSoundAndShowsItsFlags(t *testing.T) {
	e := featuretest.Start(t, Install)
	for _, shape := range shapes {
		e.Do("file.newLevel")
		e.Click(shape.name, "Blueprint", "Create")
		tab := e.Window.Drawing()
		level := tab.Doc().Snapshot()
		problems, err := check.Drawing(t.Context(), level, tab.Doodads.Library())
		if err != nil || len(problems) > 0 || level.PageType != shape.page || tab.Modified() {
			t.Errorf("%s: %v, %v, modified %t", shape.name, problems, err, tab.Modified())
		}
		body := play.StartBody(play.DefaultPlayer(), level.Actors[0].Point)
		body.Max.Y += play.HighestStep
		ground, _ := tab.Pixels().At(body.Max)
		if len(level.Actors) != 2 || !level.Palette[ground.Index()].Solid || level.Palette[0].Color.R != 0xff {
			t.Errorf("%s: the player does not begin on a floor of white ink", shape.name)
		}
		e.WaitFor("both flags in view", func() bool {
			view := tab.Canvas.World()
			return tab.Actors.Rect(level.Actors[0]).In(view) && tab.Actors.Rect(level.Actors[1]).In(view)
		})
	}
}

func TestAnEmptyPageIsAChoice(t *testing.T) {
	e := featuretest.Start(t, Install)
	e.Do("file.newLevel")
	e.Click("Empty page, without a floor, a start and an exit", "Create")
	level := e.Window.Drawing().Drawing()
	if len(level.Actors) > 0 || len(featuretest.PixelsOf(t, level)) > 0 {
		t.Error("the page is not empty")
	}
}
