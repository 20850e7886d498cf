package document

import (
	"bytes"
	"cmp"
	"context"
	"flag"
	"fmt"
	"image"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

var (
	soakTime = flag.Duration("soak", 2*time.Second, "how long TestSoak runs")
	soakSeed = flag.Uint64("seed", 1, "the seed of TestSoak's first round")
)

// The model's pixels are a plain array over this area, in chunks small enough for it to cross many.
const (
	modelSide      = 48
	modelChunkSize = 8
)

var modelArea = image.Rect(-modelSide/2, -modelSide/2, modelSide/2, modelSide/2)

type plane [modelSide][modelSide]chunk.Pixel

func (p *plane) at(x, y int) *chunk.Pixel { return &p[y-modelArea.Min.Y][x-modelArea.Min.X] }

// modelState is a drawing that shares nothing with the document but values.
type modelState struct {
	Title    string
	Encoding chunk.Encoding
	Swatches []string
	Actors   []image.Point
	Files    [3]string
	Names    []string
	planes   []plane
}

func (s modelState) clone() modelState {
	s.Swatches, s.Actors, s.Names, s.planes = slices.Clone(s.Swatches), slices.Clone(s.Actors), slices.Clone(s.Names), slices.Clone(s.planes)
	return s
}

func (s modelState) String() string {
	return fmt.Sprint(s.Title, s.Encoding, s.Swatches, s.Actors, s.Files, s.Names)
}

func (s modelState) equal(other modelState) bool {
	return s.String() == other.String() && slices.Equal(s.planes, other.planes)
}

var modelFiles = [3]string{"notes.txt", "doodads/a.doodad", "wallpapers/custom.png"}

func stateOf(t failer, d *levelio.Drawing) modelState {
	s := modelState{Title: d.Title, Encoding: d.Encoding, planes: make([]plane, len(d.Layers))}
	for _, swatch := range d.Palette {
		s.Swatches = append(s.Swatches, swatch.Name)
	}
	for _, actor := range d.Actors {
		s.Actors = append(s.Actors, actor.Point)
	}
	for i, name := range modelFiles {
		s.Files[i] = string(d.Files[name])
	}
	for i, layer := range d.Layers {
		s.Names = append(s.Names, layer.Name)
		must(t, chunk.Sweep(context.Background(), layer.Pixels, chunk.World, func(at chunk.Coord, blob chunk.Blob) error {
			for run := range blob.Spans(at.Rect(modelChunkSize)) {
				for x := run.X0; x < run.X1; x++ {
					*s.planes[i].at(x, run.Y) = run.Pixel
				}
			}
			return nil
		}))
	}
	return s
}

// machine does random things to a document and to a model, which is a list of whole states.
type machine struct {
	*desk
	pick   func(n int) int
	doc    *Document
	path   string
	states []modelState
	at     int
	saved  *modelState // what the file holds, once no save is in flight
	serial int
}

func newMachine(t failer, pick func(n int) int) *machine {
	m := &machine{desk: newDesk(t), pick: pick}
	drawing := levelio.NewLevel(nil)
	if pick(2) == 1 {
		drawing = levelio.NewDoodad(modelArea.Size(), nil)
	}
	drawing.Layers = []levelio.Layer{levelio.NewLayer("", modelChunkSize)}
	m.path, m.doc = filepath.Join(m.dir, "drawing"), m.keep(New(m.env, drawing))
	m.states = []modelState{{Encoding: chunk.Points, Names: []string{""}, planes: make([]plane, 1)}}
	return m
}

func (m *machine) now() modelState { return m.states[m.at] }

func (m *machine) want(when string, d *levelio.Drawing, want modelState) {
	m.t.Helper()
	if got := stateOf(m.t, d); !got.equal(want) {
		m.t.Fatalf("%s the drawing is %v, not %v; same pixels: %t", when, got, want, slices.Equal(got.planes, want.planes))
	}
}

func (m *machine) rect() image.Rectangle {
	corner := image.Pt(m.pick(modelSide), m.pick(modelSide)).Add(modelArea.Min)
	return image.Rectangle{corner, corner.Add(image.Pt(1+m.pick(24), 1+m.pick(24)))}.Intersect(modelArea)
}

// change makes one random change in tx, and the same in next.
func (m *machine) change(tx *Tx, next *modelState) error {
	m.serial++
	word, layer, isLevel := fmt.Sprintf("%06d", m.serial), m.pick(len(next.planes)), m.doc.Drawing().Kind == levelio.Level
	switch kind := m.pick(12); {
	case kind == 6:
		next.Title, next.Encoding = word, []chunk.Encoding{chunk.Points, chunk.RLE, chunk.JSON}[m.pick(3)]
		return tx.Update(func(d *levelio.Drawing) { d.Title, d.Encoding = next.Title, next.Encoding })
	case kind == 7:
		keep := m.pick(len(next.Swatches) + 1)
		next.Swatches = append(next.Swatches[:keep], word)
		return tx.Update(func(d *levelio.Drawing) { d.Palette = append(d.Palette[:keep:keep], palette.Swatch{Name: word}) })
	case kind == 8:
		i, data := m.pick(len(modelFiles)), word[:len(word)*m.pick(2)]
		next.Files[i] = data
		return tx.Update(func(d *levelio.Drawing) { d.Files = d.Files.With(modelFiles[i], []byte(data)) })
	case kind >= 9 && isLevel:
		keep, at := m.pick(len(next.Actors)+1), m.rect().Min
		next.Actors = append(next.Actors[:keep], at)
		return tx.Update(func(d *levelio.Drawing) { d.Actors = d.Actors[:keep].With(&levelio.Actor{ID: word, Point: at}) })
	case kind == 9 && len(next.planes) < 4:
		next.Names, next.planes = slices.Insert(next.Names, layer, word), slices.Insert(next.planes, layer, plane{})
		return tx.Update(func(d *levelio.Drawing) {
			d.Layers = slices.Insert(d.Layers, layer, levelio.NewLayer(word, modelChunkSize))
		})
	case kind == 10 && len(next.planes) > 1:
		next.Names, next.planes = slices.Delete(next.Names, layer, layer+1), slices.Delete(next.planes, layer, layer+1)
		return tx.Update(func(d *levelio.Drawing) { d.Layers = slices.Delete(d.Layers, layer, layer+1) })
	case kind == 11:
		slices.Reverse(next.Names)
		slices.Reverse(next.planes)
		return tx.Update(func(d *levelio.Drawing) { slices.Reverse(d.Layers) })
	}
	area, ink := m.rect(), []chunk.Pixel{chunk.Empty, chunk.Ink(0), chunk.Ink(1), chunk.Ink(255)}[m.pick(4)]
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			*next.planes[layer].at(x, y) = ink
		}
	}
	return tx.Paint(layer, chunk.RectRegion(area), ink)
}

func (m *machine) edit() {
	next := m.now().clone()
	tx, err := m.doc.Begin("Edit")
	must(m.t, err)
	for range 1 + m.pick(3) {
		must(m.t, m.change(tx, &next))
		if m.pick(30) == 29 {
			m.startSave(next.clone())
		}
	}
	lastID := m.doc.lastID
	switch m.pick(8) {
	case 6:
		tx.Rollback()
	case 7:
		tx.CommitJoined()
	default:
		tx.Commit()
	}
	if m.doc.lastID != lastID { // it was recorded, as a new step or in the last one
		_, m.at = m.doc.Steps()
		m.states = append(m.states[:m.at], next)
	}
}

func (m *machine) goTo(step int) {
	m.at = step
	m.doc.GoTo(step)
}

// startSave leaves the save in flight, while the next actions go on.
func (m *machine) startSave(state modelState) {
	if m.doc.Saving() {
		return
	}
	request := SaveRequest{Done: func(_ levelio.Saved, err error) {
		must(m.t, err)
		d, err := levelio.Open(context.Background(), m.path)
		must(m.t, err)
		m.want("in the saved file", d, state)
		must(m.t, d.Close())
		m.saved = &state
	}}
	if m.doc.Path() == "" {
		request.Path = m.path
	}
	m.doc.Save(context.Background(), request)
}

func (m *machine) awaitSave() { m.until("the save", func() bool { return !m.doc.Saving() }) }

// look runs the frames of a view that has jumped somewhere, until it has all its chunks.
func (m *machine) look() {
	layer, view := m.pick(len(m.now().planes)), chunk.Cover(m.rect(), modelChunkSize)
	pixels := m.doc.Layer(layer)
	for loading := true; loading; pixels.EndFrame() {
		loading = false
		for y := view.Min.Y; y < view.Max.Y; y++ {
			for x := view.Min.X; x < view.Max.X; x++ {
				at := chunk.Coord{X: x, Y: y}
				pixels.Prefetch(chunk.Coord{X: x + 1, Y: y + 1}, 1)
				if c, state := pixels.TryGet(at); state == chunk.Loading {
					loading = true
					time.Sleep(20 * time.Microsecond)
				} else {
					m.wantChunk(cmp.Or(c, &chunk.Chunk{Rect: at.Rect(modelChunkSize), Pix: make([]chunk.Pixel, modelChunkSize*modelChunkSize)}), layer)
				}
			}
		}
	}
}

func (m *machine) wantChunk(c *chunk.Chunk, layer int) {
	for y := c.Rect.Min.Y; y < c.Rect.Max.Y; y++ {
		for x := c.Rect.Min.X; x < c.Rect.Max.X; x++ {
			if want := *m.now().planes[layer].at(x, y); c.At(x, y) != want {
				m.t.Fatalf("the view shows %d at %d,%d, not %d", c.At(x, y), x, y, want)
			}
		}
	}
}

// restart ends the editor, by a kill or by giving up what is unsaved, and opens the drawing again.
func (m *machine) restart(killed bool) {
	m.awaitSave()
	switch {
	case killed && m.doc.Modified():
		m.kill()
		doc, missing := m.recoverOnly()
		m.doc, m.states = doc, []modelState{m.now()}
		if missing != "" {
			m.t.Fatalf("%s", missing)
		}
	case m.saved != nil:
		m.quit()
		m.doc, m.states = m.open(m.path), []modelState{*m.saved}
	default:
		return
	}
	m.at = 0
}

func (k *desk) recoverOnly() (*Document, string) {
	k.t.Helper()
	found := k.env.FindUnsaved()
	if len(found) != 1 {
		k.t.Fatalf("%d drawings are offered for recovery", len(found))
	}
	_, missing, err := found[0].Load(context.Background())
	must(k.t, err)
	return k.keep(found[0].Restore(k.env)), missing
}

func (m *machine) step() {
	switch action := m.pick(40); {
	case action < 18:
		m.edit()
	case action < 22:
		m.goTo(max(m.at-1, 0))
	case action < 25:
		m.goTo(m.pick(len(m.states)))
	case action < 31:
		m.look()
	case action < 35:
		m.startSave(m.now())
	case action < 37:
		m.awaitSave()
	case action < 39:
		m.doc.journalNow()
	default:
		m.restart(m.pick(2) == 1)
	}
	m.want("after an action", m.doc.Snapshot(), m.now())
	if !m.doc.Saving() && !m.doc.Modified() && m.saved != nil && !m.saved.equal(m.now()) {
		m.t.Fatalf("the drawing differs from its file, but does not count as modified")
	}
}

// finish undoes every step and redoes it, with a save at each end.
func (m *machine) finish() {
	for _, end := range []int{0, len(m.states) - 1} {
		for m.at != end {
			m.goTo(m.at + cmp.Compare(end, m.at))
			m.want(fmt.Sprint("at step ", m.at), m.doc.Snapshot(), m.now())
		}
		m.awaitSave()
		m.startSave(m.now())
		m.awaitSave()
		if m.doc.Modified() {
			m.t.Fatalf("the drawing is modified after a save")
		}
	}
	m.quit()
}

func TestAnyEditsUndoRedoAndSave(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := newMachine(t, func(n int) int { return rapid.IntRange(0, n-1).Draw(t, "pick") })
		for range rapid.IntRange(1, 40).Draw(t, "actions") {
			m.step()
		}
		m.finish()
	})
}

// TestSoak runs rounds of the machine for the time of -soak. A round's name is its -seed.
func TestSoak(t *testing.T) {
	const actions = 500
	seed := *soakSeed
	for end := time.Now().Add(*soakTime); time.Now().Before(end) && !t.Failed(); seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			m := newMachine(t, rand.New(rand.NewPCG(seed, 0)).IntN)
			for range actions {
				m.step()
				m.runPosted()
			}
			m.finish()
		})
	}
	t.Logf("%d rounds of %d actions", seed-*soakSeed, actions)
}

func TestFailedEditLeavesNothing(t *testing.T) {
	k := newDesk(t)
	d := k.open(k.copyIn(zipMeadow))
	was := contentOf(t, d.Snapshot())
	err := d.Edit("Both", func(tx *Tx) error {
		must(t, tx.Paint(0, chunk.RectRegion(modelArea), chunk.Ink(1)))
		must(t, tx.Update(func(d *levelio.Drawing) { d.Title, d.Files = "Other", d.Files.With("a", bytes.Repeat([]byte{1}, 9)) }))
		return tx.Update(func(d *levelio.Drawing) { d.Palette = make(palette.Palette, palette.Max+1) })
	})
	if err == nil || d.Modified() || d.CanUndo() {
		t.Errorf("error %v, modified %t, can undo %t", err, d.Modified(), d.CanUndo())
	}
	wantContent(t, "after a failed edit", contentOf(t, d.Snapshot()), was)
}
