package level

import (
	"context"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"doodlepad/editor/drawtab"
	"doodlepad/editor/shell"
	"doodlepad/editor/ui"
	"doodlepad/levelio"
)

// newLevel asks as little as it can. Level Properties has the rest.
func newLevel(w *drawtab.Window) {
	level := levelio.NewLevel(nil)
	level.Author = w.Prefs.Author
	title, paper := ui.NewEntry(""), newWallpaperChooser(w.Shell, level)
	title.PlaceHolder = "Untitled"
	empty := false
	form := ui.Fields(
		ui.Row("Title", title),
		ui.Row("Paper", paper.cardGrid),
		ui.Row("Shape", newShapeChoice(level)),
		ui.Row("", ui.NewSwitch("Empty page, without a floor, a start and an exit", &empty)),
	)
	dialog := w.Shell.Show("New Level", 560, form, shell.Cancel, shell.Choice{Label: "Create", Enter: true, Do: func() {
		level.Title, level.Palette = title.Text, paletteFor(level.Wallpaper)
		create(w, level, empty)
	}})
	paper.showError = dialog.ShowError
	dialog.Focus(title)
}

// newShapeChoice sets a level's page, now and at each click.
func newShapeChoice(level *levelio.Drawing) fyne.CanvasObject {
	size := ui.NewHint("")
	choice := &widget.RadioGroup{Horizontal: true, Required: true}
	for _, s := range shapes {
		choice.Options = append(choice.Options, s.name)
	}
	choice.OnChanged = func(name string) {
		chosen := shapes[slices.Index(choice.Options, name)]
		level.PageType, level.PageSize = chosen.page, chosen.size
		if level.HasEndlessPage() {
			size.Set("A page without edges")
		} else {
			size.Set(fmt.Sprintf("%d × %d pixels. You can resize it later.", chosen.size.X, chosen.size.Y))
		}
	}
	choice.SetSelected(shapes[0].name)
	return container.NewVBox(choice, ui.Inset(size, 8, 0))
}

func create(w *drawtab.Window, level *levelio.Drawing, empty bool) {
	w.Shell.Attempt("Creating the level", "The level was not created", func(ctx context.Context) (func() error, error) {
		if !empty {
			err := furnish(ctx, level)
			if err != nil {
				return nil, err
			}
		}
		opening := w.Prepare(level)
		return func() error {
			t := opening.Show()
			if !empty {
				t.Say("Draw on the page, and press P to play it.")
			}
			return nil
		}, nil
	})
}
