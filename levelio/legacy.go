package levelio

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"doodlepad/levelio/archive"
	"doodlepad/levelio/chunk"
)

// ErrCutShort marks a file that ends too early. Salvage can read what is left.
var ErrCutShort = errors.New("the file is cut short or corrupt")

// splitter streams a JSON header, and takes its legacy ChunkMaps out of it chunk by chunk.
// It follows only strings and brackets: encoding/json checks the header that remains.
type splitter struct {
	in     *bufio.Reader
	header []byte
	open   []container
	maps   map[int]*chunkMap // by layer
	chunks int
	values int // keys and commas, so that a header of little else is refused early
	old    oldChunks
	value  []byte // of the chunk being read

	// Where header can be closed, and by what, if the file breaks off.
	wholeUpTo int
	closers   []byte
}

type container struct {
	closer     byte
	key        string // in an object, of the current value
	valueStart int
	index      int // in an array
	chunkSize  int
}

type chunkMap struct {
	size    int // 0 while it is unknown: jq and Python can put "size" after "chunks"
	blobs   map[chunk.Coord]chunk.Blob
	waiting map[chunk.Coord][]byte
}

func splitChunkMaps(text io.Reader) (*splitter, error) {
	text = transform.NewReader(text, unicode.BOMOverride(transform.Nop))
	s := &splitter{in: bufio.NewReaderSize(text, 128<<10), maps: map[int]*chunkMap{}}
	return s, s.run()
}

func (s *splitter) run() error {
	first, err := s.nextToken()
	switch {
	case errors.Is(err, io.EOF):
		return errors.New("the file is empty")
	case err != nil:
		return err
	case first != '{':
		return errors.New("it is not a level, a doodad or a levelpack: those are JSON, gzip or zip files")
	}
	var text []byte // the last string
	for c := first; ; {
		s.header = append(s.header, c)
		switch c {
		case '"':
			start := len(s.header) - 1
			s.header, err = s.appendString(s.header, MaxHeaderBytes)
			text = s.header[start:]
		case '{', '[':
			err = s.enter(c)
		case '}', ']':
			s.open = s.open[:len(s.open)-1]
		case ':':
			s.startValue(text)
			text = nil
		case ',':
			s.endValue()
		}
		if s.values > 2*maxHeaderValues {
			return errTooManyValues
		}
		if err == nil && len(s.open) == 0 {
			s.wholeUpTo, s.closers = len(s.header), nil
			return s.finish()
		}
		if err == nil {
			err = CheckSize("the header", int64(len(s.header)), MaxHeaderBytes)
		}
		if err == nil {
			c, err = s.in.ReadByte()
		}
		if errors.Is(err, io.EOF) {
			return fmt.Errorf("%w: its JSON has no end", ErrCutShort)
		} else if err != nil {
			return err
		}
	}
}

// finish reads to the end, where gzip has its checksum.
func (s *splitter) finish() error {
	_, err := s.nextToken()
	if err == nil {
		return errors.New("its JSON is broken: text follows the closing brace")
	} else if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

func (s *splitter) nextToken() (byte, error) {
	for {
		c, err := s.in.ReadByte()
		if err != nil || c != ' ' && c != '\n' && c != '\r' && c != '\t' {
			return c, err
		}
	}
}

// appendString appends the rest of a string, with its closing quote. It stops early past limit.
func (s *splitter) appendString(out []byte, limit int) ([]byte, error) {
	for escaped := false; len(out) <= limit; {
		c, err := s.in.ReadByte()
		if err != nil {
			return out, err
		}
		out = append(out, c)
		if c == '"' && !escaped {
			break
		}
		escaped = c == '\\' && !escaped
	}
	return out, nil
}

func (s *splitter) startValue(key []byte) {
	const deepestChunkMap = 4
	top := &s.open[len(s.open)-1]
	top.key, top.valueStart = "", len(s.header)
	s.values++
	if len(s.open) <= deepestChunkMap && json.Unmarshal(key, &top.key) == nil {
		top.key = strings.ToLower(top.key)
	}
}

func (s *splitter) endValue() {
	top := &s.open[len(s.open)-1]
	top.index++
	s.values++
	if top.key == "size" {
		var size float64
		err := json.Unmarshal(s.header[top.valueStart:len(s.header)-1], &size)
		if err == nil && size >= 1 && size <= maxOldChunkSize {
			top.chunkSize = int(math.Round(size))
		}
		top.key = ""
	}
	if len(s.open) <= 2 || len(s.open) == 3 && s.open[0].key == "palette" {
		s.markWhole(len(s.header) - 1)
	}
}

func (s *splitter) markWhole(upTo int) {
	s.wholeUpTo, s.closers = upTo, s.closers[:0]
	for _, c := range slices.Backward(s.open) {
		s.closers = append(s.closers, c.closer)
	}
}

// enter starts an object or array. A ChunkMap is read whole, and leaves {} behind.
func (s *splitter) enter(opener byte) error {
	const deepest = 1000
	o := s.open
	inLevel := len(o) == 2 && o[0].key == "chunks" && o[1].key == "chunks"
	inFrame := len(o) == 4 && o[0].key == "layers" && o[1].closer == ']'
	inDoodad := inFrame && o[2].key == "chunks" && o[3].key == "chunks"
	if opener == '[' || !inLevel && !inDoodad {
		s.open = append(s.open, container{closer: opener + 2}) // ] and } follow their openers by two
		if len(o) > deepest {
			return pastLimit("the header's nesting", "1,000 levels")
		}
		return nil
	}
	layer := levelLayer
	if inDoodad {
		layer = o[1].index
	}
	if s.maps[layer] == nil {
		s.maps[layer] = &chunkMap{
			size: o[len(o)-1].chunkSize, blobs: map[chunk.Coord]chunk.Blob{}, waiting: map[chunk.Coord][]byte{},
		}
	}
	s.header = append(s.header, '}')
	s.markWhole(len(s.header))
	return s.readChunkMap(s.maps[layer])
}

// levelLayer keys a level's own ChunkMap, apart from those of a doodad's layers.
const levelLayer = -1

func (s *splitter) readChunkMap(m *chunkMap) error {
	for {
		c, err := s.nextToken()
		if c == ',' {
			continue
		}
		if err != nil || c == '}' {
			return err
		}
		key, err := s.appendString(nil, 100)
		if err != nil {
			return err
		}
		colon, err := s.nextToken()
		if err != nil {
			return err
		}
		if c != '"' || colon != ':' {
			return fmt.Errorf("its JSON is broken in the ChunkMap, at %.30q", string(c)+string(key))
		}
		at, err := chunk.ParsePoint(string(key[:len(key)-1]))
		if err != nil {
			return fmt.Errorf("in its ChunkMap, %w", err)
		}
		err = s.readValue()
		if err != nil {
			return err
		}
		s.chunks++
		if s.chunks > maxMapChunks {
			return pastLimit("the number of chunks in its JSON", "200,000")
		}
		err = s.old.add(1, m.size)
		if err != nil {
			return err
		}
		m.add(chunk.Coord(at), bytes.TrimSpace(s.value))
	}
}

var structural = [256]bool{'{': true, '}': true, '[': true, ']': true, '\\': true}

// readValue reads one chunk's JSON into s.value. It stops only at brackets, and
// counts the quotes between them, which is several times quicker than following each.
func (s *splitter) readValue() error {
	c, err := s.nextToken()
	s.value = append(s.value[:0], c)
	if err != nil {
		return err
	} else if c != '{' {
		if rest, _ := s.in.Peek(3); c != 'n' || string(rest) != "ull" {
			return errors.New("its JSON is broken: a chunk in the ChunkMap is not an object")
		}
		s.value = append(s.value[:0], "null"...)
		_, err = s.in.Discard(3)
		return err
	}
	for depth, quotes := 1, 0; depth > 0; {
		_, err := s.in.Peek(2)
		if err != nil {
			return err
		}
		buffered, _ := s.in.Peek(s.in.Buffered())
		n := 0
		for last := len(buffered) - 2; n < last && !structural[buffered[n]]; {
			n++
		}
		quotes += bytes.Count(buffered[:n+1], []byte{'"'})
		switch c := buffered[n]; {
		case c == '\\':
			n++
		case quotes%2 == 1:
		case c == '{' || c == '[':
			depth++
		case c == '}' || c == ']':
			depth--
		}
		s.value = append(s.value, buffered[:n+1]...)
		_, _ = s.in.Discard(n + 1) // it is buffered
		err = CheckSize("a chunk", int64(len(s.value)), MaxChunkBytes)
		if err != nil {
			return err
		}
	}
	return nil
}

func (m *chunkMap) add(at chunk.Coord, value []byte) {
	if m.size == 0 {
		m.waiting[at] = bytes.Clone(value)
		return
	}
	blob, err := chunk.DecodeJSON(value, at.Rect(m.size))
	if err != nil {
		blob = damagedBlob(err, true, archive.Deflate(value, archive.Fast))
	}
	m.blobs[at] = blob
}

// staged returns a layer's chunks, now that the header has given their size.
func (s *splitter) staged(layer, size int) (map[chunk.Coord]chunk.Blob, error) {
	m := s.maps[layer]
	if m == nil {
		return nil, nil
	}
	if m.size != 0 && m.size != size {
		return nil, fmt.Errorf("it states two chunk sizes, %d and %d", m.size, size)
	}
	err := s.old.add(len(m.waiting), size)
	if err != nil {
		return nil, err
	}
	m.size = size
	for at, value := range m.waiting {
		m.add(at, value)
	}
	m.waiting = nil
	return m.blobs, nil
}

// wholePart returns the header as far as it is complete, closed.
func (s *splitter) wholePart() []byte { return slices.Concat(s.header[:s.wholeUpTo], s.closers) }
