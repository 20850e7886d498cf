package levelio

import (
	"bytes"
	"encoding/binary"
	"flag"
	"fmt"
	"hash/crc32"
	"image"
	"image/png"
	"io"
	"strings"
	"testing"

	"github.com/klauspost/compress/gzip"

	"doodlepad/levelio/archive"
	"doodlepad/levelio/chunk"
)

var largeBombs = flag.Bool("bombs", false, "also test the limits that take hundreds of MB to reach")

// gzipOf returns a gzip of head, then count times body, then tail. Streams can be joined, so body is packed once.
func gzipOf(t testing.TB, head, body string, count int, tail string) []byte {
	pack := func(text string) []byte {
		var out bytes.Buffer
		w := gzip.NewWriter(&out)
		_, err := io.WriteString(w, text)
		must(t, err)
		must(t, w.Close())
		return out.Bytes()
	}
	return bytes.Join([][]byte{pack(head), bytes.Repeat(pack(body), count), pack(tail)}, nil)
}

func megabyteOf(text string) string { return strings.Repeat(text, 1<<20/len(text)) }

func numbered(format string, count int) string {
	items := make([]string, count)
	for i := range items {
		items[i] = fmt.Sprintf(format, i)
	}
	return strings.Join(items, ",")
}

// zipOfCopies returns a level with count members of one content.
func zipOfCopies(t testing.TB, header, nameFormat string, count int, content archive.Packed) []byte {
	var out bytes.Buffer
	w := archive.NewWriter(&out)
	must(t, w.Add("level.json", archive.Store([]byte(header))))
	for i := range count {
		must(t, w.Add(strings.ReplaceAll(nameFormat, "#", fmt.Sprint(i)), content))
	}
	must(t, w.Close())
	return out.Bytes()
}

// claiming returns a member that says it expands to size.
func claiming(size int64) archive.Packed {
	packed := archive.Deflate(make([]byte, 999), archive.Fast)
	packed.Size = size
	return packed
}

const bareLevel = `{"chunks":{}}`

type bomb struct {
	name, refusal string
	large         bool
	build         func(testing.TB) []byte
}

func text(parts ...string) func(testing.TB) []byte {
	return func(testing.TB) []byte { return []byte(strings.Join(parts, "")) }
}

var bombs = []bomb{
	{"header", "the header is past the limit of 64 MB", false, func(t testing.TB) []byte {
		return gzipOf(t, `{"title":"`, megabyteOf("a"), 600, `"}`)
	}},
	{"header-values", "1,000,000 values", false, func(t testing.TB) []byte {
		return gzipOf(t, `{"chunks":{},"a":[`, megabyteOf("0,"), 60, `0]}`)
	}},
	{"header-nesting", "1,000 levels", false, text(`{"a":`, strings.Repeat("[", 2000))},
	{"header-member", "index.json is past the limit of 64 MB", false, func(t testing.TB) []byte {
		return zipOfCopies(t, bareLevel, "index.json", 1, claiming(1<<40))
	}},
	{"chunk", "a chunk is past the limit of 64 MB", false, func(t testing.TB) []byte {
		return gzipOf(t, `{"chunks":{"size":128,"chunks":{"0,0":{"data":{`, megabyteOf(`"1,1":0,`), 600, "")
	}},
	{"chunk-member", "0,0.bin is past the limit of 64 MB", false, func(t testing.TB) []byte {
		return zipOfCopies(t, bareLevel, "chunks/0/0,0.bin", 1, claiming(1<<31))
	}},
	{"attachment", "files/a is past the limit of 64 MB", false, func(t testing.TB) []byte {
		return zipOfCopies(t, bareLevel, "files/a", 1, claiming(65<<20))
	}},
	{"chunk-size", "1 to 4,096", false, text(`{"chunks":{"size":5000}}`)},
	{"old-chunks", "1,024 megapixels", false, func(t testing.TB) []byte {
		return zipOfCopies(t, `{"chunks":{"size":4096}}`, "chunks/0/#,0.bin", 1000,
			archive.Store([]byte("\x01\x00\x80\x80\x80\x08")))
	}},
	{"old-chunks-size-last", "1,024 megapixels", false,
		text(`{"chunks":{"chunks":{`, numbered(`"%d,0":{}`, 100), `},"size":4096}}`)},
	{"far-chunk", "coordinate limit", false, func(t testing.TB) []byte {
		return zipOf(t, "level.json", bareLevel, "chunks/0/0,20000000.bin", "\x01")
	}},
	{"far-actor", "coordinate limit", false, text(`{"actors":{"a":{"point":"1e10,0"}}}`)},
	{"swatches", "257 swatches is past the limit of 256", false,
		text(`{"palette":{"swatches":[`, numbered(`{"name":"%d"}`, 257), `]}}`)},
	{"actors", "200,000", false, text(`{"actors":{`, numbered(`"%d":{}`, MaxActors+1), `}}`)},
	{"layers", "layers is past the limit of 4,096", false,
		text(`{"layers":[`, numbered(`{"name":"%d"}`, MaxLayers+1), `]}`)},
	{"doodad", "4,096 px a side", false, text(`{"layers":[],"size":{"W":5000,"H":1}}`)},
	{"map-chunks", "200,000", false,
		text(`{"chunks":{"size":1,"chunks":{`, numbered(`"%d,0":null`, maxMapChunks+1), `}}}`)},

	{"blanks", "512 MB", true, func(t testing.TB) []byte { return gzipOf(t, "", megabyteOf(" "), 5000, "") }},
	{"colons", "1,000,000 values", true, func(t testing.TB) []byte {
		return gzipOf(t, `{"`+megabyteOf("a")+`"`, megabyteOf(":"), 600, "")
	}},
	{"brackets", "a chunk is past", true, func(t testing.TB) []byte {
		return gzipOf(t, `{"chunks":{"chunks":{"0,0":{`, megabyteOf("["), 600, "")
	}},
	{"map-chunks-large", "200,000", true, func(t testing.TB) []byte {
		return gzipOf(t, `{"chunks":{"size":255,"chunks":{`, megabyteOf(`"0,0":{"type":0,"data":{"0,0":0}},`), 600, "")
	}},
	{"map-size-last", "512 MB", true, func(t testing.TB) []byte {
		data, blanks := gzipOf(t, `{"chunks":{"chunks":{`, "", 0, ""), gzipOf(t, "", megabyteOf(" "), 50, "},")
		for i := range 12 {
			data = bytes.Join([][]byte{data, gzipOf(t, fmt.Sprintf(`"%d,0":{`, i), "", 0, ""), blanks}, nil)
		}
		return data
	}},
	{"old-chunks-in-map", "1,024 megapixels", true, func(t testing.TB) []byte {
		return gzipOf(t, `{"chunks":{"size":4096,"chunks":{`, megabyteOf(`"0,0":{},`), 9, "")
	}},
	{"old-chunks-dense", "larger than 255 px is past the limit of 64 MB", true, func(t testing.TB) []byte {
		stripes := archive.Deflate([]byte("\x01"+strings.Repeat("\x00\x01\x01\x01", 4096*2048)), archive.Fast)
		return zipOfCopies(t, `{"chunks":{"size":4096}}`, "chunks/0/#,0.bin", 60, stripes)
	}},
	{"many-layers", "4,096", true, func(t testing.TB) []byte {
		return gzipOf(t, `{"layers":[`, strings.Repeat("{},", 999), 1000, `{}]}`)
	}},
	{"many-swatches", "256", true, func(t testing.TB) []byte {
		return gzipOf(t, `{"palette":{"swatches":[`, strings.Repeat("{},", 999), 1000, `{}]}}`)
	}},
	{"attachments", "all attachments is past the limit of 256 MB", true, func(t testing.TB) []byte {
		return zipOfCopies(t, bareLevel, "files/#", 100,
			archive.Deflate(make([]byte, MaxAttachmentBytes), archive.Fast))
	}},
	{"members", "2,000,000 members", true, func(t testing.TB) []byte {
		data := zipOfCopies(t, bareLevel, "a", 0, archive.Packed{})
		start, end := bytes.Index(data, []byte("PK\x01\x02")), bytes.Index(data, []byte("PK\x05\x06"))
		directory, last := bytes.Repeat(data[start:end], archive.MaxMembers+100_000), data[end:]
		binary.LittleEndian.PutUint32(last[12:], uint32(len(directory)))
		return bytes.Join([][]byte{data[:start], directory, last}, nil)
	}},
}

func TestInputPastALimitIsRefusedByName(t *testing.T) {
	for _, bomb := range bombs {
		if bomb.large && !*largeBombs {
			continue
		}
		t.Run(bomb.name, func(t *testing.T) {
			if _, err := Parse(bomb.build(t)); err == nil || !strings.Contains(err.Error(), bomb.refusal) {
				t.Errorf("the error is %.200v", err)
			}
		})
	}
}

func TestPictureIsMeasuredBeforeItIsDecoded(t *testing.T) {
	for _, size := range []image.Point{{MaxImageSide + 1, 1}, {10_000, 10_000}} {
		var out bytes.Buffer
		must(t, png.Encode(&out, image.NewGray(image.Rect(0, 0, 1, 1))))
		header := out.Bytes()[12:33]
		binary.BigEndian.PutUint32(header[4:], uint32(size.X))
		binary.BigEndian.PutUint32(header[8:], uint32(size.Y))
		binary.BigEndian.PutUint32(header[17:], crc32.ChecksumIEEE(header[:17]))
		if _, _, err := DecodeImage(out.Bytes()); err == nil || !strings.Contains(err.Error(), "64 megapixels") {
			t.Errorf("%v gives %v", size, err)
		}
	}
}

func TestNoSaveWritesWhatCannotBeOpened(t *testing.T) {
	far := chunk.World.Max.Add(image.Pt(500, 500))
	for name, change := range map[string]func(*Drawing){
		"scroll":     func(d *Drawing) { d.Scroll = far },
		"actor":      func(d *Drawing) { d.Actors = d.Actors.With(&Actor{ID: "a", Point: far}) },
		"page":       func(d *Drawing) { d.PageSize = far.Mul(2) },
		"title":      func(d *Drawing) { d.Title = strings.Repeat(",", maxHeaderValues) },
		"attachment": func(d *Drawing) { d.Files = Files{"a": make([]byte, MaxAttachmentBytes+1)} },
	} {
		var out bytes.Buffer
		d := NewLevel(nil)
		change(d)
		if err := Write(t.Context(), &out, d, WriteOptions{}); err == nil {
			parse(t, out.Bytes())
		} else if name == "scroll" {
			t.Errorf("where the view is keeps the level from being saved: %v", err)
		}
	}
}
