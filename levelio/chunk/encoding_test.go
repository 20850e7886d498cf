package chunk

import (
	"archive/zip"
	"encoding/json"
	"fmt"
	"image"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"testing"
)

func decode(encoding Encoding, data []byte, rect image.Rectangle) (Blob, error) {
	if encoding == JSON {
		return DecodeJSON(data, rect)
	}
	return DecodeBinary(data, rect)
}

func TestDecodeEveryForm(t *testing.T) {
	rect := Coord{-1, 0}.Rect(4)
	want := []Run{{Span{1, -3, -1}, Ink(5)}}
	for name, form := range map[string]struct {
		encoding Encoding
		data     string
	}{
		"points in any order":  {Points, "\x00\x03\x02\x05\x05\x02\x05"},
		"a stray point":        {Points, "\x00\x00\x00\x01\x05\x02\x05\x03\x02\x05"},
		"rle that ends early":  {RLE, "\x01\xff\xff\x03\x05\x05\x02"},
		"rle with split runs":  {RLE, "\x01\xff\xff\x03\x05\x05\x01\x07\x00\x05\x01"},
		"the game's pixel map": {JSON, `{"type":0,"data":{"-3,1":5,"-2,1":5}}`},
		"a tidied pixel map":   {JSON, "{\r\n \"Data\": {\"-3, 1\": 5.0, \"-2,1\": 5}, \"Type\": 0}"},
		"base64":               {JSON, `{"type":0,"data":"BQIFAwIF"}`},
	} {
		blob, err := decode(form.encoding, []byte(form.data), rect)
		if !slices.Equal(slices.Collect(blob.Spans(rect)), want) {
			t.Errorf("%s: %v, %v", name, slices.Collect(blob.Spans(rect)), err)
		}
	}
}

func TestChunksComeBackWhereNumbersChangeTheirLength(t *testing.T) {
	for _, x := range []int{-8193, -65, -64, -1, 0, 1, 7, 63, 64, 8191, 8192, 1 << 23} {
		for _, y := range []int{-65, -1, 0, 1, 64} {
			c := New(Coord{x, y}.Rect(DefaultSize))
			for i := 0; i < len(c.Pix); i += 7 {
				c.Pix[i] = Ink(i / 40 % 256)
			}
			Fill(c.Row(c.Rect.Max.Y-1), Ink(1))
			for _, encoding := range []Encoding{Points, JSON} {
				if blob, err := decode(encoding, encoding.Append(nil, c.Blob(), c.Rect), c.Rect); blob != c.Blob() {
					t.Errorf("chunk %d,%d differs as %s (%v)", x, y, encoding, err)
				}
			}
		}
	}
}

func TestBadChunksAreRefused(t *testing.T) {
	for encoding, list := range map[Encoding][]string{
		Points: {"", "\x02", "\x00\x01\x01", "\x00\x01\x01\x80\x02"},
		RLE:    {"\x01\x00\x11", "\x01\x80\x02\x01", "\x01\x00"},
		JSON: {
			`{"type":1}`, `{"type":0,"data":{"1,1":256}}`, `{"type":0,"data":{"1":1}}`,
			`{"type":0,"data":{"1,1":null}}`, `{"type":0,"data":"?"}`, `{"type":0,"data":{"1,1":1`,
		},
	} {
		for _, data := range list {
			if _, err := decode(encoding, []byte(data), Coord{}.Rect(4)); err == nil {
				t.Errorf("%q is taken as %s", data, encoding)
			}
		}
	}
}

// seed adds the first bytes of the fixtures' members with that extension, mended by end.
func seed(f *testing.F, extension string, end func([]byte) []byte) {
	files, _ := filepath.Glob("../../testdata/*/*")
	for _, file := range files {
		archive, err := zip.OpenReader(file)
		if err != nil {
			continue
		}
		names, _ := fs.Glob(archive, "chunks/0/*"+extension)
		for _, name := range names[:min(len(names), 3)] {
			var x, y int16
			_, _ = fmt.Sscanf(path.Base(name), "%d,%d", &x, &y)
			data, _ := fs.ReadFile(archive, name)
			f.Add(end(data[:min(len(data), 300)]), x, y, uint8(DefaultSize-1))
		}
		archive.Close()
	}
}

func wantRoundTrip(t *testing.T, blob Blob, rect image.Rectangle) {
	if blob.Expand(rect).Blob() != blob {
		t.Fatalf("%q is not the one blob of its pixels", blob)
	}
	if blob == Erased {
		return
	}
	for _, encoding := range []Encoding{Points, RLE, JSON} {
		if again, err := decode(encoding, encoding.Append(nil, blob, rect), rect); again != blob {
			t.Fatalf("as %s, %q became %q (%v)", encoding, blob, again, err)
		}
	}
}

func fuzzedRect(x, y int16, size uint8) image.Rectangle {
	return Coord{int(x), int(y)}.Rect(int(size)%MaxSize + 1)
}

func FuzzDecodeBinary(f *testing.F) {
	seed(f, ".bin", func(data []byte) []byte { return data })
	f.Fuzz(func(t *testing.T, data []byte, x, y int16, size uint8) {
		if blob, err := DecodeBinary(data, fuzzedRect(x, y, size)); err == nil {
			wantRoundTrip(t, blob, fuzzedRect(x, y, size))
		}
	})
}

func FuzzDecodeJSON(f *testing.F) {
	seed(f, ".json", func(data []byte) []byte {
		for len(data) > 0 && !json.Valid(append(slices.Clip(data), "}}"...)) {
			data = data[:len(data)-1]
		}
		return append(data, "}}"...)
	})
	f.Add([]byte(`{"type":0,"data":"BQIFAwIF"}`), int16(-1), int16(0), uint8(3))
	f.Fuzz(func(t *testing.T, data []byte, x, y int16, size uint8) {
		rect := fuzzedRect(x, y, size)
		blob, err := DecodeJSON(data, rect)
		if err != nil {
			return
		}
		wantRoundTrip(t, blob, rect)
		// A leading space takes the text past the quick reader, to encoding/json.
		if slow, err := DecodeJSON(append([]byte(" "), data...), rect); json.Valid(data) && slow != blob {
			t.Fatalf("the two readers give %q and %q (%v)", blob, slow, err)
		}
	})
}
