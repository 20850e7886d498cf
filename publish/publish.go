// Package publish joins the file formats to the doodad library and the renderer, which they
// cannot import: it is what dpad and the window share to save, migrate, pack and export.
package publish

import (
	"doodlepad/doodads"
	"doodlepad/levelio"
	"doodlepad/levelio/migrate"
	"doodlepad/levelio/pack"
)

// Folders is the user's own folders of doodads, which are searched after those beside a level.
type Folders []string

// Library returns where the doodads of a level from that place are looked for.
func (f Folders) Library(d *levelio.Drawing, from pack.Place) doodads.Library {
	library := doodads.NewLibrary(d, from.Path, f...)
	library.Pack = from.Pack
	return library
}

// ForBuild returns what prepares the levels of a pack:
// new ones for a purpose, and the others so that they play as they did.
func (f Folders) ForBuild(forNew Purpose) pack.Prepare {
	return func(d *levelio.Drawing, from pack.Place, level *pack.Level) []string {
		purpose := forNew
		switch {
		case level.IsNew():
		case forNew.embed == embedNone:
			purpose.Attach = false
		case level.IsEdited():
			purpose = ForPack
		default:
			purpose = Purpose{Detach: forNew.Detach, embed: embedUnseen, thumbnails: true}
		}
		return Prepare(d, f.Library(d, from), purpose)
	}
}

// Migration returns the options of a migration that prepares each level.
// With detach, that also takes its doodads from under assets/.
func (f Folders) Migration(detach bool) migrate.Options {
	purpose := ForMigration
	purpose.Detach = detach
	return migrate.Options{
		Prepare: func(d *levelio.Drawing, path string) []string {
			return Prepare(d, f.Library(d, pack.Place{Path: path}), purpose)
		},
		PreparePacked: f.ForBuild(purpose),
		Review:        noteLostLayers,
	}
}
