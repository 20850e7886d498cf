package editor

import (
	"bytes"
	"cmp"
	"context"
	"image"
	"slices"
	"strconv"

	"fyne.io/fyne/v2/container"

	"doodlepad/doodads"
	"doodlepad/editor/document"
	"doodlepad/editor/ui"
	"doodlepad/icons"
	"doodlepad/levelio"
	"doodlepad/levelio/diff"
	"doodlepad/palette"
)

func hasDoodad(w *Window) bool { return hasDrawing(w) && w.drawing().is(levelio.Doodad) }

func doodadCommands() []*command {
	rows := []*command{
		{ID: "doodad.properties", Title: "Doodad Properties…", Group: 10, Keys: "Ctrl+P", Icon: icons.Settings, Run: onDrawing((*drawingTab).editDoodadProperties)},
		{ID: "doodad.script", Title: "Edit Script…", Group: 20, Icon: icons.Script, Run: onDrawing(func(t *drawingTab) { t.editScript(t.doc.Drawing().Script) })},
		{ID: "doodad.importScript", Title: "Import Script…", Group: 20, Run: onDrawing(func(t *drawingTab) { t.importScript(t.setScript) })},
		{ID: "doodad.exportScript", Title: "Export Script…", Group: 20, Run: onDrawing(func(t *drawingTab) { t.exportScript(t.doc.Drawing().Script) })},
	}
	rows = append(rows, layerCommands()...)
	for _, row := range rows {
		row.Menu = "Doodad"
		if row.Enabled == nil {
			row.Enabled = hasDoodad
		}
	}
	return append(rows,
		&command{ID: "file.newDoodad", Title: "New Doodad…", Menu: "File", Group: 10, Keys: "Ctrl+Shift+N", Icon: icons.Doodad, OnStartScreen: true, Run: (*Window).newDoodad},
		&command{ID: "file.install", Title: "Install in Sketchy Maze", Menu: "File", Group: 60, Enabled: hasTab, Run: (*Window).install},
	)
}

// sizeEntries are a doodad's width and height.
type sizeEntries struct{ width, height *ui.Entry }

func newSizeEntries(size image.Point) sizeEntries {
	return sizeEntries{ui.NewEntry(strconv.Itoa(size.X)), ui.NewEntry(strconv.Itoa(size.Y))}
}

func (e sizeEntries) field() field {
	return field{"Size", container.NewHBox(ui.Wide(64, e.width), ui.NewText("×"), ui.Wide(64, e.height), ui.NewHint("pixels; the player is 32 × 52"))}
}

func (e sizeEntries) size() (image.Point, error) {
	width, errWidth := e.width.Int("the width", 1, levelio.MaxDoodadSide)
	height, errHeight := e.height.Int("the height", 1, levelio.MaxDoodadSide)
	return image.Pt(width, height), cmp.Or(errWidth, errHeight)
}

func (w *Window) newDoodad() {
	const noScript = "Decoration (no script)"
	title, sizes := ui.NewEntry(""), newSizeEntries(image.Pt(64, 64))
	title.PlaceHolder = "As the game's menu shows it"
	var starter doodads.Starter
	behaviour := newChoice(append([]doodads.Starter{""}, doodads.Starters...), func(s doodads.Starter) string { return cmp.Or(string(s), noScript) }, &starter, nil)
	w.form("New Doodad", 460, fields(field{"Title", title}, sizes.field(), field{"Behaviour", behaviour}), "Create", func() error {
		size, err := sizes.size()
		if err != nil {
			return err
		}
		presets := palette.Presets()
		d := levelio.NewDoodad(size, presets[slices.IndexFunc(presets, func(p palette.Preset) bool { return p.Name == palette.DoodadPreset })].Palette)
		d.Title, d.Author = title.Text, w.prefs.Author
		if starter != "" {
			d.Script = starter.Script(&d.Header)
		}
		w.addDrawing(d)
		return nil
	}).focus(title)
}

func (t *drawingTab) canEditDoodad(name string) bool {
	sprite := t.spriteCache.Get(name)
	return sprite.Doodad != nil && sprite.Builtin == nil
}

// editDoodad opens a doodad's file. One that is only inside the level or its pack opens as a copy whose saves are embedded in the level.
func (t *drawingTab) editDoodad(name string) {
	w, found, own := t.w, t.spriteCache.Get(name).Doodad, t.library().Outside()
	if found.Path != "" {
		w.open(found.Path)
		return
	}
	if open := t.doodadTabs[name]; open != nil && !open.doc.Closed() && open.path() == "" {
		w.activate(open)
		return
	}
	w.attempt("Opening", "Cannot open "+oneLine(name, 40), func(ctx context.Context) (func() error, error) {
		if twin, err := own.Find(name); err == nil && twin.Path != "" && diff.SameDoodad(ctx, twin.Data, found.Data) {
			return func() error { w.open(twin.Path); return nil }, nil
		}
		drawing, err := levelio.Parse(found.Data)
		if err == nil {
			err = drawing.Detach()
		}
		if err != nil {
			return nil, err
		}
		look := prepareLook(drawing)
		return func() error {
			doc := document.New(w.env, drawing)
			doc.SetName(name)
			opened := newDrawingTab(w, doc, look)
			opened.saveBack, t.doodadTabs[name] = func(then func()) { t.embedBack(name, opened, then) }, opened
			opened.notices.show("home", "This doodad lives inside "+oneLine(t.name(), 40)+". Save puts it back there; Save As makes a file of it.")
			w.addTab(opened)
			return nil
		}, nil
	})
}

// embedBack saves a doodad that was opened from inside the level.
func (t *drawingTab) embedBack(name string, doodad *drawingTab, then func()) {
	if t.doc.Closed() || t.doc.Drawing().Locked || t.doc.Drawing().Signature != "" {
		t.w.ask("The doodad cannot go back into its level", oneLine(t.name(), 40)+" is closed, locked or signed. You can save the doodad as a file of its own.",
			cancelChoice, choice{Label: "Save As…", Enter: true, Do: func() { doodad.save(true, then) }})
		return
	}
	snapshot := doodad.doc.Snapshot()
	t.w.attempt("Saving", "Not saved", func(ctx context.Context) (func() error, error) {
		var file bytes.Buffer
		return func() error {
			err := t.doc.Update("Update Embedded Doodads", func(d *levelio.Drawing) { d.Files = d.Files.With(levelio.DoodadsFolder+name, file.Bytes()) })
			if err == nil {
				doodad.markSaved("Put the doodad back into "+oneLine(t.name(), 40)+", which is now unsaved.", then)
			}
			return err
		}, levelio.Write(ctx, &file, snapshot, levelio.WriteOptions{})
	})
}
