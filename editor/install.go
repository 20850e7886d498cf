package editor

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"doodlepad/doodads"
	"doodlepad/levelio/safefile"
)

const notInstalled = "Not installed"

// installPlan plans an installation, in the background.
type installPlan func(context.Context) (*doodads.Installation, error)

// install copies what is in front into the game's profile: a drawing as it is now, and a pack as it is saved.
func (w *Window) install() {
	if t := w.drawing(); t != nil {
		t.install()
		return
	}
	front := w.active
	saved := func() {
		path, library := front.path(), doodads.NewLibrary(nil, front.path(), w.doodadFolders()...)
		w.planInstall(front, func(ctx context.Context) (*doodads.Installation, error) {
			file, err := os.ReadFile(path)
			if err != nil {
				return nil, safefile.Named(path, err)
			}
			return library.PlanPack(ctx, filepath.Base(path), file)
		})
	}
	if front.modified() || front.path() == "" {
		w.ask("Save "+oneLine(front.name(), 40)+" first?", "A levelpack is installed from its file.",
			cancelChoice, choice{Label: "Save and Install", Enter: true, Do: func() { front.save(false, saved) }})
	} else {
		saved()
	}
}

func (t *drawingTab) install() {
	snapshot, library, finish := t.doc.Snapshot(), t.library(), t.saveFinisher("")
	name := filepath.Base(t.suggestedPath())
	t.w.planInstall(t, func(ctx context.Context) (*doodads.Installation, error) {
		if err := finish(ctx, snapshot); err != nil {
			return nil, err
		}
		return library.PlanDrawing(ctx, name, snapshot)
	})
}

func (w *Window) planInstall(from tab, plan installPlan) {
	open := w.tabsByPath()
	w.whenFree(func() {
		w.attempt("Preparing to install", notInstalled, func(ctx context.Context) (func() error, error) {
			in, err := plan(ctx)
			if err != nil {
				return nil, err
			}
			// What was opened from the profile is installed by saving it.
			planned := len(in.Copies)
			in.Copies = slices.DeleteFunc(in.Copies, func(c doodads.Copy) bool { return sameFile(open, c.Path) == from })
			return func() error {
				if len(in.Copies) < planned && from.modified() {
					from.save(false, nil)
				}
				w.confirmInstall(in)
				return nil
			}, nil
		})
	})
}

func (w *Window) confirmInstall(in *doodads.Installation) {
	replaced := in.Replaced()
	if len(replaced) == 0 {
		w.runInstall(in)
		return
	}
	choices := []choice{cancelChoice, {Label: "Replace", Danger: true, Do: func() { w.runInstall(in) }}}
	if kept := in.KeepingDoodads(); len(kept.Copies) < len(in.Copies) && len(kept.Copies) > 0 {
		choices = slices.Insert(choices, 1, choice{Label: "Keep Its Doodads", Do: func() { w.runInstall(kept) }})
	}
	w.ask("Replace "+counted(len(replaced), "file")+" in the game's profile?", "The game has other files of these names:\n\n"+profileFiles(replaced), choices...)
}

func (w *Window) runInstall(in *doodads.Installation) {
	w.attempt("Installing", notInstalled, func(ctx context.Context) (func() error, error) {
		return func() error {
			var copied []string
			for _, c := range in.Copies {
				copied = append(copied, c.Path)
			}
			text := "It was already up to date in " + strings.Join(in.Profiles, " and ") + "."
			if len(copied) > 0 {
				text = "Copied to " + strings.Join(in.Profiles, " and ") + ":\n\n" + profileFiles(copied)
			}
			if len(in.Missing) > 0 {
				text += "\n\nNot found, so the game will lack them: " + listed(in.Missing) + "."
			}
			w.tell("Installed in Sketchy Maze", text)
			w.reloadDoodads()
			return nil
		}, in.Run(ctx)
	})
}

// profileFiles lists the first few of some files by their folder and name.
func profileFiles(paths []string) string {
	var lines []string
	for _, path := range paths {
		lines = append(lines, oneLine(filepath.Join(filepath.Base(filepath.Dir(path)), filepath.Base(path)), 60))
	}
	return bullets(slices.Compact(lines))
}
