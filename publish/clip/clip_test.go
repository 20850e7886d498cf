package clip

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"io"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"doodlepad/doodads"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
	"doodlepad/play"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// corridor is a long floor of textured ground, with the start at its left end.
func corridor(t testing.TB, length int) *levelio.Drawing {
	const earth = 7
	d := levelio.NewLevel(palette.Default())
	d.PageSize = image.Pt(length, 1000)
	ground := chunk.NewPatch(d.Layers[0].Pixels)
	must(t, ground.Paint(t.Context(), chunk.RectRegion(image.Rect(0, 600, length, 1000)), chunk.Ink(earth)))
	d.Layers[0].Pixels = ground
	d.Actors = levelio.Actors{
		{ID: "1", Filename: levelio.StartFlag, Point: image.Pt(100, 514)},
		{ID: "2", Filename: doodads.ExitFlag, Point: image.Pt(length-200, 514)},
	}
	return d
}

func write(t *testing.T, c *Clip) []byte {
	var file bytes.Buffer
	must(t, c.Write(t.Context(), &file))
	return file.Bytes()
}

// lastPicture returns what a viewer shows at the end of a clip, and how long the clip takes until then.
func lastPicture(t *testing.T, file []byte) (picture *image.RGBA, ticks int) {
	decoded, err := gif.DecodeAll(bytes.NewReader(file))
	must(t, err)
	if decoded.LoopCount != 0 {
		t.Error("it does not loop")
	}
	picture = image.NewRGBA(image.Rectangle{Max: frameSize})
	for _, frame := range decoded.Image {
		draw.Draw(picture, frame.Rect, frame, frame.Rect.Min, draw.Over)
	}
	for _, delay := range decoded.Delay[:len(decoded.Delay)-1] {
		ticks += delay * frameTicks / frameDelay
	}
	return picture, ticks
}

func TestAClipEndsAtTheWinWithWhatAStillOfThatShows(t *testing.T) {
	d := corridor(t, 3000)
	moving, ticks := lastPicture(t, write(t, &Clip{Level: d, Keys: play.Holds{{Ticks: 5000, Keys: play.Right}}}))
	if ticks < 380 || ticks > 420 {
		t.Errorf("2,700 px take %d ticks", ticks)
	}
	still, _ := lastPicture(t, write(t, &Clip{Level: d, Start: play.Start{Feet: &image.Point{2790, 600}}}))
	differing := 0
	for i := range still.Pix {
		if max(still.Pix[i], moving.Pix[i])-min(still.Pix[i], moving.Pix[i]) > 40 {
			differing++
		}
	}
	if differing == 0 || differing > 2*16*26*3 { // the player, in another pose and place
		t.Errorf("%d values differ", differing)
	}
}

func TestAClipNeverShowsAFileOfABuiltInDoodad(t *testing.T) {
	theirs := levelio.NewDoodad(image.Pt(86, 86), palette.Palette{{Color: palette.Color{R: 0xff, B: 0xff, A: 0xff}}})
	pixels := chunk.NewPatch(theirs.Layers[0].Pixels)
	must(t, pixels.Paint(t.Context(), chunk.RectRegion(theirs.Page()), chunk.Ink(0)))
	theirs.Layers[0].Pixels = pixels
	var file bytes.Buffer
	must(t, levelio.Write(t.Context(), &file, theirs, levelio.WriteOptions{}))
	for name, want := range map[string]bool{doodads.ExitFlag: false, "mine.doodad": true} {
		d := corridor(t, 800)
		d.Actors[1].Filename = name
		library := doodads.Library{Files: levelio.Files{levelio.DoodadsFolder + name: file.Bytes()}}
		picture, _ := lastPicture(t, write(t, &Clip{Level: d, Library: library}))
		magenta := color.RGBA{0xff, 0, 0xff, 0xff}
		shown := bytes.Contains(picture.Pix, slices.Repeat([]byte{magenta.R, magenta.G, magenta.B, magenta.A}, 10))
		if shown != want {
			t.Errorf("%s: its file is shown: %t", name, shown)
		}
	}
}

func TestALongRunIsRefusedAndACancelledOneEnds(t *testing.T) {
	c := &Clip{Level: corridor(t, 800), Keys: play.Holds{{Ticks: play.MostTicks}}}
	err := c.Write(t.Context(), io.Discard)
	if !errors.Is(err, ErrTooLong) {
		t.Errorf("got %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	err = c.Write(ctx, io.Discard)
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestThePlayerIsAlwaysInView(t *testing.T) {
	size, page := image.Pt(1024, 640), image.Rect(0, 0, 6000, 3000)
	rapid.Check(t, func(t *rapid.T) {
		focus := []image.Point{{3000, 1500}}
		for range rapid.IntRange(0, 12).Draw(t, "stretches") {
			speed := image.Pt(rapid.IntRange(-900, 900).Draw(t, "x"), rapid.IntRange(-60, 60).Draw(t, "y"))
			for range rapid.IntRange(1, 40).Draw(t, "frames") {
				focus = append(focus, focus[len(focus)-1].Add(speed).Mod(page))
			}
		}
		for frame, view := range planShots(focus, size, page).views(rapid.IntRange(0, 500).Draw(t, "moving")) {
			shown := image.Rectangle{view, view.Add(size)}
			if !focus[frame].In(shown) || !shown.In(page) {
				t.Fatalf("frame %d shows %v, and the player is at %v", frame, shown, focus[frame])
			}
		}
	})
}

// BenchmarkClip is 30 seconds at full speed, jumping over textured ground.
func BenchmarkClip(b *testing.B) {
	jump := play.Holds{{Ticks: 40, Keys: play.Right | play.Up}, {Ticks: 20, Keys: play.Right}}
	c := &Clip{Level: corridor(b, 14000), Keys: slices.Repeat(jump, 30)}
	var file bytes.Buffer
	for b.Loop() {
		file.Reset()
		must(b, c.Write(b.Context(), &file))
	}
	b.ReportMetric(float64(file.Len())/1e6, "MB")
}
