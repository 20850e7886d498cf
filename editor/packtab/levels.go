package packtab

import (
	"cmp"
	"context"
	"errors"
	"os"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"doodlepad/editor/drawtab"
	"doodlepad/editor/shell"
	"doodlepad/editor/ui"
	"doodlepad/editor/words"
	"doodlepad/internal/filename"
	"doodlepad/internal/progress"
	"doodlepad/levelio"
	"doodlepad/levelio/migrate"
	"doodlepad/levelio/pack"
)

var levelFiles = shell.Files("Sketchy Maze levels", string(levelio.Level))

func isLevelName(path string) bool { return filename.Ext(path) == ".level" }

func (p *Tab) chooseLevel() {
	p.w.Shell.ChooseFile("Add Level", levelFiles, func(path string) { p.addPaths([]string{path}) })
}

func (p *Tab) chooseLevelFolder() {
	p.w.Shell.ChooseFolder("Add Folder", func(path string) { p.addPaths([]string{path}) })
}

// DropFiles takes levels, and what may be a folder.
func (p *Tab) DropFiles(paths []string) (rest []string) {
	var taken []string
	for _, path := range paths {
		if ext := filename.Ext(path); ext == pack.Extension || ext == ".doodad" {
			rest = append(rest, path)
		} else {
			taken = append(taken, path)
		}
	}
	if len(taken) > 0 {
		p.addPaths(taken)
	}
	return rest
}

// levelSource fetches one level into a pack's store, in the background.
type levelSource func(context.Context) (*pack.Level, error)

// addPaths adds level files, and those in and below folders.
func (p *Tab) addPaths(paths []string) {
	p.add(func(ctx context.Context) (sources []levelSource) {
		for _, path := range paths {
			for _, file := range levelsAt(ctx, path) {
				sources = append(sources, func(ctx context.Context) (*pack.Level, error) { return p.store.LevelAt(ctx, file) })
			}
		}
		return sources
	})
}

func levelsAt(ctx context.Context, path string) (files []string) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return []string{path}
	}
	jobs, _ := migrate.Find(ctx, path, "") // it fails only when cancelled
	for _, job := range jobs {
		if isLevelName(job.Path) {
			files = append(files, job.Path)
		}
	}
	return files
}

// addableTabs lists the open levels that are not this pack's own.
func (p *Tab) addableTabs() (open []*drawtab.Tab) {
	for _, t := range p.w.Drawings() {
		if t.Is(levelio.Level) && p.editing[t.Name()] != t {
			open = append(open, t)
		}
	}
	return open
}

func (p *Tab) chooseOpenLevels() {
	open, boxes := p.addableTabs(), container.NewVBox()
	for _, t := range open {
		boxes.Add(&widget.Check{Text: words.OneLine(t.Name(), 48), Checked: p.current().Find(t.Name()) < 0})
	}
	list := ui.Sized(0, min(boxes.MinSize().Height, 300), container.NewVScroll(boxes))
	content := container.NewVBox(ui.NewParagraph("The pack gets a copy of each as it is now, with any unsaved changes."), list)
	p.w.Shell.Show("Add Open Levels", shell.MessageWidth, content, shell.Cancel, shell.Choice{Label: "Add", Enter: true, Do: func() {
		var sources []levelSource
		for i, t := range open {
			if boxes.Objects[i].(*widget.Check).Checked {
				snapshot, path := t.Doc().Snapshot(), t.SuggestedPath()
				sources = append(sources, func(ctx context.Context) (*pack.Level, error) { return p.store.LevelOf(ctx, snapshot, path) })
			}
		}
		p.add(func(context.Context) []levelSource { return sources })
	}})
}

// add is one step of undo. A level that cannot be added does not keep out the rest.
func (p *Tab) add(find func(context.Context) []levelSource) {
	p.confirmSignatureLoss(func() {
		next := p.current()
		p.w.Shell.Attempt("Adding levels", "Nothing was added", func(ctx context.Context) (func() error, error) {
			sources, refusals := find(ctx), []string{}
			if len(sources) == 0 {
				return nil, cmp.Or(ctx.Err(), errors.New("there are no .level files to add"))
			}
			for i, source := range sources {
				if err := progress.Step(ctx, i, len(sources)); err != nil {
					return nil, err
				}
				level, err := source(progress.Silent(ctx))
				if err == nil {
					next, err = next.Add(level)
				}
				if err != nil {
					refusals = append(refusals, words.Sentence(err))
				}
			}
			return func() error {
				p.added(next, refusals)
				return nil
			}, ctx.Err()
		})
	})
}

func (p *Tab) added(next pack.Pack, refusals []string) {
	if count := len(next.Levels) - len(p.current().Levels); count > 0 {
		if count == len(next.Levels) && p.file == "" {
			next.Title, next.Author = cmp.Or(next.Title, next.Levels[0].Title), cmp.Or(next.Author, next.Levels[0].Author)
		}
		p.record(next)
		p.choose(len(next.Levels) - 1)
		p.view.status.Say("Added " + words.Counted(count, "level") + ".")
	}
	if len(refusals) > 0 {
		p.w.Shell.Tell(words.Counted(len(refusals), "level")+" could not be added", words.Bullets(refusals))
	}
}
