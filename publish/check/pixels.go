package check

import (
	"context"
	"errors"
	"fmt"
	"image"
	"maps"
	"slices"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"doodlepad/internal/progress"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// layerScan remembers only the chunks that have a flaw, and the count of pixels of each other one.
type layerScan struct {
	stale    []image.Rectangle // not read since they changed
	flaws    map[chunk.Coord]flaw
	drawn    chunkSet
	swatches int                     // the palette's length when the flaws were found
	highest  chunk.Pixel             // of all that were ever read
	seen     [chunk.PixelValues]bool // likewise
}

func newLayerScan() *layerScan {
	return &layerScan{stale: []image.Rectangle{chunk.World}, flaws: map[chunk.Coord]flaw{}, drawn: chunkSet{}}
}

type flaw struct {
	damage  *chunk.DamagedError
	strays  int // pixels past the palette
	first   image.Rectangle
	highest chunk.Pixel
}

func (s *layerScan) update(ctx context.Context, pixels chunk.Source, swatches int) error {
	size := pixels.Size()
	if swatches < s.swatches && s.highest.Index() >= swatches {
		s.stale = []image.Rectangle{chunk.World}
	} else if swatches != s.swatches {
		for at := range s.flaws {
			s.stale = append(s.stale, at.Rect(size))
		}
	}
	s.swatches = swatches

	var coords []chunk.Coord
	for _, area := range s.stale {
		coords = append(coords, pixels.Coords(area)...)
		s.drawn.remove(chunk.Cover(area, size))
	}
	slices.SortFunc(coords, chunk.Coord.Compare)
	coords = slices.Compact(coords)
	maps.DeleteFunc(s.flaws, func(at chunk.Coord, _ flaw) bool {
		return slices.ContainsFunc(s.stale, at.Rect(size).Overlaps)
	})
	for i, at := range coords {
		err := progress.Step(ctx, i, len(coords))
		if err != nil {
			return err
		}
		err = s.read(pixels, at)
		if err != nil {
			return err
		}
	}
	s.stale = nil
	return nil
}

func (s *layerScan) read(pixels chunk.Source, at chunk.Coord) error {
	blob, err := pixels.Blob(at)
	var found flaw
	drawn := 0
	for pixel, count := range blob.Runs() {
		found.highest, s.seen[pixel] = max(found.highest, pixel), true
		if pixel.Index() >= 0 {
			drawn += count
		}
	}
	if blob != chunk.Erased {
		s.drawn.add(at, drawn)
	}
	if damage, is := errors.AsType[*chunk.DamagedError](err); is {
		s.flaws[at] = flaw{damage: damage}
		return nil
	}
	s.highest = max(s.highest, found.highest)
	if found.highest.Index() < s.swatches {
		return err
	}
	for run := range blob.Spans(at.Rect(pixels.Size())) {
		if run.Pixel.Index() >= s.swatches {
			found.strays += run.X1 - run.X0
			found.first = found.first.Union(run.Rect())
		}
	}
	s.flaws[at] = found
	return nil
}

func (s *layerScan) problems(d *levelio.Drawing, layer int) (problems Problems) {
	var strays flaw
	for _, at := range slices.SortedFunc(maps.Keys(s.flaws), chunk.Coord.Compare) {
		f := s.flaws[at]
		if f.damage != nil {
			problems = append(problems, Problem{
				Kind: DamagedChunk, Message: fmt.Sprintf("Chunk %d,%d is damaged: %s", at.X, at.Y, f.damage.Cause),
				Place: at.Rect(d.Layers[layer].Pixels.Size()), Layer: layer,
				Fix: &Fix{Title: "Discard the Chunk", Discard: &at},
			})
			continue
		}
		if strays.strays == 0 {
			strays.first = f.first
		}
		strays.strays, strays.highest = strays.strays+f.strays, max(strays.highest, f.highest)
	}
	if strays.strays == 0 {
		return problems
	}
	message := fmt.Sprintf("%s %s no swatch: indexes reach %d, and the palette has %s",
		humanize.Comma(int64(strays.strays)), english.PluralWord(strays.strays, "pixel has", "pixels have"),
		strays.highest.Index(), english.Plural(s.swatches, "swatch", ""))
	fix := headerFix("Add the Missing Swatches", func(d *levelio.Drawing) {
		d.Palette = d.Palette.Reaching(strays.highest.Index())
	})
	return append(problems, Problem{
		Kind: IndexPastPalette, Message: message, Place: strays.first, Layer: layer, Fix: fix,
	})
}
