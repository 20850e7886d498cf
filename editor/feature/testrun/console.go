package testrun

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"doodlepad/editor/drawtab"
	"doodlepad/editor/playback"
	"doodlepad/editor/ui"
	"doodlepad/editor/words"
	"doodlepad/play/host"
)

const consolePanel = "console"

// newConsolePanel lists what the scripts of the last run have said. A click opens the script at that line.
func (s *tabState) newConsolePanel() drawtab.Panel {
	var lines []playback.Line
	var shown *playback.Console
	version := 0
	empty := ui.NewParagraph("What custom doodads write in a test run shows here, and so do the errors in their scripts.")
	list := widget.NewList(func() int { return len(lines) }, func() fyne.CanvasObject { return newConsoleRow() }, nil)
	list.UpdateItem = func(row int, object fyne.CanvasObject) {
		line := lines[row]
		list.SetItemHeight(row, object.(*consoleRow).show(line, list.Size().Width))
		object.(*consoleRow).OnTapped = func() { s.openScript(line.Doodad, line.Line) }
	}
	update := func() {
		if shown == s.console && version == s.console.Version {
			return
		}
		shown, version, lines = s.console, s.console.Version, append(lines[:0], s.console.Lines...)
		ui.SetShown(empty, len(lines) == 0)
		list.Refresh()
		list.ScrollToBottom()
	}
	return drawtab.Panel{Object: container.NewStack(empty, list), Reload: update, Refresh: update, Poll: update}
}

type consoleRow struct {
	ui.Plate
	place *ui.Text
	text  *widget.Label
}

func newConsoleRow() *consoleRow {
	r := &consoleRow{place: ui.NewHint(" "), text: ui.NewParagraph("")}
	r.place.Line.TextSize = theme.CaptionTextSize()
	r.Init(r, "", container.NewBorder(ui.Inset(ui.Wide(1, r.place), theme.InnerPadding(), 1), nil, nil, nil, r.text))
	return r
}

var importances = map[host.MessageKind]widget.Importance{
	host.Warning: widget.WarningImportance, host.Error: widget.DangerImportance,
}

// show returns the height that the row needs at a width.
func (r *consoleRow) show(line playback.Line, width float32) float32 {
	place := words.OneLine(line.Doodad, 26)
	if line.Line > 0 {
		place += ", line " + strconv.Itoa(line.Line)
	}
	if line.Count > 1 {
		place += fmt.Sprintf("  ×%d", line.Count)
	}
	r.place.Set(place)
	r.text.Importance = importances[line.Kind]
	r.text.SetText(words.OneLine(line.Text, 400))
	r.text.Resize(fyne.NewSize(width, r.text.Size().Height))
	return r.MinSize().Height
}

// openScript ends the run, since the script is about to change.
func (s *tabState) openScript(doodad string, line int) {
	t := s.tab
	switch {
	case t.Window.HasDoodad() && doodad == s.triedName():
		t.StopPlaying()
		s.editScript(t, line)
	case t.Window.HasLevel() && t.Doodads.CanOpen(doodad):
		t.StopPlaying()
		t.Doodads.Open(doodad, func(opened *drawtab.Tab) { s.editScript(opened, line) })
	}
}
