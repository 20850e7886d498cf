// Command dpad reads, migrates, converts and packs Sketchy Maze levels and doodads from a terminal.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"

	"github.com/urfave/cli/v3"
)

// version is set by a release's build: -ldflags "-X main.version=1.2.0".
var version string

// The exit statuses.
const (
	exitFailed      = 1
	exitUsage       = 2
	exitInterrupted = 130
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // the first signal lets a write clean up; a second one kills
	err := newApp().Run(ctx, os.Args)
	os.Exit(exitStatus(ctx, err))
}

func newApp() *cli.Command {
	app := &cli.Command{
		Name:                  "dpad",
		Usage:                 "work on Sketchy Maze levels, doodads and levelpacks",
		Version:               buildVersion(),
		EnableShellCompletion: true,
		ExitErrHandler:        func(context.Context, *cli.Command, error) {}, // exitStatus does that
		Description: examples(
			"dpad show Castle.level",
			"dpad resave --dry-run ~/.config/doodle",
			"dpad help convert",
			"source <(dpad completion bash)",
		),
		Commands: []*cli.Command{
			showCommand(),
			checkCommand(),
			replayCommand(),
			solveCommand(),
			playtestCommand(),
			resaveCommand(),
			convertCommand(),
			scanCommand(),
			editLevelCommand(),
			editDoodadCommand(),
			installScriptCommand(),
			installCommand(),
			shareCommand(),
			importArtCommand(),
			levelpackCommand(),
			diffCommand(),
			versionsCommand(),
			generateCommand(),
		},
	}
	prepare(app)
	return app
}

// prepare gives a command, and those below it, what all have in common.
func prepare(cmd *cli.Command) {
	cmd.DisableSliceFlagSeparator = true // a tag's value can have commas
	cmd.OnUsageError = func(_ context.Context, cmd *cli.Command, err error, _ bool) error {
		return usageError(cmd, "%v", err)
	}
	if len(cmd.Commands) == 0 {
		cmd.HideHelpCommand = true // a file can be named "help"
		return
	}
	cmd.Action = func(_ context.Context, cmd *cli.Command) error {
		if name := cmd.Args().First(); name != "" {
			nearest := cli.SuggestCommand(cmd.Commands, name)
			return usageError(cmd, "there is no command %q; did you mean %q?", name, nearest)
		}
		if cmd == cmd.Root() {
			return cli.ShowRootCommandHelp(cmd)
		}
		return cli.ShowSubcommandHelp(cmd)
	}
	for _, below := range cmd.Commands {
		prepare(below)
	}
}

func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return info.Main.Version
	}
	return version
}

// exitError ends the program with a status. Without a cause, all has been said already.
type exitError struct {
	status int
	cause  error
}

func (e *exitError) Error() string { return fmt.Sprint(e.cause) }

var errReported = &exitError{status: exitFailed}

func usageError(cmd *cli.Command, format string, args ...any) error {
	return &exitError{exitUsage, fmt.Errorf("%s (see %s --help)", fmt.Sprintf(format, args...), cmd.FullName())}
}

func exitStatus(ctx context.Context, err error) int {
	if err == nil {
		return 0
	}
	if ctx.Err() != nil {
		warn("interrupted")
		return exitInterrupted
	}
	exit, ok := errors.AsType[*exitError](err)
	if !ok {
		exit = &exitError{exitFailed, err}
	}
	if exit.cause != nil {
		complain(exit.cause)
	}
	return exit.status
}

// arguments returns a command's arguments, which are to number from least to most. A most of 0 is no limit.
func arguments(cmd *cli.Command, least, most int) ([]string, error) {
	args := cmd.Args().Slice()
	if len(args) < least || most > 0 && len(args) > most {
		return nil, usageError(cmd, "%s takes %s", cmd.Name, cmd.ArgsUsage)
	}
	for _, arg := range args {
		switch {
		case arg == "": // as a rule a variable that is not set
			return nil, usageError(cmd, "a file's name is empty")
		// the flags after one such as -1.level have not been read
		case strings.HasPrefix(arg, "-") && !slices.Contains(os.Args, "--"):
			return nil, usageError(cmd, "%s is no flag: for a file of that name, write ./%[1]s", arg)
		}
	}
	return args, nil
}

// eachFile does work on every file, also after one has failed.
func eachFile(ctx context.Context, paths []string, work func(path string) error) (failed error) {
	for _, path := range paths {
		err := work(path)
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case errors.Is(err, errReported):
			failed = err
		case err != nil:
			complain(err)
			failed = errReported
		}
	}
	return failed
}

func examples(lines ...string) string {
	text := "Examples:"
	for _, line := range lines {
		text += "\n  " + line
	}
	return text
}
