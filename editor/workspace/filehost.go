package workspace

import (
	"context"
	"fmt"
	"path/filepath"

	"doodlepad/editor/openfile"
	"doodlepad/editor/shell"
	"doodlepad/editor/words"
)

// NewFile returns the File of a tab's document, which speaks through that tab's status bar and notices.
func (w *Workspace) NewFile(t Tab, doc openfile.Document, status *shell.Status, notices *shell.Notices) *openfile.File {
	return openfile.New(doc, fileHost{w, t, status, notices})
}

// fileHost asks an open file's questions in dialogs.
type fileHost struct {
	w   *Workspace
	tab Tab
	*shell.Status
	notices *shell.Notices
}

func (h fileHost) WhenFree(do func())     { h.w.Shell.WhenFree(do) }
func (h fileHost) Finish()                { h.tab.Finish() }
func (h fileHost) NoteRecent(path string) { h.w.NoteRecent(path) }

func (h fileHost) ShowTrouble(text string) {
	if text == "" {
		h.notices.Hide("trouble")
	} else {
		h.notices.Show("trouble", text)
	}
}

func (h fileHost) ChooseTarget(title, suggested, kind string, chosen func(path string)) {
	h.w.ChooseSaveTarget(h.tab, title, suggested, kind, chosen)
}

func (h fileHost) AskWhoseVersion(name string, keepMine, takeTheirs, saveCopy func()) {
	h.w.Activate(h.tab)
	h.w.Shell.Ask("Whose version do you want?",
		"Another program has changed "+words.OneLine(name, 60)+", and you have unsaved changes here.\n\n"+
			"Keep Mine: your next save replaces theirs.\nTake Theirs: loads their version; Undo brings yours back.\n"+
			"Save a Copy: puts yours under another name, and leaves theirs.",
		shell.Choice{Label: "Keep Mine", Do: keepMine},
		shell.Choice{Label: "Take Theirs", Do: takeTheirs},
		shell.Choice{Label: "Save a Copy…", Enter: true, Do: saveCopy})
}

func (h fileHost) AskToSaveAnyway(name string, reasons []string, save func()) {
	h.w.Activate(h.tab)
	h.w.Shell.Ask(words.OneLine(name, 40)+" was not saved", words.Bullets(reasons),
		shell.Choice{Label: "Save Anyway", Do: save}, shell.Choice{Label: "Close", Enter: true, Esc: true})
}

func (h fileHost) ExplainFailedSave(name string, err error, saveAs func()) {
	h.w.Activate(h.tab)
	h.w.Shell.Ask(words.OneLine(name, 40)+" was not saved",
		words.Sentence(err)+"\n\nYour work is still open, and the file is whole.",
		shell.Choice{Label: "Not Now", Esc: true}, shell.Choice{Label: "Save As…", Enter: true, Do: saveAs})
}

// ChooseSaveTarget asks for a file that no tab but t has open. kind is its extension, without the dot.
func (w *Workspace) ChooseSaveTarget(t Tab, title, suggested, kind string, chosen func(path string)) {
	w.Shell.ChooseTarget(title, suggested, shell.Files("Sketchy Maze "+kind+"s", kind), func(path string) {
		open := w.OpenFiles()
		w.Shell.Attempt("Saving", "Not saved", func(context.Context) (func() error, error) {
			if other := open.TabOf(path); other != nil && other != t {
				return nil, fmt.Errorf("%s is open in another tab. Close that, or choose another name",
					words.OneLine(filepath.Base(path), 60))
			}
			return func() error {
				chosen(path)
				return nil
			}, nil
		})
	})
}
