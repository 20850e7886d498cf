package packtab

import (
	"context"
	"image"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"doodlepad/editor/drawtab"
	"doodlepad/editor/words"
	"doodlepad/levelio/pack"
	"doodlepad/publish"
	"doodlepad/publish/check"
)

// levelCard is the part of a row for which the level must be read.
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
	return words.OneLine(c.problems[0].Message, 110)
}

// cardKey changes when a level is edited, or given its thumbnails by a save.
type cardKey struct {
	version  int64
	checksum uint32
}

// levelCards reads the cards of the rows that are shown, one at a time, and keeps only the latest.
type levelCards struct {
	w       *drawtab.Window
	changed func()
	ctx     context.Context
	stop    context.CancelFunc
	known   map[cardKey]levelCard
	order   []cardKey // of known, oldest first
	reading bool
}

func newLevelCards(w *drawtab.Window, changed func()) *levelCards {
	ctx, stop := context.WithCancel(context.Background())
	return &levelCards{w: w, changed: changed, ctx: ctx, stop: stop, known: map[cardKey]levelCard{}}
}

// mostCards is how many cards are remembered.
const mostCards = 60

// get returns a level's card, or unreadCard until that has been read.
// It needs no queue: once a card is read, the list asks again for all that it shows.
func (c *levelCards) get(of pack.Pack, level *pack.Level) levelCard {
	key := cardKey{level.Version, level.Checksum()}
	card, known := c.known[key]
	if known {
		return card
	}
	if !c.reading {
		folders := c.w.DoodadFolders()
		c.reading = true
		go func() {
			read := readCard(c.ctx, of, level, folders)
			c.w.Shell.Post(func() { c.remember(key, read) })
		}()
	}
	return unreadCard
}

func (c *levelCards) remember(key cardKey, card levelCard) {
	if c.ctx.Err() != nil { // the tab is closed
		return
	}
	c.known[key] = card
	c.order = append(c.order, key)
	if len(c.order) > mostCards {
		delete(c.known, c.order[0])
		c.order = slices.Delete(c.order, 0, 1)
	}
	c.reading = false
	c.changed()
}

func readCard(ctx context.Context, of pack.Pack, level *pack.Level, folders publish.Folders) levelCard {
	card := unreadCard
	card.problems = check.PackLevel(ctx, of, level, folders)
	card.summary = card.problems.Summary()
	picture := folders.MenuPicture(ctx, of, level)
	if picture != nil { // or else the problems say why
		card.picture = picture
	}
	return card
}
