// Package pack reads, edits and builds levelpacks.
package pack

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"doodlepad/internal/jsonobj"
)

// Extension ends a levelpack's file name.
const Extension = ".levelpack"

const (
	indexName    = "index.json"
	levelsFolder = "levels/"
)

// Pack is a levelpack. Its slices, its map and its levels are never changed in place:
// an edit returns another Pack, so an earlier value is all that undo needs.
type Pack struct {
	Title, Author, Description string
	Created                    string // RFC 3339, or ""
	FreeLevels                 int    // unlocked at the start; 0 is all
	Signature                  string
	Levels                     []*Level // in play order
	Unlisted                   []*Level // in the file, but not in its index, so the game does not offer them

	others map[string]member // doodads, and members that we don't know
	extra  jsonobj.Extra
}

// New returns an empty pack, created now.
func New() Pack { return Pack{Created: time.Now().UTC().Format(time.RFC3339)} }

// Signed reports whether the pack has its publisher's signature, which covers every member but the index.
func (p Pack) Signed() bool { return p.Signature != "" }

// NamedAfterFirst returns the pack with the title and the author of its first level, where it has none.
func (p Pack) NamedAfterFirst() Pack {
	if len(p.Levels) > 0 {
		p.Title, p.Author = cmp.Or(p.Title, p.Levels[0].Title), cmp.Or(p.Author, p.Levels[0].Author)
	}
	return p
}

// Add returns the pack with a level at its end.
func (p Pack) Add(level *Level) (Pack, error) {
	for _, other := range slices.Concat(p.Levels, p.Unlisted) {
		if strings.EqualFold(other.Filename, level.Filename) { // one file, once extracted on Windows or macOS
			return p, sameNameError(other, level)
		}
	}
	p.Levels = append(slices.Clip(p.Levels), level)
	return p, nil
}

func sameNameError(first, second *Level) error {
	return fmt.Errorf("two levels are named %q (%s and %s): rename one of the files, or leave one out",
		second.Filename, first.name(), second.name())
}

// Find returns the place in Levels of the level with that file name, or -1.
func (p Pack) Find(name string) int {
	return slices.IndexFunc(p.Levels, func(l *Level) bool { return l.Filename == name })
}

// Namesake returns the place in Levels of the level whose file would be another's on Windows or macOS, or -1.
func (p Pack) Namesake(other *Level) int {
	return slices.IndexFunc(p.Levels, func(l *Level) bool { return strings.EqualFold(l.Filename, other.Filename) })
}

// Remove returns the pack without its level number i.
func (p Pack) Remove(i int) Pack {
	p.Levels = slices.Delete(slices.Clone(p.Levels), i, i+1)
	return p
}

// Move returns the pack with a level at another place in the order of play.
func (p Pack) Move(from, to int) Pack {
	level := p.Levels[from]
	p.Levels = slices.Insert(p.Remove(from).Levels, to, level)
	return p
}

// Replace returns the pack with a new version of its level number i. That keeps its name and its uuid,
// and so players' progress.
func (p Pack) Replace(i int, version *Level) Pack {
	old, next := p.Levels[i], *version
	next.Filename, next.ID, next.extra = old.Filename, old.ID, old.extra
	next.UUID, next.indexUUID = cmp.Or(old.UUID, next.UUID), old.UUID != ""
	return p.With(i, &next)
}

// WithNewUUID returns the pack with a new uuid for its level number i, which to the game makes it another level.
func (p Pack) WithNewUUID(i int) Pack {
	next := *p.Levels[i]
	next.UUID, next.indexUUID = uuid.NewString(), true
	return p.With(i, &next)
}

// With returns the pack with level in the place of its number i.
func (p Pack) With(i int, level *Level) Pack {
	p.Levels = slices.Clone(p.Levels)
	p.Levels[i] = level
	return p
}

// ListAll returns the pack with its unlisted levels at the end of the order of play.
func (p Pack) ListAll() Pack {
	p.Levels, p.Unlisted = slices.Concat(p.Levels, p.Unlisted), nil
	return p
}

// OnlyListed returns the pack with nothing but its index and the levels that this lists.
func (p Pack) OnlyListed() Pack {
	p.Unlisted, p.others = nil, nil
	return p
}

// Continuing gives the levels of a pack that has been read anew the IDs and Versions that they had before.
func (p Pack) Continuing(earlier Pack) Pack {
	p.Levels = slices.Clone(p.Levels)
	for i, level := range p.Levels {
		j := earlier.Find(level.Filename)
		if j < 0 {
			continue
		}
		next, old := *level, earlier.Levels[j]
		next.ID = old.ID
		if next.Size == old.Size && next.Checksum() == old.Checksum() {
			next.Version = old.Version
		}
		p.Levels[i] = &next
	}
	return p
}
