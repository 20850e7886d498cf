package editor

import (
	"slices"

	"fyne.io/fyne/v2/widget"
)

// newChoice returns a drop-down list that sets *value to one of values, and then calls changed unless that is nil.
func newChoice[T comparable](values []T, label func(T) string, value *T, changed func()) *widget.Select {
	var labels []string
	for _, v := range values {
		labels = append(labels, label(v))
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

// newSwitch returns a check box that sets *value.
func newSwitch(label string, value *bool) *widget.Check {
	return &widget.Check{Text: label, Checked: *value, OnChanged: func(checked bool) { *value = checked }}
}
