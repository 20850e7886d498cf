package palette

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
)

const maxStripPixels = 16 << 20

// readStrip lists a picture's colours in reading order, so a strip or a grid can have any scale.
func readStrip(data []byte) (Palette, error) {
	config, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, errors.New("this is not a PNG picture")
	}
	if config.Width*config.Height > maxStripPixels {
		return nil, errors.New("the picture is over 16 megapixels, too large for a palette")
	}
	strip, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("the picture is damaged: %w", err)
	}
	var p Palette
	seen := map[Color]bool{}
	for y := range config.Height {
		for x := range config.Width {
			c := Color(color.NRGBAModel.Convert(strip.At(x, y)).(color.NRGBA))
			if c.A == 0 || seen[c] {
				continue
			}
			if len(p) == Max {
				return nil, fmt.Errorf("the picture has too many colours: %w", errTooMany)
			}
			seen[c] = true
			p = append(p, Swatch{Color: c})
		}
	}
	return p, nil
}

func writeStrip(out *bytes.Buffer, _ string, p Palette) error {
	strip := image.NewNRGBA(image.Rect(0, 0, len(p), 1))
	for x, s := range p {
		strip.SetNRGBA(x, 0, color.NRGBA(s.Color))
	}
	return png.Encode(out, strip)
}
