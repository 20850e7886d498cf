// Package game starts Sketchy Maze on a temporary copy of a level.
package game

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// Program is the game's name on the PATH.
const Program = "sketchymaze"

// ErrNotFound is returned where the game is neither set nor on the PATH.
var ErrNotFound = errors.New("there is no " + Program + " on the PATH")

const (
	// A copy outlives the process that we start, which may be a script that leaves the game running.
	keptFor = 24 * time.Hour
	// Every game reads points, but a compact level with more chunks than this would take gigabytes so.
	mostChunksAsPoints = 4000
)

// Find returns the game's program: the one that the user has chosen, or for "" the one on the PATH.
func Find(chosen string) (string, error) {
	program, err := exec.LookPath(cmp.Or(chosen, Program))
	switch {
	case err == nil:
		return filepath.Abs(program)
	case chosen == "":
		return "", ErrNotFound
	}
	cause := errors.Unwrap(err)
	return "", fmt.Errorf("%q cannot be run: %w", chosen, cmp.Or(errors.Unwrap(cause), cause))
}

// Session is a game that has been started.
type Session struct {
	process *exec.Cmd
	log     string
}

// Play saves a level in a new folder under copies, and starts program on it. The game goes on after ctx ends.
func Play(ctx context.Context, program string, level levelio.Drawing, copies string) (*Session, error) {
	folder, err := newFolder(copies)
	if err != nil {
		return nil, err
	}
	if len(level.Layers[0].Pixels.Coords(chunk.World)) <= mostChunksAsPoints {
		level.Encoding = chunk.Points
	}
	path := filepath.Join(folder, "playtest.level")
	if _, err := levelio.Save(ctx, path, &level, levelio.SaveOptions{NoBackup: true}); err != nil {
		return nil, err
	}
	// A file, because a pipe would break the game if the editor were closed first.
	log, err := os.Create(filepath.Join(folder, "game.log"))
	if err != nil {
		return nil, err
	}
	defer func() { _ = log.Close() }() // only the game writes to it
	process := exec.Command(program, path)
	process.Stdout, process.Stderr = log, log
	if err := process.Start(); err != nil {
		return nil, err
	}
	return &Session{process, log.Name()}, nil
}

// newFolder also clears away the copies of earlier days.
func newFolder(copies string) (string, error) {
	const prefix = "play-"
	copies, err := filepath.Abs(copies)
	if err != nil {
		return "", err
	}
	if err := os.MkdirAll(copies, 0o700); err != nil {
		return "", err
	}
	entries, _ := os.ReadDir(copies) // what cannot be cleared now is tried again next time
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && strings.HasPrefix(entry.Name(), prefix) && time.Since(info.ModTime()) > keptFor {
			_ = os.RemoveAll(filepath.Join(copies, entry.Name()))
		}
	}
	return os.MkdirTemp(copies, prefix)
}

// Wait returns when the game has ended, with an error if it says that it failed.
func (s *Session) Wait() error {
	err := s.process.Wait()
	if exit, is := errors.AsType[*exec.ExitError](err); is && exit.Exited() {
		return fmt.Errorf("the game ended with %w; what it printed is in %s", err, s.log)
	}
	return nil
}
