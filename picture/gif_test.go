package picture

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/gif"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// strip is a frame of one row that starts at x. Its pixels are see-through (.), red (r) or white (w).
func strip(x int, pixels string) *image.Paletted {
	table := color.Palette{color.RGBA{}, color.RGBA{R: 0xff, A: 0xff}, color.White}
	frame := image.NewPaletted(image.Rect(x, 0, x+len(pixels), 1), table)
	for i, letter := range pixels {
		frame.Pix[i] = byte(strings.IndexRune(".rw", letter))
	}
	return frame
}

func writeGIF(t *testing.T, size image.Point, frames []*image.Paletted, disposal []byte) string {
	var file bytes.Buffer
	must(0, gif.EncodeAll(&file, &gif.GIF{Image: frames, Delay: make([]int, len(frames)), Disposal: disposal,
		Config: image.Config{Width: size.X, Height: size.Y}}))
	path := filepath.Join(t.TempDir(), "blink.gif")
	must(0, os.WriteFile(path, file.Bytes(), 0o600))
	return path
}

func TestADoodadGetsEachFrameOfAGIFAsItIsShown(t *testing.T) {
	path := writeGIF(t, image.Pt(4, 1),
		[]*image.Paletted{strip(0, "rrww"), strip(1, "w."), strip(2, "rr"), strip(0, "w")},
		[]byte{gif.DisposalNone, gif.DisposalPrevious, gif.DisposalBackground, gif.DisposalNone})
	made := must(Import(t.Context(), levelio.Doodad, []string{path}, ImportOptions{}))
	var got []string
	for _, frame := range made.Layers {
		row := must(frame.Pixels.Blob(chunk.Coord{})).Expand(chunk.Coord{}.Rect(made.ChunkSize())).Row(0)
		text := frame.Name + ": "
		for _, pixel := range row {
			text += string(".rw"[pixel])
		}
		got = append(got, text)
	}
	want := []string{"blink 1: rrww", "blink 2: rwww", "blink 3: rrrr", "blink 4: wr.."}
	if !slices.Equal(got, want) || made.Title != "blink" || made.Message != "" {
		t.Errorf("%q has the frames %q, and the message %q", made.Title, got, made.Message)
	}

	level := must(Import(t.Context(), levelio.Level, []string{path}, ImportOptions{}))
	if len(level.Layers) != 1 || !strings.Contains(level.Message, "first of the 4 frames") {
		t.Errorf("a level gets %d layers, and the message %q", len(level.Layers), level.Message)
	}
}

func TestAnAnimationIsRefusedIfTooLargeOrCutShort(t *testing.T) {
	frames := slices.Repeat([]*image.Paletted{strip(0, "r")}, 5)
	large := writeGIF(t, image.Pt(4000, 4000), frames, nil)
	_, err := Import(t.Context(), levelio.Doodad, []string{large}, ImportOptions{})
	if !errors.Is(err, levelio.ErrLimit) {
		t.Errorf("a large one gives %v", err)
	}
	path := writeGIF(t, image.Pt(1, 1), frames, nil)
	whole := must(os.ReadFile(path))
	for cut := range len(whole) - 1 {
		must(0, os.WriteFile(path, whole[:cut], 0o600))
		made, err := Import(t.Context(), levelio.Doodad, []string{path}, ImportOptions{})
		if err == nil && len(made.Layers) > 1 {
			t.Errorf("its first %d bytes give %d frames", cut, len(made.Layers))
		}
	}
}

func TestAnAnimatedPNGSaysWhatIsLeftOut(t *testing.T) {
	still := SmallPNG(image.NewRGBA(image.Rect(0, 0, 2, 2)), 2)
	var control bytes.Buffer
	must(pngChunks{&control, "acTL"}.Write([]byte{0, 0, 0, 3, 0, 0, 0, 0}))
	path := filepath.Join(t.TempDir(), "blink.png")
	must(0, os.WriteFile(path, slices.Insert(still, bytes.Index(still, []byte("IDAT"))-4, control.Bytes()...), 0o600))
	made := must(Import(t.Context(), levelio.Doodad, []string{path}, ImportOptions{}))
	if !strings.Contains(made.Message, "first of the 3 frames") {
		t.Errorf("the message is %q", made.Message)
	}
}
