package pack

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"doodlepad/levelio"
	"doodlepad/levelio/diff"
)

// Place is where a level lies, and so where its doodads may be.
type Place struct {
	Path string // of the level, or of its pack
	Pack Pack   // zero for a level that is in none
}

// Doodads lists the files under doodads/.
func (p Pack) Doodads() (names []string) {
	for name := range p.others {
		if name, ok := strings.CutPrefix(name, levelio.DoodadsFolder); ok {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// Doodad returns a file under doodads/, or nil if there is none.
func (p Pack) Doodad(filename string) ([]byte, error) {
	m, present := p.others[levelio.DoodadsFolder+filename]
	if !present {
		return nil, nil
	}
	return m.bytes()
}

// gathered is a doodad on its way to doodads/, and the first level that uses it.
type gathered struct {
	data  []byte
	level *Level
}

func (b *builder) embedAndGather(ctx context.Context, level *Level, d *levelio.Drawing) {
	// The level's choice not to embed is about its own file. The game reads doodads/ only in a signed pack.
	choice := d.NoEmbedding
	d.NoEmbedding = false
	for _, name := range b.Embed(d, Place{level.Path, b.pack}) {
		b.note("%s uses the doodad %q, which is missing: put that file in %q or in the game's doodads folder, or remove its actors",
			level.Filename, name, filepath.Dir(level.Path))
	}
	d.NoEmbedding = choice

	for _, attachment := range d.Files.Names() {
		name, isDoodad := strings.CutPrefix(attachment, levelio.DoodadsFolder)
		if !isDoodad || !slices.ContainsFunc(d.Actors, func(a *levelio.Actor) bool { return a.Filename == name }) {
			continue
		}
		if first, met := b.doodads[name]; !met {
			b.doodads[name] = gathered{d.Files[attachment], level}
		} else if !diff.SameDoodad(ctx, first.data, d.Files[attachment]) {
			b.note("%s and %s use two different doodads named %q: rename one, or give both levels the same version",
				first.level.Filename, level.Filename, name)
		}
	}
}

func (b *builder) note(format string, args ...any) {
	b.Notes = append(b.Notes, fmt.Sprintf(format, args...))
}
