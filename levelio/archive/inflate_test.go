package archive

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"io"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"
)

// asTheGameDeflates uses the standard library, as the game does.
func asTheGameDeflates(data []byte, level int) []byte {
	var out bytes.Buffer
	deflater, _ := flate.NewWriter(&out, level)
	_, _ = deflater.Write(data)
	_ = deflater.Close()
	return out.Bytes()
}

// unorderedPoints is a full chunk as the game writes it.
func unorderedPoints() []byte {
	points := []byte{0}
	for _, i := range rand.New(rand.NewPCG(1, 2)).Perm(128 * 128) {
		points = binary.AppendVarint(points, int64(1024+i%128))
		points = binary.AppendVarint(points, int64(512+i/128))
		points = append(points, 1)
	}
	return points
}

func TestTheQuickInflaterReadsWhatTheLibraryWrites(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		size, farthest := rapid.IntRange(5000, 100_000).Draw(t, "size"), rapid.IntRange(1, 33_000).Draw(t, "farthest")
		data := []byte{0}
		for len(data) < size {
			data = append(data, byte(random.ExpFloat64()*8)) // rare bytes get long codes
			if random.IntN(40) == 0 {
				distance := 1 + random.IntN(min(len(data), farthest))
				for range 1 + random.IntN(300) {
					data = append(data, data[len(data)-distance])
				}
			}
		}
		deflated := asTheGameDeflates(data, rapid.IntRange(2, 9).Draw(t, "level"))
		packed := Packed{Store(data).Info, deflated}
		packed.Method = Deflate(data, Fast).Method
		got, err := packed.Unpack(nil)
		if err != nil || !bytes.Equal(got, data) {
			t.Fatalf("the content differs: %v", err)
		}
		buf := make([]byte, len(data), len(data)+8)
		if inflate(buf, deflated) && !bytes.Equal(buf, data) {
			t.Fatal("the quick inflater is wrong")
		}
	})
}

func TestTheQuickInflaterTakesTheGamesChunksButNoCutOnes(t *testing.T) {
	points := unorderedPoints()
	deflated := asTheGameDeflates(points, 5)
	buf := make([]byte, len(points), len(points)+8)
	if !inflate(buf, deflated) || !bytes.Equal(buf, points) {
		t.Error("it does not read the chunk")
	}
	if inflate(buf, deflated[:len(deflated)/2]) {
		t.Error("it reads half a chunk")
	}
}

func FuzzInflate(f *testing.F) {
	points := unorderedPoints()[:2000]
	f.Add(asTheGameDeflates(points, 5), uint16(len(points)))
	f.Fuzz(func(t *testing.T, deflated []byte, size uint16) {
		buf, want := make([]byte, size, int(size)+8), make([]byte, size)
		if !inflate(buf, deflated) {
			return
		}
		_, err := io.ReadFull(flate.NewReader(bytes.NewReader(deflated)), want)
		if err == nil && !bytes.Equal(buf, want) {
			t.Fatal("the inflaters disagree")
		}
	})
}

// BenchmarkUnorderedPoints shows what the quick inflater buys.
func BenchmarkUnorderedPoints(b *testing.B) {
	points := unorderedPoints()
	packed := Deflate(points, Thorough)
	packed.Data = asTheGameDeflates(points, 5)
	buf := make([]byte, len(points), len(points)+8)
	b.Run("ours", func(b *testing.B) {
		for b.Loop() {
			inflate(buf, packed.Data)
		}
	})
	b.Run("library", func(b *testing.B) {
		for b.Loop() {
			_ = packed.expand(buf)
		}
	})
}
