package game

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"time"

	"doodlepad/doodads"
)

// toolName is the game's own command line, which lies beside it.
const toolName = "doodad"

// toolPatience is how long the tool may take. Tests shorten it.
var toolPatience = time.Minute

// FindForArt is Find that also takes a folder with nothing but the game's tool in it.
func FindForArt(ctx context.Context, chosen string) (Game, error) {
	tool, err := runnable(chosen + string(filepath.Separator) + toolName)
	if err == nil && chosen != "" {
		return Game{program: tool.program}, nil
	}
	return Find(ctx, chosen)
}

// tool returns the start of a command line for the game's doodad tool. An AppImage is unpacked into scratch for that.
func (g Game) tool(ctx context.Context, scratch string) ([]string, error) {
	if g.flatpak != "" {
		command := toolName
		inside := findTool(g.flatpak)
		if inside != "" {
			command = path.Join("/app", inside)
		}
		return []string{g.program, "run", "--command=" + command, doodads.FlatpakID}, nil
	}
	target, err := filepath.EvalSymlinks(g.program)
	if err != nil {
		target = g.program
	}
	for _, program := range []string{target, g.program} {
		beside, err := runnable(filepath.Join(filepath.Dir(program), toolName))
		if err == nil {
			return []string{beside.program}, nil
		}
	}
	if !isAppImage(target) {
		return nil, fmt.Errorf("the game's tool %s is missing from %s", toolName, filepath.Dir(target))
	}
	err = run(ctx, "the AppImage", scratch, target, "--appimage-extract")
	if err != nil {
		return nil, err
	}
	inside := findTool(scratch)
	if inside == "" {
		return nil, fmt.Errorf("%s holds no tool named %s", target, toolName)
	}
	return []string{filepath.Join(scratch, inside)}, nil
}

// findTool returns the tool's path within a folder, or "".
func findTool(folder string) (found string) {
	// A folder that cannot be read is passed over.
	_ = fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == toolName && entry.Type().IsRegular() {
			found = name
			return fs.SkipAll
		}
		return nil
	})
	return found
}

// run waits for a program in a folder, and tells what it last printed if it fails.
func run(ctx context.Context, what, folder string, command ...string) error {
	limited, cancel := context.WithTimeout(ctx, toolPatience)
	defer cancel()
	var output lastBytes
	process := exec.CommandContext(limited, command[0], command[1:]...)
	process.Dir, process.WaitDelay = folder, time.Second
	process.Stdout, process.Stderr = &output, &output
	err := process.Run()
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case limited.Err() != nil:
		return fmt.Errorf("%s did not finish in %.0f seconds, and was stopped", what, toolPatience.Seconds())
	case err == nil || errors.Is(err, exec.ErrWaitDelay):
		return nil
	}
	lines := strings.Split(strings.TrimSpace(string(output)), "\n")
	last := lines[len(lines)-1]
	if last != "" {
		return fmt.Errorf("%s failed with %w: %s", what, err, last)
	}
	return fmt.Errorf("%s failed with %w", what, err)
}

// lastBytes keeps the end of what is written to it.
type lastBytes []byte

func (b *lastBytes) Write(data []byte) (int, error) {
	const most = 400
	*b = append(*b, data...)
	*b = (*b)[max(len(*b)-most, 0):]
	return len(data), nil
}
