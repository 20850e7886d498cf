// Package chunks is the panel that shows the Chunker at work.
package chunks

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"runtime/metrics"
	"slices"

	"fyne.io/fyne/v2"
	fynecanvas "fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"
	"github.com/dustin/go-humanize"

	"doodlepad/canvas"
	"doodlepad/canvas/render"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/ui"
	"doodlepad/editor/words"
	"doodlepad/icons"
	"doodlepad/internal/geom"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// Install adds the feature to a window.
func Install(w *drawtab.Window) {
	w.AddPanel(drawtab.PanelKind{ID: "chunks", Title: "Chunks", Keys: "F12", Icon: icons.Chunks,
		Only: levelio.Level, Rare: true, Tall: true,
		New: func(t *drawtab.Tab) drawtab.Panel { return newChunkPanel(t.Canvas, t.Pixels, t.Say) }})
}

// chunkClass is a kind of chunk that the inspector tells apart. A chunk is of the first that fits.
type chunkClass struct {
	name  string
	color color.NRGBA
	fits  func(chunk.Status) bool
	count func(chunk.Stats) int
}

var chunkClasses = []chunkClass{
	{"Damaged", color.NRGBA{0xe8, 0x30, 0x30, 0xff}, func(s chunk.Status) bool { return s.State == chunk.Unreadable },
		func(s chunk.Stats) int { return s.Damaged }},
	{"Pinned", color.NRGBA{0xb0, 0x58, 0xe8, 0xff}, func(s chunk.Status) bool { return s.Pinned },
		func(s chunk.Stats) int { return len(s.Pinned) }},
	{"Changed", color.NRGBA{0xf5, 0x98, 0x20, 0xff}, func(s chunk.Status) bool { return s.Changed },
		func(s chunk.Stats) int { return s.Changed }},
	{"In view", color.NRGBA{0x30, 0xb8, 0x58, 0xff},
		func(s chunk.Status) bool { return s.State == chunk.Ready && s.Needed },
		func(s chunk.Stats) int { return s.Needed }},
	{"Prefetched", color.NRGBA{0x40, 0x90, 0xf0, 0xff}, func(s chunk.Status) bool { return s.State == chunk.Ready },
		func(s chunk.Stats) int { return s.Prefetched }},
	{"On disk", color.NRGBA{0x88, 0x8c, 0x98, 0xff}, func(s chunk.Status) bool { return s.State != chunk.Absent },
		func(s chunk.Stats) int { return s.Archived }},
}

func classOf(status chunk.Status) *chunkClass {
	if i := slices.IndexFunc(chunkClasses, func(c chunkClass) bool { return c.fits(status) }); i >= 0 {
		return &chunkClasses[i]
	}
	return nil
}

const mapCell = 7 // the side of a chunk in the inspector's map

var mapCells = image.Pt(37, 19)

// chunkPanel shows the Chunker at work: on the canvas, and in a map that reaches past the view.
type chunkPanel struct {
	view   *canvas.View
	pixels func() *chunk.Chunker
	say    func(string)

	picture *fynecanvas.Image
	counts  []*ui.Text // beside chunkClasses
	figures []*ui.Text
	target  *ui.Entry
	pin     *widget.Button
	drawn   string // the counts that the overlay shows
	mapped  []byte
}

func newChunkPanel(view *canvas.View, pixels func() *chunk.Chunker, say func(string)) drawtab.Panel {
	p := &chunkPanel{view: view, pixels: pixels, say: say,
		picture: &fynecanvas.Image{ScaleMode: fynecanvas.ImageScalePixels}, target: ui.NewEntry("")}
	p.picture.SetMinSize(fyne.NewSize(float32(mapCells.X*mapCell), float32(mapCells.Y*mapCell)))
	legend := container.NewGridWithColumns(2)
	for _, class := range chunkClasses {
		dot, count := &fynecanvas.Rectangle{FillColor: class.color, CornerRadius: 2}, ui.NewText("")
		count.Line.TextSize = 12
		p.counts = append(p.counts, count)
		legend.Add(container.NewBorder(nil, nil, ui.Middle(ui.Sized(10, 10, dot)), nil, ui.Wide(1, count)))
	}
	figures := container.New(layout.NewFormLayout())
	for _, name := range []string{"Hits, misses", "Evictions", "In memory", "Overview", "Go heap", "Frame"} {
		p.figures = append(p.figures, ui.NewText(""))
		figures.Objects = append(figures.Objects, ui.Wide(86, ui.NewHint(name)),
			ui.Wide(1, p.figures[len(p.figures)-1]))
	}
	p.target.OnSubmitted = func(string) { p.withTarget(p.jump) }
	p.target.OnChanged = func(string) { p.update() }
	p.pin = widget.NewButton("Pin", func() { p.withTarget(p.togglePin) })
	controls := container.NewBorder(nil, nil, widget.NewLabel("Chunk"),
		container.NewHBox(widget.NewButton("Go", func() { p.withTarget(p.jump) }), ui.Wide(56, p.pin)), p.target)

	column := container.NewVBox(controls, ui.Middle(p.picture), legend, widget.NewSeparator(), figures)
	return drawtab.Panel{Object: column, Poll: p.update, Draw: p.draw}
}

func (p *chunkPanel) middle() chunk.Coord {
	world := p.view.World()
	return chunk.CoordOf(geom.Middle(world), p.pixels().Size())
}

// chosen returns the chunk that has been typed, or else the one in the middle of the view.
func (p *chunkPanel) chosen() (chunk.Coord, error) {
	if p.target.Text == "" {
		return p.middle(), nil
	}
	at, err := words.ParsePoint(p.target.Text)
	if err == nil && !chunk.Coord(at).Rect(p.pixels().Size()).Overlaps(chunk.World) {
		err = errors.New("that chunk lies outside the world")
	}
	return chunk.Coord(at), err
}

func (p *chunkPanel) withTarget(do func(chunk.Coord)) {
	at, err := p.chosen()
	if err != nil {
		p.say(words.Sentence(err))
	} else {
		do(at)
	}
}

func (p *chunkPanel) jump(at chunk.Coord) { p.view.CentreOn(geom.Middle(at.Rect(p.pixels().Size()))) }

func (p *chunkPanel) togglePin(at chunk.Coord) {
	pixels := p.pixels()
	pixels.Pin(at, !pixels.Status(at).Pinned)
	p.view.Wake()
}

func (p *chunkPanel) update() {
	pixels, view, counts := p.pixels(), p.view, ""
	stats, comma := pixels.Stats(), func(n int) string { return humanize.Comma(int64(n)) }
	for i, class := range chunkClasses {
		p.counts[i].Set(class.name + " " + comma(class.count(stats)))
		counts += p.counts[i].Line.Text
	}
	heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(heap)
	for i, text := range []string{
		comma(stats.Hits) + ",  " + comma(stats.Misses), comma(stats.Evictions),
		words.Counted(stats.InMemory(), "chunk") + ", " + humanize.Bytes(uint64(stats.Bytes)),
		humanize.Bytes(uint64(view.OverviewBytes())), humanize.Bytes(heap[0].Value.Uint64()),
		fmt.Sprintf("%.1f ms", view.FrameTime().Seconds()*1000),
	} {
		p.figures[i].Set(text)
	}
	if hint := fmt.Sprintf("%d, %d", p.middle().X, p.middle().Y); hint != p.target.PlaceHolder {
		p.target.SetPlaceHolder(hint)
	}
	label := "Pin"
	at, err := p.chosen()
	if err == nil && pixels.Status(at).Pinned {
		label = "Unpin"
	}
	if p.pin.Text != label {
		p.pin.SetText(label)
	}
	p.drawMap()
	if counts != p.drawn {
		p.drawn = counts
		view.InvalidateAll()
	}
}

func (p *chunkPanel) drawMap() {
	picture := image.NewRGBA(image.Rectangle{Max: mapCells.Mul(mapCell)})
	corner := image.Point(p.middle()).Sub(mapCells.Div(2))
	for y := range mapCells.Y {
		for x := range mapCells.X {
			ink := color.NRGBA{0x80, 0x80, 0x80, 0x20}
			if class := classOf(p.pixels().Status(chunk.Coord(corner.Add(image.Pt(x, y))))); class != nil {
				ink = class.color
			}
			cell := image.Rect(x*mapCell, y*mapCell, (x+1)*mapCell-1, (y+1)*mapCell-1)
			draw.Draw(picture, cell, image.NewUniform(ink), image.Point{}, draw.Src)
		}
	}
	if !slices.Equal(picture.Pix, p.mapped) {
		p.picture.Image, p.mapped = picture, picture.Pix
		p.picture.Refresh()
	}
}

func (p *chunkPanel) draw(painter *render.Painter) {
	const smallest = 8 // device pixels to a chunk
	pixels := p.pixels()
	size := pixels.Size()
	if size*painter.Scale.Num < smallest*painter.Scale.Den {
		return
	}
	cells := chunk.Cover(painter.World(), size)
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			at := chunk.Coord{X: x, Y: y}
			if class := classOf(pixels.Status(at)); class != nil {
				painter.Fill(at.Rect(size), color.NRGBA{class.color.R, class.color.G, class.color.B, 0x48})
				painter.Caption(fmt.Sprintf("%d,%d", x, y), at.Rect(size), color.Black)
			}
		}
	}
	painter.Grid(size, color.NRGBA{0x20, 0x20, 0x20, 0x80})
}
