// Package migrate rewrites levels, doodads and packs in today's format, one file or a whole
// collection. Each result is read back and compared before it replaces anything.
package migrate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"doodlepad/internal/progress"
	"doodlepad/internal/safefile"
	"doodlepad/internal/versions"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/levelio/diff"
	"doodlepad/levelio/pack"
)

// Options adjust a migration.
type Options struct {
	// Prepare, if set, gives a level what it lacks, and lists the doodads that it cannot find.
	Prepare func(d *levelio.Drawing, path string) (missing []string)
	// PreparePacked does that for the levels in packs.
	PreparePacked pack.Prepare
	// Review, if set, returns notes on a file that has been migrated in place, and kept as a version in store.
	Review func(ctx context.Context, store versions.Store, r Result) (notes []string)
	// Files says how the results are written.
	Files safefile.Options
	// Encoding, unless "", replaces each drawing's own.
	Encoding chunk.Encoding
	DryRun   bool
	NoBackup bool
	// Salvage keeps what can be read of a damaged drawing. The job's Output must be another file.
	Salvage bool
	// BreakSignature migrates a signed pack too.
	BreakSignature bool
}

// Job is one file to migrate.
type Job struct {
	Path   string
	Output string // "" replaces the file

	found       bool  // in a folder, rather than named by the user
	makesFolder bool  // that of Output, if there is none
	err         error // from the search
}

// Outcome is what became of a file.
type Outcome string

// The outcomes. In a dry run, Migrated is what would happen.
const (
	Migrated Outcome = "migrated"
	UpToDate Outcome = "up to date"
	Skipped  Outcome = "skipped"
	Failed   Outcome = "failed"
)

// Form is a file's format and size.
type Form struct {
	Format string
	Size   int64
	// Drawing is the Format of a level or a doodad, and zero for a pack.
	Drawing levelio.Format
}

// Result says what became of a job.
type Result struct {
	Job
	Outcome       Outcome
	Before, After Form
	levelio.Saved
	Lost  []string // what a salvage could not read
	Notes []string
	Err   error // why it failed or was skipped; it starts with a path
}

// ErrSigned is why a signed pack is left alone.
var ErrSigned = errors.New("the pack is signed, and its signature would not hold after migrating")

var errUpToDate = errors.New("the file already has these bytes")

// File migrates one level, doodad or pack. A file that already has the result's bytes is not touched.
func File(ctx context.Context, job Job, options Options) Result {
	m := &migration{Options: options, Result: Result{Job: job, Outcome: Migrated}}
	m.target = cmp.Or(job.Output, job.Path)
	m.inPlace = safefile.Resolve(m.target) == safefile.Resolve(job.Path)
	m.Before.Size = safefile.StampAt(job.Path).Size
	err := m.run(ctx)
	switch {
	case errors.Is(err, errUpToDate):
		m.Outcome = UpToDate
	case errors.Is(err, ErrSigned) && job.found:
		m.Outcome, m.Err = Skipped, safefile.Named(job.Path, err)
	case err != nil:
		m.Outcome, m.After, m.Err = Failed, Form{}, safefile.Named(job.Path, err)
	case m.inPlace && m.Version != "" && m.Review != nil:
		m.Notes = append(m.Notes, m.Review(ctx, m.Files.Keep.Store, m.Result)...)
	}
	return m.Result
}

type migration struct {
	Options
	Result
	target  string
	inPlace bool
}

func (m *migration) run(ctx context.Context) error {
	if m.err != nil {
		return m.err
	}
	if m.Salvage && m.inPlace {
		return errors.New("what is salvaged must go to another file, so that the original stays")
	}
	if !m.DryRun {
		unlock := m.Files.Lock(ctx, m.target)
		defer unlock()
	}
	if m.Salvage {
		return m.salvage(ctx)
	}
	file, err := pack.OpenAny(ctx, m.Path)
	if err != nil {
		return err
	}
	defer file.Close()
	if file.Pack != nil {
		return m.pack(ctx, file.Pack)
	}
	return m.drawing(ctx, file.Drawing)
}

func (m *migration) salvage(ctx context.Context) error {
	d, lost, err := levelio.Salvage(ctx, m.Path)
	if pack.Refused(m.Path, err) {
		return errors.New("it is a levelpack: extract it, and salvage its levels one by one")
	}
	if err != nil {
		return err
	}
	defer d.Close()
	m.Lost = lost
	return m.drawing(ctx, d)
}

func (m *migration) drawing(ctx context.Context, d *levelio.Drawing) error {
	err := m.checkTarget("." + string(d.Kind))
	if err != nil {
		return err
	}
	d.Encoding = cmp.Or(m.Encoding, d.Encoding)
	d.RememberChunks()
	m.Before.Drawing = d.Origin.Format
	m.After.Drawing = levelio.Format{Container: levelio.OurZip, Encoding: d.Encoding}
	m.Before.Format, m.After.Format = m.Before.Drawing.String(), m.After.Drawing.String()
	if d.Kind == levelio.Level && d.UUID == "" {
		d.UUID, err = d.DeriveUUID(ctx)
		if err != nil {
			return err
		}
	}
	if m.Prepare != nil {
		for _, filename := range m.Prepare(d, m.Path) {
			m.Notes = append(m.Notes, fmt.Sprintf("the doodad %q was not found, so it is not embedded", filename))
		}
	}
	options := levelio.WriteOptions{Reencode: true}
	return m.write(output{
		original: d.Origin.Stamp,
		produce:  func(w io.Writer) error { return levelio.Write(ctx, w, d, options) },
		check:    func(temp string) error { return verify(ctx, d, temp) },
		save: func(file safefile.Options) (levelio.Saved, error) {
			save := levelio.SaveOptions{WriteOptions: options, File: file, NoBackup: m.NoBackup, Close: true}
			return levelio.Save(ctx, m.target, d, save)
		},
	})
}

func verify(ctx context.Context, written *levelio.Drawing, path string) error {
	read, err := levelio.Open(progress.Silent(ctx), path)
	if err != nil {
		return fmt.Errorf("%w: %w", diff.ErrMismatch, err)
	}
	defer read.Close()
	return diff.Verify(ctx, written, read)
}

func (m *migration) pack(ctx context.Context, file *pack.File) error {
	m.Before.Format = "levelpack"
	if file.Signed() && !m.BreakSignature {
		return ErrSigned
	}
	err := m.checkTarget(pack.Extension)
	if err != nil {
		return err
	}
	m.After.Format = "levelpack"
	options := pack.Options{Prepare: m.PreparePacked, Encoding: m.Encoding, Reencode: true, Lenient: true}
	var saved pack.Saved
	err = m.write(output{
		original: file.Stamp,
		produce: func(w io.Writer) (err error) {
			saved.Built, err = pack.Write(ctx, w, file.Pack, options)
			return err
		},
		// The build has compared each level already. Windows replaces no file that is open.
		check: func(string) error { return file.Close() },
		save: func(safe safefile.Options) (_ levelio.Saved, err error) {
			save := pack.SaveOptions{Options: options, File: safe, Backup: !m.NoBackup}
			saved, err = pack.Save(ctx, m.target, file.Pack, save)
			return saved.Saved, err
		},
	})
	m.Notes = saved.Notes
	if saved.Migrated > 0 {
		m.Before.Format = fmt.Sprintf("levelpack, %d to migrate", saved.Migrated)
	}
	return err
}
