package levelio

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// The digests come from a reader that shares no code with this one.
var (
	meadowPixels = []string{"27489 e99b0b2895d59b3d"}
	springPixels = []string{"696 298532131a88bb34", "536 27cb37301d927773"}
	tinyPixels   = []string{"128 17d0d02869037f6f"}
	oddPixels    = map[string][]string{
		"chunk-size-300.doodad":    {"12000 0b534b37e2bd8e57"},
		"far-apart.level":          {"3 bb84009bf0f2b301"},
		"first-alpha.level":        tinyPixels,
		"full-palette.level":       {"256 466694fd61e35aa7"},
		"index-past-palette.level": {"2 db76cdbf44f0b145"},
		"saved-by-notepad.level":   tinyPixels,
		"short-rle.level":          {"16383 61b82610e7b24803"},
		"stray-pixel.level":        {"1 8a39e2f4580a6b63"},
		"unknown-keys.level":       tinyPixels,
	}
)

func TestEveryFixtureSurvivesEveryEncoding(t *testing.T) {
	for _, folder := range []string{"levels", "doodads", "odd"} {
		entries, err := os.ReadDir("../testdata/" + folder)
		must(t, err)
		for _, entry := range entries {
			want := map[string][]string{
				"levels": meadowPixels, "doodads": springPixels, "odd": oddPixels[entry.Name()],
			}[folder]
			original := fixture(t, folder+"/"+entry.Name())
			for _, encoding := range encodings {
				t.Run(entry.Name()+"/"+string(encoding), func(t *testing.T) {
					read := parse(t, original)
					read.Encoding = encoding
					saved := resaved(t, original, encoding)
					for _, data := range [][]byte{saved, written(t, read, WriteOptions{})} {
						again := parse(t, data)
						wantPixels(t, again, want)
						wantLayout(t, data, again, encoding)
						wantKept(t, "", headerOf(t, original), headerOf(t, data))
						if !reflect.DeepEqual(again.Files, read.Files) {
							t.Errorf("the attachments are %q, not %q", again.Files.Names(), read.Files.Names())
						}
					}
					if !bytes.Equal(resaved(t, saved, encoding), saved) {
						t.Error("a second resave gives other bytes")
					}
					if folder == "levels" {
						wantMeadowAttachments(t, read.Files)
					}
				})
			}
		}
	}
}

func wantMeadowAttachments(t *testing.T, files Files) {
	if sum := fmt.Sprintf("%x", sha256.Sum256(files["wallpapers/custom.png"])); sum[:16] != "a2d6d198195cacea" {
		t.Errorf("the wallpaper is not the one attached: %q", files.Names())
	}
	wantPixels(t, parse(t, files["doodads/spring.doodad"]), springPixels)
}

type jsonObject = map[string]any

// headerOf reads a file's header with the standard library alone.
func headerOf(t *testing.T, data []byte) (header jsonObject) {
	switch string(data[:2]) {
	case "PK":
		members := unzip(t, data, false)
		for _, name := range []string{"doodad.json", "level.json", "index.json"} {
			if text, found := members[name]; found {
				data = []byte(text)
			}
		}
	case "\x1f\x8b":
		r, err := gzip.NewReader(bytes.NewReader(data))
		must(t, err)
		data, err = io.ReadAll(r)
		must(t, err)
	}
	must(t, json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &header))
	return header
}

// wantKept checks that now says all that old did. The game cannot tell a zero from an absent key.
func wantKept(t *testing.T, where string, old, now any) {
	switch old := old.(type) {
	case nil:
	case jsonObject:
		object, _ := now.(jsonObject)
		for key, value := range old {
			var twin any
			for other := range object {
				if strings.EqualFold(key, other) {
					twin = object[other]
				}
			}
			if key != "chunks" && !slices.Contains([]string{"/version", "/files", "/editor"}, where+"/"+key) {
				wantKept(t, where+"/"+key, value, twin)
			}
		}
	case []any:
		list, _ := now.([]any)
		if len(list) != len(old) {
			t.Fatalf("%s has %d items, not %d", where, len(list), len(old))
		}
		for i := range old {
			wantKept(t, fmt.Sprint(where, "/", i), old[i], list[i])
		}
	default:
		if colour, err := palette.ParseColor(fmt.Sprint(old)); err == nil && strings.HasSuffix(where, "/color") {
			old = colour.String()
		}
		if old != now && !reflect.ValueOf(old).IsZero() {
			t.Errorf("%s was %v and is %v", where, old, now)
		}
	}
}

func wantLayout(t *testing.T, data []byte, d *Drawing, encoding chunk.Encoding) {
	members := unzip(t, data, false)
	ours, games := headerOf(t, data), headerOf(t, []byte(members[string(d.Kind)+".json"]))
	if ours["version"] != 2.0 || games["version"] != 1.0 || games["editor"] != nil ||
		ours["editor"].(jsonObject)["chunkEncoding"] != string(encoding) {
		t.Errorf("the headers are\n%v\n%v", ours, games)
	}
	wantKept(t, "", ours, games)
	required := map[Kind][]string{
		Level:  {"palette", "files", "pageType", "chunks", "actors", "uuid"},
		Doodad: {"palette", "files", "size", "data", "options"},
	}
	for _, key := range required[d.Kind] {
		if games[key] == nil || games[key] == "" {
			t.Errorf("the game's header lacks %s", key)
		}
	}
	text := members[string(d.Kind)+".json"]
	if strings.Contains(text, ":null") || strings.Count(text, `"chunks":{}`) != len(d.Layers) ||
		!strings.Contains(text, `"files":{}`) {
		t.Errorf("the game's header has a null, a ChunkMap or files: %s", text)
	}
	mark := map[chunk.Encoding]string{chunk.Points: "\x00", chunk.RLE: "\x01", chunk.JSON: "{"}[encoding]
	for name, content := range members {
		if strings.HasPrefix(name, "chunks/") &&
			(content[:1] != mark || strings.HasSuffix(name, ".json") != (encoding == chunk.JSON)) {
			t.Errorf("%s is not in %s", name, encoding)
		}
	}
	for name, content := range d.Files {
		games, forGame := members["assets/"+name], string(content)
		if name == "wallpapers/custom.png" {
			games, forGame = members["assets/wallpapers/custom.b64img"], base64.StdEncoding.EncodeToString(content)
		}
		if members["files/"+name] != string(content) || games != forGame {
			t.Errorf("%s is not there for us and for the game", name)
		}
	}
	if size := d.Layers[0].Pixels.Size(); size > chunk.MaxSize || !bytes.HasPrefix(data, []byte("PK\x03\x04")) {
		t.Errorf("the chunk size is %d, and the file starts with %q", size, data[:4])
	}
}

func TestTheContainerLeavesNoTraceInAResave(t *testing.T) {
	plain := fixture(t, "levels/meadow-json.level")
	var indented bytes.Buffer
	must(t, json.Indent(&indented, plain, "", "\t"))
	sorted, err := json.Marshal(headerOf(t, plain)) // "size" comes after "chunks"
	must(t, err)
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(plain)
	must(t, err)
	resave := func(data []byte) []byte {
		d := parse(t, data)
		d.Encoding, d.GameVersion = chunk.Points, newGameVersion // the fixtures differ in the game that saved them
		return written(t, d, WriteOptions{Reencode: true})
	}
	want := resave(plain)
	for name, data := range map[string][]byte{
		"gzip": fixture(t, gzipMeadow), "base64": fixture(t, "levels/meadow-gzip-base64.level"),
		"zip": fixture(t, "levels/meadow-zip-json.level"),
		"rle": resaved(t, plain, chunk.RLE), "json": resaved(t, plain, chunk.JSON),
		"sorted keys": sorted, "UTF-16": utf16,
		"BOM and CRLF": []byte("\ufeff\r\n" + strings.ReplaceAll(indented.String(), "\n", "\r\n")),
	} {
		if !bytes.Equal(resave(data), want) {
			t.Errorf("%s gives other bytes", name)
		}
	}
}

func TestFormatsAreToldByContent(t *testing.T) {
	for name, want := range map[string]string{
		"json": "plain JSON → points", "gzip": "gzip JSON → points", "zip-json": "game zip, json → points",
		"zip-points": "game zip, points → points", "zip-rle": "game zip, rle → rle",
	} {
		d := parse(t, fixture(t, "levels/meadow-"+name+".level"))
		if got := fmt.Sprint(d.Origin.Format, " → ", d.Encoding); got != want {
			t.Errorf("%s is %s", name, got)
		}
	}
}

func TestUnchangedChunksAreCopiedRawAndErasedOnesGo(t *testing.T) {
	original := fixture(t, zipMeadow)
	d := parse(t, original)
	pixels := d.Layers[0].Pixels.(*chunk.Snapshot)
	coords := pixels.Coords(chunk.World)
	changed, _ := pixels.Blob(coords[1])
	pixels.Staged = map[chunk.Coord]chunk.Blob{coords[0]: chunk.Erased, coords[1]: changed}
	old, now := unzip(t, original, true), unzip(t, written(t, d, WriteOptions{}), true)
	for i, at := range coords {
		name := chunkName(0, at, false)
		if (now[name] == "") != (i == 0) || (now[name] == old[name]) != (i > 1) {
			t.Errorf("chunk number %d had %d bytes and has %d", i, len(old[name]), len(now[name]))
		}
	}
}

func TestWhatWinsInAZipAndWhatIsCarried(t *testing.T) {
	pixel := func(x, index int) string { return fmt.Sprintf(`{"type":0,"data":{"%d,0":%d}}`, x, index) }
	d := parse(t, zipOf(t,
		"index.json", `{"title":"ours","chunks":{"size":1,"chunks":{"0,0":`+pixel(0, 7)+`}}}`,
		"level.json", `{"title":"the game's","chunks":{}}`,
		"chunks/0/0,0.bin", "\x01\x01\x01", "chunks/0/1,0.bin", "\x01\x07\x01", "chunks/0/1,0.json", pixel(1, 1),
		"chunks/0/2,0.json", pixel(2, 7),
		"files/twin", "ours", "assets/twin", "the game's", "assets/single", "kept", "assets/deleted", "",
		"assets/screenshots/tiny.png", "shot",
		"assets/wallpapers/custom.b64img", "c2hvd24=",
		"assets/wallpapers/custom.png", "not the one that the game shows",
		"notes/read me.txt", "hello", "chunks/3/0,0.bin", "of no layer", "folder/", "",
	))
	if d.Title != "ours" || d.Encoding != chunk.RLE {
		t.Errorf("the title is %q and the encoding %s", d.Title, d.Encoding)
	}
	d.Encoding = chunk.Points
	members := unzip(t, written(t, d, WriteOptions{}), false)
	maps.DeleteFunc(members, func(name, _ string) bool { return slices.Contains(headerNames, name) })
	if want := map[string]string{
		"chunks/0/0,0.bin": "\x00\x00\x00\x07", "chunks/0/1,0.bin": "\x00\x02\x00\x07",
		"chunks/0/2,0.bin": "\x00\x04\x00\x07",

		"files/twin": "ours", "assets/twin": "ours", "files/single": "kept", "assets/single": "kept",
		"assets/screenshots/tiny.png": "shot",
		"files/wallpapers/custom.png": "shown", "assets/wallpapers/custom.b64img": "c2hvd24=",
		"notes/read me.txt": "hello", "chunks/3/0,0.bin": "of no layer",
	}; !maps.Equal(members, want) {
		t.Errorf("the members are %q", members)
	}
}

func TestNamesCannotLeaveTheirFolder(t *testing.T) {
	for _, data := range [][]byte{
		zipOf(t, "level.json", `{"chunks":{}}`, "../../up", "x", "/root", "x", `assets\..\..\back`, "x",
			"files/doodads/../../../deep", "x"),
		[]byte(`{"chunks":{},"files":{"assets/../../up":{"data":"eA=="},"/root":{"data":"eA=="},` +
			`"..\\back":{"data":"eA=="},"..":{"data":"eA=="}}}`),
	} {
		for name := range unzip(t, resaved(t, data, chunk.Points), false) {
			if strings.Contains(name, "..") || strings.Contains(name, `\`) || name[0] == '/' {
				t.Errorf("a save writes %q", name)
			}
		}
	}
	d := NewLevel(nil)
	d.Files = d.Files.With("doodads/../../x", []byte("x"))
	if d.CheckLimits() == nil {
		t.Error("an attachment can be given a name that leaves its folder")
	}
}
