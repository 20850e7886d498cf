package lettering

import (
	"bytes"
	"errors"
	"io"
	"log"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gobolditalic"
	"golang.org/x/image/font/gofont/goitalic"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/gomonobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/gofont/gosmallcaps"
)

// typeface is a font that is read when it is first needed.
type typeface struct {
	name      string
	footprint fontscan.Footprint // only of the system's
	font      func() *font.Font  // nil if it cannot be read
	inMemory  atomic.Bool        // font does not wait for the disk
}

var builtIn = []*typeface{
	compiledIn("Sans", goregular.TTF),
	compiledIn("Bold", gobold.TTF),
	compiledIn("Italic", goitalic.TTF),
	compiledIn("Bold Italic", gobolditalic.TTF),
	compiledIn("Small Caps", gosmallcaps.TTF),
	compiledIn("Mono", gomono.TTF),
	compiledIn("Mono Bold", gomonobold.TTF),
}

func compiledIn(name string, ttf []byte) *typeface {
	t := &typeface{name: name, font: sync.OnceValue(func() *font.Font {
		face, _ := font.ParseTTF(bytes.NewReader(ttf)) // the tests read each
		return face.Font
	})}
	t.inMemory.Store(true)
	return t
}

// BuiltInFaces lists the typefaces that every machine has.
func BuiltInFaces() []string { return namesOf(builtIn) }

func namesOf(typefaces []*typeface) (names []string) {
	for _, t := range typefaces {
		names = append(names, t.name)
	}
	return names
}

func named(typefaces []*typeface, name string) *typeface {
	i := slices.IndexFunc(typefaces, func(t *typeface) bool { return t.name == name })
	if i < 0 {
		return nil
	}
	return typefaces[i]
}

// Fonts is the built-in typefaces and the system's. The zero value has only the built-in ones.
// It is safe for any goroutine.
type Fonts struct {
	scan    func() []*typeface // or nil
	scanned atomic.Bool
}

// SystemFonts returns the fonts of this machine, which are looked for when one is first needed.
// An index in cacheDir makes that quick the next time.
func SystemFonts(cacheDir string) *Fonts {
	return newFonts(func() []fontscan.Footprint {
		found, _ := fontscan.SystemFonts(log.New(io.Discard, "", 0), cacheDir) // the built-in faces remain
		return found
	})
}

func newFonts(footprints func() []fontscan.Footprint) *Fonts {
	return &Fonts{scan: sync.OnceValue(func() (found []*typeface) {
		for _, footprint := range footprints() {
			t, err := installed(footprint)
			if err == nil {
				found = append(found, t)
			}
		}
		return found
	})}
}

func (f *Fonts) system() []*typeface {
	defer f.scanned.Store(true)
	if f.scan == nil {
		return nil
	}
	return f.scan()
}

// Faces lists the built-in typefaces, and then the system's by name. It waits for the disk.
func (f *Fonts) Faces() []string {
	names := namesOf(f.system())
	slices.SortFunc(names, func(a, b string) int { return strings.Compare(strings.ToLower(a), strings.ToLower(b)) })
	return append(BuiltInFaces(), slices.Compact(names)...)
}

// installed reads a system font's name, which its footprint has only in lower case and without spaces.
func installed(footprint fontscan.Footprint) (*typeface, error) {
	t := &typeface{footprint: footprint}
	t.font = sync.OnceValue(func() (loaded *font.Font) {
		defer t.inMemory.Store(true)
		_ = withLoader(footprint.Location, func(loader *opentype.Loader) (err error) {
			loaded, err = font.NewFont(loader)
			return err
		}) // a font that cannot be read counts as missing
		return loaded
	})
	return t, withLoader(footprint.Location, func(loader *opentype.Loader) error {
		description, _ := font.Describe(loader, nil)
		t.name = description.Family + styleName(footprint.Aspect)
		return nil
	})
}

func withLoader(at fontscan.Location, use func(*opentype.Loader) error) error {
	file, err := os.Open(at.File)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // it was only read
	loaders, err := opentype.NewLoaders(file)
	if err != nil {
		return err
	}
	if int(at.Index) >= len(loaders) {
		return errors.New("the file has changed")
	}
	return use(loaders[at.Index])
}

var weightNames = map[font.Weight]string{
	font.WeightThin: " Thin", font.WeightExtraLight: " Extra Light", font.WeightLight: " Light",
	font.WeightMedium: " Medium", font.WeightSemibold: " Semibold", font.WeightBold: " Bold",
	font.WeightExtraBold: " Extra Bold", font.WeightBlack: " Black",
}

func styleName(aspect font.Aspect) (name string) {
	switch {
	case aspect.Stretch > font.StretchNormal:
		name = " Expanded"
	case aspect.Stretch > 0 && aspect.Stretch < font.StretchNormal:
		name = " Condensed"
	}
	name += weightNames[aspect.Weight]
	if aspect.Style == font.StyleItalic {
		name += " Italic"
	}
	return name
}
