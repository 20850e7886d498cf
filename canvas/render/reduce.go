package render

import (
	"cmp"
	"image"
	"slices"
	"sync"

	"doodlepad/levelio/chunk"
)

// Reduce fills grid, whose every cell stands for den×den world pixels, straight from the chunks' runs.
// Any ink wins over empty, so a line on paper shows at every zoom. Among inks, the one that covers most
// of a cell wins, but an ink that is rare in its chunk counts for more: a thin line across an area
// stays, while an even texture shows its main ink. A chunk that cannot be read is Hatched,
// and the first such error is returned.
func Reduce(grid *chunk.Chunk, src chunk.Source, den int) (firstErr error) {
	clear(grid.Pix)
	r := reducers.Get().(*reducer)
	defer reducers.Put(r)
	r.grid, r.den, r.world = grid, den, times(grid.Rect, den)
	if den > 1 {
		r.leads = slices.Grow(r.leads[:0], len(grid.Pix))[:len(grid.Pix)]
		clear(r.leads)
	}
	var damaged []image.Rectangle
	for _, at := range src.Coords(r.world) {
		rect := at.Rect(src.Size())
		blob, err := src.Blob(at)
		switch {
		case err != nil:
			firstErr, damaged = cmp.Or(firstErr, err), append(damaged, rect)
		case den == 1:
			grid.PaintBlob(blob, rect)
		default:
			r.addChunk(blob, rect)
		}
	}
	for _, rect := range damaged {
		fillCells(grid, chunk.Cover(rect, den), Hatched)
	}
	return firstErr
}

// weightOf returns how much a pixel counts whose ink has that share of a chunk with so many inks.
// In an even texture, share × weight is always greatest for the main ink.
func weightOf(share float32, inks int) float32 {
	const rarest = 8 // times the weight of an ink that is all of its chunk
	const hairline, fewInks = 1.0 / 40, 3
	if share < hairline && inks <= fewInks { // it wins where it is twice as dense as in the whole chunk
		return 0.6 / share
	}
	return rarest - (rarest-1)*share
}

// reducer finds each cell's majority in one pass (Boyer and Moore's vote): a cell keeps only its leading ink,
// and by how much that leads.
type reducer struct {
	grid  *chunk.Chunk
	den   int
	world image.Rectangle
	leads []float32 // beside grid.Pix

	runs    []pixelRun // of the chunk at hand
	weights [inkCount]float32
	// For each of that chunk's columns: its cell's, and the first column of the next cell.
	cellOf, cellEnd []int32
}

type pixelRun struct {
	pixel chunk.Pixel
	count int32
}

var reducers = sync.Pool{New: func() any { return new(reducer) }}

func (r *reducer) addChunk(blob chunk.Blob, rect image.Rectangle) {
	r.readRuns(blob)
	area, size := rect.Intersect(r.world), rect.Dx()
	left, right := int32(area.Min.X-rect.Min.X), int32(area.Max.X-rect.Min.X)
	r.cellOf, r.cellEnd = slices.Grow(r.cellOf[:0], size)[:size], slices.Grow(r.cellEnd[:0], size)[:size]
	for x, cell := left, (area.Min.X-r.world.Min.X)/r.den; x < right; cell++ {
		for end := int32(min(r.world.Min.X+(cell+1)*r.den, area.Max.X) - rect.Min.X); x < end; x++ {
			r.cellOf[x], r.cellEnd[x] = int32(cell), end
		}
	}

	var pixels []chunk.Pixel
	var leads []float32
	x, y, rowEnd := int32(0), rect.Min.Y, area.Min.Y
	for _, run := range r.runs {
		weight := r.weights[run.pixel]
		for rest := run.count; rest > 0; {
			from, to, rows := x, min(x+rest, int32(size)), 1
			if y >= area.Max.Y {
				return
			}
			if y >= rowEnd {
				row := (y - r.world.Min.Y) / r.den
				start := row * r.grid.Rect.Dx()
				pixels, leads, rowEnd = r.grid.Pix[start:], r.leads[start:], r.world.Min.Y+(row+1)*r.den
			}
			if from == 0 && rest >= 2*int32(size) { // whole rows of one cell vote together
				rows = min(int(rest)/size, rowEnd-y)
			}
			if run.pixel != chunk.Empty && y >= area.Min.Y {
				for at, last := max(from, left), min(to, right); at < last; at = r.cellEnd[at] {
					cell, votes := r.cellOf[at], float32(min(r.cellEnd[at], last)-at)*float32(rows)*weight
					switch {
					case pixels[cell] == run.pixel:
						leads[cell] += votes
					case votes > leads[cell]:
						pixels[cell], leads[cell] = run.pixel, votes-leads[cell]
					default:
						leads[cell] -= votes
					}
				}
			}
			rest, x = rest-(to-from)*int32(rows), to
			if x == int32(size) {
				x, y = 0, y+rows
			}
		}
	}
}

// readRuns decodes a chunk's runs, and weights its inks by their rarity.
func (r *reducer) readRuns(blob chunk.Blob) {
	r.runs = r.runs[:0]
	var counts [inkCount]int32
	inks := make([]chunk.Pixel, 0, 16)
	drawn := 0
	for pixel, count := range blob.Runs() {
		r.runs = append(r.runs, pixelRun{pixel, int32(count)})
		if pixel == chunk.Empty {
			continue
		}
		if counts[pixel] == 0 {
			inks = append(inks, pixel)
		}
		counts[pixel] += int32(count)
		drawn += count
	}
	for _, pixel := range inks {
		r.weights[pixel] = weightOf(float32(counts[pixel])/float32(drawn), len(inks))
	}
}

func fillCells(grid *chunk.Chunk, cells image.Rectangle, pixel chunk.Pixel) {
	cells = cells.Intersect(grid.Rect)
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		chunk.Fill(grid.Row(y)[cells.Min.X-grid.Rect.Min.X:][:cells.Dx()], pixel)
	}
}

// reshape makes grid cover cells, on its own buffer if that is large enough. The content is undefined.
func reshape(grid *chunk.Chunk, cells image.Rectangle) {
	count := cells.Dx() * cells.Dy()
	grid.Rect, grid.Pix = cells, slices.Grow(grid.Pix[:0], count)[:count]
}
