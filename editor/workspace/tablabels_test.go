package workspace

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestNamesakesAreToldApart(t *testing.T) {
	for paths, want := range map[string]string{
		"/a/one /a/two":                "one, two",
		"/old/one /told/one /a/two":    "one – old, one – told, two",
		"/a/x/one /b/x/one /b/y/one":   "one – a/x, one – b/x, one – y",
		"/a/x/one /b/a/x/one":          "one – /a/x, one – b/a/x",
		"/a/one new:one new:one":       "one – a, one, one (2)",
		"/été/one /ôté/one /p.zip/one": "one – été, one – ôté, one – p.zip",
	} {
		var names, locations []string
		for path := range strings.FieldsSeq(paths) {
			name, isNew := strings.CutPrefix(path, "new:")
			if isNew {
				path = ""
			}
			names, locations = append(names, filepath.Base(name)), append(locations, filepath.FromSlash(path))
		}
		if got := filepath.ToSlash(strings.Join(distinguish(names, locations), ", ")); got != want {
			t.Errorf("%s: got %q, want %q", paths, got, want)
		}
	}
}
