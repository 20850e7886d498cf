package actors

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"doodlepad/canvas/render"
	"doodlepad/doodads"
	"doodlepad/editor/document"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/tools"
	"doodlepad/editor/ui"
	"doodlepad/editor/words"
	"doodlepad/levelio"
)

const doodadsPanelID = "doodads"

// The picker's groups beside doodads.Categories.
const (
	allGroup    = "All"
	customGroup = "Custom"
	usedGroup   = "In use"
	hiddenGroup = "Hidden"
)

// picker is the library as thumbnails, with a search and groups.
type picker struct {
	library *drawtab.DoodadLibrary
	level   func() *levelio.Drawing
	object  fyne.CanvasObject
	search  *ui.Entry
	group   *widget.Select
	grid    *widget.GridWrap
	empty   *widget.Label
	shown   []*render.Sprite
	marked  string // the name of the doodad that is marked

	choose func(name string)
	// drag, if set, follows a doodad that is dragged to a position in the window, and dropped there.
	drag func(name string, to fyne.Position, dropped bool)
	// showMenu, if set, answers a right-click on a doodad.
	showMenu func(name string, at fyne.Position)
}

func newPicker(t *drawtab.Tab, choose func(name string)) *picker {
	p := &picker{library: t.Doodads, level: t.Drawing, choose: choose, search: ui.NewEntry(""),
		empty: ui.NewParagraph("")}
	p.search.PlaceHolder = "Search"
	p.search.OnChanged = func(string) {
		p.fill()
		p.grid.ScrollToTop()
	}
	p.search.OnSubmitted = func(string) {
		if len(p.shown) > 0 {
			choose(p.shown[0].Filename)
		}
	}
	groups := []string{allGroup}
	for _, category := range doodads.Categories {
		groups = append(groups, words.Capitalised(category))
	}
	groups = append(groups, customGroup, usedGroup, hiddenGroup)
	p.group = &widget.Select{Options: groups, Selected: allGroup, OnChanged: p.search.OnChanged, PlaceHolder: allGroup}
	p.grid = widget.NewGridWrap(
		func() int { return len(p.shown) },
		func() fyne.CanvasObject { return newDoodadCard(p) },
		func(i int, card fyne.CanvasObject) {
			if i < len(p.shown) {
				card.(*doodadCard).show(p.shown[i])
			}
		})
	p.empty.Alignment, p.empty.Importance = fyne.TextAlignCenter, widget.LowImportance
	filters := container.NewBorder(nil, nil, nil, ui.Wide(104, p.group), p.search)
	p.object = container.NewBorder(filters, nil, nil, nil, p.grid, p.empty)
	return p
}

// fill lists the doodads of the group that match the search:
// the closest title first, then the user's own, then as the game groups them.
func (p *picker) fill() {
	var shown []*render.Sprite
	names, group := p.library.Names(), p.group.Selected
	if group == usedGroup {
		names = doodads.Used(p.level().Actors)
	}
	for _, name := range names {
		sprite := p.library.Sprites.Get(name)
		if sprite.Doodad != nil && inGroup(sprite.Doodad, group) && words.Matches(sprite.SearchText(), p.search.Text) {
			shown = append(shown, sprite)
		}
	}
	rank := func(sprite *render.Sprite) int {
		i := slices.Index(neededFlags, sprite.Filename)
		if i >= 0 {
			return i - len(neededFlags) - 1
		}
		if sprite.Builtin == nil || len(sprite.Categories) == 0 {
			return -1
		}
		return slices.Index(doodads.Categories, sprite.Categories[0])
	}
	slices.SortStableFunc(shown, func(a, b *render.Sprite) int {
		byTitle := cmp.Compare(misfit(a.Title, p.search.Text), misfit(b.Title, p.search.Text))
		return cmp.Or(byTitle, cmp.Compare(rank(a), rank(b)))
	})
	if !slices.Equal(shown, p.shown) {
		p.shown = shown
		p.grid.Refresh()
	}
	ui.SetShown(p.empty, len(shown) == 0)
	if group == customGroup && p.search.Text == "" {
		p.empty.SetText("No custom doodads yet. Draw one, or add a folder of them.")
	} else {
		p.empty.SetText("No doodad matches.")
	}
}

// neededFlags come first in the list, since every level wants them.
var neededFlags = []string{levelio.StartFlag, doodads.ExitFlag}

// misfit is 0 for a title that is the search, and grows with what else it has.
// It is large for one that lacks a word of the search.
func misfit(title, search string) int {
	searched := strings.Fields(search)
	switch {
	case len(searched) == 0:
		return 0
	case !words.Matches(title, search):
		return math.MaxInt
	}
	return len(title) - len(strings.Join(searched, " "))
}

func inGroup(doodad *doodads.Doodad, group string) bool {
	switch group {
	case usedGroup:
		return true
	case hiddenGroup:
		return doodad.Hidden
	case customGroup:
		return doodad.Builtin == nil
	}
	return !doodad.Hidden && (group == allGroup || slices.Contains(doodad.Categories, strings.ToLower(group)))
}

func newDoodadsPanel(t *drawtab.Tab) drawtab.Panel {
	pick := func(name string) {
		t.Tools.Choose(drawtab.ActorTool)
		t.Shell.Canvas().Unfocus()
		t.Actors.SetPlacing(name)
	}
	p := newPicker(t, func(name string) {
		if name == t.Actors.Placing() && t.Tools.ID() == drawtab.ActorTool {
			name = ""
		}
		pick(name)
	})
	p.showMenu = func(name string, at fyne.Position) {
		widget.ShowPopUpMenuAtPosition(doodadMenu(t, name), t.Shell.Canvas(), at)
	}
	p.drag = func(name string, to fyne.Position, dropped bool) {
		if t.Shell.Blocked() {
			return
		}
		pick(name)
		pointer, over := t.Canvas.PointerAt(to)
		if over && dropped {
			t.Actors.Place(name, pointer.At)
		}
		t.Tools.Tool().Leave()
		if dropped {
			t.Actors.SetPlacing("")
		} else if over {
			t.Tools.Tool().Move(tools.Pointer(pointer))
		}
	}
	foot := container.NewGridWithColumns(2,
		widget.NewButton("New Doodad…", func() { t.Window.Commands.Do("file.newDoodad") }),
		widget.NewButton("Add Folder…", t.Window.ChooseDoodadFolder))
	return drawtab.Panel{
		Object: container.NewBorder(nil, foot, nil, nil, p.object),
		Reload: p.fill,
		Changed: func(change document.Change) {
			if change.Actors && p.group.Selected == usedGroup {
				p.fill()
			}
		},
		Refresh: func() {
			placing := t.Actors.Placing()
			if placing != p.marked {
				p.marked = placing
				p.grid.Refresh()
			}
		},
	}
}

func doodadMenu(t *drawtab.Tab, name string) *fyne.Menu {
	edit := func() {
		t.Finish()
		t.Doodads.Open(name, func(*drawtab.Tab) {})
	}
	return fyne.NewMenu("",
		&fyne.MenuItem{Label: "Edit Doodad", Disabled: !t.Doodads.CanOpen(name), Action: edit},
		&fyne.MenuItem{Label: "Replace the Selected Actors with It", Disabled: !hasActors(t),
			Action: func() { t.Actors.Replace(name) }})
}
