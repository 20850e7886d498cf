package doodad

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"doodlepad/doodads"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/shell"
	"doodlepad/editor/ui"
	"doodlepad/levelio"
)

// page is a page of Doodad Properties. apply puts what the user has entered into a header, or says what is wrong.
type page struct {
	name    string
	content fyne.CanvasObject
	apply   func(*levelio.Header) error
}

func editProperties(t *drawtab.Tab) {
	header := &t.Drawing().Header
	// General adds the category tag, so the other tags come first.
	pages := []page{tagsPage(header), generalPage(header), optionsPage(header)}
	items := make([]*container.TabItem, len(pages))
	for i, page := range pages {
		items[i] = container.NewTabItem(page.name, ui.Inset(page.content, 0, 6))
	}
	tabs := container.NewAppTabs(items[1], items[2], items[0])
	if header.Locked {
		t.Shell.Show("Doodad Properties (Locked)", 600, tabs, shell.Choice{Label: "Close", Esc: true, Enter: true},
			shell.Choice{Label: "Unlock", Do: func() {
				t.Unlock()
				editProperties(t)
			}})
		return
	}
	dropDraft := t.Doc().KeepDraft(func(next *levelio.Header) {
		for _, page := range pages {
			_ = page.apply(next) // a page with a mistake in it is left out
		}
	})
	submit := func() error {
		next := *header
		for i, page := range pages {
			err := page.apply(&next)
			if err != nil {
				tabs.Select(items[i])
				return err
			}
		}
		resized := next.Size != header.Size
		err := t.Doc().Update("Doodad Properties", func(d *levelio.Drawing) { d.Header = next })
		if resized {
			t.Fit()
		}
		return err
	}
	t.Shell.Show("Doodad Properties", 600, tabs,
		shell.Choice{Label: "Cancel", Esc: true, Do: dropDraft},
		shell.Choice{Label: "OK", Enter: true, Check: submit, Do: dropDraft})
}

var hitboxParts = [4]string{"x", "y", "width", "height"}

func generalPage(h *levelio.Header) page {
	title, author, sizes := ui.NewEntry(h.Title), ui.NewEntry(h.Author), newSizeEntries(h.Page().Size())
	var box [4]*ui.Entry
	boxRow := container.NewHBox()
	for i, value := range []int{h.Hitbox.X, h.Hitbox.Y, h.Hitbox.W, h.Hitbox.H} {
		box[i] = ui.NewEntry(strconv.Itoa(value))
		boxRow.Objects = append(boxRow.Objects, ui.NewHint(hitboxParts[i]), ui.Wide(58, box[i]))
	}
	had := doodads.CategoriesOf(h.Tags)
	categories := &widget.CheckGroup{Options: slices.Clone(doodads.Categories),
		Selected: slices.Clone(had), Horizontal: true}
	hidden := &widget.Check{Text: "Hidden from the game's doodad menu", Checked: h.Hidden}
	locked := &widget.Check{Text: "Locked: ask others not to edit it", Checked: h.Locked}
	content := ui.Fields(ui.Row("Title", title), ui.Row("Author", author), sizes.field(), ui.Row("Hitbox", boxRow),
		ui.Row("Categories", categories), ui.Row("", hidden), ui.Row("", locked))
	return page{"General", content, func(next *levelio.Header) error {
		size, err := sizes.size()
		var values [4]int
		for i, least := range []int{-levelio.MaxDoodadSide, -levelio.MaxDoodadSide, 0, 0} {
			var errValue error
			values[i], errValue = box[i].Int("the hitbox's "+hitboxParts[i], least, levelio.MaxDoodadSide)
			err = cmp.Or(err, errValue)
		}
		if err != nil {
			return err
		}
		next.Title, next.Author = title.Text, author.Text
		next.Hidden, next.Locked = hidden.Checked, locked.Checked
		hitbox := levelio.Rect{X: values[0], Y: values[1], W: values[2], H: values[3]}
		doodads.Reshape(next, levelio.Rect{X: h.Size.X, Y: h.Size.Y, W: size.X, H: size.Y}, hitbox)
		if !slices.Equal(categories.Selected, had) {
			next.Tags = maps.Collect(maps.All(next.Tags))
			next.Tags[doodads.CategoryTag] = strings.Join(categories.Selected, ",")
			if len(categories.Selected) == 0 {
				delete(next.Tags, doodads.CategoryTag)
			}
		}
		return nil
	}}
}
