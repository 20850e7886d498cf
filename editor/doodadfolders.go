package editor

import (
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"doodlepad/doodads"
	"doodlepad/editor/ui"
	"doodlepad/icons"
	"doodlepad/levelio"
)

func (w *Window) chooseDoodadFolder() { w.chooseFolder("Add a Folder of Doodads", w.addDoodadFolder) }

func (w *Window) addDoodadFolder(folder string) {
	if !slices.Contains(w.prefs.DoodadFolders, folder) {
		w.setDoodadFolders(append(w.doodadFolders(), folder))
	}
}

func (w *Window) setDoodadFolders(folders []string) {
	w.prefs.DoodadFolders = folders
	w.prefs.changed()
	w.reloadDoodads()
}

func (w *Window) doodadFoldersRow() preferenceRow {
	folders, rows := w.doodadFolders(), container.NewVBox()
	var show func()
	show = func() {
		rows.Objects = nil
		for i, folder := range folders {
			remove := ui.NewIconButton(icons.Remove, "Stop looking in this folder", func() {
				folders = slices.Delete(folders, i, i+1)
				show()
			})
			rows.Objects = append(rows.Objects, container.NewBorder(nil, nil, nil, remove, ui.NewClipped(tail(folder, 48))))
		}
		if len(folders) == 0 {
			rows.Objects = []fyne.CanvasObject{ui.Inset(ui.NewHint("None. The level's folder and the game's are always searched."), 6, 6)}
		}
		rows.Refresh()
	}
	show()
	add := widget.NewButton("Add Folder…", func() {
		w.chooseFolder("Add a Folder of Doodads", func(folder string) {
			if !slices.Contains(folders, folder) {
				folders = append(folders, folder)
				show()
			}
		})
	})
	content := container.NewVBox(ui.Sized(0, 72, container.NewVScroll(rows)), container.NewHBox(add))
	return preferenceRow{field{"Doodad folders", content}, func() error { w.setDoodadFolders(folders); return nil }}
}

// tail is oneLine for a path, whose end says most.
func tail(path string, most int) string {
	if letters := []rune(path); len(letters) > most {
		path = "…" + string(letters[len(letters)-most+1:])
	}
	return oneLine(path, most)
}

// noticeDoodadHome says so if a doodad has just been saved where levels will not find it.
func (t *drawingTab) noticeDoodadHome() {
	w, folder := t.w, filepath.Dir(t.path())
	found := doodads.NewLibrary(nil, "", w.prefs.DoodadFolders...).Searches(folder)
	levels := slices.DeleteFunc(w.drawings(), func(other *drawingTab) bool { return !other.is(levelio.Level) })
	found = found || len(levels) > 0 && !slices.ContainsFunc(levels, func(level *drawingTab) bool { return !level.library().Searches(folder) })
	switch {
	case !doodads.IsCustom(t.name()):
		t.notices.show("home", "The game has its own “"+t.name()+"”, so levels will not embed this one. Save it under another name.")
	case !found:
		t.notices.show("home", "Only levels in the same folder will find this doodad.", choice{Label: "Offer It in All Levels", Do: func() {
			w.addDoodadFolder(folder)
			t.notices.hide("home")
			t.Say("Added " + tail(folder, 60) + " to the doodad folders in Preferences.")
		}})
	default:
		t.notices.hide("home")
	}
}
