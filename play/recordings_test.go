package play_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"doodlepad/doodads"
	"doodlepad/levelio"
	"doodlepad/play"
	"doodlepad/play/builtin"
	"doodlepad/play/script"
)

// The recordings of the game 0.14.0: for each case a level, the keys that were held, and the trace that came of it.
const recordings = "../testdata/play"

// ownWording matches the lines whose text is ours: deaths, and scripts' errors.
var ownWording = regexp.MustCompile(`(?m)^(\d+ event (died|script-error)) .*$`)

func load(t testing.TB, path string) *play.Level {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	d, err := levelio.Parse(data)
	must(t, err)
	return play.NewLevel(d, doodads.Library{Files: d.Files, Beside: filepath.Dir(path)}, builtin.For)
}

func readKeys(t testing.TB, path string) play.KeysFile {
	t.Helper()
	text, err := os.ReadFile(path)
	must(t, err)
	run, err := play.ParseKeys(string(text))
	must(t, err)
	return run
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestEveryRecordingIsMatchedOnEveryTick(t *testing.T) {
	traces, _ := filepath.Glob(recordings + "/*/*.trace")
	if len(traces) < 523 {
		t.Fatalf("only %d recordings were found", len(traces))
	}
	for _, path := range traces {
		name := strings.TrimSuffix(path, ".trace")
		t.Run(filepath.Base(filepath.Dir(name))+"/"+filepath.Base(name), func(t *testing.T) {
			recorded, err := os.ReadFile(path)
			must(t, err)
			var traced strings.Builder
			tracer := play.NewTracer(&traced)
			host := script.NewHost(func(line script.Line) { line.Trace(tracer) })
			w := load(t, name+".level").Start(play.Start{Scripts: host.Behaviour})
			must(t, tracer.Run(t.Context(), w, readKeys(t, name+".keys")))
			lines := func(text string) []string {
				return strings.Split(ownWording.ReplaceAllString(text, "$1")+"the end", "\n")
			}
			got, want := lines(traced.String()), lines(string(recorded))
			for i := range min(len(got), len(want)) {
				if got[i] != want[i] {
					t.Fatalf("got %q, want %q, after %q", got[i], want[i], want[max(i-2, 0):i])
				}
			}
		})
	}
}
