// Package level makes new levels, and edits a level's properties, wallpaper, storage and thumbnails.
package level

import (
	"bytes"
	"context"
	"errors"
	"maps"

	"doodlepad/canvas/render"
	"doodlepad/editor/command"
	"doodlepad/editor/drawtab"
	"doodlepad/icons"
)

// Install adds the feature to a window.
func Install(w *drawtab.Window) {
	w.Commands.Add(
		&command.Command{ID: "file.newLevel", Title: "New Level…", Menu: "File", Group: 10, Keys: "Ctrl+N",
			Icon: icons.New, StartScreen: 10, Run: func() { newLevel(w) }},
		&command.Command{ID: "level.properties", Title: "Level Properties…", Menu: "Level", Group: 10, Keys: "Ctrl+P",
			Icon: icons.Settings, Enabled: w.HasLevel, Run: w.On(editProperties)},
		&command.Command{ID: "level.thumbnails", Title: "Refresh Thumbnails", Menu: "Level", Group: 10,
			Enabled: w.HasLevel, Run: w.On(refreshThumbnails)},
	)
	w.OfferButtons(drawtab.Button{Command: "file.newLevel", Bar: drawtab.TopLeft, Order: 10})
	w.EachTab(adviseOnStorage)
}

func refreshThumbnails(t *drawtab.Tab) {
	if t.Drawing().Signed() {
		t.Fail(errors.New("the level is signed, and new thumbnails would break its signature"))
		return
	}
	snapshot, sprites := t.Doc().Snapshot(), render.LibrarySprites(t.Doodads.Library())
	t.Run("Drawing thumbnails", func(context.Context) (func() error, error) {
		files, err := render.WithThumbnails(snapshot, sprites)
		// Only what is new goes in: a save may be adding other attachments meanwhile.
		maps.DeleteFunc(files, func(name string, data []byte) bool { return bytes.Equal(data, snapshot.Files[name]) })
		return func() error {
			t.Say("The thumbnails show where the level begins.")
			return t.Attach("Refresh Thumbnails", files)
		}, err
	})
}
