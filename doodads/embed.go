package doodads

import (
	"context"
	"iter"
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

// Needed yields each custom doodad that a drawing's actors are made of, or that a script makes by name, with its name.
// The doodad is nil where it cannot be found or read.
func (l Library) Needed(d *levelio.Drawing) iter.Seq2[string, *Doodad] {
	l.Files = d.Files
	return WithMade(append(Used(d.Actors), namedInScript(d.Script)...), func(name string) *Doodad {
		found, _ := l.Find(name) // the check says why
		return found
	})
}

// WithMade yields the custom doodads of some names, and those that they make, once each and as find gives them.
func WithMade(names []string, find func(name string) *Doodad) iter.Seq2[string, *Doodad] {
	return func(yield func(string, *Doodad) bool) {
		names, met := slices.Clone(names), map[string]bool{}
		for i := 0; i < len(names); i++ {
			name := names[i]
			if met[name] || !IsCustom(name) {
				continue
			}
			met[name] = true
			found := find(name)
			if !yield(name, found) {
				return
			}
			if found != nil {
				names = append(names, found.Makes...)
			}
		}
	}
}

// Lacking returns, as attachments, the custom doodads that a level needs and does not embed, and lists those of its
// actors that it cannot find or read. With builtinsToo it also takes the user's files of built-in doodads.
func (l Library) Lacking(d *levelio.Drawing, builtinsToo bool) (lacking levelio.Files, missing []string) {
	lacking = levelio.Files{}
	used, needed := Used(d.Actors), maps.Collect(l.Needed(d))
	for _, name := range used {
		if builtinsToo && !IsCustom(name) {
			needed[name], _ = l.Outside().Find(name) // at the least it finds the stand-in
		}
	}
	for _, name := range slices.Sorted(maps.Keys(needed)) {
		attachment, found := levelio.DoodadsFolder+name, needed[name]
		switch {
		case len(d.Files[attachment]) > 0:
		case found == nil || !IsPlainName(name):
			if slices.Contains(used, name) { // a script may name one in a comment
				missing = append(missing, name)
			}
		case found.Builtin == nil:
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

// Unused lists the attachments that the level does not need: wallpapers not chosen, and doodads that no actor
// is made of and no script names.
func Unused(d *levelio.Drawing) (attachments []string) {
	used := Used(d.Actors)
	isUnused := func(name string) bool { return !slices.Contains(used, name) }
	if slices.ContainsFunc(EmbeddedNames(d.Files), isUnused) { // only then are the scripts worth reading
		for name := range (Library{}).Needed(d) {
			used = append(used, name)
		}
	}
	wallpaper, _ := d.Files.Wallpaper(d.Wallpaper)
	for _, attachment := range d.Files.Names() {
		name, isDoodad := strings.CutPrefix(attachment, levelio.DoodadsFolder)
		isWallpaper := strings.HasPrefix(attachment, levelio.WallpapersFolder)
		if isDoodad && isUnused(name) || isWallpaper && attachment != wallpaper {
			attachments = append(attachments, attachment)
		}
	}
	return attachments
}
