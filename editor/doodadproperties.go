package editor

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"doodlepad/doodads"
	"doodlepad/editor/ui"
	"doodlepad/icons"
	"doodlepad/levelio"
)

// doodadPage is a page of Doodad Properties. apply puts what the user has entered into a header, or says what is wrong.
type doodadPage struct {
	name    string
	content fyne.CanvasObject
	apply   func(*levelio.Header) error
}

func (t *drawingTab) editDoodadProperties() {
	header := &t.doc.Drawing().Header
	// General adds the category tag, so the other tags come first.
	pages := []doodadPage{tagsPage(header), generalPage(header), optionsPage(header)}
	items := make([]*container.TabItem, len(pages))
	for i, page := range pages {
		items[i] = container.NewTabItem(page.name, ui.Inset(page.content, 0, 6))
	}
	tabs := container.NewAppTabs(items[1], items[2], items[0])
	if header.Locked {
		t.w.show("Doodad Properties (Locked)", 600, tabs, choice{Label: "Close", Esc: true, Enter: true},
			choice{Label: "Unlock", Do: func() { t.unlock(); t.editDoodadProperties() }})
		return
	}
	t.w.form("Doodad Properties", 600, tabs, "OK", func() error {
		next := *header
		for i, page := range pages {
			if err := page.apply(&next); err != nil {
				tabs.Select(items[i])
				return err
			}
		}
		resized := next.Size != header.Size
		err := t.doc.Update("Doodad Properties", func(d *levelio.Drawing) { d.Header = next })
		if resized {
			t.fit()
		}
		return err
	})
}

func generalPage(h *levelio.Header) doodadPage {
	title, author, sizes := ui.NewEntry(h.Title), ui.NewEntry(h.Author), newSizeEntries(h.Page().Size())
	var box [4]*ui.Entry
	boxRow := container.NewHBox()
	for i, value := range []int{h.Hitbox.X, h.Hitbox.Y, h.Hitbox.W, h.Hitbox.H} {
		box[i] = ui.NewEntry(strconv.Itoa(value))
		boxRow.Objects = append(boxRow.Objects, ui.NewHint([]string{"x", "y", "width", "height"}[i]), ui.Wide(58, box[i]))
	}
	had := doodads.CategoriesOf(h.Tags)
	categories := &widget.CheckGroup{Options: slices.Clone(doodads.Categories), Selected: slices.Clone(had), Horizontal: true}
	hidden := &widget.Check{Text: "Hidden from the game's doodad menu", Checked: h.Hidden}
	locked := &widget.Check{Text: "Locked: ask others not to edit it", Checked: h.Locked}
	content := fields(field{"Title", title}, field{"Author", author}, sizes.field(), field{"Hitbox", boxRow},
		field{"Categories", categories}, field{"", hidden}, field{"", locked})
	return doodadPage{"General", content, func(next *levelio.Header) error {
		size, err := sizes.size()
		var values [4]int
		for i, least := range []int{-levelio.MaxDoodadSide, -levelio.MaxDoodadSide, 0, 0} {
			var errValue error
			values[i], errValue = box[i].Int("the hitbox's "+[]string{"x", "y", "width", "height"}[i], least, levelio.MaxDoodadSide)
			err = cmp.Or(err, errValue)
		}
		if err != nil {
			return err
		}
		next.Title, next.Author, next.Hidden, next.Locked = title.Text, author.Text, hidden.Checked, locked.Checked
		doodads.Reshape(next, levelio.Rect{X: h.Size.X, Y: h.Size.Y, W: size.X, H: size.Y}, levelio.Rect{X: values[0], Y: values[1], W: values[2], H: values[3]})
		if !slices.Equal(categories.Selected, had) {
			next.Tags = maps.Collect(maps.All(next.Tags))
			next.Tags[doodads.CategoryTag] = strings.Join(categories.Selected, ",")
			if len(categories.Selected) == 0 {
				delete(next.Tags, doodads.CategoryTag)
			}
		}
		return nil
	}}
}

// namedRow is a row of a table of tags or options.
type namedRow struct {
	name, value *ui.Entry
	kind        *widget.Select // of an option
	was         string         // its name when the dialog opened
}

// namedTable is rows that can be added and removed.
type namedTable struct {
	rows   []*namedRow
	column *fyne.Container
	scroll *container.Scroll
}

func newNamedTable(hint, addLabel string, blank func() *namedRow) (*namedTable, fyne.CanvasObject) {
	table := &namedTable{column: container.NewVBox()}
	table.scroll = container.NewVScroll(table.column)
	add := widget.NewButtonWithIcon(addLabel, icons.Add, func() {
		row := blank()
		table.add(row)
		table.scroll.ScrollToBottom()
		fyne.CurrentApp().Driver().CanvasForObject(table.scroll).Focus(row.name)
	})
	return table, container.NewBorder(ui.Inset(ui.NewHint(hint), 4, 4), container.NewHBox(add), nil, nil, table.scroll)
}

func (table *namedTable) add(row *namedRow) {
	row.was, row.name.PlaceHolder = row.name.Text, "Name"
	cells := container.NewGridWithRows(1, row.name, row.value)
	if row.kind != nil {
		cells = container.NewGridWithRows(1, row.name, row.kind, row.value)
	}
	var line *fyne.Container
	line = container.NewBorder(nil, nil, nil, ui.NewIconButton(icons.Remove, "Remove", func() {
		table.rows = slices.DeleteFunc(table.rows, func(other *namedRow) bool { return other == row })
		table.column.Remove(line)
		table.scroll.Refresh()
	}), cells)
	table.rows = append(table.rows, row)
	table.column.Add(line)
	table.scroll.Refresh()
}

// byName returns the rows that are not blank, or an error for a name that is missing or used twice.
func (table *namedTable) byName(what string) (map[string]*namedRow, error) {
	rows := map[string]*namedRow{}
	for _, row := range table.rows {
		name := row.name.Text
		if name != row.was {
			name = strings.TrimSpace(name)
		}
		switch {
		case name == "" && row.value.Text == "":
		case name == "":
			return nil, fmt.Errorf("each %s needs a name", what)
		case rows[name] != nil:
			return nil, fmt.Errorf("two %ss are named %.40q", what, name)
		default:
			rows[name] = row
		}
	}
	return rows, nil
}

func tagsPage(h *levelio.Header) doodadPage {
	row := func(name, value string) *namedRow {
		r := &namedRow{name: ui.NewEntry(name), value: ui.NewEntry(value)}
		r.value.PlaceHolder = "Value"
		return r
	}
	table, content := newNamedTable("Tags are fixed texts that the script can read.", "Add Tag", func() *namedRow { return row("", "") })
	for _, name := range slices.Sorted(maps.Keys(h.Tags)) {
		if name != doodads.CategoryTag {
			table.add(row(name, h.Tags[name]))
		}
	}
	return doodadPage{"Tags", content, func(next *levelio.Header) error {
		rows, err := table.byName("tag")
		if rows[doodads.CategoryTag] != nil {
			return errors.New("the tag “category” is set by the categories under General")
		}
		tags := map[string]string{}
		if category, has := h.Tags[doodads.CategoryTag]; has {
			tags[doodads.CategoryTag] = category
		}
		for name, row := range rows {
			tags[name] = row.value.Text
		}
		if !maps.Equal(tags, h.Tags) {
			next.Tags = tags
		}
		return err
	}}
}

// optionTypeNames lie beside doodads.OptionTypes.
var optionTypeNames = []string{"True or false", "Whole number", "Text"}

func optionsPage(h *levelio.Header) doodadPage {
	row := func(name, optionType, value string) *namedRow {
		r := &namedRow{name: ui.NewEntry(name), value: ui.NewEntry(value), kind: &widget.Select{Options: optionTypeNames, PlaceHolder: oneLine(optionType, 12)}}
		r.kind.OnChanged = func(string) {
			r.value.SetPlaceHolder(strings.TrimSuffix("Default: "+doodads.ValueText(doodads.OptionTypes[r.kind.SelectedIndex()], nil), ": "))
		}
		r.kind.SetSelectedIndex(slices.Index(doodads.OptionTypes, optionType))
		return r
	}
	table, content := newNamedTable("Options are settings that each actor of this doodad can change.", "Add Option",
		func() *namedRow { return row("", doodads.Bool, "") })
	defaultOf := func(option levelio.Option) string { return doodads.ValueText(option.Type, option.Default) }
	for _, name := range slices.Sorted(maps.Keys(h.Options)) {
		table.add(row(name, h.Options[name].Type, defaultOf(h.Options[name])))
	}
	return doodadPage{"Options", content, func(next *levelio.Header) error {
		rows, err := table.byName("option")
		options, changed := map[string]levelio.Option{}, len(rows) != len(h.Options)
		for name, row := range rows {
			old := h.Options[row.was]
			option := old
			if i := row.kind.SelectedIndex(); i >= 0 {
				option.Type = doodads.OptionTypes[i]
			}
			if name != row.was || option.Type != old.Type || row.value.Text != defaultOf(old) {
				changed, option.Name = true, name
				option.Default, err = doodads.ParseDefault(option.Type, row.value.Text)
				if err != nil {
					return fmt.Errorf("the default of %.40q: %w", name, err)
				}
			}
			options[name] = option
		}
		if changed {
			next.Options = options
		}
		return err
	}}
}
