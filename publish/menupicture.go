package publish

import (
	"context"
	"image"

	"doodlepad/canvas/render"
	"doodlepad/levelio/pack"
)

// MenuPicture returns what the game's menu will show of a level in a pack: its thumbnail,
// or the one that a build will give it. It is nil if the level cannot be read.
func (f Folders) MenuPicture(ctx context.Context, of pack.Pack, level *pack.Level) image.Image {
	d, err := level.Open(ctx)
	if err != nil {
		return nil
	}
	defer d.Close()
	return render.Preview(d, render.LibrarySprites(f.Library(d, pack.Place{Path: level.Path, Pack: of})))
}
