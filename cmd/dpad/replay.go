package main

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"

	"github.com/urfave/cli/v3"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"doodlepad/internal/filename"
	"doodlepad/internal/safefile"
	"doodlepad/levelio"
	"doodlepad/levelio/pack"
	"doodlepad/play"
	"doodlepad/play/host"
	"doodlepad/play/script"
	"doodlepad/publish"
	"doodlepad/publish/clip"
)

func replayCommand() *cli.Command {
	return &cli.Command{
		Name:      "replay",
		Usage:     "play a level with the keys from a file, and print what happens",
		ArgsUsage: "LEVEL KEYS",
		Description: "Exits with 0 if the level is won, and else with 1.\n\n" + examples(
			"dpad replay Castle.level castle.keys",
			"dpad replay --actors --respawn Castle.level castle.keys | grep event",
			"dpad replay --gif castle.gif Castle.level castle.keys",
		),
		Flags: []cli.Flag{
			&cli.BoolFlag{Name: "actors", Usage: "also print where the other mobile actors are"},
			&cli.BoolFlag{Name: "respawn", Usage: "go on from the checkpoint after a death"},
			&cli.StringFlag{Name: "gif", Usage: "also save the run as an animated GIF in `FILE`", TakesFile: true},
			doodadDirFlag(),
		},
		Action: func(ctx context.Context, cmd *cli.Command) error {
			paths, err := arguments(cmd, 2, 2)
			if err != nil {
				return err
			}
			run, err := readKeys(paths[1])
			if err != nil {
				return err
			}
			run.Actors, run.Respawn = run.Actors || cmd.Bool("actors"), run.Respawn || cmd.Bool("respawn")
			if cmd.IsSet("gif") && filename.Ext(cmd.String("gif")) != ".gif" {
				return usageError(cmd, "--gif takes the name of the file to write, which ends in .gif")
			}
			return replay(ctx, paths[0], doodadDirs(cmd), run, cmd.String("gif"), userFiles(cmd))
		},
	}
}

// readKeys takes a pipe too, such as that from dpad solve.
func readKeys(path string) (play.KeysFile, error) {
	const mostBytes = 64 << 20
	file, err := os.Open(path)
	if err != nil {
		return play.KeysFile{}, safefile.Named(path, err)
	}
	defer func() { _ = file.Close() }() // it was only read
	text, err := io.ReadAll(transform.NewReader(io.LimitReader(file, mostBytes+1), unicode.BOMOverride(transform.Nop)))
	err = cmp.Or(err, levelio.CheckSize("its size", int64(len(text)), mostBytes))
	if err != nil {
		return play.KeysFile{}, safefile.Named(path, err)
	}
	run, err := play.ParseKeys(string(text))
	return run, safefile.Named(path, err)
}

func replay(
	ctx context.Context, path string, folders publish.Folders, run play.KeysFile,
	gifPath string, files safefile.Options,
) error {
	d, err := levelio.Open(ctx, path)
	if err != nil {
		return err
	}
	defer d.Close()
	if d.Kind != levelio.Level {
		return safefile.Named(path, errors.New("it is a doodad, and only a level can be played"))
	}
	library := folders.Library(d, pack.Place{Path: path})
	level := host.Level{Drawing: d, Library: library}
	printLine := func(line script.Line) { warn("tick %d: %s", line.Tick, line) }
	ending, err := host.Trace(ctx, level, run, os.Stdout, printLine)
	if err != nil {
		return safefile.Named(path, err)
	}
	if gifPath != "" {
		c := &clip.Clip{Level: d, Library: library, Keys: run.Holds, EndsAtDeath: !run.Respawn}
		err := withProgress(ctx, "Drawing", func(ctx context.Context) error { return c.Save(ctx, gifPath, files) })
		if err != nil {
			return err
		}
		warn("%s: written, %s", gifPath, byteSize(safefile.StampAt(gifPath).Size)) // the trace has stdout
	}
	if ending != play.Won {
		return errReported
	}
	return nil
}
