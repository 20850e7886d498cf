package game

import (
	"context"
	"errors"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"
	"unicode"

	"github.com/adrg/xdg"

	"doodlepad/doodads"
	"doodlepad/internal/leftovers"
	"doodlepad/levelio"
	"doodlepad/levelio/actors"
	"doodlepad/play"
	"doodlepad/play/builtin"
	"doodlepad/publish"
)

const (
	// A copy outlives the process that we start, which may be a script that leaves the game running.
	keptFor       = 24 * time.Hour
	copyName      = "playtest.level"
	savedPrefix   = "saved-by-the-game-"
	scratchPrefix = "doodlepad-play-"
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
	publish.MakeCompatible(&level)
	publish.Prepare(&level, doodads.Library{}, publish.ForPlay)
	path := filepath.Join(folder, copyName)
	_, err = levelio.Save(ctx, path, &level, levelio.SaveOptions{NoBackup: true})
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
	return &Session{process, log.Name()}, nil
}

// newScratch makes a folder that the game can reach, and clears away those of earlier days.
func (g Game) newScratch() (string, error) {
	parent := filepath.Join(xdg.CacheHome, "doodlepad")
	if g.flatpak != "" { // it sees only its own folder
		own, err := doodads.FlatpakFolder()
		if err != nil {
			return "", err
		}
		parent = filepath.Join(own, "cache", "doodlepad")
	} else if runtime.GOOS == "linux" && strings.ContainsFunc(parent, unicode.IsSpace) {
		parent = "/tmp" // the AppImage, under whatever name, splits its arguments at spaces
	}
	err := os.MkdirAll(parent, 0o700)
	if err != nil {
		return "", err
	}
	rescueSavedWork(parent)
	leftovers.Remove(parent, scratchPrefix, time.Now().Add(-keptFor))
	return os.MkdirTemp(parent, scratchPrefix)
}

// rescueSavedWork renames the old folders whose copy the game's own editor has saved over, so that they stay.
func rescueSavedWork(parent string) {
	entries, _ := os.ReadDir(parent)
	for _, entry := range entries {
		suffix, isScratch := strings.CutPrefix(entry.Name(), scratchPrefix)
		info, err := entry.Info()
		if !isScratch || err != nil || time.Since(info.ModTime()) < keptFor {
			continue
		}
		folder := filepath.Join(parent, entry.Name())
		level, err := levelio.Open(context.Background(), filepath.Join(folder, copyName))
		if err != nil {
			continue
		}
		_ = level.Close() // it was only read
		if level.Origin.Format.Container != levelio.OurZip {
			_ = os.Rename(folder, filepath.Join(parent, savedPrefix+suffix))
		}
	}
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
