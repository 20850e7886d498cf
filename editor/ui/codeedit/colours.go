package codeedit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

var monospace = fyne.TextStyle{Monospace: true}

var kindColors = map[kind]struct{ light, dark color.NRGBA }{
	keyword: {color.NRGBA{0x8a, 0x2b, 0xb8, 0xff}, color.NRGBA{0xd0, 0x9c, 0xf5, 0xff}},
	literal: {color.NRGBA{0x1a, 0x73, 0x34, 0xff}, color.NRGBA{0x96, 0xd6, 0x8c, 0xff}},
	number:  {color.NRGBA{0xa8, 0x4c, 0x00, 0xff}, color.NRGBA{0xf5, 0xb4, 0x6e, 0xff}},
	comment: {color.NRGBA{0x6a, 0x70, 0x7c, 0xff}, color.NRGBA{0x8e, 0x94, 0xa2, 0xff}},
	builtIn: {color.NRGBA{0x17, 0x5a, 0xc4, 0xff}, color.NRGBA{0x7d, 0xb8, 0xff, 0xff}},
}

// color goes by the ground, since the user can choose a theme against the system's.
func (k kind) color() color.Color {
	if k == plain {
		return theme.Color(theme.ColorNameForeground)
	}
	if ground := color.GrayModel.Convert(theme.Color(theme.ColorNameInputBackground)).(color.Gray); ground.Y < 0x80 {
		return kindColors[k].dark
	}
	return kindColors[k].light
}
