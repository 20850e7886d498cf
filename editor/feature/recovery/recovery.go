// Package recovery offers the work that a killed or crashed editor left unsaved, and keeps the log of a crash.
package recovery

import (
	"context"
	"path/filepath"

	"github.com/dustin/go-humanize"

	"doodlepad/editor/document"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/packtab"
	"doodlepad/editor/shell"
	"doodlepad/editor/words"
)

// Install adds the feature to a window, and starts looking for unsaved work.
func Install(w *drawtab.Window) {
	crashes := startCrashLog(filepath.Join(w.StateDir, "crashes"))
	w.AtExit(crashes.close)
	go func() {
		for _, work := range w.Env.FindUnsaved() {
			crash := crashes.since(work.Written)
			w.Shell.Post(func() { w.Shell.WhenFree(func() { askToRecover(w, work, crash) }) })
		}
	}()
}

func askToRecover(w *drawtab.Window, work *document.Unsaved, crash string) {
	kind := "drawing"
	if work.IsPack {
		kind = "pack"
	}
	text := "Doodlepad ended before this " + kind + " was saved. It was last changed " +
		humanize.Time(work.Written) + "."
	if work.Path != "" {
		text += "\n\nIts file: " + work.Path
	}
	if work.InPack.Path != "" {
		text += "\n\nIts pack: " + work.InPack.Path
	}
	if crash != "" {
		text += "\n\nCrash log: " + crash
	}
	w.Shell.Ask("Recover "+words.OneLine(work.Name, 40)+"?", text,
		shell.Choice{Label: "Discard", Danger: true, Do: func() {
			w.Shell.Run("Discarding", func(context.Context) func() {
				work.Discard()
				return nil
			})
		}},
		shell.Choice{Label: "Later", Esc: true, Do: work.Release},
		shell.Choice{Label: "Recover", Enter: true, Do: func() { restore(w, work) }})
}

func restore(w *drawtab.Window, work *document.Unsaved) {
	open := w.OpenFiles()
	w.Shell.AttemptOr("Recovering", func(ctx context.Context) (func() error, error) {
		show, err := load(ctx, w, work)
		if err != nil {
			return nil, err
		}
		twin := open.TabOf(work.Path)
		return func() error {
			if twin != nil && twin.Modified() {
				work.Path = "" // two tabs never share a file
			} else if twin != nil {
				w.RemoveTab(twin)
			}
			show()
			return nil
		}, nil
	}, func(err error) {
		if err != nil {
			work.Release()
		}
		w.Shell.Fail("Cannot recover "+words.OneLine(work.Name, 40), err)
	})
}

// load reads the work in the background, and returns what shows it in a tab.
func load(ctx context.Context, w *drawtab.Window, work *document.Unsaved) (show func(), err error) {
	if work.IsPack {
		restore, err := work.LoadPack()
		return func() { packtab.Show(w, restore(w.Env)) }, err
	}
	drawing, missing, err := work.Load(ctx)
	if err != nil {
		return nil, err
	}
	opening := w.Prepare(drawing)
	opening.Restore = work.Restore
	return func() {
		packtab.ReturnLevel(opening.Show())
		if missing != "" {
			w.Shell.Tell("Part of "+words.OneLine(work.Name, 40)+" is missing", missing)
		}
	}, nil
}
