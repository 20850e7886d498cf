package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/urfave/cli/v3"

	"doodlepad/internal/safefile"
	"doodlepad/levelio"
	"doodlepad/levelio/pack"
	"doodlepad/publish"
)

// editFlags returns the flags that edit-level and edit-doodad share, around their own.
func editFlags(own ...cli.Flag) []cli.Flag {
	return slices.Concat([]cli.Flag{
		quietFlag(),
		&cli.StringFlag{Name: "title", Usage: "set the `TITLE`"},
		&cli.StringFlag{Name: "author", Usage: "set the `AUTHOR`"},
	}, own, []cli.Flag{
		&cli.BoolFlag{Name: "lock", Usage: "ask editors not to change it"},
		&cli.BoolFlag{Name: "unlock", Usage: "take that request back"},
		&cli.BoolFlag{Name: "touch", Usage: "save it, and so migrate it, even if nothing changes"},
	})
}

func quietFlag() cli.Flag {
	return &cli.BoolFlag{Name: "quiet", Aliases: []string{"q"}, Usage: "print only errors and warnings"}
}

// editFiles applies the shared flags and then change to each file that a command names.
func editFiles(ctx context.Context, cmd *cli.Command, kind levelio.Kind, output string, change func(context.Context, *levelio.Drawing) error) error {
	paths, err := arguments(cmd, 1, 0)
	switch {
	case err != nil:
		return err
	case cmd.Bool("lock") && cmd.Bool("unlock"):
		return usageError(cmd, "--lock and --unlock contradict each other")
	case output != "" && len(paths) > 1:
		return usageError(cmd, "-o takes one file")
	case namesFolder(output), kindOf(output) == levelio.Doodad, "."+kindOf(output) == pack.Extension:
		return usageError(cmd, "-o takes a level's name, and %s is none", output)
	case !slices.ContainsFunc(cmd.Flags, func(f cli.Flag) bool { return f.IsSet() && f.Names()[0] != "quiet" }):
		warn("nothing to change (--touch saves all the same)")
		return nil
	}
	return eachFile(ctx, paths, func(path string) error {
		return editFile(ctx, cmd, kind, path, cmp.Or(output, path), func(ctx context.Context, d *levelio.Drawing) error {
			setText(cmd, "title", &d.Title)
			setText(cmd, "author", &d.Author)
			d.Locked = (d.Locked || cmd.Bool("lock")) && !cmd.Bool("unlock")
			return change(ctx, d)
		})
	})
}

func setText(cmd *cli.Command, flag string, field *string) {
	if cmd.IsSet(flag) {
		*field = cmd.String(flag)
	}
}

func editFile(ctx context.Context, cmd *cli.Command, kind levelio.Kind, path, output string, change func(context.Context, *levelio.Drawing) error) error {
	options := levelio.SaveOptions{Close: true, File: userFiles(ctx, cmd)}
	defer options.File.Lock(ctx, output)()
	d, err := levelio.Open(ctx, path)
	if err != nil {
		return err
	}
	defer d.Close()
	if d.Kind != kind {
		return safefile.Named(path, fmt.Errorf("it is a %s, not a %s", d.Kind, kind))
	}
	if safefile.Resolve(output) == safefile.Resolve(path) {
		options.File.Expect = d.Origin.Stamp
	}
	var saved levelio.Saved
	err = withProgress(ctx, "Saving", func(ctx context.Context) error {
		asRead := *d
		if err := change(ctx, d); err != nil {
			return safefile.Named(path, err)
		}
		if asRead.BreaksSignature(d) && !cmd.Bool("break-signature") {
			return safefile.Named(path, errors.New("it is signed, and the signature would not hold with other attachments: --break-signature changes them all the same"))
		}
		for _, name := range publish.Prepare(d, doodadDirs(cmd).Library(d, pack.Place{Path: path}), publish.ForMigration) {
			if cmd.Bool("attach-doodads") {
				warn("%s: the doodad %q was not found, so it is not attached", path, name)
			}
		}
		saved, err = levelio.Save(ctx, output, d, options)
		return safefile.Named(path, err)
	})
	if err == nil && !cmd.Bool("quiet") {
		sayWritten(output, saved)
	}
	return err
}
