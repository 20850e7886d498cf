package drawtab

import (
	"cmp"
	"context"
	"path/filepath"

	"doodlepad/editor/document"
	"doodlepad/editor/shell"
	"doodlepad/editor/words"
	"doodlepad/levelio"
	"doodlepad/publish"
)

// drawingFile is a drawing as an openfile.Document.
type drawingFile struct {
	*document.Document
	tab *Tab
}

func (f drawingFile) Kind() string { return string(f.Drawing().Kind) }

// Name is the file's, and for a new drawing the one that its title would give it.
func (f drawingFile) Name() string {
	name, title, extension := f.Document.Name(), words.FileName(f.Drawing().Title), "."+f.Kind()
	if f.Path() == "" && title != "" && name == "Untitled"+extension {
		return title + extension
	}
	return name
}

func (f drawingFile) SaveTo(ctx context.Context, path string, done func(levelio.Saved, error)) {
	request := document.SaveRequest{Path: path, Prepare: f.tab.prepareSave(cmp.Or(path, f.Path())), Done: done}
	for _, hooks := range f.tab.hooks {
		if hooks.Saving != nil {
			hooks.Saving(&request)
		}
	}
	f.Save(ctx, request)
}

// prepareSave returns the step that adds custom doodads and thumbnails to a snapshot before it is saved to path.
func (t *Tab) prepareSave(path string) func(context.Context, *levelio.Drawing) error {
	library := t.Doodads.Library()
	library.Extra = append(library.Extra, filepath.Dir(path))
	return func(_ context.Context, d *levelio.Drawing) error {
		publish.Prepare(d, library, publish.ForSave)
		return nil
	}
}

// ConfirmSignatureLoss calls change, which changes the attachments: for a signed level only once the user has agreed.
func (t *Tab) ConfirmSignatureLoss(change func()) {
	if !t.Drawing().Signed() {
		change()
		return
	}
	t.Shell.Ask("This level is signed", "Its publisher's signature covers its wallpaper, doodads and other "+
		"attachments. Once they change, the game will no longer accept the signature.",
		shell.Cancel, shell.Choice{Label: "Change Them", Danger: true, Do: change})
}

// UpdateAskingIfSigned is Doc().Update for a change that may break a signature. If it would, the user is asked first.
func (t *Tab) UpdateAskingIfSigned(step string, change func(*levelio.Drawing)) {
	update := func() { t.Fail(t.doc.Update(step, change)) }
	next := *t.Drawing()
	change(&next)
	if t.Drawing().BreaksSignature(&next) {
		t.ConfirmSignatureLoss(update)
	} else {
		update()
	}
}

// noticeState tells of a lock, and of a file that a save will migrate.
func (t *Tab) noticeState() {
	drawing := t.Drawing()
	if drawing.Locked {
		t.Notices.Show("locked", "Its author has locked this "+string(drawing.Kind)+", so it is read-only.",
			shell.Choice{Label: "Unlock", Do: t.Unlock})
	} else {
		t.Notices.Hide("locked")
	}
	if !t.doc.Migrates() {
		t.Notices.Hide("migrates")
		return
	}
	reason := "is in an old format"
	switch drawing.Origin.Format.Container {
	case levelio.GameZip:
		reason = "was last saved by the game"
	case levelio.OurZip:
		reason = "has another kind of storage"
	}
	t.Notices.Show("migrates", "This file "+reason+". Saving will migrate it, and keep the original.")
}
