package editor

import (
	"cmp"
	"context"
	"image"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	fynecanvas "fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"github.com/dustin/go-humanize"
	"golang.org/x/image/draw"

	"doodlepad/canvas/render"
	"doodlepad/editor/ui"
	"doodlepad/icons"
	"doodlepad/levelio/pack"
	"doodlepad/publish"
	"doodlepad/publish/check"
)

const doubleClick = 400 * time.Millisecond

// levelRow is one level in a pack's list. A click chooses it, a double click edits it, and a drag moves it.
type levelRow struct {
	widget.BaseWidget
	p     *packTab
	index int

	plate                  *ui.Plate
	thumbnail              *fynecanvas.Image
	title, detail          *widget.Label
	number, size, problems *ui.Text
	lock                   *widget.Icon

	clicked time.Time
	dragged float32
	from    int // where the drag began: the list may give this row to another level meanwhile
}

func newLevelRow(p *packTab) *levelRow {
	r := &levelRow{
		p: p, thumbnail: &fynecanvas.Image{}, title: ui.NewClipped(""), detail: ui.NewClipped(""), lock: widget.NewIcon(icons.Lock),
		number: ui.NewHint(""), size: ui.NewHint(""), problems: ui.NewText(""),
	}
	r.title.TextStyle.Bold, r.number.Line.Alignment = true, fyne.TextAlignCenter
	r.size.Line.Alignment, r.problems.Line.Alignment = fyne.TextAlignTrailing, fyne.TextAlignTrailing
	left := container.NewHBox(ui.Wide(30, ui.Middle(container.NewVBox(r.number, r.lock))), ui.Sized(128, 72, r.thumbnail))
	names := ui.Inset(container.New(layout.NewCustomPaddedVBoxLayout(-10), r.title, r.detail), 4, 10)
	right := ui.Inset(ui.Wide(150, container.NewVBox(r.problems, r.size)), 8, 16)
	r.plate = ui.NewPlate("", ui.Inset(container.NewBorder(nil, nil, left, right, names), 2, 5))
	r.plate.OnTapped = r.tapped
	r.ExtendBaseWidget(r)
	return r
}

// CreateRenderer is Fyne's.
func (r *levelRow) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(r.plate) }

func (r *levelRow) show(index int) {
	if !r.p.has(index) {
		return
	}
	now := r.p.now()
	level := now.Levels[index]
	card := r.p.view.cards.get(now, level)
	r.index = index
	r.number.Set(strconv.Itoa(index + 1))
	r.title.SetText(oneLine(cmp.Or(level.Title, level.Filename), 120))
	r.detail.SetText(oneLine(strings.TrimSuffix(level.Filename+"  ·  "+level.Author, "  ·  "), 160))
	r.size.Set(humanize.Bytes(uint64(level.Size)))
	r.problems.Color, r.plate.Tip = card.colour(), card.tip()
	r.problems.Set(card.summary)
	r.problems.Refresh()
	ui.SetShown(r.lock, now.FreeLevels > 0 && index >= now.FreeLevels)
	if r.thumbnail.Image != card.picture {
		r.thumbnail.Image = card.picture
		r.thumbnail.Refresh()
	}
	if index == r.p.selected {
		r.plate.SetFill(theme.ColorNameSelection)
	} else {
		r.plate.SetFill("")
	}
}

// tapped tells a double click itself: Fyne would hold back every single one to wait for it.
func (r *levelRow) tapped() {
	again := r.index == r.p.selected && time.Since(r.clicked) < doubleClick
	r.clicked = time.Now()
	r.p.w.win.Canvas().Unfocus()
	r.p.choose(r.index)
	if again {
		r.p.w.do("pack.edit")
	}
}

// Dragged is Fyne's. The highlight shows where the level will go.
func (r *levelRow) Dragged(event *fyne.DragEvent) {
	if r.dragged == 0 {
		r.from = r.index
	}
	r.dragged += event.Dragged.DY
	rows := int(math.Round(float64(r.dragged / (r.Size().Height + theme.Padding()))))
	if to := min(max(r.from+rows, 0), len(r.p.now().Levels)-1); to != r.p.selected {
		r.p.choose(to)
	}
}

// DragEnd is Fyne's.
func (r *levelRow) DragEnd() {
	r.dragged = 0
	if r.p.has(r.from) && r.from != r.p.selected {
		r.p.move(r.from, r.p.selected)
	}
}

// levelCard is what takes reading a level to know.
type levelCard struct {
	picture  image.Image
	problems check.Problems
	summary  string
}

var unreadCard = levelCard{picture: image.NewRGBA(image.Rect(0, 0, 1, 1)), summary: "Checking…"}

func (c levelCard) colour() fyne.ThemeColorName {
	switch {
	case c.problems.Errors() > 0:
		return theme.ColorNameError
	case len(c.problems) > 0:
		return theme.ColorNameWarning
	}
	return theme.ColorNamePlaceHolder
}

func (c levelCard) tip() string {
	if len(c.problems) == 0 {
		return ""
	}
	return oneLine(c.problems[0].Message, 110)
}

// levelCards reads the cards of the rows that are shown, one at a time, and keeps only the latest.
type levelCards struct {
	w       *Window
	changed func()
	ctx     context.Context
	stop    context.CancelFunc
	known   map[*pack.Level]levelCard
	order   []*pack.Level // of known, oldest first
	reading bool
}

func newLevelCards(w *Window, changed func()) *levelCards {
	ctx, stop := context.WithCancel(context.Background())
	return &levelCards{w: w, changed: changed, ctx: ctx, stop: stop, known: map[*pack.Level]levelCard{}}
}

// get needs no queue: once a card is read, the list asks again for all that it shows.
func (c *levelCards) get(of pack.Pack, level *pack.Level) levelCard {
	const mostKept = 60
	if card, known := c.known[level]; known {
		return card
	}
	if folders := c.w.doodadFolders(); !c.reading {
		c.reading = true
		go func() {
			card := readCard(c.ctx, of, level, folders)
			c.w.post(func() {
				c.known[level], c.order = card, append(c.order, level)
				if len(c.order) > mostKept {
					delete(c.known, c.order[0])
					c.order = slices.Delete(c.order, 0, 1)
				}
				if c.ctx.Err() == nil {
					c.reading = false
					c.changed()
				}
			})
		}()
	}
	return unreadCard
}

func readCard(ctx context.Context, of pack.Pack, level *pack.Level, folders publish.Folders) levelCard {
	card := unreadCard
	card.problems = check.PackLevel(ctx, of, level, folders)
	card.summary = card.problems.Summary()
	drawing, err := level.Open(ctx)
	if err != nil {
		return card // the problems say why
	}
	defer drawing.Close()
	if shot, err := render.Screenshot(drawing, folders.Sprites(drawing, pack.Place{Path: level.Path, Pack: of})); err == nil {
		small := image.NewRGBA(image.Rect(0, 0, 256, 144))
		draw.BiLinear.Scale(small, small.Rect, shot.RGBA, shot.Rect, draw.Src, nil)
		card.picture = small
	}
	return card
}
