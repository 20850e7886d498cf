package game

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"doodlepad/editor/drawtab"
	"doodlepad/editor/shell"
	"doodlepad/editor/words"
	"doodlepad/editor/workspace"
	"doodlepad/publish/game"
)

const notInstalled = "Not installed"

// installPlan gathers what is to be installed, in the background.
type installPlan func(context.Context, *game.Files) error

// installFront copies what is in front into the game's profile: a drawing as it is now, and a pack as it is saved.
func installFront(w *drawtab.Window) {
	t := w.Drawing()
	if t != nil {
		installDrawing(t)
		return
	}
	withSavedPack(w, "Install", func(path string) {
		folders := w.DoodadFolders()
		planInstall(w, w.Front(), func(ctx context.Context, files *game.Files) error {
			return files.AddFile(ctx, path, folders)
		})
	})
}

// withSavedPack hands over the file of the pack in front, once that has all the user's changes.
func withSavedPack(w *drawtab.Window, verb string, do func(path string)) {
	front := w.Front()
	saved := func() { w.Shell.WhenFree(func() { do(front.Path()) }) }
	if !front.Modified() && front.Path() != "" {
		saved()
		return
	}
	w.Shell.Ask("Save "+words.OneLine(front.Name(), 40)+" first?", "A levelpack is taken from its file.",
		shell.Cancel, shell.Choice{Label: "Save and " + verb, Enter: true, Do: func() { front.Save(false, saved) }})
}

func installDrawing(t *drawtab.Tab) {
	snapshot, library, name := t.Doc().Snapshot(), t.Doodads.Library(), filepath.Base(t.SuggestedPath())
	planInstall(t.Window, t, func(ctx context.Context, files *game.Files) error {
		return files.AddDrawing(ctx, name, *snapshot, library)
	})
}

func planInstall(w *drawtab.Window, from workspace.Tab, plan installPlan) {
	open, chosen := w.OpenFiles(), w.Prefs.Game
	w.Shell.WhenFree(func() {
		w.Shell.Attempt("Preparing to install", notInstalled, func(ctx context.Context) (func() error, error) {
			profiles, err := profilesOf(ctx, chosen)
			if err != nil {
				return nil, err
			}
			var files game.Files
			err = plan(ctx, &files)
			if err != nil {
				return nil, err
			}
			in := files.Plan(ctx, profiles...)
			// What was opened from the profile is installed by saving it.
			inProfile := in.LeaveOut(func(path string) bool { return from != nil && open.TabOf(path) == from })
			return func() error {
				if inProfile && from.Modified() {
					from.Save(false, nil)
				}
				confirmInstall(w, in)
				return nil
			}, nil
		})
	})
}

func confirmInstall(w *drawtab.Window, in *game.Installation) {
	replaced := in.Replaced()
	if len(replaced) == 0 {
		runInstall(w, in)
		return
	}
	choices := []shell.Choice{shell.Cancel, {Label: "Replace", Danger: true, Do: func() { runInstall(w, in) }}}
	kept := in.KeepingDoodads()
	if len(kept.Copies) < len(in.Copies) && len(kept.Copies) > 0 {
		keep := shell.Choice{Label: "Keep Its Doodads", Do: func() { runInstall(w, kept) }}
		choices = slices.Insert(choices, 1, keep)
	}
	w.Shell.Ask("Replace "+words.Counted(len(replaced), "file")+" in the game's profile?",
		"What is there differs, and is kept as an earlier version:\n\n"+profileFiles(replaced), choices...)
}

func installer(w *drawtab.Window, in *game.Installation) func(context.Context) error {
	return func(ctx context.Context) error { return in.Run(ctx, w.Env.Files) }
}

func runInstall(w *drawtab.Window, in *game.Installation) {
	w.Shell.Write("Installing", notInstalled, installer(w, in), func() {
		var copied []string
		for _, c := range in.Copies {
			copied = append(copied, c.Path)
		}
		text := "It was already up to date in " + strings.Join(in.Profiles, " and ") + "."
		if len(copied) > 0 {
			text = "Copied to " + strings.Join(in.Profiles, " and ") + ":\n\n" + profileFiles(copied)
		}
		if len(in.Missing) > 0 {
			text += "\n\nNot found, so the game will lack them: " + words.Listed(in.Missing) + "."
		}
		if len(in.Warnings) > 0 {
			text += "\n\nNot every game can play it:\n" + words.Bullets(in.Warnings)
		}
		if in.StillAttached {
			text += "\n\nThe file itself lies there, and keeps doodads attached, " +
				"which the game's free edition refuses. The Attachments panel can detach them."
		}
		w.Shell.Tell("Installed in Sketchy Maze", text)
		w.ReloadDoodads()
	})
}

// profileFiles lists the first few of some files by their folder and name.
func profileFiles(paths []string) string {
	var lines []string
	for _, path := range paths {
		lines = append(lines, words.OneLine(filepath.Join(filepath.Base(filepath.Dir(path)), filepath.Base(path)), 60))
	}
	return words.Bullets(slices.Compact(lines))
}
