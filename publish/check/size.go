package check

import (
	"fmt"
	"image"
	"math/bits"
	"time"

	"github.com/dustin/go-humanize"

	"doodlepad/levelio/chunk"
)

// chunkSet knows the chunks with pixels, and how many each has. A key's X counts in rows of 64 chunks.
type chunkSet map[image.Point]*chunkRow

const (
	rowShift  = 6
	rowLength = 1 << rowShift
)

type chunkRow struct {
	present uint64 // a bit for each chunk
	pixels  [rowLength]uint16
	total   int
}

// add takes a chunk that is not in the set.
func (s chunkSet) add(at chunk.Coord, pixels int) {
	key, column := image.Pt(at.X>>rowShift, at.Y), at.X&(rowLength-1)
	if s[key] == nil {
		s[key] = &chunkRow{}
	}
	row := s[key]
	row.present |= 1 << column
	row.pixels[column] = uint16(pixels)
	row.total += pixels
}

// remove takes out a rectangle of chunk coordinates.
func (s chunkSet) remove(cells image.Rectangle) {
	for key, row := range s {
		shared := image.Rect(0, 0, rowLength, 1).Intersect(cells.Sub(image.Pt(key.X<<rowShift, key.Y)))
		if shared.Empty() {
			continue
		}
		for column := shared.Min.X; column < shared.Max.X; column++ {
			row.present &^= 1 << column
			row.total -= int(row.pixels[column])
			row.pixels[column] = 0
		}
		if row.present == 0 {
			delete(s, key)
		}
	}
}

// extent is how much is drawn.
type extent struct {
	chunks, pixels int
	lowestRow      int // of chunks, or 0 without any
}

func (s chunkSet) extent() (e extent) {
	for key, row := range s {
		if e.chunks == 0 || key.Y > e.lowestRow {
			e.lowestRow = key.Y
		}
		e.chunks += bits.OnesCount64(row.present)
		e.pixels += row.total
	}
	return e
}

// The game's times on two cores.
const (
	emptyFrame      = 3500 * time.Microsecond
	framePerChunk   = 5400 * time.Nanosecond
	framePerMobile  = 200 * time.Microsecond
	lowestFrameRate = 30

	startPerPixel = 2700 * time.Nanosecond
	mostPixels    = 3_000_000
)

func (c *actorCheck) frameRate(chunks int) {
	mobile := 0
	for _, actor := range c.level.Actors {
		if builtin := c.builtin(actor); builtin != nil && builtin.Mobile {
			mobile++
		}
	}
	forChunks, forMobile := time.Duration(chunks)*framePerChunk, time.Duration(mobile)*framePerMobile
	frame := emptyFrame + forChunks + forMobile
	if frame <= time.Second/lowestFrameRate {
		return
	}
	cause := humanize.Comma(int64(chunks)) + " chunks"
	if forMobile > forChunks {
		cause = humanize.Comma(int64(mobile)) + " moving actors"
	}
	const message = "With %s the game will be slow: about %.2g frames a second on two cores"
	c.addOfLevel(TooLarge, nil, fmt.Sprintf(message, cause, 1/frame.Seconds()))
}

func slowStart(pixels int) Problems {
	if pixels <= mostPixels {
		return nil
	}
	const message = "With %.1f million pixels the game will take about %.0f s to start on two cores: " +
		"draw large areas as outlines"
	wait := time.Duration(pixels) * startPerPixel
	return Problems{{
		Kind: SlowStart, Message: fmt.Sprintf(message, float64(pixels)/1e6, wait.Seconds()),
		Fix: &Fix{Title: "Hollow Out Filled Areas", Erase: insides},
	}}
}
