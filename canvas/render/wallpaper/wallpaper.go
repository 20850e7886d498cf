// Package wallpaper draws our own versions of the game's built-in wallpapers, under the
// same names and sizes. Each is four equal quadrants: the corner, the top edge, the left
// edge, and the bottom right, which tiles the rest of the page.
package wallpaper

import (
	"image"
	"sync"
)

type builtin struct {
	name, label string
	dark        bool
	image       func() *image.RGBA
}

var builtins = []builtin{
	{"notebook.png", "Notebook", false, lazy(128, 128, ruled(0xefeff0, 0xa9c3e6))},
	{"blue-notebook.png", "Blue notebook", false, lazy(128, 128, ruled(0xa7eaed, 0x6fb2d6))},
	{"legal.png", "Legal pad", false, lazy(128, 128, ruled(0xefee97, 0x9fc4b4))},
	{"graph.png", "Graph paper", false, lazy(240, 240, squared(0xe7e7e7, 0x9db9d6))},
	{"dots.png", "Dotted paper", false, lazy(240, 240, dotted(0xe7e7e7, 0x8e96a3))},
	{"dots-dark.png", "Dotted paper (dark)", true, lazy(240, 240, dotted(0x181818, 0x666b75))},
	{"blueprint.png", "Blueprint", true, lazy(240, 240, squared(0x00066b, 0x3a55bd))},
	{"red-parchment.png", "Red parchment", false, lazy(300, 300, parchment(0xdeb1b0))},
	{"green-parchment.png", "Green parchment", false, lazy(300, 300, parchment(0xa9e4be))},
	{"blue-parchment.png", "Blue parchment", false, lazy(300, 300, parchment(0xbec4d0))},
	{"yellow-parchment.png", "Yellow parchment", false, lazy(300, 300, parchment(0xe4d898))},
	{"white-parchment.png", "White parchment", false, lazy(300, 300, parchment(0xd8d8d8))},
	{"white.png", "Plain white", false, lazy(128, 128, func(_, _ int) rgb { return 0xfffffe })},
	{"atmosphere.png", "Atmosphere", false, lazy(2*skyWidth, 2*spaceHeight, atmosphere)},
}

// Names lists the built-in wallpapers in menu order.
func Names() []string {
	names := make([]string, len(builtins))
	for i, b := range builtins {
		names[i] = b.name
	}
	return names
}

// Label gives a wallpaper's name for people, and an unknown one as it is.
func Label(name string) string {
	if b := find(name); b != nil {
		return b.label
	}
	return name
}

// Dark reports whether most of a page of this wallpaper needs light ink.
func Dark(name string) bool {
	b := find(name)
	return b != nil && b.dark
}

// Builtin returns the whole opaque image of a wallpaper. It is shared: don't change it.
func Builtin(name string) (*image.RGBA, bool) {
	if b := find(name); b != nil {
		return b.image(), true
	}
	return nil, false
}

func find(name string) *builtin {
	for i := range builtins {
		if builtins[i].name == name {
			return &builtins[i]
		}
	}
	return nil
}

func lazy(width, height int, at shader) func() *image.RGBA {
	return sync.OnceValue(func() *image.RGBA {
		img := image.NewRGBA(image.Rect(0, 0, width, height))
		for y := range height {
			for x := range width {
				img.SetRGBA(x, y, at(x, y).opaque())
			}
		}
		return img
	})
}
