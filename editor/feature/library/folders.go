package library

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"doodlepad/editor/drawtab"
	"doodlepad/editor/ui"
	"doodlepad/editor/words"
	"doodlepad/editor/workspace"
	"doodlepad/icons"
)

func foldersRow(w *drawtab.Window) workspace.PreferenceRow {
	folders, rows := w.DoodadFolders(), container.NewVBox()
	var show func()
	show = func() {
		rows.Objects = nil
		for i, folder := range folders {
			remove := ui.NewIconButton(icons.Remove, "Stop looking in this folder", func() {
				folders = slices.Delete(folders, i, i+1)
				show()
			})
			rows.Objects = append(rows.Objects,
				container.NewBorder(nil, nil, nil, remove, ui.NewClipped(words.Tail(folder, 48))))
		}
		if len(folders) == 0 {
			none := ui.NewHint("None. The level's folder and the game's are always searched.")
			rows.Objects = []fyne.CanvasObject{ui.Inset(none, 6, 6)}
		}
		rows.Refresh()
	}
	show()
	add := widget.NewButton("Add Folder…", func() {
		w.Shell.ChooseFolder("Add a Folder of Doodads", func(folder string) {
			if !slices.Contains(folders, folder) {
				folders = append(folders, folder)
				show()
			}
		})
	})
	content := container.NewVBox(ui.Sized(0, 72, container.NewVScroll(rows)), container.NewHBox(add))
	return workspace.PreferenceRow{Field: ui.Row("Doodad folders", content), Apply: func() error {
		w.SetDoodadFolders(folders)
		return nil
	}}
}
