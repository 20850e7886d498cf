// Package publish joins the file formats to the doodad library and the renderer, which they
// cannot import: it is the wiring that dpad and the window share to migrate, pack and export.
package publish

import (
	"doodlepad/canvas/render"
	"doodlepad/doodads"
	"doodlepad/levelio"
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

// Sprites returns the pictures of a level's doodads. They wait for the disk.
func (f Folders) Sprites(d *levelio.Drawing, from pack.Place) render.Sprites {
	return render.LibrarySprites(f.Library(d, from))
}

// Finisher returns what gives a level its custom doodads and its thumbnails.
func (f Folders) Finisher() pack.Finisher {
	return pack.Finisher{Embed: f.Embed, Thumbnails: func(d *levelio.Drawing, from pack.Place) (err error) {
		if !render.HasThumbnails(d.Files) {
			d.Files, err = render.WithThumbnails(d, f.Sprites(d, from))
		}
		return err
	}}
}

// Embed attaches the custom doodads that a level uses, and lists those that are missing.
func (f Folders) Embed(d *levelio.Drawing, from pack.Place) (missing []string) {
	return f.Library(d, from).Embed(d)
}

// EmbedAll is Embed that also takes the user's files of built-in doodads. A stand-in has no file, so it is never taken.
func (f Folders) EmbedAll(d *levelio.Drawing, from pack.Place) (missing []string) {
	library := f.Library(d, from)
	for _, name := range doodads.Used(d.Actors) {
		if found, err := library.Find(name); err == nil && found.Data != nil && !doodads.IsCustom(name) && d.Signature == "" {
			d.Files = d.Files.With(levelio.DoodadsFolder+name, found.Data)
		}
	}
	return f.Embed(d, from)
}
