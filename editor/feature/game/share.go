package game

import (
	"cmp"
	"context"
	"path"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	fynecanvas "fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"doodlepad/editor/drawtab"
	"doodlepad/editor/shell"
	"doodlepad/editor/ui"
	"doodlepad/editor/words"
	"doodlepad/internal/filename"
	"doodlepad/publish/game"
	"doodlepad/publish/share"
)

const notShared = "Not shared"

// shareFront shares a level as it is now, or a pack as it is saved.
func shareFront(w *drawtab.Window) {
	t := w.Drawing()
	if t == nil {
		withSavedPack(w, "Share", func(path string) {
			folders := w.DoodadFolders()
			prepareShare(w, path, func(ctx context.Context) (*share.Bundle, error) {
				return share.File(ctx, path, folders)
			})
		})
		return
	}
	snapshot, library, path := t.Doc().Snapshot(), t.Doodads.Library(), t.SuggestedPath()
	prepareShare(w, path, func(ctx context.Context) (*share.Bundle, error) {
		return share.Level(ctx, filepath.Base(path), snapshot, library)
	})
}

func prepareShare(w *drawtab.Window, source string, prepare func(context.Context) (*share.Bundle, error)) {
	w.Shell.Attempt("Preparing to share", notShared, func(ctx context.Context) (func() error, error) {
		bundle, err := prepare(ctx)
		return func() error {
			askToShare(w, bundle, filename.TrimExt(source)+share.Extension)
			return nil
		}, err
	})
}

func askToShare(w *drawtab.Window, bundle *share.Bundle, suggested string) {
	const width, pictureWidth, pictureHeight = 700, 280, 200
	picture := fynecanvas.NewImageFromResource(fyne.NewStaticResource("page.png", bundle.Picture))
	picture.FillMode = fynecanvas.ImageFillContain
	text := container.NewVBox(ui.NewParagraph("Your friend gets one zip, which plays in both editions of the game. " +
		"A note in it says where to unpack it.\n\n" + listFiles(bundle.All)))
	save := shell.Choice{Label: "Save Zip…", Enter: true, Do: func() {
		w.Shell.ChooseTarget("Share", suggested, shell.Files("Zip files", "zip"), func(path string) {
			write := func(context.Context) error { return bundle.Save(path, w.Env.Files) }
			w.Shell.Write("Sharing", notShared, write, func() { w.Shell.Tell("Ready to send", path) })
		})
	}}
	faults := bundle.Errors
	if len(faults) == 0 && len(bundle.Missing) > 0 {
		faults = []string{"A script needs " + words.Listed(bundle.Missing) + ", which cannot be found"}
	}
	if len(faults) > 0 {
		heading := "Your friend will meet " + words.Counted(len(faults), "error") + ":\n"
		warning := ui.NewParagraph(heading + words.Bullets(faults))
		warning.Importance = widget.DangerImportance
		text.Objects = []fyne.CanvasObject{warning, text.Objects[0]}
		save.Label, save.Enter = "Share Anyway…", false
	}
	shown := container.NewVBox(ui.OnDesk(pictureWidth, pictureHeight, picture))
	title := "Share " + words.OneLine(cmp.Or(bundle.Title, bundle.Name()), 50)
	w.Shell.Show(title, width, container.NewBorder(nil, nil, ui.Inset(shown, 6, 0), nil, text), shell.Cancel, save)
}

// listFiles lists levels and packs before their doodads.
func listFiles(files []game.File) string {
	var lines []string
	for _, file := range slices.Backward(files) {
		lines = append(lines, words.OneLine(path.Join(file.Folder, file.Name), 60))
	}
	return words.Bullets(lines)
}
