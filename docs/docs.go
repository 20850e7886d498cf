// Package docs is the manual, which the editor shows without a network.
package docs

import "embed"

// Files are the pages and their pictures.
//
//go:embed *.md *.png *.jpg
var Files embed.FS

// Part is some pages for one kind of reader.
type Part struct {
	Title string
	Pages []string
}

// Contents lists the pages in the order in which they are read.
var Contents = []Part{
	{"For artists", []string{
		"first-level.md", "paper.md", "tools.md", "layers.md", "doodads.md", "own-doodads.md", "terrain.md",
		"testing-levels.md", "playtest.md", "sharing.md", "packs.md",
	}},
	{"Reference", []string{
		"shortcuts.md", "level.md", "problems.md", "playing.md", "pictures.md", "game.md", "safety.md",
		"migrating.md", "doodad-files.md", "pack-builds.md", "limits.md", "command-line.md", "format.md",
	}},
	{"Internals", []string{"architecture.md", "performance.md"}},
}
