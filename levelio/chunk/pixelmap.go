package chunk

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"math"
	"strconv"
	"strings"
)

// DecodeJSON reads {"type":0,"data":…} as the chunk that covers rect.
//
// The pixel map is nearly all of an old file's bytes, so the form that the game
// writes is plotted straight from the text. encoding/json tokenises any other.
func DecodeJSON(data []byte, rect image.Rectangle) (Blob, error) {
	c := New(rect)
	defer c.Recycle()
	if pixels, ok := bytes.CutPrefix(data, []byte(`{"type":0,"data":{`)); !ok || !c.plotCompactMap(pixels) {
		clear(c.Pix)
		err := c.plotJSON(data)
		if err != nil {
			return Erased, err
		}
	}
	return c.Blob(), nil
}

// plotCompactMap reads `"x,y":index,…}}`, and reports whether the text was just that.
func (c *Chunk) plotCompactMap(text []byte) bool {
	// Keys are sorted, so as a rule one starts as the last did: with the same quote, x and comma.
	var x, y, index, startLength int
	var start, startMask uint64
	for at := 0; at < len(text) && text[at] == '"'; at++ {
		var word uint64
		if at+8 <= len(text) {
			word = binary.LittleEndian.Uint64(text[at:])
		}
		if startMask != 0 && word&startMask == start {
			at += startLength - 1
		} else {
			quote := at
			x, at = leadingInt(text, at+1)
			if at >= len(text) || text[at] != ',' {
				return false
			}
			startLength, startMask = at+1-quote, 0
			if startLength <= 8 && word != 0 {
				startMask = 1<<(8*startLength) - 1
				start = word & startMask
			}
		}
		y, at = leadingInt(text, at+1)
		if at+1 >= len(text) || text[at] != '"' || text[at+1] != ':' {
			return false
		}
		index, at = leadingInt(text, at+2)
		if at >= len(text) || uint(index) > 255 {
			return false
		}
		c.plot(x, y, Ink(index))
		if text[at] != ',' {
			return string(bytes.TrimSpace(text[at:])) == "}}"
		}
	}
	return false
}

// leadingInt reads the number at text[at:]. Where there is none, next is past the end.
func leadingInt(text []byte, at int) (value, next int) {
	sign := 1
	if at < len(text) && text[at] == '-' {
		sign, at = -1, at+1
	}
	for next = at; next < len(text) && text[next]-'0' < 10; next++ {
		value = value*10 + int(text[next]-'0')
	}
	if uint(next-at-1) > 17 {
		next = len(text)
	}
	return sign * value, next
}

func (c *Chunk) plotJSON(data []byte) error {
	var stored struct {
		Type float64
		Data json.RawMessage
	}
	err := json.Unmarshal(data, &stored)
	if err != nil {
		return errors.New(`it is not JSON of the form {"type":0,"data":…}`)
	}
	switch {
	case stored.Type != pointsMark:
		return fmt.Errorf("its type %v is unknown", stored.Type)
	case stored.Data == nil || string(stored.Data) == "null":
		return nil
	case stored.Data[0] == '{':
		var compact bytes.Buffer
		if json.Compact(&compact, stored.Data) == nil && c.plotCompactMap(append(compact.Bytes()[1:], '}')) {
			return nil
		}
		return c.plotTokens(json.NewDecoder(bytes.NewReader(stored.Data)))
	}
	var triples []byte
	err = json.Unmarshal(stored.Data, &triples)
	if err != nil {
		return errors.New("its data is neither a pixel map nor base64")
	}
	return c.plotTriples(triples)
}

func (c *Chunk) plotTokens(pixels *json.Decoder) error {
	_, err := pixels.Token()
	for err == nil && pixels.More() {
		token, _ := pixels.Token() // the text is known to be a valid object
		key, _ := token.(string)
		var at image.Point
		at, err = ParsePoint(key)
		if err != nil {
			return err
		}
		var index *float64
		if pixels.Decode(&index) != nil || index == nil || *index < 0 || *index > 255 || *index != math.Trunc(*index) {
			return fmt.Errorf("pixel %s has no colour number from 0 to 255", key)
		}
		c.plot(at.X, at.Y, Ink(int(*index)))
	}
	return err
}

// ParsePoint reads "x,y". A fraction, which the game refuses, is rounded.
func ParsePoint(text string) (image.Point, error) {
	first, second, _ := strings.Cut(text, ",")
	x, errX := strconv.ParseFloat(strings.TrimSpace(first), 64)
	y, errY := strconv.ParseFloat(strings.TrimSpace(second), 64)
	if errX != nil || errY != nil || math.IsNaN(x+y) {
		return image.Point{}, fmt.Errorf("%.40q is not a point: write x,y", text)
	}
	if max(math.Abs(x), math.Abs(y)) > MaxCoordinate {
		return image.Point{}, fmt.Errorf("%.40q is %w", text, ErrTooFar)
	}
	return image.Pt(int(math.Round(x)), int(math.Round(y))), nil
}

// ErrTooFar marks a position outside World.
var ErrTooFar = errors.New("past the coordinate limit of ±2,100,000,000")
