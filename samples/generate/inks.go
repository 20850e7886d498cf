package main

import (
	"slices"

	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/palette"
)

// The inks, in the order of swatches.
const (
	outline chunk.Pixel = iota + 1
	grass
	earth
	stone
	plank
	plankEdge
	ice
	iceEdge
	water
	lava
	glow
	pen
	hint
	leaves
	leafShade
	bark
	earthShade
	hill
	haze
	wall
	white
	sun
	berry
)

func swatches() palette.Palette {
	return palette.Palette{
		{Name: "solid ink", Color: rgb(0x33303f), Solid: true},
		{Name: "grass", Color: rgb(0x8fff6a), Pattern: "ink.png", Solid: true},
		{Name: "earth", Color: rgb(0xe2b887), Solid: true},
		{Name: "stone", Color: rgb(0xd5daea), Pattern: "ink.png", Solid: true},
		{Name: "plank", Color: rgb(0xffc477), Pattern: "ink.png", Semisolid: true},
		{Name: "plank edge", Color: rgb(0x5e3d26), Semisolid: true},
		{Name: "ice", Color: rgb(0xb8ecfb), Solid: true, Slippery: true},
		{Name: "ice edge", Color: rgb(0x3b86b8), Solid: true, Slippery: true},
		{Name: "water", Color: rgb(0x7cc4f7), Water: true},
		{Name: "lava", Color: rgb(0xf2542d), Fire: true},
		{Name: "flame", Color: rgb(0xffb72e), Fire: true},
		{Name: "pen", Color: rgb(0x3d3a4b)},
		{Name: "hint", Color: rgb(0x3350c4)},
		{Name: "leaves", Color: rgb(0x8ed877)},
		{Name: "dark leaves", Color: rgb(0x479e5c)},
		{Name: "bark", Color: rgb(0xa9764c)},
		{Name: "earth shade", Color: rgb(0xc99a67), Solid: true},
		{Name: "far hill", Color: rgb(0xb9dfb4)},
		{Name: "haze", Color: rgb(0xb4c6e4)},
		{Name: "wall", Color: rgb(0xdcdbe6)},
		{Name: "white", Color: rgb(0xffffff)},
		{Name: "sun", Color: rgb(0xffd84a)},
		{Name: "berry", Color: rgb(0xe8505b)},
	}
}

func rgb(hex uint32) palette.Color {
	return palette.Color{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

// addInk adds a swatch to the drawing's palette.
func (s *sheet) addInk(swatch palette.Swatch) chunk.Pixel {
	s.update(func(d *levelio.Drawing) { d.Palette = slices.Concat(d.Palette, palette.Palette{swatch}) })
	return chunk.Pixel(len(s.doc.Drawing().Palette))
}

func (s *sheet) decoration(name string, hex uint32) chunk.Pixel {
	return s.addInk(palette.Swatch{Name: name, Color: rgb(hex)})
}

func (s *sheet) solid(name string, hex uint32) chunk.Pixel {
	return s.addInk(palette.Swatch{Name: name, Color: rgb(hex), Solid: true})
}

func (s *sheet) semisolid(name string, hex uint32) chunk.Pixel {
	return s.addInk(palette.Swatch{Name: name, Color: rgb(hex), Semisolid: true})
}
