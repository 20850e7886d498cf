package drawtab

import (
	"bytes"
	"image/color"

	"fyne.io/fyne/v2/theme"

	"doodlepad/canvas/render"
	"doodlepad/editor/document"
	"doodlepad/editor/ui"
	"doodlepad/palette"
)

// Scene keeps the canvas showing the drawing as it is.
type Scene struct {
	tab    *Tab
	actors *render.Actors

	wallpaper     *render.Picture
	wallpaperName string
	wallpaperFile []byte
	tracing       *render.Tracing
	preview       palette.Palette // shown in place of the drawing's, unless it is nil

	byRole, onionSkin bool
}

func newScene(t *Tab, wallpaper *render.Picture) *Scene {
	s := &Scene{tab: t, wallpaper: wallpaper, wallpaperName: t.Drawing().Wallpaper}
	_, s.wallpaperFile = t.Drawing().Files.Wallpaper(s.wallpaperName)
	return s
}

// Wallpaper returns the one that is shown.
func (s *Scene) Wallpaper() *render.Picture { return s.wallpaper }

// SetTracing lays a picture under the pixels, or for nil takes it away.
func (s *Scene) SetTracing(tracing *render.Tracing) {
	s.tracing = tracing
	s.show()
}

// PreviewPalette shows the pixels in other swatches without editing the drawing, or for nil in its own again.
func (s *Scene) PreviewPalette(swatches palette.Palette) {
	s.preview = swatches
	s.show()
}

// ByRole reports whether pixels are coloured by what they do.
func (s *Scene) ByRole() bool { return s.byRole }

// SetByRole turns that on or off.
func (s *Scene) SetByRole(on bool) {
	s.byRole = on
	s.show()
}

// OnionSkin reports whether a doodad's layer is shown over its neighbours.
func (s *Scene) OnionSkin() bool { return s.onionSkin }

// SetOnionSkin turns that on or off.
func (s *Scene) SetOnionSkin(on bool) {
	s.onionSkin = on
	s.show()
}

func (s *Scene) show() {
	drawing := s.tab.Drawing()
	inks := render.PatternInks
	if s.byRole {
		inks = render.RoleInks
	}
	swatches := drawing.Palette
	if s.preview != nil {
		swatches = s.preview
	}
	s.tab.Actors.Refresh()
	s.tab.Canvas.SetScene(render.Scene{
		Backdrop: render.Backdrop{Wallpaper: s.wallpaper, Tracing: s.tracing, Page: drawing.Page(), Desk: theme.Color(ui.ColorNameDesk)},
		Layers:   s.layers(inks(swatches)),
		Actors:   s.actors,
	})
}

// layers returns the layer being edited, over its faded neighbours if the onion skin is on.
func (s *Scene) layers(inks *render.Inks) (shown []render.Layer) {
	t := s.tab
	for _, skin := range []struct {
		layer int
		alpha uint8
	}{{t.layer + 1, 0x30}, {t.layer - 1, 0x58}} {
		if s.onionSkin && skin.layer >= 0 && skin.layer < len(t.Drawing().Layers) {
			shown = append(shown, render.Layer{Pixels: t.doc.Layer(skin.layer), Inks: inks.Faded(skin.alpha)})
		}
	}
	return append(shown, render.Layer{Pixels: t.Pixels(), Inks: inks})
}

func (s *Scene) changed(change document.Change) {
	if change.Header || change.Files {
		s.reloadWallpaper()
	}
	if change.Header || change.Palette || change.Layers {
		s.show()
	} else if change.Actors {
		s.tab.Actors.Refresh()
	}
	if !change.Pixels.Empty() {
		s.tab.Canvas.PixelsChanged(change.Pixels)
	}
}

func (s *Scene) reloadWallpaper() {
	drawing := *s.tab.Drawing()
	_, file := drawing.Files.Wallpaper(drawing.Wallpaper)
	current := func() bool { return s.wallpaperName == drawing.Wallpaper && bytes.Equal(s.wallpaperFile, file) }
	if current() {
		return
	}
	s.wallpaperName, s.wallpaperFile = drawing.Wallpaper, file
	go func() {
		wallpaper, _ := render.LoadWallpaper(&drawing) // the Problems panel reports a missing one
		s.tab.Shell.Post(func() {
			if current() {
				s.wallpaper = wallpaper
				s.show()
			}
		})
	}()
}

func (s *Scene) drawGrid(p *render.Painter) {
	const pixelGridFrom = 8
	preferences := s.tab.Window.Prefs
	if !preferences.Grid {
		return
	}
	if p.Scale.Num >= pixelGridFrom*p.Unit {
		p.Grid(1, color.NRGBA{0x80, 0x80, 0x80, 0x30})
	}
	p.Grid(preferences.GridSize, color.NRGBA{0x30, 0x70, 0xe0, 0x58})
}
