// Package gameart keeps pictures of the built-in doodads from the user's own copy of the game.
//
// That art is the game's author's, and only for showing. So nothing but pixels is kept: there is
// no doodad's file to embed, pack or install, no script to run, and no doodads.Library knows of it.
package gameart

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/adrg/xdg"

	"doodlepad/internal/safefile"
)

// Art is the layers of each built-in doodad, by its file name. It is shared: don't change it.
type Art struct{ Doodads map[string][]Layer }

// Layer is one picture of a doodad.
type Layer struct {
	Name string
	PNG  []byte
}

// NewLayer encodes a picture.
func NewLayer(name string, picture image.Image) (Layer, error) {
	var encoded bytes.Buffer
	err := png.Encode(&encoded, picture)
	return Layer{name, encoded.Bytes()}, err
}

// ErrNone is returned for switching on art that has not been imported.
var ErrNone = errors.New("the game's art has not been imported")

// The file's name is the switch, so that the window and dpad have one.
func pathWhen(on bool) string {
	name := "game-art-off.json"
	if on {
		name = "game-art.json"
	}
	return filepath.Join(xdg.CacheHome, "doodlepad", name)
}

// Store puts the art in the cache, switched on.
func (a *Art) Store() error {
	data, err := json.Marshal(a)
	if err != nil {
		return err
	}
	path := pathWhen(true)
	err = os.MkdirAll(filepath.Dir(path), 0o700)
	if err != nil {
		return err
	}
	err = safefile.Options{}.WriteBytes(path, data)
	if err != nil {
		return err
	}
	_ = os.Remove(pathWhen(false)) // as a rule there is none
	return nil
}

// Load returns the art if it is switched on, and else nil.
func Load() (*Art, error) {
	data, err := os.ReadFile(pathWhen(true))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	art := &Art{}
	if err == nil {
		err = json.Unmarshal(data, art)
	}
	if err != nil {
		return nil, fmt.Errorf("the game's art in the cache cannot be read, so import it again: %w", err)
	}
	return art, nil
}

// Imported reports whether the cache has the art, on or off.
func Imported() bool { return exists(pathWhen(true)) || exists(pathWhen(false)) }

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// Switch turns the art on, or goes back to the stand-ins and keeps it for later.
func Switch(on bool) error {
	switch {
	case exists(pathWhen(!on)):
		return os.Rename(pathWhen(!on), pathWhen(on))
	case on && !Imported():
		return ErrNone
	}
	return nil
}
