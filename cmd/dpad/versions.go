package main

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"github.com/adrg/xdg"
	"github.com/urfave/cli/v3"

	"doodlepad/internal/filename"
	"doodlepad/internal/safefile"
	"doodlepad/internal/versions"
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
			&cli.Uint16Flag{Name: "restore", Usage: "put version number `N` back; the present file becomes a version", HideDefault: true, Config: decimal},
			forceFlag(),
		},
		Action: func(ctx context.Context, cmd *cli.Command) error {
			args, err := arguments(cmd, 1, 1)
			if err != nil {
				return err
			}
			path := args[0]
			kept, err := safefile.Versions(path)
			number := int(cmd.Uint16("restore"))
			switch {
			case err != nil:
				return err
			case cmd.IsSet("restore") && (number < 1 || number > len(kept)):
				return fmt.Errorf("%s has no version %d: it has %d", path, number, len(kept))
			case cmd.IsSet("restore"):
				return restore(path, kept[number-1])
			case len(kept) == 0:
				say("%s has no earlier versions", path)
				return nil
			}
			return listVersions(ctx, kept)
		},
	}
}

func restore(path string, version versions.Version) error {
	err := safefile.Restore(path, version)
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
		t.row(strconv.Itoa(i+1), version.Saved.Format(time.DateTime), version.Replaced.Format(time.DateTime), byteSize(version.Size), title, version.Path)
	}
	return t.Flush()
}

// forceFlag is for every command that can write over another drawing.
func forceFlag() cli.Flag {
	return &cli.BoolFlag{Name: "force", Usage: "replace another drawing even if it cannot be kept as an earlier version"}
}

// keepVersions has a command keep whatever it replaces, and say so if that is a different drawing.
func keepVersions(ctx context.Context, cmd *cli.Command) (context.Context, error) {
	safefile.KeepVersions(safefile.Keeping{
		Store: versions.In(filepath.Join(xdg.StateHome, "doodlepad")),
		Check: func(r safefile.Replacement) error {
			if r.Err == nil || r.Expected || cmd.Bool("force") || !holdsDrawing(ctx, r.Path) {
				return nil
			}
			return fmt.Errorf("it is not replaced, since it cannot be kept as an earlier version (%w): remove it, or use --force", r.Err)
		},
		Done: func(r safefile.Replacement) { sayReplaced(ctx, r) },
	})
	return ctx, nil
}

// holdsDrawing goes by the name too, since a damaged drawing may still be salvaged.
func holdsDrawing(ctx context.Context, path string) bool {
	return slices.Contains([]string{".level", ".doodad", ".levelpack"}, filename.Ext(path)) || publish.Identify(ctx, path).Kind != ""
}

func sayReplaced(ctx context.Context, r safefile.Replacement) {
	if r.Err != nil {
		warn("%s: its earlier version was not kept: %v", r.Path, r.Err)
		return
	}
	if r.Expected {
		return
	}
	if old := publish.Identify(ctx, r.Version); old.Kind != "" && !old.SameDrawing(publish.Identify(ctx, r.Path)) {
		warn("%s: replaced a different %s, %q; dpad versions --restore 1 brings it back", r.Path, old.Kind, old.Title)
	}
}
