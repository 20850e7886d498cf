package levelio

import (
	"archive/zip"
	"bytes"
	"fmt"
	"image"
	"io"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

const layeredFixture = "../testdata/layers/layered.level"

// zipped is a zip's members by name.
type zipped map[string][]byte

func unzipped(t testing.TB, data []byte) zipped {
	t.Helper()
	r, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	noError(t, err)
	members := zipped{}
	for _, file := range r.File {
		content, err := file.Open()
		noError(t, err)
		members[file.Name], err = io.ReadAll(content)
		noError(t, err)
	}
	return members
}

func (z zipped) bytes(t testing.TB) []byte {
	var file bytes.Buffer
	out := zip.NewWriter(&file)
	for name, data := range z {
		w, err := out.Create(name)
		noError(t, err)
		_, err = w.Write(data)
		noError(t, err)
	}
	noError(t, out.Close())
	return file.Bytes()
}

func (z zipped) parse(t testing.TB) *Drawing {
	t.Helper()
	d, err := Parse(z.bytes(t))
	noError(t, err)
	return d
}

func (z zipped) replacing(old, with string) zipped {
	z = maps.Clone(z)
	z[ourHeader] = bytes.Replace(z[ourHeader], []byte(old), []byte(with), 1)
	return z
}

func noError(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func bytesOf(t testing.TB, d *Drawing) []byte {
	t.Helper()
	var file bytes.Buffer
	noError(t, Write(t.Context(), &file, d, WriteOptions{}))
	return file.Bytes()
}

func layeredMembers(t testing.TB) zipped {
	data, err := os.ReadFile(layeredFixture)
	noError(t, err)
	return unzipped(t, data)
}

// asTheGameReads returns the palette and the chunks that the game finds.
func asTheGameReads(t testing.TB, z zipped) string {
	z = maps.Clone(z)
	delete(z, ourHeader)
	d := z.parse(t)
	blobs, err := chunk.AllBlobs(d.Looks())
	noError(t, err)
	return fmt.Sprint(d.Palette, blobs)
}

func TestTheExampleFlattensAsItIsStored(t *testing.T) {
	example := layeredMembers(t)
	want := asTheGameReads(t, example)
	stale := maps.Clone(example)
	stale["chunks/0/1,1.bin"], stale["chunks/0/40,40.bin"] = []byte{0}, []byte{0}
	for name, members := range map[string]zipped{"as it is": example, "with stale chunks for the game": stale} {
		for _, verified := range []bool{false, true} {
			d := members.parse(t)
			if verified {
				d.Origin.VerifyFlat(t.Context())
			}
			if asTheGameReads(t, unzipped(t, bytesOf(t, d))) != want {
				t.Errorf("%s, verified %v: the game gets another level", name, verified)
			}
		}
	}
}

func TestUntouchedLayersAreNotWritten(t *testing.T) {
	d, err := Open(t.Context(), "../testdata/levels/meadow-zip-rle.level")
	noError(t, err)
	defer d.Close()
	plain := bytesOf(t, d)
	d.AddUsualLayers()
	if len(d.Layers) != 3 || d.Ground().Name != GroundName || !bytes.Equal(bytesOf(t, d), plain) {
		t.Fatal("the usual layers changed the file")
	}
	d.Layers[0].Locked = true
	if header := string(unzipped(t, bytesOf(t, d))[ourHeader]); !strings.Contains(header, `"version":3`) ||
		!strings.Contains(header, `"layers":[{"id":1,"name":"Background","locked":true},{"id":2,"name":"Ground"},`) {
		t.Errorf("the header is %s", header)
	}
}

func TestALayerKeepsItsTextItsPictureAndUnknownKeys(t *testing.T) {
	members := layeredMembers(t).replacing(`"name": "sky"}`, `"name": "sky", "guide": true, "mood": 1, "text": [2]}`)
	members["guides/1.jpg"], members["chunks/9/0,0.bin"] = []byte("photo"), []byte("theirs")
	d := members.parse(t)
	d.Layers[0].Picture.Area, d.Layers[1].Text = image.Rect(1, 2, 30, 40), &Text{Words: "看板", Size: 12}
	written := unzipped(t, bytesOf(t, d))
	read := written.parse(t)
	if !strings.Contains(string(written[ourHeader]), `"mood":1,"text":[2]`) || written["chunks/9/0,0.bin"] == nil {
		t.Errorf("something unknown was lost: %s", written[ourHeader])
	}
	p := read.Layers[0].Picture
	if string(p.JPEG) != "photo" || p.Area != d.Layers[0].Picture.Area || read.Layers[1].Text.Words != "看板" {
		t.Errorf("the layers are %+v", read.Layers)
	}
	forGame, err := chunk.Usage(t.Context(),
		&chunk.Snapshot{ChunkSize: read.ChunkSize(), Archive: read.Origin.Folder(0)})
	if sky, earth := chunk.Ink(0), chunk.Ink(1); err != nil || forGame[sky] > 0 || forGame[earth] == 0 {
		t.Errorf("the game gets the guide: %v, %v", forGame[:5], err)
	}
}

func TestBadLayersAreRefused(t *testing.T) {
	for with, message := range map[string]string{
		`{"id": 2,`: "has the id 2", `{"id": 0,`: "has the id 0", `{"id": "x",`: "does not belong here",
		strings.Repeat(`{"id": 5},`, MaxLayers) + `{"id": 1,`: "number of layers",
	} {
		_, err := Parse(layeredMembers(t).replacing(`{"id": 1,`, with).bytes(t))
		if err == nil || !strings.Contains(err.Error(), message) {
			t.Errorf("%.20s gave %v", with, err)
		}
	}
}

func TestACutFileKeepsItsLayers(t *testing.T) {
	whole := bytesOf(t, layeredMembers(t).parse(t))
	path := filepath.Join(t.TempDir(), "cut.level")
	noError(t, os.WriteFile(path, whole[:len(whole)/2], 0o600))
	d, _, err := Salvage(t.Context(), path)
	noError(t, err)
	defer d.Close()
	if !bytes.Equal(bytesOf(t, d), whole) {
		t.Error("what was salvaged differs")
	}
}

func TestADamagedLayerMakesNoHoleInTheGame(t *testing.T) {
	members := layeredMembers(t)
	want := asTheGameReads(t, members)
	for _, name := range []string{"chunks/2/0,3.bin", "chunks/2/3,3.bin", "chunks/3/4,3.bin"} {
		members[name] = []byte{1, 0x80}
	}
	for range 2 {
		members = unzipped(t, bytesOf(t, members.parse(t)))
		if asTheGameReads(t, members) != want || len(members["chunks/2/3,3.bin"]) != 2 {
			t.Fatal("the save changed the level, or dropped the damaged bytes")
		}
	}
}

func TestAFullPaletteKeepsHowPixelsAct(t *testing.T) {
	swatches := palette.Palette{{Name: "floor", Solid: true}}
	for i := 1; i < palette.Max-1; i++ {
		swatches = append(swatches, palette.Swatch{Color: palette.Color{R: uint8(i), A: 255}})
	}
	floor := &chunk.Snapshot{ChunkSize: 4, Staged: map[chunk.Coord]chunk.Blob{{}: chunk.Plain(4, chunk.Ink(0))}}
	scenery := chunk.NewPatch(&chunk.Snapshot{ChunkSize: 4})
	noError(t, scenery.Paint(t.Context(), chunk.RectRegion(image.Rect(0, 0, 4, 1)), chunk.Ink(1)))
	noError(t, scenery.Paint(t.Context(), chunk.RectRegion(image.Rect(0, 1, 4, 4)), chunk.Ink(2)))
	flat, err := Flatten(t.Context(), swatches, floor, scenery)
	noError(t, err)
	rare, _ := chunk.PixelAt(flat, image.Pt(0, 0))
	common, _ := chunk.PixelAt(flat, image.Pt(0, 1))
	mixed := flat.Palette[common.Index()]
	if flat.Lost != 4 || rare != chunk.Ink(0) || !mixed.Solid || mixed.Color.R != 2 {
		t.Errorf("%d pixels lost their look, and the others are %+v", flat.Lost, mixed)
	}
}

func FuzzLayers(f *testing.F) {
	f.Add([]byte(`[{"id":1,"name":"a","guide":true,"picture":{"area":{"W":1,"H":1}}},{"id":2,"text":{"words":"b"}}]`))
	f.Fuzz(func(t *testing.T, layers []byte) {
		d, err := Parse(zipped{
			ourHeader: fmt.Appendf(nil,
				`{"version":3,"palette":{"swatches":[{"solid":true}]},"editor":{"layers":%s}}`, layers),
			"chunks/1/0,0.bin": {1, 0, 9}, "chunks/2/0,0.bin": {1, 3, 5}, "guides/1.jpg": {1},
		}.bytes(t))
		if err != nil {
			return
		}
		_, err = Parse(bytesOf(t, d))
		noError(t, err)
	})
}
