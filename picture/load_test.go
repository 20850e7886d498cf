package picture

import (
	"bytes"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// Each file of testdata is 32×16: red over blue on the left, and nothing on the right.
var readable = []string{
	"rgb565.bmp", "rgb555.bmp", "rle8.bmp", "os2.bmp", "masks32.bmp",
	"lossless.webp", "lossy.webp", "lossy-alpha.webp", "lzw.tiff", "deep.tiff", "turned.tiff", "premultiplied.tiff",
}

func TestEveryKindOfFileGivesTheSameLevel(t *testing.T) {
	for _, name := range readable {
		made, err := Import(t.Context(), levelio.Level, []string{filepath.Join("testdata", name)}, ImportOptions{})
		if err != nil || made.PageSize != image.Pt(32, 16) || !HasExtension(name) {
			t.Errorf("%s: %v", name, err)
			continue
		}
		pixels := must(made.Layers[0].Pixels.Blob(chunk.Coord{})).Expand(chunk.Coord{}.Rect(128))
		for at, want := range map[image.Point]palette.Color{{4, 2}: {R: 255}, {4, 13}: {B: 255}} {
			got := made.Palette[pixels.At(at.X, at.Y).Index()].Color
			for i, value := range channels(got) {
				if gap := value - channels(want)[i]; i < 3 && max(gap, -gap) > 6 {
					t.Errorf("%s: %v at %v, want %v", name, got, at, want)
				}
			}
		}
		if pixels.At(28, 8) != chunk.Empty {
			t.Errorf("%s: the paper is not empty", name)
		}
	}
}

func TestAWholeFileIsNotCalledDamaged(t *testing.T) {
	for want, data := range map[string][]byte{
		"this kind of TIFF": must(os.ReadFile("testdata/cmyk.tiff")),
		"animated WebP":     must(os.ReadFile("testdata/animated.webp")),
		"HEIC":              []byte("\x00\x00\x00\x18ftypheic"),
		"PDF":               []byte("%PDF-1.4"),
	} {
		if _, err := decode(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAWallpaperEndsUpAsTheGameReadsIt(t *testing.T) {
	for _, name := range readable {
		converted := must(AsWallpaper(must(os.ReadFile(filepath.Join("testdata", name)))))
		config, format, err := image.DecodeConfig(bytes.NewReader(converted))
		if err != nil || format != "png" || config.Width != 32 {
			t.Errorf("%s became a %s of width %d: %v", name, format, config.Width, err)
		}
		if !bytes.Equal(must(AsWallpaper(converted)), converted) {
			t.Errorf("%s: a PNG was not kept as it is", name)
		}
	}
}
