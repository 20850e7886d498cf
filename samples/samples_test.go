package samples

import (
	"testing"
	"time"

	"doodlepad/canvas/render"
	"doodlepad/doodads"
	"doodlepad/editor/playtest"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/publish/check"
)

func firstSteps(t *testing.T) *levelio.Drawing {
	d, err := levelio.Parse(FirstSteps)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestFirstStepsIsSoundAndEveryGameReadsIt(t *testing.T) {
	d := firstSteps(t)
	if problems, err := check.Drawing(t.Context(), d, doodads.Library{}); err != nil || len(problems) > 0 {
		t.Errorf("%v, %+v", err, problems)
	}
	if d.Encoding != chunk.Points || !render.HasThumbnails(d.Files) {
		t.Errorf("it is stored as %s, with %v", d.Encoding, d.Files.Names())
	}
}

// The test in the real window relies on this: it cannot choose the tick at which a key goes down.
func TestHoldingRightAndJumpAlwaysFinishes(t *testing.T) {
	d := firstSteps(t)
	pixels := chunk.NewChunker(d.Layers[0].Pixels.(*chunk.Snapshot))
	start, _ := playtest.StartOf(d)
	for lead := -150; lead < 300; lead++ {
		run := playtest.From(d, pixels, start)
		for run.Event != playtest.Won && run.Time() < 20*time.Second {
			run.Advance(playtest.TickLength, playtest.Keys{Right: run.Ticks >= -lead, Jump: run.Ticks >= lead})
		}
		if run.Event != playtest.Won {
			t.Errorf("with Right held %d ticks before Jump: at %v after %d deaths", lead, run.Feet(), run.Deaths)
		}
	}
}
