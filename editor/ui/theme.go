// Package ui holds the window's look and the small widgets that Fyne lacks. It knows nothing of drawings.
package ui

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"golang.org/x/image/font/gofont/gomono"
)

// Appearance is the user's choice of theme.
type Appearance string

// The appearances.
const (
	System Appearance = ""
	Light  Appearance = "light"
	Dark   Appearance = "dark"
)

// ColorNameDesk is the colour around the page.
const ColorNameDesk fyne.ThemeColorName = "desk"

// Theme is Fyne's own, more compact and in our colours.
type Theme struct{ Appearance Appearance }

func rgb(value uint32) color.Color { return rgba(value<<8 | 0xff) }

func rgba(value uint32) color.Color {
	return color.NRGBA{uint8(value >> 24), uint8(value >> 16), uint8(value >> 8), uint8(value)}
}

// textColor is opaque to the eye. A menu draws shortcuts with the low byte of 95% of the
// 16-bit alpha, which for a fully opaque colour is next to invisible, and for this one 80%.
func textColor(value uint32) color.Color {
	r, g, b, _ := rgb(value).RGBA()
	return color.RGBA64{uint16(r), uint16(g), uint16(b), 65430}
}

var colors = map[fyne.ThemeColorName]struct{ light, dark color.Color }{
	ColorNameDesk:                    {rgb(0xb9bcc4), rgb(0x4b4e57)},
	theme.ColorNameBackground:        {rgb(0xf3f3f5), rgb(0x26282e)},
	theme.ColorNameForeground:        {textColor(0x23252b), textColor(0xe4e5e9)},
	theme.ColorNamePlaceHolder:       {rgb(0x666a75), rgb(0x9da1ac)},
	theme.ColorNameDisabled:          {rgb(0x8a8e99), rgb(0x80848f)},
	theme.ColorNameButton:            {rgb(0xe1e2e7), rgb(0x3a3d46)},
	theme.ColorNameDisabledButton:    {rgb(0xeaeaee), rgb(0x2e3037)},
	theme.ColorNameInputBackground:   {rgb(0xffffff), rgb(0x1c1d22)},
	theme.ColorNameInputBorder:       {rgb(0xa6a9b3), rgb(0x666a78)},
	theme.ColorNameMenuBackground:    {rgb(0xffffff), rgb(0x30333b)},
	theme.ColorNameOverlayBackground: {rgb(0xf0f0f3), rgb(0x2c2e35)},
	theme.ColorNameSeparator:         {rgb(0xd8d9de), rgb(0x383b43)},
	theme.ColorNamePrimary:           {rgb(0x2468d8), rgb(0x4a8cf7)},
	theme.ColorNameSelection:         {rgba(0x2468d838), rgba(0x4a8cf755)},
	theme.ColorNameFocus:             {rgba(0x2468d830), rgba(0x4a8cf740)},
	theme.ColorNameHover:             {rgba(0x00000012), rgba(0xffffff16)},
	theme.ColorNameSuccess:           {rgb(0x17702f), rgb(0x6fd68a)},
	theme.ColorNameError:             {rgb(0xc62828), rgb(0xff7b72)},
	theme.ColorNameForegroundOnError: {rgb(0xffffff), rgb(0x1c1d22)},
	theme.ColorNameWarning:           {rgb(0xb06000), rgb(0xf5a83c)},
}

var sizes = map[fyne.ThemeSizeName]float32{
	theme.SizeNameText: 13, theme.SizeNameSubHeadingText: 15, theme.SizeNameHeadingText: 24,
	theme.SizeNamePadding: 3, theme.SizeNameInnerPadding: 6, theme.SizeNameInlineIcon: 18,
	theme.SizeNameInputRadius: 4, theme.SizeNameScrollBar: 10,
}

func (t Theme) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	switch t.Appearance {
	case Light:
		variant = theme.VariantLight
	case Dark:
		variant = theme.VariantDark
	}
	pair, ours := colors[name]
	switch {
	case !ours:
		return theme.DefaultTheme().Color(name, variant)
	case variant == theme.VariantLight:
		return pair.light
	}
	return pair.dark
}

func (Theme) Size(name fyne.ThemeSizeName) float32 {
	if size, ours := sizes[name]; ours {
		return size
	}
	return theme.DefaultTheme().Size(name)
}

// monospace replaces Fyne's own, whose underscore lies below the line and is cut off.
var monospace = fyne.NewStaticResource("Go-Mono.ttf", gomono.TTF)

func (Theme) Font(style fyne.TextStyle) fyne.Resource {
	if style.Monospace {
		return monospace
	}
	return theme.DefaultTheme().Font(style)
}

func (Theme) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }
