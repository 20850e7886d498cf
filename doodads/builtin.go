// Package doodads knows the doodads that a level can use.
package doodads

import (
	_ "embed"
	"encoding/json"
	"image"
	"slices"
	"sync"

	"doodlepad/doodads/standin"
	"doodlepad/levelio"
)

//go:embed builtin.json
var builtinJSON []byte

// Builtin describes a doodad that is compiled into the game. It is shared: don't change it.
type Builtin struct {
	Filename, Title string
	Size            image.Point
	// Hitbox is as the game declares it, which for flags and trapdoors reaches past Size.
	Hitbox image.Rectangle
	// DrawnArea is where the game's sprite has pixels.
	DrawnArea               image.Rectangle
	Categories              []string
	Hidden, Mobile, Gravity bool
	Options                 []BuiltinOption
	Tags                    map[string]string
	// Description says what the doodad does. It is model-written from the doodad's script.
	Description string
	Role        Role
	// Needs is the file name of the key that opens a locked door, or of the gem that fills a totem.
	Needs string
	// Stands is set for a doodad that belongs on a floor.
	Stands bool
	// Words are what else somebody may call it, such as "enemy", with spaces between.
	Words string
}

// Invisible reports whether the game hides it in play, as it does a region.
func (b *Builtin) Invisible() bool { return slices.Contains(b.Categories, "technical") }

// BuiltinOption is a setting that each actor of a built-in doodad can change.
type BuiltinOption struct {
	Name, Type string
	Default    json.RawMessage
}

// Catalogue lists the built-in doodads by file name, hidden ones too.
func Catalogue() []*Builtin { return slices.Clone(catalogue()) }

// FindBuiltin looks up a built-in doodad by its file name, such as "key-blue.doodad".
func FindBuiltin(filename string) (*Builtin, bool) {
	b, ok := builtinsByName()[filename]
	return b, ok
}

// StandIn draws our stand-in for the game's art, at zoom times the doodad's Size.
// It is only for showing: in a level's file it would replace the working doodad.
func (b *Builtin) StandIn(state standin.State, zoom int) *image.RGBA {
	return standin.Draw(b.Filename, b.Size, b.DrawnArea, state, zoom)
}

var catalogue = sync.OnceValue(func() []*Builtin {
	var file struct {
		Doodads []struct {
			Builtin
			Width, Height     int
			Hitbox, DrawnArea levelio.Rect
		}
	}
	err := json.Unmarshal(builtinJSON, &file)
	if err != nil {
		panic(err) // the file is embedded, and tested
	}
	all := make([]*Builtin, len(file.Doodads))
	for i, entry := range file.Doodads {
		b := &entry.Builtin
		b.Size = image.Pt(entry.Width, entry.Height)
		b.Hitbox, b.DrawnArea = entry.Hitbox.Rectangle(), entry.DrawnArea.Rectangle()
		all[i] = b
	}
	return all
})

var builtinsByName = sync.OnceValue(func() map[string]*Builtin {
	byName := map[string]*Builtin{}
	for _, b := range catalogue() {
		byName[b.Filename] = b
	}
	return byName
})
