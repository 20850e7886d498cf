package drawtab

import (
	"bytes"
	"context"
	"slices"

	"doodlepad/canvas/render"
	"doodlepad/doodads"
	"doodlepad/editor/document"
	"doodlepad/editor/openfile"
	"doodlepad/editor/shell"
	"doodlepad/editor/words"
	"doodlepad/editor/workspace"
	"doodlepad/levelio"
	"doodlepad/levelio/diff"
	"doodlepad/levelio/pack"
)

// DoodadLibrary finds the doodads that a tab's actors use, and those that they could.
type DoodadLibrary struct {
	Sprites *render.SpriteCache

	tab      *Tab
	names    []string
	outdated []*doodads.Doodad
	scanning *shell.Latest
	place    string          // of the drawing, at the last scan
	opened   map[string]*Tab // the doodads opened from inside the level, by name
}

func newDoodadLibrary(t *Tab) *DoodadLibrary {
	l := &DoodadLibrary{tab: t, opened: map[string]*Tab{}}
	l.Sprites = render.NewSpriteCache(l.Library(), t.Shell.Post, l.spritesChanged)
	l.scanning = t.Shell.NewLatest(shell.Pace{}, l.scan)
	t.AddHooks(Hooks{Close: l.scanning.Cancel})
	return l
}

// Library returns where the drawing's doodads are looked for now. Its methods are for the background.
func (l *DoodadLibrary) Library() doodads.Library {
	return l.tab.Window.DoodadFolders().Library(l.tab.Drawing(), l.tab.Place())
}

// Names lists the doodads that the level can use.
func (l *DoodadLibrary) Names() []string { return l.names }

// Updates returns the user's copies that differ from the embedded doodads of their names.
func (l *DoodadLibrary) Updates() []*doodads.Doodad { return l.outdated }

// Reload scans the library again, in the background.
func (l *DoodadLibrary) Reload() {
	t := l.tab
	if !t.Is(levelio.Level) {
		return
	}
	l.Sprites.Reload(l.Library())
	l.place = t.Place().Path
	l.scanning.Request()
}

func (l *DoodadLibrary) scan() shell.Job {
	library := l.Library()
	return func(ctx context.Context) func() {
		names, updates := library.Names(), library.Updates(ctx)
		return func() {
			same := slices.Equal(names, l.names) && len(updates)+len(l.outdated) == 0
			if !same {
				l.names, l.outdated = names, updates
				l.announce()
			}
		}
	}
}

func (l *DoodadLibrary) changed(change document.Change) {
	if change.Files || change.File && l.place != l.tab.Place().Path {
		l.Reload()
	}
}

func (l *DoodadLibrary) spritesChanged() {
	if !l.tab.doc.Closed() {
		l.tab.Actors.ReloadSprites()
		l.announce()
	}
}

func (l *DoodadLibrary) announce() {
	l.tab.notify(func(h *Hooks) func() { return h.DoodadsChanged })
	l.tab.Sidebar.reload()
}

// CanOpen reports whether a doodad has a drawing of the user's to edit.
func (l *DoodadLibrary) CanOpen(name string) bool {
	sprite := l.Sprites.Get(name)
	return sprite.Doodad != nil && sprite.Builtin == nil
}

// Open brings a doodad to the front, and hands its tab to then. One that is only
// inside the level or its pack opens as a copy whose saves are embedded in the level.
func (l *DoodadLibrary) Open(name string, then func(*Tab)) {
	w, found, own := l.tab.Window, l.Sprites.Get(name).Doodad, l.Library().Outside()
	openFile := func(path string) {
		w.OpenThen(path, func(opened workspace.Tab) {
			if doodad, ok := opened.(*Tab); ok {
				then(doodad)
			}
		})
	}
	if found.Path != "" {
		openFile(found.Path)
		return
	}
	if open := l.opened[name]; open != nil && !open.doc.Closed() && open.Path() == "" {
		w.Activate(open)
		then(open)
		return
	}
	w.Shell.Attempt("Opening", "Cannot open "+words.OneLine(name, 40), func(ctx context.Context) (func() error, error) {
		twin, err := own.Find(name)
		if err == nil && twin.Path != "" && diff.SameDoodad(ctx, twin.Data, found.Data) {
			return func() error {
				openFile(twin.Path)
				return nil
			}, nil
		}
		drawing, err := levelio.Parse(found.Data)
		if err == nil {
			err = drawing.Detach()
		}
		if err != nil {
			return nil, err
		}
		opening := w.Prepare(drawing)
		opening.Name = name
		return func() error {
			doodad := opening.Show()
			doodad.SetHome(levelHome{l.tab, doodad, name})
			doodad.Notices.Show("home", "This doodad lives inside "+words.OneLine(l.tab.Name(), 40)+
				". Save puts it back there; Save As makes a file of it.")
			l.opened[name] = doodad
			then(doodad)
			return nil
		}, nil
	})
}

// levelHome is the openfile.Home of a doodad that was opened from inside a level.
type levelHome struct {
	level, doodad *Tab
	name          string
}

func (h levelHome) Name() string         { return h.name }
func (h levelHome) Container() string    { return h.level.SuggestedPath() }
func (h levelHome) Place() pack.Place    { return pack.Place{} }
func (h levelHome) File() *openfile.File { return h.level.File }

func (h levelHome) Save(then func()) {
	level, levelName := h.level, words.OneLine(h.level.Name(), 40)
	if level.doc.Closed() || level.Drawing().Locked || level.Drawing().Signed() {
		level.Shell.Ask("The doodad cannot go back into its level",
			levelName+" is closed, locked or signed. You can save the doodad as a file of its own.",
			shell.Cancel, shell.Choice{Label: "Save As…", Enter: true, Do: func() { h.doodad.Save(true, then) }})
		return
	}
	snapshot := h.doodad.doc.Snapshot()
	h.doodad.Run("Saving", func(ctx context.Context) (func() error, error) {
		var file bytes.Buffer
		err := levelio.Write(ctx, &file, snapshot, levelio.WriteOptions{})
		return func() error {
			err := level.Attach("Update Doodads", levelio.Files{levelio.DoodadsFolder + h.name: file.Bytes()})
			if err != nil {
				return err
			}
			h.doodad.doc.MarkSaved()
			h.doodad.Say("Put the doodad back into " + levelName + ", which is now unsaved.")
			if then != nil {
				then()
			}
			return nil
		}, err
	})
}

// Sprite returns a doodad as the drawing finds it.
func (t *Tab) Sprite(filename string) *render.Sprite { return t.Doodads.Sprites.Get(filename) }
