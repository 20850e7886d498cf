package workspace

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"doodlepad/editor/command"
	"doodlepad/editor/ui"
	"doodlepad/editor/words"
)

// tabLabel is a tab's name, with a star while it is unsaved.
func tabLabel(t Tab) string {
	name := words.OneLine(t.Name(), 40)
	if t.Modified() {
		return "*" + name
	}
	return name
}

// tabStrip is the row of tabs.
type tabStrip struct {
	w       *Workspace
	object  fyne.CanvasObject
	buttons *command.Buttons
	row     *fyne.Container
	scroll  *container.Scroll
	tabs    []Tab // that row shows
	labels  []*ui.Text
	front   int
}

func newTabStrip(w *Workspace) *tabStrip {
	s := &tabStrip{w: w, buttons: w.Commands.NewButtons(), row: container.New(layout.NewCustomPaddedHBoxLayout(2))}
	s.scroll = container.NewHScroll(s.row)
	s.object = container.NewBorder(nil, widget.NewSeparator(), ui.Inset(s.buttons.Icon("tab.start"), 5, 0), nil, s.scroll)
	return s
}

func (s *tabStrip) refresh() {
	w := s.w
	s.buttons.Refresh()
	if !slices.Equal(s.tabs, w.tabs) {
		s.tabs, s.labels, s.row.Objects, s.front = slices.Clone(w.tabs), nil, nil, -1
		for _, t := range s.tabs {
			s.add(t)
		}
		s.scroll.Refresh()
	}
	for i, t := range s.tabs {
		s.labels[i].Set(tabLabel(t))
		plate := s.row.Objects[i].(*ui.Plate)
		plate.Tip = t.Path()
		if t != w.front {
			plate.SetFill("")
			continue
		}
		plate.SetFill(theme.ColorNameButton)
		if s.front != i {
			left := plate.Position().X
			s.front = i
			s.scroll.ScrollToOffset(fyne.NewPos(max(min(s.scroll.Offset.X, left), left+plate.Size().Width-s.scroll.Size().Width, 0), 0))
		}
	}
}

func (s *tabStrip) add(t Tab) {
	label := ui.NewText(tabLabel(t))
	closer := ui.NewIconButton(theme.CancelIcon(), "Close", func() { s.w.closeTab(t) })
	closer.Side = 22
	plate := ui.NewPlate("", container.NewHBox(ui.Inset(label, 8, 0), closer))
	plate.OnTapped = func() { s.w.Activate(t) }
	s.labels, s.row.Objects = append(s.labels, label), append(s.row.Objects, plate)
}
