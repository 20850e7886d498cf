package text

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"doodlepad/editor/drawtab"
	"doodlepad/editor/shell"
	"doodlepad/editor/tools"
	"doodlepad/editor/tools/lettering"
	"doodlepad/editor/ui"
	"doodlepad/editor/words"
)

const otherFonts = "Other Fonts…"

// faceOption lists the built-in faces and the chosen one. The system's are too many for a menu.
func (f *feature) faceOption(t *drawtab.Tab) (fyne.CanvasObject, func()) {
	face, builtIn := &t.Tools.Settings().TextFace, lettering.BuiltInFaces()
	var rows []string
	return drawtab.ListOption(t, 190, func() ([]string, string) {
		rows = slices.Clone(builtIn)
		chosen := words.OneLine(*face, 40)
		if !slices.Contains(rows, chosen) {
			rows = append(rows, chosen)
		}
		rows = append(rows, otherFonts)
		return rows, chosen
	}, func(row int) {
		if row < len(builtIn) {
			*face = builtIn[row]
		} else if row == len(rows)-1 {
			f.askFace(t)
		}
	})
}

func (f *feature) askFace(t *drawtab.Tab) {
	t.Shell.Attempt("Looking for fonts", "The fonts cannot be listed", func(context.Context) (func() error, error) {
		faces := f.fonts.Faces()
		return func() error {
			showFaces(t, faces)
			return nil
		}, nil
	})
}

// showFaces lets the user search the faces. The text that is being written tries on the one that is marked.
func showFaces(t *drawtab.Tab, faces []string) {
	shown, original := faces, t.Tools.Settings().TextFace
	use := func(face string) {
		drawtab.SetOption(t, &t.Tools.Settings().TextFace, face)
		t.Tools.Tool().(*tools.Text).Refresh()
	}
	list := widget.NewList(func() int { return len(shown) },
		func() fyne.CanvasObject { return ui.NewClipped("") },
		func(i int, row fyne.CanvasObject) { row.(*widget.Label).SetText(shown[i]) })
	list.HideSeparators = true
	marked := slices.Index(faces, original)
	list.OnSelected = func(i int) {
		marked = i
		use(shown[i])
	}
	filter := ui.NewEntry("")
	filter.PlaceHolder = "Type to search"
	filter.OnChanged = func(typed string) {
		shown = slices.DeleteFunc(slices.Clone(faces), func(face string) bool { return !words.Matches(face, typed) })
		list.UnselectAll()
		list.Refresh()
		list.Select(0)
	}
	filter.OnKey = func(key fyne.KeyName) bool {
		by := map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1}[key]
		if by != 0 {
			list.Select(marked + by)
		}
		return by != 0
	}
	t.Shell.ShowBeside("Font", 280, container.NewBorder(filter, nil, nil, nil, ui.Sized(1, 340, list)),
		shell.Choice{Label: "Cancel", Esc: true, Do: func() { use(original) }},
		shell.Choice{Label: "Choose", Enter: true}).Focus(filter)
	list.Select(marked)
}
