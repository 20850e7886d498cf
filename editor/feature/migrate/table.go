package migrate

import (
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
	"github.com/dustin/go-humanize"

	"doodlepad/editor/ui"
	"doodlepad/editor/words"
	"doodlepad/levelio"
	"doodlepad/levelio/migrate"
)

// migrationTable lists the results, with those that need attention first, and under it what there
// is to say of the chosen one.
func migrationTable(folder string, results []migrate.Result, dryRun bool) fyne.CanvasObject {
	remarkOn := func(r migrate.Result) string {
		if r.Err != nil {
			return words.Sentence(r.Err)
		}
		if r.AmongVersions {
			const kept = "Its original could not be a .bak, and is under File › Earlier Versions"
			return strings.Join(append([]string{kept}, r.Notes...), "; ")
		}
		return strings.Join(r.Notes, "; ")
	}
	quiet := func(r migrate.Result) bool { return remarkOn(r) == "" }
	urgent := slices.DeleteFunc(slices.Clone(results), quiet)
	rest := slices.DeleteFunc(results, func(r migrate.Result) bool { return !quiet(r) })
	results = slices.Concat(urgent, rest)

	remark := ui.NewParagraph("")
	list := widget.NewList(func() int { return len(results) },
		func() fyne.CanvasObject { return migrationRow("", "", "", "") },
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
			texts := []string{words.OneLine(name, 200), formText(r.Before), formText(r.After), r.Outcome.Label(dryRun)}
			for column, text := range texts {
				cells[column].(*widget.Label).SetText(text)
			}
		})
	list.OnSelected = func(i int) { remark.SetText(words.OneLine(remarkOn(results[i]), 300)) }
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
		return formatText(form)
	}
	return strings.TrimPrefix(formatText(form)+"  ·  "+humanize.Bytes(uint64(form.Size)), "  ·  ")
}

// formatText has the words of the dialogs, not those of the file format.
func formatText(form migrate.Form) string {
	storage, _, _ := strings.Cut(words.Storage[form.Drawing.Encoding], ":")
	switch form.Drawing.Container {
	case levelio.PlainJSON, levelio.GzipJSON:
		return "Old format"
	case levelio.GameZip:
		return "Saved by the game"
	case levelio.OurZip:
		return storage
	}
	return words.Capitalised(form.Format)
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
