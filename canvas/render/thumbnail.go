package render

import (
	"bytes"
	"image"
	"image/png"
	"maps"
	"strings"

	"golang.org/x/image/draw"
	"golang.org/x/sync/errgroup"

	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// thumbnails are the pictures that the game's menus show, largest first.
var thumbnails = []struct {
	name string
	size image.Point
}{
	{"large.png", image.Pt(1280, 720)},
	{"medium.png", image.Pt(640, 360)},
	{"small.png", image.Pt(320, 180)},
	{"tiny.png", image.Pt(224, 126)},
}

// HasThumbnails reports whether a level has any picture for the game's menus.
func HasThumbnails(files levelio.Files) bool {
	for name := range files {
		if strings.HasPrefix(name, levelio.ScreenshotsFolder) {
			return true
		}
	}
	return false
}

// Screenshot shows where a level begins, at the size of the largest thumbnail.
func Screenshot(d *levelio.Drawing, sprites Sprites) (*Picture, error) {
	shot := image.NewRGBA(opening(d, thumbnails[0].size))
	if err := NewScene(d, 0, sprites).Render(shot, Actual); err != nil && !chunk.IsDamage(err) {
		return nil, err
	}
	shot.Rect = shot.Rect.Sub(shot.Rect.Min)
	return NewPicture(shot), nil
}

// Preview returns a small picture for a list of files: a level's thumbnail, made if it has none, or a doodad. It is nil if that fails.
func Preview(d *levelio.Drawing, sprites Sprites) image.Image {
	if d.Kind == levelio.Doodad {
		picture, _ := DoodadPicture(d, 0) // a damaged chunk shows hatched
		return picture.RGBA
	}
	small := thumbnails[2]
	if stored, _, err := levelio.DecodeImage(d.Files[levelio.ScreenshotsFolder+small.name]); err == nil {
		return stored
	}
	shot, err := Screenshot(d, sprites)
	if err != nil {
		return nil
	}
	return shot.shrink(shot.Rect.Dx() / small.size.X)
}

// WithThumbnails returns a level's attachments with new pictures for the game's menus.
func WithThumbnails(d *levelio.Drawing, sprites Sprites) (levelio.Files, error) {
	shot, err := Screenshot(d, sprites)
	if err != nil {
		return nil, err
	}
	encoded := make([]bytes.Buffer, len(thumbnails))
	var group errgroup.Group
	for i, thumbnail := range thumbnails {
		group.Go(func() error {
			img := shot.shrink(shot.Rect.Dx() / thumbnail.size.X)
			if img.Rect.Size() != thumbnail.size {
				exact := image.NewRGBA(image.Rectangle{Max: thumbnail.size})
				draw.BiLinear.Scale(exact, exact.Rect, img, img.Rect, draw.Src, nil)
				img = exact
			}
			return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&encoded[i], img)
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	files := levelio.Files{}
	maps.Copy(files, d.Files)
	for i, thumbnail := range thumbnails {
		files[levelio.ScreenshotsFolder+thumbnail.name] = encoded[i].Bytes()
	}
	return files, nil
}
