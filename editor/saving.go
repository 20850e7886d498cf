package editor

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"strings"

	"doodlepad/canvas/render"
	"doodlepad/editor/document"
	"doodlepad/levelio"
	"doodlepad/levelio/safefile"
)

func (t *drawingTab) save(as bool, then func()) {
	switch {
	case as || t.path() == "" && t.saveBack == nil:
		t.chooseSaveTarget("Save As", t.suggestedPath(), func(path string) { t.saveTo(document.SaveRequest{Path: path}, then) })
	case t.path() == "":
		t.saveBack(then)
	default:
		t.saveTo(document.SaveRequest{}, then)
	}
}

// markSaved is for a saveBack that has stored the drawing as it is. It calls then, unless that is nil.
func (t *drawingTab) markSaved(remark string, then func()) {
	t.doc.MarkSaved()
	t.Say(remark)
	if then != nil {
		then()
	}
}

// suggestedPath is the drawing's file, or else its name.
func (t *drawingTab) suggestedPath() string {
	return cmp.Or(t.path(), filepath.Base(t.name()))
}

// fileNameOf makes a title fit for a file's name.
func fileNameOf(title string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if strings.ContainsRune(`/\:*?"<>|`, r) {
			return '-'
		}
		return r
	}, oneLine(title, 60)))
}

func (t *drawingTab) chooseSaveTarget(title, suggested string, chosen func(path string)) {
	kind := string(t.doc.Drawing().Kind)
	t.w.chooseSaveTarget(t, title, suggested, fileType{"Sketchy Maze " + kind + "s", []string{kind}}, chosen)
}

// chooseSaveTarget asks for a file that no tab but t has open.
func (w *Window) chooseSaveTarget(t tab, title, suggested string, kind fileType, chosen func(path string)) {
	w.chooseTarget(title, suggested, kind, func(path string) {
		open := w.tabsByPath()
		w.run("Saving", func(context.Context) func() {
			if other := sameFile(open, path); other != nil && other != t {
				return func() {
					w.tell("Not saved", oneLine(filepath.Base(path), 60)+" is open in another tab. Close that, or choose another name.")
				}
			}
			return func() { chosen(path) }
		})
	})
}

func (t *drawingTab) saveTo(request document.SaveRequest, then func()) {
	ctx, done := t.status.startJob()
	t.Say("Saving…")
	request.Prepare = t.saveFinisher(cmp.Or(request.Path, t.path()))
	request.Done = func(saved levelio.Saved, err error) {
		done()
		if err != nil {
			t.saveFailed(err, then)
			return
		}
		t.Say(savedRemark(t.name(), saved))
		t.notices.hide("trouble")
		if t.path() != "" {
			t.w.noteRecent(t.path())
		}
		if then != nil {
			then()
		}
	}
	t.followDoodadSave(&request)
	t.doc.Save(ctx, request)
}

func savedRemark(name string, saved levelio.Saved) string {
	if saved.Backup != "" {
		return "Saved " + name + ". The original is kept as " + filepath.Base(saved.Backup) + "."
	}
	return "Saved " + name + "."
}

// saveFinisher returns what adds to a snapshot, in the background, before it is saved to path.
func (t *drawingTab) saveFinisher(path string) func(context.Context, *levelio.Drawing) error {
	embed := t.embedder(path)
	return func(_ context.Context, d *levelio.Drawing) error {
		sprites := embed(d)
		if d.Kind == levelio.Level && d.Signature == "" && !render.HasThumbnails(d.Files) {
			// Thumbnails are not worth a failed save. If the level cannot be read, the save says so.
			if files, err := render.WithThumbnails(d, sprites); err == nil {
				d.Files = files
			}
		}
		return nil
	}
}

func (t *drawingTab) saveFailed(err error, then func()) {
	t.Say("Not saved.")
	switch {
	case errors.Is(err, context.Canceled):
	case errors.Is(err, safefile.ErrChanged):
		t.askWhoseVersion()
	default:
		t.w.whenFree(func() {
			t.w.activate(t)
			t.w.ask(oneLine(t.name(), 40)+" was not saved", sentence(err)+"\n\nYour drawing is still open, and the file is whole.",
				choice{Label: "Not Now", Esc: true}, choice{Label: "Save As…", Enter: true, Do: func() { t.save(true, then) }})
		})
	}
}
