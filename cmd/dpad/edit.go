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

// asksForChange reports whether a command has any flag but --quiet.
func asksForChange(cmd *cli.Command) bool {
	return slices.ContainsFunc(cmd.Flags, func(f cli.Flag) bool { return f.IsSet() && f.Names()[0] != "quiet" })
}

// drawingEdit changes a level or a doodad that has just been read.
type drawingEdit func(context.Context, *levelio.Drawing) error

var errSignedLevel = errors.New("it is signed, and the signature would not hold with other attachments: " +
	"--break-signature changes them all the same")

// editFiles applies the shared flags and then change to each file that a command names.
func editFiles(ctx context.Context, cmd *cli.Command, kind levelio.Kind, output string, change drawingEdit) error {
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
	case !asksForChange(cmd):
		warn("nothing to change (--touch saves all the same)")
		return nil
	}
	edit := func(ctx context.Context, d *levelio.Drawing) error {
		setText(cmd, "title", &d.Title)
		setText(cmd, "author", &d.Author)
		setSwitch(cmd, "lock", "unlock", &d.Locked)
		return change(ctx, d)
	}
	return eachFile(ctx, paths, func(path string) error {
		return editFile(ctx, cmd, kind, path, cmp.Or(output, path), edit)
	})
}

func setText(cmd *cli.Command, flag string, field *string) {
	if cmd.IsSet(flag) {
		*field = cmd.String(flag)
	}
}

// setSwitch applies a pair of flags such as --lock and --unlock.
func setSwitch(cmd *cli.Command, on, off string, field *bool) {
	if cmd.Bool(on) || cmd.Bool(off) {
		*field = cmd.Bool(on)
	}
}

func editFile(ctx context.Context, cmd *cli.Command, kind levelio.Kind, path, output string, change drawingEdit) error {
	options := levelio.SaveOptions{Close: true, File: userFiles(cmd)}
	unlock := options.File.Lock(ctx, output)
	defer unlock()
	d, err := levelio.Open(ctx, path)
	if err != nil {
		return err
	}
	defer d.Close()
	if d.Kind != kind {
		return safefile.Named(path, fmt.Errorf("it is a %s, not a %s", d.Kind, kind))
	}
	warnOfLostLayers(ctx, cmd, path, d)
	if safefile.Resolve(output) == safefile.Resolve(path) {
		options.File.Expect = d.Origin.Stamp
	}
	var saved levelio.Saved
	err = withProgress(ctx, "Saving", func(ctx context.Context) error {
		asRead := *d
		err := change(ctx, d)
		if err != nil {
			return safefile.Named(path, err)
		}
		if asRead.BreaksSignature(d) && !cmd.Bool("break-signature") {
			return safefile.Named(path, errSignedLevel)
		}
		library := doodadDirs(cmd).Library(d, pack.Place{Path: path})
		missing := publish.Prepare(d, library, publish.ForMigration)
		for _, name := range missing {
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
