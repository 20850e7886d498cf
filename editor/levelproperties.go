package editor

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"doodlepad/canvas/render"
	"doodlepad/canvas/render/wallpaper"
	"doodlepad/editor/document"
	"doodlepad/editor/ui"
	"doodlepad/icons"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

func levelCommands() []*command {
	return []*command{
		{ID: "level.properties", Title: "Level Properties…", Menu: "Level", Group: 10, Keys: "Ctrl+P", Icon: icons.Settings, Enabled: hasLevel, Run: onDrawing((*drawingTab).editProperties)},
		{ID: "level.thumbnails", Title: "Refresh Thumbnails", Menu: "Level", Group: 10, Enabled: hasLevel, Run: onDrawing((*drawingTab).refreshThumbnails)},
		{ID: "edit.unlock", Title: "Unlock", Menu: "Edit", Group: 80, Icon: icons.Lock,
			Enabled: whenDrawing(func(t *drawingTab) bool { return t.doc.Drawing().Locked }), Run: onDrawing((*drawingTab).unlock)},
	}
}

const levelFormWidth = 900

// levelForm edits a copy of a level's properties.
type levelForm struct {
	level                        levelio.Drawing
	title, author, width, height *ui.Entry
	paper                        *wallpaperChooser
}

func (w *Window) newLevelForm(level levelio.Drawing, more ...field) (*levelForm, fyne.CanvasObject) {
	f := &levelForm{level: level, title: ui.NewEntry(level.Title), author: ui.NewEntry(level.Author),
		width: ui.NewEntry(strconv.Itoa(level.PageSize.X)), height: ui.NewEntry(strconv.Itoa(level.PageSize.Y))}
	f.paper = w.newWallpaperChooser(&f.level)
	followPage := func() {
		ui.SetEnabled(f.width, !f.level.HasEndlessPage())
		ui.SetEnabled(f.height, !f.level.HasEndlessPage())
	}
	followPage()
	pages := []levelio.PageType{levelio.Bounded, levelio.Bordered, levelio.NoNegativeSpace, levelio.Unbounded}
	difficulties := []levelio.Difficulty{levelio.Peaceful, levelio.Normal, levelio.Hard}
	rows := fields(slices.Concat([]field{
		{"Title", f.title}, {"Author", f.author},
		{"Page", newChoice(pages, func(p levelio.PageType) string { return pageNames[p] }, &f.level.PageType, followPage)},
		{"Size", container.NewHBox(ui.Wide(90, f.width), widget.NewLabel("×"), ui.Wide(90, f.height), widget.NewLabel("pixels"))},
	}, more, []field{
		{"Difficulty", newChoice(difficulties, func(d levelio.Difficulty) string { return difficultyNames[d] }, &f.level.Difficulty, nil)},
		{"", newSwitch("Survival: last as long as you can", &f.level.Survival)},
		{"", newSwitch("Locked: ask others not to edit it", &f.level.Locked)},
		{"Storage", newStorageChoice(&f.level.Encoding)},
	})...)
	return f, container.NewBorder(nil, nil, nil, ui.Inset(f.paper.object, 8, 0), rows)
}

var (
	pageNames = map[levelio.PageType]string{
		levelio.Bounded: "Bounded: a page of a fixed size", levelio.Bordered: "Bordered: the game treats it as Bounded",
		levelio.NoNegativeSpace: "Endless to the right and downwards", levelio.Unbounded: "Endless in every direction",
	}
	difficultyNames = map[levelio.Difficulty]string{levelio.Peaceful: "Peaceful", levelio.Normal: "Normal", levelio.Hard: "Hard"}
)

// read checks what has been typed, and puts it in the copy.
func (f *levelForm) read() error {
	f.level.Title, f.level.Author = f.title.Text, f.author.Text
	if f.level.HasEndlessPage() {
		return nil
	}
	width, errWidth := f.width.Int("the width", 1, chunk.MaxCoordinate)
	height, errHeight := f.height.Int("the height", 1, chunk.MaxCoordinate)
	f.level.PageSize.X, f.level.PageSize.Y = width, height
	return cmp.Or(errWidth, errHeight)
}

func (w *Window) newLevel() {
	blank := levelio.NewLevel(nil)
	blank.Author = w.prefs.Author
	presets := palette.Presets()
	var names []string
	for _, preset := range presets {
		names = append(names, preset.Name)
	}
	const lightPreset, darkPreset = 0, 1
	swatches := widget.NewSelect(names, nil)
	swatches.SetSelectedIndex(lightPreset)
	f, content := w.newLevelForm(*blank, field{"Palette", swatches})
	f.paper.changed = func() {
		if chosen := swatches.SelectedIndex(); chosen <= darkPreset { // the ink follows the paper unless the user has chosen another
			swatches.SetSelectedIndex(lightPreset)
			if wallpaper.Dark(f.level.Wallpaper) {
				swatches.SetSelectedIndex(darkPreset)
			}
		}
	}
	dialog := w.show("New Level", levelFormWidth, content, cancelChoice, choice{Label: "Create", Enter: true, Check: f.read, Do: func() {
		f.level.Palette, w.prefs.Author = presets[swatches.SelectedIndex()].Palette, f.level.Author
		w.run("Creating the level", func(context.Context) func() {
			look := prepareLook(&f.level)
			return func() { w.addTab(newDrawingTab(w, document.New(w.env, &f.level), look)) }
		})
	}})
	f.paper.complain = dialog.complain
	dialog.focus(f.title)
}

func (t *drawingTab) editProperties() {
	if !t.editable() {
		return
	}
	f, content := t.w.newLevelForm(*t.doc.Drawing())
	dialog := t.w.form("Level Properties", levelFormWidth, content, "OK", func() error {
		if err := f.read(); err != nil {
			return err
		}
		return t.doc.Update("Level Properties", func(d *levelio.Drawing) {
			d.Header = f.level.Header
			if f.paper.attached != nil && d.Wallpaper == levelio.CustomWallpaper {
				d.SetCustomWallpaper(f.paper.attached)
			}
		})
	})
	f.paper.complain = dialog.complain
	dialog.focus(f.title)
}

func (t *drawingTab) refreshThumbnails() {
	if t.doc.Drawing().Signature != "" {
		t.Fail(errors.New("the level is signed, and new thumbnails would break its signature"))
		return
	}
	snapshot, embed := t.doc.Snapshot(), t.embedder(t.path())
	t.Run("Drawing thumbnails", func(context.Context) (func() error, error) {
		embedded := *snapshot // only its sprites are wanted
		files, err := render.WithThumbnails(snapshot, embed(&embedded))
		return func() error {
			t.Say("The thumbnails show where the level begins.")
			return t.doc.Update("Refresh Thumbnails", func(d *levelio.Drawing) { d.Files = files })
		}, err
	})
}
