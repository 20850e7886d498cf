package picture

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"maps"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/dustin/go-humanize"
	"golang.org/x/sync/errgroup"

	"doodlepad/internal/progress"
	"doodlepad/internal/safefile"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// ImportOptions adjust an import. With the zero value, white is empty in a picture that has no transparency.
type ImportOptions struct {
	// Key, unless nil, is the colour that becomes empty. One that is transparent keeps every colour.
	Key *palette.Color
	// Palette is the start of the result's. A pixel takes the swatch of its colour, and other colours are added.
	Palette palette.Palette
	// Solid makes the added swatches solid.
	Solid bool
}

// Imported is a drawing made of pictures.
type Imported struct {
	*levelio.Drawing
	// Message, unless "", says what the drawing could not take over as it was.
	Message string
}

// Import loads pictures, and makes a level with a layer for each, or a doodad with a frame for each.
// A doodad gets all the frames of an animated GIF.
func Import(ctx context.Context, kind levelio.Kind, paths []string, options ImportOptions) (Imported, error) {
	var pictures []Picture
	for _, path := range paths {
		p, err := Load(path)
		err = cmp.Or(err, ctx.Err())
		if err != nil {
			return Imported{}, err
		}
		if kind == levelio.Level {
			pictures = append(pictures, p)
			continue
		}
		frames, err := p.split()
		if err != nil {
			return Imported{}, safefile.Named(path, err)
		}
		pictures = append(pictures, frames...)
		_, err = blankDoodad(pictures)
		if err != nil { // before more are loaded
			return Imported{}, err
		}
	}
	if kind == levelio.Level {
		return AsLayers(ctx, pictures, options)
	}
	return AsDoodad(ctx, pictures, options)
}

// AsLevel makes a Bounded level of the picture's size.
func AsLevel(ctx context.Context, p Picture, options ImportOptions) (Imported, error) {
	return AsLayers(ctx, []Picture{p}, options)
}

// AsLayers makes a Bounded level that holds the pictures, with a layer for each of several, the lowest first.
func AsLayers(ctx context.Context, pictures []Picture, options ImportOptions) (Imported, error) {
	d := levelio.NewLevel(nil)
	var page image.Rectangle
	for _, p := range pictures {
		page = page.Union(image.Rectangle{Max: p.Size()})
	}
	d.PageSize = page.Max
	imported, err := fill(ctx, d, pictures, options)
	if err == nil && len(pictures) == 1 {
		d.Ground().Name = ""
	}
	d.NumberLayers()
	return imported, err
}

// AsDoodad makes a doodad of the pictures' size, with a frame for each and a hitbox that covers it.
func AsDoodad(ctx context.Context, pictures []Picture, options ImportOptions) (Imported, error) {
	d, err := blankDoodad(pictures)
	if err != nil {
		return Imported{}, err
	}
	return fill(ctx, d, pictures, options)
}

func blankDoodad(pictures []Picture) (*levelio.Drawing, error) {
	first := pictures[0]
	for _, p := range pictures {
		size, want := p.Size(), first.Size()
		if size != want {
			return nil, fmt.Errorf("%s is %d×%d, but %s is %d×%d: a doodad's frames are all of one size",
				p.Path, size.X, size.Y, first.Path, want.X, want.Y)
		}
	}
	d := levelio.NewDoodad(first.Size(), nil)
	return d, safefile.Named(first.Path, d.CheckLimits())
}

func fill(ctx context.Context, d *levelio.Drawing, pictures []Picture, options ImportOptions) (Imported, error) {
	counts, sources := newHistogram(), make([]*keyed, len(pictures))
	withMixes := options
	for i, p := range pictures {
		sources[i] = newKeyed(p, options, p.numbers(options.Palette, &withMixes.Palette))
		err := counts.addPicture(ctx, sources[i])
		if err != nil {
			return Imported{}, err
		}
	}
	inks := newInks(counts, withMixes)
	side := d.ChunkSize()
	d.Title, d.Palette, d.Layers = pictures[0].Name(), inks.palette, nil
	for _, source := range sources {
		pixels, err := source.chunks(ctx, side, inks)
		if err != nil {
			return Imported{}, err
		}
		d.Layers = append(d.Layers, levelio.Layer{Name: d.FreeLayerName(source.layerName()), Pixels: pixels})
	}
	messages := slices.Concat(framesLeftOut(pictures), doubts(sources, counts, options))
	if inks.reduced {
		found := humanize.Comma(int64(len(counts.exact)))
		if counts.overflowed() {
			found = "more than " + humanize.Comma(mostCounted)
		}
		messages = append(messages, fmt.Sprintf("%s colours were reduced to fit a palette of %d", found, palette.Max))
	}
	return Imported{d, strings.Join(messages, "; ")}, nil
}

func framesLeftOut(pictures []Picture) (messages []string) {
	for _, p := range pictures {
		if p.Frames > 1 {
			messages = append(messages, fmt.Sprintf("only the first of the %d frames of %.40q was taken "+
				"(a doodad takes all those of a GIF)", p.Frames, p.Name()))
		}
	}
	return messages
}

// chunks converts the picture, a row of chunks on each core.
func (k *keyed) chunks(ctx context.Context, side int, inks *inks) (*chunk.Snapshot, error) {
	var (
		mu     sync.Mutex
		pixels = &chunk.Snapshot{ChunkSize: side, Staged: map[chunk.Coord]chunk.Blob{}}
		cells  = chunk.Cover(k.Bounds(), side)
		group  errgroup.Group
	)
	group.SetLimit(runtime.NumCPU())
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		group.Go(func() error {
			err := progress.Step(ctx, y, cells.Max.Y)
			if err != nil {
				return err
			}
			band := k.band(y, side, inks)
			mu.Lock()
			defer mu.Unlock()
			maps.Copy(pixels.Staged, band)
			return nil
		})
	}
	return pixels, group.Wait()
}

func (k *keyed) band(row, side int, inks *inks) map[chunk.Coord]chunk.Blob {
	drawn := make([]*chunk.Chunk, chunk.Cover(k.Bounds(), side).Max.X)
	k.eachRun(row*side, (row+1)*side, func(s chunk.Span, m mark) {
		if m.isEmpty {
			return
		}
		ink := inks.of(m)
		for x := s.X0; x < s.X1; {
			column := x / side
			if drawn[column] == nil {
				drawn[column] = chunk.New(chunk.Coord{X: column, Y: row}.Rect(side))
			}
			left, end := column*side, min(s.X1, (column+1)*side)
			chunk.Fill(drawn[column].Row(s.Y)[x-left:end-left], ink)
			x = end
		}
	})
	blobs := map[chunk.Coord]chunk.Blob{}
	for column, c := range drawn {
		if c != nil {
			blobs[chunk.Coord{X: column, Y: row}] = c.Blob()
			c.Recycle()
		}
	}
	return blobs
}
