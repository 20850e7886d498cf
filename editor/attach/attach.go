// Package attach decides what a level's attachments are for, and what may become one.
package attach

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"doodlepad/doodads"
	"doodlepad/internal/filename"
	"doodlepad/internal/safefile"
	"doodlepad/levelio"
	"doodlepad/picture"
)

// Uses is what a level's attachments are for.
type Uses struct {
	// Unused is as doodads.Unused gives it.
	Unused    []string
	wallpaper string
}

// UsesIn may read the scripts of the level's doodads.
func UsesIn(d *levelio.Drawing) Uses {
	wallpaper, _ := d.Files.Wallpaper(d.Wallpaper)
	return Uses{doodads.Unused(d), wallpaper}
}

// Of says what one of the attachments is for, in a few words, and whether the level needs it.
func (u Uses) Of(attachment string) (use string, needed bool) {
	switch isDoodad := strings.HasPrefix(attachment, levelio.DoodadsFolder); {
	case isDoodad && slices.Contains(u.Unused, attachment):
		return "unused doodad", false
	case isDoodad:
		return "doodad in use", true
	case attachment == u.wallpaper:
		return "the wallpaper", true
	case strings.HasPrefix(attachment, levelio.WallpapersFolder):
		return "unused wallpaper", false
	case strings.HasPrefix(attachment, levelio.ScreenshotsFolder):
		return "menu picture", false
	}
	return "file", false
}

// Read returns the file at path as a new attachment: a doodad under doodads/,
// a picture as the custom wallpaper, and anything else under its own name.
func Read(path string) (attachment string, data []byte, err error) {
	name := filepath.Base(path)
	if !doodads.IsPlainName(name) {
		return "", nil, safefile.Named(path,
			errors.New(`an attachment's name cannot hold \ or a colon: rename the file`))
	}
	switch {
	case filename.Ext(name) == doodads.Ext:
		name = levelio.DoodadsFolder + name
	case picture.HasExtension(name):
		name = levelio.WallpapersFolder + "custom.png"
	}
	return ReadAs(name, path)
}

// ReadAs returns the file at path in place of an attachment, if it is of that
// kind. A wallpaper's name comes back with the extension of the new format.
func ReadAs(attachment, path string) (string, []byte, error) {
	data, err := levelio.ReadFile(path)
	if err != nil {
		return "", nil, err
	}
	switch {
	case len(data) == 0:
		err = errors.New("the file is empty")
	case strings.HasPrefix(attachment, levelio.DoodadsFolder):
		_, err = doodads.Parse(attachment, data)
	case strings.HasPrefix(attachment, levelio.ScreenshotsFolder):
		err = checkPNG(data)
	case strings.HasPrefix(attachment, levelio.WallpapersFolder):
		stem := filename.TrimExt(strings.TrimPrefix(attachment, levelio.WallpapersFolder))
		data, err = picture.AsWallpaper(data)
		attachment = levelio.WallpaperName(stem, data)
	}
	return attachment, data, safefile.Named(path, err)
}

func checkPNG(data []byte) error {
	_, format, err := levelio.DecodeImage(data)
	if err == nil && format != "png" {
		return fmt.Errorf("it is a %s picture, and here the game reads only png", format)
	}
	return err
}
