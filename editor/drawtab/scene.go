package drawtab

import (
	"bytes"
	"context"
	"image/color"
	"slices"

	"fyne.io/fyne/v2/theme"

	"doodlepad/canvas/render"
	"doodlepad/editor/document"
	"doodlepad/editor/shell"
	"doodlepad/editor/ui"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// Scene keeps the canvas showing the drawing as it is.
type Scene struct {
	tab    *Tab
	actors *render.Actors

	wallpaper     *render.Picture
	wallpaperName string
	wallpaperFile []byte
	loading       *shell.Latest
	preview       palette.Palette // shown in place of the drawing's, unless it is nil

	guides *guidePictures
	byRole bool
	layers []levelio.Layer // those in the scene
}

func newScene(t *Tab, wallpaper *render.Picture) *Scene {
	s := &Scene{tab: t, guides: newGuidePictures(t), wallpaper: wallpaper, wallpaperName: t.Drawing().Wallpaper}
	_, s.wallpaperFile = t.Drawing().Files.Wallpaper(s.wallpaperName)
	s.loading = t.Shell.NewLatest(shell.Pace{}, s.loadWallpaper)
	t.AddHooks(Hooks{Close: s.loading.Cancel})
	return s
}

// Wallpaper returns the one that is shown.
func (s *Scene) Wallpaper() *render.Picture { return s.wallpaper }

// PreviewPalette shows the pixels in other swatches without editing the drawing, or for nil in its own again.
func (s *Scene) PreviewPalette(swatches palette.Palette) {
	s.preview = swatches
	s.Show()
}

// ByRole reports whether pixels are coloured by what they do.
func (s *Scene) ByRole() bool { return s.byRole }

// SetByRole turns that on or off.
func (s *Scene) SetByRole(on bool) {
	s.byRole = on
	s.Show()
}

// Show composes the scene again, as after a change to what a feature's Compose adds.
func (s *Scene) Show() {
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
	scene := render.Scene{
		Backdrop: render.Backdrop{Wallpaper: s.wallpaper, Page: drawing.Page(), Desk: theme.Color(ui.ColorNameDesk)},
		Actors:   s.actors,
	}
	s.layers = s.wantedLayers()
	shared := inks(swatches)
	for _, layer := range s.layers {
		shown := render.Layer{Pixels: layer.Pixels, Inks: shared, Tracing: s.guides.tracing(layer)}
		shown.Hidden = layer.Hidden && !s.tab.Playing() || layer.Guide && s.tab.Playing() // a run shows what the game gets
		if layer.Guide {
			shown.Inks = new(*shared) // so that it hides nothing under a see-through swatch
		}
		scene.Layers = append(scene.Layers, shown)
	}
	for _, hooks := range s.tab.hooks {
		if hooks.Compose != nil {
			hooks.Compose(&scene)
		}
	}
	s.tab.Canvas.SetScene(scene)
}

// wantedLayers returns the active layer or frame, and those of a level's other layers that have anything to show.
func (s *Scene) wantedLayers() (wanted []levelio.Layer) {
	t := s.tab
	for i, layer := range t.Drawing().Layers {
		if i == t.layer || t.Is(levelio.Level) && (layer.Picture != nil || !chunk.IsEmpty(layer.Pixels)) {
			wanted = append(wanted, layer)
		}
	}
	return wanted
}

// followLayers shows the scene again if other layers are wanted now.
func (s *Scene) followLayers() {
	samePixels := func(a, b levelio.Layer) bool { return a.Pixels == b.Pixels }
	if !slices.EqualFunc(s.layers, s.wantedLayers(), samePixels) {
		s.Show()
	}
}

func (s *Scene) changed(change document.Change) {
	if change.Header || change.Files {
		s.followWallpaper()
	}
	if change.Header || change.Palette || change.Layers {
		s.Show()
	} else if change.Actors {
		s.tab.Actors.Refresh()
	}
	if !change.Pixels.Empty() {
		s.followLayers()
		s.tab.Canvas.PixelsChanged(change.Pixels)
	}
}

func (s *Scene) followWallpaper() {
	drawing := s.tab.Drawing()
	_, file := drawing.Files.Wallpaper(drawing.Wallpaper)
	if s.wallpaperName != drawing.Wallpaper || !bytes.Equal(s.wallpaperFile, file) {
		s.wallpaperName, s.wallpaperFile = drawing.Wallpaper, file
		s.loading.Request()
	}
}

func (s *Scene) loadWallpaper() shell.Job {
	drawing := *s.tab.Drawing()
	return func(context.Context) func() {
		wallpaper, _ := render.LoadWallpaper(&drawing) // the Problems panel reports a missing one
		return func() {
			s.wallpaper = wallpaper
			s.Show()
		}
	}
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
