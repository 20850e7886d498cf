package game

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"doodlepad/editor/drawtab"
	"doodlepad/editor/packtab"
	"doodlepad/editor/shell"
	"doodlepad/editor/words"
	"doodlepad/internal/filename"
	"doodlepad/publish/game"
	"doodlepad/publish/share"
)

func isZip(path string) bool { return filename.Ext(path) == share.Extension }

// receiveAll asks what to do with each zip that a friend has sent.
func receiveAll(w *drawtab.Window, paths []string) {
	for _, path := range paths {
		name := words.OneLine(filepath.Base(path), 40)
		w.Shell.WhenFree(func() {
			w.Shell.Attempt("Reading "+name, "Cannot open "+name, func(context.Context) (func() error, error) {
				received, err := share.Open(path)
				return func() error {
					askAboutZip(w, name, received)
					return nil
				}, err
			})
		})
	}
}

func askAboutZip(w *drawtab.Window, name string, received *share.Received) {
	text := "Install puts these in the game, ready to play. Open shows a copy here.\n\n" + listFiles(received.Files)
	if len(received.Ignored) > 0 {
		text += "\n\nThese have no place in the game's folder, and are left out:\n" + words.Bullets(received.Ignored)
	}
	w.Shell.Ask(name, text, shell.Cancel,
		shell.Choice{Label: "Open", Do: func() { openReceived(w, name, received) }},
		shell.Choice{Label: "Install", Enter: true, Do: func() { planInstall(w, nil, received.AddTo) }})
}

// openReceived opens the levels and packs, or if there are none the doodads, as copies without a file.
func openReceived(w *drawtab.Window, name string, received *share.Received) {
	files := slices.DeleteFunc(slices.Clone(received.Files), game.File.IsDoodad)
	if len(files) == 0 {
		files = received.Files
	}
	for _, file := range files {
		w.Shell.WhenFree(func() {
			w.Shell.Attempt("Opening", "Cannot open "+name, func(context.Context) (func() error, error) {
				show, err := loadReceived(w, received, file)
				if err != nil {
					return nil, fmt.Errorf("%s: %w", file.Name, err)
				}
				return func() error {
					show()
					return nil
				}, nil
			})
		})
	}
}

func loadReceived(w *drawtab.Window, received *share.Received, file game.File) (show func(), err error) {
	if file.Folder == game.ProfilePacks {
		return packtab.LoadCopy(w, file.Name, file.Data)
	}
	drawing, err := received.Drawing(file)
	if err != nil {
		return nil, err
	}
	opening := w.Prepare(drawing)
	opening.Name = file.Name
	return func() { opening.Show() }, nil
}
