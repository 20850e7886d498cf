package packtab

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"doodlepad/editor/drawtab"
	"doodlepad/editor/shell"
	"doodlepad/editor/ui"
	"doodlepad/editor/words"
	"doodlepad/internal/filename"
	"doodlepad/levelio"
	"doodlepad/levelio/migrate"
	"doodlepad/levelio/pack"
)

var levelFiles = shell.Files("Sketchy Maze levels", string(levelio.Level))

func isLevelName(path string) bool { return filename.Ext(path) == ".level" }

// chooseLevels offers the other levels beside the one chosen, since the system's dialog takes only one file.
func (p *Tab) chooseLevels() {
	p.w.Shell.ChooseFile("Add Levels", levelFiles, func(chosen string) {
		present := p.current()
		p.w.Shell.Run("Looking for levels", func(context.Context) func() {
			others := levelsBeside(chosen, present)
			if len(others) == 0 {
				return func() { p.add(copiesOfFiles(chosen)) }
			}
			return func() { p.offerOthers(chosen, others) }
		})
	})
}

// levelsBeside returns the names of the other levels in a file's folder that the pack does not have.
func levelsBeside(path string, present pack.Pack) (names []string) {
	entries, _ := os.ReadDir(filepath.Dir(path)) // a folder that cannot be listed has no others
	for _, entry := range entries {
		name := entry.Name()
		isLevel := isLevelName(name) && !entry.IsDir() && !strings.HasPrefix(name, ".")
		if isLevel && name != filepath.Base(path) && present.Find(name) < 0 {
			names = append(names, name)
		}
	}
	return names
}

func (p *Tab) offerOthers(chosen string, others []string) {
	folder, chosenName := filepath.Dir(chosen), filepath.Base(chosen)
	names := append([]string{chosenName}, others...)
	sortByNumbers(names)
	text := "Tick any others in " + words.OneLine(filepath.Base(folder), 40) + " that you want as well."
	p.tickLevels("Add Levels", text, names,
		func(name string) bool { return name == chosenName },
		func(i int) levelSource { return copyOfFile(filepath.Join(folder, names[i])) })
}

func (p *Tab) chooseLevelFolder() {
	p.w.Shell.ChooseFolder("Add Folder", func(path string) { p.addPaths([]string{path}) })
}

// DropFiles takes levels, and what may be a folder.
func (p *Tab) DropFiles(paths []string) (rest []string) {
	var taken []string
	for _, path := range paths {
		ext := filename.Ext(path)
		if ext == pack.Extension || ext == ".doodad" {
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

// addPaths adds level files, and those in and below folders.
func (p *Tab) addPaths(paths []string) {
	p.w.Shell.Attempt("Looking for levels", "Nothing was added", func(ctx context.Context) (func() error, error) {
		var files []string
		for _, path := range paths {
			files = append(files, levelsAt(ctx, path)...)
		}
		return func() error {
			p.add(copiesOfFiles(files...))
			return nil
		}, nil
	})
}

func levelsAt(ctx context.Context, path string) (files []string) {
	info, err := os.Stat(path)
	if err != nil || !info.IsDir() {
		return []string{path}
	}
	jobs, _ := migrate.Find(ctx, path, "") // it fails only when cancelled
	for _, job := range jobs {
		if isLevelName(job.Path) {
			files = append(files, job.Path)
		}
	}
	sortByNumbers(files)
	return files
}

var digits = regexp.MustCompile(`\d+`)

// sortByNumbers puts "Level 2" before "Level 10".
func sortByNumbers(names []string) {
	const width = 12
	keys := map[string]string{}
	for _, name := range names {
		keys[name] = digits.ReplaceAllStringFunc(strings.ToLower(name), func(number string) string {
			return strings.Repeat("0", max(width-len(number), 0)) + number
		})
	}
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(keys[a], keys[b]) })
}

// addableTabs lists the open levels that are not this pack's own.
func (p *Tab) addableTabs() (open []*drawtab.Tab) {
	for _, t := range p.w.Drawings() {
		if t.Is(levelio.Level) && t.Doc().Pack() != p.doc {
			open = append(open, t)
		}
	}
	return open
}

func (p *Tab) chooseOpenLevels() {
	open := p.addableTabs()
	var names []string
	for _, t := range open {
		names = append(names, t.Name())
	}
	p.tickLevels("Add Open Levels", "The pack gets a copy of each as it is now, with any unsaved changes.", names,
		func(name string) bool { return p.current().Find(name) < 0 },
		func(i int) levelSource { return copyOfTab(open[i]) })
}

// tickLevels adds those of some levels that the user ticks.
func (p *Tab) tickLevels(
	title, text string, names []string, ticked func(name string) bool, source func(i int) levelSource,
) {
	boxes, column := make([]*widget.Check, len(names)), container.NewVBox()
	for i, name := range names {
		boxes[i] = &widget.Check{Text: words.OneLine(name, 48), Checked: ticked(name)}
		column.Add(boxes[i])
	}
	tickAll := func(label string, on bool) *widget.Button {
		return &widget.Button{Text: label, Importance: widget.LowImportance, OnTapped: func() {
			for _, box := range boxes {
				box.SetChecked(on)
			}
		}}
	}
	list := ui.Sized(0, min(column.MinSize().Height, 300), container.NewVScroll(column))
	buttons := container.NewHBox(tickAll("All", true), tickAll("None", false))
	content := container.NewVBox(ui.NewParagraph(text), list, buttons)
	p.w.Shell.Form(title, shell.MessageWidth, content, "Add", func() error {
		var sources []levelSource
		for i, box := range boxes {
			if box.Checked {
				sources = append(sources, source(i))
			}
		}
		if len(sources) == 0 {
			return errors.New("tick at least one level")
		}
		p.w.Shell.WhenFree(func() { p.add(sources) })
		return nil
	})
}
