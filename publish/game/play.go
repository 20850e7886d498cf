package game

import (
	"context"
	"errors"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"

	"doodlepad/doodads"
	"doodlepad/levelio"
	"doodlepad/levelio/actors"
	"doodlepad/play"
	"doodlepad/play/builtin"
	"doodlepad/publish"
)

// StartAt moves a level's start flags, or adds one, so that the player's feet start at a point.
// The game has no option for that.
func StartAt(level *levelio.Drawing, feet image.Point, library doodads.Library) {
	var flags []string
	for _, actor := range level.Actors {
		if actor.Filename == levelio.StartFlag {
			flags = append(flags, actor.ID)
		}
	}
	if flags == nil {
		flag := actors.New(level.Actors, levelio.StartFlag, feet)
		level.Actors, flags = level.Actors.With(flag), []string{flag.ID}
	}
	usual := play.NewLevel(level, library, builtin.For).Start(play.Start{}).Feet()
	level.Actors = actors.Move(level.Actors, flags, feet.Sub(usual))
}

// Session is a game that has been started.
type Session struct {
	// Warnings is as in Files.
	Warnings []string

	process *exec.Cmd
	log     string
}

// Play starts the game on a temporary copy of a level. It goes on after ctx ends.
// The game takes the level's custom doodads from its profile: see PlanDoodads.
func (g Game) Play(ctx context.Context, level levelio.Drawing) (*Session, error) {
	folder, err := g.newScratch()
	if err != nil {
		return nil, err
	}
	publish.Prepare(&level, doodads.Library{}, publish.ForPlay)
	path := filepath.Join(folder, copyName)
	saved, err := levelio.Save(ctx, path, &level, levelio.SaveOptions{NoBackup: true})
	if err == nil {
		err = settle(folder, saved.Stamp)
	}
	if err != nil {
		return nil, err
	}
	// A file, because a pipe would break the game if the editor were closed first.
	log, err := os.Create(filepath.Join(folder, "game.log"))
	if err != nil {
		return nil, err
	}
	defer func() { _ = log.Close() }() // only the game writes to it
	process := exec.Command(g.program, path)
	if g.flatpak != "" {
		process = exec.Command(g.program, "run", doodads.FlatpakID, path)
	}
	process.Stdout, process.Stderr = log, log
	err = process.Start()
	if err != nil {
		return nil, err
	}
	return &Session{warnIfCompact("This level", &level), process, log.Name()}, nil
}

// Wait returns when the game has ended, with an error if it says that it failed.
func (s *Session) Wait() error {
	err := s.process.Wait()
	exit, is := errors.AsType[*exec.ExitError](err)
	if is && exit.Exited() {
		return fmt.Errorf("the game ended with %w; what it printed is in %s", err, s.log)
	}
	return nil
}
