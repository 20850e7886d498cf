// Package migrate rewrites a whole folder of old files.
package migrate

import (
	"cmp"
	"context"
	"path/filepath"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"doodlepad/editor/command"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/shell"
	"doodlepad/editor/ui"
	"doodlepad/editor/words"
	"doodlepad/levelio/chunk"
	"doodlepad/levelio/migrate"
)

// Install adds the feature to a window.
func Install(w *drawtab.Window) {
	w.Commands.Add(&command.Command{ID: "file.migrateFolder", Title: "Migrate Folder…", Menu: "File", Group: 50,
		Run: func() {
			w.Shell.ChooseFolder("Migrate Folder", func(folder string) { askHowToMigrate(w, folder) })
		}})
}

func askHowToMigrate(w *drawtab.Window, folder string) {
	var encoding chunk.Encoding
	storage := ui.NewChoice([]chunk.Encoding{"", chunk.Points, chunk.RLE},
		func(e chunk.Encoding) string {
			return cmp.Or(words.Storage[e], "As each file has it, and Compatible for old ones")
		}, &encoding, nil)
	backups := &widget.Check{Text: "Keep each original as NAME.bak", Checked: true}
	start := func(dryRun bool) func() {
		return func() {
			options := w.DoodadFolders().Migration(false)
			options.Files = w.Env.Files
			options.Encoding, options.NoBackup, options.DryRun = encoding, !backups.Checked, dryRun
			migrateFolder(w, folder, options)
		}
	}
	w.Shell.Show("Migrate Folder", 500, container.NewVBox(
		ui.NewParagraph("The levels, doodads and levelpacks in and below "+words.OneLine(folder, 200)+
			" are rewritten in today's format. "+
			"Each result is read back and compared before it replaces anything."),
		ui.Fields(ui.Row("Storage", storage), ui.Row("", backups)),
	), shell.Cancel, shell.Choice{Label: "Preview", Do: start(true)},
		shell.Choice{Label: "Migrate", Enter: true, Do: start(false)})
}

func migrateFolder(w *drawtab.Window, folder string, options migrate.Options) {
	w.Shell.Run("Migrating "+words.OneLine(filepath.Base(folder), 30), func(ctx context.Context) func() {
		jobs, _ := migrate.Find(ctx, folder, "") // it fails only when cancelled
		results, cancelled := migrate.All(ctx, jobs, options), ctx.Err() != nil
		return func() { showMigration(w, folder, options, results, cancelled) }
	})
}

func showMigration(
	w *drawtab.Window, folder string, options migrate.Options, results []migrate.Result, cancelled bool,
) {
	title := "Migrated “" + words.OneLine(filepath.Base(folder), 40) + "”"
	summary := migrate.Summary(results, options.DryRun)
	choices := []shell.Choice{{Label: "Close", Enter: true, Esc: true}}
	switch {
	case cancelled && len(results) == 0:
		return
	case len(results) == 0:
		w.Shell.Tell("Nothing to migrate",
			"There are no levels, doodads or levelpacks in or below "+words.OneLine(folder, 200)+".")
		return
	case cancelled:
		title, summary = "Cancelled", summary+". The rest are as they were"
	case options.DryRun:
		real := options
		real.DryRun = false
		title, summary = "Preview", summary+". Nothing has been changed yet"
		choices = []shell.Choice{shell.Cancel,
			{Label: "Migrate", Enter: true, Do: func() { migrateFolder(w, folder, real) }}}
	}
	w.Shell.Show(title, 900, container.NewBorder(widget.NewLabel(summary+"."), nil, nil, nil,
		migrationTable(folder, results, options.DryRun)), choices...)
}
