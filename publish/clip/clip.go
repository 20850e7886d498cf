// Package clip saves a run through a level as an animated GIF that follows the player.
//
// A GIF stores only what changes, so a still view costs almost nothing and a moving one a whole picture a frame.
// The run is therefore played twice. The first time shows where the player goes, from which the camera is planned as
// still shots with short pans between them. The second time draws the frames.
package clip

import (
	"context"
	"errors"
	"image"
	"io"

	"doodlepad/canvas/render"
	"doodlepad/doodads"
	"doodlepad/internal/progress"
	"doodlepad/internal/safefile"
	"doodlepad/levelio"
	"doodlepad/play"
	"doodlepad/play/host"
)

const (
	// A GIF counts time in hundredths of a second, and three ticks are exactly five of them.
	frameTicks, frameDelay = 3, 5
	deathDelay, endDelay   = 70, 150

	// bytesPerSecond is what a clip aims to stay under. A level whose pictures are large gets shorter pans.
	bytesPerSecond = 140_000
	mostTicks      = 10 * 60 * play.TicksPerSecond
)

var (
	frameSize = image.Pt(512, 320)
	scale     = render.Scale{Num: 1, Den: 2}
)

// ErrTooLong refuses a run that is past the limit.
var ErrTooLong = errors.New("a clip can be at most 10 minutes long")

// Clip is a run to be shown. The built-in doodads are always our stand-ins, since a clip is made to be passed on.
type Clip struct {
	Level   *levelio.Drawing
	Library doodads.Library
	Start   play.Start
	Keys    play.Holds
	// EndsAtDeath leaves out the keys after the player's first death.
	EndsAtDeath bool
	// Mark, if set, draws over the level and under the actors.
	Mark func(*render.Painter)
}

// Save writes the clip to a file. It reports progress.
func (c *Clip) Save(ctx context.Context, path string, files safefile.Options) error {
	_, err := files.Write(path, func(out io.Writer) error { return c.Write(ctx, out) })
	return err
}

// Write is Save to a stream.
func (c *Clip) Write(ctx context.Context, out io.Writer) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	world, first, err := host.Start(ctx, host.Level{Drawing: c.Level, Library: c.Library}, c.Start)
	if err != nil {
		return err
	}
	var focus []image.Point
	err = c.play(world, first, func(frame *host.Frame, _ int) error {
		focus = append(focus, frame.Focus)
		return nil
	})
	if err != nil {
		return err
	}
	err = world.Rewind(0)
	if err != nil {
		return err
	}

	painter := newPainter(c)
	camera := planShots(focus, scale.WorldRect(image.Rectangle{Max: frameSize}).Size(), c.Level.Page())
	samples := painter.samples(camera.shots, first)
	encoder := newEncoder(out, samples)
	budget := len(focus) * frameDelay * bytesPerSecond / 100
	views := camera.views(budget / encoder.meanBytes(samples))
	drawn := 0
	err = c.play(world, first, func(frame *host.Frame, delay int) error {
		view := views[min(drawn, len(views)-1)] // a script that was stopped meanwhile can make the run longer
		drawn++
		err := encoder.add(painter.paint(view, frame), delay)
		if err != nil {
			return err
		}
		return progress.Step(ctx, drawn, len(views))
	})
	if err != nil {
		return err
	}
	return encoder.finish()
}

// play shows the run's frames, each with how long it stays. The world is at tick 0, which first has shown.
func (c *Clip) play(world *host.World, first *host.Change, show func(frame *host.Frame, delay int) error) error {
	var frame host.Frame
	frame.Apply(first)
	for held := range c.Keys.All() {
		if frame.Over() || frame.Death != "" && c.EndsAtDeath {
			break
		}
		var err error
		switch {
		case frame.Tick == mostTicks:
			err = ErrTooLong
		case frame.Death != "":
			err = show(&frame, deathDelay)
		case frame.Tick%frameTicks == 0:
			err = show(&frame, frameDelay)
		}
		if err != nil {
			return err
		}
		change, err := world.Step(held)
		if err != nil {
			return err
		}
		frame.Apply(change)
	}
	return show(&frame, endDelay)
}
