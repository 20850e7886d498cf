package packtab

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"github.com/dustin/go-humanize"

	"doodlepad/editor/command"
	"doodlepad/editor/shell"
	"doodlepad/editor/ui"
	"doodlepad/editor/words"
	"doodlepad/levelio/pack"
)

// packView is a pack's properties on the left, and its levels on the right.
type packView struct {
	p      *Tab
	object fyne.CanvasObject
	cards  *levelCards

	title, author, description, free *ui.Entry
	showing                          bool // the entries are being set, not typed in

	signed, unlisted, empty fyne.CanvasObject
	unlistedText            *widget.Label
	status                  *shell.Status
	notices                 *shell.Notices
	total                   *ui.Text
	list                    *widget.List
	buttons                 *command.Buttons
}

func newPackView(p *Tab) *packView {
	v := &packView{p: p, total: ui.NewHint(""), notices: shell.NewNotices(), buttons: p.w.Commands.NewButtons()}
	v.list = widget.NewList(
		func() int { return len(p.current().Levels) },
		func() fyne.CanvasObject { return newLevelRow(p) },
		func(i int, row fyne.CanvasObject) { row.(*levelRow).show(i) })
	v.list.HideSeparators = true
	v.cards = newLevelCards(p.w, v.list.Refresh)
	v.empty = container.NewCenter(ui.NewHint("Drop levels or a folder here, or add them with the buttons above."))

	v.status = p.w.Shell.NewStatus(ui.Inset(v.total, 6, 0))
	side := container.NewHBox(ui.Wide(300, ui.Inset(v.properties(), 10, 6)), widget.NewSeparator())
	top := container.NewVBox(v.toolBar(), widget.NewSeparator())
	bottom := container.NewVBox(widget.NewSeparator(), v.status.Object)
	levels := ui.Inset(container.NewStack(v.list, v.empty, v.notices.Object), 6, 4)
	v.object = container.NewBorder(top, bottom, side, nil, levels)
	return v
}

func (v *packView) toolBar() fyne.CanvasObject {
	titled := func(id string) fyne.CanvasObject {
		button := v.buttons.Titled(id)
		button.Importance = widget.LowImportance
		return button
	}
	bar := container.NewHBox(
		v.buttons.Icons("file.save", "edit.undo", "edit.redo", ""),
		titled("pack.addFile"), titled("pack.addFolder"), titled("pack.addOpen"),
		layout.NewSpacer(),
		titled("pack.edit"),
		v.buttons.Icons("pack.findRoutes", "pack.earlier", "pack.later", "pack.extract", "pack.remove"))
	return ui.Inset(bar, 6, 3)
}

func (v *packView) properties() fyne.CanvasObject {
	p := v.p
	v.title, v.author = ui.NewEntry(""), ui.NewEntry("")
	v.free = ui.NewEntry("")
	v.free.PlaceHolder = "All"
	v.description = ui.NewMultiLineEntry("")
	v.description.Wrapping = fyne.TextWrapWord
	v.description.SetMinRowsVisible(5)
	labelled := func(label string, entry *ui.Entry, set func(next *pack.Pack, text string)) fyne.CanvasObject {
		entry.OnChanged = func(text string) {
			if !v.showing {
				p.typed(label, func(next *pack.Pack) { set(next, text) })
			}
		}
		return container.NewVBox(ui.Inset(ui.NewHint(label), 2, 3), entry)
	}
	v.signed = ui.NewPlate(theme.ColorNameMenuBackground,
		ui.NewParagraph("This pack is signed. If you change it, its signature will not hold."))
	v.unlistedText = ui.NewParagraph("")
	listAll := widget.NewButton("Add to the List", func() {
		p.confirmSignatureLoss(func() { p.doc.Update("Add to the List", p.current().ListAll()) })
	})
	v.unlisted = ui.NewPlate(theme.ColorNameMenuBackground, container.NewVBox(v.unlistedText, ui.Inset(listAll, 6, 6)))
	return container.NewVBox(
		labelled("Title", v.title, func(next *pack.Pack, text string) { next.Title = text }),
		labelled("Author", v.author, func(next *pack.Pack, text string) { next.Author = text }),
		labelled("Description", v.description, func(next *pack.Pack, text string) { next.Description = text }),
		labelled("Levels unlocked at the start", v.free, func(next *pack.Pack, text string) {
			count, err := strconv.ParseUint("0"+strings.TrimSpace(text), 10, 16)
			if err == nil {
				next.FreeLevels = int(count)
			}
		}),
		ui.Sized(0, 6, layout.NewSpacer()),
		ui.NewSwitch("Attach doodads to added levels", &p.attaches),
		ui.Inset(ui.NewHint("Only the paid edition plays those."), 6, 0),
		ui.Sized(0, 6, layout.NewSpacer()), v.signed, v.unlisted)
}

// show brings everything up to date with the pack.
func (v *packView) show() {
	now, free := v.p.current(), ""
	if now.FreeLevels > 0 {
		free = strconv.Itoa(now.FreeLevels)
	}
	v.showing = true
	texts := map[*ui.Entry]string{v.title: now.Title, v.author: now.Author,
		v.description: now.Description, v.free: free}
	for entry, text := range texts {
		if entry.Text != text {
			entry.SetText(text)
		}
	}
	v.showing = false

	var size int64
	for _, level := range now.Levels {
		size += sizeInPack(level)
	}
	v.total.Set(words.Counted(len(now.Levels), "level") + ", " + humanize.Bytes(uint64(size)))
	if len(now.Unlisted) > 0 {
		v.unlistedText.SetText(fmt.Sprintf(
			"The file also holds %s that the game does not offer, such as %s. Saving keeps what is there.",
			words.Counted(len(now.Unlisted), "level"), words.OneLine(now.Unlisted[0].Filename, 40)))
	}
	ui.SetShown(v.signed, now.Signed())
	ui.SetShown(v.unlisted, len(now.Unlisted) > 0)
	ui.SetShown(v.empty, len(now.Levels) == 0)
	v.object.Refresh()
}

// sizeInPack returns a level's packed size, or the size of its own file until it has been packed.
func sizeInPack(level *pack.Level) int64 { return cmp.Or(level.PackedSize, level.Size) }

func (v *packView) showSelected() {
	v.list.ScrollTo(v.p.selected)
	v.list.Refresh()
}
