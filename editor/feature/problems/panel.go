package problems

import (
	"context"
	"errors"
	"fmt"
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"doodlepad/canvas/render"
	"doodlepad/editor/document"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/ui"
	"doodlepad/editor/words"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/publish/check"
)

const (
	panelID = "problems"
	perPage = 30
)

// panel lists a tab's problems. A click on one goes to its place and offers its fix.
type panel struct {
	t         *drawtab.Tab
	watch     *watch
	summary   *ui.Text
	cards     *fyne.Container
	scroll    *container.Scroll
	shown     check.Problems
	dismissed int // as shown
	most      int
	chosen    int // in shown, or -1
}

func newPanel(t *drawtab.Tab, watch *watch) drawtab.Panel {
	p := &panel{t: t, watch: watch, summary: ui.NewHint("Checking…"), cards: container.NewVBox(),
		most: perPage, chosen: -1}
	p.scroll = container.NewVScroll(p.cards)
	return drawtab.Panel{Object: container.NewBorder(ui.Inset(p.summary, 6, 2), nil, nil, nil, p.scroll),
		Refresh: p.refresh, Draw: p.drawChosen}
}

func sameProblem(a, b check.Problem) bool {
	sameFix := a.Fix == b.Fix || a.Fix != nil && b.Fix != nil && a.Fix.Title == b.Fix.Title
	return a.Message == b.Message && a.Place == b.Place && a.Actor == b.Actor && sameFix
}

func (p *panel) refresh() {
	watch, old := p.watch, p.shown
	if watch.checked {
		p.summary.Set(words.Capitalised(watch.counted.Summary()) + ".")
	}
	p.shown = watch.counted
	if slices.EqualFunc(old, p.shown, sameProblem) && p.dismissed == len(watch.dismissed) {
		return
	}
	p.dismissed = len(watch.dismissed)
	if p.chosen >= 0 {
		was := old[p.chosen]
		p.chosen = slices.IndexFunc(p.shown, func(now check.Problem) bool { return sameProblem(was, now) })
		p.t.Canvas.InvalidateAll()
	}
	p.rebuild()
}

func (p *panel) rebuild() {
	p.cards.Objects = nil
	for i := range p.shown[:min(len(p.shown), p.most)] {
		p.cards.Objects = append(p.cards.Objects, p.card(i))
	}
	rest := len(p.shown) - p.most
	if rest > 0 {
		p.cards.Objects = append(p.cards.Objects, widget.NewButton(fmt.Sprintf("Show More (%d)", rest), func() {
			p.most += perPage
			p.rebuild()
		}))
	}
	if p.dismissed > 0 {
		button := widget.NewButton("Bring Back "+words.Counted(p.dismissed, "Dismissed Warning"), func() {
			p.changeDismissed("Bring Back Warnings", func(d *levelio.Drawing) { d.Dismissed = nil })
		})
		button.Importance = widget.LowImportance
		p.cards.Objects = append(p.cards.Objects, button)
	}
	// Text knows its height only once it has been wrapped at the width.
	p.cards.Layout.Layout(p.cards.Objects, p.scroll.Size())
	p.scroll.Refresh()
}

func (p *panel) card(i int) fyne.CanvasObject {
	problem := p.shown[i]
	var icon fyne.Resource = theme.NewWarningThemedResource(theme.WarningIcon())
	if problem.Kind.Severity() == check.Error {
		icon = theme.NewErrorThemedResource(theme.ErrorIcon())
	}
	body := container.NewVBox(ui.NewParagraph(words.OneLine(problem.Message, 300)))
	if i == p.chosen && problem.Fix != nil {
		button := widget.NewButton(problem.Fix.Title, func() { p.fix(problem) })
		button.Importance = widget.HighImportance
		body.Add(ui.Inset(container.NewHBox(button), 6, 2))
	}
	if i == p.chosen && problem.CanDismiss() {
		button := widget.NewButtonWithIcon("Dismiss the Warning", theme.VisibilityOffIcon(), func() {
			p.changeDismissed("Dismiss a Warning", problem.Dismiss)
		})
		body.Add(ui.Inset(container.NewHBox(button), 6, 2))
	}
	card := ui.NewPlate("", container.NewBorder(nil, nil, container.NewVBox(ui.Inset(widget.NewIcon(icon), 3, 6)), nil,
		body))
	card.OnTapped = func() { p.choose(i) }
	card.SetChosen(i == p.chosen)
	return card
}

func (p *panel) choose(i int) {
	t, problem := p.t, p.shown[i]
	p.chosen = i
	t.Finish()
	if problem.InLayer() && problem.Layer < len(t.Drawing().Layers) {
		t.SetLayer(problem.Layer)
	}
	if problem.Actor != "" {
		t.ShowActor(problem.Actor)
	}
	if !problem.Place.Empty() {
		t.GoTo(problem.Place)
	}
	t.Canvas.InvalidateAll()
	p.rebuild()
	if p.chosen >= 0 && p.chosen < p.most {
		card := p.cards.Objects[p.chosen]
		foot := card.Position().Y + card.Size().Height // its fix has to show
		p.scroll.ScrollToOffset(fyne.NewPos(0, max(p.scroll.Offset.Y, foot-p.scroll.Size().Height)))
	}
}

// fix takes the problem off the list at once, so that a double click cannot fix it twice.
func (p *panel) fix(problem check.Problem) {
	t := p.t
	t.Finish()
	t.Shell.WhenFree(func() {
		if problem.Fix.Erase != nil {
			p.erase(problem.Fix)
			return
		}
		before := t.Drawing().Actors
		err := p.apply(problem)
		if err != nil {
			t.Fail(err)
			return
		}
		p.watch.set(slices.DeleteFunc(slices.Clone(p.watch.found),
			func(other check.Problem) bool { return sameProblem(problem, other) }))
		p.watch.checking.Request()
		for _, actor := range t.Drawing().Actors {
			old := before.Find(actor.ID)
			if old == nil || old.Point != actor.Point {
				t.ShowActor(actor.ID)
			}
		}
	})
}

// erase works out a fix of pixels in the background.
func (p *panel) erase(fix *check.Fix) {
	snapshot := p.t.Doc().Snapshot()
	p.t.Run(fix.Title, func(ctx context.Context) (func() error, error) {
		region, err := fix.Erase(ctx, snapshot)
		if err != nil {
			return nil, err
		}
		if len(region) == 0 {
			return nil, errors.New("the level has no large area of one solid or decorative swatch")
		}
		patches := make([]*chunk.Patch, len(snapshot.Layers))
		for i, layer := range snapshot.Layers {
			patches[i] = chunk.NewPatch(layer.Pixels)
			if layer.Guide {
				continue
			}
			err = patches[i].Paint(ctx, region, chunk.Empty)
			if err != nil {
				return nil, err
			}
		}
		apply := func(tx *document.Tx) error { return tx.ApplyEach(patches) }
		return func() error { return p.t.Doc().Edit(fix.Title, apply) }, nil
	})
}

func (p *panel) changeDismissed(title string, change func(*levelio.Drawing)) {
	p.t.Finish()
	p.t.Shell.WhenFree(func() {
		p.t.Fail(p.t.Doc().Update(title, change))
		p.watch.show()
	})
}

func (p *panel) apply(problem check.Problem) error {
	fix := problem.Fix
	if fix.Save {
		p.t.Save(false, nil)
		return nil
	}
	if fix.Discard != nil {
		return p.t.Doc().DiscardDamage(problem.Layer, *fix.Discard)
	}
	return p.t.Doc().Update(fix.Title, func(d *levelio.Drawing) { fix.Change(d, p.t.Canvas.World()) })
}

func (p *panel) drawChosen(painter *render.Painter) {
	if p.chosen < 0 || p.t.Playing() || p.shown[p.chosen].Place.Empty() {
		return
	}
	painter.Ring(p.shown[p.chosen].Place, 3, color.NRGBA{0xf0, 0x30, 0x30, 0xff})
}
