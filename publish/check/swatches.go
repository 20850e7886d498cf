package check

import (
	"fmt"
	"slices"
	"strconv"

	"doodlepad/levelio"
	"doodlepad/palette"
	"doodlepad/play"
)

func unnamedFires(d *levelio.Drawing) (problems Problems) {
	for i, swatch := range d.Palette {
		if swatch.Fire && !play.Burns(swatch) {
			problems = append(problems, Problem{
				Kind: UnnamedFire, subject: strconv.Itoa(i), Fix: nameFix(i),
				Message: fmt.Sprintf("Swatch %d is fire without a name, which is harmless in the game", i+1),
			})
		}
	}
	return problems
}

func nameFix(index int) *Fix {
	return headerFix("Name It Fire", func(d *levelio.Drawing) {
		if index >= len(d.Palette) || d.Palette[index].Name != "" {
			return
		}
		name := "fire"
		isTaken := func(s palette.Swatch) bool { return s.Name == name }
		for number := 2; slices.ContainsFunc(d.Palette, isTaken); number++ {
			name = fmt.Sprint("fire ", number)
		}
		d.Palette = slices.Clone(d.Palette)
		d.Palette[index].Name = name
	})
}
