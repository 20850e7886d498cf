package packtab

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"doodlepad/editor/words"
	"doodlepad/internal/progress"
	"doodlepad/levelio"
	"doodlepad/levelio/pack"
	"doodlepad/play/route"
	"doodlepad/publish"
	"doodlepad/publish/check"
)

// routeNote is what a row says of its level's playtest.
type routeNote struct {
	text   string
	colour fyne.ThemeColorName
	passes bool
}

// levelRoutes playtests a pack's levels, one after another.
type levelRoutes struct {
	notes map[int64]routeNote // by the level's version, so that an edit takes its note away
	stop  func()              // nil unless it is searching
}

func (p *Tab) canFindRoutes() bool { return p.has(0) && p.routes.stop == nil }

// findRoutes passes over the levels that have passed already.
func (p *Tab) findRoutes() {
	ctx, done := p.view.status.StartJob()
	now, folders := p.current(), p.w.DoodadFolders()
	var open []*pack.Level
	for _, level := range now.Levels {
		if !p.routes.notes[level.Version].passes {
			open = append(open, level)
		}
	}
	note := func(level *pack.Level, note routeNote) {
		p.w.Shell.Post(func() {
			p.routes.notes[level.Version] = note
			p.view.list.Refresh()
		})
	}
	p.routes.stop = done
	go func() {
		for i, level := range open {
			err := progress.Step(ctx, i, len(open))
			if err != nil {
				break
			}
			note(level, routeNote{text: "being tested…", colour: theme.ColorNamePlaceHolder})
			note(level, findRoute(progress.Silent(ctx), now, level, folders))
		}
		p.w.Shell.Post(func() {
			if ctx.Err() == nil {
				p.sayRoutes()
			}
			done()
			p.routes.stop = nil
			p.w.Refresh()
		})
	}()
}

func (p *Tab) sayRoutes() {
	levels, passing := p.current().Levels, 0
	for _, level := range levels {
		if p.routes.notes[level.Version].passes {
			passing++
		}
	}
	p.view.status.Say(fmt.Sprintf("Levels with a way through and no trap: %d of %d.", passing, len(levels)))
}

func findRoute(ctx context.Context, of pack.Pack, level *pack.Level, folders publish.Folders) routeNote {
	failed := func(text string) routeNote {
		if ctx.Err() != nil {
			return routeNote{}
		}
		return routeNote{text: text, colour: theme.ColorNameWarning}
	}
	d, err := level.Open(ctx)
	if err != nil {
		return failed("not tested")
	}
	defer d.Close()
	library := folders.Library(d, pack.Place{Path: level.Path, Pack: of})
	result, err := route.NewLevel(d, library).Playtest(ctx, route.Options{Time: route.UsualTime, SparesACore: true})
	switch {
	case errors.Is(err, route.ErrNoExit) && d.Survival:
		return routeNote{"needs no route", theme.ColorNamePlaceHolder, true}
	case errors.Is(err, route.ErrNoExit), errors.Is(err, route.ErrNoStart):
		return failed("no start or no exit")
	case err != nil:
		return failed("not tested")
	case result.Route == nil:
		return failed("no way found")
	}
	return noteOf(result, d)
}

// noteOf names the worst kind of finding that is not dismissed.
func noteOf(result *route.Result, level *levelio.Drawing) routeNote {
	names := map[route.Kind]string{
		route.DeadEnd: "dead end", route.Pit: "pit", route.Skip: "skip",
		route.Tight: "tight jump", route.Unreached: "unreached actor",
	}
	findings := slices.DeleteFunc(result.Findings, func(f route.Finding) bool { return check.IsDismissed(&f, level) })
	if len(findings) == 0 {
		text := "won in " + route.Clock(result.Route.Ticks())
		if result.Unfinished {
			text += ", partly tested"
		}
		return routeNote{text, theme.ColorNameSuccess, true}
	}
	worst := findings[0].Kind
	count := slices.IndexFunc(findings, func(f route.Finding) bool { return f.Kind != worst })
	text := words.Counted(len(findings), names[worst])
	if count > 0 {
		text = fmt.Sprintf("%s, %d more", words.Counted(count, names[worst]), len(findings)-count)
	}
	return routeNote{text, theme.ColorNameWarning, !worst.IsTrap()}
}
