//go:build unix

package game

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// fakeGame is a script in a folder whose name a shell would trip over.
func fakeGame(t *testing.T, script string) string {
	program := filepath.Join(t.TempDir(), "my games; $HOME", Program)
	if err := errors.Join(os.Mkdir(filepath.Dir(program), 0o700), os.WriteFile(program, []byte("#!/bin/sh\n"+script), 0o700)); err != nil {
		t.Fatal(err)
	}
	return program
}

func TestFind(t *testing.T) {
	program := fakeGame(t, "")
	t.Setenv("PATH", t.TempDir())
	if _, err := Find(""); !errors.Is(err, ErrNotFound) {
		t.Errorf("nowhere: %v", err)
	}
	if found, err := Find(program); found != program {
		t.Errorf("chosen: %q, %v", found, err)
	}
	t.Setenv("PATH", filepath.Dir(program))
	if found, err := Find(""); found != program {
		t.Errorf("on the PATH: %q, %v", found, err)
	}
	for chosen, cause := range map[string]string{program + "2": "no such file", filepath.Dir(program): "is a directory", "game_test.go": "not found"} {
		if _, err := Find(chosen); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: %v", chosen, err)
		}
	}
}

func TestTheGameGetsOneArgumentACopyThatItCanRead(t *testing.T) {
	program, copies := fakeGame(t, `printf '%s\n' "$@" > "$0.arguments"`), filepath.Join(t.TempDir(), "a b; `c`")
	old := filepath.Join(copies, "play-1")
	if err := errors.Join(os.MkdirAll(old, 0o700), os.Chtimes(old, time.Time{}, time.Now().Add(-2*keptFor))); err != nil {
		t.Fatal(err)
	}
	level := must(levelio.Open(t.Context(), "../../testdata/levels/meadow-zip-rle.level"))
	defer level.Close()
	level.Title = "Unsaved"
	if err := must(Play(t.Context(), program, *level, copies)).Wait(); err != nil {
		t.Fatal(err)
	}
	played := must(levelio.Open(t.Context(), strings.TrimSuffix(string(must(os.ReadFile(program+".arguments"))), "\n")))
	defer played.Close()
	if played.Title != "Unsaved" || played.Encoding != chunk.Points || len(played.Actors) != len(level.Actors) {
		t.Errorf("the game got %+v", played.Header)
	}
	if left := must(os.ReadDir(copies)); len(left) != 1 || left[0].Name() == "play-1" {
		t.Errorf("copies: %v", left)
	}
}

func TestAGameThatFailsIsReported(t *testing.T) {
	session := must(Play(t.Context(), fakeGame(t, "echo no display >&2; exit 3"), *levelio.NewLevel(nil), t.TempDir()))
	err := session.Wait()
	if err == nil || !strings.Contains(err.Error(), "exit status 3") || string(must(os.ReadFile(session.log))) != "no display\n" {
		t.Errorf("got %v", err)
	}
}
