package drawtab

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"doodlepad/editor/ui"
)

// tallWeight is a Tall panel's share of the sidebar, where another has 1.
const tallWeight = 1.7

// pane is a half of the sidebar: the names of its panels, and under them the one that is shown.
type pane struct {
	sidebar *Sidebar
	pages   []*page
	shown   *page // nil while it is folded
	more    *ui.IconButton
	body    *fyne.Container
	object  *fyne.Container
}

// page is one tab's panel of a kind. Panel and scroll are made when it is first shown.
type page struct {
	Panel
	kind   PanelKind
	pane   *pane
	name   *ui.NameTab
	scroll fyne.CanvasObject
}

func (p *page) reload() {
	if p.Reload != nil {
		p.Reload()
	}
}

func newPane(s *Sidebar, upper bool) *pane {
	t := s.tab
	p := &pane{sidebar: s, body: container.NewStack(), object: container.NewWithoutLayout()}
	var rare []string
	for _, kind := range t.Window.panels {
		if kind.Upper != upper || !t.suits(kind.Only) {
			continue
		}
		page, id := &page{kind: kind, pane: p}, "panel."+kind.ID
		tip := func() string { return t.Window.Commands.Tip(id) }
		page.name = ui.NewNameTab(kind.Title, kind.Icon, tip, func() { p.toggle(page) })
		page.name.Hidden = kind.Rare
		p.pages, p.object.Objects = append(p.pages, page), append(p.object.Objects, page.name)
		if kind.Rare {
			rare = append(rare, id)
		}
	}
	p.more = ui.NewIconButton(theme.MoreVerticalIcon(), "More Panels", func() {
		corner := fyne.CurrentApp().Driver().AbsolutePositionForObject(p.more)
		t.Window.Commands.PopUp(corner.AddXY(0, ui.NameTabHeight), rare...)
	})
	p.more.Side, p.more.Hidden = ui.NameTabHeight, len(rare) == 0
	p.object.Objects = append(p.object.Objects, p.more, p.body)
	return p
}

func (p *pane) find(id string) *page {
	for _, page := range p.pages {
		if page.kind.ID == id {
			return page
		}
	}
	return nil
}

func (p *pane) showFirst() {
	if p.shown == nil && len(p.pages) > 0 {
		p.show(p.pages[0])
	}
}

// toggle shows a page, or folds the pane if that page is shown already.
func (p *pane) toggle(clicked *page) {
	if clicked == p.shown {
		p.show(nil)
	} else {
		p.show(clicked)
	}
}

// show brings a page to the front, or folds the pane for nil.
func (p *pane) show(next *page) {
	if next == p.shown {
		return
	}
	t := p.sidebar.tab
	if next != nil && next.scroll == nil {
		next.Panel = next.kind.New(t)
		next.scroll = container.NewVScroll(ui.Wide(1, next.Object)) // for a pane that is lower than the panel
	}
	p.shown, p.body.Objects = next, nil
	p.showNames()
	if next != nil {
		ui.Swap(p.body, next.scroll)
		next.reload()
	}
	t.Canvas.InvalidateAll() // a panel may draw there
	t.Window.Refresh()
}

func (p *pane) showNames() {
	for _, page := range p.pages {
		page.name.SetChosen(page == p.shown)
		ui.SetShown(page.name, !page.kind.Rare || page == p.shown || page.name.Badge() != "")
	}
	p.sidebar.arrange()
}

func (p *pane) weight() float32 {
	if p.shown.kind.Tall {
		return tallWeight
	}
	return 1
}

func (p *pane) namesHeight() float32 {
	if len(p.pages) == 0 {
		return 0
	}
	return ui.NameTabHeight
}

// placeNames lays out the names in one row. If they do not fit, all but the shown one are icons.
func (p *pane) placeNames() {
	room := p.sidebar.column.Size().Width - p.more.Side
	p.more.Move(fyne.NewPos(room, 0))
	p.more.Resize(p.more.MinSize())
	listed := slices.DeleteFunc(slices.Clone(p.pages), func(page *page) bool { return !page.name.Visible() })
	var needed, left float32
	for _, page := range listed {
		needed += page.name.WidthNamed()
	}
	for _, page := range listed {
		page.name.SetNarrow(needed > room && page != p.shown)
		page.name.Move(fyne.NewPos(left, 0))
		page.name.Resize(page.name.MinSize())
		left += page.name.Size().Width
	}
}

func (p *pane) arrange() {
	const gap = 3
	p.placeNames()
	top := p.namesHeight() + gap
	p.body.Move(fyne.NewPos(0, top))
	p.body.Resize(fyne.NewSize(p.object.Size().Width, max(p.object.Size().Height-top, 0)))
}
