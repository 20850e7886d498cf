package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/urfave/cli/v3"

	"doodlepad/internal/filename"
	"doodlepad/internal/safefile"
	"doodlepad/levelio"
	"doodlepad/publish/share"
)

func shareCommand() *cli.Command {
	return &cli.Command{
		Name:        "share",
		Usage:       "zip a level or a pack with its doodads, to play in both editions of the game",
		ArgsUsage:   "FILE OUT.zip",
		Description: examples("dpad share Castle.level Castle.zip", "dpad install Castle.zip"),
		Flags: []cli.Flag{
			doodadDirFlag(),
			&cli.BoolFlag{Name: "force", Usage: "write the zip although a doodad is missing"},
			quietFlag(),
		},
		Action: shareFile,
	}
}

func shareFile(ctx context.Context, cmd *cli.Command) error {
	args, err := arguments(cmd, 2, 2)
	if err != nil {
		return err
	}
	path, output := args[0], args[1]
	if filename.Ext(output) != share.Extension {
		return usageError(cmd, "the result comes last, and its name ends in %s: %s does not", share.Extension, output)
	}
	var bundle *share.Bundle
	err = withProgress(ctx, "Sharing", func(ctx context.Context) (err error) {
		bundle, err = share.File(ctx, path, doodadDirs(cmd))
		return err
	})
	if err != nil {
		return err
	}
	for _, message := range bundle.Errors {
		warn("%s: error: %s", path, message)
	}
	if len(bundle.Missing) > 0 && !cmd.Bool("force") {
		return fmt.Errorf("%s is not shared, as it would not play without %s: give --doodad-dir, or --force",
			path, strings.Join(bundle.Missing, ", "))
	}
	err = bundle.Save(output, userFiles(cmd))
	if err == nil && !cmd.Bool("quiet") {
		sayWritten(output, levelio.Saved{Stamp: safefile.StampAt(output)})
	}
	return err
}
