package pack

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/google/uuid"

	"doodlepad/internal/progress"
	"doodlepad/levelio"
	"doodlepad/levelio/archive"
	"doodlepad/levelio/chunk"
	"doodlepad/levelio/diff"
	"doodlepad/levelio/safefile"
)

// Finisher adds to a level what takes the doodad library or the renderer. A nil function is left out.
type Finisher struct {
	// Embed attaches the custom doodads that a level uses, and returns the names of those that it cannot find.
	Embed func(*levelio.Drawing, Place) (missing []string)
	// Thumbnails attaches the pictures that the game's menu shows, unless the level has some.
	Thumbnails func(*levelio.Drawing, Place) error
}

// Options adjust a build.
type Options struct {
	Finisher
	// Encoding, unless "", replaces each level's own.
	Encoding chunk.Encoding
	// Reencode writes anew even a level that is already in the pack as it should be.
	Reencode bool
	// Lenient turns what is wrong with doodads from errors into notes, and replaces none under doodads/.
	Lenient bool
}

// Built says what a build did.
type Built struct {
	Migrated int      // levels whose container or chunk encoding changed
	Notes    []string // what Lenient let pass
}

// ErrDoodads marks the errors of a build that Lenient lets pass.
var ErrDoodads = errors.New("the pack's doodads are not in order")

// builder is one build. It holds the doodads, and works on one level at a time, which it passes through a temporary file.
type builder struct {
	Options
	Built
	pack    Pack
	out     *archive.Writer
	owners  map[string]*Level // of uuids
	doodads map[string]gathered
}

// Write builds the pack: each level is migrated and finished, checked by reading it back, and stored uncompressed.
func Write(ctx context.Context, w io.Writer, p Pack, options Options) (Built, error) {
	b := &builder{Options: options, pack: p, out: archive.NewWriter(w), owners: map[string]*Level{}, doodads: map[string]gathered{}}
	err := b.build(ctx)
	return b.Built, err
}

func (b *builder) build(ctx context.Context) error {
	levels, named := b.pack.Levels, map[string]*Level{}
	for _, level := range levels {
		if first := named[level.Filename]; first != nil {
			return sameNameError(first, level)
		}
		named[level.Filename] = level
		if level.isPacked() && b.owners[level.UUID] == nil {
			b.owners[level.UUID] = level // players' progress stays with it, even if a copy is put before it
		}
	}
	index := b.pack
	index.Levels = nil
	for i, level := range levels {
		if err := progress.Step(ctx, i, len(levels)); err != nil {
			return err
		}
		entry, err := b.addLevel(progress.Silent(ctx), level)
		if err != nil {
			return err
		}
		index.Levels = append(index.Levels, entry)
	}
	if len(b.Notes) > 0 && !b.Lenient {
		return fmt.Errorf("%w:\n%s", ErrDoodads, strings.Join(b.Notes, "\n"))
	}
	if err := b.addOthers(ctx); err != nil {
		return err
	}
	text, err := index.Index()
	if err == nil {
		err = b.out.Add(indexName, archive.Deflate(text, archive.Thorough))
	}
	if err != nil {
		return err
	}
	return b.out.Close()
}

// addLevel writes a level, and returns its entry for the index.
func (b *builder) addLevel(ctx context.Context, level *Level) (*Level, error) {
	d, err := level.Open(ctx)
	if err != nil {
		return nil, err
	}
	defer d.Close()
	var scratch Store
	defer func() { _ = scratch.Close() }() // what it held has been copied
	file, err := b.finish(ctx, level, d, &scratch)
	if err != nil {
		return nil, safefile.Named(level.name(), err)
	}
	entry := *level
	entry.UUID, entry.Title, entry.Author = d.UUID, cmp.Or(level.Title, d.Title), cmp.Or(level.Author, d.Author)
	return &entry, b.out.AddStored(levelsFolder+level.Filename, file, file.Size())
}

func (b *builder) finish(ctx context.Context, level *Level, d *levelio.Drawing, scratch *Store) (section, error) {
	asRead := *d
	d.Encoding = cmp.Or(b.Encoding, d.Encoding)
	if err := b.identify(ctx, level, d); err != nil {
		return section{}, err
	}
	if b.Embed != nil {
		b.embedAndGather(ctx, level, d)
	}
	if b.Thumbnails != nil && d.Signature == "" {
		if err := b.Thumbnails(d, Place{level.Path, b.pack}); err != nil {
			return section{}, err
		}
	}
	if d.Origin.Migrates(d.Encoding) {
		b.Migrated++
	} else if level.isPacked() && !b.Reencode && d.UUID == asRead.UUID && maps.EqualFunc(d.Files, asRead.Files, bytes.Equal) {
		return scratch.add(level.copyTo)
	}
	return encode(ctx, d, scratch)
}

// identify gives a level a uuid that no other in the pack has, and the same one at each build.
func (b *builder) identify(ctx context.Context, level *Level, d *levelio.Drawing) (err error) {
	d.UUID = cmp.Or(d.UUID, level.UUID)
	if d.UUID == "" {
		d.UUID, err = d.DeriveUUID(ctx)
	}
	for cmp.Or(b.owners[d.UUID], level) != level {
		d.UUID = uuid.NewSHA1(uuid.NameSpaceOID, []byte(d.UUID+"/"+level.Filename)).String()
	}
	b.owners[d.UUID] = level
	return err
}

// encode writes a level anew, and checks it by reading it back.
func encode(ctx context.Context, d *levelio.Drawing, scratch *Store) (section, error) {
	file, err := scratch.add(func(w io.Writer) error {
		return levelio.Write(ctx, &boundedWriter{w: w}, d, levelio.WriteOptions{Reencode: true})
	})
	if err != nil {
		return file, err
	}
	read, err := file.open(ctx)
	if err != nil {
		return file, fmt.Errorf("%w: %w", diff.ErrMismatch, err)
	}
	defer read.Close()
	return file, diff.Verify(ctx, d, read)
}

// boundedWriter refuses a level that could not be read from the pack again.
type boundedWriter struct {
	w    io.Writer
	size int64
}

func (b *boundedWriter) Write(data []byte) (int, error) {
	b.size += int64(len(data))
	if err := checkSize(b.size); err != nil {
		return 0, err
	}
	return b.w.Write(data)
}

// addOthers writes the gathered doodads, and carries over every member that is not a listed level.
func (b *builder) addOthers(ctx context.Context) error {
	members := map[string]func() (archive.Packed, error){}
	for name, m := range b.pack.others {
		members[name] = m.raw
	}
	for _, level := range b.pack.Unlisted {
		members[levelsFolder+level.Filename] = level.content.(member).raw
	}
	for name, doodad := range b.doodads {
		if held, _ := b.pack.Doodad(name); held == nil || !b.Lenient && !diff.SameDoodad(ctx, held, doodad.data) {
			members[levelio.DoodadsFolder+name] = func() (archive.Packed, error) { return archive.Store(doodad.data), nil }
		}
	}
	for _, name := range slices.Sorted(maps.Keys(members)) {
		packed, err := members[name]()
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		if err := b.out.Add(name, packed); err != nil {
			return err
		}
	}
	return nil
}
