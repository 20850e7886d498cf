package levelio

import (
	"cmp"
	"context"
	"image"
	"maps"
	"slices"

	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// Flat is layers as one plane of pixels. A pixel looks like the top one there, and acts like the top one that
// has any attribute. It is a chunk.Source that is made chunk by chunk, so its layers must not change.
type Flat struct {
	// Palette is the layers' own, followed by a swatch for each mix of one's look with another's attributes.
	Palette palette.Palette
	// Mixes says what each of those is made of, by its number.
	Mixes map[int]palette.Mix
	// Lost counts the pixels that act as they should but lose their look, since the palette is full.
	Lost int

	own     palette.Palette
	sources []chunk.Source
	area    image.Rectangle
	origin  *Origin // that stands in for damaged chunks, or nil
	strict  bool    // a damaged chunk is an error
	acting  *[chunk.PixelValues]bool
	inks    map[mix]chunk.Pixel
	coords  []chunk.Coord
	surveys []survey // beside coords
}

// mix is scenery that lies in front of a pixel with attributes.
type mix struct{ look, acts chunk.Pixel }

// survey is what one chunk needs of the palette.
type survey struct {
	mixes   map[mix]int // pixels of each
	highest chunk.Pixel
}

// Flatten reads all of a level's layers but the guides, and returns what the game gets.
func (d *Drawing) Flatten(ctx context.Context) (*Flat, error) {
	return Flatten(ctx, d.Palette, d.gameSources()...)
}

// Flatten does so for any layers, the lowest first. A damaged chunk counts as empty.
func Flatten(ctx context.Context, swatches palette.Palette, sources ...chunk.Source) (*Flat, error) {
	f := newFlat(swatches, sources)
	return f, f.plan(ctx, noSurvey)
}

// FlattenArea is Flatten for only the chunks that an area touches. It fails for a damaged one.
func (d *Drawing) FlattenArea(ctx context.Context, area image.Rectangle) (*Flat, error) {
	f := newFlat(d.Palette, d.gameSources())
	f.area, f.strict = area, true
	return f, f.plan(ctx, noSurvey)
}

func noSurvey(chunk.Coord) (survey, bool) { return survey{}, false }

func newFlat(swatches palette.Palette, sources []chunk.Source) *Flat {
	return &Flat{Palette: swatches, Mixes: map[int]palette.Mix{}, own: swatches, sources: sources, area: chunk.World,
		acting: actingPixels(swatches), inks: map[mix]chunk.Pixel{}}
}

// plan completes the palette. It reads the chunks whose survey is not known.
func (f *Flat) plan(ctx context.Context, known func(chunk.Coord) (survey, bool)) error {
	f.coords = f.Coords(f.area)
	f.surveys = make([]survey, len(f.coords))
	err := chunk.InBatches(ctx, len(f.coords), func(from, to int) error {
		for i := from; i < to; i++ {
			found, isKnown := known(f.coords[i])
			if !isKnown {
				blobs, err := f.blobs(f.coords[i])
				if err != nil {
					return err
				}
				found = f.survey(f.coords[i], blobs)
			}
			f.surveys[i] = found
		}
		return nil
	})
	if err == nil {
		f.addSwatches()
	}
	return err
}

func (f *Flat) survey(at chunk.Coord, blobs []chunk.Blob) (found survey) {
	for _, blob := range blobs {
		for pixel := range blob.Runs() {
			found.highest = max(found.highest, pixel)
		}
	}
	if len(blobs) > 1 {
		found.mixes = map[mix]int{}
		f.compose(at, blobs, func(m mix, pixels []chunk.Pixel) { found.mixes[m] += len(pixels) }).Recycle()
	}
	return found
}

// compose returns a chunk of the top pixels, and hands mixed each stretch of it that hides a pixel with attributes.
func (f *Flat) compose(at chunk.Coord, blobs []chunk.Blob, mixed func(mix, []chunk.Pixel)) *chunk.Chunk {
	looks, acts := chunk.New(at.Rect(f.Size())), chunk.New(at.Rect(f.Size()))
	defer acts.Recycle()
	looks.Lay(blobs, nil)
	acts.Lay(blobs, f.acting)
	for start := 0; start < len(acts.Pix); {
		acting, end := acts.Pix[start], start+chunk.RunLength(acts.Pix[start:])
		for rest := looks.Pix[start:end]; acting != chunk.Empty && len(rest) > 0; {
			count := chunk.RunLength(rest)
			if rest[0] != acting {
				mixed(mix{rest[0], acting}, rest[:count])
			}
			rest = rest[count:]
		}
		start = end
	}
	return looks
}

// addSwatches gives each mix its pixel value. The order depends only on which mixes there are, so that a stroke
// seldom renumbers them. If they don't all fit, those with the most pixels come first.
func (f *Flat) addSwatches() {
	counts, highest := map[mix]int{}, chunk.Empty
	for _, found := range f.surveys {
		highest = max(highest, found.highest)
		for m, count := range found.mixes {
			counts[m] += count
		}
	}
	if len(counts) == 0 {
		return
	}
	f.Palette = f.Palette.Reaching(highest.Index()) // or pixels past the palette would take on a mix's attributes
	mixes := slices.SortedFunc(maps.Keys(counts), func(a, b mix) int {
		return cmp.Or(cmp.Compare(a.look, b.look), cmp.Compare(a.acts, b.acts))
	})
	if len(f.Palette)+len(mixes) > palette.Max {
		slices.SortStableFunc(mixes, func(a, b mix) int { return cmp.Compare(counts[b], counts[a]) })
	}
	for _, m := range mixes {
		parts := palette.Mix{Look: m.look.Index(), Acts: m.acts.Index()}
		grown, index := f.Palette.WithMix(parts)
		if index == len(f.Palette) {
			f.Palette, f.Mixes[index] = grown, parts
		}
		if index < 0 {
			index = parts.Acts
			f.Lost += counts[m]
		}
		f.inks[m] = chunk.Ink(index)
	}
}

// HidesAttributes reports whether scenery lies in front of any pixel with attributes. Mixes may still be empty,
// since the layers' own palette can have the swatches for that.
func (f *Flat) HidesAttributes() bool { return len(f.inks) > 0 }

// blobs returns the layers' chunks at one place, the lowest first, without those that are empty.
func (f *Flat) blobs(at chunk.Coord) (drawn []chunk.Blob, err error) {
	for _, source := range f.sources {
		blob, err := source.Blob(at)
		switch {
		case chunk.IsDamage(err) && !f.strict:
			drawn = append(drawn, f.origin.standIn(at)...)
		case err != nil:
			return nil, err
		case blob != chunk.Erased:
			drawn = append(drawn, blob)
		}
	}
	return drawn, nil
}

// Size returns the side of a chunk.
func (f *Flat) Size() int { return f.sources[0].Size() }

// Coords lists the chunks of any layer; see chunk.Source.
func (f *Flat) Coords(area image.Rectangle) []chunk.Coord {
	return chunk.Stack(f.sources...).Coords(area)
}

// Blob flattens one chunk; see chunk.Source.
func (f *Flat) Blob(at chunk.Coord) (chunk.Blob, error) {
	blobs, err := f.blobs(at)
	if len(blobs) < 2 {
		return cmp.Or(blobs...), err
	}
	c := f.compose(at, blobs, func(m mix, pixels []chunk.Pixel) { chunk.Fill(pixels, f.inks[m]) })
	defer c.Recycle()
	return c.Blob(), nil
}
