package route

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"doodlepad/editor/drawtab"
	"doodlepad/editor/ui"
	"doodlepad/editor/words"
	"doodlepad/play/route"
)

// mostRows keeps a level with thousands of keys from making as many widgets.
const mostRows = 150

// panel says how the search stands, and lists the route's steps or what was never reached.
type panel struct {
	*finder
	rows   *fyne.Container
	scroll *container.Scroll
	built  int // the finder's version
	marked *ui.Plate
}

func newPanel(f *finder) drawtab.Panel {
	p := &panel{finder: f, rows: container.NewVBox(), built: -1}
	p.scroll = container.NewVScroll(p.rows)
	return drawtab.Panel{Object: p.scroll, Refresh: p.refresh}
}

func (p *panel) refresh() {
	if p.built == p.version {
		return
	}
	p.built, p.rows.Objects = p.version, nil
	switch {
	case p.message == "":
		p.say("Can the level be won? The search plays it many thousand times, and shows a way that it finds.")
		p.buttons(p.command("Find a Way Through", findID))
	case p.searching():
		p.say(p.message + " The green area is where the player has been.")
		p.buttons(p.command("Stop", stopID))
	case p.found != nil:
		p.showRoute()
	case p.failure != nil:
		p.showFailure()
	default:
		p.say(p.message)
		p.buttons(p.command("Search Again", findID), p.command("Clear", clearID))
	}
	if len(p.leftOut) > 0 {
		p.say("Left out, as missing or stopped: " + words.Listed(p.leftOut))
	}
	// Text knows its height only once it has been wrapped at the width.
	p.rows.Layout.Layout(p.rows.Objects, p.scroll.Size())
	p.scroll.Refresh()
}

func (p *panel) showRoute() {
	p.say(p.message)
	p.buttons(p.command("Watch", watchID), p.command("Search Again", findID), p.command("Clear", clearID))
	if p.broken != nil {
		tick, place := p.parting()
		p.row("Where it fails", route.Clock(tick), place)
	}
	for _, step := range p.found.Steps[:min(len(p.found.Steps), mostRows)] {
		p.row(step.Name, route.Clock(step.Tick), step.Place)
	}
}

func (p *panel) showFailure() {
	p.say(p.message)
	longer := widget.NewButton("Search for 5 Minutes", func() { p.find(longSearch) })
	p.buttons(longer, p.command("Clear", clearID))
	p.row("How far the player got", "", p.failure.Nearest)
	for _, missed := range p.failure.Missed[:min(len(p.failure.Missed), mostRows)] {
		why := "never reached"
		if missed.Stolen {
			why = "a creature takes it"
		}
		p.row(missed.Name, why, missed.Place)
	}
}

func (p *panel) add(object fyne.CanvasObject) { p.rows.Objects = append(p.rows.Objects, object) }

func (p *panel) say(text string) { p.add(ui.NewParagraph(text)) }

func (p *panel) command(label, id string) *widget.Button {
	return widget.NewButton(label, func() { p.tab.Window.Commands.Do(id) })
}

func (p *panel) buttons(first *widget.Button, others ...fyne.CanvasObject) {
	first.Importance = widget.HighImportance
	p.add(ui.Inset(container.NewHBox(append([]fyne.CanvasObject{first}, others...)...), 6, 4))
}

// row goes to a place when it is clicked.
func (p *panel) row(name, detail string, place image.Rectangle) {
	plate := ui.NewPlate("", container.NewBorder(nil, nil, nil, ui.Inset(ui.Middle(ui.NewHint(detail)), 6, 0), ui.NewClipped(words.OneLine(name, 80))))
	plate.OnTapped = func() {
		if p.marked != nil {
			p.marked.SetFill("")
		}
		p.marked, p.chosen = plate, place
		plate.SetFill(theme.ColorNameButton)
		p.tab.Finish()
		p.tab.GoTo(place)
		p.tab.Canvas.InvalidateAll()
	}
	p.add(plate)
}
