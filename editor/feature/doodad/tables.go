package doodad

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"doodlepad/doodads"
	"doodlepad/editor/ui"
	"doodlepad/editor/words"
	"doodlepad/icons"
	"doodlepad/levelio"
)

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

func tagsPage(h *levelio.Header) page {
	row := func(name, value string) *namedRow {
		r := &namedRow{name: ui.NewEntry(name), value: ui.NewEntry(value)}
		r.value.PlaceHolder = "Value"
		return r
	}
	table, content := newNamedTable("Tags are fixed texts that the script can read.", "Add Tag",
		func() *namedRow { return row("", "") })
	for _, name := range slices.Sorted(maps.Keys(h.Tags)) {
		if name != doodads.CategoryTag {
			table.add(row(name, h.Tags[name]))
		}
	}
	return page{"Tags", content, func(next *levelio.Header) error {
		rows, err := table.byName("tag")
		if err != nil {
			return err
		}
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
		return nil
	}}
}

// optionTypeNames lie beside doodads.OptionTypes.
var optionTypeNames = []string{"True or false", "Whole number", "Text"}

func optionsPage(h *levelio.Header) page {
	row := func(name, optionType, value string) *namedRow {
		r := &namedRow{name: ui.NewEntry(name), value: ui.NewEntry(value)}
		r.kind = &widget.Select{Options: optionTypeNames, PlaceHolder: words.OneLine(optionType, 12)}
		r.kind.OnChanged = func(string) {
			zero := doodads.ValueText(doodads.OptionTypes[r.kind.SelectedIndex()], nil)
			r.value.SetPlaceHolder(strings.TrimSuffix("Default: "+zero, ": "))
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
	return page{"Options", content, func(next *levelio.Header) error {
		rows, err := table.byName("option")
		if err != nil {
			return err
		}
		options, changed := map[string]levelio.Option{}, len(rows) != len(h.Options)
		for name, row := range rows {
			old := h.Options[row.was]
			option := old
			i := row.kind.SelectedIndex()
			if i >= 0 {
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
		return nil
	}}
}
