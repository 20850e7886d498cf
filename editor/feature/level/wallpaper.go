package level

import (
	"context"
	"image"
	"sync"

	"fyne.io/fyne/v2"
	fynecanvas "fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"doodlepad/canvas/render"
	"doodlepad/canvas/render/wallpaper"
	"doodlepad/editor/shell"
	"doodlepad/editor/ui"
	"doodlepad/internal/safefile"
	"doodlepad/levelio"
	"doodlepad/picture"
)

var (
	wallpaperFiles = shell.Files("Pictures", picture.Extensions...)
	paperPreview   = image.Pt(82, 54)
)

const (
	tileWhole     = "Tile this whole image"
	fourQuadrants = "Cut it in four: corner, top, left and the rest"
)

// wallpaperChooser sets the wallpaper of a level that a dialog edits.
type wallpaperChooser struct {
	shell    *shell.Shell
	level    *levelio.Drawing
	cardGrid *fyne.Container
	cards    map[string]*ui.Plate
	previews map[string]*fynecanvas.Image
	cutting  *widget.RadioGroup // how the user's picture is tiled

	picked    []byte // the user's file
	attached  []byte // what is made of it
	showError func(error)
}

func newWallpaperChooser(s *shell.Shell, level *levelio.Drawing) *wallpaperChooser {
	c := &wallpaperChooser{shell: s, level: level,
		cards: map[string]*ui.Plate{}, previews: map[string]*fynecanvas.Image{}}
	c.cardGrid = container.NewGridWithColumns(5)
	for _, name := range append(wallpaper.Names(), levelio.CustomWallpaper) {
		label := ui.NewText(wallpaper.Label(name))
		if name == levelio.CustomWallpaper {
			label.Line.Text = "Your own"
		}
		label.Line.TextSize, label.Line.Alignment = 10, fyne.TextAlignCenter
		c.previews[name] = ui.NewPreview(float32(paperPreview.X), float32(paperPreview.Y))
		card := container.NewVBox(c.previews[name], ui.Wide(float32(paperPreview.X), label))
		c.cards[name] = ui.NewPlate("", ui.Inset(card, 4, 4))
		c.cards[name].OnTapped = func() { c.choose(name) }
		c.cardGrid.Add(c.cards[name])
		c.preview(name)
	}
	c.cutting = &widget.RadioGroup{Options: []string{tileWhole, fourQuadrants}, Selected: tileWhole,
		Required: true, OnChanged: func(string) { c.attach(c.picked) }}
	c.cutting.Disable()
	c.mark()
	return c
}

// cornerOf draws the corner of a page of that paper.
func cornerOf(paper *render.Picture) *image.RGBA {
	corner := image.NewRGBA(image.Rectangle{Max: paperPreview.Mul(2)})
	scene := render.Scene{Backdrop: render.Backdrop{Wallpaper: paper}}
	_ = scene.Render(corner, render.Scale{Num: 1, Den: 1 + paper.Rect.Dy()/400*2}) // without layers it cannot fail
	ui.Outline(corner, 2)
	return corner
}

// builtinCorners are shared by all dialogs, because Fyne keeps a closed dialog's pictures for a minute.
var builtinCorners = sync.OnceValue(func() map[string]*image.RGBA {
	corners := map[string]*image.RGBA{}
	for _, name := range wallpaper.Names() {
		paper, _ := wallpaper.Builtin(name)
		corners[name] = cornerOf(render.NewPicture(paper))
	}
	return corners
})

func previewOf(level *levelio.Drawing) (*image.RGBA, error) {
	corner := builtinCorners()[level.Wallpaper]
	if corner != nil {
		return corner, nil
	}
	paper, err := render.LoadWallpaper(level)
	if err != nil {
		return nil, err
	}
	return cornerOf(paper), nil
}

// preview fills that paper's card, in the background.
func (c *wallpaperChooser) preview(name string) {
	level, preview := *c.level, c.previews[name]
	level.Wallpaper = name
	go func() {
		picture, err := previewOf(&level)
		c.shell.Post(func() {
			preview.Image, preview.Resource = picture, nil
			if err != nil {
				preview.Image, preview.Resource = nil, theme.NewDisabledResource(theme.FileImageIcon())
			}
			preview.Refresh()
		})
	}()
}

func (c *wallpaperChooser) choose(name string) {
	_, custom := c.level.Files.Wallpaper(name)
	chosenAgain := name == c.level.Wallpaper
	if name == levelio.CustomWallpaper && (custom == nil || chosenAgain) {
		c.pick()
		return
	}
	c.level.Wallpaper = name
	c.mark()
}

func (c *wallpaperChooser) mark() {
	for name, card := range c.cards {
		card.SetChosen(name == c.level.Wallpaper)
	}
}

func (c *wallpaperChooser) pick() {
	c.shell.ChooseFile("Choose a Wallpaper", wallpaperFiles, func(path string) {
		c.run(func(context.Context) (func() error, error) {
			data, err := levelio.ReadFile(path)
			if err == nil {
				data, err = picture.AsWallpaper(data)
				err = safefile.Named(path, err)
			}
			return func() error {
				c.attach(data)
				return nil
			}, err
		})
	})
}

func (c *wallpaperChooser) attach(picked []byte) {
	tiled := c.cutting.Selected == tileWhole
	c.picked = picked
	c.cutting.Enable()
	c.run(func(context.Context) (then func() error, err error) {
		attached := picked
		if tiled {
			attached, err = levelio.TiledWallpaper(picked)
		}
		return func() error {
			c.attached = attached
			c.level.SetCustomWallpaper(attached)
			c.preview(levelio.CustomWallpaper)
			c.level.Wallpaper = levelio.CustomWallpaper
			c.mark()
			return nil
		}, err
	})
}

func (c *wallpaperChooser) run(work func(context.Context) (func() error, error)) {
	c.shell.AttemptOr("Reading the picture", work, c.showError)
}
