// Package library tells of doodads that a level lacks or has in another version, and keeps the
// user's folders of doodads.
package library

import (
	"context"
	"slices"

	"doodlepad/doodads"
	"doodlepad/editor/document"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/shell"
	"doodlepad/editor/words"
	"doodlepad/editor/workspace"
	"doodlepad/levelio"
)

// Install adds the feature to a window.
func Install(w *drawtab.Window) {
	w.AddPreference(func() workspace.PreferenceRow { return foldersRow(w) })
	w.EachTab(func(t *drawtab.Tab) {
		noticed := 0 // the version of the list of actors in which missing doodads were last looked for
		notice := func() {
			noticed = t.Actors.ListVersion()
			noticeMissing(t)
			offerUpdates(t)
		}
		t.AddHooks(drawtab.Hooks{DoodadsChanged: notice, Changed: func(change document.Change) {
			if change.Header || change.Actors && noticed != t.Actors.ListVersion() {
				notice()
			}
		}})
	})
}

func noticeMissing(t *drawtab.Tab) {
	missing := slices.DeleteFunc(doodads.Used(t.Drawing().Actors), func(name string) bool {
		return t.Doodads.Sprites.Get(name).Err == nil
	})
	if len(missing) == 0 {
		t.Notices.Hide("missing doodads")
		return
	}
	t.Notices.Show("missing doodads",
		"Missing or unreadable: "+words.Listed(missing)+". Such actors show as boxes, and a save keeps them.",
		shell.Choice{Label: "Show", Do: func() {
			all := t.Drawing().Actors
			if i := slices.IndexFunc(all, func(a *levelio.Actor) bool { return a.Filename == missing[0] }); i >= 0 {
				t.ShowActor(all[i].ID)
				t.Sidebar.Show("actors")
			}
		}},
		shell.Choice{Label: "Add Folder…", Do: t.Window.ChooseDoodadFolder})
}

// offerUpdates tells of embedded doodads in use that differ from the user's copies.
func offerUpdates(t *drawtab.Tab) {
	drawing, updates := t.Drawing(), slices.Clone(t.Doodads.Updates())
	if len(updates) > 0 {
		unused := doodads.Unused(drawing)
		updates = slices.DeleteFunc(updates, func(d *doodads.Doodad) bool {
			return slices.Contains(unused, levelio.DoodadsFolder+d.Filename)
		})
	}
	if len(updates) == 0 || drawing.Locked || drawing.Signed() {
		t.Notices.Hide("doodad updates")
		return
	}
	var names []string
	for _, update := range updates {
		names = append(names, update.Filename)
	}
	text := "Your copy of " + words.Listed(names) + " differs from the one inside this level. " +
		"Yours is " + updates[0].Source.String() + "."
	t.Notices.Show("doodad updates", text, shell.Choice{Label: "Update from Mine", Do: func() {
		t.Finish()
		t.Run("Updating", func(context.Context) (func() error, error) {
			files, err := readAgain(updates)
			return func() error { return t.Attach("Update Doodads", files) }, err
		})
	}})
}

// readAgain returns doodads as attachments, as their files are now and not when the offer was made.
func readAgain(updates []*doodads.Doodad) (levelio.Files, error) {
	files := levelio.Files{}
	for _, update := range updates {
		current, err := doodads.Open(update.Path)
		if err != nil {
			return nil, err
		}
		files[levelio.DoodadsFolder+update.Filename] = current.Data
	}
	return files, nil
}
