package doodads

import (
	"context"
	"maps"
	"slices"
	"strings"

	"doodlepad/levelio"
	"doodlepad/levelio/diff"
)

// Used lists the doodads that the actors are made of, once each and in order.
func Used(actors levelio.Actors) []string {
	used := map[string]bool{}
	for _, actor := range actors {
		used[actor.Filename] = true
	}
	return slices.Sorted(maps.Keys(used))
}

// EmbeddedNames lists the doodads among the attachments, in order.
func EmbeddedNames(files levelio.Files) (names []string) {
	for _, attachment := range files.Names() {
		if name, ok := strings.CutPrefix(attachment, levelio.DoodadsFolder); ok {
			names = append(names, name)
		}
	}
	return names
}

// Lacking returns, as attachments, the custom doodads that a level uses and does not embed, and lists those that it
// cannot find or read. With builtinsToo it also takes the user's files of built-in doodads: a stand-in has none.
func (l Library) Lacking(d *levelio.Drawing, builtinsToo bool) (lacking levelio.Files, missing []string) {
	lacking = levelio.Files{}
	for _, name := range Used(d.Actors) {
		attachment := levelio.DoodadsFolder + name
		if len(d.Files[attachment]) > 0 || !builtinsToo && !IsCustom(name) {
			continue
		}
		found, err := l.Outside().Find(name)
		switch {
		case err != nil || !IsPlainName(name):
			missing = append(missing, name)
		case found.Data != nil:
			lacking[attachment] = found.Data
		}
	}
	return lacking, missing
}

// Attach gives a level those of some doodads that it lacks, unless it is signed or has NoEmbedding.
func Attach(d *levelio.Drawing, attachments levelio.Files) {
	if len(attachments) > 0 && !d.NoEmbedding && !d.Signed() {
		files := maps.Clone(attachments)
		maps.Copy(files, d.Files)
		d.Files = files
	}
}

// Updates returns the user's copies of the embedded doodads, where they differ.
func (l Library) Updates(ctx context.Context) (updates []*Doodad) {
	own := l.Outside()
	own.Pack = nil
	for _, name := range EmbeddedNames(l.Files) {
		found, err := own.Find(name)
		if err != nil || found.Source == BuiltIn {
			continue
		}
		if !diff.SameDoodad(ctx, found.Data, l.Files[levelio.DoodadsFolder+name]) {
			updates = append(updates, found)
		}
	}
	return updates
}

// Unused lists the attachments that the level does not need: doodads without an actor, and wallpapers not chosen.
func Unused(d *levelio.Drawing) (attachments []string) {
	used := Used(d.Actors)
	wallpaper, _ := d.Files.Wallpaper(d.Wallpaper)
	for _, attachment := range d.Files.Names() {
		name, isDoodad := strings.CutPrefix(attachment, levelio.DoodadsFolder)
		isWallpaper := strings.HasPrefix(attachment, levelio.WallpapersFolder)
		if isDoodad && !slices.Contains(used, name) || isWallpaper && attachment != wallpaper {
			attachments = append(attachments, attachment)
		}
	}
	return attachments
}
