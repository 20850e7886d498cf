package editor

import (
	"cmp"
	"context"
	"path/filepath"
	"reflect"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"doodlepad/icons"
	"doodlepad/levelio/pack"
	"doodlepad/levelio/safefile"
)

// packTab is an open levelpack. Its levels lie in a private store, so other programs cannot pull them from under it.
type packTab struct {
	w     *Window
	store *pack.Store
	file  string // "" until it is saved
	stamp safefile.Stamp
	// holdsOriginal is set while the file is as it was opened, and so worth a backup if a save migrates it.
	holdsOriginal bool

	states  []pack.Pack // every step of undo
	at      int
	savedAt int    // -1 once undo cannot get back there
	typing  string // the field whose edits join the last step
	lenient bool   // the user has chosen to save in spite of what is wrong with doodads

	selected int // in the order of play, or -1
	editing  map[string]*drawingTab
	view     *packView
}

func packCommands() []*command {
	on := func(run func(*packTab)) func(*Window) { return func(w *Window) { run(w.pack()) } }
	when := func(test func(*packTab) bool) func(*Window) bool {
		return func(w *Window) bool { return w.pack() != nil && test(w.pack()) }
	}
	hasPack := when(func(*packTab) bool { return true })
	hasRow := func(offset int) func(*Window) bool {
		return when(func(p *packTab) bool { return p.has(p.selected) && p.has(p.selected+offset) })
	}
	move := func(by int) func(*Window) { return on(func(p *packTab) { p.move(p.selected, p.selected+by) }) }
	step := func(by int) func(*Window) { return on(func(p *packTab) { p.choose(max(p.selected+by, 0)) }) }
	return []*command{
		{ID: "file.newPack", Title: "New Levelpack", Menu: "File", Group: 10, Icon: icons.Pack, OnStartScreen: true, Run: (*Window).newPack},

		{ID: "pack.addFile", Title: "Add Level…", Menu: "Pack", Group: 10, Icon: icons.Add, Enabled: hasPack, Run: on((*packTab).chooseLevel)},
		{ID: "pack.addFolder", Title: "Add Folder…", Menu: "Pack", Group: 10, Icon: icons.Open, Enabled: hasPack, Run: on((*packTab).chooseLevelFolder)},
		{ID: "pack.addOpen", Title: "Add Open Levels…", Menu: "Pack", Group: 10, Icon: icons.Level,
			Enabled: when(func(p *packTab) bool { return len(p.addableTabs()) > 0 }), Run: on((*packTab).chooseOpenLevels)},
		{ID: "pack.edit", Title: "Edit Level", Menu: "Pack", Group: 20, Keys: "Enter", Icon: icons.Edit, Enabled: hasRow(0), Run: on((*packTab).editLevel)},
		{ID: "pack.earlier", Title: "Move Level Up", Menu: "Pack", Group: 20, Keys: "Ctrl+Up", Icon: icons.Up, Enabled: hasRow(-1), Run: move(-1)},
		{ID: "pack.later", Title: "Move Level Down", Menu: "Pack", Group: 20, Keys: "Ctrl+Down", Icon: icons.Down, Enabled: hasRow(1), Run: move(1)},
		{ID: "pack.remove", Title: "Remove Level", Menu: "Pack", Group: 20, Keys: "Delete", Icon: icons.Remove, Enabled: hasRow(0), Run: on((*packTab).removeLevel)},
		{ID: "pack.extract", Title: "Extract Level…", Menu: "Pack", Group: 30, Icon: theme.DownloadIcon(), Enabled: hasRow(0), Run: on((*packTab).extractLevel)},
		{ID: "pack.extractAll", Title: "Extract Everything…", Menu: "Pack", Group: 30, Enabled: hasPack, Run: on((*packTab).extractAll)},
		{ID: "pack.previous", Title: "Choose Previous Level", Keys: "Up", Enabled: hasPack, Run: step(-1)},
		{ID: "pack.next", Title: "Choose Next Level", Keys: "Down", Enabled: hasPack, Run: step(1)},
	}
}

// pack returns the levelpack in front, or nil.
func (w *Window) pack() *packTab {
	p, _ := w.active.(*packTab)
	return p
}

func (w *Window) newPack() {
	empty := pack.New()
	empty.Author = w.prefs.Author
	w.addTab(newPackTab(w, &pack.Store{}, empty))
}

// loadPack is Window.load for a levelpack.
func (w *Window) loadPack(path string) (then func(), err error) {
	store := &pack.Store{}
	path, err = filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	opened, stamp, err := store.Open(path)
	if err != nil {
		_ = store.Close() // it holds only a copy
		return nil, err
	}
	return func() {
		p := newPackTab(w, store, opened)
		p.file, p.stamp, p.holdsOriginal = path, stamp, true
		w.noteRecent(path)
		w.addTab(p)
	}, nil
}

func newPackTab(w *Window, store *pack.Store, first pack.Pack) *packTab {
	p := &packTab{w: w, store: store, states: []pack.Pack{first}, editing: map[string]*drawingTab{}}
	p.view = newPackView(p)
	p.show()
	return p
}

func (p *packTab) content() fyne.CanvasObject { return p.view.object }
func (p *packTab) name() string               { return filepath.Base(cmp.Or(p.file, "Untitled"+pack.Extension)) }
func (p *packTab) path() string               { return p.file }
func (p *packTab) modified() bool             { return p.at != p.savedAt }
func (p *packTab) saving() bool               { return false } // a pack is saved behind a progress bar
func (p *packTab) history() undoer            { return p }
func (p *packTab) refresh()                   { p.view.refreshButtons() }
func (p *packTab) setActive(bool)             {}

func (p *packTab) close() {
	for _, t := range p.editing {
		t.saveBack, t.packPlace.Pack = nil, pack.Pack{}
		t.notices.show("pack", "Its levelpack is closed, so saving will ask for a file of its own.")
	}
	p.view.cards.stop()
	go p.store.Close() //nolint:errcheck // It holds only copies.
}

func (p *packTab) CanUndo() bool { return p.at > 0 }
func (p *packTab) CanRedo() bool { return p.at < len(p.states)-1 }
func (p *packTab) Undo()         { p.goTo(p.at - 1) }
func (p *packTab) Redo()         { p.goTo(p.at + 1) }

func (p *packTab) goTo(state int) {
	p.at, p.typing = state, ""
	p.show()
}

// now returns the pack as it is shown.
func (p *packTab) now() pack.Pack { return p.states[p.at] }

func (p *packTab) has(row int) bool { return row >= 0 && row < len(p.now().Levels) }

func (p *packTab) show() {
	p.selected = min(max(p.selected, 0), len(p.now().Levels)-1)
	p.view.show()
	p.w.refresh()
}

func (p *packTab) choose(row int) {
	if p.has(row) {
		p.selected = row
		p.view.showSelected()
		p.w.refresh()
	}
}

// record makes next a step of undo.
func (p *packTab) record(next pack.Pack) {
	if p.savedAt > p.at {
		p.savedAt = -1
	}
	p.states = append(p.states[:p.at+1], next)
	p.goTo(p.at + 1)
}

// typed records a change to a text field. A run of them in one field is one step.
func (p *packTab) typed(field string, change func(*pack.Pack)) {
	next := p.now()
	change(&next)
	if reflect.DeepEqual(next, p.now()) {
		p.show() // which takes back a letter typed where a number belongs
		return
	}
	if p.typing == field && p.at != p.savedAt {
		p.at--
	}
	p.record(next)
	p.typing = field
}

// unsigned calls then, for a signed pack only once the user has given up its signature.
func (p *packTab) unsigned(then func()) {
	if p.now().Signature == "" {
		then()
		return
	}
	p.w.ask("This pack is signed", "Its publisher's signature will not hold once the pack is changed and saved, and only they can sign it again. "+
		"The game will treat it like any pack that a player has made.",
		choice{Label: "Leave It as It Is", Enter: true, Esc: true}, choice{Label: "Drop the Signature", Danger: true, Do: func() {
			next := p.now()
			next.Signature = ""
			p.record(next)
			then()
		}})
}

func (p *packTab) move(from, to int) {
	p.unsigned(func() {
		p.record(p.now().Move(from, to))
		p.choose(to)
	})
}

func (p *packTab) removeLevel() { p.unsigned(func() { p.record(p.now().Remove(p.selected)) }) }

func (p *packTab) extractLevel() {
	level := p.now().Levels[p.selected]
	p.w.chooseTarget("Extract Level", filepath.Base(level.Filename), levelFiles, func(path string) {
		p.w.attempt("Extracting", "The level was not extracted", func(context.Context) (func() error, error) {
			data, err := level.Bytes()
			if err == nil {
				err = safefile.WriteBytes(path, data)
			}
			return p.saying("Extracted " + filepath.Base(path) + "."), err
		})
	})
}

func (p *packTab) extractAll() {
	whole := p.now()
	p.w.chooseFolder("Extract Into", func(folder string) {
		p.w.attempt("Extracting", "The pack was not extracted", func(ctx context.Context) (func() error, error) {
			paths, err := pack.Extract(ctx, whole, folder, false)
			return p.saying("Extracted " + counted(len(paths), "file") + " into " + folder + "."), err
		})
	})
}

func (p *packTab) saying(text string) func() error {
	return func() error {
		p.view.say(text)
		return nil
	}
}
