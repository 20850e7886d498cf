package tools

import (
	"errors"
	"image"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"doodlepad/canvas/render"
	"doodlepad/editor/document"
	"doodlepad/internal/geom"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

const (
	skyInk chunk.Pixel = iota + 1
	floorInk
	barkInk
)

func newLayeredHost(t tester, names ...string) *fakeHost {
	d := levelio.NewLevel(palette.Palette{{Name: "sky"}, {Name: "floor", Solid: true},
		{Name: "bark", Color: palette.Color{R: 99, A: 255}}})
	d.PageSize, d.Layers = image.Pt(64, 64), nil
	for _, name := range names {
		d.Layers = append(d.Layers, levelio.NewLayer(name, 8))
	}
	d.NumberLayers()
	return hostOf(t, d)
}

func (h *fakeHost) paintOn(layer int, area image.Rectangle, ink chunk.Pixel) {
	h.layer = layer
	h.paint(area, ink)
}

func (h *fakeHost) layerNames() (names []string) {
	for _, layer := range h.doc.Drawing().Layers {
		names = append(names, layer.Name)
	}
	return names
}

// layersModel is each layer's pixels after each step.
type layersModel struct {
	*fakeHost
	history [][]picture
}

func (m *layersModel) now() []picture { return m.history[m.steps()] }

// taken lists the layers that a selection takes.
func (m *layersModel) taken() (layers []int) {
	for i, layer := range m.doc.Drawing().Layers {
		if m.settings.WithAllLayers && !layer.Protected() {
			layers = append(layers, i)
		}
	}
	if layers == nil {
		return []int{m.layer}
	}
	return layers
}

// try runs an action of one step that must be refused if it needs a protected layer, and else do what change does.
func (m *layersModel) try(needs []int, action func(), change func(layers []picture)) {
	before, want := m.steps(), slices.Clone(m.now())
	*m.failures = nil
	refused := slices.ContainsFunc(needs, func(i int) bool { return m.doc.Drawing().Layers[i].Protected() })
	if !refused {
		change(want)
	}
	action()
	_, said := errors.AsType[*document.LayerError](errors.Join(*m.failures...))
	if said != refused || !refused && len(*m.failures) > 0 || m.steps() > before+1 {
		m.t.Fatalf("refusal wanted: %v; got %v, in %d steps", refused, *m.failures, m.steps()-before)
	}
	if m.steps() > before {
		m.history = append(m.history[:before+1], want)
	}
	m.check(want)
}

func (m *layersModel) check(want []picture) {
	for i, pixels := range want {
		got := m.pictureOf(m.doc.Layer(i))
		if !maps.Equal(got, pixels) {
			m.t.Fatalf("layer %d is %v, want %v", i, got, pixels)
		}
	}
}

// carried returns a layer with the pixels of an area of another put on it, each where to says.
func carried(onto, from picture, area image.Rectangle, to func(image.Point) image.Point) picture {
	onto = maps.Clone(onto)
	for at, pixel := range from {
		if at.In(area) {
			onto[to(at)] = pixel
		}
	}
	return onto
}

func TestToolsOnLayersMatchAModel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := &layersModel{newLayeredHost(t, "Background", "Ground", "Foreground"), [][]picture{{{}, {}, {}}}}
		m.failures = new([]error)
		m.settings.Filled = true
		s := m.selection
		point := func() image.Point {
			return image.Pt(rapid.IntRange(10, 24).Draw(t, "x"), rapid.IntRange(10, 24).Draw(t, "y"))
		}
		layer := func() int { return rapid.IntRange(0, 2).Draw(t, "layer") }
		selectArea := func() image.Rectangle {
			area := image.Rectangle{Max: image.Pt(7, 5)}.Add(point())
			s.Set(chunk.RectRegion(area))
			return area
		}
		transform := func(area image.Rectangle, action func(), to func(image.Point) image.Point) {
			m.try(m.taken(), action, func(layers []picture) {
				for _, i := range m.taken() {
					layers[i] = carried(layers[i].with(area, chunk.Empty), layers[i], area, to)
				}
			})
		}
		t.Repeat(map[string]func(*rapid.T){
			"":           func(*rapid.T) { s.None(); m.check(m.now()) },
			"go to":      func(*rapid.T) { m.layer = layer() },
			"all layers": func(*rapid.T) { m.settings.WithAllLayers = !m.settings.WithAllLayers },
			"undo":       func(*rapid.T) { m.doc.Undo() },
			"redo":       func(*rapid.T) { m.doc.Redo() },
			"protect": func(*rapid.T) {
				i, state := layer(), rapid.IntRange(0, 4).Draw(t, "state")
				m.try(nil, func() {
					m.Fail(m.doc.Update("Protect", func(d *levelio.Drawing) {
						d.Layers[i].Hidden, d.Layers[i].Locked = state == 3, state == 4
					}))
				}, func([]picture) {})
			},
			"paint": func(*rapid.T) {
				from, erases := point(), rapid.Bool().Draw(t, "erases")
				m.ink = chunk.Ink(rapid.IntRange(0, 2).Draw(t, "ink"))
				paint := func() {
					gesture(m.tool(NewRectangle), Pointer{Secondary: erases}, from, from.Add(image.Pt(9, 6)))
				}
				m.try([]int{m.layer}, paint, func(layers []picture) {
					ink := map[bool]chunk.Pixel{false: m.ink}[erases]
					layers[m.layer] = layers[m.layer].with(image.Rect(0, 0, 10, 7).Add(from), ink)
				})
			},
			"drag twice": func(*rapid.T) {
				area, start, taken := selectArea(), slices.Clone(m.now()), m.taken()
				for _, by := range []image.Point{{3, 1}, {-2, 4}} {
					from := geom.Middle(s.box)
					to := from.Add(area.Min.Add(by).Sub(s.box.Min))
					m.try(taken, func() { gesture(m.tool(NewMove), Pointer{}, from, to) }, func(layers []picture) {
						for _, i := range taken {
							layers[i] = carried(start[i].with(area, chunk.Empty), start[i], area, by.Add)
						}
					})
				}
			},
			"flip": func(*rapid.T) {
				area := selectArea()
				transform(area, s.FlipAcross, func(p image.Point) image.Point {
					return image.Pt(area.Min.X+area.Max.X-1-p.X, p.Y)
				})
			},
			"turn": func(*rapid.T) {
				area := selectArea()
				middle := geom.Middle(area)
				transform(area, s.TurnRight, func(p image.Point) image.Point {
					return middle.Add(image.Pt(middle.Y-p.Y, p.X-middle.X))
				})
			},
			"delete": func(*rapid.T) {
				area := selectArea()
				m.try(m.taken(), s.Delete, func(layers []picture) {
					for _, i := range m.taken() {
						layers[i] = layers[i].with(area, chunk.Empty)
					}
				})
			},
			"duplicate": func(*rapid.T) {
				area := selectArea()
				m.try(m.taken(), s.Duplicate, func(layers []picture) {
					for _, i := range m.taken() {
						layers[i] = carried(layers[i], layers[i], area, image.Pt(1, 1).Add)
					}
				})
			},
			"to layer": func(*rapid.T) {
				area, target, start := selectArea(), layer(), slices.Clone(m.now())
				m.try(append(m.taken(), target), func() { s.MoveToLayer(target, nil) }, func(layers []picture) {
					for _, i := range m.taken() {
						layers[i] = layers[i].with(area, chunk.Empty)
					}
					for _, i := range m.taken() {
						layers[target] = carried(layers[target], start[i], area, image.Point{}.Add)
					}
				})
			},
		})
	})
}

func TestFillSelectAndEyedropperGoByWhatIsSeen(t *testing.T) {
	h := newLayeredHost(t, "Background", "Ground")
	wall := image.Rect(20, 0, 22, 64)
	h.paintOn(1, wall, floorInk)
	h.layer, h.ink, h.settings.LookAtAllLayers = 0, skyInk, true
	gesture(h.tool(NewFill), Pointer{}, image.Pt(5, 5))
	if !maps.Equal(h.pictureOf(pixelsOf(h)), picture{}.with(image.Rect(0, 0, 20, 64), skyInk)) {
		t.Error("the fill did not stop at the wall of another layer")
	}
	gesture(h.tool(NewColourSelect), Pointer{}, wall.Min)
	gesture(h.tool(NewEyedropper), Pointer{}, wall.Min)
	if h.selection.Box() != wall || h.ink != floorInk {
		t.Errorf("selected %v, and picked %d", h.selection.Box(), h.ink)
	}
	h.Fail(h.doc.Update("Hide", func(d *levelio.Drawing) { d.Layers[1].Hidden = true }))
	h.ink = skyInk
	gesture(h.tool(NewEyedropper), Pointer{}, wall.Min)
	if h.ink != skyInk {
		t.Error("it picked from a hidden layer")
	}
}

// copyOfLayers returns a clip with a row on each layer, each shorter than the one below, in another swatch.
func copyOfLayers(t *testing.T, names ...string) (clip *Clip, seenAs picture) {
	h := newLayeredHost(t, names...)
	for i := range names {
		h.paintOn(i, image.Rect(0, 0, 10-i, 1), chunk.Ink(i%3))
	}
	h.settings.WithAllLayers = true
	h.selection.Set(chunk.RectRegion(image.Rect(0, 0, 10, 1)))
	h.selection.Copy(func(c *Clip) { clip = c })
	return clip, h.picture()
}

func TestACopyAndAStampKeepTheirLayersOrder(t *testing.T) {
	clip, want := copyOfLayers(t, "Sky", "Ground", "Vines", "Foreground")
	level, err := clip.Level(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	stamp, err := ClipOfLevel(t.Context(), level, sprites)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ before, after []string }{
		{[]string{"Background", "Ground", "Foreground"},
			[]string{"Background", "Sky", "Ground", "Vines", "Foreground"}},
		{[]string{"Foreground", "Ground"}, []string{"Foreground", "Sky", "Ground", "Vines", "Foreground"}},
		{[]string{"A", "B"}, []string{"A", "Sky", "Ground", "Vines", "Foreground", "B"}},
	} {
		pasted, stamped := newLayeredHost(t, c.before...), newLayeredHost(t, c.before...)
		pasted.selection.Paste("Paste", clip)
		pasted.selection.Nudge(image.Pt(0, 3))
		pasted.selection.Nudge(image.Pt(0, -3))
		tool := NewStamp(stamped, func() (*Clip, *render.Picture) { return stamp, nil })
		gesture(tool, Pointer{}, image.Pt(5, 0))
		gesture(tool, Pointer{}, image.Pt(5, 0))
		for _, h := range []*fakeHost{pasted, stamped} {
			h.expect(want)
			if !slices.Equal(h.layerNames(), c.after) {
				t.Errorf("%v became %v", c.before, h.layerNames())
			}
			h.doc.GoTo(0)
			h.expect(picture{})
		}
	}
	doodad := hostOf(t, levelio.NewDoodad(image.Pt(20, 20), level.Palette))
	doodad.selection.Paste("Paste", clip)
	doodad.selection.Nudge(image.Pt(0, 3))
	doodad.selection.Nudge(image.Pt(0, -3))
	doodad.expect(want)
}

func TestAStampsSceneryMakesNoHoleInTheFloor(t *testing.T) {
	for _, names := range [][]string{{"Ground", "Foreground"}, {"Ground"}} {
		h := newLayeredHost(t, names...)
		h.paint(image.Rect(0, 0, 4, 10), barkInk)
		h.selection.Set(chunk.RectRegion(image.Rect(0, 0, 4, 10)))
		var tree *Clip
		h.selection.Cut(func(c *Clip) { tree = c })
		h.paint(image.Rect(0, 40, 64, 50), floorInk)
		tool := NewStamp(h, func() (*Clip, *render.Picture) { return tree, nil })
		gesture(tool, Pointer{}, image.Pt(10, 10))
		gesture(tool, Pointer{}, image.Pt(30, 38))
		gesture(tool, Pointer{}, image.Pt(50, 38))
		d, foot := h.doc.Drawing(), image.Pt(30, 41)
		if h.pictureOf(d.Looks())[foot] != barkInk || h.pictureOf(d.Acts())[foot] != floorInk {
			t.Errorf("with %v the trunk is not seen, or the floor has a hole", names)
		}
		if h.pictureOf(pixelsOf(h))[image.Pt(10, 10)] != barkInk || len(d.Layers) != 2 {
			t.Errorf("a tree in the open left the active layer, or the layers are %v", h.layerNames())
		}
	}
}
