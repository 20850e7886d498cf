package render

import (
	"cmp"
	"image"
	"runtime"
	"slices"
	"sync"

	"doodlepad/levelio/chunk"
)

const (
	// overviewSide is the side of one reduced copy, in cells.
	overviewSide = 256
	// spareCopies is how many copies that nobody wants are kept, so that zooming back is instant.
	spareCopies = 24
	// likeness is the greatest ratio at which one reduction may stand in for another.
	likeness     = 4
	mostBuilders = 8
)

// Overview keeps reduced copies of a layer, for a view that is zoomed out and for the minimap.
// They are built in the background straight from blobs, so no chunk is decoded or kept.
// As with the frame cache, whoever needs a copy wants it in every frame.
type Overview struct {
	src     chunk.Source
	changed func(den int, cells image.Rectangle)

	mu                sync.Mutex
	copies            map[copyKey]*reducedCopy
	frame             int
	running, builders int            // how many goroutines build, and how many may
	spare             []*reducedCopy // evicted, for their buffers
}

type copyKey struct {
	den int
	at  image.Point
}

type reducedCopy struct {
	copyKey
	grid     chunk.Chunk
	stale    image.Rectangle // cells to build, from the top down
	building image.Rectangle
	wanted   int // the frame in which it last was
	priority int
}

// NewOverview returns an empty Overview. It calls changed, from any goroutine, as cells are built.
func NewOverview(src chunk.Source, changed func(den int, cells image.Rectangle)) *Overview {
	return &Overview{src: src, changed: changed, copies: map[copyKey]*reducedCopy{}, frame: 1}
}

// Want has some cells built and kept, lowest priority number first. 0 is for what is on the screen.
func (o *Overview) Want(den int, cells image.Rectangle, priority int) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.each(den, cells, func(c *reducedCopy) {
		if c.wanted != o.frame || priority < c.priority {
			c.wanted, c.priority = o.frame, priority
		}
	})
}

// Supply draws the cells as they are now. Those not built yet come from another reduction, or are Pending.
func (o *Overview) Supply(den int, onto Plane) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.each(den, onto.Cells(), func(c *reducedCopy) {
		if len(c.grid.Pix) == 0 {
			o.seed(c)
		}
		onto.Draw(&c.grid)
	})
}

func (o *Overview) each(den int, cells image.Rectangle, visit func(*reducedCopy)) {
	covered := chunk.Cover(cells, overviewSide)
	for y := covered.Min.Y; y < covered.Max.Y; y++ {
		for x := covered.Min.X; x < covered.Max.X; x++ {
			key := copyKey{den, image.Pt(x, y)}
			if o.copies[key] == nil {
				c := &reducedCopy{}
				if last := len(o.spare) - 1; last >= 0 {
					c, o.spare = o.spare[last], o.spare[:last]
				}
				rect := chunk.Coord(key.at).Rect(overviewSide)
				*c = reducedCopy{copyKey: key, grid: chunk.Chunk{Rect: rect, Pix: c.grid.Pix[:0]}, stale: rect}
				o.copies[key] = c
			}
			visit(o.copies[key])
		}
	}
}

// seed gives a new copy its first content.
func (o *Overview) seed(c *reducedCopy) {
	reshape(&c.grid, c.grid.Rect)
	chunk.Fill(c.grid.Pix, Pending)
	for _, other := range o.copies {
		if other.den == c.den || other.den > likeness*c.den || c.den > likeness*other.den || !other.complete() {
			continue
		}
		shared := chunk.Cover(times(other.grid.Rect, other.den), c.den).Intersect(c.grid.Rect)
		var columns [overviewSide]int
		place := func(cell, start int) int {
			return min(max(chunk.FloorDiv(cell*c.den, other.den)-start, 0), overviewSide-1)
		}
		for i := range shared.Dx() {
			columns[i] = place(shared.Min.X+i, other.grid.Rect.Min.X)
		}
		for y := shared.Min.Y; y < shared.Max.Y; y++ {
			row := c.grid.Row(y)[shared.Min.X-c.grid.Rect.Min.X:]
			from := other.grid.Pix[place(y, other.grid.Rect.Min.Y)*overviewSide:]
			if row[0] != Pending && row[shared.Dx()-1] != Pending {
				continue
			}
			for i, column := range columns[:shared.Dx()] {
				row[i] = from[column]
			}
		}
	}
}

func (c *reducedCopy) complete() bool { return c.stale.Empty() && c.building.Empty() }

// Invalidate has the cells over a changed part of the world built again.
func (o *Overview) Invalidate(world image.Rectangle) {
	o.mu.Lock()
	defer o.mu.Unlock()
	const quickSide = 4096 // of an area that is built within a frame or two
	for _, c := range o.copies {
		cells := chunk.Cover(world, c.den).Intersect(c.grid.Rect)
		c.stale = c.stale.Union(cells)
		// Under a stroke on the screen the old cells stay for the moment that it takes, or it would flicker.
		onScreen := c.wanted >= o.frame-1 && (c.priority == 0 || c.priority >= Shown)
		brief := min(world.Dx(), world.Dy()) < max(quickSide, overviewSide*c.den/2)
		if (!onScreen || !brief) && len(c.grid.Pix) > 0 {
			fillCells(&c.grid, cells, Pending)
		}
	}
}

// Priorities of cells that are on the screen but can wait: the minimap's.
const (
	Shown = 1<<20 + iota // built after all else
	Kept                 // not built for now
)

// EndFrame evicts copies that nobody wants, and starts building those that are wanted.
// While the view is moving, one core is left for its frames.
func (o *Overview) EndFrame(moving bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	var unwanted []*reducedCopy
	unbuilt := 0
	for key, c := range o.copies {
		switch {
		case c.wanted == o.frame:
			if !c.stale.Empty() && c.priority < Kept {
				unbuilt++
			}
		case len(c.grid.Pix) == 0 && c.building.Empty():
			delete(o.copies, key)
		case c.building.Empty():
			unwanted = append(unwanted, c)
		}
	}
	if len(unwanted) > spareCopies {
		slices.SortFunc(unwanted, func(a, b *reducedCopy) int { return cmp.Compare(b.wanted, a.wanted) })
		for _, c := range unwanted[spareCopies:] {
			delete(o.copies, c.copyKey)
			if len(o.spare) < spareCopies/2 {
				o.spare = append(o.spare, c)
			}
		}
	}
	o.frame++
	o.builders = min(runtime.NumCPU(), mostBuilders)
	if moving {
		o.builders = min(max(runtime.NumCPU()-1, 1), mostBuilders)
	}
	for ; o.running < min(o.builders, unbuilt); o.running++ {
		go o.build()
	}
}

// Behind reports whether cells that were wanted on the screen are still to be built.
func (o *Overview) Behind() bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	for _, c := range o.copies {
		if c.wanted >= o.frame-1 && c.priority == 0 && !c.complete() {
			return true
		}
	}
	return false
}

// Bytes returns the memory that the copies take.
func (o *Overview) Bytes() int {
	o.mu.Lock()
	defer o.mu.Unlock()
	return (len(o.copies) + len(o.spare)) * overviewSide * overviewSide * 2
}

// build works one band at a time, so that what is wanted most can change, or go, in between.
func (o *Overview) build() {
	band := scratchGrids.Get().(*chunk.Chunk)
	defer scratchGrids.Put(band)
	for {
		c, cells := o.takeBand()
		if c == nil {
			return
		}
		reshape(band, cells)
		_ = Reduce(band, o.src, c.den) // an unreadable chunk shows as Hatched
		den := o.putBand(c, band)
		o.changed(den, cells)
	}
}

func (o *Overview) takeBand() (next *reducedCopy, cells image.Rectangle) {
	o.mu.Lock()
	defer o.mu.Unlock()
	for _, c := range o.copies {
		if c.wanted < o.frame-1 || c.priority == Kept || c.stale.Empty() || !c.building.Empty() {
			continue
		}
		// Among equals, finish what is begun.
		if next == nil || c.priority < next.priority || c.priority == next.priority && c.stale.Dy() < next.stale.Dy() {
			next = c
		}
	}
	if next == nil || o.running > o.builders {
		o.running--
		return nil, cells
	}
	// A band ends where a row of chunks does, so that none is read twice, unless that makes it too tall.
	const tallest = 1024 // world pixels
	rows := min(o.src.Size()/gcd(o.src.Size(), next.den), max(1, tallest/next.den))
	cells = next.stale
	cells.Max.Y = min(cells.Max.Y, (chunk.FloorDiv(cells.Min.Y, rows)+1)*rows)
	next.stale.Min.Y, next.building = cells.Max.Y, cells
	return next, cells
}

func (o *Overview) putBand(c *reducedCopy, band *chunk.Chunk) (den int) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if len(c.grid.Pix) == 0 {
		o.seed(c)
	}
	for y := band.Rect.Min.Y; y < band.Rect.Max.Y; y++ {
		copy(c.grid.Row(y)[band.Rect.Min.X-c.grid.Rect.Min.X:], band.Row(y))
	}
	c.building = image.Rectangle{}
	return c.den
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
