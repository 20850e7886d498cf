package manual

import (
	"io/fs"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/yuin/goldmark/ast"

	"doodlepad/docs"
	"doodlepad/editor/feature/featuretest"
	"doodlepad/editor/shell/shelltest"
)

func TestEveryPageIsListedAndEveryLinkLeadsSomewhere(t *testing.T) {
	var listed, links []string
	for _, part := range docs.Contents {
		listed = append(listed, part.Pages...)
	}
	slices.Sort(listed)
	pages, _ := fs.Glob(docs.Files, "*.md")
	if !slices.Equal(listed, pages) {
		t.Fatalf("the contents list %v, and the pages are %v", listed, pages)
	}
	targets, _ := fs.Glob(docs.Files, "*")
	for _, name := range pages {
		source, _ := docs.Files.ReadFile(name)
		_ = ast.Walk(parse(source), func(node ast.Node, _ bool) (ast.WalkStatus, error) {
			switch n := node.(type) {
			case *ast.Heading:
				targets = append(targets, name+"#"+anchorOf(n))
			case *ast.Image:
				links = append(links, string(n.Destination))
			case *ast.Link:
				link := string(n.Destination)
				if strings.HasPrefix(link, "#") {
					link = name + link
				}
				links = append(links, link)
			}
			return ast.WalkContinue, nil
		})
	}
	slices.Sort(links)
	for _, link := range slices.Compact(links) {
		if !strings.HasPrefix(link, "../") && !slices.Contains(targets, link) {
			t.Errorf("nothing is at %s", link)
		}
	}
}

func shows(window fyne.Window, text string) bool {
	return slices.ContainsFunc(shelltest.Visible(window.Canvas()), func(shown shelltest.Shown) bool {
		return strings.Contains(shown.Text, text)
	})
}

func TestHelpOpensOneManual(t *testing.T) {
	e := featuretest.Start(t, Install)
	before := len(fyne.CurrentApp().Driver().AllWindows())
	e.Do("help.manual", "help.manual")
	windows := fyne.CurrentApp().Driver().AllWindows()
	if len(windows) != before+1 || !shows(windows[before], "first level") {
		t.Errorf("there are %d windows, after %d", len(windows), before)
	}
}

func TestALinkLeadsToItsHeadingAndTheSearchToPages(t *testing.T) {
	featuretest.Start(t)
	r := newReader()
	r.follow("architecture.md#the-canvas")
	if r.scroll.Offset.Y == 0 || !shows(r.window, "The canvas") {
		t.Errorf("the page is scrolled to %v", r.scroll.Offset)
	}
	r.search.SetText("waterline")
	if !shows(r.window, "Terrain") || shows(r.window, "Shortcuts") {
		t.Error("the search has not narrowed the list")
	}
}
