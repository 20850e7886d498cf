package levelio

import (
	"bytes"
	"encoding/base64"
	"image"
	"maps"
	"path"
	"slices"
	"strings"
)

// The folders of attachments.
const (
	WallpapersFolder  = "wallpapers/"
	DoodadsFolder     = "doodads/"
	ScreenshotsFolder = "screenshots/"
)

const (
	ourFolder  = "files/"
	gameFolder = "assets/"
	base64Ext  = ".b64img"
)

// Files is a drawing's attachments, by names such as "wallpapers/custom.png",
// "doodads/spring.doodad" and "screenshots/large.png". None is empty.
type Files map[string][]byte

// With returns the attachments with one added or replaced, or removed if data is empty.
// A wallpaper also replaces its namesake in another format, as it does for the game.
func (f Files) With(name string, data []byte) Files {
	next := Files{}
	maps.Copy(next, f)
	maps.DeleteFunc(next, func(other string, _ []byte) bool { return gameName(other) == gameName(name) })
	if len(data) > 0 {
		next[name] = data
	}
	return next
}

// Names lists the attachments in order.
func (f Files) Names() []string { return slices.Sorted(maps.Keys(f)) }

// Wallpaper returns the attachment that a header's Wallpaper names, or "" and nil.
func (f Files) Wallpaper(wallpaper string) (name string, data []byte) {
	for _, name := range f.Names() {
		if gameName(name) == gameFolder+WallpapersFolder+wallpaper {
			return name, f[name]
		}
	}
	return "", nil
}

// WallpaperName returns the attachment name for a wallpaper, with the extension of its format.
func WallpaperName(wallpaper string, picture []byte) string {
	_, format, _ := image.DecodeConfig(bytes.NewReader(picture))
	ext := ".png"
	switch format {
	case "jpeg":
		ext = ".jpg"
	case "gif":
		ext = ".gif"
	}
	return WallpapersFolder + strings.TrimSuffix(wallpaper, base64Ext) + ext
}

func isWallpaper(name string) bool {
	return strings.HasPrefix(name, WallpapersFolder) &&
		slices.Contains([]string{".png", ".jpg", ".jpeg", ".gif"}, strings.ToLower(path.Ext(name)))
}

// gameName returns the member in which the game looks for an attachment.
func gameName(name string) string {
	if isWallpaper(name) {
		name = strings.TrimSuffix(name, path.Ext(name)) + base64Ext
	}
	return gameFolder + name
}

// fromGame turns one of the game's members, named without its folder, into an attachment.
func fromGame(name string, data []byte) (string, []byte) {
	if wallpaper, ok := strings.CutPrefix(name, WallpapersFolder); ok && strings.HasSuffix(name, base64Ext) {
		picture, err := base64.StdEncoding.AppendDecode(nil, bytes.TrimSpace(data))
		if err == nil {
			return WallpaperName(wallpaper, picture), picture
		}
	}
	return name, data
}
