package words

import (
	"fmt"

	"doodlepad/palette"
)

// Swatch returns a swatch's name, or its colour if it has none.
func Swatch(s palette.Swatch) string {
	if s.Name == "" {
		return s.Color.String()
	}
	return OneLine(s.Name, 40)
}

// NumberedSwatch is Swatch for a list to choose from, in which several may have one name.
func NumberedSwatch(p palette.Palette, index int) string {
	return fmt.Sprintf("%d. %s", index+1, Swatch(p[index]))
}
