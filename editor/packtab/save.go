package packtab

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"strings"

	"doodlepad/editor/drawtab"
	"doodlepad/editor/openfile"
	"doodlepad/editor/shell"
	"doodlepad/editor/words"
	"doodlepad/levelio/pack"
	"doodlepad/levelio/safefile"
	"doodlepad/publish"
)

// Save is workspace.Tab's.
func (p *Tab) Save(as bool, then func()) {
	if !as && p.file != "" && p.current().Signature != "" && !p.Modified() && then == nil {
		p.view.status.Say("Nothing has changed.")
		return
	}
	p.confirmSignatureLoss(func() {
		if !as && p.file != "" {
			p.saveTo(p.file, p.stamp, then)
			return
		}
		suggested := cmp.Or(p.file, cmp.Or(words.FileName(p.current().Title), "Untitled")+pack.Extension)
		p.w.ChooseSaveTarget(p, "Save As", suggested, strings.TrimPrefix(pack.Extension, "."), func(path string) { p.saveTo(path, safefile.Stamp{}, then) })
	})
}

// saveTo replaces only the version of the file that expect describes, unless that is zero.
func (p *Tab) saveTo(path string, expect safefile.Stamp, then func()) {
	whole := p.current()
	options := pack.SaveOptions{
		Options: pack.Options{Prepare: p.w.DoodadFolders().ForBuild(publish.ForPack), Lenient: p.lenient, Store: p.store},
		File:    safefile.Options{Expect: expect},
		Backup:  path == p.file && p.holdsOriginal,
	}
	p.w.Shell.Run("Saving "+words.OneLine(filepath.Base(path), 40), func(ctx context.Context) func() {
		saved, err := pack.Save(ctx, path, whole, options)
		if err != nil {
			return func() { p.saveFailed(err, path, expect, then) }
		}
		built := whole
		built.Levels = saved.Levels
		return func() {
			p.states[p.at], p.savedAt, p.file, p.stamp, p.holdsOriginal = built, p.at, path, saved.Stamp, false
			p.w.NoteRecent(path)
			p.show()
			p.view.status.Say(openfile.SavedRemark(p.Name(), saved.Saved))
			if then != nil {
				then()
			}
		}
	})
}

func (p *Tab) saveFailed(err error, path string, expect safefile.Stamp, then func()) {
	title, saveAs := words.OneLine(p.Name(), 40)+" was not saved", shell.Choice{Label: "Save As…", Enter: true, Do: func() { p.Save(true, then) }}
	p.view.status.Say("Not saved.")
	switch {
	case errors.Is(err, context.Canceled):
	case errors.Is(err, pack.ErrDoodads):
		p.w.Shell.Ask(title, words.Bullets(strings.Split(err.Error(), "\n")[1:]), shell.Choice{Label: "Save Anyway", Do: func() {
			p.lenient = true
			p.saveTo(path, expect, then)
		}}, shell.Choice{Label: "Close", Enter: true, Esc: true})
	case errors.Is(err, safefile.ErrChanged):
		p.w.Shell.Ask(title, "Another program has changed the file since you opened it. You can replace their version, or save yours under another name.",
			shell.Choice{Label: "Replace", Danger: true, Do: func() { p.saveTo(path, safefile.Stamp{}, then) }}, shell.Cancel, saveAs)
	default:
		p.w.Shell.Ask(title, words.Sentence(err)+"\n\nYour pack is still open, and the file is whole.", shell.Choice{Label: "Close", Esc: true}, saveAs)
	}
}

// saveLevel puts an open level back, and saves the pack. The level counts as saved only once the pack is on the disk.
func (p *Tab) saveLevel(t *drawtab.Tab, filename string, then func()) {
	markSaved := func() {
		t.Doc().MarkSaved()
		t.Say("Saved " + filename + " in " + p.Name() + ".")
		if then != nil {
			then()
		}
	}
	p.confirmSignatureLoss(func() {
		snapshot, next := t.Doc().Snapshot(), p.current()
		p.w.Shell.Attempt("Saving "+words.OneLine(filename, 40), "The level was not saved", func(ctx context.Context) (func() error, error) {
			level, err := p.store.LevelOf(ctx, snapshot, filename)
			if i := next.Find(filename); err == nil && i >= 0 {
				next = next.Replace(i, level)
			} else if err == nil { // it has been removed meanwhile
				next, err = next.Add(level)
			}
			return func() error {
				p.record(next)
				p.Save(false, markSaved)
				return nil
			}, err
		})
	})
}
