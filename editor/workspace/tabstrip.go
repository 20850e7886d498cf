package workspace

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"doodlepad/editor/command"
	"doodlepad/editor/ui"
)

// tabStrip is the row of tabs. It shows as many as fit, the front one always, and has a menu of
// them all if that leaves some out.
type tabStrip struct {
	w       *Workspace
	object  fyne.CanvasObject
	buttons *command.Buttons
	row     *fyne.Container

	labels []string          // beside the workspace's tabs
	plates map[Tab]*tabPlate // made when first shown
	first  int               // of those shown

	more      *ui.Plate
	moreLabel *ui.Text
}

type tabPlate struct {
	*ui.Plate
	label *ui.Text
}

const tabGap, moreWidth = 2, 92

func newTabStrip(w *Workspace) *tabStrip {
	s := &tabStrip{w: w, buttons: w.Commands.NewButtons(), plates: map[Tab]*tabPlate{}, moreLabel: ui.NewText("")}
	s.row = container.New(s)
	s.more = ui.NewPlate("", container.NewBorder(nil, nil, nil, widget.NewIcon(theme.MenuDropDownIcon()), s.moreLabel))
	s.more.Tip, s.more.OnTapped, s.moreLabel.Line.Alignment = "All Tabs", s.showMenu, fyne.TextAlignTrailing
	s.object = container.NewBorder(nil, widget.NewSeparator(), ui.Inset(s.buttons.Icon("tab.start"), 5, 0), nil,
		newWheelArea(s.row, s.turn))
	return s
}

func (s *tabStrip) refresh() {
	w := s.w
	s.buttons.Refresh()
	s.labels = tabLabels(w.tabs)
	for t := range s.plates {
		if !slices.Contains(w.tabs, t) {
			delete(s.plates, t)
		}
	}
	s.Layout(nil, s.row.Size())
}

// plate returns a tab's, up to date.
func (s *tabStrip) plate(i int) *tabPlate {
	t := s.w.tabs[i]
	p := s.plates[t]
	if p == nil {
		closer := ui.NewIconButton(theme.CancelIcon(), "Close", func() { s.w.closeTab(t) })
		closer.Side = 22
		p = &tabPlate{label: ui.NewText("")}
		p.Plate = ui.NewPlate("", container.NewBorder(nil, nil, nil, closer, ui.Inset(p.label, 8, 0)))
		p.OnTapped = func() { s.w.Activate(t) }
		s.plates[t] = p
	}
	p.label.Set(s.labels[i])
	p.Tip = t.Location()
	if t == s.w.front {
		p.SetFill(theme.ColorNameButton)
	} else {
		p.SetFill("")
	}
	return p
}

// fitting returns how many tabs fit in a width, from one of them on in a direction. That one always does.
func (s *tabStrip) fitting(from, direction int, width float32) (count int) {
	for i := from; i >= 0 && i < len(s.labels); i += direction {
		width -= s.plate(i).MinSize().Width + tabGap
		if width < 0 {
			break
		}
		count++
	}
	return max(count, 1)
}

func (s *tabStrip) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

// Layout puts only the visible tabs in the row, so that 200 tabs cost a frame no more than ten.
func (s *tabStrip) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	count := len(s.labels)
	if count != len(s.w.tabs) { // a refresh is still to come
		return
	}
	var shown []fyne.CanvasObject
	var left float32
	end := s.scroll(size.Width)
	for i := s.first; i < end; i++ {
		p := s.plate(i).Plate
		p.Move(fyne.NewPos(left, 0))
		p.Resize(fyne.NewSize(p.MinSize().Width, size.Height))
		left += p.Size().Width + tabGap
		shown = append(shown, p)
	}
	if len(shown) < count {
		s.moreLabel.Set(fmt.Sprint(count-len(shown), " more"))
		s.more.Move(fyne.NewPos(size.Width-moreWidth, 0))
		s.more.Resize(fyne.NewSize(moreWidth, size.Height))
		shown = append(shown, s.more)
	}
	if !slices.Equal(shown, s.row.Objects) {
		s.row.Objects = shown
		ui.Repaint(s.row)
	}
}

// scroll moves the first tab shown as little as brings the front one into a width, and returns
// the index after the last.
func (s *tabStrip) scroll(width float32) (end int) {
	count := len(s.labels)
	if s.fitting(0, 1, width) >= count {
		s.first = 0
		return count
	}
	width -= moreWidth
	s.first = min(s.first, count-s.fitting(count-1, -1, width))
	if front := slices.Index(s.w.tabs, s.w.front); front >= 0 {
		s.first = max(min(s.first, front), front+1-s.fitting(front, -1, width))
	}
	return s.first + s.fitting(s.first, 1, width)
}

// turn brings the next or the previous tab to the front, and the strip follows it. It stops at the ends.
func (s *tabStrip) turn(by int) {
	if i := slices.Index(s.w.tabs, s.w.front) + by; i >= 0 && i < len(s.w.tabs) {
		s.w.Activate(s.w.tabs[i])
	}
}

func (s *tabStrip) showMenu() {
	menu := fyne.NewMenu("")
	for i, t := range s.w.tabs {
		menu.Items = append(menu.Items, &fyne.MenuItem{Label: s.labels[i], Checked: t == s.w.front, Action: func() {
			if slices.Contains(s.w.tabs, t) {
				s.w.Activate(t)
			}
		}})
	}
	widget.ShowPopUpMenuAtRelativePosition(menu, s.w.window.Canvas(), fyne.NewPos(0, s.more.Size().Height), s.more)
}

// swappedOut returns the plates that are kept for later.
func (s *tabStrip) swappedOut() (objects []fyne.CanvasObject) {
	objects = append(objects, s.more)
	for _, p := range s.plates {
		objects = append(objects, p.Plate)
	}
	return slices.DeleteFunc(objects, func(object fyne.CanvasObject) bool {
		return slices.Contains(s.row.Objects, object)
	})
}
