package main

import (
	"context"
	"errors"

	"github.com/urfave/cli/v3"

	"doodlepad/levelio/chunk"
	"doodlepad/levelio/migrate"
)

func resaveCommand() *cli.Command {
	return &cli.Command{
		Name:      "resave",
		Usage:     "migrate levels, doodads and packs to today's format",
		ArgsUsage: "FILE|FOLDER...",
		Description: "Every chunk is encoded anew, " +
			"and the result is read back and compared before it replaces anything.\n" +
			"A file whose format changes is first kept as NAME.bak.\n\n" + examples(
			"dpad resave Castle.level",
			"dpad resave --dry-run ~/.config/doodle",
			"dpad resave --chunks rle -o Small.level Castle.level",
			"dpad resave --salvage -o Rescued.level Broken.level",
		),
		Flags: []cli.Flag{
			chunksFlag("that of each file, or points for an old one"),
			&cli.StringFlag{Name: "output", Aliases: []string{"o"},
				Usage:     "write to `OUT` (a folder, for several files) and leave the original",
				TakesFile: true, Validator: checkOutput},
			&cli.BoolFlag{Name: "dry-run", Aliases: []string{"n"}, Usage: "only show what would change"},
			&cli.BoolFlag{Name: "no-backup", Usage: "keep no NAME.bak"},
			&cli.BoolFlag{Name: "salvage",
				Usage: "keep what can be read of a damaged file, and list what was lost; needs -o"},
			&cli.BoolFlag{Name: "break-signature", Usage: "migrate signed packs too, whose signatures will not hold"},
			detachFlag(),
			doodadDirFlag(),
			forceFlag(),
		},
		Action: resave,
	}
}

func chunksFlag(byDefault string) cli.Flag {
	return &cli.StringFlag{
		Name: "chunks", DefaultText: byDefault,
		Usage: "chunk `ENCODING`: points (game 0.13.2 and later), " +
			"rle (far smaller; 0.14.1 and later) or json (0.13.0 to 0.14.0)",
		Validator: validBy(chunk.ParseEncoding),
	}
}

func resave(ctx context.Context, cmd *cli.Command) error {
	paths, err := arguments(cmd, 1, 0)
	if err != nil {
		return err
	}
	options := doodadDirs(cmd).Migration(cmd.Bool("detach-doodads"))
	options.Files = userFiles(cmd)
	options.Encoding = chunk.Encoding(cmd.String("chunks"))
	options.DryRun = cmd.Bool("dry-run")
	options.NoBackup = cmd.Bool("no-backup")
	options.Salvage = cmd.Bool("salvage")
	options.BreakSignature = cmd.Bool("break-signature")
	if options.Salvage && cmd.String("output") == "" {
		return usageError(cmd, "--salvage needs -o OUT, so that the original stays")
	}
	jobs, err := resaveJobs(ctx, cmd, paths)
	if err != nil {
		return err
	}
	var results []migrate.Result
	cancelled := withProgress(ctx, "Migrating", func(ctx context.Context) error {
		results = migrate.All(ctx, jobs, options)
		return ctx.Err()
	})
	if cancelled != nil && len(results) == 0 {
		return cancelled
	}
	return errors.Join(cancelled, printResults(results, options.DryRun))
}

func resaveJobs(ctx context.Context, cmd *cli.Command, paths []string) (jobs []migrate.Job, err error) {
	output := cmd.String("output")
	for _, path := range paths {
		switch {
		case isFolder(path):
			found, err := migrate.Find(ctx, path, output)
			if err != nil {
				return nil, err
			}
			jobs = append(jobs, found...)
		case namesFolder(output):
			jobs = append(jobs, migrate.Into(output, path))
		case output != "" && len(paths) > 1:
			return nil, usageError(cmd, "with several files, -o must name a folder that exists, or end in /")
		default:
			jobs = append(jobs, migrate.Job{Path: path, Output: output})
		}
	}
	err = migrate.CheckOutputs(jobs)
	if err != nil {
		return nil, usageError(cmd, "%v", err)
	}
	return jobs, nil
}

func printResultTable(results []migrate.Result, dryRun bool) error {
	t := newTable()
	t.row("FILE", "BEFORE", "SIZE", "AFTER", "SIZE", "RESULT")
	for _, r := range results {
		sizeAfter, outcome := "", r.Outcome.Label(dryRun)
		if r.After.Size > 0 {
			sizeAfter = byteSize(r.After.Size)
		}
		if r.Output != "" && r.Err == nil {
			outcome += " as " + r.Output
		}
		if r.Backup != "" {
			outcome += "; original kept as " + r.BackupName()
		}
		t.row(r.Path, r.Before.Format, byteSize(r.Before.Size), r.After.Format, sizeAfter, outcome)
	}
	return t.Flush()
}

func printResults(results []migrate.Result, dryRun bool) (failed error) {
	onlyAFailure := len(results) == 1 && results[0].Outcome == migrate.Failed
	if len(results) > 0 && !onlyAFailure {
		failed = printResultTable(results, dryRun)
	}
	for _, r := range results {
		for _, lost := range r.Lost {
			say("%s: lost %s", r.Path, lost)
		}
		for _, note := range r.Notes {
			warn("%s: %s", r.Path, note)
		}
		if errors.Is(r.Err, migrate.ErrSigned) {
			warn("%v, so it is skipped (--break-signature migrates it)", r.Err)
		} else if r.Err != nil {
			complain(r.Err)
		}
		if r.Outcome == migrate.Failed {
			failed = errReported
		}
	}
	if len(results) != 1 {
		say("%s", migrate.Summary(results, dryRun))
	}
	return failed
}
