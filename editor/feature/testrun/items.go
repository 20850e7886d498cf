package testrun

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"doodlepad/doodads"
	"doodlepad/editor/ui"
	"doodlepad/play"
)

// pickups lists what a run from the cursor can start with. A key is never used up, and the others are counted.
func pickups() (keys, counted []string) {
	for _, builtin := range doodads.Catalogue() {
		if builtin.Role.IsCounted() {
			counted = append(counted, builtin.Filename)
		} else if builtin.Role.IsPickup() {
			keys = append(keys, builtin.Filename)
		}
	}
	return keys, counted
}

// chooseItems asks what runs from the cursor start with, and starts one.
func (s *tabState) chooseItems() {
	const most = 99
	feet := s.tab.Cursor()
	keyItems, countedItems := pickups()
	checks, counts := map[string]*widget.Check{}, map[string]*ui.Entry{}
	keys, counted := container.NewVBox(), container.NewVBox()
	for _, name := range keyItems {
		checks[name] = &widget.Check{Text: titleOf(name), Checked: slices.Contains(s.items, play.Item{Name: name})}
		keys.Add(container.NewHBox(s.pictureOf(name), checks[name]))
	}
	for _, name := range countedItems {
		counts[name] = ui.NewEntry("0")
		if i := slices.IndexFunc(s.items, func(item play.Item) bool { return item.Name == name }); i >= 0 {
			counts[name].Text = strconv.Itoa(s.items[i].Count)
		}
		label := container.NewHBox(s.pictureOf(name), ui.Wide(140, widget.NewLabel(titleOf(name))))
		counted.Add(container.NewBorder(nil, nil, label, nil, counts[name]))
	}
	note := ui.NewParagraph("Later runs from the cursor in this level start with the same.")
	form := container.NewVBox(container.NewGridWithColumns(2, keys, counted), note)
	s.tab.Shell.Form("Test Run with Items", 480, form, "Run", func() error {
		var items []play.Item
		for _, name := range keyItems {
			if checks[name].Checked {
				items = append(items, play.Item{Name: name})
			}
		}
		for _, name := range countedItems {
			count, err := counts[name].Int(titleOf(name), 0, most)
			if err != nil {
				return err
			}
			if count > 0 {
				items = append(items, play.Item{Name: name, Count: count})
			}
		}
		s.items = items
		s.tab.Shell.WhenFree(func() { s.runFrom(feet) })
		return nil
	})
}

func titleOf(filename string) string {
	builtin, _ := doodads.FindBuiltin(filename)
	return builtin.Title
}

func (s *tabState) pictureOf(filename string) fyne.CanvasObject {
	picture := ui.NewThumbnail(30)
	picture.Set(s.tab.Doodads.Sprites.Get(filename).Thumbnail)
	return picture
}
