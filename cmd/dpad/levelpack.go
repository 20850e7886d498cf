package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"strings"

	"github.com/dustin/go-humanize/english"
	"github.com/urfave/cli/v3"

	"doodlepad/internal/filename"
	"doodlepad/levelio/chunk"
	"doodlepad/levelio/pack"
	"doodlepad/publish"
)

func levelpackCommand() *cli.Command {
	return &cli.Command{
		Name:        "levelpack",
		Usage:       "create, change, show and extract levelpacks",
		Description: examples(`dpad levelpack create -t "First Steps" Steps.levelpack *.level`),
		Commands: []*cli.Command{
			createPackCommand(), showPackCommand(), extractPackCommand(),
			addLevelsCommand(), removeLevelsCommand(), editPackCommand(),
		},
	}
}

func createPackCommand() *cli.Command {
	return &cli.Command{
		Name:      "create",
		Usage:     "pack levels in the order given, migrating them",
		ArgsUsage: "OUT.levelpack LEVEL...",
		Description: "Each level gets a distinct uuid, thumbnails if it has none, " +
			"and the custom doodads that it uses.\n\n" +
			examples(`dpad levelpack create -t "First Steps" -f 1 Steps.levelpack One.level Two.level`),
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "title", Aliases: []string{"t"}, Usage: "the pack's `TITLE`",
				DefaultText: "the first level's"},
			&cli.StringFlag{Name: "author", Aliases: []string{"a"}, Usage: "the pack's `AUTHOR`",
				DefaultText: "the first level's"},
			&cli.StringFlag{Name: "description", Aliases: []string{"d"}, Usage: "a `TEXT` for the game's menu"},
			&cli.Uint16Flag{Name: "free", Aliases: []string{"f"},
				Usage: "unlock the first `N` levels at the start", DefaultText: "0, which is all", Config: decimal},
			packDoodadsFlag(),
			attachToNewFlag(),
			doodadDirFlag(),
			forceFlag(),
			chunksFlag("that of each level, or points for an old one"),
		},
		Action: createPack,
	}
}

func showPackCommand() *cli.Command {
	return &cli.Command{
		Name:        "show",
		Usage:       "print a pack's index",
		ArgsUsage:   "PACK...",
		Description: examples("dpad levelpack show Steps.levelpack"),
		Flags:       []cli.Flag{jsonFlag()},
		Action: func(ctx context.Context, cmd *cli.Command) error {
			paths, err := arguments(cmd, 1, 0)
			if err != nil {
				return err
			}
			return eachFile(ctx, paths, func(path string) error { return showPackAt(cmd, path) })
		},
	}
}

func extractPackCommand() *cli.Command {
	return &cli.Command{
		Name:        "extract",
		Usage:       "write a pack's levels, doodads and index into a folder",
		ArgsUsage:   "PACK FOLDER",
		Description: examples("dpad levelpack extract Steps.levelpack steps"),
		Flags:       []cli.Flag{&cli.BoolFlag{Name: "force", Usage: "replace files that are there already"}},
		Action:      extractPack,
	}
}

// decimal keeps 010 from being read as 8.
var decimal = cli.IntegerConfig{Base: 10}

func createPack(ctx context.Context, cmd *cli.Command) error {
	args, err := arguments(cmd, 2, 0)
	if err != nil {
		return err
	}
	output, paths := args[0], args[1:]
	if filename.Ext(output) != pack.Extension {
		return usageError(cmd, "the pack comes first, and its name ends in %s: %s does not", pack.Extension, output)
	}
	p := pack.New()
	setPackFields(cmd, &p)
	for _, path := range paths {
		p, err = p.Add(pack.LevelAt(path))
		if err != nil {
			return err
		}
	}
	build := pack.Options{Encoding: chunk.Encoding(cmd.String("chunks")), NameAfterFirst: true}
	return savePack(ctx, cmd, output, p, pack.SaveOptions{Options: build, File: userFiles(cmd)})
}

func packDoodadsFlag() cli.Flag {
	return &cli.StringFlag{Name: "doodads", Aliases: []string{"D"}, Value: "custom",
		Usage: "`WHICH` doodads in use to add: none, custom, or all that exist as a file"}
}

func attachToNewFlag() cli.Flag {
	return &cli.BoolFlag{Name: "attach-doodads",
		Usage: "attach the new levels' doodads, which the game's paid edition reads and its free one refuses"}
}

// savePack builds a pack with the doodads that a command's flags ask for, and says what came of it.
func savePack(ctx context.Context, cmd *cli.Command, path string, p pack.Pack, options pack.SaveOptions) error {
	purpose := publish.ForPack
	which := cmd.String("doodads")
	switch strings.ToLower(which) {
	case "custom", "":
	case "all":
		purpose = publish.ForPackWithAll
	case "none":
		purpose, options.NoDoodads = publish.ForPackWithNone, true
	default:
		return usageError(cmd, "--doodads is none, custom or all, not %q", which)
	}
	purpose.Attach = cmd.Bool("attach-doodads")
	options.Prepare = doodadDirs(cmd).ForBuild(purpose)
	debug.SetGCPercent(50) // a build's garbage is large buffers without pointers, which cost little to collect
	var saved pack.Saved
	err := withProgress(ctx, "Packing", func(ctx context.Context) (err error) {
		saved, err = pack.Save(ctx, path, p, options)
		return err
	})
	var refused *pack.DoodadsError
	if errors.As(err, &refused) {
		return fmt.Errorf("%w\nor pack the levels as they are, with --doodads none", err)
	}
	if err != nil {
		return err
	}
	for _, note := range saved.Notes {
		warn("%s: %s", path, note)
	}
	if cmd.Bool("quiet") {
		return nil
	}
	say("%s: %s (%d migrated), %s", path, english.Plural(len(p.Levels), "level", ""),
		saved.Migrated, byteSize(saved.Stamp.Size))
	if saved.Backup != "" {
		say("The original is kept as %s", saved.Backup)
	}
	return nil
}

func extractPack(ctx context.Context, cmd *cli.Command) error {
	args, err := arguments(cmd, 2, 2)
	if err != nil {
		return err
	}
	file, err := pack.Open(args[0])
	if err != nil {
		return err
	}
	defer file.Close()
	var written []string
	err = withProgress(ctx, "Extracting", func(ctx context.Context) (err error) {
		written, err = pack.Extract(ctx, file.Pack, args[1], cmd.Bool("force"), userFiles(cmd))
		return err
	})
	for _, path := range written {
		say("%s", path)
	}
	if errors.Is(err, os.ErrExist) {
		return fmt.Errorf("%w: choose another folder, or --force", err)
	}
	return err
}
