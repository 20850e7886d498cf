package pack

import (
	"bytes"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"doodlepad/internal/progress"
	"doodlepad/levelio"
	"doodlepad/levelio/archive"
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
		name, ok := strings.CutPrefix(name, levelio.DoodadsFolder)
		if ok {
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

// noteDoodads remembers the embedded doodads that a level uses, for doodads/.
func (job *levelBuild) noteDoodads(d *levelio.Drawing) {
	job.doodads = levelio.Files{}
	for attachment, data := range d.Files {
		name, isDoodad := strings.CutPrefix(attachment, levelio.DoodadsFolder)
		if isDoodad && slices.ContainsFunc(d.Actors, func(a *levelio.Actor) bool { return a.Filename == name }) {
			job.doodads[name] = data
		}
	}
}

// gathered is a doodad on its way to doodads/, and the first level that uses it.
type gathered struct {
	data  []byte
	level *Level
}

func (b *builder) gather(ctx context.Context, job *levelBuild) {
	level := job.level
	for _, name := range job.missing {
		b.note(level.state != packed, "%s uses the doodad %q, which is missing: "+
			"put that file in %q or in the game's doodads folder, or remove its actors",
			level.Filename, name, filepath.Dir(level.Path))
	}
	for _, name := range job.doodads.Names() {
		first, met := b.doodads[name]
		if !met {
			b.doodads[name] = gathered{job.doodads[name], level}
		} else if !diff.SameDoodad(progress.Silent(ctx), first.data, job.doodads[name]) {
			b.note(level.state != packed || first.level.state != packed,
				"%s and %s use two different doodads named %q: rename one, or give both levels the same version",
				first.level.Filename, level.Filename, name)
		}
	}
}

// note records what is wrong with doodads. What was wrong in the pack before does not stop a build.
func (b *builder) note(isNew bool, format string, args ...any) {
	note := fmt.Sprintf(format, args...)
	b.Notes = append(b.Notes, note)
	if isNew {
		b.refusals = append(b.refusals, note)
	}
}

// doodadMembers returns the gathered doodads that doodads/ lacks, or has in another version.
func (b *builder) doodadMembers(ctx context.Context) map[string]member {
	if b.Reencode {
		return nil
	}
	members := map[string]member{}
	for name, doodad := range b.doodads {
		held, _ := b.pack.Doodad(name)
		keepHeld := held != nil && (b.Lenient || diff.SameDoodad(progress.Silent(ctx), held, doodad.data))
		if !keepHeld {
			deflated := archive.Deflate(doodad.data, archive.Thorough)
			data := bytes.NewReader(deflated.Data)
			members[levelio.DoodadsFolder+name] = member{deflated.Info, data, 0, data.Size()}
		}
	}
	return members
}

// DoodadsError is the failure of a build that Options.Lenient lets pass.
type DoodadsError struct{ Reasons []string }

func (e *DoodadsError) Error() string {
	return "the pack's doodads are not in order:\n" + strings.Join(e.Reasons, "\n")
}
