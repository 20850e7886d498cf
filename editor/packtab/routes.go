package packtab

import (
	"context"
	"errors"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"doodlepad/internal/progress"
	"doodlepad/levelio/pack"
	"doodlepad/play/route"
	"doodlepad/publish"
)

// routeNote is what a row says about the way through its level.
type routeNote struct {
	text   string
	colour fyne.ThemeColorName
	passes bool
}

// levelRoutes searches a pack's levels, one after another.
type levelRoutes struct {
	notes map[int64]routeNote // by the level's version, so that an edit takes its note away
	stop  func()              // nil unless it is searching
}

func (p *Tab) canFindRoutes() bool { return p.has(0) && p.routes.stop == nil }

// findRoutes passes over the levels that have a route already.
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
			if err := progress.Step(ctx, i, len(open)); err != nil {
				break
			}
			note(level, routeNote{text: "searching…", colour: theme.ColorNamePlaceHolder})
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
	p.view.status.Say(fmt.Sprintf("Levels with a way through: %d of %d.", passing, len(levels)))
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
		return failed("not searched")
	}
	defer d.Close()
	library := folders.Library(d, pack.Place{Path: level.Path, Pack: of})
	result, err := route.NewLevel(d, library).Find(ctx, route.Options{Time: route.UsualTime})
	switch {
	case errors.Is(err, route.ErrNoExit) && d.Survival:
		return routeNote{"needs no route", theme.ColorNamePlaceHolder, true}
	case errors.Is(err, route.ErrNoExit), errors.Is(err, route.ErrNoStart):
		return failed("no start or no exit")
	case err != nil:
		return failed("not searched")
	case result.Route == nil:
		return failed("no way found")
	}
	return routeNote{"has a route of " + route.Clock(result.Route.Ticks()), theme.ColorNameSuccess, true}
}
