package editor

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"strings"

	"doodlepad/levelio/pack"
	"doodlepad/levelio/safefile"
)

var packFiles = fileType{"Sketchy Maze levelpacks", []string{strings.TrimPrefix(pack.Extension, ".")}}

func (p *packTab) save(as bool, then func()) {
	if !as && p.file != "" && p.now().Signature != "" && !p.modified() && then == nil {
		p.view.say("Nothing has changed.")
		return
	}
	p.unsigned(func() {
		if !as && p.file != "" {
			p.saveTo(p.file, p.stamp, then)
			return
		}
		suggested := cmp.Or(p.file, cmp.Or(fileNameOf(p.now().Title), "Untitled")+pack.Extension)
		p.w.chooseSaveTarget(p, "Save As", suggested, packFiles, func(path string) { p.saveTo(path, safefile.Stamp{}, then) })
	})
}

// saveTo replaces only the version of the file that expect describes, unless that is zero.
func (p *packTab) saveTo(path string, expect safefile.Stamp, then func()) {
	whole := p.now()
	options := pack.SaveOptions{
		Options: pack.Options{Finisher: p.w.doodadFolders().Finisher(), Lenient: p.lenient},
		File:    safefile.Options{Expect: expect},
		Backup:  path == p.file && p.holdsOriginal,
	}
	p.w.run("Saving "+oneLine(filepath.Base(path), 40), func(ctx context.Context) func() {
		saved, err := pack.Save(ctx, path, whole, options)
		if err != nil {
			return func() { p.saveFailed(err, path, expect, then) }
		}
		built, _ := p.store.Follow(whole, path) // if that fails, the next save builds those levels again
		return func() {
			p.states[p.at], p.savedAt, p.file, p.stamp, p.holdsOriginal = built, p.at, path, saved.Stamp, false
			p.w.noteRecent(path)
			p.show()
			p.view.say(savedRemark(p.name(), saved.Saved))
			if then != nil {
				then()
			}
		}
	})
}

func (p *packTab) saveFailed(err error, path string, expect safefile.Stamp, then func()) {
	title, saveAs := oneLine(p.name(), 40)+" was not saved", choice{Label: "Save As…", Enter: true, Do: func() { p.save(true, then) }}
	p.view.say("Not saved.")
	switch {
	case errors.Is(err, context.Canceled):
	case errors.Is(err, pack.ErrDoodads):
		p.w.ask(title, bullets(strings.Split(err.Error(), "\n")[1:]), choice{Label: "Save Anyway", Do: func() {
			p.lenient = true
			p.saveTo(path, expect, then)
		}}, choice{Label: "Close", Enter: true, Esc: true})
	case errors.Is(err, safefile.ErrChanged):
		p.w.ask(title, "Another program has changed the file since you opened it. You can replace their version, or save yours under another name.",
			choice{Label: "Replace", Danger: true, Do: func() { p.saveTo(path, safefile.Stamp{}, then) }}, cancelChoice, saveAs)
	default:
		p.w.ask(title, sentence(err)+"\n\nYour pack is still open, and the file is whole.", choice{Label: "Close", Esc: true}, saveAs)
	}
}

// saveLevel puts an open level back, and saves the pack. The level counts as saved only once the pack is on the disk.
func (p *packTab) saveLevel(t *drawingTab, filename string, then func()) {
	markSaved := func() { t.markSaved("Saved "+filename+" in "+p.name()+".", then) }
	p.unsigned(func() {
		snapshot, next := t.doc.Snapshot(), p.now()
		p.w.attempt("Saving "+oneLine(filename, 40), "The level was not saved", func(ctx context.Context) (func() error, error) {
			level, err := p.store.LevelOf(ctx, snapshot, filename)
			if i := next.Find(filename); err == nil && i >= 0 {
				next = next.Replace(i, level)
			} else if err == nil { // it has been removed meanwhile
				next, err = next.Add(level)
			}
			return func() error {
				p.record(next)
				p.save(false, markSaved)
				return nil
			}, err
		})
	})
}
