package packtab

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	fynecanvas "fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"github.com/dustin/go-humanize"

	"doodlepad/editor/ui"
	"doodlepad/editor/words"
	"doodlepad/icons"
)

// levelRow is one level in a pack's list. A click chooses it, a double click edits it, and a drag moves it.
type levelRow struct {
	widget.BaseWidget
	p     *Tab
	index int

	plate                  *ui.Plate
	thumbnail              *fynecanvas.Image
	title, detail          *widget.Label
	number, size, problems *ui.Text
	route                  *ui.Text
	lock                   *widget.Icon

	clicks  ui.Clicks
	dragged float32
	from    int // where the drag began: the list may give this row to another level meanwhile
}

func newLevelRow(p *Tab) *levelRow {
	r := &levelRow{
		p: p, thumbnail: &fynecanvas.Image{}, lock: widget.NewIcon(icons.Lock),
		title: ui.NewClipped(""), detail: ui.NewClipped(""),
		number: ui.NewHint(""), size: ui.NewHint(""), problems: ui.NewText(""), route: ui.NewText(""),
	}
	r.title.TextStyle.Bold = true
	r.number.Line.Alignment = fyne.TextAlignCenter
	for _, text := range []*ui.Text{r.problems, r.route, r.size} {
		text.Line.Alignment = fyne.TextAlignTrailing
	}
	place := ui.Wide(30, ui.Middle(container.NewVBox(r.number, r.lock)))
	left := container.NewHBox(place, ui.Sized(128, 72, r.thumbnail))
	names := ui.Inset(container.New(layout.NewCustomPaddedVBoxLayout(-10), r.title, r.detail), 4, 10)
	right := ui.Inset(ui.Wide(150, container.NewVBox(r.problems, r.route, r.size)), 8, 4)
	r.plate = ui.NewPlate("", ui.Inset(container.NewBorder(nil, nil, left, right, names), 2, 5))
	r.plate.OnTapped = r.tapped
	r.ExtendBaseWidget(r)
	return r
}

func (r *levelRow) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(r.plate) }

func (r *levelRow) show(index int) {
	if !r.p.has(index) {
		return
	}
	now := r.p.current()
	level := now.Levels[index]
	card := r.p.view.cards.get(now, level)
	r.index = index
	r.number.Set(strconv.Itoa(index + 1))
	r.title.SetText(words.OneLine(cmp.Or(level.Title, level.Filename), 120))
	r.detail.SetText(words.OneLine(strings.TrimSuffix(level.Filename+"  ·  "+level.Author, "  ·  "), 160))
	r.detail.Importance = widget.MediumImportance
	r.plate.Tip = card.tip()
	if r.p.sources.differs(level) {
		r.plate.Tip = cmp.Or(card.tip(), "Add the file again to replace the pack's copy.")
		r.detail.Importance = widget.WarningImportance
		r.detail.Text = "Differs from the file " + words.OneLine(level.Filename, 60)
	}
	r.detail.Refresh()
	r.size.Set(humanize.Bytes(uint64(sizeInPack(level))))
	r.problems.Color = card.colour()
	r.problems.Set(card.summary)
	r.problems.Refresh()
	note := r.p.routes.notes[level.Version]
	r.route.Color = cmp.Or(note.colour, theme.ColorNamePlaceHolder)
	r.route.Set(cmp.Or(note.text, "not playtested"))
	r.route.Refresh()
	ui.SetShown(r.lock, now.FreeLevels > 0 && index >= now.FreeLevels)
	if r.thumbnail.Image != card.picture {
		r.thumbnail.Image = card.picture
		r.thumbnail.Refresh()
	}
	r.plate.SetChosen(index == r.p.selected)
}

func (r *levelRow) tapped() {
	isDouble := r.clicks.Add()
	again := isDouble && r.index == r.p.selected
	r.p.w.Shell.Canvas().Unfocus()
	r.p.choose(r.index)
	if again {
		r.p.w.Commands.Do("pack.edit")
	}
}

// Dragged highlights where the level will go.
func (r *levelRow) Dragged(event *fyne.DragEvent) {
	if r.dragged == 0 {
		r.from = r.index
	}
	r.dragged += event.Dragged.DY
	rows := int(math.Round(float64(r.dragged / (r.Size().Height + theme.Padding()))))
	to := min(max(r.from+rows, 0), len(r.p.current().Levels)-1)
	if to != r.p.selected {
		r.p.choose(to)
	}
}

func (r *levelRow) DragEnd() {
	r.dragged = 0
	if r.p.has(r.from) && r.from != r.p.selected {
		r.p.move(r.from, r.p.selected)
	}
}
