// Package pictures imports pictures as drawings, and exports drawings as pictures.
package pictures

import (
	"doodlepad/editor/command"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/workspace"
	"doodlepad/picture"
)

// Install adds the feature to a window. importPhoto takes over a picture that is a drawing on paper.
func Install(w *drawtab.Window, importPhoto func(path string)) {
	importAll := func(paths []string) { importPictures(w, paths, importPhoto) }
	chooseOne := func() {
		w.Shell.ChooseFile("Import Picture", pictureFiles, func(path string) { importAll([]string{path}) })
	}
	w.AddImporter(workspace.Importer{Accepts: picture.HasExtension, Import: importAll})
	w.Commands.Add(
		&command.Command{ID: "file.importPicture", Title: "Import Picture…", Menu: "File", Group: 40,
			Keys: "Ctrl+Shift+O", Run: chooseOne},
		&command.Command{ID: "file.exportPicture", Title: "Export Picture…", Menu: "File", Group: 40,
			Keys: "Ctrl+Shift+E", Enabled: w.HasDrawing, Run: w.On(exportPicture)},
	)
}
