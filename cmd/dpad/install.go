package main

import (
	"context"
	"strings"

	"github.com/urfave/cli/v3"

	"doodlepad/internal/filename"
	"doodlepad/internal/safefile"
	"doodlepad/publish"
	"doodlepad/publish/game"
	"doodlepad/publish/share"
)

func installCommand() *cli.Command {
	return &cli.Command{
		Name:      "install",
		Usage:     "copy levels, doodads, packs and shared zips into the game's profile, with their doodads",
		ArgsUsage: "FILE...",
		Description: "The copies have no doodads attached, unless signed, " +
			"so they play in both editions of the game.\n\n" + examples(
			"dpad install Castle.level spring.doodad Adventure.levelpack",
			"dpad install --keep-doodads --profile ~/games/doodle *.level",
		),
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "profile", Usage: "install in `FOLDER`", DefaultText: "the game's", TakesFile: true},
			forceFlag(),
			&cli.BoolFlag{Name: "keep-doodads", Usage: "leave the profile's own versions of doodads"},
			&cli.BoolFlag{Name: "dry-run", Aliases: []string{"n"}, Usage: "only show what would be copied"},
			doodadDirFlag(),
			quietFlag(),
		},
		Action: func(ctx context.Context, cmd *cli.Command) error {
			paths, err := arguments(cmd, 1, 0)
			if err != nil {
				return err
			}
			profiles := []string{cmd.String("profile")}
			if profiles[0] == "" {
				found, _ := game.Find(ctx, "") // without it, the profiles that exist tell
				profiles, err = found.Profiles()
				if err != nil {
					return err
				}
			}
			return eachFile(ctx, paths, func(path string) error { return install(ctx, cmd, path, profiles) })
		},
	}
}

func install(ctx context.Context, cmd *cli.Command, path string, profiles []string) error {
	var files game.Files
	err := withProgress(ctx, "Installing", func(ctx context.Context) error { return gather(ctx, cmd, path, &files) })
	if err != nil {
		return err
	}
	in := files.Plan(ctx, profiles...)
	in.LeaveOut(func(target string) bool { return safefile.Resolve(target) == safefile.Resolve(path) })
	if in.StillAttached {
		warn("%s lies in the profile, and keeps doodads attached, which the free edition refuses: "+
			"dpad resave --detach-doodads ends that", path)
	}
	if cmd.Bool("keep-doodads") {
		in = in.KeepingDoodads()
	}
	dryRun := cmd.Bool("dry-run")
	if !dryRun {
		err := in.Run(ctx, userFiles(cmd))
		if err != nil {
			return err
		}
	}
	for _, name := range in.Missing {
		warn("%s: the doodad %q was not found, so the game will lack it", path, name)
	}
	for _, warning := range in.Warnings {
		warn("%s: %s", path, warning)
	}
	if !cmd.Bool("quiet") {
		sayInstalled(path, in, dryRun)
	}
	return nil
}

// gather adds a level, a doodad, a pack, or what a shared zip has.
func gather(ctx context.Context, cmd *cli.Command, path string, files *game.Files) error {
	// A level or a pack that was zipped by hand may have that extension too.
	if filename.Ext(path) != share.Extension || publish.Identify(ctx, path).Kind != "" {
		return files.AddFile(ctx, path, doodadDirs(cmd))
	}
	received, err := share.Open(path)
	if err != nil {
		return err
	}
	for _, member := range received.Ignored {
		warn("%s: %q has no place in the game's profile, and is left out", path, member)
	}
	return safefile.Named(path, received.AddTo(ctx, files))
}

func sayInstalled(path string, in *game.Installation, dryRun bool) {
	if len(in.Copies) == 0 {
		say("%s is up to date in %s", path, strings.Join(in.Profiles, " and "))
	}
	installed, replaced := "Installed", "Replaced"
	if dryRun {
		installed, replaced = "Would install", "Would replace"
	}
	for _, c := range in.Copies {
		if c.Replaces {
			say("%s %s", replaced, c.Path)
		} else {
			say("%s %s", installed, c.Path)
		}
	}
}
