package openfile

import (
	"errors"
	"path/filepath"

	"doodlepad/editor/document"
	"doodlepad/editor/words"
	"doodlepad/internal/filename"
)

// FollowFile reacts to what has happened to the document's file: an outside change, or trouble in the background.
func (f *File) FollowFile(change document.Change) {
	if change.Found {
		f.host.ShowTrouble("")
	}
	if change.Trouble != nil {
		f.host.ShowTrouble(words.Sentence(change.Trouble))
	}
	if change.Outside {
		f.changedOutside()
	}
}

func (f *File) changedOutside() {
	if f.asking {
		return // the answer holds for the newest version
	}
	f.host.WhenFree(func() {
		if !f.doc.ChangedOutside() {
			return
		}
		f.host.Finish()
		if f.doc.Edited() {
			f.askWhoseVersion()
		} else {
			f.reload()
		}
	})
}

func (f *File) reload() { f.Reload("Reloaded " + f.Name() + ", which another program has changed.") }

// Reload takes the file as it is now, as a step of undo, and then says remark.
func (f *File) Reload(remark string) {
	ctx, done := f.host.StartJob()
	f.doc.Reload(ctx, f.host.WhenFree, func(err error) {
		done()
		switch {
		case err == nil:
			f.host.ShowTrouble("")
			f.host.Say(remark + " Undo brings back what was here.")
		case errors.Is(err, document.ErrEditedMeanwhile):
			f.changedOutside()
		default:
			f.host.ShowTrouble("Another program has changed the file, and it was not reloaded: " +
				words.Sentence(err) + " You still have it as it was.")
		}
	})
}

func (f *File) askWhoseVersion() {
	if f.asking {
		return
	}
	f.asking = true
	answer := func(do func()) func() {
		return func() {
			f.asking = false
			do()
		}
	}
	f.host.WhenFree(func() {
		if !f.doc.Closed() {
			f.host.AskWhoseVersion(f.Name(), answer(f.doc.KeepMine), answer(f.reload), answer(f.saveCopy))
		}
	})
}

func (f *File) saveCopy() {
	suggested := filename.TrimExt(f.SuggestedPath()) + " (mine)" + filepath.Ext(f.SuggestedPath())
	f.host.ChooseTarget("Save a Copy", suggested, f.doc.Kind(), func(path string) { f.saveTo(path, nil) })
}
