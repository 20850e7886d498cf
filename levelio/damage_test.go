package levelio

import (
	"bytes"
	"context"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"doodlepad/levelio/chunk"
)

func TestDamagedFilesNameTheCauseAndStayUntouched(t *testing.T) {
	for name, cause := range map[string]string{
		"a-picture": "not a level", "cut-gzip": "cut short", "cut-zip": "cut short", "empty": "is empty",
		"one-bad-chunk": "chunk 5,3 is damaged", "rle-overflow": "runs overflow the chunk",
	} {
		original := fixture(t, "damaged/"+name+".level")
		path := onDisk(t, original)
		d, err := Open(t.Context(), path)
		if err == nil {
			_, err = Save(t.Context(), path, d, SaveOptions{WriteOptions: WriteOptions{Reencode: true}})
			must(t, d.Close())
		}
		if err == nil || !strings.HasPrefix(err.Error(), path+": ") || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s gives %v", name, err)
		}
		wantOnly(t, path, original)
	}
}

// wantOnly checks that a file is as it was, and alone in its folder.
func wantOnly(t *testing.T, path string, content []byte) {
	t.Helper()
	if entries, _ := os.ReadDir(filepath.Dir(path)); len(entries) != 1 || !bytes.Equal(readFile(t, path), content) {
		t.Errorf("the file has changed, or has company: %v", entries)
	}
}

func TestBadChunkIsCarriedThroughEveryEncoding(t *testing.T) {
	data := fixture(t, "damaged/one-bad-chunk.level")
	const member = "chunks/0/5,3.bin"
	bad, want := unzip(t, data, true)[member], blobsOf(t, parse(t, data))
	for _, encoding := range slices.Concat(encodings, encodings[:1]) {
		d := parse(t, data)
		d.Encoding = encoding
		data = written(t, d, WriteOptions{})
		if unzip(t, data, true)[member] != bad || !maps.Equal(blobsOf(t, parse(t, data)), want) {
			t.Errorf("a save as %s has changed a chunk", encoding)
		}
	}
}

func TestBadChunkOfAChunkMapIsCarried(t *testing.T) {
	const bad = `{"type":0,"data":{"1,1":"} \" ]"}}`
	d := parse(t, []byte(`{"chunks":{"size":128,"chunks":{"0,0":`+bad+`,"1,0":{"type":0,"data":{"128,0":0}}}}}`))
	members := unzip(t, written(t, d, WriteOptions{}), false)
	if members["chunks/0/0,0.json"] != bad || members["chunks/0/1,0.bin"] == "" {
		t.Errorf("the members are %q", members)
	}
}

func TestSalvageKeepsWholeChunksAndListsTheRest(t *testing.T) {
	whole := blobsOf(t, parse(t, fixture(t, zipMeadow)))
	ours := resaved(t, fixture(t, zipMeadow), chunk.Points)
	badDirectory := bytes.Clone(ours)
	copy(badDirectory[bytes.LastIndex(ours, []byte("PK\x01\x02"))+20:], "\xf0\xff\xff\x7f") // a member's packed size
	for name, test := range map[string]struct {
		data    []byte
		atLeast int
		lost    string
	}{
		"a bad chunk": {fixture(t, "damaged/one-bad-chunk.level"), len(whole) - 1,
			"the pixels from 640,384 to 767,511"},
		"a cut gzip":        {fixture(t, "damaged/cut-gzip.level"), 5, "not found: palette"},
		"a cut zip":         {fixture(t, "damaged/cut-zip.level"), 5, "the header"},
		"a zip without end": {ours[:len(ours)-30], len(whole), "directory"},
		"our zip cut":       {ours[:len(ours)/2], 5, "every member after it"},
		"a wrong directory": {badDirectory, len(whole), "directory"},
		"JSON without close": {bytes.TrimRight(fixture(t, "levels/meadow-json.level"), "}\n"), len(whole),
			"breaks off"},
	} {
		path := onDisk(t, test.data)
		d, lost, err := Salvage(t.Context(), path)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		kept := blobsOf(t, parse(t, written(t, d, WriteOptions{Reencode: true})))
		for at, blob := range kept {
			if blob != whole[at] {
				t.Errorf("%s: chunk %v is not as it was", name, at)
			}
		}
		if len(kept) < test.atLeast || len(d.Palette) == 0 || !strings.Contains(strings.Join(lost, "\n"), test.lost) {
			t.Errorf("%s: %d chunks and %d swatches are kept, and lost are %q", name, len(kept), len(d.Palette), lost)
		}
		if name == "our zip cut" && (len(d.Actors) != 6 || d.Palette[0].Name != "grass") {
			t.Errorf("%s: the header is lost: %q", name, lost)
		}
		must(t, d.Close())
		wantOnly(t, path, test.data)
	}
}

func TestMemberThatCannotBeCarriedIsFoundOnOpening(t *testing.T) {
	data := zipOf(t, "level.json", `{"chunks":{}}`, "notes", "hello")
	data[bytes.LastIndex(data, []byte("PK\x03\x04"))] = 0
	if _, err := Parse(data); !Salvageable(err) {
		t.Fatalf("opening gives %v", err)
	}
	d, lost, err := Salvage(t.Context(), onDisk(t, data))
	must(t, err)
	written(t, d, WriteOptions{})
	if len(lost) != 1 || !strings.HasPrefix(lost[0], "notes") {
		t.Errorf("lost are %q", lost)
	}
	must(t, d.Close())
}

// FuzzRead holds that whatever opens, or can be salvaged, saves to a file that opens with the same content.
func FuzzRead(f *testing.F) {
	files, _ := filepath.Glob("../testdata/*/*.*")
	for _, file := range files {
		if data := readFile(f, file); len(data) < 4000 {
			f.Add(data, false)
			f.Add(data[:len(data)*3/4], true)
		}
	}
	f.Add([]byte(`{"layers":[{"name":"a","chunks":{"chunks":{"0,0":{"type":0,"data":"AgIF"}},"size":9}}],`+
		`"data":{"a":1},"options":{"b":{"default":2}},`+
		`"files":{"assets/wallpapers/c.b64img":{"data":"ZUE9PQ=="}}}`), false)
	f.Add([]byte(`{"chunks":{"size":4,"chunks":{"0,0":{"type":0,"data":{"1,1":0}}}},"scroll":"1,2",`+
		`"actors":{"a":{"point":"3,4","links":["a"]}},"editor":{"chunkEncoding":"rle"}}`), true)
	f.Fuzz(func(t *testing.T, data []byte, salvage bool) {
		origin := &Origin{from: bytes.NewReader(data)}
		origin.Stamp.Size = int64(len(data))
		d, err := (&reader{ctx: context.Background(), salvage: salvage}).read(origin)
		if err != nil {
			return
		}
		saved := written(t, d, WriteOptions{})
		again := parse(t, saved)
		if len(again.Layers) != len(d.Layers) || !maps.EqualFunc(again.Files, d.Files, bytes.Equal) {
			t.Fatalf("%d layers and %q became %d and %q", len(d.Layers), d.Files.Names(), len(again.Layers),
				again.Files.Names())
		}
		now := blobsOf(t, again)
		for at, blob := range blobsOf(t, d) {
			if _, _, damaged := blob.Damage(); now[at] != blob && !damaged {
				t.Fatalf("chunk %v was %q and is %q", at, blob, now[at])
			}
		}
		header, _ := again.MarshalHeader()
		if reread, _ := parse(t, header).MarshalHeader(); !bytes.Equal(reread, header) {
			t.Fatalf("the header %s became %s", header, reread)
		}
	})
}
