package layers

import (
	"context"
	"errors"
	"fmt"
	"image"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"doodlepad/editor/document"
	"doodlepad/editor/swatches"
	"doodlepad/levelio"
	"doodlepad/levelio/archive"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// ink is a swatch as the model knows it, whatever its index.
type ink struct {
	colour      palette.Color
	name        string
	solid, fire bool
}

func inkOf(s palette.Swatch) ink { return ink{s.Color, s.Name, s.Solid, s.Fire} }

type plane map[image.Point]ink

// over lays a plane on another by the rule of the format, pixel by pixel.
func (p plane) over(below plane) plane {
	merged := plane{}
	maps.Copy(merged, below)
	for at, top := range p {
		if under := below[at]; !top.solid && !top.fire && (under.solid || under.fire) {
			under.colour = top.colour
			top = under
		}
		merged[at] = top
	}
	return merged
}

type modelLayer struct {
	hidden, locked, guide bool
	pixels                plane
}

func (l modelLayer) protected() bool { return l.hidden || l.locked }

type model []modelLayer

func (m model) flattened() plane {
	flat := plane{}
	for _, layer := range m {
		if !layer.guide {
			flat = layer.pixels.over(flat)
		}
	}
	return flat
}

// session is a document, and the model of each of its steps.
type session struct {
	*rapid.T
	ctx     context.Context
	path    string
	env     *document.Env
	posted  chan func()
	doc     *document.Document
	history []model
}

func (s *session) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s *session) planeOf(pixels chunk.Source, swatches palette.Palette) plane {
	p := plane{}
	s.must(chunk.Sweep(s.ctx, pixels, chunk.World, func(at chunk.Coord, blob chunk.Blob) error {
		for run := range blob.Spans(at.Rect(pixels.Size())) {
			for x := run.X0; x < run.X1; x++ {
				p[image.Pt(x, run.Y)] = inkOf(swatches[run.Pixel.Index()])
			}
		}
		return nil
	}))
	return p
}

func (s *session) modelOf(d *levelio.Drawing) (m model) {
	for _, layer := range d.Layers {
		m = append(m, modelLayer{layer.Hidden, layer.Locked, layer.Guide, s.planeOf(layer.Pixels, d.Palette)})
	}
	return m
}

func (s *session) current() model {
	_, done := s.doc.Steps()
	return slices.Clone(s.history[done])
}

func (s *session) anyLayer() int { return rapid.IntRange(0, len(s.current())-1).Draw(s.T, "layer") }

// expect makes an edit, which must give the next model, or be refused and change nothing.
func (s *session) expect(refused bool, next model, edit func() error) {
	_, before := s.doc.Steps()
	err := edit()
	if _, is := errors.AsType[*document.LayerError](err); is != refused || !refused && err != nil {
		s.Fatalf("got %v, where refused is %v", err, refused)
	}
	if _, done := s.doc.Steps(); done > before {
		s.history = append(s.history[:done], next)
	} else if !refused && !reflect.DeepEqual(next, s.current()) {
		s.Fatal("the edit made no step")
	}
}

func (s *session) paint(t *rapid.T) {
	m, i, swatches := s.current(), s.anyLayer(), s.doc.Drawing().Palette
	x, y, index := rapid.IntRange(-6, 6).Draw(t, "x"), rapid.IntRange(-3, 3).Draw(t, "y"), rapid.IntRange(-1, 4).Draw(t, "ink")
	area, old := image.Rect(x, y, x+6, y+4), m[i].pixels
	m[i].pixels = maps.Clone(old)
	for n := range 24 {
		at := area.Min.Add(image.Pt(n%6, n/6))
		delete(m[i].pixels, at)
		if index >= 0 {
			m[i].pixels[at] = inkOf(swatches[index])
		}
	}
	if m[i].protected() && maps.Equal(old, m[i].pixels) {
		t.Skip("nothing to refuse")
	}
	s.expect(m[i].protected(), m, func() error {
		return s.doc.Edit("Paint", func(tx *document.Tx) error {
			_ = tx.Paint(i, chunk.RectRegion(area), chunk.Ink(index)) // even a tool that ignores it must not get past
			return nil
		})
	})
}

func (s *session) changeList(t *rapid.T) {
	m, i, j := s.current(), s.anyLayer(), s.anyLayer()
	layer := m[i]
	switch rapid.SampledFrom([]string{"add", "duplicate", "move", "delete", "hide", "lock", "guide"}).Draw(t, "change") {
	case "add":
		s.expect(false, slices.Insert(m, i+1, modelLayer{pixels: plane{}}), func() error { return Add(s.doc, i) })
	case "duplicate":
		twin := modelLayer{guide: layer.guide, pixels: layer.pixels}
		s.expect(false, slices.Insert(m, i+1, twin), func() error { return Duplicate(s.doc, i) })
	case "move":
		s.expect(false, slices.Insert(slices.Delete(m, i, i+1), j, layer), func() error { return Move(s.doc, i, j) })
	case "delete":
		if len(m) > 1 {
			s.expect(layer.protected(), slices.Delete(m, i, i+1), func() error { return Delete(s.doc, i) })
		}
	case "hide":
		m[i].hidden = !layer.hidden
		s.expect(false, m, func() error { return SetHidden(s.doc, i, !layer.hidden) })
	case "lock":
		m[i].locked = !layer.locked
		s.expect(false, m, func() error { return SetLocked(s.doc, i, !layer.locked) })
	case "guide":
		m[i].guide = !layer.guide
		s.expect(layer.protected(), m, func() error { return SetGuide(s.doc, i, !layer.guide) })
	}
}

func (s *session) apply(edit func(*document.Tx) error, err error) error {
	if err != nil {
		return err
	}
	return s.doc.Edit("Prepared", edit)
}

func (s *session) mergeDown(t *rapid.T) {
	m, i := s.current(), s.anyLayer()
	if i == 0 || m[i].guide || m[i-1].guide {
		t.Skip("no two layers of the game")
	}
	before, refused := m.flattened(), m[i].protected() || m[i-1].protected()
	m[i-1].pixels = m[i].pixels.over(m[i-1].pixels)
	s.expect(refused, slices.Delete(m, i, i+1), func() error { return s.apply(MergeDown(s.ctx, s.doc.Snapshot(), i)) })
	if !maps.Equal(before, s.current().flattened()) {
		t.Fatal("merging changed the level")
	}
}

func (s *session) split(t *rapid.T) {
	if s.doc.Drawing().HasLayers() || len(s.current()) != 3 {
		t.Skip("it has layers")
	}
	m := s.current()
	m[0].pixels, m[1].pixels = maps.Clone(m[1].pixels), maps.Clone(m[1].pixels)
	maps.DeleteFunc(m[0].pixels, func(_ image.Point, k ink) bool { return k.solid || k.fire })
	maps.DeleteFunc(m[1].pixels, func(_ image.Point, k ink) bool { return !k.solid && !k.fire })
	if len(m[0].pixels) > 0 {
		s.expect(false, m, func() error { return s.apply(Split(s.ctx, s.doc.Snapshot())) })
	}
}

func (s *session) moveSwatch(t *rapid.T) {
	plan := swatches.Move(s.doc.Drawing().Palette, rapid.IntRange(0, 4).Draw(t, "from"), rapid.IntRange(0, 4).Draw(t, "to"))
	s.expect(false, s.current(), func() error { return s.apply(plan.Prepare(s.ctx, s.doc.Snapshot())) })
}

func (s *session) save(t *rapid.T) {
	finished := false
	s.doc.Save(s.ctx, document.SaveRequest{Path: s.path, Done: func(_ levelio.Saved, err error) {
		s.must(err)
		finished = true
	}})
	for !finished {
		(<-s.posted)()
	}
	data, err := os.ReadFile(s.path)
	s.must(err)
	saved, err := levelio.Parse(data)
	s.must(err)
	if saved.HasLayers() && !reflect.DeepEqual(s.modelOf(saved), s.current()) {
		t.Fatal("the saved layers differ")
	}
	var forGame *levelio.Drawing
	s.must(archive.List(saved.Origin, int64(len(data)), func(name string, m archive.Member) error {
		if name != "level.json" {
			return nil
		}
		header, err := m.Read(saved.Origin)
		s.must(err)
		forGame, err = levelio.Parse(header)
		return err
	}))
	got := s.planeOf(&chunk.Snapshot{ChunkSize: saved.ChunkSize(), Archive: saved.Origin.Folder(0)}, forGame.Palette)
	if want := s.current().flattened(); !maps.Equal(got, want) {
		t.Fatalf("the game gets %v, not %v", got, want)
	}
}

// crash ends the document without saving, and goes on with what is recovered.
func (s *session) crash(t *rapid.T) {
	if !s.doc.Modified() || !s.doc.Drawing().HasLayers() {
		t.Skip("no layers to recover")
	}
	m := s.current()
	s.doc.Abandon()
	s.env.Wait()
	s.startEnv()
	unsaved := s.env.FindUnsaved()[0]
	_, _, err := unsaved.Load(s.ctx)
	s.must(err)
	s.doc, s.history = unsaved.Restore(s.env), []model{m}
}

func (s *session) startEnv() {
	posted := make(chan func(), 1000)
	s.posted = posted
	s.env = &document.Env{Post: func(f func()) { posted <- f }, RecoveryDir: s.path + ".recovery"}
}

func TestLayersAgainstAModel(t *testing.T) {
	ctx, dir, runs := t.Context(), t.TempDir(), 0
	var inks palette.Palette
	for i := range 5 {
		inks = append(inks, palette.Swatch{Name: fmt.Sprint(i), Color: palette.Color{R: uint8(i), A: 255}, Solid: i < 2, Fire: i == 2})
	}
	rapid.Check(t, func(t *rapid.T) {
		runs++
		level := levelio.NewLevel(inks)
		level.Ground().Pixels = &chunk.Snapshot{ChunkSize: 8}
		level.AddUsualLayers()
		s := &session{T: t, ctx: ctx, path: filepath.Join(dir, fmt.Sprint(runs, ".level"))}
		s.startEnv()
		s.doc, s.history = document.New(s.env, level), []model{s.modelOf(level)}
		defer func() {
			s.doc.Close()
			s.env.Wait()
		}()
		t.Repeat(map[string]func(*rapid.T){
			"paint": s.paint, "paint more": s.paint, "paint again": s.paint, "list": s.changeList, "list again": s.changeList,
			"merge": s.mergeDown, "split": s.split, "palette": s.moveSwatch, "save": s.save, "crash": s.crash,
			"undo": func(*rapid.T) { s.doc.Undo() },
			"redo": func(*rapid.T) { s.doc.Redo() },
			"": func(t *rapid.T) {
				if got := s.modelOf(s.doc.Drawing()); !reflect.DeepEqual(got, s.current()) {
					t.Fatalf("got %v, want %v", got, s.current())
				}
			},
		})
	})
}
