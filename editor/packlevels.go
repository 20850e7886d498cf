package editor

import (
	"cmp"
	"context"
	"errors"
	"os"
	"strings"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"doodlepad/editor/document"
	"doodlepad/editor/ui"
	"doodlepad/internal/filename"
	"doodlepad/internal/progress"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/levelio/migrate"
	"doodlepad/levelio/pack"
	"doodlepad/levelio/safefile"
)

var levelFiles = fileType{"Sketchy Maze levels", []string{string(levelio.Level)}}

func isLevelName(path string) bool { return filename.Ext(path) == ".level" }

func (p *packTab) chooseLevel() {
	p.w.chooseFile("Add Level", levelFiles, func(path string) { p.addPaths([]string{path}) })
}

func (p *packTab) chooseLevelFolder() {
	p.w.chooseFolder("Add Folder", func(path string) { p.addPaths([]string{path}) })
}

// dropFiles takes levels, and what may be a folder.
func (p *packTab) dropFiles(paths []string) (rest []string) {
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
func (p *packTab) addPaths(paths []string) {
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
func (p *packTab) addableTabs() (open []*drawingTab) {
	for _, t := range p.w.drawings() {
		if t.is(levelio.Level) && p.editing[t.name()] != t {
			open = append(open, t)
		}
	}
	return open
}

func (p *packTab) chooseOpenLevels() {
	open, boxes := p.addableTabs(), container.NewVBox()
	for _, t := range open {
		boxes.Add(&widget.Check{Text: oneLine(t.name(), 48), Checked: p.now().Find(t.name()) < 0})
	}
	list := ui.Sized(0, min(boxes.MinSize().Height, 300), container.NewVScroll(boxes))
	content := container.NewVBox(ui.NewParagraph("The pack gets a copy of each as it is now, with any unsaved changes."), list)
	p.w.show("Add Open Levels", messageWidth, content, cancelChoice, choice{Label: "Add", Enter: true, Do: func() {
		var sources []levelSource
		for i, t := range open {
			if boxes.Objects[i].(*widget.Check).Checked {
				snapshot, path := t.doc.Snapshot(), t.suggestedPath()
				sources = append(sources, func(ctx context.Context) (*pack.Level, error) { return p.store.LevelOf(ctx, snapshot, path) })
			}
		}
		p.add(func(context.Context) []levelSource { return sources })
	}})
}

// add is one step of undo. A level that cannot be added does not keep out the rest.
func (p *packTab) add(find func(context.Context) []levelSource) {
	p.unsigned(func() {
		next := p.now()
		p.w.attempt("Adding levels", "Nothing was added", func(ctx context.Context) (func() error, error) {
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
					refusals = append(refusals, sentence(err))
				}
			}
			return func() error { p.added(next, refusals); return nil }, ctx.Err()
		})
	})
}

func (p *packTab) added(next pack.Pack, refusals []string) {
	if count := len(next.Levels) - len(p.now().Levels); count > 0 {
		if count == len(next.Levels) && p.file == "" {
			next.Title, next.Author = cmp.Or(next.Title, next.Levels[0].Title), cmp.Or(next.Author, next.Levels[0].Author)
		}
		p.record(next)
		p.choose(len(next.Levels) - 1)
		p.view.say("Added " + counted(count, "level") + ".")
	}
	if len(refusals) > 0 {
		p.w.tell(counted(len(refusals), "level")+" could not be added", bullets(refusals))
	}
}

// bullets lists the first few lines of many.
func bullets(lines []string) string {
	const most = 5
	text := "• " + strings.Join(lines[:min(len(lines), most)], "\n• ")
	if len(lines) > most {
		text += "\n• and " + counted(len(lines)-most, "other")
	}
	return text
}

// editLevel opens the chosen level in a tab whose saves go back into the pack.
func (p *packTab) editLevel() {
	w, level := p.w, p.now().Levels[p.selected]
	if t := p.editing[level.Filename]; t != nil && t.path() == "" {
		w.activate(t)
		return
	}
	place, folders := pack.Place{Path: level.Path, Pack: p.now()}, w.doodadFolders()
	w.attempt("Opening", "Cannot open "+oneLine(level.Filename, 40), func(context.Context) (func() error, error) {
		drawing, err := takeOut(level)
		if err != nil {
			return nil, err
		}
		folders.Embed(drawing, place) // as the build will, so that the tab keeps them if the pack is closed
		look := prepareLook(drawing)
		return func() error {
			doc := document.New(w.env, drawing)
			doc.SetName(level.Filename)
			t := newDrawingTab(w, doc, look)
			t.setPackPlace(place)
			p.adopt(t, level.Filename)
			return nil
		}, nil
	})
}

// takeOut reads a level with all its chunks staged: recovery has no file to find them in, and the pack may be closed first.
func takeOut(level *pack.Level) (*levelio.Drawing, error) {
	data, err := level.Bytes()
	if err != nil {
		return nil, err
	}
	drawing, err := levelio.Parse(data)
	if err != nil {
		return nil, safefile.Named(level.Filename, err)
	}
	drawing.UUID = cmp.Or(drawing.UUID, level.UUID)
	layer := &drawing.Layers[0]
	blobs, err := chunk.AllBlobs(layer.Pixels)
	layer.Pixels = &chunk.Snapshot{ChunkSize: layer.Pixels.Size(), Staged: blobs}
	return drawing, err
}

func (p *packTab) adopt(t *drawingTab, filename string) {
	p.editing[filename] = t
	t.saveBack = func(then func()) { p.saveLevel(t, filename, then) }
	t.whenClosed = append(t.whenClosed, func() {
		if p.editing[filename] == t {
			delete(p.editing, filename)
		}
	})
	p.w.addTab(t)
	t.Say("This level is in " + p.name() + ". Saving it saves the pack.")
}
