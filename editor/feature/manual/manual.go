// Package manual shows the manual in a window of its own, to be read beside the work.
package manual

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"doodlepad/docs"
	"doodlepad/editor/command"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/ui"
)

// Install adds the feature to a window.
func Install(w *drawtab.Window) {
	var shown *reader
	open := func() {
		if shown == nil {
			shown = newReader()
			shown.window.SetOnClosed(func() { shown = nil })
		}
		shown.window.Show()
		shown.window.RequestFocus()
	}
	w.Commands.Add(&command.Command{ID: "help.manual", Title: "Manual", Menu: "Help", Light: true, Run: open})
}

// reader is the manual's window.
type reader struct {
	window fyne.Window
	index  *fyne.Container
	scroll *container.Scroll
	search *ui.Entry
	name   string // of the page that is shown
}

func newReader() *reader {
	const indexWidth = 210
	r := &reader{window: fyne.CurrentApp().NewWindow("Doodlepad Manual"),
		index: container.NewVBox(), search: ui.NewEntry("")}
	r.scroll = container.NewVScroll(container.NewVBox())
	r.search.PlaceHolder = "Find pages with a word"
	r.search.OnChanged = func(string) { r.listPages() }
	index := container.NewVScroll(r.index)
	left := container.NewBorder(ui.Inset(r.search, 4, 4), nil, nil, widget.NewSeparator(), index)
	r.window.SetContent(container.NewBorder(nil, nil, ui.Wide(indexWidth, left), nil, r.scroll))
	r.window.Resize(fyne.NewSize(940, 680))
	r.follow(docs.Contents[0].Pages[0])
	return r
}

// listPages lists those that have the words of the search.
func (r *reader) listPages() {
	r.index.Objects = nil
	for _, part := range docs.Contents {
		r.index.Add(ui.Inset(ui.NewHint(part.Title), 6, 4))
		for _, name := range part.Pages {
			source, _ := docs.Files.ReadFile(name) // a test reads each
			if !strings.Contains(strings.ToLower(string(source)), strings.ToLower(r.search.Text)) {
				continue
			}
			title, _, _ := strings.Cut(strings.TrimPrefix(string(source), "# "), "\n")
			button := widget.NewButton(title, func() { r.follow(name) })
			button.Alignment, button.Importance = widget.ButtonAlignLeading, widget.LowImportance
			if name == r.name {
				button.Importance = widget.MediumImportance
			}
			r.index.Add(button)
		}
	}
	r.index.Refresh()
}

// follow shows what a link names: a page, a heading of this page, or both.
func (r *reader) follow(link string) {
	name, heading, _ := strings.Cut(link, "#")
	if name != "" {
		r.name = name
	}
	source, _ := docs.Files.ReadFile(r.name) // a test follows each link
	shown := newPage(source, r.follow)
	r.scroll.Content = ui.Inset(shown.blocks, 14, 8)
	// Text knows its height only once it has been wrapped at the width, and so does each container of it.
	for range deepestNesting {
		r.scroll.Refresh()
	}
	top := float32(0)
	if block := shown.headings[heading]; block != nil {
		top = block.Position().Y
	}
	r.scroll.ScrollToOffset(fyne.NewPos(0, top))
	r.listPages()
}

// deepestNesting is that of a paragraph in a list in a page.
const deepestNesting = 3
