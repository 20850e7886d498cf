// Package palette holds a drawing's swatches: their colours, patterns and what they do in the game.
package palette

import (
	"fmt"
	"image/color"
	"slices"
	"strconv"
	"strings"

	"doodlepad/internal/jsonobj"
)

// Max is the most swatches that a palette can hold.
const Max = 256

// Palette is a drawing's swatches; a pixel is an index into it.
type Palette []Swatch

// Swatch is one ink.
type Swatch struct {
	Name    string
	Color   Color
	Pattern string

	Solid, Semisolid, Fire, Water, Slippery bool

	Extra jsonobj.Extra
}

// MissingColor is the colour of a pixel whose index lies past the palette's end.
var MissingColor = Color{R: 0xff, B: 0xff, A: 0xff}

// Reaching returns a copy of the palette with stand-ins added, if need be, so that it has that index.
func (p Palette) Reaching(index int) Palette {
	p = slices.Clone(p)
	for len(p) <= index {
		p = append(p, Missing(len(p)))
	}
	return p
}

// Missing returns a swatch that stands in at an index past a palette's end.
func Missing(index int) Swatch {
	return Swatch{Name: fmt.Sprint("missing ", index), Color: MissingColor}
}

func (s *Swatch) fields() []jsonobj.Field {
	return []jsonobj.Field{
		jsonobj.Bind("name", &s.Name),
		jsonobj.Bind("color", &s.Color),
		jsonobj.Bind("pattern", &s.Pattern),
		jsonobj.Optional("solid", &s.Solid),
		jsonobj.Optional("semisolid", &s.Semisolid),
		jsonobj.Optional("fire", &s.Fire),
		jsonobj.Optional("water", &s.Water),
		jsonobj.Optional("slippery", &s.Slippery),
	}
}

// MarshalJSON writes the swatch as the game does.
func (s Swatch) MarshalJSON() ([]byte, error) { return jsonobj.Encode(s.Extra, s.fields()...) }

// UnmarshalJSON reads a swatch. One without a colour is black, so that its pixels show.
func (s *Swatch) UnmarshalJSON(data []byte) error {
	*s = Swatch{Color: Color{A: 0xff}}
	return jsonobj.Decode(data, &s.Extra, s.fields()...)
}

// Color is a colour whose alpha is not premultiplied.
type Color color.NRGBA

// ParseColor reads #rgb, #rrggbb or #rrggbbaa, with or without the #.
func ParseColor(text string) (Color, error) {
	digits := strings.TrimPrefix(strings.TrimSpace(text), "#")
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	if len(digits) == 6 {
		digits += "ff"
	}
	value, err := strconv.ParseUint(digits, 16, 32)
	if err != nil || len(digits) != 8 {
		return Color{}, fmt.Errorf("%.40q is not a colour: write #rgb, #rrggbb or #rrggbbaa", text)
	}
	return Color{R: uint8(value >> 24), G: uint8(value >> 16), B: uint8(value >> 8), A: uint8(value)}, nil
}

// RGBA makes Color a color.Color.
func (c Color) RGBA() (r, g, b, a uint32) { return color.NRGBA(c).RGBA() }

// String gives #rrggbb, or #rrggbbaa for a colour that is not opaque.
func (c Color) String() string {
	if c.A == 0xff {
		return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
	}
	return fmt.Sprintf("#%02x%02x%02x%02x", c.R, c.G, c.B, c.A)
}

// MarshalText writes the colour as String does.
func (c Color) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads the colour as ParseColor does.
func (c *Color) UnmarshalText(text []byte) (err error) {
	*c, err = ParseColor(string(text))
	return err
}
