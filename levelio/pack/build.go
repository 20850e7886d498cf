package pack

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"runtime"
	"slices"

	"doodlepad/internal/progress"
	"doodlepad/internal/safefile"
	"doodlepad/levelio"
	"doodlepad/levelio/archive"
	"doodlepad/levelio/chunk"
)

// Prepare adds to a level, read as d, what needs the doodad library or the renderer.
// It lists the doodads that it cannot find.
type Prepare func(d *levelio.Drawing, from Place, level *Level) (missing []string)

// Options adjust a build. Its functions are called for several levels at once.
type Options struct {
	Prepare Prepare // may be nil
	// NoDoodads adds none to doodads/.
	NoDoodads bool
	// Encoding, unless "", replaces each level's own.
	Encoding chunk.Encoding
	// Reencode is for a migration: it writes anew even a level that is as it should be, and leaves doodads/ alone.
	Reencode bool
	// Lenient makes what is wrong with new levels' doodads a note, not an error, and replaces none under doodads/.
	Lenient bool
	// NameAfterFirst gives a pack without a title or an author those of its first level.
	NameAfterFirst bool
	// Store, if set, gets the levels that the build changes, so that the next build can copy them as they are.
	Store *Store
}

// Built says what a build did.
type Built struct {
	Migrated int      // levels whose container or chunk encoding changed
	Notes    []string // what is wrong with doodads
	// Levels are those that were written, beside the pack's. They can be read only if the build had a Store.
	Levels []*Level

	migratedOwn bool // a level that the pack had already
}

// builder is one build.
// It makes a few levels ready at a time, each on a goroutine of its own, and writes them in order.
type builder struct {
	Options
	Built
	pack     Pack
	out      *archive.Writer
	owners   map[string]*Level // of uuids
	doodads  map[string]gathered
	refusals []string // the notes about new levels
}

// Write builds the pack. A level that is in it as it should be is copied raw. Any other is migrated if need be,
// given what it lacks, checked and deflated.
func Write(ctx context.Context, w io.Writer, p Pack, options Options) (Built, error) {
	b := &builder{Options: options, pack: p, out: archive.NewWriter(w),
		owners: map[string]*Level{}, doodads: map[string]gathered{}}
	err := b.build(ctx)
	return b.Built, err
}

func (b *builder) build(ctx context.Context) error {
	named := map[string]*Level{}
	for _, level := range b.pack.Levels {
		if first := named[level.Filename]; first != nil {
			return sameNameError(first, level)
		}
		named[level.Filename] = level
		if (level.state != added || level.indexUUID) && b.owners[level.UUID] == nil {
			b.owners[level.UUID] = level // players' progress stays with it, even if a copy is put before it
		}
	}
	err := b.addLevels(ctx)
	if err != nil {
		return err
	}
	if len(b.refusals) > 0 && !b.Lenient {
		return &DoodadsError{b.refusals}
	}
	err = b.addOthers(ctx)
	if err != nil {
		return err
	}
	index := b.pack
	index.Levels = b.Levels
	if b.NameAfterFirst {
		index = index.NamedAfterFirst()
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

// addLevels keeps every core busy: while a large level is at work, the small ones after it finish and wait their turn.
func (b *builder) addLevels(ctx context.Context) error {
	const (
		mostAtWork  = 8 // each level's chunks are spread over the cores too
		mostWaiting = 4 // beside those; each holds up to mostInMemory
	)
	levels := b.pack.Levels
	atWork := make(chan struct{}, min(runtime.GOMAXPROCS(0), mostAtWork))
	var started []*levelBuild // and not yet written
	levelCtx, cancel := context.WithCancel(progress.Silent(ctx))
	defer func() {
		cancel()
		for _, job := range started {
			<-job.done
			job.deflated.close()
		}
	}()
	turn := make(chan struct{})
	close(turn)
	for len(b.Levels) < len(levels) {
		err := progress.Step(ctx, len(b.Levels), len(levels))
		if err != nil {
			return err
		}
		var mayStart, firstDone chan struct{} // nil blocks for ever
		next := len(b.Levels) + len(started)
		if next < len(levels) && len(started) < cap(atWork)+mostWaiting {
			mayStart = atWork
		}
		if len(started) > 0 {
			firstDone = started[0].done
		}
		select {
		case mayStart <- struct{}{}:
			job := b.start(levelCtx, levels[next], turn, func() { <-atWork })
			started, turn = append(started, job), job.identified
		case <-firstDone:
			err = b.addLevel(ctx, started[0])
			if err != nil {
				return err
			}
			started[0].deflated.close()
			started = slices.Delete(started, 0, 1)
		}
	}
	return nil
}

func (b *builder) addLevel(ctx context.Context, job *levelBuild) (err error) {
	if job.err != nil {
		return safefile.Named(job.level.name(), job.err)
	}
	if job.migrated {
		b.Migrated++
	}
	if job.level.wasOld || job.migrated && job.level.state == packed {
		b.migratedOwn = true
	}
	b.gather(ctx, job)
	err = job.result.addTo(b.out, levelsFolder+job.level.Filename)
	if err != nil {
		return err
	}
	entry := job.entry
	entry.content = nil
	entry.Size, entry.PackedSize = job.result.Size, job.result.length
	entry.state, entry.wasOld = packed, false
	if b.Store != nil {
		entry.content, err = b.Store.keep(job.result)
	}
	b.Levels = append(b.Levels, &entry)
	return err
}

// addOthers writes the gathered doodads, and carries over every member that is not a listed level.
func (b *builder) addOthers(ctx context.Context) error {
	members := map[string]member{}
	maps.Copy(members, b.pack.others)
	for _, level := range b.pack.Unlisted {
		members[levelsFolder+level.Filename] = level.content.(member)
	}
	maps.Copy(members, b.doodadMembers(ctx))
	for _, name := range slices.Sorted(maps.Keys(members)) {
		err := members[name].addTo(b.out, name)
		if errors.Is(err, archive.ErrCorrupt) || errors.Is(err, levelio.ErrLimit) {
			return fmt.Errorf("%s: %w", name, err)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
