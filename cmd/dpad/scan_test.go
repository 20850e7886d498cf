package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"doodlepad/paper/papertest"
)

func TestScan(t *testing.T) {
	photo := papertest.Take(papertest.Setup{Width: 800, Quality: 90, Paper: papertest.White, Light: papertest.Daylight})
	testscript.Run(t, testscript.Params{
		Files: []string{"testdata/scan.txtar"},
		Setup: func(env *testscript.Env) error {
			env.Setenv("HOME", filepath.Join(env.WorkDir, "home"))
			env.Setenv("XDG_STATE_HOME", filepath.Join(env.WorkDir, "state"))
			return os.WriteFile(filepath.Join(env.WorkDir, "Cave.jpg"), photo.JPEG, 0o600)
		},
	})
}
