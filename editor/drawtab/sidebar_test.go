package drawtab_test

import (
	"testing"

	"fyne.io/fyne/v2/widget"

	"doodlepad/editor/drawtab"
	"doodlepad/editor/feature/featuretest"
)

func TestTheSidebarShowsTwoNamedPanels(t *testing.T) {
	labels := map[string]*widget.Label{}
	e := featuretest.Start(t, func(w *drawtab.Window) {
		for _, kind := range []drawtab.PanelKind{
			{ID: "inks", Title: "Inks", Upper: true}, {ID: "notes", Title: "Notes"},
			{ID: "sheets", Title: "Sheets", First: true}, {ID: "log", Title: "Log", Rare: true},
		} {
			labels[kind.ID] = widget.NewLabel("the " + kind.ID)
			kind.New = func(*drawtab.Tab) drawtab.Panel { return drawtab.Panel{Object: labels[kind.ID]} }
			w.AddPanel(kind)
		}
	})
	sidebar := e.NewLevel().Sidebar
	if !e.Shows("the inks") || !e.Shows("the sheets") || !e.Shows("Notes") || e.Shows("Log") {
		t.Fatalf("at the start the window shows %q", e.Text())
	}

	e.Click("Notes")
	sidebar.SetBadge("log", "3")
	if !e.Shows("the inks") || !e.Shows("the notes") || e.Shows("the sheets") || !e.Shows("Log 3") {
		t.Errorf("the window shows %q", e.Text())
	}

	shared := labels["inks"].Size().Height
	e.Click("Notes")
	if sidebar.Shows("notes") || labels["inks"].Size().Height < 1.5*shared {
		t.Errorf("folding one pane took the other from a height of %v to %v", shared, labels["inks"].Size().Height)
	}
	e.Click("More Panels", "Log Panel")
	e.WaitForText("the log")
}
