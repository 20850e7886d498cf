package pictures

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"os"
	"testing"

	"doodlepad/editor/drawtab"
	"doodlepad/editor/feature/featuretest"
	"doodlepad/levelio"
	"doodlepad/picture"
)

// start opens a window, and writes sprite.png: 8×6, with two red pixels and a magenta one on white.
func start(t *testing.T, importPhoto func(path string)) *featuretest.Editor {
	e := featuretest.Start(t, func(w *drawtab.Window) { Install(w, importPhoto) })
	sprite := image.NewPaletted(image.Rect(0, 0, 8, 6),
		color.Palette{color.White, color.RGBA{R: 255, A: 255}, color.RGBA{R: 255, B: 255, A: 255}})
	copy(sprite.Pix[9:], []uint8{1, 1, 2})
	var file bytes.Buffer
	e.Must(png.Encode(&file, sprite))
	e.Must(os.WriteFile(e.Path("sprite.png"), file.Bytes(), 0o600))
	return e
}

func importSprite(e *featuretest.Editor, clicks ...string) *levelio.Drawing {
	e.WillChoose(e.Path("sprite.png"))
	e.Do("file.importPicture")
	e.Click(append(clicks, "Import")...)
	return e.Window.Drawing().Doc().Snapshot()
}

func TestImportAsEachKind(t *testing.T) {
	e := start(t, nil)
	level := importSprite(e, "Make the new swatches solid")
	if level.Kind != levelio.Level || level.PageSize != image.Pt(8, 6) ||
		len(featuretest.PixelsOf(t, level)) != 3 || !level.Palette[0].Solid {
		t.Errorf("the level is %+v", level.Header)
	}
	doodad := importSprite(e, asDoodad, "Transparency, or else white", "Transparency and a colour")
	if doodad.Kind != levelio.Doodad || len(featuretest.PixelsOf(t, doodad)) != 47 {
		t.Errorf("with magenta as the key, the doodad has %d pixels", len(featuretest.PixelsOf(t, doodad)))
	}
	if layers := importSprite(e, asLayers).Layers; len(layers) != 2 || layers[1].Name != "sprite 2" {
		t.Errorf("the layers are %v", layers)
	}
	e.NewLevel()
	if pasted := importSprite(e, asPaste); len(featuretest.PixelsOf(t, pasted)) != 3 || len(e.Window.Tabs()) != 3 {
		t.Error("the picture was not pasted into the level in front")
	}
}

func TestADroppedPhotoIsTakenForADrawingOnPaper(t *testing.T) {
	var scanned string
	e := start(t, func(path string) { scanned = path })
	var file bytes.Buffer
	e.Must(jpeg.Encode(&file, image.NewGray(image.Rect(0, 0, 1200, 900)), nil))
	e.Must(os.WriteFile(e.Path("IMG_1.JPG"), file.Bytes(), 0o600))
	e.Window.OpenAll([]string{e.Path("IMG_1.JPG")})
	e.Click("Import")
	if scanned != e.Path("IMG_1.JPG") || len(e.Window.Tabs()) != 0 {
		t.Errorf("%q was scanned, and %d tabs are open", scanned, len(e.Window.Tabs()))
	}
}

func TestADroppedAnimationBecomesADoodadsFrames(t *testing.T) {
	e := start(t, nil)
	frame := image.NewPaletted(image.Rect(0, 0, 8, 6), color.Palette{color.Black})
	var file bytes.Buffer
	e.Must(gif.EncodeAll(&file, &gif.GIF{Image: []*image.Paletted{frame, frame, frame}, Delay: make([]int, 3)}))
	e.Must(os.WriteFile(e.Path("blink.gif"), file.Bytes(), 0o600))
	e.Window.OpenAll([]string{e.Path("blink.gif")})
	e.WaitForText("3 frames of 8 × 6 px")
	e.Click("Import")
	if d := e.Window.Drawing().Drawing(); d.Kind != levelio.Doodad || len(d.Layers) != 3 {
		t.Errorf("it became a %s with %d layers", d.Kind, len(d.Layers))
	}
}

func TestADamagedPictureIsNamed(t *testing.T) {
	e := start(t, nil)
	e.Must(os.Truncate(e.Path("sprite.png"), 50))
	e.WillChoose(e.Path("sprite.png"))
	e.Do("file.importPicture")
	e.WaitForText("the picture is damaged")
}

func TestExportAtAScale(t *testing.T) {
	e := start(t, nil)
	importSprite(e)
	e.Do("file.exportPicture")
	e.Fill("Scale", "a lot")
	e.Click("Flat colours", "Export…")
	if len(e.FileDialogs()) != 1 {
		t.Fatal("a bad scale was taken")
	}
	e.Fill("Scale", "3")
	e.WillChoose(e.Path("out.png"))
	e.Click("Export…")
	e.WaitForText("Exported out.png")
	out, err := picture.Load(e.Path("out.png"))
	e.Must(err)
	if red, green, _, _ := out.At(4, 4).RGBA(); out.Size() != image.Pt(24, 18) || red != 0xffff || green != 0 {
		t.Errorf("the picture is %v, with %v at 4,4", out.Size(), out.At(4, 4))
	}
}

func TestTheWarningAboutABMPGoesWithTheNextExport(t *testing.T) {
	e := start(t, nil)
	e.Open(e.CopyIn("testdata/layers/layered.level"))
	for _, name := range []string{"out.bmp", "out.png"} {
		e.Do("file.exportPicture")
		e.WillChoose(e.Path(name))
		e.Click("Flat colours", "Export…")
		e.WaitForText("Exported " + name)
		if e.Shows("that scenery hides") != (name == "out.bmp") {
			t.Errorf("after %s the window shows %s", name, e.Text())
		}
	}
}

func TestExportOfEveryLayerAsksBeforeItReplaces(t *testing.T) {
	e := start(t, nil)
	e.Open(e.CopyIn("testdata/doodads/spring-rle.doodad"))
	for _, want := range []string{"Exported 2 pictures", "Replace 2 files?"} {
		e.Do("file.exportPicture")
		e.WillChoose(e.Path("spring.png"))
		e.Click("Every frame, a file for each", "Export…")
		e.WaitForText(want)
	}
}

func TestExportOfThePageOnly(t *testing.T) {
	e := start(t, nil)
	importSprite(e)
	e.Paint(image.Rect(90, 0, 100, 1), 0)
	e.Do("file.exportPicture")
	e.WaitForText("100 × 6 px")
	e.Click("The page only")
	e.WaitForText("8 × 6 px")
}
