package main

import (
	"context"
	"fmt"
	"image"
	"io"
	"strings"

	"doodlepad/levelio"
	"doodlepad/levelio/pack"
	"doodlepad/publish"
)

const author = "Doodlepad"

// packLevels are in the order of play.
var packLevels = []func() *sheet{keyCove, rocketWorks, crystalCave, crookedHouse, bounceWood}

func newLevel(title, wallpaper string, width, height int) *sheet {
	d := levelio.NewLevel(nil)
	d.Title, d.Wallpaper, d.PageSize = title, wallpaper, image.Pt(width, height)
	return newSheet(d)
}

func writePack(ctx context.Context, w io.Writer) error {
	store, err := pack.NewStore(nil)
	if err != nil {
		return err
	}
	defer func() { _ = store.Close() }() // it holds only copies
	p := pack.Pack{Title: "Sketchbook", Author: author, Created: "2027-01-01T00:00:00Z",
		Description: "Five short levels: keys, buttons, state blocks, warp doors and a doodad of our own."}
	for i, draw := range packLevels {
		s := draw()
		s.eraseOffPage()
		if s.err != nil {
			return s.err
		}
		d := s.drawing()
		d.Author, d.UUID = author, fmt.Sprintf("5f1e57a0-57e9-4d00-8d1e-9ad0000001%02d", i+1)
		level, err := store.LevelOf(ctx, d, strings.ReplaceAll(strings.ToLower(d.Title), " ", "-")+".level")
		if err != nil {
			return err
		}
		p, err = p.Add(level)
		if err != nil {
			return err
		}
	}
	_, err = pack.Write(ctx, w, p, pack.Options{Prepare: publish.Folders{}.ForBuild(publish.ForPack)})
	return err
}
