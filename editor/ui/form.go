package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"
)

// Field is a labelled row of a form.
type Field struct {
	label  string
	object fyne.CanvasObject
	bold   bool
}

// Row returns a Field.
func Row(label string, object fyne.CanvasObject) Field { return Field{label: label, object: object} }

// Heading returns a Field that names the rows under it.
func Heading(label string) Field {
	line := container.NewVBox(layout.NewSpacer(), widget.NewSeparator(), layout.NewSpacer())
	return Field{label: label, object: line, bold: true}
}

// Fields lays out rows with their labels in a column.
func Fields(rows ...Field) *fyne.Container {
	grid := container.New(layout.NewFormLayout())
	for _, row := range rows {
		label := &widget.Label{Text: row.label, Alignment: fyne.TextAlignTrailing}
		label.TextStyle.Bold = row.bold
		grid.Objects = append(grid.Objects, label, row.object)
	}
	return grid
}

// NewChoice returns a drop-down list that sets *value to one of values, and then calls changed unless that is nil.
func NewChoice[T comparable](values []T, label func(T) string, value *T, changed func()) *widget.Select {
	var labels []string
	for _, v := range values {
		text := label(v)
		for slices.Contains(labels, text) { // a Select tells its rows apart by their text
			text += " "
		}
		labels = append(labels, text)
	}
	list := widget.NewSelect(labels, nil)
	list.SetSelectedIndex(slices.Index(values, *value))
	list.OnChanged = func(string) {
		*value = values[list.SelectedIndex()]
		if changed != nil {
			changed()
		}
	}
	return list
}

// NewSwitch returns a check box that sets *value.
func NewSwitch(label string, value *bool) *widget.Check {
	return &widget.Check{Text: label, Checked: *value, OnChanged: func(checked bool) { *value = checked }}
}
