package check

import (
	"fmt"
	"image"
	"math/bits"
	"time"

	"github.com/dustin/go-humanize"

	"doodlepad/levelio/chunk"
)

// chunkSet has a bit for each chunk with pixels. A key's X counts in rows of 64 chunks.
type chunkSet map[image.Point]uint64

func (s chunkSet) add(at chunk.Coord) { s[image.Pt(at.X>>6, at.Y)] |= 1 << (at.X & 63) }

// remove takes out a rectangle of chunk coordinates.
func (s chunkSet) remove(cells image.Rectangle) {
	for key, row := range s {
		shared := image.Rect(0, 0, 64, 1).Intersect(cells.Sub(image.Pt(key.X<<6, key.Y)))
		if shared.Empty() {
			continue
		}
		s[key] = row &^ ((1<<shared.Dx() - 1) << shared.Min.X)
		if s[key] == 0 {
			delete(s, key)
		}
	}
}

// extent counts the chunks, and finds the lowest row of them, which is 0 without any.
func (s chunkSet) extent() (count, lowest int) {
	for key, row := range s {
		if count == 0 || key.Y > lowest {
			lowest = key.Y
		}
		count += bits.OnesCount64(row)
	}
	return count, lowest
}

// The time of one of the game's frames on two cores.
const (
	emptyFrame      = 3500 * time.Microsecond
	framePerChunk   = 5400 * time.Nanosecond
	framePerMobile  = 200 * time.Microsecond
	lowestFrameRate = 30
)

func (c *actorCheck) frameRate(chunks int) {
	mobile := 0
	for _, actor := range c.level.Actors {
		if builtin := c.builtin(actor); builtin != nil && builtin.Mobile {
			mobile++
		}
	}
	frame := emptyFrame + time.Duration(chunks)*framePerChunk + time.Duration(mobile)*framePerMobile
	if frame <= time.Second/lowestFrameRate {
		return
	}
	cause := humanize.Comma(int64(chunks)) + " chunks"
	if time.Duration(mobile)*framePerMobile > time.Duration(chunks)*framePerChunk {
		cause = humanize.Comma(int64(mobile)) + " moving actors"
	}
	c.problems = append(c.problems, Problem{
		Kind:    TooLarge,
		Message: fmt.Sprintf("With %s the game will be slow: about %.2g frames a second on two cores", cause, 1/frame.Seconds()),
	})
}
