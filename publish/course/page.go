package course

import (
	"cmp"
	"context"
	"image"
	"image/color"
	"math"
	"slices"

	"doodlepad/doodads"
	"doodlepad/levelio"
	"doodlepad/paper"
	"doodlepad/play"
	"doodlepad/play/reach"
)

// page is the drawing at one width.
type page struct {
	drawing  *paper.Drawing
	options  paper.Options
	level    *levelio.Drawing
	terrain  *reach.Terrain
	places   []image.Point // where the player fits
	ink      *image.RGBA   // a small picture of it
	handicap float64       // for its width
}

// start is a place to begin, or with nil feet the lack of one.
type start struct {
	page   *page
	feet   *image.Point
	score  float64
	isLong bool // it has a long run
}

// startsAt returns the starts at the wished width: at least one, and the most promising first.
func startsAt(ctx context.Context, drawing *paper.Drawing, wishes Wishes, handicap float64) ([]start, error) {
	level, err := drawing.Level(ctx, wishes.Options)
	if err != nil {
		return nil, err
	}
	p := &page{drawing: drawing, options: wishes.Options, level: level, handicap: handicap}
	p.ink = drawing.Preview(p.inkCell(level.PageSize).Add(image.Pt(1, 1)), wishes.Options)
	p.terrain = reach.NewTerrain(level)
	p.places = p.placesFor(play.PlayerSize(), placeSpacing)
	if len(p.places) == 0 {
		return []start{{page: p}}, nil
	}
	if wishes.Start != nil {
		return []start{{page: p, feet: p.nearest(p.places, *wishes.Start), isLong: true}}, nil
	}
	places := thinned(p.places)
	flags := make([]image.Point, len(places))
	for i, feet := range places {
		flags[i] = reach.FlagFor(feet)
	}
	graph, err := p.terrain.Explore(ctx, mostCells, flags...)
	if err != nil {
		return nil, err
	}
	starts := make([]start, len(places))
	for i, feet := range places {
		starts[i] = p.rate(feet, graph.From(i))
	}
	slices.SortStableFunc(starts, byScore)
	return starts, nil
}

// placesFor leaves out the bottom of the page where that is below the deadly fall.
func (p *page) placesFor(size image.Point, spacing int) []image.Point {
	places := p.drawing.Places(p.options, size, spacing)
	return slices.DeleteFunc(places, func(foot image.Point) bool { return foot.Y > p.terrain.DeathLine() })
}

// thinned keeps the first place in each square of a grid, which is as fine as mostStarts allows.
func thinned(places []image.Point) (kept []image.Point) {
	for spacing := startSpacing; kept == nil || len(kept) > mostStarts; spacing += spacing / 4 {
		taken := map[image.Point]bool{}
		kept = nil
		for _, place := range places {
			if !taken[place.Div(spacing)] {
				taken[place.Div(spacing)], kept = true, append(kept, place)
			}
		}
	}
	return kept
}

func (p *page) nearest(places []image.Point, share paper.Point) *image.Point {
	x, y := share.X*float64(p.level.PageSize.X), share.Y*float64(p.level.PageSize.Y)
	away := func(place image.Point) float64 { return math.Hypot(float64(place.X)-x, float64(place.Y)-y) }
	return new(slices.MinFunc(places, func(a, b image.Point) int { return cmp.Compare(away(a), away(b)) }))
}

func (p *page) isOnDrawing(feet image.Point) bool { return feet.Y < p.level.PageSize.Y-pageEdge }

func (p *page) inkCell(at image.Point) image.Point {
	return at.Mul(inkCells).Div(max(p.level.PageSize.X, p.level.PageSize.Y))
}

// worth says how well a place suits a flag: fully within the drawing, and little on a speck.
func (p *page) worth(foot image.Point) float64 {
	middle, inked := p.inkCell(foot), 0
	for y := middle.Y - speckReach; y <= middle.Y+speckReach; y++ {
		for x := middle.X - speckReach; x <= middle.X+speckReach; x++ {
			if p.ink.RGBAAt(x, y).A != 0 {
				inked++
			}
		}
	}
	share := min(float64(inked+1)/speckInk, 1)
	return share * share
}

// cellSet is a set of the sheet's cells, which are the same at every width.
type cellSet struct {
	has   [sheetCells + 1][sheetCells + 1]bool
	count int
}

// add puts in the cell of some feet, if they are on the drawing.
func (p *page) add(set *cellSet, feet image.Point) {
	at := feet.Mul(sheetCells).Div(max(p.level.PageSize.X, p.level.PageSize.Y))
	if p.isOnDrawing(feet) && feet.In(p.level.Page()) && !set.has[at.Y][at.X] {
		set.has[at.Y][at.X] = true
		set.count++
	}
}

// apart is a distance that takes time to cover: the player runs and falls at once, and both at one top speed.
func apart(a, b image.Point) int { return max(a.X-b.X, b.X-a.X, a.Y-b.Y, b.Y-a.Y) }

// rate says how good a start is that reaches some footings.
func (p *page) rate(feet image.Point, footings []reach.Footing) start {
	if len(footings) == 0 {
		return start{page: p, feet: &feet}
	}
	var reached cellSet
	furthest := 0
	for _, f := range footings {
		p.add(&reached, f.Feet)
		if p.isOnDrawing(f.Feet) {
			furthest = max(furthest, apart(feet, f.Feet))
		}
	}
	length := min(float64(furthest+1)/longRun, 1)
	size := p.level.PageSize
	fromLowLeft := float64(feet.X)/float64(size.X) + (1-float64(feet.Y)/float64(size.Y))/2
	score := p.handicap * float64(reached.count+1) * math.Pow(length, shortRunPower) * (1 - leftBias*fromLowLeft)
	if !p.isOnDrawing(feet) {
		score *= edgeHandicap
	} else {
		score *= p.worth(feet)
	}
	return start{p, &feet, score, furthest >= longRun}
}

// run is what the player found from one start.
type run struct {
	start
	footings []reach.Footing
	trail    *image.Alpha
}

func (p *page) play(ctx context.Context, feet *image.Point) (*run, error) {
	size := p.level.PageSize
	cell := max(max(size.X, size.Y)/trailCells, 1)
	r := &run{start: start{page: p, feet: feet}}
	r.trail = image.NewAlpha(image.Rect(0, 0, max(size.X/cell, 1), max(size.Y/cell, 1)))
	if feet == nil {
		return r, nil
	}
	cells := r.trail.Rect.Max
	p.terrain.OnVisit = func(body image.Rectangle) {
		for y := body.Min.Y * cells.Y / size.Y; y <= (body.Max.Y-1)*cells.Y/size.Y; y++ {
			for x := body.Min.X * cells.X / size.X; x <= (body.Max.X-1)*cells.X/size.X; x++ {
				r.trail.SetAlpha(x, y, color.Alpha{A: 0xff})
			}
		}
	}
	graph, err := p.terrain.Explore(ctx, mostCells, reach.FlagFor(*feet))
	if err != nil {
		return nil, err
	}
	r.footings = graph.From(0)
	r.start = p.rate(*feet, r.footings)
	return r, nil
}

// passes reports whether the player has been at another start, which then has little more to offer.
func (r *run) passes(s start) bool {
	near := play.PlayerSize().X
	return s.page == r.page && slices.ContainsFunc(r.footings, func(f reach.Footing) bool {
		return apart(f.Feet, *s.feet) < near
	})
}

// course puts the flags in the level. The exit goes near a wished place, if there is one.
func (r *run) course(wishedExit *paper.Point) *Course {
	p := r.page
	c := &Course{Level: p.level, Start: r.feet, Reached: r.trail, Share: r.share()}
	if c.Start == nil {
		return c
	}
	c.Level.Actors = c.Level.Actors.With(flag(startID, levelio.StartFlag, reach.FlagFor(*c.Start)))
	if wishedExit != nil {
		c.Exit = p.nearest(p.places, *wishedExit)
	} else {
		c.Exit = r.furthestExit()
	}
	if c.Exit != nil {
		c.Level.Actors = c.Level.Actors.With(flag(exitID, doodads.ExitFlag, exitAt(*c.Exit)))
		_, c.Winnable = r.ticksTo(*c.Exit)
	}
	return c
}

func (r *run) share() float64 {
	var cells cellSet
	for _, f := range r.footings {
		r.page.add(&cells, f.Feet)
	}
	reached := cells.count
	for _, place := range r.page.places {
		r.page.add(&cells, place)
	}
	return float64(reached) / float64(max(cells.count, 1))
}

// ticksTo returns when the player first wins at an exit flag with its foot at a point.
func (r *run) ticksTo(foot image.Point) (ticks int, wins bool) {
	ticks = math.MaxInt
	for _, f := range r.footings {
		if f.Ticks < ticks && apart(f.Feet, foot) < 2*flagSize.Y && f.Wins(exitAt(foot)) {
			ticks, wins = f.Ticks, true
		}
	}
	return ticks, wins
}

// furthestExit returns the best of the places that the player has reached, or nil if all are at the start.
func (r *run) furthestExit() (best *image.Point) {
	p, most := r.page, 0.0
	consider := func(places []image.Point, handicap float64) {
		for _, foot := range places {
			ticks, wins := r.ticksTo(foot)
			distance := float64(apart(*r.feet, foot))
			if !wins || distance < float64(flagSize.X) || foot.Y < flagSize.Y {
				continue
			}
			score := handicap * p.worth(foot) * math.Sqrt(float64(ticks)*distance)
			score *= math.Pow(min(distance/longRun, 1), shortRunPower)
			if !p.isOnDrawing(foot) {
				score *= lastResort
			}
			if score > most {
				best, most = &foot, score
			}
		}
	}
	consider(p.placesFor(flagSize, placeSpacing), 1)
	consider(p.places, crampedExit)
	return best
}
