package levelio

import (
	"encoding/binary"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"
	"sync"

	"doodlepad/levelio/archive"
	"doodlepad/levelio/chunk"
)

// archivedLayer is the chunk members of one layer of a zip. It is a chunk.Archive.
type archivedLayer struct {
	origin    *Origin
	chunkSize int
	coords    []chunk.Coord
	members   []chunkMember // beside coords
}

type chunkMember struct {
	archive.Member
	encoding encodingTag
}

// encodingTag is a chunk.Encoding without a pointer for the collector to follow.
type encodingTag uint8

const (
	binaryTag encodingTag = iota // a .bin member whose first byte is unknown
	pointsTag
	rleTag
	jsonTag
)

var encodingTags = map[chunk.Encoding]encodingTag{chunk.Points: pointsTag, chunk.RLE: rleTag, chunk.JSON: jsonTag}

func chunkName(layer int, at chunk.Coord, isJSON bool) string {
	ext := ".bin"
	if isJSON {
		ext = ".json"
	}
	return "chunks/" + strconv.Itoa(layer) + "/" + strconv.Itoa(at.X) + "," + strconv.Itoa(at.Y) + ext
}

func parseChunkName(name string) (layer int, at chunk.Coord, isJSON, ok bool) {
	name, inChunks := strings.CutPrefix(name, "chunks/")
	layerText, name, _ := strings.Cut(name, "/")
	xText, name, _ := strings.Cut(name, ",")
	yText, ext, _ := strings.Cut(name, ".")
	if !inChunks || ext != "bin" && ext != "json" {
		return 0, at, false, false
	}
	layer, errLayer := strconv.Atoi(layerText)
	x, errX := strconv.Atoi(xText)
	y, errY := strconv.Atoi(yText)
	return layer, chunk.Coord{X: x, Y: y}, ext == "json", errLayer == nil && errX == nil && errY == nil && layer >= 0
}

type placedMember struct {
	at chunk.Coord
	chunkMember
}

// newArchivedLayer sorts a layer's members. For one place, .bin wins over .json, and then the later.
func newArchivedLayer(origin *Origin, chunkSize int, placed []placedMember) *archivedLayer {
	slices.SortStableFunc(placed, func(a, b placedMember) int { return a.at.Compare(b.at) })
	l := &archivedLayer{origin, chunkSize, make([]chunk.Coord, 0, len(placed)), make([]chunkMember, 0, len(placed))}
	for _, p := range placed {
		last := len(l.coords) - 1
		if last < 0 || l.coords[last] != p.at {
			l.coords, l.members = append(l.coords, p.at), append(l.members, p.chunkMember)
		} else if p.encoding != jsonTag || l.members[last].encoding == jsonTag {
			l.members[last] = p.chunkMember
		}
	}
	return l
}

func (l *archivedLayer) Coords() []chunk.Coord { return l.coords }

func (l *archivedLayer) Read(i int) (chunk.Blob, error) { return l.read(l.origin, i) }

type readBuffers struct{ packed, plain []byte }

var recycledBuffers = sync.Pool{New: func() any { return new(readBuffers) }}

func (l *archivedLayer) read(from io.ReaderAt, i int) (chunk.Blob, error) {
	buffers := recycledBuffers.Get().(*readBuffers)
	defer recycledBuffers.Put(buffers)
	isJSON, decode := l.members[i].encoding == jsonTag, chunk.DecodeBinary
	if isJSON {
		decode = chunk.DecodeJSON
	}
	packed, err := l.members[i].Raw(from, buffers.packed)
	if err != nil && !errors.Is(err, archive.ErrCorrupt) {
		return chunk.Erased, err
	}
	blob := chunk.Erased
	if err == nil {
		buffers.packed = packed.Data
		buffers.plain, err = packed.Unpack(buffers.plain)
	}
	if err == nil {
		blob, err = decode(buffers.plain, l.coords[i].Rect(l.chunkSize))
	}
	if err == nil {
		return blob, nil
	}
	changed := l.origin.checkUnchanged()
	if changed != nil {
		return chunk.Erased, changed // what we read is another version's, not damage
	}
	return damagedBlob(err, isJSON, packed), nil
}

// findEncodings tells each .bin member's encoding from its first byte, and returns those in use.
// It stops at the first rle member: that decides, and a save looks at the rest.
func (l *archivedLayer) findEncodings(found map[chunk.Encoding]bool) {
	window := archive.NewWindow(l.origin)
	for i := range l.members {
		if found[chunk.RLE] {
			return
		}
		m := &l.members[i]
		m.encoding = m.tag(window)
		for encoding, tag := range encodingTags {
			found[encoding] = found[encoding] || tag == m.encoding
		}
	}
}

// tag returns the member's encoding, and reads its first byte if that is what it takes.
func (m chunkMember) tag(from io.ReaderAt) encodingTag {
	if m.encoding != binaryTag {
		return m.encoding
	}
	first, err := m.Peek(from)
	if err != nil {
		return binaryTag
	}
	return encodingTags[chunk.BinaryEncoding(first)]
}

// damagedMember heads the bytes that a damaged blob carries.
type damagedMember struct {
	archive.Info
	IsJSON bool
}

func damagedBlob(cause error, isJSON bool, packed archive.Packed) chunk.Blob {
	head, _ := binary.Append(nil, binary.LittleEndian, damagedMember{packed.Info, isJSON}) // it has a fixed size
	return chunk.Damaged(cause.Error(), append(head, packed.Data...))
}

func carriedMember(original string) (packed archive.Packed, isJSON bool, err error) {
	var head damagedMember
	data := []byte(original)
	n, err := binary.Decode(data, binary.LittleEndian, &head)
	return archive.Packed{Info: head.Info, Data: data[n:]}, head.IsJSON, err
}
