package migrate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"doodlepad/internal/filename"
	"doodlepad/internal/progress"
	"doodlepad/internal/safefile"
	"doodlepad/levelio/pack"
)

// extensions are in the order of migration. A level embeds doodads, so it must not be read while they change.
var extensions = []string{".doodad", ".level", pack.Extension}

// otherExtension is the stage of a file whose name ends in none of them.
const otherExtension = -1

// stageOf returns the index of a path's extension among the extensions.
func stageOf(path string) int { return slices.Index(extensions, filename.Ext(path)) }

// Find lists the levels, doodads and packs in a folder and those below it, by their extensions.
// It passes over hidden files and folders. With an output folder, the results go to the same places there.
func Find(ctx context.Context, dir, output string) (jobs []Job, err error) {
	// The separator makes the walk follow dir itself if it is a link.
	root := filepath.Clean(dir) + string(filepath.Separator)
	outputDir := safefile.Resolve(output)
	err = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			jobs = append(jobs, Job{Path: path, err: err})
		case path == root:
		case entry.IsDir():
			if strings.HasPrefix(entry.Name(), ".") || output != "" && safefile.Resolve(path) == outputDir {
				return fs.SkipDir
			}
		case stageOf(path) != otherExtension && !strings.HasPrefix(entry.Name(), "."):
			job := Job{Path: path, found: true, makesFolder: true}
			if output != "" {
				below, _ := filepath.Rel(root, path) // it is below root
				job.Output = filepath.Join(output, below)
			}
			jobs = append(jobs, job)
		}
		return ctx.Err()
	})
	return jobs, err
}

// Into returns the job that migrates a file into a folder, which is made if need be.
func Into(folder, path string) Job {
	return Job{Path: path, Output: filepath.Join(folder, filepath.Base(path)), makesFolder: true}
}

// CheckOutputs refuses jobs of which one would replace another's original or result.
func CheckOutputs(jobs []Job) error {
	originals, results := map[string]bool{}, map[string]Job{}
	for _, job := range jobs {
		originals[safefile.Resolve(job.Path)] = true
	}
	for _, job := range jobs {
		if job.Output == "" {
			continue
		}
		from, to := safefile.Resolve(job.Path), safefile.Resolve(job.Output)
		if first, taken := results[to]; taken && safefile.Resolve(first.Path) != from {
			return fmt.Errorf("%s and %s would both be written to %s", first.Path, job.Path, job.Output)
		}
		results[to] = job
		if to != from && originals[to] {
			return fmt.Errorf("%s would be written over %s, which is to be migrated too", job.Path, job.Output)
		}
	}
	return nil
}

// All migrates files on every core, and returns their results in order. One that fails does not stop the
// rest. A file that is named twice, or by a link, is migrated once.
// Once cancelled, it returns what it has finished.
func All(ctx context.Context, jobs []Job, options Options) []Result {
	if len(jobs) == 1 {
		return finished(ctx, []Result{File(ctx, jobs[0], options)}) // its own steps are the progress
	}
	jobs = withoutRepeats(jobs)
	results := make([]Result, len(jobs))
	var done atomic.Int64
	for stage := otherExtension; stage < len(extensions); stage++ {
		var group errgroup.Group
		group.SetLimit(runtime.NumCPU())
		for i, job := range jobs {
			if stageOf(job.Path) == stage && ctx.Err() == nil {
				group.Go(func() error {
					results[i] = File(progress.Silent(ctx), job, options)
					return progress.Step(ctx, int(done.Add(1)), len(jobs))
				})
			}
		}
		_ = group.Wait() // only a cancellation, which the caller knows of
	}
	return finished(ctx, results)
}

func withoutRepeats(jobs []Job) (distinct []Job) {
	type move struct{ from, to string }
	seen := map[move]bool{}
	for _, job := range jobs {
		key := move{safefile.Resolve(job.Path), job.Output}
		if !seen[key] {
			distinct = append(distinct, job)
		}
		seen[key] = true
	}
	return distinct
}

// finished drops the results of jobs that a cancellation has cut short, or kept from starting.
func finished(ctx context.Context, results []Result) []Result {
	return slices.DeleteFunc(results, func(r Result) bool {
		cancelled := ctx.Err() != nil && errors.Is(r.Err, ctx.Err())
		return r.Outcome == "" || cancelled
	})
}

// Summary counts results in words, such as "3 migrated, 1 failed".
func Summary(results []Result, dryRun bool) string {
	counts := map[Outcome]int{}
	for _, result := range results {
		counts[result.Outcome]++
	}
	var parts []string
	for _, outcome := range []Outcome{Migrated, UpToDate, Skipped, Failed} {
		if counts[outcome] > 0 {
			parts = append(parts, fmt.Sprint(counts[outcome], " ", outcome.Label(dryRun)))
		}
	}
	return cmp.Or(strings.Join(parts, ", "), "no levels, doodads or packs")
}

// Label words an outcome, which in a dry run has not happened yet.
func (o Outcome) Label(dryRun bool) string {
	if dryRun && o == Migrated {
		return "to migrate"
	}
	return string(o)
}
