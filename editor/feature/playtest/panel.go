package playtest

import (
	"image"
	"image/color"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"doodlepad/canvas/render"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/ui"
	"doodlepad/editor/words"
	"doodlepad/play"
	"doodlepad/play/route"
	"doodlepad/publish/check"
	"doodlepad/publish/clip"
)

// mostRows keeps a level with thousands of keys from making as many widgets.
const mostRows = 100

// panel says how the playtest stands, and lists its findings and its route.
type panel struct {
	*tester
	rows       *fyne.Container
	scroll     *container.Scroll
	built      int // the tester's version
	showsSteps bool
}

func newPanel(t *tester) drawtab.Panel {
	p := &panel{tester: t, rows: container.NewVBox(), built: -1}
	p.scroll = container.NewVScroll(p.rows)
	return drawtab.Panel{Object: p.scroll, Refresh: p.refresh}
}

func (p *panel) refresh() {
	if p.built == p.version {
		return
	}
	p.built, p.rows.Objects = p.version, nil
	if p.phase == idle {
		p.say("The editor plays the level many thousand times. It finds a way through, where players get stuck, " +
			"what they can skip, and which jump is too hard.")
		p.add(buttonRow(important(p.command("Start the Playtest", startID))))
	} else {
		p.addHead()
		p.addFindings()
		p.addRoute()
		p.addMisses()
	}
	if len(p.result.LeftOut) > 0 {
		p.say("Left out, as missing or stopped: " + words.Listed(p.result.LeftOut))
	}
	// Text knows its height only once it has been wrapped at the width.
	p.rows.Layout.Layout(p.rows.Objects, p.scroll.Size())
	p.scroll.Refresh()
}

func (p *panel) addHead() {
	var icons []fyne.CanvasObject
	do := func(id string) func() { return func() { p.tab.Window.Commands.Do(id) } }
	if p.phase == searching {
		icons = append(icons, ui.NewIconButton(theme.MediaStopIcon(), "Stop", do(stopID)))
	} else {
		icons = append(icons, ui.NewIconButton(theme.ViewRefreshIcon(), "Test Again", func() { p.begin(p.question) }))
	}
	icons = append(icons, ui.NewIconButton(theme.CancelIcon(), "Clear", do(clearID)))
	corner := container.NewVBox(container.NewHBox(icons...))
	p.add(container.NewBorder(nil, nil, nil, corner, ui.NewParagraph(p.headline())))

	ranOut := p.phase == done && p.err == nil && (p.result.Route == nil || p.result.Unfinished)
	if ranOut && p.limits.Time < longLimits.Time {
		p.add(buttonRow(widget.NewButton("Search for 5 Minutes", func() { p.begin(question{longLimits, p.cursor}) })))
	}
}

func (p *panel) addFindings() {
	listed := 0
	for i := range p.findings {
		f := p.findings[i]
		if f.isDismissed || listed == mostRows {
			continue
		}
		listed++
		body := []fyne.CanvasObject{ui.NewParagraph(words.OneLine(f.Message, 300))}
		if f.Place == p.chosen {
			buttons := []fyne.CanvasObject{widget.NewButton("Dismiss", func() { p.dismiss(&f.Finding) })}
			if f.Keys != nil {
				buttons = append(buttons, p.clipButton(f.Keys, func(on *render.Painter) { f.near.draw(on, trapShading) }))
			}
			body = append(body, buttonRow(buttons...))
		}
		card := newCard(titles[f.Kind], colorOf(f.Kind), p.watchButton("Show Me", f.Keys), body...)
		card.OnTapped = func() { p.choose(f.Place) }
		card.SetChosen(f.Place == p.chosen)
		p.add(card)
	}
	more, dismissed := p.counted()-listed, len(p.findings)-p.counted()
	if more > 0 {
		p.say(strconv.Itoa(more) + " more are in Problems.")
	}
	if dismissed > 0 {
		p.say(words.Counted(dismissed, "finding") + " dismissed. Problems can bring them back.")
	}
}

func (p *panel) addRoute() {
	if p.won == nil {
		return
	}
	summary := route.Names(p.won.Steps)
	if p.isBroken() {
		summary = p.breakage()
	}
	body := []fyne.CanvasObject{ui.NewParagraph(words.OneLine(summary, 300))}
	if p.showsSteps {
		body = append(body, buttonRow(p.clipButton(p.won.Holds, nil)))
	}
	card := newCard("Route, "+route.Clock(p.won.Ticks()), routeColor, p.watchButton("Watch", p.won.Holds), body...)
	card.OnTapped = func() {
		p.showsSteps = !p.showsSteps
		p.changed()
	}
	p.add(card)
	if p.showsSteps {
		for _, step := range p.won.Steps[:min(len(p.won.Steps), mostRows)] {
			p.row(step.Name, route.Clock(step.Tick), step.Place)
		}
	}
	if p.isBroken() {
		tick, place := p.parting()
		p.row("Where it fails", route.Clock(tick), place)
	}
	if p.result.Tightest != nil {
		p.row("Tightest jump", p.result.Tightest.Time(), p.result.Tightest.Place)
	}
	if len(p.result.Exits) > 1 { // the route names an only one
		for _, exit := range p.result.Exits[:min(len(p.result.Exits), mostRows)] {
			p.row(exit.Name, "can be reached", exit.Place)
		}
	}
	if len(p.result.WonWithout) > 0 {
		p.say("Won without: " + words.OneLine(route.Names(p.result.WonWithout), 300))
	}
}

// addMisses is for a search that has found no way, and ends with the way to any place.
func (p *panel) addMisses() {
	if !p.result.Nearest.Empty() {
		p.row("How far the player got", "", p.result.Nearest)
	}
	for _, missed := range p.result.Missed[:min(len(p.result.Missed), mostRows)] {
		why := "never reached"
		if missed.Stolen {
			why = "a creature takes it"
		}
		p.row(missed.Name, why, missed.Place)
	}
	switch {
	case p.isPicking:
		p.add(buttonRow(important(p.command("Click a Shaded Place…", pickID))))
	case p.result.Ways != nil:
		p.add(buttonRow(p.command("Show Me a Place…", pickID)))
	}
}

func (p *panel) dismiss(f *route.Finding) {
	t := p.tab
	t.Finish()
	p.chosen = image.Rectangle{}
	t.Shell.WhenFree(func() { t.Fail(t.Doc().Update("Dismiss a Finding", check.OfFinding(f, t.Drawing()).Dismiss)) })
}

func (p *panel) choose(place image.Rectangle) {
	p.chosen = place
	p.tab.Finish()
	p.tab.GoTo(place)
	p.changed()
}

func (p *panel) add(object fyne.CanvasObject) { p.rows.Objects = append(p.rows.Objects, object) }

func (p *panel) say(text string) { p.add(ui.NewParagraph(text)) }

func (p *panel) command(label, id string) *widget.Button {
	return widget.NewButton(label, func() { p.tab.Window.Commands.Do(id) })
}

func (p *panel) clipButton(keys play.Holds, mark func(*render.Painter)) *widget.Button {
	return widget.NewButton("Save a Clip…", func() {
		p.uses.SaveClip(p.tab, clip.Clip{Start: p.start, Keys: keys, Mark: mark})
	})
}

func important(button *widget.Button) *widget.Button {
	button.Importance = widget.HighImportance
	return button
}

func buttonRow(buttons ...fyne.CanvasObject) fyne.CanvasObject {
	return ui.Inset(container.NewHBox(buttons...), 6, 2)
}

// watchButton is blank without keys.
func (p *panel) watchButton(label string, keys play.Holds) fyne.CanvasObject {
	if keys == nil {
		return layout.NewSpacer()
	}
	return ui.Inset(widget.NewButtonWithIcon(label, theme.MediaPlayIcon(), func() { p.watch(keys) }), 4, 2)
}

// newCard has a bar in the colour that its subject has on the canvas.
func newCard(title string, bar color.Color, button fyne.CanvasObject, body ...fyne.CanvasObject) *ui.Plate {
	head := container.NewBorder(nil, nil, nil, button, ui.NewHeading(title))
	stripe := &canvas.Rectangle{FillColor: bar, CornerRadius: 2}
	stripe.SetMinSize(fyne.NewSize(4, 4))
	content := container.NewVBox(append([]fyne.CanvasObject{head}, body...)...)
	return ui.NewPlate("", container.NewBorder(nil, nil, ui.Inset(stripe, 2, 4), nil, content))
}

// row goes to a place when it is clicked.
func (p *panel) row(name, detail string, place image.Rectangle) {
	hint := ui.Inset(ui.Middle(ui.NewHint(detail)), 6, 0)
	plate := ui.NewPlate("", container.NewBorder(nil, nil, nil, hint, ui.NewClipped(words.OneLine(name, 80))))
	plate.OnTapped = func() { p.choose(place) }
	plate.SetChosen(place == p.chosen)
	p.add(plate)
}
