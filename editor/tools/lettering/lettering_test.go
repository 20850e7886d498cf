package lettering

import (
	"image"
	"slices"
	"testing"

	"doodlepad/levelio/chunk"
)

func TestEachFaceDiffersAndDrawsEveryLetterAtEverySize(t *testing.T) {
	fonts, previous := new(Fonts), Block{}
	for _, face := range BuiltInFaces() {
		for _, size := range []int{MinSize, 12, 32} {
			for _, letter := range "AgilI1!éЖ→" {
				block := fonts.TrySet(Spec{string(letter), face, size})
				if len(block.Pixels) == 0 || block.Pixels.Bounds().Dy() > size || block.Pending {
					t.Errorf("%c in %s %d covers %v", letter, face, size, block.Pixels.Bounds())
				}
			}
		}
		block := fonts.Set(Spec{"Maze", face, 32})
		if slices.Equal(block.Pixels, previous.Pixels) {
			t.Errorf("%s looks like the face before it", face)
		}
		previous = block
	}
}

func TestLinesStack(t *testing.T) {
	one, two := new(Fonts).Set(Spec{"Up", "Sans", 20}), new(Fonts).Set(Spec{"Up\nUp", "Sans", 20})
	want := one.Pixels.Union(one.Pixels.Add(two.Carets[3]))
	if !slices.Equal(two.Pixels, want) || two.Carets[3].Y != one.LineHeight {
		t.Errorf("the second line starts at %v", two.Carets[3])
	}
}

func TestAMissingFaceAndMissingLettersAreNamed(t *testing.T) {
	fonts, spec := new(Fonts), Spec{"Go 出", "Nowhere Gothic", 20}
	early := fonts.TrySet(spec)
	if !early.Pending || early.FaceMissing {
		t.Errorf("before the fonts were looked for: pending %v, missing %v", early.Pending, early.FaceMissing)
	}
	block := fonts.Set(spec)
	plain := fonts.Set(Spec{"Go", "Sans", 20})
	if !block.FaceMissing || string(block.Missing) != "出" || !slices.Equal(block.Pixels, plain.Pixels) {
		t.Errorf("the face is missing: %v; the letters: %q", block.FaceMissing, block.Missing)
	}
}

// Which scripts are tried depends on the machine's fonts.
func TestLettersComeFromAFontThatHasThem(t *testing.T) {
	fonts := SystemFonts(t.TempDir())
	for words, rightToLeft := range map[string]bool{"出口はこちら": false, "★": false, "שלום": true, "مخرج": true} {
		t.Run(words, func(t *testing.T) {
			letters := []rune(words)
			hasIt := func(face *typeface) bool { return face.footprint.Runes.Contains(letters[0]) }
			if !slices.ContainsFunc(fonts.system(), hasIt) {
				t.Skip("no font here has it")
			}
			spec := Spec{words, "Sans", 32}
			block := fonts.Set(spec)
			if len(block.Missing) > 0 || len(block.Pixels) == 0 || len(block.Carets) != len(letters)+1 {
				t.Fatalf("%q is missing, and there are %d carets", block.Missing, len(block.Carets))
			}
			if rightToLeft != (block.Carets[0].X > block.Carets[len(letters)].X) {
				t.Errorf("the carets are %v", block.Carets)
			}
			again := fonts.TrySet(spec)
			if again.Pending || !slices.Equal(again.Pixels, block.Pixels) {
				t.Error("with its font read, it still waits")
			}
		})
	}
	faces := fonts.Faces()
	last := faces[len(faces)-1]
	if fonts.Set(Spec{"a", last, 20}).FaceMissing {
		t.Errorf("%s is listed, and missing", last)
	}
}

func TestATextIsFoundWhereItsPixelsAreUnlessTheyWereAltered(t *testing.T) {
	spec, at := Spec{" Exit\n→", "Bold", 40}, image.Pt(-30, 100)
	pixels := new(Fonts).Set(spec).Pixels
	find := func(extra chunk.Region, ink chunk.Pixel) Found {
		layer := chunk.NewPatch(&chunk.Snapshot{ChunkSize: 16})
		_ = layer.Paint(t.Context(), pixels.Add(at), 3)
		_ = layer.Paint(t.Context(), extra, ink)
		found, err := Find(t.Context(), Stored(spec, pixels), layer)
		if err != nil {
			t.Fatal(err)
		}
		return found
	}
	found := find(nil, 0)
	if found.Spec != spec || found.At != at || found.Ink != 3 || found.Altered || !slices.Equal(found.Pixels, pixels) {
		t.Errorf("found %+v", found)
	}
	own := pixels.Add(at)[5:6]
	if !find(own, chunk.Empty).Altered || !find(own, 2).Altered || !find(chunk.Region{{X1: 1}}, 3).Altered {
		t.Error("a change of its pixels went unnoticed")
	}
}

func FuzzSet(f *testing.F) {
	for _, words := range []string{"", "\n\n", "ffi a\u0301", "a שלום (b) مخرج\u200d", " \u2028 "} {
		f.Add(words)
	}
	fonts := new(Fonts)
	f.Fuzz(func(t *testing.T, words string) {
		words = Clean(words)
		block := fonts.Set(Spec{words, "Sans", MinSize})
		if len(block.Carets) != len([]rune(words))+1 {
			t.Errorf("there are %d carets", len(block.Carets))
		}
	})
}
