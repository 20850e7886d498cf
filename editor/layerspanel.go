package editor

import (
	"image"
	"slices"
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"doodlepad/canvas/render"
	"doodlepad/editor/document"
	"doodlepad/editor/layers"
	"doodlepad/editor/ui"
	"doodlepad/icons"
	"doodlepad/levelio"
)

const layersPanelID = "layers"

func layerCommands() []*command {
	// there holds if a layer lies that far from the one being edited.
	there := func(by int) func(*Window) bool {
		return whenDrawing(func(t *drawingTab) bool {
			return t.is(levelio.Doodad) && t.layer+by >= 0 && t.layer+by < len(t.doc.Drawing().Layers)
		})
	}
	// edit changes the list, and goes to the layer that far from the present one.
	edit := func(by int, change func(*document.Document, int) error) func(*Window) {
		return onDrawing(func(t *drawingTab) {
			from := t.layer
			if err := change(t.doc, from); err != nil {
				t.Fail(err)
				return
			}
			t.setLayer(min(from+by, len(t.doc.Drawing().Layers)-1))
			t.showPanel(layersPanelID)
		})
	}
	move := func(by int) func(*Window) {
		return edit(by, func(doc *document.Document, i int) error { return layers.Move(doc, i, i+by) })
	}
	turn := func(by int) func(*Window) {
		return onDrawing(func(t *drawingTab) {
			t.setLayer(t.layer + by)
			t.Say("Layer: " + oneLine(t.doc.Drawing().Layers[t.layer].Name, 60))
		})
	}
	return []*command{
		{ID: "layer.add", Title: "Add Layer", Group: 30, Icon: icons.Add, Run: edit(1, layers.Add)},
		{ID: "layer.duplicate", Title: "Duplicate Layer", Group: 30, Icon: icons.Duplicate, Run: edit(1, layers.Duplicate)},
		{ID: "layer.rename", Title: "Rename Layer…", Group: 30, Icon: icons.Edit, Run: onDrawing((*drawingTab).askLayerName)},
		{ID: "layer.up", Title: "Move Layer Up", Group: 30, Icon: icons.Up, Enabled: there(-1), Run: move(-1)},
		{ID: "layer.down", Title: "Move Layer Down", Group: 30, Icon: icons.Down, Enabled: there(1), Run: move(1)},
		{ID: "layer.delete", Title: "Delete Layer", Group: 30, Icon: icons.Remove, Run: edit(0, layers.Delete),
			Enabled: func(w *Window) bool { return there(-1)(w) || there(1)(w) }},
		{ID: "layer.previous", Title: "Previous Layer", Group: 40, Keys: "PageUp", Enabled: there(-1), Run: turn(-1)},
		{ID: "layer.next", Title: "Next Layer", Group: 40, Keys: "PageDown", Enabled: there(1), Run: turn(1)},
		{ID: "layer.onion", Title: "Onion Skin", Group: 40, Keys: "F3", Icon: icons.Layers, Light: true,
			Checked: whenDrawing(func(t *drawingTab) bool { return t.onionSkin }),
			Run:     onDrawing(func(t *drawingTab) { t.onionSkin = !t.onionSkin; t.showScene() })},
	}
}

func (t *drawingTab) askLayerName() {
	entry := ui.NewEntry(t.doc.Drawing().Layers[t.layer].Name)
	t.w.form("Rename Layer", 380, fields(field{"Name", entry}), "Rename", func() error { return layers.Rename(t.doc, t.layer, entry.Text) }).focus(entry)
}

// sceneLayers returns the layer being edited, over its faded neighbours if the onion skin is on.
func (t *drawingTab) sceneLayers(inks *render.Inks) (shown []render.Layer) {
	for _, skin := range []struct {
		layer int
		alpha uint8
	}{{t.layer + 1, 0x30}, {t.layer - 1, 0x58}} {
		if t.onionSkin && skin.layer >= 0 && skin.layer < len(t.doc.Drawing().Layers) {
			shown = append(shown, render.Layer{Pixels: t.doc.Layer(skin.layer), Inks: inks.Faded(skin.alpha)})
		}
	}
	return append(shown, render.Layer{Pixels: t.pixels(), Inks: inks})
}

// layersPanel lists a doodad's layers, under a preview that can play them in turn.
type layersPanel struct {
	t       *drawingTab
	list    *widget.List
	preview *ui.Thumbnail
	play    *ui.IconButton
	rate    *widget.Slider // layers a second

	thumbnails      []*image.RGBA
	drawing, stale  bool // thumbnails are being made; and will be out of date
	marked, playing int  // the layer that the list marks; and that the preview plays, or -1
	run             int  // tells one playing from the next
}

func newLayersPanel(t *drawingTab) panel {
	p := &layersPanel{t: t, preview: ui.NewThumbnail(render.ThumbnailSide + 6), rate: widget.NewSlider(1, 30), playing: -1}
	p.list = widget.NewList(func() int { return len(t.doc.Drawing().Layers) }, func() fyne.CanvasObject { return newPictureRow(38) }, p.showRow)
	p.list.HideSeparators = true
	p.play = ui.NewIconButton(icons.Play, "Play the layers as an animation", func() { p.setPlaying(p.playing < 0) })
	rate := ui.NewHint("")
	p.rate.OnChanged = func(value float64) { rate.Set(strconv.Itoa(int(value)) + " a second") }
	p.rate.SetValue(6)
	controls := container.NewVBox(layout.NewSpacer(), container.NewHBox(p.play, rate), p.rate, layout.NewSpacer())
	buttons := container.NewHBox(t.button("layer.add"), t.button("layer.duplicate"), t.button("layer.rename"),
		t.button("layer.up"), t.button("layer.down"), t.button("layer.delete"), layout.NewSpacer(), t.button("layer.onion"))
	foot := container.NewGridWithColumns(2, widget.NewButton("Properties…", func() { t.w.do("doodad.properties") }),
		widget.NewButton("Script…", func() { t.w.do("doodad.script") }))
	return panel{
		object: container.NewBorder(container.NewVBox(container.NewBorder(nil, nil, p.preview, nil, controls), buttons), foot, nil, nil, p.list),
		changed: func(change document.Change) {
			if change.Content() {
				p.redraw()
			}
			if change.Layers {
				p.list.Refresh()
			}
		},
		refresh: func() {
			if p.marked != t.layer {
				p.marked = t.layer
				p.list.ScrollTo(t.layer)
				p.show()
			}
		},
	}
}

func (p *layersPanel) thumbnail(layer int) *image.RGBA {
	if layer < len(p.thumbnails) {
		return p.thumbnails[layer]
	}
	return nil
}

func (p *layersPanel) showRow(i int, object fyne.CanvasObject) {
	t, row := p.t, object.(*pictureRow)
	if all := t.doc.Drawing().Layers; i < len(all) {
		row.show(p.thumbnail(i), all[i].Name, strconv.Itoa(i), i == t.layer)
		row.OnTapped = func() { t.setLayer(i); t.w.refresh() }
	}
}

func (p *layersPanel) show() {
	p.list.Refresh()
	if p.playing < 0 {
		p.preview.Set(p.thumbnail(p.t.layer))
	}
}

// redraw makes new thumbnails in the background, at most ten times a second.
func (p *layersPanel) redraw() {
	p.stale = p.drawing
	if p.drawing || p.t.doc.Closed() {
		return
	}
	p.drawing = true
	snapshot, old := p.t.doc.Snapshot(), p.thumbnails
	go func() {
		made := make([]*image.RGBA, len(snapshot.Layers))
		for i := range made {
			made[i] = render.LayerThumbnail(snapshot, i)
			if i < len(old) && old[i].Rect == made[i].Rect && slices.Equal(old[i].Pix, made[i].Pix) {
				made[i] = old[i] // which is on the screen already
			}
		}
		p.t.w.post(func() { p.thumbnails = made; p.show() })
		time.Sleep(100 * time.Millisecond)
		p.t.w.post(func() {
			p.drawing = false
			if p.stale {
				p.redraw()
			}
		})
	}()
}

func (p *layersPanel) setPlaying(playing bool) {
	p.run++
	p.playing, p.play.Icon = -1, icons.Play
	if playing {
		p.playing, p.play.Icon = p.t.layer, icons.Stop
		p.advance(p.run)
	}
	p.play.SetLit(playing)
	p.show()
}

// advance shows the next layer. Playing ends when the panel is out of sight.
func (p *layersPanel) advance(run int) {
	switch t := p.t; {
	case run != p.run:
	case t.w.drawing() != t || t.sidebar.shownID != layersPanelID:
		p.setPlaying(false)
	default:
		p.playing = (p.playing + 1) % len(t.doc.Drawing().Layers)
		p.preview.Set(p.thumbnail(p.playing))
		time.AfterFunc(time.Second/time.Duration(p.rate.Value), func() { t.w.post(func() { p.advance(run) }) })
	}
}
