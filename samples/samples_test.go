package samples

import (
	"os"
	"slices"
	"testing"

	"doodlepad/canvas/render"
	"doodlepad/doodads"
	"doodlepad/editor/tools/lettering"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/play"
	"doodlepad/play/builtin"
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

// The test in the real window presses the same keys.
func TestTheKeysWinByKeyDoorWarpAndButton(t *testing.T) {
	text, err := os.ReadFile("testdata/first-steps.keys")
	if err != nil {
		t.Fatal(err)
	}
	run, err := play.ParseKeys(string(text))
	if err != nil {
		t.Fatal(err)
	}
	var steps []play.EventKind
	w := play.NewLevel(firstSteps(t), doodads.Library{}, builtin.For).Start(play.Start{OnEvent: func(e play.Event) {
		if e.Kind == play.Unlocked || e.Kind == play.Entered || e.Kind == play.Pressed {
			steps = append(steps, e.Kind)
		}
	}})
	for keys := range run.Holds.All() {
		w.Step(keys)
	}
	if w.Ending != play.Won || !slices.Equal(steps,
		[]play.EventKind{play.Unlocked, play.Entered, play.Pressed, play.Entered}) {
		t.Errorf("ending %d at %v, after %v", w.Ending, w.Feet(), steps)
	}
}

func TestFirstStepsHasLayersAndSignsThatCanBeEdited(t *testing.T) {
	d, signs := firstSteps(t), 0
	for _, layer := range d.Layers {
		if layer.Text == nil {
			continue
		}
		signs++
		found, err := lettering.Find(t.Context(), layer.Text, layer.Pixels)
		if err != nil || found.Altered || !slices.Contains(lettering.BuiltInFaces(), found.Face) {
			t.Errorf("%q in %s: altered %v, %v", found.Words, found.Face, found.Altered, err)
		}
	}
	if signs == 0 || d.Ground().Name != levelio.GroundName || chunk.IsEmpty(d.Layers[0].Pixels) {
		t.Errorf("it has %d layers, with %d signs", len(d.Layers), signs)
	}
}
