package lettering

import (
	"slices"
	"testing"
)

func TestEachFaceDiffersAndDrawsEveryLetterAtEverySize(t *testing.T) {
	previous := Block{}
	for _, face := range Faces() {
		for _, size := range []int{MinSize, 12, 32} {
			for _, letter := range "AgilI1!éЖ→" {
				if block := Set(string(letter), face, size); len(block.Pixels) == 0 || block.Pixels.Bounds().Dy() > size {
					t.Errorf("%c in %s %d covers %v", letter, face, size, block.Pixels.Bounds())
				}
			}
		}
		block := Set("Maze", face, 32)
		if slices.Equal(block.Pixels, previous.Pixels) {
			t.Errorf("%s looks like the face before it", face)
		}
		previous = block
	}
}

func TestLinesStack(t *testing.T) {
	one, two := Set("Up", "Sans", 20), Set("Up\nUp", "Sans", 20)
	if want := one.Pixels.Union(one.Pixels.Add(two.Carets[3])); !slices.Equal(two.Pixels, want) || two.Carets[3].Y != one.LineHeight {
		t.Errorf("the second line starts at %v", two.Carets[3])
	}
}
