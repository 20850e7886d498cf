package editor

import (
	"context"
	"image"
	"os"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	fynecanvas "fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"doodlepad/canvas/render"
	"doodlepad/doodads"
	"doodlepad/editor/ui"
	"doodlepad/icons"
	"doodlepad/internal/filename"
	"doodlepad/levelio"
	"doodlepad/samples"
)

const cardWidth, cardHeight = 176, 99

// startScreen is what shows while no tab is in front. It is made anew each time.
type startScreen struct {
	w       *Window
	shelves *fyne.Container
	leave   context.CancelFunc
}

func (w *Window) startScreen() fyne.CanvasObject {
	w.leaveStartScreen()
	ctx, leave := context.WithCancel(context.Background())
	w.start = &startScreen{w, container.NewVBox(), leave}
	go w.start.stock(ctx, slices.Clone(w.prefs.Recent))

	logo, name := fynecanvas.NewImageFromResource(icons.App), ui.NewHeading(appName)
	logo.SetMinSize(fyne.NewSquareSize(56))
	name.SizeName = theme.SizeNameHeadingText
	left := container.NewVBox(container.NewHBox(logo, ui.Middle(name)), ui.Inset(ui.NewHint("Draw levels for Sketchy Maze"), 2, 8))
	for _, c := range w.commands {
		if c.OnStartScreen {
			button := widget.NewButtonWithIcon(c.Title, c.Icon, func() { w.perform(c) })
			button.Alignment = widget.ButtonAlignLeading
			if len(left.Objects) == 2 {
				button.Importance = widget.HighImportance
			}
			left.Add(ui.Sized(220, 36, button))
		}
	}
	left.Add(ui.Inset(container.NewVBox(ui.NewHint("Drop files here to open them."), ui.NewHint(w.tip(w.command("help.search")))), 2, 10))
	return container.NewBorder(nil, nil, ui.Inset(left, 28, 28), nil, container.NewVScroll(ui.Inset(w.start.shelves, 8, 28)))
}

func (w *Window) openSample() {
	level, err := levelio.Parse(samples.FirstSteps)
	w.fail("Cannot open the sample", err)
	if err == nil {
		level.UUID = "" // what the user makes of it is a level of their own
		w.addDrawing(level)
	}
}

func (w *Window) leaveStartScreen() {
	if w.start != nil {
		w.start.leave()
		w.start = nil
	}
}

// stock fills the shelves from the disk, in the background.
func (s *startScreen) stock(ctx context.Context, recent []string) {
	const mostFromProfile = 60
	recent = slices.DeleteFunc(recent, func(path string) bool { _, err := os.Stat(path); return err != nil })
	var installed []string
	for _, profile := range doodads.ProfileDirs() {
		entries, _ := os.ReadDir(filepath.Join(profile, "levels")) // the game need not be there
		for _, entry := range entries {
			if filename.Ext(entry.Name()) == ".level" && len(installed) < mostFromProfile {
				installed = append(installed, filepath.Join(profile, "levels", entry.Name()))
			}
		}
	}
	var previews []*fynecanvas.Image
	s.w.post(func() {
		previews = slices.Concat(s.addShelf("Recent", "The files that you open will be here.", recent),
			s.addShelf("In Sketchy Maze", "The levels in the game's profile will be here.", installed))
		ui.Repaint(s.w.body)
	})
	for i, path := range slices.Concat(recent, installed) {
		if ctx.Err() != nil {
			return
		}
		if picture := thumbnailOf(ctx, path); picture != nil {
			s.w.post(func() {
				previews[i].Resource, previews[i].Image = nil, picture
				if picture.Bounds().Dy() < cardHeight {
					previews[i].ScaleMode = fynecanvas.ImageScalePixels
				}
				previews[i].Refresh()
			})
		}
	}
}

func (s *startScreen) addShelf(title, whenEmpty string, paths []string) (previews []*fynecanvas.Image) {
	heading := ui.NewHeading(title)
	heading.SizeName = theme.SizeNameSubHeadingText
	cards := container.NewGridWrap(fyne.NewSize(cardWidth+12, cardHeight+48))
	for _, path := range paths {
		preview := ui.NewPreview(cardWidth, cardHeight)
		preview.Resource = theme.NewDisabledResource(icons.Level)
		if filename.Ext(path) == ".levelpack" {
			preview.Resource = icons.Pack
		}
		card := ui.NewPlate("", container.NewBorder(ui.Inset(preview, 6, 4), nil, nil, nil, ui.NewClipped(oneLine(filepath.Base(path), 60))))
		card.Tip, card.OnTapped = oneLine(path, 120), func() { s.w.open(path) }
		cards.Add(card)
		previews = append(previews, preview)
	}
	s.shelves.Add(heading)
	if len(paths) == 0 {
		s.shelves.Add(ui.Inset(ui.NewHint(whenEmpty), 6, 10))
	} else {
		s.shelves.Add(cards)
	}
	return previews
}

// thumbnailOf returns a picture of the drawing at path, or nil.
func thumbnailOf(ctx context.Context, path string) image.Image {
	drawing, err := levelio.Open(ctx, path)
	if err != nil {
		return nil
	}
	defer func() { _ = drawing.Close() }()
	return render.Preview(drawing, render.LibrarySprites(doodads.NewLibrary(drawing, path)))
}
