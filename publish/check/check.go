// Package check finds what is wrong with a level or a doodad, and knows how to mend much of it.
package check

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"doodlepad/doodads"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// Severity says how bad a problem is.
type Severity string

// An Error is something missing or broken in the file. A Warning is probably not what the author meant.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// Kind names a sort of problem, for programs.
type Kind string

// The kinds of error.
const (
	MissingDoodad    Kind = "missing-doodad"
	MissingWallpaper Kind = "missing-wallpaper"
	DamagedChunk     Kind = "damaged-chunk"
	LinkToNothing    Kind = "link-to-nothing"
	IndexPastPalette Kind = "index-past-palette"
	BrokenScript     Kind = "broken-script"
	DamagedForGame   Kind = "damaged-for-game"
	Unreadable       Kind = "unreadable"
)

// The kinds of warning.
const (
	NoStart          Kind = "no-start"
	SeveralStarts    Kind = "several-starts"
	NoExit           Kind = "no-exit"
	StartInSolid     Kind = "start-in-solid"
	StartInFire      Kind = "start-in-fire"
	OutsidePage      Kind = "outside-page"
	OneSidedLink     Kind = "one-sided-link"
	LoneWarpDoor     Kind = "lone-warp-door"
	DoorWithoutKey   Kind = "door-without-key"
	WrongOptionType  Kind = "wrong-option-type"
	UnusedAttachment Kind = "unused-attachment"
	UnlinkedGizmo    Kind = "unlinked-gizmo"
	SunkInSolid      Kind = "sunk-in-solid"
	NotACharacter    Kind = "not-a-character"
	TooLow           Kind = "too-low"
	TooLarge         Kind = "too-large"
	SlowStart        Kind = "slow-start"
	NoHitbox         Kind = "no-hitbox"
	LostLooks        Kind = "lost-looks"
	UnnamedFire      Kind = "unnamed-fire"
	NotForGame       Kind = "not-for-game"
	BrokenRoute      Kind = "broken-route" // only the window finds it
)

// Severity tells errors from warnings.
func (k Kind) Severity() Severity {
	switch k {
	case MissingDoodad, MissingWallpaper, DamagedChunk, LinkToNothing, IndexPastPalette, BrokenScript,
		DamagedForGame, Unreadable:
		return Error
	}
	return Warning
}

// Problem is one thing that is wrong.
type Problem struct {
	Kind    Kind
	Message string
	Place   image.Rectangle // empty if it is about the whole drawing
	Layer   int
	Actor   string // its id, or ""
	Fix     *Fix   // or nil

	subject string // tells apart problems of one kind and actor
}

// InLayer reports whether the problem is in the pixels of its Layer.
func (p Problem) InLayer() bool { return p.Kind == DamagedChunk || p.Kind == IndexPastPalette }

// Fix is an edit that ends a problem. It has one of Change, Discard, Erase and Save.
type Fix struct {
	Title string
	// Change edits all but the pixels. view is the part of the world in sight, where a new actor goes.
	Change func(d *levelio.Drawing, view image.Rectangle)
	// Discard is a damaged chunk of the problem's layer to give up.
	Discard *chunk.Coord
	// Erase works out which pixels are to go, from every layer but the guides. It may take long.
	Erase func(context.Context, *levelio.Drawing) (chunk.Region, error)
	// Save says that saving the drawing as it is ends the problem.
	Save bool
}

func headerFix(title string, change func(*levelio.Drawing)) *Fix {
	return &Fix{Title: title, Change: func(d *levelio.Drawing, _ image.Rectangle) { change(d) }}
}

func actorsFix(title string, change func(levelio.Actors) levelio.Actors) *Fix {
	return headerFix(title, func(d *levelio.Drawing) { d.Actors = change(d.Actors) })
}

// Problems is a drawing's problems, errors first.
type Problems []Problem

// Errors counts those that are not mere warnings.
func (p Problems) Errors() (count int) {
	for _, problem := range p {
		if problem.Kind.Severity() == Error {
			count++
		}
	}
	return count
}

// Summary gives "no problems", or such as "1 error, 2 warnings".
func (p Problems) Summary() string {
	var parts []string
	add := func(count int, severity Severity) {
		if count > 0 {
			parts = append(parts, english.Plural(count, string(severity), ""))
		}
	}
	add(p.Errors(), Error)
	add(len(p)-p.Errors(), Warning)
	return cmp.Or(strings.Join(parts, ", "), "no problems")
}

// Drawing checks all of a drawing, and leaves out the warnings that are dismissed.
// It waits for the disk, and fails only if cancelled or if the file cannot be read.
func Drawing(ctx context.Context, d *levelio.Drawing, library doodads.Library) (Problems, error) {
	problems, err := new(Checker).Check(ctx, d, library)
	counted, _ := problems.Split(d)
	return counted, err
}

// Checker checks one snapshot of a drawing after another, and reads only the chunks that have changed in between.
// The zero Checker knows none yet. It serves one goroutine at a time.
type Checker struct {
	layers    []*layerScan
	flat      *layerScan // of all but the guides; nil until the level has layers
	wallpaper wallpaperCheck
	forGame   gameMembersCheck
}

// Changed notes that pixels in area differ in the next snapshot.
func (c *Checker) Changed(area image.Rectangle) {
	for _, layer := range c.layers {
		layer.stale = append(layer.stale, area)
	}
	if c.flat != nil {
		c.flat.stale = append(c.flat.stale, area)
	}
}

// Check is Drawing for the next snapshot, with the dismissed warnings too.
// After a failure, the next call takes up what was left.
func (c *Checker) Check(ctx context.Context, d *levelio.Drawing, library doodads.Library) (Problems, error) {
	var problems Problems
	if len(c.layers) != len(d.Layers) {
		c.layers = make([]*layerScan, len(d.Layers))
		for i := range c.layers {
			c.layers[i] = newLayerScan()
		}
	}
	for i, layer := range c.layers {
		err := layer.update(ctx, d.Layers[i].Pixels, len(d.Palette))
		if err != nil {
			return nil, err
		}
		problems = append(problems, layer.problems(d, i)...)
	}
	if d.Kind == levelio.Level {
		library.Files = d.Files
		drawn, err := c.drawnExtent(ctx, d)
		if err != nil {
			return nil, err
		}
		lost, err := c.lostLooks(ctx, d)
		if err != nil {
			return nil, err
		}
		problems = slices.Concat(problems, lost, c.wallpaper.problems(d), checkActors(d, library, drawn),
			unnamedFires(d), slowStart(drawn.pixels), unusedAttachments(d))
	} else {
		problems = slices.Concat(problems, doodadOptions(d), doodadScript(d), doodadHitbox(d))
	}
	problems = append(problems, c.forGame.problems(d)...)
	slices.SortStableFunc(problems, func(a, b Problem) int { return cmp.Compare(a.Kind.Severity(), b.Kind.Severity()) })
	return problems, ctx.Err()
}

// quoted keeps a name from a file short and on one line.
func quoted(name string) string { return fmt.Sprintf("%.60q", name) }
