package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/gif"
	"slices"

	"doodlepad/levelio"
)

// countGIFFrames walks a GIF's blocks, so that the size of its frames is known before any is decoded.
func countGIFFrames(data []byte) (frames int) {
	const (
		extension, frame                   = 0x21, 0x2c
		screenFlags, screenSize, frameSize = 10, 13, 10
	)
	tableSize := func(flags byte) int { return int(flags>>7) * 3 << (flags&7 + 1) }
	for at := screenSize + tableSize(data[screenFlags]); at+frameSize < len(data); at++ {
		switch data[at] {
		case extension:
			at += 2
		case frame:
			frames++
			at += frameSize + tableSize(data[at+frameSize-1]) + 1
		default:
			return frames
		}
		for at < len(data) && data[at] != 0 { // the block's data comes in pieces, each after its length
			at += 1 + int(data[at])
		}
	}
	return frames
}

// split returns each frame of an animated GIF as a viewer shows it, and any other picture as it is.
func (p Picture) split() ([]Picture, error) {
	if p.animation == nil {
		return []Picture{p}, nil
	}
	screen, _ := gif.DecodeConfig(bytes.NewReader(p.animation)) // Load has read it
	if p.Frames > levelio.MaxLayers || p.Frames*screen.Width*screen.Height > levelio.MaxImagePixels {
		return nil, fmt.Errorf("an animation of %d frames of %d×%d is %w of 4,096 frames and 64 megapixels together",
			p.Frames, screen.Width, screen.Height, levelio.ErrLimit)
	}
	all, err := gif.DecodeAll(bytes.NewReader(p.animation))
	if err != nil {
		return nil, levelio.ImageError(err)
	}
	shown := compose(all)
	// Or white would come and go, where only some frames are filled to their edges.
	hasClear := slices.ContainsFunc(shown, func(img *image.RGBA) bool { return !img.Opaque() })
	frames := make([]Picture, len(shown))
	for i, img := range shown {
		frames[i] = Picture{Image: img, Path: p.Path, number: i + 1, onClearGround: hasClear}
	}
	return frames, nil
}

// compose lays each frame over what the one before has left.
func compose(all *gif.GIF) (shown []*image.RGBA) {
	screen := image.Rect(0, 0, all.Config.Width, all.Config.Height)
	under := image.NewRGBA(screen)
	for i, frame := range all.Image {
		whole := &image.RGBA{Pix: slices.Clone(under.Pix), Stride: under.Stride, Rect: screen}
		draw.Draw(whole, frame.Rect, frame, frame.Rect.Min, draw.Over)
		shown = append(shown, whole)
		switch all.Disposal[i] {
		case gif.DisposalPrevious:
		case gif.DisposalBackground:
			draw.Draw(under, frame.Rect, image.Transparent, image.Point{}, draw.Src)
		default:
			copy(under.Pix, whole.Pix)
		}
	}
	return shown
}
