package publish

import (
	"slices"
	"strings"

	"doodlepad/canvas/render"
	"doodlepad/doodads"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// Purpose is why a level is written, and so what it gets first.
type Purpose struct {
	// Detach takes its doodads from under assets/, so that the game's free edition looks in its profile.
	Detach bool
	// Attach gives the game its embedded doodads. The free edition then refuses them, so only the user asks for it.
	Attach bool

	embed      embedding
	thumbnails bool
	compatible bool // its pixels are stored so that every game reads them
	forOthers  bool
}

type embedding int

const (
	embedNone embedding = iota
	embedAsChosen
	embedUnseen // only where the game would see no difference
	embedCustom // whatever the level's own choice
	embedAll    // also the user's files of built-in doodads
)

// The purposes.
var (
	ForSave      = Purpose{embed: embedAsChosen, thumbnails: true}
	ForMigration = Purpose{embed: embedAsChosen} // or a change by dpad
	ForProfile   = Purpose{embed: embedAsChosen, Detach: true, thumbnails: true, compatible: true}
	// ForSharing also leaves out guides and the game's own art.
	ForSharing = Purpose{embed: embedCustom, Detach: true, thumbnails: true, compatible: true, forOthers: true}
	ForPlay    = Purpose{Detach: true, compatible: true}

	// A level that joins a pack takes its doodads along, embedded.
	ForPack         = Purpose{embed: embedCustom, thumbnails: true}
	ForPackWithAll  = Purpose{embed: embedAll, thumbnails: true}
	ForPackWithNone = Purpose{thumbnails: true}
)

// Prepare gives a level what it needs before it is written, and lists the doodads that it was to embed and cannot find.
// Every save of a level comes through here. Of a signed level and a doodad, only the encoding may change.
func Prepare(d *levelio.Drawing, library doodads.Library, purpose Purpose) (missing []string) {
	if purpose.compatible {
		MakeCompatible(d)
	}
	if d.Kind != levelio.Level {
		return nil
	}
	if purpose.Detach && !d.Signed() {
		d.SetAttachesDoodads(false)
	}
	var lacking levelio.Files
	if purpose.embed != embedNone {
		lacking, missing = library.Lacking(d, purpose.embed == embedAll)
	}
	if purpose.forOthers {
		d.Layers = d.WithoutGuides().Layers
	}
	if d.Signed() {
		return missing
	}
	declined := purpose.embed == embedAsChosen && d.NoEmbedding || purpose.embed == embedUnseen && d.AttachesDoodads()
	if !declined {
		for name, data := range lacking {
			d.Files = d.Files.With(name, data)
		}
	}
	embedded := doodads.EmbeddedNames(d.Files)
	isEmbedded := func(a *levelio.Actor) bool { return slices.Contains(embedded, a.Filename) }
	if purpose.Attach && slices.ContainsFunc(d.Actors, isEmbedded) {
		d.SetAttachesDoodads(true)
	}
	if purpose.forOthers {
		leaveOutPrivate(d)
		// a folder of the user's may have the game's own doodads, which thumbnails would show
		library = doodads.Library{}
	}
	if purpose.thumbnails && !render.HasThumbnails(d.Files) {
		library.Files = d.Files
		// Thumbnails are not worth a failed save. If the level cannot be read, the save says so.
		files, err := render.WithThumbnails(d, render.LibrarySprites(library))
		if err == nil {
			d.Files = files
		}
	}
	return missing
}

// leaveOutPrivate also drops the thumbnails, since those that the game took show its art.
func leaveOutPrivate(d *levelio.Drawing) {
	for _, attachment := range d.Files.Names() {
		name, isDoodad := strings.CutPrefix(attachment, levelio.DoodadsFolder)
		if isDoodad && !doodads.IsCustom(name) || strings.HasPrefix(attachment, levelio.ScreenshotsFolder) {
			d.Files = d.Files.With(attachment, nil)
		}
	}
}

// MakeCompatible has a drawing saved as points, which every game reads, unless it is Compact and would then be huge.
func MakeCompatible(d *levelio.Drawing) {
	const (
		// About 130 million pixels, and so far more than the game can hold in memory. A pack and a shared zip have
		// room for it even if the estimate is half too low.
		mostBytes = 200_000_000
		samples   = 96
	)
	if d.Encoding != chunk.RLE || levelio.EstimateSize(d.Looks(), chunk.Points, samples) <= mostBytes {
		d.Encoding = chunk.Points
	}
}
