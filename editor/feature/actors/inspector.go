package actors

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"doodlepad/doodads"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/ui"
	"doodlepad/editor/words"
	"doodlepad/icons"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// mostLinksShown keeps the inspector quick for an actor that is linked to thousands.
const mostLinksShown = 50

// inspector shows and edits the position, options and links of the selected actors.
type inspector struct {
	t      *drawtab.Tab
	scroll *container.Scroll
	shown  levelio.Actors
	// shape describes the rows. While it stays, they do, and so does the keyboard's focus.
	shape   string
	updates []func()
	entries []*ui.Entry
}

func newInspector(t *drawtab.Tab) *inspector {
	return &inspector{t: t, scroll: container.NewVScroll(container.NewVBox())}
}

func (in *inspector) refresh() {
	editor := in.t.Actors
	same := slices.EqualFunc(in.shown, editor.Selected(), func(a, b *levelio.Actor) bool { return a.ID == b.ID })
	in.shown = editor.Selected()
	options := editor.SharedOptions()
	shape := "options"
	for _, option := range options {
		shape += fmt.Sprintf("%q%q", option.Name, option.Type)
	}
	if len(in.shown) == 1 {
		shape += fmt.Sprintf("%q", in.linkTitles())
	}
	if !same || shape != in.shape {
		in.shape = shape
		in.build(options)
	}
	for _, update := range in.updates {
		update()
	}
}

func (in *inspector) build(options []levelio.Option) {
	window := in.t.Shell.Canvas()
	in.updates = nil
	if slices.ContainsFunc(in.entries, func(e *ui.Entry) bool { return window.Focused() == e }) {
		window.Unfocus()
	}
	in.entries = nil
	rows := container.New(layout.NewCustomPaddedVBoxLayout(2))
	if len(in.shown) == 0 {
		hint := ui.NewParagraph("Select an actor on the canvas, or in the list below, to see its options and links.")
		hint.Importance = widget.LowImportance
		rows.Add(hint)
	} else {
		rows.Add(in.heading())
		rows.Add(container.NewGridWithColumns(2, in.coordinate("X", image.Pt(1, 0)),
			in.coordinate("Y", image.Pt(0, 1))))
	}
	for _, option := range options {
		rows.Add(in.option(option))
	}
	if len(in.shown) == 1 {
		rows.Objects = append(rows.Objects, in.links()...)
	}
	in.scroll.Content, in.scroll.Offset = rows, fyne.Position{}
	in.scroll.Refresh()
}

func (in *inspector) heading() fyne.CanvasObject {
	t := in.t
	thumbnail, title, source := ui.NewThumbnail(40), ui.NewText(""), ui.NewHint("")
	title.Line.TextStyle.Bold, source.Line.TextSize = true, 11
	replace := ui.NewIconButton(icons.Doodad, "Replace with another doodad", func() {
		t.Window.Commands.Do("actors.replace")
	})
	plate := ui.NewPlate("", container.NewBorder(nil, nil, thumbnail, replace,
		ui.Wide(0, container.NewVBox(title, source))))
	in.updates = append(in.updates, func() {
		name := in.shown[0].Filename
		sprite := t.Actors.Sprite(name)
		heading, remark, picture := t.Actors.Title(name), "", sprite.Thumbnail
		plate.Tip = words.OneLine(name, 80)
		switch {
		case slices.ContainsFunc(in.shown, func(a *levelio.Actor) bool { return a.Filename != name }):
			heading, remark, picture, plate.Tip = words.Counted(len(in.shown), "actor"), "Of several doodads", nil, ""
		case errors.Is(sprite.Err, doodads.ErrNotFound):
			remark = "This doodad is missing"
		case sprite.Err != nil:
			remark, plate.Tip = "This doodad cannot be read", words.OneLine(sprite.Err.Error(), 200)
		case len(in.shown) > 1:
			remark = words.Counted(len(in.shown), "actor")
		case sprite.Doodad != nil:
			remark = words.Capitalised(sprite.Source.String())
		}
		thumbnail.Set(picture)
		title.Set(words.OneLine(heading, 24))
		source.Set(remark)
	})
	return plate
}

// liveEntry returns an entry that applies each valid text as it is typed, as one step of undo.
// So nothing typed waits for Enter, to be lost by a click elsewhere or missed by a save.
func (in *inspector) liveEntry(text func() string, apply func(string) error) *ui.Entry {
	entry, t := ui.NewEntry(""), in.t
	begun, problem := false, error(nil)
	onChanged := func(typed string) {
		revision := t.Doc().Revision()
		edit := func() { problem = apply(typed) }
		if begun {
			t.Actors.Joined(edit)
		} else {
			edit()
		}
		begun = begun || t.Doc().Revision() != revision
	}
	update := func() {
		if t.Shell.Canvas().Focused() != entry && entry.Text != text() {
			entry.OnChanged = nil
			entry.SetText(text())
		}
		entry.OnChanged = onChanged
	}
	entry.OnLeft = func() {
		if problem != nil {
			t.Say(words.Sentence(problem))
		}
		begun, problem = false, nil
		t.Shell.Post(in.refresh)
	}
	in.entries, in.updates = append(in.entries, entry), append(in.updates, update)
	return entry
}

// coordinate edits the selection's top left along an axis.
func (in *inspector) coordinate(name string, axis image.Point) fyne.CanvasObject {
	editor := in.t.Actors
	now := func() int { corner := editor.Bounds().Min; return corner.X*axis.X + corner.Y*axis.Y }
	var entry *ui.Entry
	entry = in.liveEntry(func() string { return strconv.Itoa(now()) }, func(string) error {
		value, err := entry.Int(name, -chunk.MaxCoordinate, chunk.MaxCoordinate)
		if err == nil {
			editor.Move(axis.Mul(value - now()))
		}
		return err
	})
	return container.NewBorder(nil, nil, ui.Inset(ui.NewText(name), 4, 0), nil, entry)
}

// value returns an option's value as text, whether the actors differ in it, and whether any has set it.
func (in *inspector) value(option levelio.Option) (text string, mixed, set bool) {
	for i, actor := range in.shown {
		value := actor.Options[option.Name].Value
		set = set || value != nil
		if value == nil {
			sprite := in.t.Actors.Sprite(actor.Filename)
			if sprite.Doodad != nil {
				offered, _ := sprite.Option(option.Name)
				value = offered.Default
			}
		}
		own := doodads.ValueText(option.Type, value)
		text, mixed = own, mixed || i > 0 && own != text
	}
	if mixed {
		text = ""
	}
	return text, mixed, set
}

func (in *inspector) option(option levelio.Option) fyne.CanvasObject {
	t, label := in.t, words.OneLine(option.Name, 28)
	apply := func(text string) error {
		value, err := doodads.ParseValue(option.Type, text)
		if err == nil {
			t.Actors.SetOption(option, value)
		}
		return err
	}
	reset := ui.NewIconButton(icons.Undo, "Back to the default", func() {
		t.Shell.Canvas().Unfocus()
		t.Actors.SetOption(option, nil)
	})
	in.updates = append(in.updates, func() {
		_, _, set := in.value(option)
		ui.SetEnabled(reset, set)
	})
	if option.Type != doodads.Bool {
		entry := in.liveEntry(func() string { text, _, _ := in.value(option); return text }, apply)
		in.updates = append(in.updates, func() {
			_, mixed, _ := in.value(option)
			entry.SetPlaceHolder(map[bool]string{true: "various"}[mixed])
		})
		return container.NewBorder(nil, nil, ui.Inset(ui.NewText(words.OneLine(label, 16)), 4, 0), reset, entry)
	}
	check := widget.NewCheck(label, func(on bool) {
		t.Fail(apply(strconv.FormatBool(on)))
		in.refresh() // a locked level has refused
	})
	in.updates = append(in.updates, func() {
		text, mixed, _ := in.value(option)
		check.Checked, check.Partial = text == "true", mixed
		check.Refresh()
	})
	return container.NewBorder(nil, nil, nil, reset, ui.Wide(0, container.NewHBox(check)))
}

// linkTitles names the one selected actor's links, with "" for one that leads nowhere.
func (in *inspector) linkTitles() (titles [][2]string) {
	for _, id := range in.shown[0].Links {
		title := ""
		other := in.t.Drawing().Actors.Find(id)
		if other != nil {
			title = in.t.Actors.Title(other.Filename)
		}
		titles = append(titles, [2]string{id, title})
	}
	return titles
}

func (in *inspector) links() []fyne.CanvasObject {
	t, id, titles := in.t, in.shown[0].ID, in.linkTitles()
	heading := ui.NewHint("No links")
	if len(titles) > 0 {
		heading.Set(words.Counted(len(titles), "link"))
	}
	add := ui.NewIconButton(icons.Link, "Link to another actor", func() {
		t.Tools.Choose(linkToolID)
		t.Actors.StartLink(t.Tools.Tool())
	})
	rows := []fyne.CanvasObject{container.NewBorder(nil, nil, ui.Inset(heading, 4, 0), add)}
	for _, link := range titles[:min(len(titles), mostLinksShown)] {
		unlink := ui.NewIconButton(theme.CancelIcon(), "Unlink", func() { t.Actors.Unlink(id, link[0]) })
		row := ui.NewPlate("", container.NewBorder(nil, nil, nil, unlink,
			ui.NewClipped(words.OneLine(cmp.Or(link[1], "An actor that is gone"), 60))))
		if link[1] != "" {
			row.OnTapped, row.Tip = func() { t.ShowActor(link[0]) }, "Go to this actor"
		}
		rows = append(rows, row)
	}
	return rows
}
