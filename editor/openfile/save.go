package openfile

import (
	"context"
	"errors"
	"strings"

	"doodlepad/internal/safefile"
	"doodlepad/levelio"
	"doodlepad/levelio/pack"
)

// Save stores the document, first asking where if as is set or it lives nowhere. If it succeeds it calls then, unless that is nil.
func (f *File) Save(as bool, then func()) {
	switch {
	case !as && f.Path() != "":
		f.saveTo("", then)
	case !as && f.home != nil:
		f.home.Save(then)
	default:
		f.host.ChooseTarget("Save As", f.SuggestedPath(), f.doc.Kind(), func(path string) { f.saveTo(path, then) })
	}
}

// SaveFunc is as Document.SaveTo.
type SaveFunc func(ctx context.Context, path string, done func(levelio.Saved, error))

// SaveInner is Save on behalf of a document that lives in this one, and that save puts back. Its tab shows how that goes.
func (f *File) SaveInner(inner *File, save SaveFunc, then func()) {
	attempt := saveAttempt{file: f, asker: inner, save: save, then: then}
	if f.Path() != "" {
		attempt.start("")
	} else {
		f.host.ChooseTarget("Save "+f.Name()+" As", f.SuggestedPath(), f.doc.Kind(), attempt.start)
	}
}

func (f *File) saveTo(path string, then func()) {
	saveAttempt{file: f, asker: f, save: f.doc.SaveTo, then: then}.start(path)
}

// saveAttempt is a save of one file, for the document in which the user has asked for it.
type saveAttempt struct {
	file, asker *File
	save        SaveFunc
	then        func()
}

func (a saveAttempt) start(path string) {
	host := a.asker.host
	ctx, done := host.StartJob()
	host.Say("Saving…")
	a.save(ctx, path, func(saved levelio.Saved, err error) {
		done()
		if err != nil {
			a.failed(path, err)
			return
		}
		name := a.file.Name()
		if a.asker != a.file {
			name = a.asker.Name() + " in " + name
		}
		host.Say(savedRemark(name, saved))
		host.ShowTrouble("")
		a.file.host.ShowTrouble("")
		host.NoteRecent(a.file.Path())
		if a.then != nil {
			a.then()
		}
	})
}

// savedRemark says that a file was saved, and where its original is kept if it was migrated.
func savedRemark(name string, saved levelio.Saved) string {
	if saved.AmongVersions {
		return "Saved " + name + ". The original is kept under File › Earlier Versions."
	}
	if saved.Backup != "" {
		return "Saved " + name + ". The original is kept as " + saved.BackupName() + "."
	}
	return "Saved " + name + "."
}

func (a saveAttempt) failed(path string, err error) {
	host := a.asker.host
	host.Say("Not saved.")
	switch {
	case errors.Is(err, context.Canceled):
	case errors.Is(err, safefile.ErrChanged):
		a.file.askWhoseVersion()
	case errors.Is(err, pack.ErrDoodads):
		_, reasons, _ := strings.Cut(err.Error(), "\n")
		host.WhenFree(func() {
			host.AskToSaveAnyway(a.file.Name(), strings.Split(reasons, "\n"), func() {
				a.file.lenient = true
				a.start(path)
			})
		})
	default:
		host.WhenFree(func() { host.ExplainFailedSave(a.asker.Name(), err, func() { a.asker.Save(true, a.then) }) })
	}
}

// Lenient reports whether the user has chosen to save a pack in spite of what is wrong with its doodads.
func (f *File) Lenient() bool { return f.lenient }
