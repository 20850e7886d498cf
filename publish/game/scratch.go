package game

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"time"
	"unicode"

	"github.com/adrg/xdg"

	"doodlepad/doodads"
	"doodlepad/internal/safefile"
	"doodlepad/levelio"
)

const (
	// A copy outlives the process that we start, which may be a script that leaves the game running.
	keptFor       = 24 * time.Hour
	copyName      = "playtest.level"
	scratchPrefix = "doodlepad-play-"
	// settledName is a file with the stamp of the copy when that last held no work to be rescued.
	settledName = "settled"
	// sharedParent is where other users have folders too.
	sharedParent = "/tmp"
)

// scratch is where a game plays copies, each in a folder of its own.
type scratch struct{ parent, profile string }

// scratchFor returns a place that the game can reach.
func scratchFor(flatpak bool) (scratch, error) {
	if flatpak { // it sees only its own folder
		own, err := doodads.FlatpakFolder()
		profile, _ := doodads.FlatpakProfile() // it fails only as that does
		return scratch{filepath.Join(own, "cache", "doodlepad"), profile}, err
	}
	parent := filepath.Join(xdg.CacheHome, "doodlepad")
	if runtime.GOOS == "linux" && strings.ContainsFunc(parent, unicode.IsSpace) {
		parent = sharedParent // the AppImage, under whatever name, splits its arguments at spaces
	}
	profile, err := doodads.UsualProfile()
	return scratch{parent, profile}, err
}

// newScratch makes a folder there, and clears away those of earlier days that hold no work.
func (g Game) newScratch() (string, error) {
	s, err := scratchFor(g.flatpak != "")
	if err == nil {
		err = os.MkdirAll(s.parent, 0o700)
	}
	if err != nil {
		return "", err
	}
	for _, folder := range s.folders() {
		info, err := os.Stat(folder)
		if err != nil || time.Since(info.ModTime()) < keptFor {
			continue
		}
		work, err := workIn(folder)
		if err == nil && work == nil {
			_ = os.RemoveAll(folder) // or the next play tries again
		}
	}
	return os.MkdirTemp(s.parent, scratchPrefix)
}

func (s scratch) folders() (folders []string) {
	entries, _ := os.ReadDir(s.parent) // it is not there before the first play
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), scratchPrefix) || !entry.IsDir() {
			continue
		}
		// Ours are private, and another user's private folder cannot be read.
		info, err := entry.Info()
		if err == nil && (s.parent != sharedParent || info.Mode().Perm() == 0o700) {
			folders = append(folders, filepath.Join(s.parent, entry.Name()))
		}
	}
	return folders
}

// savedWork is a played copy that the game's editor has saved over.
type savedWork struct {
	title string
	data  []byte
	stamp safefile.Stamp
}

// workIn returns nil if a folder's copy is as we wrote it, or has been rescued.
func workIn(folder string) (*savedWork, error) {
	path := filepath.Join(folder, copyName)
	stamp := safefile.StampAt(path)
	settled, err := os.ReadFile(filepath.Join(folder, settledName))
	if stamp.Size == 0 || string(settled) == fmt.Sprint(stamp) {
		return nil, nil
	}
	isUnmarked := errors.Is(err, fs.ErrNotExist)
	work := &savedWork{stamp: stamp}
	work.data, err = levelio.ReadFileUpTo(path, math.MaxInt)
	if err != nil {
		return nil, err
	}
	level, err := levelio.Parse(work.data)
	if err == nil { // a damaged one is kept too, since it may be salvaged
		work.title = level.Title
		if isUnmarked && level.Origin.Format.Container == levelio.OurZip {
			return nil, nil
		}
	}
	return work, nil
}

func settle(folder string, stamp safefile.Stamp) error {
	return os.WriteFile(filepath.Join(folder, settledName), fmt.Append(nil, stamp), 0o600)
}

var unfitForName = regexp.MustCompile(`[^\pL\pM\pN_-]+`)

// fileName tells each save apart, and is the same whoever rescues it.
func (w *savedWork) fileName() string {
	title := cmp.Or(strings.TrimSpace(unfitForName.ReplaceAllString(w.title, " ")), "A level")
	saved := time.Unix(0, w.stamp.Modified).Format("2006-01-02 15.04.05")
	return fmt.Sprintf("%.40s, saved in the game %s.level", title, saved)
}

// rescue returns the path of the work that was in a folder, or "" if there was none.
func (s scratch) rescue(folder string) (string, error) {
	work, err := workIn(folder)
	if work == nil {
		return "", err
	}
	path := filepath.Join(s.profile, ProfileLevels, work.fileName())
	err = os.MkdirAll(filepath.Dir(path), 0o755)
	if err == nil {
		err = safefile.Options{}.WriteBytes(path, work.data)
	}
	if err != nil {
		return "", fmt.Errorf("it is still in %s, which is a temporary folder: %w", folder, err)
	}
	return path, settle(folder, work.stamp)
}

// PlayedCopies is the copies that Play has made, for any kind of game on this machine.
type PlayedCopies struct{ places []scratch }

// AllPlayedCopies returns them without waiting for the disk.
func AllPlayedCopies() (all PlayedCopies) {
	for _, flatpak := range []bool{false, true} {
		place, err := scratchFor(flatpak)
		if err == nil { // or nothing has been played there
			all.places = append(all.places, place)
		}
	}
	return all
}

// Rescue puts what the game's editor has saved over a copy among the levels of the game's profile, once for each save.
// The copy stays, since the game may still be running.
func (c PlayedCopies) Rescue() (paths []string, failure error) {
	for _, place := range c.places {
		for _, folder := range place.folders() {
			path, err := place.rescue(folder)
			failure = cmp.Or(failure, err)
			if path != "" {
				paths = append(paths, path)
			}
		}
	}
	return paths, failure
}
