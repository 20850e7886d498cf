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
	Path    string            // of the level, or of its pack
	Doodads map[string][]byte // those of its pack, by file name
}

// DoodadNames lists the files under doodads/.
func (p Pack) DoodadNames() (names []string) {
	for name := range p.others {
		if name, ok := strings.CutPrefix(name, levelio.DoodadsFolder); ok {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// Doodads reads the files under doodads/, by name.
func (p Pack) Doodads() (files map[string][]byte, err error) {
	files = map[string][]byte{}
	var total int64
	for _, name := range p.DoodadNames() {
		m := p.others[levelio.DoodadsFolder+name]
		total += m.Size
		if err = levelio.CheckSize("the size of all doodads", total, levelio.MaxAttachmentsBytes); err == nil {
			files[name], err = m.bytes()
		}
		if err != nil {
			return nil, fmt.Errorf("%s%s: %w", levelio.DoodadsFolder, name, err)
		}
	}
	return files, nil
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
	for _, name := range b.Embed(d, Place{level.Path, b.held}) {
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
