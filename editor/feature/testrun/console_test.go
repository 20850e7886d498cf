package testrun

import (
	"bytes"
	"image"
	"testing"

	"doodlepad/levelio"
	"doodlepad/palette"
)

func doodadWith(script string) *levelio.Drawing {
	d := levelio.NewDoodad(image.Pt(40, 40), palette.Default())
	d.Script = script
	return d
}

const faulty = `function main() {
    console.log("ready, %d layer", Self.LayerCount());
    Events.OnCollide(function (e) {
        Flash("Hello!");
        nothing();
    });
}`

func TestADoodadIsTriedInItsOwnTab(t *testing.T) {
	e := newTester(t)
	tab := e.Show(doodadWith(faulty))
	e.startPaused("play.doodad")
	e.WaitForText("ready, 1 layer")
	e.walk(60)
	e.WaitForText("Hello!")
	e.WaitForText("nothing is not defined")
	e.Click("ReferenceError: nothing is not defined")
	if e.edited != tab || e.editedLine != 5 || tab.Playing() || len(e.Window.Tabs()) != 1 {
		t.Errorf("line %d was opened; the window shows: %s", e.editedLine, e.Text())
	}
	if scene := tab.Canvas.Scene(); scene.Layers[0].Pixels != tab.Pixels() || scene.Backdrop.Page != tab.Drawing().Page() {
		t.Error("the canvas does not show the doodad again")
	}
}

func TestAScriptThatLoopsIsStoppedAndOpensFromTheLevel(t *testing.T) {
	e := newTester(t)
	var file bytes.Buffer
	e.Must(levelio.Write(t.Context(), &file, doodadWith("function main() { for (;;) {} }"), levelio.WriteOptions{}))
	d := levelio.NewLevel(palette.Default())
	d.Files = levelio.Files{levelio.DoodadsFolder + "loop.doodad": file.Bytes()}
	d.Actors = levelio.Actors{{ID: "1", Filename: "loop.doodad", Point: image.Pt(300, 300)}}
	level := e.Show(d)
	e.Do("play.start")
	e.WaitFor("the doodad", func() bool { return level.Doodads.CanOpen("loop.doodad") })
	e.WaitForText("the script was stopped")
	e.Click("loop.doodad, line 1")
	if e.edited == nil || !e.edited.Is(levelio.Doodad) || e.editedLine != 1 || level.Playing() {
		t.Errorf("line %d was opened; the window shows: %s", e.editedLine, e.Text())
	}
}
