package diff

import (
	"context"
	"image"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"doodlepad/internal/progress"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// Pixels counts the pixels of one layer that differ.
type Pixels struct {
	Layer                   int
	Name                    string // of the layer, where both are levels with layers
	Added, Removed, Changed int
	Bounds                  image.Rectangle
}

// Total returns how many differ in any way.
func (p Pixels) Total() int { return p.Added + p.Removed + p.Changed }

// The inks of a Pair, in the order of Legend.
var kept, added, removed, changed = chunk.Ink(0), chunk.Ink(1), chunk.Ink(2), chunk.Ink(3)

// Legend returns the palette of a Pair.
func Legend() palette.Palette {
	return palette.Palette{
		{Name: "same", Color: palette.Color{R: 0xdd, G: 0xdd, B: 0xdd, A: 0xff}},
		{Name: "added", Color: palette.Color{R: 0x00, G: 0x9e, B: 0x73, A: 0xff}},
		{Name: "removed", Color: palette.Color{R: 0xd5, G: 0x30, B: 0x00, A: 0xff}},
		{Name: "changed", Color: palette.Color{R: 0x30, G: 0x50, B: 0xe0, A: 0xff}},
	}
}

// Pair is one layer of two drawings. As a chunk.Source it shows their difference in the colours of Legend.
type Pair struct{ a, b chunk.Source }

// Size returns the side of a chunk.
func (p Pair) Size() int { return p.a.Size() }

// Coords lists the chunks of either side; see chunk.Source.
func (p Pair) Coords(area image.Rectangle) []chunk.Coord {
	a, b := p.a.Coords(area), p.b.Coords(area)
	if slices.Equal(a, b) {
		return a
	}
	coords := slices.Concat(a, b)
	slices.SortFunc(coords, chunk.Coord.Compare)
	return slices.Compact(coords)
}

// Blob returns one chunk of the difference; see chunk.Source.
func (p Pair) Blob(at chunk.Coord) (chunk.Blob, error) {
	a, b, err := p.blobs(at)
	if err != nil {
		return chunk.Erased, err
	}
	return mark(a, b, at.Rect(p.Size())), nil
}

func (p Pair) blobs(at chunk.Coord) (a, b chunk.Blob, err error) {
	a, err = p.a.Blob(at)
	if err == nil {
		b, err = p.b.Blob(at)
	}
	return a, b, err
}

func mark(blobA, blobB chunk.Blob, rect image.Rectangle) chunk.Blob {
	a, b := blobA.Expand(rect), blobB.Expand(rect)
	defer a.Recycle()
	defer b.Recycle()
	for i, now := range b.Pix {
		switch was := a.Pix[i]; {
		case was == chunk.Empty && now == chunk.Empty:
		case was == now:
			a.Pix[i] = kept
		case was == chunk.Empty:
			a.Pix[i] = added
		case now == chunk.Empty:
			a.Pix[i] = removed
		default:
			a.Pix[i] = changed
		}
	}
	return a.Blob()
}

// count compares the chunks on every core. Equal pixels give equal blobs, so only those that differ are expanded.
func (p Pair) count(ctx context.Context) (pixels Pixels, err error) {
	var (
		mu     sync.Mutex
		done   int
		coords = p.Coords(chunk.World)
	)
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.NumCPU())
	for batch := range slices.Chunk(coords, 32) {
		group.Go(func() error {
			for _, at := range batch {
				err := ctx.Err()
				if err != nil {
					return err
				}
				a, b, err := p.blobs(at)
				if err != nil {
					return err
				}
				if rect := at.Rect(p.Size()); a != b {
					marked := mark(a, b, rect)
					mu.Lock()
					pixels.add(marked, rect)
					mu.Unlock()
				}
			}
			mu.Lock()
			defer mu.Unlock()
			done += len(batch)
			return progress.Step(ctx, done, len(coords))
		})
	}
	err = group.Wait()
	return pixels, err
}

func (p *Pixels) add(marked chunk.Blob, rect image.Rectangle) {
	for run := range marked.Spans(rect) {
		switch length := run.X1 - run.X0; run.Pixel {
		case added:
			p.Added += length
		case removed:
			p.Removed += length
		case changed:
			p.Changed += length
		default:
			continue
		}
		p.Bounds = p.Bounds.Union(run.Rect())
	}
}
