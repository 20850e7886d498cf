package level

import (
	"cmp"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"doodlepad/editor/drawtab"
	"doodlepad/editor/shell"
	"doodlepad/editor/ui"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

const levelFormWidth = 900

// levelForm edits a copy of a level's properties.
type levelForm struct {
	level                        levelio.Drawing
	title, author, width, height *ui.Entry
	paper                        *wallpaperChooser
}

func newLevelForm(w *drawtab.Window, level levelio.Drawing) (*levelForm, fyne.CanvasObject) {
	f := &levelForm{level: level, title: ui.NewEntry(level.Title), author: ui.NewEntry(level.Author),
		width: ui.NewEntry(strconv.Itoa(level.PageSize.X)), height: ui.NewEntry(strconv.Itoa(level.PageSize.Y))}
	f.paper = newWallpaperChooser(w.Shell, &f.level)
	followPage := func() {
		ui.SetEnabled(f.width, !f.level.HasEndlessPage())
		ui.SetEnabled(f.height, !f.level.HasEndlessPage())
	}
	followPage()
	pages := []levelio.PageType{levelio.Bounded, levelio.Bordered, levelio.NoNegativeSpace, levelio.Unbounded}
	pageName := func(p levelio.PageType) string { return pageNames[p] }
	difficulties := []levelio.Difficulty{levelio.Peaceful, levelio.Normal, levelio.Hard}
	difficultyName := func(d levelio.Difficulty) string { return difficultyNames[d] }
	size := container.NewHBox(ui.Wide(90, f.width), widget.NewLabel("×"), ui.Wide(90, f.height),
		widget.NewLabel("pixels"))
	rows := ui.Fields(
		ui.Row("Title", f.title),
		ui.Row("Author", f.author),
		ui.Row("Page", ui.NewChoice(pages, pageName, &f.level.PageType, followPage)),
		ui.Row("Size", size),
		ui.Row("Difficulty", ui.NewChoice(difficulties, difficultyName, &f.level.Difficulty, nil)),
		ui.Heading("Advanced"),
		ui.Row("Storage", newStorageChoice(&f.level.Encoding)),
		ui.Row("", ui.NewSwitch("Survival: last as long as you can", &f.level.Survival)),
		ui.Row("", ui.NewSwitch("Locked: ask others not to edit it", &f.level.Locked)),
		ui.Row("Own paper", f.paper.cutting),
	)
	paper := container.NewVBox(widget.NewLabel("Paper"), f.paper.cardGrid)
	return f, container.NewBorder(nil, nil, nil, ui.Inset(paper, 8, 0), rows)
}

var (
	pageNames = map[levelio.PageType]string{
		levelio.Bounded: "Bounded: a page of a fixed size", levelio.Bordered: "Bordered: the game treats it as Bounded",
		levelio.NoNegativeSpace: "Endless to the right and downwards", levelio.Unbounded: "Endless in every direction",
	}
	difficultyNames = map[levelio.Difficulty]string{levelio.Peaceful: "Peaceful", levelio.Normal: "Normal",
		levelio.Hard: "Hard"}
)

// read checks what has been typed, and puts it in the copy.
func (f *levelForm) read() error {
	f.level.Title, f.level.Author = f.title.Text, f.author.Text
	if f.level.HasEndlessPage() {
		return nil
	}
	width, errWidth := f.width.Int("the width", 1, chunk.MaxCoordinate)
	height, errHeight := f.height.Int("the height", 1, chunk.MaxCoordinate)
	err := cmp.Or(errWidth, errHeight)
	if err != nil {
		return err
	}
	f.level.PageSize.X, f.level.PageSize.Y = width, height
	return nil
}

func editProperties(t *drawtab.Tab) {
	if !t.Editable() {
		return
	}
	f, content := newLevelForm(t.Window, *t.Drawing())
	apply := func(d *levelio.Drawing) {
		d.Header = f.level.Header
		if f.paper.attached != nil && d.Wallpaper == levelio.CustomWallpaper {
			d.SetCustomWallpaper(f.paper.attached)
		}
	}
	dialog := t.Shell.Show("Level Properties", levelFormWidth, content, shell.Cancel,
		shell.Choice{Label: "OK", Enter: true, Check: f.read, Do: func() {
			if t.Drawing().Author == "" { // the first name that the user gives is the author of later levels
				t.Window.Prefs.Author = cmp.Or(t.Window.Prefs.Author, f.level.Author)
			}
			t.UpdateAskingIfSigned("Level Properties", apply)
		}})
	f.paper.showError = dialog.ShowError
	dialog.Focus(f.title)
}
