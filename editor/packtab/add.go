package packtab

import (
	"context"
	"errors"
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"doodlepad/editor/drawtab"
	"doodlepad/editor/shell"
	"doodlepad/editor/words"
	"doodlepad/internal/progress"
	"doodlepad/levelio/pack"
)

// levelSource copies one level into a pack's store, in the background.
type levelSource func(context.Context, *pack.Store) (*pack.Level, error)

func copyOfFile(path string) levelSource {
	return func(ctx context.Context, store *pack.Store) (*pack.Level, error) { return store.LevelAt(ctx, path) }
}

func copiesOfFiles(paths ...string) (sources []levelSource) {
	for _, path := range paths {
		sources = append(sources, copyOfFile(path))
	}
	return sources
}

func copyOfTab(t *drawtab.Tab) levelSource {
	snapshot, path := t.Doc().Snapshot(), t.SuggestedPath()
	return func(ctx context.Context, store *pack.Store) (*pack.Level, error) {
		return store.LevelOf(ctx, snapshot, path)
	}
}

// add copies levels into the pack, as one step of undo. A level that cannot be added does not keep out the rest.
func (p *Tab) add(sources []levelSource) {
	p.confirmSignatureLoss(func() {
		p.w.Shell.Attempt("Adding levels", "Nothing was added", func(ctx context.Context) (func() error, error) {
			if len(sources) == 0 {
				return nil, errors.New("there are no .level files to add")
			}
			store, err := p.doc.Store()
			if err != nil {
				return nil, err
			}
			levels, errs := copyAll(ctx, store, sources)
			return func() error {
				p.addCopies(levels, errs)
				return nil
			}, nil
		})
	})
}

// copyAll returns, beside each source, its level or its error.
func copyAll(ctx context.Context, store *pack.Store, sources []levelSource) ([]*pack.Level, []error) {
	levels, errs := make([]*pack.Level, len(sources)), make([]error, len(sources))
	var group errgroup.Group
	var done atomic.Int64
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, source := range sources {
		group.Go(func() error {
			if ctx.Err() == nil {
				levels[i], errs[i] = source(progress.Silent(ctx), store)
			}
			return progress.Step(ctx, int(done.Add(1)), len(sources))
		})
	}
	_ = group.Wait() // only a cancellation, after which the result is dropped
	return levels, errs
}

func (p *Tab) addCopies(levels []*pack.Level, errs []error) {
	next := p.current()
	var known []*pack.Level
	for i, level := range levels {
		switch {
		case errs[i] != nil:
		case p.current().Namesake(level) >= 0:
			known = append(known, level)
		default:
			next, errs[i] = next.Add(level)
		}
	}
	p.showAdded(next)
	p.tellRefusals(errs)
	if len(known) > 0 {
		p.w.Shell.WhenFree(func() { p.offerToReplace(known) })
	}
}

// showAdded makes next the pack, if it has more levels.
func (p *Tab) showAdded(next pack.Pack) {
	count := len(next.Levels) - len(p.current().Levels)
	if count == 0 {
		return
	}
	if len(p.current().Levels) == 0 && p.Path() == "" {
		next = next.NamedAfterFirst()
	}
	p.doc.Update("Add "+words.Counted(count, "level"), next)
	p.choose(len(next.Levels) - 1)
	p.view.status.Say("Added " + words.Counted(count, "level") + ".")
}

func (p *Tab) tellRefusals(errs []error) {
	var refusals []string
	for _, err := range errs {
		if err != nil {
			refusals = append(refusals, words.Sentence(err))
		}
	}
	if len(refusals) > 0 {
		p.w.Shell.Tell(words.Counted(len(refusals), "level")+" could not be added", words.Bullets(refusals))
	}
}

// offerToReplace asks about levels whose names the pack has already.
func (p *Tab) offerToReplace(levels []*pack.Level) {
	var names []string
	for _, level := range levels {
		names = append(names, level.Filename)
	}
	replace := func() {
		next, row := p.current(), 0
		for _, level := range levels {
			row = next.Namesake(level)
			next = next.Replace(row, level)
		}
		p.doc.Update("Replace "+words.Counted(len(levels), "level"), next)
		p.choose(row)
		p.view.status.Say("Replaced " + words.Counted(len(levels), "level") + ".")
	}
	text := "The pack has these already. " +
		"A level that you replace keeps its place, and players keep their progress in it.\n\n"
	p.w.Shell.Ask("Replace "+words.Counted(len(levels), "level")+" in the pack?", text+words.Bullets(names),
		shell.Choice{Label: "Keep the Pack's", Esc: true}, shell.Choice{Label: "Replace", Enter: true, Do: replace})
}
