package editor

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
	"github.com/dustin/go-humanize"

	"doodlepad/editor/ui"
	"doodlepad/levelio/chunk"
	"doodlepad/levelio/migrate"
)

func migrateCommands() []*command {
	return []*command{
		{ID: "file.migrateFolder", Title: "Migrate Folder…", Menu: "File", Group: 50, Run: func(w *Window) { w.chooseFolder("Migrate Folder", w.askHowToMigrate) }},
	}
}

func (w *Window) askHowToMigrate(folder string) {
	var encoding chunk.Encoding
	storage := newChoice([]chunk.Encoding{"", chunk.Points, chunk.RLE},
		func(e chunk.Encoding) string {
			return cmp.Or(storageNames[e], "As each file has it, and Compatible for old ones")
		}, &encoding, nil)
	backups := &widget.Check{Text: "Keep each original as NAME.bak", Checked: true}
	start := func(dryRun bool) func() {
		return func() {
			w.migrateFolder(folder, migrate.Options{
				Finisher: w.doodadFolders().Finisher(), Encoding: encoding, NoBackup: !backups.Checked, DryRun: dryRun,
			})
		}
	}
	w.show("Migrate Folder", 500, container.NewVBox(
		ui.NewParagraph("The levels, doodads and levelpacks in and below "+oneLine(folder, 200)+" are rewritten in today's format. "+
			"Each result is read back and compared before it replaces anything."),
		fields(field{"Storage", storage}, field{"", backups}),
	), cancelChoice, choice{Label: "Preview", Do: start(true)}, choice{Label: "Migrate", Enter: true, Do: start(false)})
}

func (w *Window) migrateFolder(folder string, options migrate.Options) {
	w.run("Migrating "+oneLine(filepath.Base(folder), 30), func(ctx context.Context) func() {
		jobs, _ := migrate.Find(ctx, folder, "") // it fails only when cancelled
		results, cancelled := migrate.All(ctx, jobs, options), ctx.Err() != nil
		return func() { w.showMigration(folder, options, results, cancelled) }
	})
}

func (w *Window) showMigration(folder string, options migrate.Options, results []migrate.Result, cancelled bool) {
	title, summary := "Migrated "+oneLine(filepath.Base(folder), 40), migrate.Summary(results, options.DryRun)
	choices := []choice{{Label: "Close", Enter: true, Esc: true}}
	switch {
	case cancelled && len(results) == 0:
		return
	case len(results) == 0:
		w.tell("Nothing to migrate", "There are no levels, doodads or levelpacks in or below "+oneLine(folder, 200)+".")
		return
	case cancelled:
		title, summary = "Cancelled", summary+". The rest are as they were"
	case options.DryRun:
		real := options
		real.DryRun = false
		title, summary = "Preview", summary+". Nothing has been changed yet"
		choices = []choice{cancelChoice, {Label: "Migrate", Enter: true, Do: func() { w.migrateFolder(folder, real) }}}
	}
	w.show(title, 900, container.NewBorder(widget.NewLabel(summary+"."), nil, nil, nil, migrationTable(folder, results, options.DryRun)), choices...)
}

// migrationTable lists the results, with those that need attention first, and under it what there is to say of the chosen one.
func migrationTable(folder string, results []migrate.Result, dryRun bool) fyne.CanvasObject {
	remarkOn := func(r migrate.Result) string {
		if r.Err != nil {
			return sentence(r.Err)
		}
		return strings.Join(r.Notes, "; ")
	}
	quiet := func(r migrate.Result) bool { return remarkOn(r) == "" }
	results = slices.Concat(slices.DeleteFunc(slices.Clone(results), quiet), slices.DeleteFunc(results, func(r migrate.Result) bool { return !quiet(r) }))

	remark := ui.NewParagraph("")
	list := widget.NewList(func() int { return len(results) }, func() fyne.CanvasObject { return migrationRow("", "", "", "") },
		func(i int, row fyne.CanvasObject) {
			r, cells := results[i], row.(*fyne.Container).Objects
			name, _ := filepath.Rel(folder, r.Path) // it was found there
			outcome := cells[3].(*widget.Label)
			outcome.Importance = widget.MediumImportance
			if r.Outcome == migrate.Failed {
				outcome.Importance = widget.DangerImportance
			} else if !quiet(r) {
				outcome.Importance = widget.WarningImportance
			}
			for column, text := range []string{oneLine(name, 200), formText(r.Before), formText(r.After), r.Outcome.Label(dryRun)} {
				cells[column].(*widget.Label).SetText(text)
			}
		})
	list.OnSelected = func(i int) { remark.SetText(oneLine(remarkOn(results[i]), 300)) }
	heading := migrationRow("File", "Before", "After", "Result")
	for _, cell := range heading.Objects {
		cell.(*widget.Label).TextStyle.Bold = true
	}
	table := container.NewVBox(heading, widget.NewSeparator(), ui.Sized(0, float32(min(len(results), 10))*33, list))
	if !quiet(results[0]) {
		list.Select(0)
		table.Add(ui.Sized(0, 68, remark))
	}
	return table
}

func formText(form migrate.Form) string {
	if form.Size == 0 {
		return form.Format
	}
	return strings.TrimPrefix(form.Format+"  ·  "+humanize.Bytes(uint64(form.Size)), "  ·  ")
}

func migrationRow(texts ...string) *fyne.Container {
	row := container.New(shares{0.34, 0.27, 0.27, 0.12})
	for _, text := range texts {
		row.Add(ui.NewClipped(text))
	}
	return row
}

// shares gives each object its part of the width.
type shares []float32

func (shares) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[0].MinSize() }

func (s shares) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	var left float32
	for i, object := range objects {
		object.Move(fyne.NewPos(left, 0))
		object.Resize(fyne.NewSize(s[i]*size.Width, size.Height))
		left += s[i] * size.Width
	}
}
