package render

import (
	"encoding/binary"
	"image"
	"maps"
	"strings"

	"golang.org/x/image/draw"

	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/picture"
)

// The pictures that the game's menus show. Each but the last is half the size of the one before.
var (
	thumbnailNames                = [...]string{"large.png", "medium.png", "small.png", "tiny.png"}
	largeThumbnail, tinyThumbnail = image.Pt(1280, 720), image.Pt(224, 126)
)

// thumbnailColours is enough for a drawing, and makes them a third or a quarter as large. They are much of a pack.
const thumbnailColours = 32

// HasThumbnails reports whether a level has any picture for the game's menus.
func HasThumbnails(files levelio.Files) bool {
	for name := range files {
		if strings.HasPrefix(name, levelio.ScreenshotsFolder) {
			return true
		}
	}
	return false
}

// screenshot shows where a level begins, at the size of the largest thumbnail.
// Of a smaller page it shows a part, enlarged.
func screenshot(d *levelio.Drawing, sprites Sprites) (*image.RGBA, error) {
	const wide, high = 16, 9
	page := d.Page().Size()
	units := max(1, min(largeThumbnail.X/wide, page.X/wide, page.Y/high))
	shot := image.NewRGBA(opening(d, image.Pt(wide*units, high*units)))
	err := NewScene(d, 0, sprites).Render(shot, Actual)
	if err != nil && !chunk.IsDamage(err) {
		return nil, err
	}
	shot.Rect = shot.Rect.Sub(shot.Rect.Min)
	if shot.Rect.Size() != largeThumbnail {
		shot = resized(shot, largeThumbnail, draw.NearestNeighbor)
	}
	return shot, nil
}

func resized(img *image.RGBA, size image.Point, how draw.Scaler) *image.RGBA {
	result := image.NewRGBA(image.Rectangle{Max: size})
	how.Scale(result, result.Rect, img, img.Rect, draw.Src, nil)
	return result
}

// halved averages each 2×2 block of a picture whose sides are even, two channels at a time.
func halved(img *image.RGBA) *image.RGBA {
	const channels = 0x00ff00ff00ff00ff
	half := image.NewRGBA(image.Rectangle{Max: img.Rect.Size().Div(2)})
	for y := range half.Rect.Dy() {
		upper, lower, row := img.Pix[2*y*img.Stride:], img.Pix[(2*y+1)*img.Stride:], half.Pix[y*half.Stride:]
		for x := range half.Rect.Dx() {
			a, b := binary.LittleEndian.Uint64(upper[8*x:]), binary.LittleEndian.Uint64(lower[8*x:])
			even, odd := a&channels+b&channels, a>>8&channels+b>>8&channels
			binary.LittleEndian.PutUint32(row[4*x:], uint32((even+even>>32)>>2&channels|(odd+odd>>32)>>2&channels<<8))
		}
	}
	return half
}

// Preview returns a small picture for a list of files: a level's thumbnail, made if it has none, or a doodad.
// It is nil if that fails.
func Preview(d *levelio.Drawing, sprites Sprites) image.Image {
	if d.Kind == levelio.Doodad {
		doodad, _ := DoodadPicture(d, 0) // a damaged chunk shows hatched
		return doodad.RGBA
	}
	for _, name := range []string{"small.png", "tiny.png", "medium.png", "large.png"} {
		stored, _, err := levelio.DecodeImage(d.Files[levelio.ScreenshotsFolder+name])
		if err == nil {
			return stored
		}
	}
	shot, err := screenshot(d, sprites)
	if err != nil {
		return nil
	}
	return halved(halved(shot))
}

// WithThumbnails returns a level's attachments with new pictures for the game's menus.
func WithThumbnails(d *levelio.Drawing, sprites Sprites) (levelio.Files, error) {
	large, err := screenshot(d, sprites)
	if err != nil {
		return nil, err
	}
	medium := halved(large)
	small := halved(medium)
	files := levelio.Files{}
	maps.Copy(files, d.Files)
	for i, img := range []*image.RGBA{large, medium, small, resized(small, tinyThumbnail, draw.ApproxBiLinear)} {
		files[levelio.ScreenshotsFolder+thumbnailNames[i]] = picture.SmallPNG(img, thumbnailColours)
	}
	return files, nil
}
