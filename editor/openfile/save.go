package openfile

import (
	"context"
	"errors"

	"doodlepad/internal/safefile"
	"doodlepad/levelio"
	"doodlepad/levelio/pack"
)

// Save stores the document, first asking where if as is set or it lives nowhere.
// If it succeeds it calls then, unless that is nil.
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

// SaveFunc writes a document in the background, as Document.SaveTo does.
type SaveFunc func(ctx context.Context, path string, done func(levelio.Saved, error))

// SaveInner saves this file for the sake of inner, a document that lives in it. save puts inner back and writes
// the file. Progress and errors show in inner's tab.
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

// saveAttempt is one save.
type saveAttempt struct {
	file  *File // what is written
	asker *File // where the user asked for it: file, or a document that lives in file
	save  SaveFunc
	then  func()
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
		host.ShowTrouble(savedTrouble(saved))
		if a.asker != a.file {
			a.file.host.ShowTrouble("")
		}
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

// savedTrouble returns "" unless a save has replaced the file for good.
func savedTrouble(saved levelio.Saved) string {
	if saved.NotKept == nil {
		return ""
	}
	return "Saved, but no earlier version could be kept: " + saved.NotKept.Error() + "."
}

func (a saveAttempt) failed(path string, err error) {
	host := a.asker.host
	host.Say("Not saved.")
	var doodads *pack.DoodadsError
	switch {
	case errors.Is(err, context.Canceled):
	case errors.Is(err, safefile.ErrChanged):
		a.file.askWhoseVersion()
	case errors.As(err, &doodads):
		host.WhenFree(func() {
			host.AskToSaveAnyway(a.file.Name(), doodads.Reasons, func() {
				a.file.lenient = true
				a.start(path)
			})
		})
	default:
		saveAs := func() { a.asker.Save(true, a.then) }
		host.WhenFree(func() { host.ExplainFailedSave(a.asker.Name(), err, saveAs) })
	}
}

// Lenient reports whether the user has chosen to save a pack in spite of what is wrong with its doodads.
func (f *File) Lenient() bool { return f.lenient }
