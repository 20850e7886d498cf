package pack

import (
	"cmp"
	"context"
	"fmt"
	"io"

	"github.com/google/uuid"

	"doodlepad/levelio"
	"doodlepad/levelio/diff"
)

// levelBuild makes one level ready for the pack. Its results are there once done is closed.
type levelBuild struct {
	builder *builder
	level   *Level
	// Levels take their uuids in the order of play, so that every build gives the same ones.
	turn, identified, done chan struct{}

	entry    Level
	result   member // deflated, unless the pack has it so already
	deflated buffer
	migrated bool
	missing  []string      // doodads
	doodads  levelio.Files // those in use
	err      error
}

func (b *builder) start(ctx context.Context, level *Level, turn chan struct{}, onEnd func()) *levelBuild {
	job := &levelBuild{builder: b, level: level, entry: *level, turn: turn}
	job.identified, job.done = make(chan struct{}), make(chan struct{})
	go func() {
		defer close(job.done)
		defer onEnd()
		job.err = job.run(ctx)
	}()
	return job
}

func (job *levelBuild) run(ctx context.Context) error {
	options, level := job.builder.Options, job.level
	d, err := level.Open(ctx)
	if err != nil {
		<-job.turn
		close(job.identified)
		return err
	}
	defer d.Close()
	asRead := *d
	err = job.identify(ctx, d)
	if err != nil {
		return err
	}
	job.entry.UUID = d.UUID
	job.entry.Title = cmp.Or(level.Title, d.Title)
	job.entry.Author = cmp.Or(level.Author, d.Author)
	d.Encoding = cmp.Or(options.Encoding, d.Encoding)
	if options.Prepare != nil {
		job.missing = options.Prepare(d, Place{level.Path, job.builder.pack}, level)
		if !options.NoDoodads {
			job.noteDoodads(d)
		}
	}
	job.migrated = d.Origin.Migrates(d.Encoding)
	unchanged := d.UUID == asRead.UUID && d.SameAttachments(&asRead) && len(d.Layers) == len(asRead.Layers)
	held, isMember := level.content.(member)
	switch {
	case job.migrated || options.Reencode || level.state == added && d.CheckForGame() != nil:
		return job.reencode(ctx, d)
	case unchanged && isMember && !held.Stored():
		job.result = held // opening it has checked its checksum
		return nil
	case level.state == added:
		unordered, err := checkMembers(ctx, d)
		if err != nil {
			return err
		}
		if unordered {
			return job.reencode(ctx, d)
		}
	}
	write := d.Origin.CopyTo
	if !unchanged {
		write = func(w io.Writer) error { return levelio.Write(ctx, w, d, levelio.WriteOptions{}) }
	} else if isMember {
		write = held.copyTo
	}
	job.result, err = job.deflated.deflate(ctx, write)
	return err
}

// identify gives a level a uuid that no other in the pack has, and the same one at each build.
func (job *levelBuild) identify(ctx context.Context, d *levelio.Drawing) (err error) {
	defer close(job.identified)
	level, owners := job.level, job.builder.owners
	d.UUID = level.uuidOf(d)
	if d.UUID == "" {
		d.UUID, err = d.DeriveUUID(ctx)
	}
	<-job.turn
	for owners[d.UUID] != nil && owners[d.UUID] != level {
		d.UUID = uuid.NewSHA1(uuid.NameSpaceOID, []byte(d.UUID+"/"+level.Filename)).String()
	}
	owners[d.UUID] = level
	return err
}

// reencode writes every chunk anew, and checks the level by reading it back.
func (job *levelBuild) reencode(ctx context.Context, d *levelio.Drawing) (err error) {
	d.RememberChunks()
	written := newBuffer(d.Origin.Stamp.Size)
	defer written.close()
	job.result, err = job.deflated.deflate(ctx, func(w io.Writer) error {
		return levelio.Write(ctx, io.MultiWriter(written, w), d, levelio.WriteOptions{Reencode: true})
	})
	if err != nil {
		return err
	}
	read, err := levelio.Read(ctx, written, written.size)
	if err != nil {
		return fmt.Errorf("%w: %w", diff.ErrMismatch, err)
	}
	defer read.Close()
	return diff.Verify(ctx, d, read)
}
