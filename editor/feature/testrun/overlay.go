package testrun

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"doodlepad/canvas/render"
	"doodlepad/doodads"
	"doodlepad/editor/ui"
	"doodlepad/editor/words"
	"doodlepad/play"
	"doodlepad/play/host"
)

// overlay lies over the top of the canvas: the time, the inventory, and under them the messages for the player.
type overlay struct {
	object      *fyne.Container
	clock, mode *ui.Text
	items, told *fyne.Container
	sprites     *render.SpriteCache

	shownItems    []play.Item
	shownMessages []string
}

func newOverlay(sprites *render.SpriteCache) *overlay {
	o := &overlay{
		clock: ui.NewText(""), mode: ui.NewHint(""),
		items: container.NewHBox(), told: container.NewVBox(), sprites: sprites,
	}
	o.clock.Line.TextStyle.Bold = true
	top := container.NewHBox(plate(container.NewHBox(ui.Sized(44, 30, o.clock), o.mode)), layout.NewSpacer(), o.items)
	o.object = ui.Inset(container.NewVBox(top, o.told), 8, 8)
	return o
}

// plate has an edge, so that it shows on any paper.
func plate(content fyne.CanvasObject) *ui.Plate {
	edge := &canvas.Rectangle{StrokeColor: theme.Color(theme.ColorNameInputBorder), StrokeWidth: 1, CornerRadius: 5}
	return ui.NewPlate(theme.ColorNameMenuBackground, container.NewStack(edge, ui.Inset(content, 6, 3)))
}

func (o *overlay) update(status *host.Status, mode string, messages []string) {
	tenths := status.Clock.Milliseconds() / 100
	o.clock.Set(fmt.Sprintf("%d:%02d.%d", tenths/600, tenths/10%60, tenths%10))
	changed := mode != o.mode.Line.Text
	o.mode.Set(mode)
	if !slices.Equal(status.Items, o.shownItems) {
		o.showItems(status.Items)
		changed = true
	}
	if !slices.Equal(messages, o.shownMessages) {
		o.showMessages(messages)
		changed = true
	}
	if changed {
		o.object.Refresh()
	}
}

func (o *overlay) showItems(items []play.Item) {
	const most = 6
	o.shownItems, o.items.Objects = items, nil
	for _, item := range items[:min(len(items), most)] {
		o.items.Objects = append(o.items.Objects, o.newItem(item))
	}
	if len(items) > most {
		o.items.Objects = append(o.items.Objects, plate(ui.NewText("+"+strconv.Itoa(len(items)-most))))
	}
}

// newItem shows an item's name if no doodad has it: a script may call one anything.
func (o *overlay) newItem(item play.Item) fyne.CanvasObject {
	row, name := container.NewHBox(), words.OneLine(strings.TrimSuffix(item.Name, doodads.Ext), 12)
	if sprite := o.sprites.Get(item.Name); sprite.Thumbnail != nil {
		picture := ui.NewThumbnail(30)
		picture.Set(sprite.Thumbnail)
		row.Add(picture)
		name = sprite.Title
	} else {
		row.Add(ui.NewText(name))
	}
	if item.Count > 0 {
		row.Add(ui.NewText("×" + strconv.Itoa(item.Count)))
	}
	shown := plate(row)
	shown.Tip = name
	return shown
}

func (o *overlay) showMessages(messages []string) {
	o.shownMessages, o.told.Objects = messages, nil
	for _, message := range messages {
		o.told.Objects = append(o.told.Objects, container.NewCenter(plate(ui.NewText(words.OneLine(message, 80)))))
	}
}
