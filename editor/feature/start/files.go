package start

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

	"doodlepad/canvas/render"
	"doodlepad/doodads"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/ui"
	"doodlepad/editor/words"
	"doodlepad/icons"
	"doodlepad/internal/filename"
	"doodlepad/levelio/pack"
	"doodlepad/publish"
)

const cardWidth, cardHeight = 176, 99

// fileList shows the recent files, and those in the game's profile, as cards.
type fileList struct {
	w        *drawtab.Window
	sections *fyne.Container
}

// load fills the list from the disk, in the background.
func (s *fileList) load(ctx context.Context, recent []string) {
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
	s.w.Shell.Post(func() {
		previews = slices.Concat(s.addSection("Recent", "The files that you open will be here.", recent),
			s.addSection("In Sketchy Maze", "The levels in the game's profile will be here.", installed))
		ui.Repaint(s.w.Frame().Content())
	})
	for i, path := range slices.Concat(recent, installed) {
		if ctx.Err() != nil {
			return
		}
		if picture := thumbnailOf(ctx, path); picture != nil {
			s.w.Shell.Post(func() {
				previews[i].Resource, previews[i].Image = nil, picture
				if picture.Bounds().Dy() < cardHeight {
					previews[i].ScaleMode = fynecanvas.ImageScalePixels
				}
				previews[i].Refresh()
			})
		}
	}
}

func (s *fileList) addSection(title, whenEmpty string, paths []string) (previews []*fynecanvas.Image) {
	heading := ui.NewHeading(title)
	heading.SizeName = theme.SizeNameSubHeadingText
	cards := container.NewGridWrap(fyne.NewSize(cardWidth+12, cardHeight+48))
	for _, path := range paths {
		preview := ui.NewPreview(cardWidth, cardHeight)
		preview.Resource = theme.NewDisabledResource(icons.Level)
		if filename.Ext(path) == ".levelpack" {
			preview.Resource = icons.Pack
		}
		card := ui.NewPlate("", container.NewBorder(ui.Inset(preview, 6, 4), nil, nil, nil,
			ui.NewClipped(words.OneLine(filepath.Base(path), 60))))
		card.Tip, card.OnTapped = words.OneLine(path, 120), func() { s.w.Open(path) }
		cards.Add(card)
		previews = append(previews, preview)
	}
	s.sections.Add(heading)
	if len(paths) == 0 {
		s.sections.Add(ui.Inset(ui.NewHint(whenEmpty), 6, 10))
	} else {
		s.sections.Add(cards)
	}
	return previews
}

// thumbnailOf returns a picture of the drawing or the pack at path, or nil.
func thumbnailOf(ctx context.Context, path string) image.Image {
	file, err := pack.OpenAny(ctx, path)
	if err != nil {
		return nil
	}
	defer file.Close()
	switch {
	case file.Drawing != nil:
		return render.Preview(file.Drawing, render.LibrarySprites(doodads.NewLibrary(file.Drawing, path)))
	case len(file.Pack.Levels) > 0:
		return publish.Folders{}.MenuPicture(ctx, file.Pack.Pack, file.Pack.Levels[0])
	}
	return nil
}
