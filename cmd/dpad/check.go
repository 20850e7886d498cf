package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/urfave/cli/v3"

	"doodlepad/doodads"
	"doodlepad/levelio/pack"
	"doodlepad/publish/check"
)

func checkCommand() *cli.Command {
	return &cli.Command{
		Name:      "check",
		Usage:     "list the problems of levels, doodads and packs",
		ArgsUsage: "FILE...",
		Description: "Exits with 1 if there is an error, and with 0 if there are only warnings.\n\n" + examples(
			"dpad check Castle.level Adventure.levelpack",
			"dpad check --json *.level | jq -r 'select(.errors > 0).file'",
		),
		Flags: []cli.Flag{
			doodadDirFlag(),
			jsonFlag(),
		},
		Action: func(ctx context.Context, cmd *cli.Command) error {
			paths, err := arguments(cmd, 1, 0)
			if err != nil {
				return err
			}
			return eachFile(ctx, paths, func(path string) error { return checkFile(ctx, cmd, path) })
		},
	}
}

// checkReport is the problems of one file.
type checkReport struct {
	File     string            `json:"file"`
	Errors   int               `json:"errors"`
	Warnings int               `json:"warnings"`
	Problems []reportedProblem `json:"problems"`

	all check.Problems
}

type reportedProblem struct {
	Level    string         `json:"level,omitempty"` // in a pack
	Severity check.Severity `json:"severity"`
	Kind     check.Kind     `json:"kind"`
	Message  string         `json:"message"`
	Place    *box           `json:"place,omitempty"`
	Actor    string         `json:"actor,omitempty"`
	Fix      string         `json:"fix,omitempty"`
}

func checkFile(ctx context.Context, cmd *cli.Command, path string) error {
	report := &checkReport{File: path, Problems: []reportedProblem{}}
	err := withProgress(ctx, "Checking", func(ctx context.Context) error { return report.gather(ctx, doodadDirs(cmd)) })
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if err != nil {
		report.add("", check.Failure(err))
	}
	if cmd.Bool("json") {
		err = printJSON(report)
		if err != nil {
			return err
		}
	} else {
		report.print()
	}
	if report.Errors > 0 {
		return errReported
	}
	return nil
}

func (r *checkReport) gather(ctx context.Context, folders []string) error {
	file, err := pack.OpenAny(ctx, r.File)
	if err != nil {
		return err
	}
	defer file.Close()
	if d := file.Drawing; d != nil {
		problems, err := check.Drawing(ctx, d, doodads.NewLibrary(d, r.File, folders...))
		r.add("", problems)
		return err
	}
	for _, level := range file.Pack.ListAll().Levels {
		r.add(level.Filename, check.PackLevel(ctx, file.Pack.Pack, level, folders))
	}
	return nil
}

func (r *checkReport) add(level string, problems check.Problems) {
	r.all = append(r.all, problems...)
	r.Errors = r.all.Errors()
	r.Warnings = len(r.all) - r.Errors
	for _, p := range problems {
		reported := reportedProblem{Level: level, Severity: p.Kind.Severity(),
			Kind: p.Kind, Message: p.Message, Actor: p.Actor}
		if !p.Place.Empty() {
			reported.Place = new(boxOf(p.Place))
		}
		if p.Fix != nil {
			reported.Fix = p.Fix.Title
		}
		r.Problems = append(r.Problems, reported)
	}
}

func (r *checkReport) print() {
	for _, p := range r.Problems {
		where, message := r.File, strings.TrimPrefix(p.Message, r.File+": ")
		if p.Level != "" {
			where += ": " + p.Level
			message = strings.TrimPrefix(message, p.Level+": ")
		}
		if p.Place != nil {
			where += fmt.Sprintf(": %d,%d", p.Place.X, p.Place.Y)
		}
		say("%s: %s: %s", where, p.Severity, message)
	}
	say("%s: %s", r.File, r.all.Summary())
}
