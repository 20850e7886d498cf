package main

import (
	"context"
	"fmt"
	"path/filepath"
	"strconv"
	"time"

	"github.com/adrg/xdg"
	"github.com/urfave/cli/v3"

	"doodlepad/internal/safefile"
	"doodlepad/internal/versions"
	"doodlepad/levelio"
	"doodlepad/publish"
)

func versionsCommand() *cli.Command {
	return &cli.Command{
		Name:      "versions",
		Usage:     "list what a file was before dpad or the editor replaced it",
		ArgsUsage: "FILE",
		Description: "Each version is a plain file, which any command can read.\n\n" + examples(
			"dpad versions Castle.level",
			"dpad versions --restore 1 Castle.level",
		),
		Flags: []cli.Flag{
			&cli.Uint16Flag{Name: "restore", Usage: "put version number `N` back; the present file becomes a version",
				HideDefault: true, Config: decimal},
			forceFlag(),
		},
		Action: func(ctx context.Context, cmd *cli.Command) error {
			args, err := arguments(cmd, 1, 1)
			if err != nil {
				return err
			}
			path, files := args[0], userFiles(cmd)
			kept, err := publish.Versions(ctx, files.Keep.Store, path)
			number := int(cmd.Uint16("restore"))
			switch {
			case err != nil:
				return err
			case cmd.IsSet("restore") && (number < 1 || number > len(kept)):
				return fmt.Errorf("%s has no version %d: it has %d", path, number, len(kept))
			case cmd.IsSet("restore"):
				return restore(files, path, kept[number-1])
			case len(kept) == 0:
				say("%s has no earlier versions", path)
				return nil
			}
			return listVersions(ctx, kept)
		},
	}
}

func restore(files safefile.Options, path string, version versions.Version) error {
	err := files.Restore(path, version)
	if err == nil {
		say("%s is again as it was saved on %s", path, version.Saved.Format(time.DateTime))
	}
	return err
}

func listVersions(ctx context.Context, kept []versions.Version) error {
	t := newTable()
	t.row("N", "SAVED", "REPLACED", "SIZE", "TITLE", "FILE")
	for i, version := range kept {
		title := publish.Identify(ctx, version.Path).Title
		saved, replaced := version.Saved.Format(time.DateTime), version.Replaced.Format(time.DateTime)
		t.row(strconv.Itoa(i+1), saved, replaced, byteSize(version.Size), title, version.Path)
	}
	return t.Flush()
}

// warnOfLostLayers names the version that has a level's layers, if the game's editor has dropped them.
func warnOfLostLayers(ctx context.Context, cmd *cli.Command, path string, d *levelio.Drawing) {
	if !publish.MayHaveLostLayers(d) {
		return
	}
	store := userFiles(cmd).Keep.Store
	version, found := publish.VersionWithLayers(ctx, store, path, publish.IdentityOf(d))
	if found {
		warn("%s: %s (dpad versions lists it)", path, publish.LostLayersNote(version))
	}
}

// forceFlag is for every command that can write over another drawing.
func forceFlag() cli.Flag {
	return &cli.BoolFlag{Name: "force",
		Usage: "replace another drawing even if it cannot be kept as an earlier version"}
}

// userFiles is how a command writes: it keeps whatever it replaces, and says so if that is a different drawing.
func userFiles(cmd *cli.Command) safefile.Options {
	files := publish.UserFiles(filepath.Join(xdg.StateHome, "doodlepad"))
	check := files.Keep.Check
	files.Keep.Check = func(r safefile.Replacement) error {
		err := check(r)
		if err == nil || cmd.Bool("force") {
			return nil
		}
		return fmt.Errorf("%w, or use --force", err)
	}
	files.Keep.Done = sayReplaced
	return files
}

func sayReplaced(r safefile.Replacement) {
	switch {
	case r.Err != nil:
		warn("%s: its earlier version was not kept: %v", r.Path, r.Err)
	case r.Other != "":
		warn("%s: replaced a different %s; dpad versions --restore 1 brings it back", r.Path, r.Other)
	}
}
