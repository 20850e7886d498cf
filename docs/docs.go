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
	{"Making levels", []string{
		"first-level.md", "paper.md", "tools.md", "layers.md", "doodads.md", "terrain.md", "pictures.md",
		"testing-levels.md", "playtest.md", "problems.md", "sharing.md", "game.md", "packs.md", "migrating.md", "safety.md",
	}},
	{"Reference", []string{"shortcuts.md", "playing.md", "command-line.md", "format.md"}},
	{"Internals", []string{"architecture.md", "performance.md"}},
}
