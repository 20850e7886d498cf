package levelio

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"slices"
)

// CheckWallpaper returns why a picture cannot be a level's wallpaper, or nil.
func CheckWallpaper(picture []byte) error {
	_, err := DecodeWallpaper(picture)
	return err
}

// DecodeWallpaper reads a picture, if the game could show it as a wallpaper.
func DecodeWallpaper(picture []byte) (image.Image, error) {
	img, format, err := DecodeImage(picture)
	if err != nil {
		return nil, err
	}
	if !slices.Contains([]string{"png", "jpeg", "gif"}, format) {
		return nil, fmt.Errorf("the game takes a wallpaper as PNG, JPEG or GIF, not %s", format)
	}
	if size := img.Bounds().Size(); min(size.X, size.Y) < 2 {
		return nil, fmt.Errorf("it is %d×%d px, and a wallpaper under 2×2 hangs the game", size.X, size.Y)
	}
	return img, nil
}

// TiledWallpaper returns a PNG with a picture in each of the four quadrants, so that the game repeats it whole.
func TiledWallpaper(picture []byte) ([]byte, error) {
	tile, _, err := DecodeImage(picture)
	if err != nil {
		return nil, err
	}
	size := tile.Bounds().Size()
	if 2*max(size.X, size.Y) > MaxImageSide || 4*size.X*size.Y > MaxImagePixels {
		return nil, pastLimit(fmt.Sprintf("a picture of %d×%d, four times over,", size.X, size.Y), maxImageSizeText)
	}
	sheet := image.NewNRGBA(image.Rectangle{Max: size.Mul(2)})
	for _, corner := range []image.Point{{}, {X: size.X}, {Y: size.Y}, size} {
		draw.Draw(sheet, image.Rectangle{corner, corner.Add(size)}, tile, tile.Bounds().Min, draw.Src)
	}
	var encoded bytes.Buffer
	err = png.Encode(&encoded, sheet)
	if err != nil {
		return nil, err
	}
	return encoded.Bytes(), CheckSize("the tiled wallpaper", int64(encoded.Len()), MaxAttachmentBytes)
}

// SetCustomWallpaper attaches a picture, byte for byte, and makes it the level's wallpaper.
func (d *Drawing) SetCustomWallpaper(picture []byte) {
	d.Wallpaper, d.Files = CustomWallpaper, d.Files.With(WallpaperName(CustomWallpaper, picture), picture)
}
