package migrate

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"doodlepad/internal/progress"
	"doodlepad/internal/safefile"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/levelio/diff"
	"doodlepad/levelio/pack"
)

const fixtures = "../../testdata"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func collection(t *testing.T, below string) (dir string, jobs []Job) {
	dir = t.TempDir()
	must(0, os.CopyFS(dir, os.DirFS(filepath.Join(fixtures, below))))
	must(0, os.RemoveAll(filepath.Join(dir, "play"))) // hundreds of levels, all of one form
	return dir, must(Find(t.Context(), dir, ""))
}

func TestEveryFixtureMigratesOnceAndDamagedOnesStay(t *testing.T) {
	for _, encoding := range []chunk.Encoding{chunk.Points, chunk.RLE, chunk.JSON} {
		dir, jobs := collection(t, "")
		stamps := map[string]safefile.Stamp{}
		for _, r := range All(t.Context(), jobs, Options{Encoding: encoding}) {
			stamps[r.Path] = safefile.StampAt(r.Path)
			fixture := filepath.Join(fixtures, must(filepath.Rel(dir, r.Path)))
			original := r.Backup
			if strings.Contains(fixture, "damaged") {
				original = r.Path
			} else if r.Before.Format == r.After.Format {
				original = fixture // it needs no backup
			}
			if (r.Outcome == Failed) != (original == r.Path) ||
				!bytes.Equal(must(os.ReadFile(original)), must(os.ReadFile(fixture))) {
				t.Errorf("%s as %s: %+v", fixture, encoding, r)
			} else if r.Outcome == Migrated && filepath.Ext(r.Path) != pack.Extension {
				a, b := must(levelio.Open(t.Context(), fixture)), must(levelio.Open(t.Context(), r.Path))
				if report := must(diff.Compare(t.Context(), a, b)); !report.Same() ||
					b.Origin.Format.Encoding != encoding {
					t.Errorf("%s as %s: %+v", fixture, encoding, report)
				}
				must(0, errors.Join(a.Close(), b.Close()))
			}
		}
		for _, r := range All(t.Context(), jobs, Options{Encoding: encoding}) {
			if r.Outcome == Migrated || safefile.StampAt(r.Path) != stamps[r.Path] {
				t.Errorf("a second run changed %s", r.Path)
			}
		}
	}
}

func TestADryRunForetellsTheRealOne(t *testing.T) {
	dir, jobs := collection(t, "packs")
	foretold := All(t.Context(), jobs, Options{DryRun: true})
	if len(must(os.ReadDir(dir))) != len(jobs) {
		t.Error("it wrote files")
	}
	for i, r := range All(t.Context(), jobs, Options{}) {
		if r.Outcome != Migrated || r.Before != foretold[i].Before || r.After != foretold[i].After {
			t.Errorf("foretold %+v, got %+v", foretold[i], r)
		}
	}
}

func TestASignedPackIsLeftAlone(t *testing.T) {
	dir := t.TempDir()
	path, signed := filepath.Join(dir, "s.levelpack"), pack.Pack{Signature: "c2ln"}
	must(pack.Save(t.Context(), path, signed, pack.SaveOptions{}))
	found, named := File(t.Context(), must(Find(t.Context(), dir, ""))[0],
		Options{}), File(t.Context(), Job{Path: path}, Options{})
	if found.Outcome != Skipped || named.Outcome != Failed || !errors.Is(named.Err, ErrSigned) {
		t.Errorf("in a folder: %+v; by name: %+v", found, named)
	}
	if r := File(t.Context(), Job{Path: path}, Options{BreakSignature: true}); r.Err != nil {
		t.Error(r.Err)
	}
}

func TestAResultThatDiffersReplacesNothing(t *testing.T) {
	_, jobs := collection(t, "levels")
	before := must(os.ReadFile(jobs[0].Path))
	// An attachment without bytes reads back as one that was deleted.
	spoil := func(d *levelio.Drawing, _ string) []string {
		d.Files = levelio.Files{"doodads/lost.doodad": {}}
		return nil
	}
	r := File(t.Context(), jobs[0], Options{Prepare: spoil})
	if !errors.Is(r.Err, diff.ErrMismatch) || !bytes.Equal(before, must(os.ReadFile(r.Path))) {
		t.Errorf("got %+v", r)
	}
}

func TestCancellingReportsJustWhatWasDone(t *testing.T) {
	dir, jobs := collection(t, "")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	results := All(progress.With(ctx, func(int, int) { cancel() }), jobs, Options{NoBackup: true})
	changed := 0
	for _, job := range jobs {
		if !bytes.Equal(must(os.ReadFile(job.Path)),
			must(os.ReadFile(filepath.Join(fixtures, must(filepath.Rel(dir, job.Path)))))) {
			changed++
		}
	}
	if changed != len(results) || changed == 0 || changed == len(jobs) {
		t.Errorf("%d of %d files changed, with %d results", changed, len(jobs), len(results))
	}
}
