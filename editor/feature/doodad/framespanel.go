package doodad

import (
	"context"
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
	"doodlepad/editor/drawtab"
	"doodlepad/editor/shell"
	"doodlepad/editor/ui"
	"doodlepad/icons"
)

// framesPanel lists a doodad's frames, under a preview that can play them in turn.
type framesPanel struct {
	t       *drawtab.Tab
	list    *widget.List
	preview *ui.Thumbnail
	play    *ui.IconButton
	rate    *ui.Slider // frames a second

	thumbnails      []*image.RGBA
	redrawing       *shell.Latest
	marked, playing int // the frame that the list marks; and that the preview plays, or -1
	run             int // tells one playing from the next
}

func newFramesPanel(t *drawtab.Tab) drawtab.Panel {
	p := &framesPanel{t: t, preview: ui.NewThumbnail(render.ThumbnailSide + 6), rate: ui.NewSlider(1, 30), playing: -1}
	p.list = widget.NewList(
		func() int { return len(t.Drawing().Layers) },
		func() fyne.CanvasObject { return ui.NewPictureRow(38) },
		p.showRow)
	p.list.HideSeparators = true
	p.redrawing = t.Shell.NewLatest(shell.Pace{Finish: true, Rest: 100 * time.Millisecond}, p.drawThumbnails)
	p.play = ui.NewIconButton(icons.Play, "Play the frames as an animation", func() { p.setPlaying(p.playing < 0) })
	rate := ui.NewHint("")
	p.rate.OnChanged = func(value float64) { rate.Set(strconv.Itoa(int(value)) + " a second") }
	p.rate.SetValue(6)
	controls := container.NewVBox(layout.NewSpacer(), container.NewHBox(p.play, rate), p.rate, layout.NewSpacer())
	icon := t.Buttons.Icon
	buttons := container.NewHBox(icon("layer.add"), icon("layer.duplicate"), icon("layer.rename"),
		icon("layer.up"), icon("layer.down"), icon("layer.delete"), layout.NewSpacer(), icon("layer.onion"))
	head := container.NewVBox(container.NewBorder(nil, nil, p.preview, nil, controls), buttons)
	foot := container.NewGridWithColumns(2,
		widget.NewButton("Properties…", func() { t.Window.Commands.Do("doodad.properties") }),
		widget.NewButton("Script…", func() { t.Window.Commands.Do("doodad.script") }))
	return drawtab.Panel{
		Object: container.NewBorder(head, foot, nil, nil, p.list),
		Reload: p.redrawing.Request,
		Changed: func(change document.Change) {
			if change.Content() {
				p.redrawing.Request()
			}
			if change.Layers {
				p.list.Refresh()
			}
		},
		Refresh: func() {
			if p.marked != t.Layer() {
				p.marked = t.Layer()
				p.list.ScrollTo(t.Layer())
				p.show()
			}
		},
	}
}

func (p *framesPanel) thumbnail(layer int) *image.RGBA {
	if layer < len(p.thumbnails) {
		return p.thumbnails[layer]
	}
	return nil
}

func (p *framesPanel) showRow(i int, object fyne.CanvasObject) {
	t, row := p.t, object.(*ui.PictureRow)
	all := t.Drawing().Layers
	if i < len(all) {
		row.Set(p.thumbnail(i), all[i].Name, strconv.Itoa(i), i == t.Layer())
		row.OnTapped = func() {
			t.SetLayer(i)
			t.Window.Refresh()
		}
	}
}

func (p *framesPanel) show() {
	p.list.Refresh()
	if p.playing < 0 {
		p.preview.Set(p.thumbnail(p.t.Layer()))
	}
}

// drawThumbnails returns the job that draws the frames as they are now.
func (p *framesPanel) drawThumbnails() shell.Job {
	snapshot, old := p.t.Doc().Snapshot(), p.thumbnails
	return func(context.Context) func() {
		made := make([]*image.RGBA, len(snapshot.Layers))
		for i := range made {
			made[i] = render.LayerThumbnail(snapshot, i)
			if i < len(old) && old[i].Rect == made[i].Rect && slices.Equal(old[i].Pix, made[i].Pix) {
				made[i] = old[i] // which is on the screen already
			}
		}
		return func() {
			p.thumbnails = made
			p.show()
		}
	}
}

func (p *framesPanel) setPlaying(playing bool) {
	p.run++
	p.playing, p.play.Icon = -1, icons.Play
	if playing {
		p.playing, p.play.Icon = p.t.Layer(), icons.Stop
		p.advance(p.run)
	}
	p.play.SetLit(playing)
	p.show()
}

// advance shows the next frame. Playing ends when the panel is out of sight.
func (p *framesPanel) advance(run int) {
	switch t := p.t; {
	case run != p.run:
	case t.Window.Drawing() != t || !t.Sidebar.Shows(framesPanelID):
		p.setPlaying(false)
	default:
		p.playing = (p.playing + 1) % len(t.Drawing().Layers)
		p.preview.Set(p.thumbnail(p.playing))
		t.Shell.After(time.Second/time.Duration(p.rate.Value), func() { p.advance(run) })
	}
}
