package playtest

import (
	"testing"

	"doodlepad/levelio/chunk"
)

type countedSource struct {
	chunk.Source
	reads int
}

func (c *countedSource) Blob(at chunk.Coord) (chunk.Blob, error) {
	c.reads++
	return c.Source.Blob(at)
}

func TestABuriedFlagReadsEachChunkOnce(t *testing.T) {
	s := newStage().paint(rock, 0, 0, 128, 384).place("start-flag", 20, 200)
	source := &countedSource{Source: s.pixels}
	s.Layers[0].Pixels = source
	if starts := Starts(s.Drawing); len(starts) != 1 || !starts[0].InSolid || source.reads > 4 {
		t.Errorf("%+v, after %d reads", starts, source.reads)
	}
}
