// Package course makes a scanned drawing into a level that can be won. The simulation chooses what the artist has not:
//
//  1. At each of a few widths, the player is set down all over the drawing, and play/reach links those places.
//  2. A start scores by how much of the drawing it reaches. It loses for a short run, and for an unusual width.
//  3. The best few starts are played again alone, which is exact, and the best of those wins.
//  4. The exit goes on the drawing, far from the start both in time and as the crow flies.
package course

import (
	"cmp"
	"context"
	"image"
	"math"
	"slices"

	"golang.org/x/sync/errgroup"

	"doodlepad/doodads"
	"doodlepad/internal/geom"
	"doodlepad/levelio"
	"doodlepad/paper"
)

// The tuning numbers. Each line gives the unit, and then what a higher value does.
const (
	widthStep     = math.Sqrt2 // factor between the widths tried; covers more sizes, more coarsely
	usualSteps    = 2          // widths tried on each side of the usual one; slower
	furtherSteps  = 4          // the widest that is tried while every run is short; likewise
	widthHandicap = .85        // share of its score that a width keeps for each step; strays further from the usual
	sheetCells    = 32         // along the longer side, in which reach is counted; cares more for small ledges
	longRun       = 1000       // px from start to exit, over 2 s at top speed; prefers wider levels
	shortRunPower = 4          // on the share of that which a run has; gives up more reach for a long run
	crampedExit   = .7         // share of its score that an exit keeps if its flag overlaps ink; more do
	lastResort    = 1e-6       // likewise, for one on the page's bottom
	inkCells      = 256        // along the longer side of the picture in which specks are told; finer
	speckReach    = 10         // of those cells; looks further around a flag for the rest of the drawing
	speckInk      = 20         // of those cells; a flag wants more ink around it
	leftBias      = .1         // share of the score; gives up more reach to start low on the left
	edgeHandicap  = .5         // share of its score that a start on the page's bottom keeps; starts there more often
	pageEdge      = 24         // px; more of the page's bottom is no part of the drawing
	startSpacing  = 96         // px between the starts tried; quicker, and misses small rooms
	placeSpacing  = 16         // px between the places of a flag; a dragged flag moves in larger steps
	mostStarts    = 200        // starts scored at one width; slower
	finalists     = 8          // starts that are played alone, at most; likewise
	mostCells     = 6000       // of play/reach in one exploration; likewise, but sees all of a larger level
	trailCells    = 200        // along the longer side of the picture of the reached area; finer
)

// The ids are fixed so that a photo always gives the same file.
const (
	startID = "00000000-0000-4000-8000-000000000001"
	exitID  = "00000000-0000-4000-8000-000000000002"
)

// Wishes are the artist's choices. What is left at zero is chosen by playing.
type Wishes struct {
	paper.Options
	// Start and Exit are about where the flags stand, in shares of the page's width and height.
	Start, Exit *paper.Point
}

// Course is a level with its flags, and what the player found in it.
type Course struct {
	Level *levelio.Drawing
	// Start and Exit are the feet of the flags, or nil where there is no place for one.
	Start, Exit *image.Point
	// Winnable says that the player has got from the start to the exit.
	Winnable bool
	// Share is how much of the drawing's floors the player gets to, from 0 to 1.
	Share float64
	// Reached covers the page, and is opaque where the player has been.
	Reached *image.Alpha
}

// Plan makes the level.
func Plan(ctx context.Context, drawing *paper.Drawing, wishes Wishes) (*Course, error) {
	starts, err := findStarts(ctx, drawing, wishes)
	if err != nil {
		return nil, err
	}
	var runs []*run
	var best *run
	for _, s := range starts {
		if best != nil && best.score >= s.score || len(runs) == finalists {
			break
		}
		if slices.ContainsFunc(runs, func(r *run) bool { return r.passes(s) }) {
			continue
		}
		played, err := s.page.play(ctx, s.feet)
		if err != nil {
			return nil, err
		}
		runs = append(runs, played)
		if best == nil || played.score > best.score {
			best = played
		}
	}
	return best.course(wishes.Exit), nil
}

// findStarts returns at least one start, the most promising first.
func findStarts(ctx context.Context, drawing *paper.Drawing, wishes Wishes) ([]start, error) {
	if wishes.Width != 0 {
		return startsAt(ctx, drawing, wishes, 1)
	}
	atStep := func(ctx context.Context, step int) ([]start, error) {
		const round = 50 // px
		sized, width := wishes, float64(drawing.UsualWidth())*math.Pow(widthStep, float64(step))
		sized.Width = min(max(int(math.Round(width/round))*round, paper.MinWidth), paper.MaxWidth)
		return startsAt(ctx, drawing, sized, math.Pow(widthHandicap, math.Abs(float64(step))))
	}
	byStep := make([][]start, 2*usualSteps+1)
	group, groupCtx := errgroup.WithContext(ctx)
	for i := range byStep {
		group.Go(func() (err error) {
			byStep[i], err = atStep(groupCtx, i-usualSteps)
			return err
		})
	}
	err := group.Wait()
	if err != nil {
		return nil, err
	}
	// The usual width comes first, to win a tie.
	starts := append(slices.Concat(byStep[usualSteps:]...), slices.Concat(byStep[:usualSteps]...)...)
	slices.SortStableFunc(starts, byScore)
	for step := usualSteps + 1; step <= furtherSteps && !starts[0].isLong; step++ {
		wider, err := atStep(ctx, step)
		if err != nil {
			return nil, err
		}
		starts = append(starts, wider...)
		slices.SortStableFunc(starts, byScore)
	}
	return starts, nil
}

func byScore(a, b start) int { return cmp.Compare(b.score, a.score) }

func flag(id, filename string, at image.Point) *levelio.Actor {
	return &levelio.Actor{ID: id, Filename: filename, Point: at}
}

// flagSize is that of the exit flag.
var flagSize = func() image.Point {
	exit, _ := doodads.FindBuiltin(doodads.ExitFlag)
	return exit.Size
}()

// exitAt returns the top left of an exit flag that has its foot at a point.
func exitAt(foot image.Point) image.Point { return geom.Standing(foot, flagSize).Min }
