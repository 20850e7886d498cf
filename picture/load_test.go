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
			if name == "premultiplied.tiff" { // it is half see-through
				want.A = 0x80
				want = onWhite(want)
			}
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
		"two-dimensional":   must(os.ReadFile("testdata/fax-group3-2d.tif")),
		"this HEIC":         []byte("\x00\x00\x00\x18ftypheic"),
		"under 100 px":      must(os.ReadFile("testdata/narrow.heic")),
		"AVIF":              []byte("\x00\x00\x00\x18ftypavif"),
		"PDF":               []byte("%PDF-1.4"),
	} {
		_, err := decode(data, wholeUse)
		if err == nil || !strings.Contains(err.Error(), want) {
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

// Both show red over blue on the left of 202×130 px. One is stored on its side, as a phone stores it.
func TestAHEICIsUpright(t *testing.T) {
	for _, name := range []string{"plain.heic", "turned.heic"} {
		p := must(Load(filepath.Join("testdata", name)))
		red, blue, white := colourAt(p, 20, 20), colourAt(p, 20, 110), colourAt(p, 190, 65)
		if p.Size() != image.Pt(202, 130) || red.R < 240 || red.B > 15 || blue.B < 240 || blue.R > 15 || white.G < 250 {
			t.Errorf("%s is %v, with %v, %v and %v", name, p.Size(), red, blue, white)
		}
	}
}

func TestEveryKindOfFaxIsTheSamePicture(t *testing.T) {
	want := must(Load("testdata/fax.png"))
	for _, kind := range []string{"black-is-zero", "group4", "group3", "group3-packed",
		"group3-strips-reversed", "group3-black-is-zero"} {
		got, err := Load("testdata/fax-" + kind + ".tif")
		if err != nil {
			t.Error(err)
			continue
		}
		if !bytes.Equal(Reduce(got.Image, 1).Pix, Reduce(want.Image, 1).Pix) {
			t.Errorf("%s is another picture", kind)
		}
	}
}

func TestOnlyAPlainJPEGMayHave200Megapixels(t *testing.T) {
	const baseline, progressive = 0xc0, 0xc2
	header := func(kind byte, w, h int) []byte {
		frame := []byte{0xff, kind, 0, 17, 8, byte(h >> 8), byte(h), byte(w >> 8),
			byte(w), 3, 1, 0x22, 0, 2, 0x11, 1, 3, 0x11, 1}
		return append([]byte("\xff\xd8\xff\xe0\x00\x07JFIF\x00"), frame...)
	}
	for _, c := range []struct {
		file []byte
		use  use
		want string
	}{
		{header(baseline, 16320, 12240), reducedUse, ""},
		{header(baseline, 16320, 12240), wholeUse, ErrOnlyPhoto.Error()},
		{header(baseline, 20000, 12240), reducedUse, "limit of 200 megapixels"},
		{header(progressive, 16320, 12240), reducedUse, "64 megapixels"},
	} {
		config, format, err := decodeConfig(c.file)
		if err != nil {
			t.Fatal(err)
		}
		err = checkSize(c.file, config, format, c.use)
		if (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%d px wide: got %v, want %q", config.Width, err, c.want)
		}
	}
}

func FuzzFax(f *testing.F) {
	f.Add(must(os.ReadFile("testdata/fax-group3-strips-reversed.tif")))
	f.Fuzz(func(t *testing.T, data []byte) {
		config := image.Config{Width: 400, Height: 300}
		img, err := decodeGroup3(data, config, tagsOf(data, "tiff"))
		if err == nil && img.Bounds().Size() != image.Pt(400, 300) {
			t.Errorf("got a picture of %v", img.Bounds())
		}
	})
}
