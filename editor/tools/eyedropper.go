package tools

import (
	"image"

	"doodlepad/levelio/chunk"
)

// NewEyedropper returns the tool that chooses the swatch under the pointer.
func NewEyedropper(host Host, _ *Settings) Tool {
	return &clicker{overlay: overlay{host: host}, act: func(host Host, p Pointer) { pick(host, p.At) }, repeats: true}
}

// pick chooses the swatch of the pixel at a point.
func pick(host Host, at image.Point) {
	pixel, err := chunk.PixelAt(seen(host), at)
	switch {
	case err != nil:
		host.Fail(err)
	case pixel == chunk.Empty || pixel.Index() >= len(host.Doc().Drawing().Palette):
		host.Say("There is no colour to pick there.")
	default:
		host.SetInk(pixel)
		host.Say("Picked “" + host.Doc().Drawing().Palette[pixel.Index()].Name + "”.")
	}
}
