package editor

import (
	"context"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"
	"github.com/dustin/go-humanize"

	"doodlepad/doodads"
	"doodlepad/editor/attach"
	"doodlepad/editor/document"
	"doodlepad/editor/ui"
	"doodlepad/levelio"
	"doodlepad/levelio/safefile"
)

// attachmentsPanel lists the files inside a level.
type attachmentsPanel struct {
	t      *drawingTab
	names  []string
	chosen string
	list   *widget.List
	total  *ui.Text
	embed  *widget.Check
	// onChosen are the buttons that work on the chosen attachment.
	onChosen     []*widget.Button
	removeUnused *widget.Button
}

func newAttachmentsPanel(t *drawingTab) panel {
	p := &attachmentsPanel{t: t, total: ui.NewHint("")}
	p.list = widget.NewList(func() int { return len(p.names) }, func() fyne.CanvasObject { return newAttachmentRow() }, p.showRow)
	p.list.HideSeparators = true
	button := func(label string, do func()) *widget.Button {
		return widget.NewButton(label, func() { t.finishTool(); t.w.whenFree(do) })
	}
	p.onChosen = []*widget.Button{button("Extract…", p.extract), button("Replace…", p.replace), button("Remove", p.remove)}
	p.removeUnused = button("Remove Unused", func() { p.drop(doodads.Unused(t.doc.Drawing())...) })
	p.embed = widget.NewCheck("Embed custom doodads on saving", func(bool) { t.w.do("level.embed"); p.fill() })
	foot := container.NewVBox(ui.Inset(p.total, 6, 0),
		container.NewGridWithColumns(3, p.onChosen[0], p.onChosen[1], p.onChosen[2]),
		container.NewGridWithColumns(2, button("Add…", p.add), p.removeUnused), ui.Wide(0, p.embed))
	return panel{object: container.NewBorder(nil, foot, nil, nil, p.list), changed: func(change document.Change) {
		if change.Files || change.Actors || change.Header {
			p.fill()
		}
	}}
}

func (p *attachmentsPanel) fill() {
	drawing, size := p.t.doc.Drawing(), 0
	p.names = drawing.Files.Names()
	for _, data := range drawing.Files {
		size += len(data)
	}
	p.total.Set("Nothing is attached.")
	if size > 0 {
		p.total.Set(counted(len(p.names), "file") + ", " + humanize.Bytes(uint64(size)))
	}
	for _, button := range p.onChosen {
		ui.SetEnabled(button, drawing.Files[p.chosen] != nil)
	}
	ui.SetEnabled(p.removeUnused, len(doodads.Unused(drawing)) > 0)
	p.embed.Checked = !drawing.NoEmbedding
	p.embed.Refresh()
	p.list.Refresh()
}

type attachmentRow struct {
	ui.Plate
	name, remark *ui.Text
}

func newAttachmentRow() *attachmentRow {
	r := &attachmentRow{name: ui.NewText(" "), remark: ui.NewHint(" ")}
	r.remark.Line.TextSize = 11
	r.Init(r, "", ui.Wide(0, ui.Inset(container.New(layout.NewCustomPaddedVBoxLayout(0), r.name, r.remark), 6, 2)))
	return r
}

func (p *attachmentsPanel) showRow(i int, object fyne.CanvasObject) {
	if i >= len(p.names) {
		return
	}
	drawing, name, row := p.t.doc.Drawing(), p.names[i], object.(*attachmentRow)
	use, _ := attach.Use(drawing, name)
	row.name.Set(tail(name, 34))
	row.remark.Set(humanize.Bytes(uint64(len(drawing.Files[name]))) + " · " + use)
	row.SetFill(litFill(name == p.chosen))
	row.OnTapped = func() { p.chosen = name; p.fill() }
}

// change calls do, once the user has agreed to spoil the level's signature if it has one.
func (p *attachmentsPanel) change(do func()) {
	if p.t.doc.Drawing().Signature == "" {
		do()
		return
	}
	p.t.w.ask("This level is signed", "Its publisher's signature covers its attachments. Once they change, the game will no longer accept the signature.",
		cancelChoice, choice{Label: "Change Them", Danger: true, Do: do})
}

// take asks for a file, reads it as an attachment, and hands that on.
func (p *attachmentsPanel) take(title string, read func(path string) (string, []byte, error), then func(name string, data []byte)) {
	w := p.t.w
	p.change(func() {
		w.chooseFile(title, allFiles, func(path string) {
			w.attempt("Reading", "Not attached", func(context.Context) (func() error, error) {
				name, data, err := read(path)
				return func() error { p.chosen = name; then(name, data); return nil }, err
			})
		})
	})
}

func (p *attachmentsPanel) add() {
	t := p.t
	p.take("Add an Attachment", attach.Read, func(name string, data []byte) {
		isWallpaper := strings.HasPrefix(name, levelio.WallpapersFolder)
		add := func() {
			t.Fail(t.doc.Update("Add Attachment", func(d *levelio.Drawing) {
				d.Files = d.Files.With(name, data)
				if isWallpaper {
					d.Wallpaper = levelio.CustomWallpaper
				}
			}))
		}
		switch {
		case isWallpaper:
			t.w.ask("Use this picture as the wallpaper?", "That is the one use that the game has for an attached picture. It takes the place of the present wallpaper.",
				cancelChoice, choice{Label: "Use as Wallpaper", Enter: true, Do: add})
		case t.doc.Drawing().Files[name] != nil:
			t.w.ask("Replace "+oneLine(path.Base(name), 40)+"?", "The level already has an attachment of that name.",
				cancelChoice, choice{Label: "Replace", Danger: true, Do: add})
		default:
			add()
		}
	})
}

func (p *attachmentsPanel) replace() {
	old := p.chosen
	p.take("Replace the Attachment", func(path string) (string, []byte, error) { return attach.ReadAs(old, path) },
		func(name string, data []byte) { p.t.attach("Replace Attachment", levelio.Files{name: data}) })
}

func (p *attachmentsPanel) extract() {
	t, data := p.t, p.t.doc.Drawing().Files[p.chosen]
	name := p.chosen[strings.LastIndexAny(p.chosen, `/\:`)+1:]
	t.w.chooseTarget("Extract the Attachment", name, allFiles, func(path string) {
		t.w.attempt("Extracting", "Not extracted", func(context.Context) (func() error, error) {
			return func() error { t.Say("Extracted " + oneLine(name, 60) + "."); t.reloadDoodads(); return nil }, safefile.WriteBytes(path, data)
		})
	})
}

func (p *attachmentsPanel) remove() {
	name := oneLine(path.Base(p.chosen), 40)
	switch _, needed := attach.Use(p.t.doc.Drawing(), p.chosen); {
	case !needed:
		p.drop(p.chosen)
	case strings.HasPrefix(p.chosen, levelio.DoodadsFolder):
		p.t.w.tell(name+" is in use", "Without it the level would not be whole on another machine. Delete its actors or replace their doodad first.")
	default:
		p.t.w.ask(name+" is the wallpaper", "Without it the level gets the notebook paper.",
			cancelChoice, choice{Label: "Remove", Enter: true, Do: func() { p.drop(p.chosen) }})
	}
}

func (p *attachmentsPanel) drop(names ...string) {
	p.change(func() {
		err := p.t.doc.Update("Remove Attachments", func(d *levelio.Drawing) {
			if wallpaper, _ := d.Files.Wallpaper(d.Wallpaper); slices.Contains(names, wallpaper) {
				d.Wallpaper = levelio.DefaultWallpaper
			}
			d.Files = maps.Clone(d.Files)
			maps.DeleteFunc(d.Files, func(name string, _ []byte) bool { return slices.Contains(names, name) })
		})
		p.t.Fail(err)
		if err == nil {
			p.t.Say(fmt.Sprintf("Removed %s.", listed(names)))
		}
	})
}
