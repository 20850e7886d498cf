package editor

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"doodlepad/canvas/render"
	"doodlepad/doodads"
	"doodlepad/editor/attach"
	"doodlepad/editor/document"
	"doodlepad/editor/stage"
	"doodlepad/levelio"
	"doodlepad/levelio/diff"
	"doodlepad/levelio/pack"
	"doodlepad/publish"
)

// wardrobe is a tab's actors, and the doodads that it can dress them in.
type wardrobe struct {
	stage       *stage.Stage
	spriteCache *render.SpriteCache
	// packPlace is the pack that the level was opened from, if any. Set it with setPackPlace.
	packPlace pack.Place
	// doodadNames lists the library, and updates the user's copies that differ from embedded
	// ones, as of the last look. lookCount tells the latest look from earlier ones.
	doodadNames []string
	updates     []*doodads.Doodad
	lookCount   int
	lookedFrom  string
	// noticedRoster is the stage's Roster when missing doodads were last looked for.
	noticedRoster int
	// replacements is the drawer of the last Replace Doodad dialog.
	replacements *drawer
	// doodadTabs are the doodads that have been opened from inside the level, by name.
	doodadTabs map[string]*drawingTab
}

// doodadFolders returns the user's own folders of doodads.
func (w *Window) doodadFolders() publish.Folders { return slices.Clone(w.prefs.DoodadFolders) }

// place returns where the drawing lies.
func (t *drawingTab) place() pack.Place {
	if t.path() != "" {
		return pack.Place{Path: t.path(), Pack: t.packPlace.Pack}
	}
	return t.packPlace
}

// setPackPlace says which pack the level is in, so that it finds that pack's doodads.
func (t *drawingTab) setPackPlace(place pack.Place) {
	t.packPlace = place
	t.reloadDoodads()
}

// library returns where the drawing's doodads are looked for now. Its methods are for the background.
func (t *drawingTab) library() doodads.Library {
	return t.w.doodadFolders().Library(t.doc.Drawing(), t.place())
}

func (t *drawingTab) setStage() {
	t.doodadTabs = map[string]*drawingTab{}
	t.spriteCache = render.NewSpriteCache(t.library(), t.w.post, t.spritesChanged)
	t.stage, t.sprites = stage.New(t, t.spriteCache), t.spriteCache.Picture
	t.overlays = append(t.overlays, func(p *render.Painter) {
		if t.captureKeys == nil {
			t.stage.Draw(p, !t.w.prefs.HideLinks || t.toolID == linkToolID)
		}
	})
}

func (t *drawingTab) spritesChanged() {
	if !t.doc.Closed() {
		t.stage.Redress()
		t.noticeMissing()
		t.problems.recheck()
		if t.replacements != nil && len(t.w.dialogs) > 0 {
			t.replacements.fill()
		}
		t.sidebar.changed(document.Change{Actors: true, Files: true})
	}
}

// followDoodads keeps the doodads in step with a change to the document.
func (t *drawingTab) followDoodads(change document.Change) {
	if change.Files || change.File && t.lookedFrom != t.place().Path {
		t.reloadDoodads()
	}
	if change.Actors && t.noticedRoster != t.stage.Roster() {
		t.noticeMissing()
	}
	if change.Actors || change.Header {
		t.offerUpdates()
	}
}

// reloadDoodads looks at the library again, in the background.
func (t *drawingTab) reloadDoodads() {
	if !t.is(levelio.Level) {
		return
	}
	library := t.library()
	t.spriteCache.Reload(library)
	t.lookCount++
	t.lookedFrom = t.place().Path
	look := t.lookCount
	go func() {
		names, updates := library.Names(), library.Updates(context.Background())
		t.w.post(func() {
			if look != t.lookCount || t.doc.Closed() {
				return
			}
			t.updates = updates
			t.offerUpdates()
			if !slices.Equal(names, t.doodadNames) {
				t.doodadNames = names
				t.sidebar.changed(document.Change{Files: true})
			}
		})
	}()
}

// reloadDoodads has the level in front look again. Any other does when it comes to the front.
func (w *Window) reloadDoodads() {
	if t := w.drawing(); t != nil {
		t.reloadDoodads()
	}
}

// listed joins the first few names.
func listed(names []string) string {
	const most = 3
	var shown []string
	for _, name := range names[:min(len(names), most)] {
		shown = append(shown, "“"+oneLine(name, 40)+"”")
	}
	if len(names) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(shown, ", "), len(names)-most)
	}
	return strings.Join(shown, ", ")
}

func (t *drawingTab) noticeMissing() {
	t.noticedRoster = t.stage.Roster()
	missing := slices.DeleteFunc(doodads.Used(t.doc.Drawing().Actors), func(name string) bool { return t.spriteCache.Get(name).Err == nil })
	if len(missing) == 0 {
		t.notices.hide("missing doodads")
		return
	}
	t.notices.show("missing doodads", "Missing or unreadable: "+listed(missing)+". Such actors show as boxes, and a save keeps them.",
		choice{Label: "Show", Do: func() {
			all := t.doc.Drawing().Actors
			if i := slices.IndexFunc(all, func(a *levelio.Actor) bool { return a.Filename == missing[0] }); i >= 0 {
				t.showActor(all[i].ID)
				t.Inspect()
			}
		}},
		choice{Label: "Add Folder…", Do: t.w.chooseDoodadFolder})
}

// offerUpdates tells of embedded doodads in use that differ from the user's copies.
func (t *drawingTab) offerUpdates() {
	drawing := t.doc.Drawing()
	updates := slices.DeleteFunc(slices.Clone(t.updates), func(d *doodads.Doodad) bool {
		_, used := attach.Use(drawing, levelio.DoodadsFolder+d.Filename)
		return !used
	})
	if len(updates) == 0 || drawing.Locked || drawing.Signature != "" {
		t.notices.hide("doodad updates")
		return
	}
	var names []string
	for _, update := range updates {
		names = append(names, update.Filename)
	}
	t.notices.show("doodad updates", "Your copy of "+listed(names)+" differs from the one embedded in this level. Yours is "+
		updates[0].Source.String()+".", choice{Label: "Update from Mine", Do: func() {
		t.finishTool()
		t.w.attempt("Updating", "Not updated", func(context.Context) (func() error, error) {
			files := levelio.Files{}
			for _, update := range updates { // as they are now, not when the offer was made
				current, err := doodads.Open(update.Path)
				if err != nil {
					return nil, err
				}
				files[levelio.DoodadsFolder+update.Filename] = current.Data
			}
			return func() error { t.attach("Update Embedded Doodads", files); return nil }, nil
		})
	}})
}

// attach adds or replaces attachments, or removes those without data, as one step of undo.
func (t *drawingTab) attach(step string, files levelio.Files) {
	t.Fail(t.doc.Update(step, func(d *levelio.Drawing) {
		for name, data := range files {
			d.Files = d.Files.With(name, data)
		}
	}))
}

// followDoodadSave has the open levels follow the save of a doodad to a file.
func (t *drawingTab) followDoodadSave(request *document.SaveRequest) {
	if !t.is(levelio.Doodad) {
		return
	}
	path, done := cmp.Or(request.Path, t.path()), request.Done
	var replaced []byte
	request.Prepare = func(context.Context, *levelio.Drawing) error {
		replaced, _ = levelio.ReadFile(path) // there may be none
		return nil
	}
	request.Done = func(saved levelio.Saved, err error) {
		if err == nil {
			t.noticeDoodadHome()
			t.w.doodadSaved(path, replaced)
		}
		done(saved, err)
	}
}

// doodadSaved gives a doodad's new version to the open levels that embed the version which it has replaced.
func (w *Window) doodadSaved(path string, replaced []byte) {
	attachment, embedded := levelio.DoodadsFolder+filepath.Base(path), map[*drawingTab][]byte{}
	for _, t := range w.drawings() {
		if d := t.doc.Drawing(); d.Files[attachment] != nil && !d.Locked && d.Signature == "" {
			embedded[t] = d.Files[attachment]
		}
	}
	w.reloadDoodads()
	if len(embedded) == 0 || replaced == nil {
		return
	}
	w.whenFree(func() {
		w.attempt("Updating levels", "The open levels were not updated", func(ctx context.Context) (func() error, error) {
			maps.DeleteFunc(embedded, func(_ *drawingTab, data []byte) bool { return !diff.SameDoodad(ctx, data, replaced) })
			saved, err := doodads.Open(path)
			return func() error {
				for t := range embedded {
					if !t.doc.Closed() && !t.doc.Editing() {
						t.attach("Update Embedded Doodads", levelio.Files{attachment: saved.Data})
					}
				}
				return nil
			}, err
		})
	})
}

// embedder returns what gives a snapshot its custom doodads before it is saved to path: from where it lay, and from where it goes.
func (t *drawingTab) embedder(path string) func(*levelio.Drawing) render.Sprites {
	library := t.library()
	if path != "" {
		library.Extra = append(library.Extra, filepath.Dir(path))
	}
	return func(d *levelio.Drawing) render.Sprites {
		library.Embed(d)
		library.Files = d.Files
		return render.LibrarySprites(library)
	}
}
