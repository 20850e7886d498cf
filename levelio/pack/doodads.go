package pack

import (
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"doodlepad/levelio"
	"doodlepad/levelio/diff"
)

// gathered is a doodad on its way to doodads/, and the first level that uses it.
type gathered struct {
	data  []byte
	level *Level
}

// Lend embeds in a level those of the pack's doodads that it uses and lacks. The game reads
// doodads/ only in a signed pack, so that is how a level gets them in any other.
func (p Pack) Lend(d *levelio.Drawing) error {
	if d.Signature != "" {
		return nil
	}
	for _, filename := range doodadsUsed(d) {
		if name := levelio.DoodadsFolder + filename; d.Files[name] == nil {
			data, err := p.Doodad(filename)
			if err != nil {
				return err
			}
			d.Files = d.Files.With(name, data)
		}
	}
	return nil
}

func doodadsUsed(d *levelio.Drawing) []string {
	used := map[string]bool{}
	for _, actor := range d.Actors {
		used[actor.Filename] = true
	}
	return slices.Sorted(maps.Keys(used))
}

func (b *builder) embedAndGather(ctx context.Context, level *Level, d *levelio.Drawing) error {
	if b.Embed == nil {
		return nil
	}
	if err := b.pack.Lend(d); err != nil {
		return err
	}
	// The level's own choice not to embed is about its own file. Nobody can play a pack that lacks its doodads.
	choice := d.NoEmbedding
	d.NoEmbedding = false
	missing, err := b.Embed(ctx, d, level.Path)
	if d.NoEmbedding = choice; err != nil {
		return err
	}
	for _, filename := range missing {
		if held, _ := b.pack.Doodad(filename); held == nil {
			b.note("%s uses the doodad %q, which is missing: put that file in %q or in the game's doodads folder, or remove its actors",
				level.Filename, filename, filepath.Dir(level.Path))
		}
	}
	for _, filename := range doodadsUsed(d) {
		data := d.Files[levelio.DoodadsFolder+filename]
		switch first, met := b.doodads[filename]; {
		case data == nil:
		case !met:
			b.doodads[filename] = gathered{data, level}
		case !diff.SameDoodad(ctx, first.data, data):
			b.note("%s and %s use two different doodads named %q: rename one, or give both levels the same version",
				first.level.Filename, level.Filename, filename)
		}
	}
	return nil
}

func (b *builder) note(format string, args ...any) {
	b.Notes = append(b.Notes, fmt.Sprintf(format, args...))
}
