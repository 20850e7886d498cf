// Package attachments is the panel of the files inside a level.
package attachments

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"github.com/dustin/go-humanize"

	"doodlepad/doodads"
	"doodlepad/editor/attach"
	"doodlepad/editor/document"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/shell"
	"doodlepad/editor/ui"
	"doodlepad/editor/words"
	"doodlepad/icons"
	"doodlepad/internal/safefile"
	"doodlepad/levelio"
)

// Install adds the feature to a window.
func Install(w *drawtab.Window) {
	w.AddPanel(drawtab.PanelKind{ID: "attachments", Title: "Attachments", Icon: icons.Attachment,
		Only: levelio.Level, Rare: true, Tall: true, New: newPanel})
}

// tab is what the panel needs of a level's tab.
type tab interface {
	Doc() *document.Document
	Drawing() *levelio.Drawing
	Attach(step string, files levelio.Files) error
	ConfirmSignatureLoss(change func())
	UpdateAskingIfSigned(step string, change func(*levelio.Drawing))
	Finish()
	Say(text string)
	Fail(error)
}

// panel lists the files inside a level.
type panel struct {
	t         tab
	shell     *shell.Shell
	files     safefile.Options
	extracted func() // the file may be a doodad that the level can use

	names  []string
	placed []string // the doodads that actors are made of
	uses   attach.Uses
	chosen string
	list   *widget.List
	total  *ui.Text
	embed  *widget.Check
	attach *widget.Check
	// onChosen are the buttons that work on the chosen attachment.
	onChosen     []*ui.IconButton
	removeUnused *widget.Button
}

func newPanel(t *drawtab.Tab) drawtab.Panel {
	p := &panel{t: t, shell: t.Shell, files: t.Window.Env.Files, extracted: t.Doodads.Reload,
		total: ui.NewHint("")}
	p.list = widget.NewList(func() int { return len(p.names) },
		func() fyne.CanvasObject { return newAttachmentRow() }, p.showRow)
	p.list.HideSeparators = true
	whenFree := func(do func()) func() {
		return func() {
			t.Finish()
			t.Shell.WhenFree(do)
		}
	}
	p.onChosen = []*ui.IconButton{
		ui.NewIconButton(theme.DownloadIcon(), "Extract…", whenFree(p.extract)),
		ui.NewIconButton(icons.Open, "Replace…", whenFree(p.replace)),
		ui.NewIconButton(icons.Remove, "Remove", whenFree(p.remove)),
	}
	p.removeUnused = widget.NewButton("Remove Unused", whenFree(func() { p.drop(p.uses.Unused...) }))
	buttons := container.NewHBox(ui.NewIconButton(icons.Add, "Add…", whenFree(p.add)),
		p.onChosen[0], p.onChosen[1], p.onChosen[2], layout.NewSpacer(), p.removeUnused)
	p.embed = widget.NewCheck("Embed custom doodads on saving", func(on bool) {
		p.update("Embedding", func(d *levelio.Drawing) { d.NoEmbedding = !on })
	})
	p.attach = widget.NewCheck("Attach them, for the paid edition only", func(on bool) {
		p.update("Attaching", func(d *levelio.Drawing) {
			d.SetAttachesDoodads(on)
			d.NoEmbedding = d.NoEmbedding && !on
		})
	})
	foot := container.New(layout.NewCustomPaddedVBoxLayout(0), buttons, ui.Wide(0, p.embed), ui.Wide(0, p.attach))
	return drawtab.Panel{Object: container.NewBorder(ui.Inset(p.total, 6, 0), foot, nil, nil, p.list), Reload: p.fill,
		Changed: func(change document.Change) {
			if change.Files || change.Header || change.Actors && !slices.Equal(p.placed, doodads.Used(t.Drawing().Actors)) {
				p.fill()
			}
		}}
}

// update makes the change that a check box asks for, unless the user keeps a signature that it would break.
func (p *panel) update(step string, change func(*levelio.Drawing)) {
	p.t.Finish()
	p.t.UpdateAskingIfSigned(step, change)
	p.fill()
}

func (p *panel) fill() {
	drawing, size := p.t.Drawing(), 0
	p.names, p.placed, p.uses = drawing.Files.Names(), doodads.Used(drawing.Actors), attach.UsesIn(drawing)
	for _, data := range drawing.Files {
		size += len(data)
	}
	p.total.Set("Nothing is attached.")
	if size > 0 {
		p.total.Set(words.Counted(len(p.names), "file") + ", " + humanize.Bytes(uint64(size)))
	}
	for _, button := range p.onChosen {
		ui.SetEnabled(button, drawing.Files[p.chosen] != nil)
	}
	ui.SetEnabled(p.removeUnused, len(p.uses.Unused) > 0)
	p.embed.Checked, p.attach.Checked = !drawing.NoEmbedding, drawing.AttachesDoodads()
	p.attach.Refresh()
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

func (p *panel) showRow(i int, object fyne.CanvasObject) {
	if i >= len(p.names) {
		return
	}
	drawing, name, row := p.t.Drawing(), p.names[i], object.(*attachmentRow)
	use, _ := p.uses.Of(name)
	row.name.Set(words.Tail(name, 34))
	row.remark.Set(humanize.Bytes(uint64(len(drawing.Files[name]))) + " · " + use)
	row.SetChosen(name == p.chosen)
	row.OnTapped = func() {
		p.chosen = name
		p.fill()
	}
}
