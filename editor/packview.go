package editor

import (
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"github.com/dustin/go-humanize"

	"doodlepad/editor/ui"
	"doodlepad/levelio/pack"
)

// packView is a pack's properties on the left, and its levels on the right.
type packView struct {
	p      *packTab
	object fyne.CanvasObject
	cards  *levelCards

	title, author, description, free *ui.Entry
	showing                          bool // the entries are being set, not typed in

	signed, unlisted, empty fyne.CanvasObject
	unlistedText, remark    *widget.Label
	total                   *ui.Text
	list                    *widget.List
	icons                   []commandButton
	buttons                 map[*widget.Button]*command
}

func newPackView(p *packTab) *packView {
	v := &packView{p: p, remark: ui.NewClipped(""), total: ui.NewHint(""), buttons: map[*widget.Button]*command{}}
	v.list = widget.NewList(
		func() int { return len(p.now().Levels) },
		func() fyne.CanvasObject { return newLevelRow(p) },
		func(i int, row fyne.CanvasObject) { row.(*levelRow).show(i) })
	v.list.HideSeparators = true
	v.cards = newLevelCards(p.w, v.list.Refresh)
	v.empty = container.NewCenter(ui.NewHint("Drop levels or a folder here, or add them with the buttons above."))

	status := ui.Sized(0, 29, container.NewBorder(nil, nil, nil, ui.Inset(v.total, 10, 0), v.remark))
	side := container.NewHBox(ui.Wide(300, ui.Inset(v.properties(), 10, 6)), widget.NewSeparator())
	v.object = container.NewBorder(container.NewVBox(v.toolBar(), widget.NewSeparator()), container.NewVBox(widget.NewSeparator(), status),
		side, nil, ui.Inset(container.NewStack(v.list, v.empty), 6, 4))
	return v
}

func (v *packView) toolBar() fyne.CanvasObject {
	w, bar := v.p.w, container.NewHBox()
	addIcons := func(ids ...string) {
		for _, id := range ids {
			button := w.newCommandButton(id)
			v.icons = append(v.icons, button)
			bar.Add(button.IconButton)
		}
	}
	addIcons("file.save", "edit.undo", "edit.redo")
	bar.Add(widget.NewSeparator())
	for _, id := range []string{"pack.addFile", "pack.addFolder", "pack.addOpen", "", "pack.edit"} {
		if id == "" {
			bar.Add(layout.NewSpacer())
			continue
		}
		c := w.command(id)
		button := &widget.Button{Text: c.Title, Icon: c.Icon, Importance: widget.LowImportance, OnTapped: func() { w.perform(c) }}
		v.buttons[button] = c
		bar.Add(button)
	}
	addIcons("pack.earlier", "pack.later", "pack.extract", "pack.remove")
	return ui.Inset(bar, 6, 3)
}

func (v *packView) properties() fyne.CanvasObject {
	p := v.p
	v.title, v.author, v.description, v.free = ui.NewEntry(""), ui.NewEntry(""), ui.NewMultiLineEntry(""), ui.NewEntry("")
	v.description.Wrapping, v.free.PlaceHolder = fyne.TextWrapWord, "All"
	v.description.SetMinRowsVisible(5)
	labelled := func(label string, entry *ui.Entry, set func(next *pack.Pack, text string)) fyne.CanvasObject {
		entry.OnChanged = func(text string) {
			if !v.showing {
				p.typed(label, func(next *pack.Pack) { set(next, text) })
			}
		}
		return container.NewVBox(ui.Inset(ui.NewHint(label), 2, 3), entry)
	}
	v.signed = ui.NewPlate(theme.ColorNameMenuBackground, ui.NewParagraph("This pack is signed. If you change it, its signature will not hold."))
	v.unlistedText = ui.NewParagraph("")
	listAll := widget.NewButton("Add to the List", func() { p.unsigned(func() { p.record(p.now().ListAll()) }) })
	v.unlisted = ui.NewPlate(theme.ColorNameMenuBackground, container.NewVBox(v.unlistedText, ui.Inset(listAll, 6, 6)))
	return container.NewVBox(
		labelled("Title", v.title, func(next *pack.Pack, text string) { next.Title = text }),
		labelled("Author", v.author, func(next *pack.Pack, text string) { next.Author = text }),
		labelled("Description", v.description, func(next *pack.Pack, text string) { next.Description = text }),
		labelled("Levels unlocked at the start", v.free, func(next *pack.Pack, text string) {
			if count, err := strconv.ParseUint("0"+strings.TrimSpace(text), 10, 16); err == nil {
				next.FreeLevels = int(count)
			}
		}),
		ui.Sized(0, 6, layout.NewSpacer()), v.signed, v.unlisted)
}

// show brings everything up to date with the pack.
func (v *packView) show() {
	now, free := v.p.now(), ""
	if now.FreeLevels > 0 {
		free = strconv.Itoa(now.FreeLevels)
	}
	v.showing = true
	for entry, text := range map[*ui.Entry]string{v.title: now.Title, v.author: now.Author, v.description: now.Description, v.free: free} {
		if entry.Text != text {
			entry.SetText(text)
		}
	}
	v.showing = false

	var size int64
	for _, level := range now.Levels {
		size += level.Size
	}
	v.total.Set(counted(len(now.Levels), "level") + ", " + humanize.Bytes(uint64(size)))
	if len(now.Unlisted) > 0 {
		v.unlistedText.SetText(fmt.Sprintf("The file also holds %s that the game does not offer, such as %s. Saving keeps what is there.",
			counted(len(now.Unlisted), "level"), oneLine(now.Unlisted[0].Filename, 40)))
	}
	ui.SetShown(v.signed, now.Signature != "")
	ui.SetShown(v.unlisted, len(now.Unlisted) > 0)
	ui.SetShown(v.empty, len(now.Levels) == 0)
	v.object.Refresh()
}

func (v *packView) showSelected() {
	v.list.ScrollTo(v.p.selected)
	v.list.Refresh()
}

func (v *packView) refreshButtons() {
	for _, button := range v.icons {
		button.refresh(v.p.w)
	}
	for button, c := range v.buttons {
		ui.SetEnabled(button, c.enabled(v.p.w))
	}
}

func (v *packView) say(text string) { v.remark.SetText(oneLine(text, 300)) }
