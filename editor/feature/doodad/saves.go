package doodad

import (
	"cmp"
	"context"
	"maps"
	"path/filepath"
	"slices"

	"doodlepad/doodads"
	"doodlepad/editor/document"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/shell"
	"doodlepad/editor/words"
	"doodlepad/levelio"
	"doodlepad/levelio/diff"
)

// followSave has the open levels follow the save of a doodad to a file.
func followSave(t *drawtab.Tab, request *document.SaveRequest) {
	path, prepare, done := cmp.Or(request.Path, t.Path()), request.Prepare, request.Done
	var replaced []byte
	request.Prepare = func(ctx context.Context, d *levelio.Drawing) error {
		replaced, _ = levelio.ReadFile(path) // there may be none
		return prepare(ctx, d)
	}
	request.Done = func(saved levelio.Saved, err error) {
		if err == nil {
			noticeFolder(t)
			updateLevels(t.Window, path, replaced)
		}
		done(saved, err)
	}
}

// updateLevels gives a doodad's new version to the open levels that embed the version which it has replaced.
func updateLevels(w *drawtab.Window, path string, replaced []byte) {
	attachment, embedded := levelio.DoodadsFolder+filepath.Base(path), map[*drawtab.Tab][]byte{}
	for _, t := range w.Drawings() {
		d := t.Drawing()
		if d.Files[attachment] != nil && !d.Locked && !d.Signed() {
			embedded[t] = d.Files[attachment]
		}
	}
	w.ReloadDoodads()
	if len(embedded) == 0 || replaced == nil {
		return
	}
	w.Shell.WhenFree(func() {
		const failure = "The open levels were not updated"
		w.Shell.Attempt("Updating levels", failure, func(ctx context.Context) (func() error, error) {
			isAnother := func(_ *drawtab.Tab, data []byte) bool { return !diff.SameDoodad(ctx, data, replaced) }
			maps.DeleteFunc(embedded, isAnother)
			saved, err := doodads.Open(path)
			return func() error {
				for t := range embedded {
					if !t.Doc().Closed() && !t.Doc().Editing() {
						t.Fail(t.Attach("Update Doodads", levelio.Files{attachment: saved.Data}))
					}
				}
				return nil
			}, err
		})
	})
}

// noticeFolder says so if a doodad has just been saved where levels will not find it.
func noticeFolder(t *drawtab.Tab) {
	w, folder := t.Window, filepath.Dir(t.Path())
	found := doodads.NewLibrary(nil, "", w.Prefs.DoodadFolders...).Searches(folder)
	levels := slices.DeleteFunc(w.Drawings(), func(other *drawtab.Tab) bool { return !other.Is(levelio.Level) })
	missesIt := func(level *drawtab.Tab) bool { return !level.Doodads.Library().Searches(folder) }
	foundByAllOpen := len(levels) > 0 && !slices.ContainsFunc(levels, missesIt)
	switch {
	case !doodads.IsCustom(t.Name()):
		t.Notices.Show("home",
			"The game has its own “"+t.Name()+"”, so levels cannot use this one. Save it under another name.")
	case !found && !foundByAllOpen:
		addFolder := func() {
			w.AddDoodadFolder(folder)
			t.Notices.Hide("home")
			t.Say("Added " + words.Tail(folder, 60) + " to the doodad folders in Preferences.")
		}
		t.Notices.Show("home", "Only levels in the same folder will find this doodad.",
			shell.Choice{Label: "Offer It in All Levels", Do: addFolder})
	default:
		t.Notices.Hide("home")
	}
}
