package editor

import (
	"context"
	"errors"
	"path/filepath"
	"strings"

	"doodlepad/editor/document"
	"doodlepad/internal/filename"
	"doodlepad/levelio"
)

// changedOutside answers another program's change to the file.
func (t *drawingTab) changedOutside() {
	if t.outsideAsked {
		return // the answer holds for the newest version
	}
	t.w.whenFree(func() {
		if !t.doc.ChangedOutside() {
			return
		}
		t.finishTool()
		if t.doc.Edited() {
			t.askWhoseVersion()
		} else {
			t.reload()
		}
	})
}

func (t *drawingTab) reload() {
	ctx, done := t.status.startJob()
	t.doc.Reload(ctx, t.w.whenFree, func(err error) {
		done()
		switch {
		case err == nil:
			t.notices.hide("trouble")
			t.Say("Reloaded " + t.name() + ", which another program has changed. Undo brings back what was here.")
		case errors.Is(err, document.ErrEditedMeanwhile):
			t.changedOutside()
		default:
			t.notices.show("trouble", "Another program has changed the file, and it was not reloaded: "+sentence(err)+" You still have the drawing as it was.")
		}
	})
}

func (t *drawingTab) askWhoseVersion() {
	if t.outsideAsked {
		return
	}
	t.outsideAsked = true
	answer := func(do func()) func() { return func() { t.outsideAsked = false; do() } }
	t.w.whenFree(func() {
		if t.doc.Closed() {
			return
		}
		t.w.activate(t)
		t.w.ask("Whose version do you want?", "Another program has changed "+oneLine(t.name(), 60)+", and you have unsaved changes here.\n\n"+
			"Keep Mine: your next save replaces theirs.\nTake Theirs: loads their version; Undo brings yours back.\n"+
			"Save a Copy: puts yours under another name, and leaves theirs.",
			choice{Label: "Keep Mine", Do: answer(t.doc.KeepMine)},
			choice{Label: "Take Theirs", Do: answer(t.reload)},
			choice{Label: "Save a Copy…", Enter: true, Do: answer(t.saveCopy)})
	})
}

func (t *drawingTab) saveCopy() {
	extension := filepath.Ext(t.path())
	t.chooseSaveTarget("Save a Copy", strings.TrimSuffix(t.path(), extension)+" (mine)"+extension, func(path string) {
		t.saveTo(document.SaveRequest{Path: path}, nil)
	})
}

// cannotOpen says why, and offers what is left of a file that is cut short.
func (w *Window) cannotOpen(path string, err error) {
	if w.active == nil {
		w.activate(nil)
	}
	title := "Cannot open " + oneLine(filepath.Base(path), 40)
	if !levelio.Salvageable(err) {
		w.fail(title, err)
		return
	}
	w.ask(title, sentence(err)+"\n\nWhat can still be read of it can be opened as a new drawing. The file stays as it is.",
		choice{Label: "Close", Esc: true}, choice{Label: "Salvage", Enter: true, Do: func() { w.salvage(path) }})
}

func (w *Window) salvage(path string) {
	w.attempt("Salvaging", "Nothing could be salvaged", func(ctx context.Context) (func() error, error) {
		drawing, lost, err := levelio.Salvage(ctx, path)
		if err == nil {
			err = drawing.Detach()
		}
		if err != nil {
			return nil, err
		}
		look := prepareLook(drawing)
		return func() error {
			doc := document.New(w.env, drawing)
			doc.SetName(filename.TrimExt(filepath.Base(path)) + " (salvaged)." + string(drawing.Kind))
			doc.MarkUnsaved()
			w.addTab(newDrawingTab(w, doc, look))
			const most = 8
			if len(lost) > most {
				lost = append(lost[:most:most], "and "+counted(len(lost)-most, "more part"))
			}
			w.tell("What was lost", "• "+strings.Join(lost, "\n• "))
			return nil
		}, nil
	})
}
