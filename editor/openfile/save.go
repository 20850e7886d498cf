package openfile

import (
	"context"
	"errors"
	"path/filepath"

	"doodlepad/levelio"
	"doodlepad/levelio/safefile"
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

func (f *File) saveTo(path string, then func()) {
	ctx, done := f.host.StartJob()
	f.host.Say("Saving…")
	f.doc.SaveTo(ctx, path, func(saved levelio.Saved, err error) {
		done()
		if err != nil {
			f.saveFailed(err, then)
			return
		}
		f.host.Say(SavedRemark(f.Name(), saved))
		f.host.ShowTrouble("")
		f.host.NoteRecent(f.Path())
		if then != nil {
			then()
		}
	})
}

// SavedRemark says that a file was saved, and where its original is kept if it was migrated.
func SavedRemark(name string, saved levelio.Saved) string {
	if saved.Backup != "" {
		return "Saved " + name + ". The original is kept as " + filepath.Base(saved.Backup) + "."
	}
	return "Saved " + name + "."
}

func (f *File) saveFailed(err error, then func()) {
	f.host.Say("Not saved.")
	switch {
	case errors.Is(err, context.Canceled):
	case errors.Is(err, safefile.ErrChanged):
		f.askWhoseVersion()
	default:
		f.host.WhenFree(func() { f.host.ExplainFailedSave(f.Name(), err, func() { f.Save(true, then) }) })
	}
}
