package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/urfave/cli/v3"

	"doodlepad/internal/safefile"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/levelio/diff"
	"doodlepad/levelio/pack"
	"doodlepad/picture"
	"doodlepad/publish"
)

func diffCommand() *cli.Command {
	return &cli.Command{
		Name:      "diff",
		Usage:     "say which pixels, actors and properties differ between two files",
		ArgsUsage: "A B",
		Description: "Formats do not count. " +
			"The exit status is 0 if nothing differs, 1 if something does, and 2 on an error.\n\n" + examples(
			"dpad diff Castle.level.bak Castle.level",
			"dpad diff -o changes.png Old.level New.level",
		),
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "output", Aliases: []string{"o", "png"},
				Usage:     "draw the difference to `OUT.png`: added green, removed red, changed blue",
				TakesFile: true, Validator: picture.CheckName},
			scaleFlag(""),
		},
		Action: func(ctx context.Context, cmd *cli.Command) error {
			paths, err := arguments(cmd, 2, 2)
			if err != nil {
				return err
			}
			lines, err := differences(ctx, cmd, paths[0], paths[1])
			for _, line := range lines {
				say("%s", line)
			}
			switch {
			case err != nil:
				return &exitError{exitUsage, err} // as with diff(1), 1 only ever means that they differ
			case len(lines) > 0:
				return errReported
			}
			return nil
		},
	}
}

func differences(ctx context.Context, cmd *cli.Command, pathA, pathB string) (lines []string, err error) {
	first, err := pack.OpenAny(ctx, pathA)
	if err != nil {
		return nil, err
	}
	defer first.Close()
	if first.Pack != nil && cmd.IsSet("output") {
		return nil, errors.New("a picture shows the difference of two drawings: extract the packs' levels first")
	}
	if first.Pack != nil {
		return packDifferences(ctx, first.Pack, pathB)
	}
	a := first.Drawing
	b, err := levelio.Open(ctx, pathB)
	if err != nil {
		return nil, err
	}
	defer b.Close()
	err = withProgress(ctx, "Comparing", func(ctx context.Context) error {
		report, err := diff.Compare(ctx, a, b)
		damage, ok := errors.AsType[*chunk.DamagedError](err)
		if ok {
			_, inA := diff.Compare(ctx, a, a)
			if inA != nil {
				return safefile.Named(pathA, inA)
			}
			return safefile.Named(pathB, damage)
		}
		lines = reportLines(report, "", a.Kind == levelio.Doodad)
		if err != nil || !cmd.IsSet("output") {
			return err
		}
		return drawDifference(ctx, cmd, a, b, report)
	})
	return lines, err
}

// drawDifference shows the first layer that differs.
func drawDifference(ctx context.Context, cmd *cli.Command, a, b *levelio.Drawing, report diff.Report) error {
	layer := 0
	if len(report.Pixels) > 0 {
		layer = report.Pixels[0].Layer
	}
	pair, err := diff.NewPair(ctx, a, b, layer)
	if err != nil {
		return err
	}
	shown := &levelio.Drawing{Header: b.Header, Layers: []levelio.Layer{{Pixels: pair}}}
	shown.Palette = diff.Legend()
	export := publish.Export{Scale: valid(picture.ParseScale(cmd.String("scale"))), Files: userFiles(cmd)}
	_, err = export.Save(ctx, shown, cmd.String("output"))
	return safefile.Named(cmd.String("output"), err)
}

func reportLines(report diff.Report, prefix string, nameLayers bool) (lines []string) {
	lines = append(lines, changeLines(prefix+"property ", report.Properties)...)
	lines = append(lines, changeLines(prefix+"actor ", report.Actors)...)
	lines = append(lines, changeLines(prefix+"attachment ", report.Attachments)...)
	for _, p := range report.Pixels {
		subject := "pixels"
		if p.Name != "" {
			subject = fmt.Sprintf("pixels of layer %.60q", p.Name)
		} else if nameLayers {
			subject = fmt.Sprint("pixels of layer ", p.Layer)
		}
		lines = append(lines, fmt.Sprintf("%s%s: %s added, %s removed, %s changed, within %s",
			prefix, subject, count(p.Added), count(p.Removed), count(p.Changed), boxOf(p.Bounds)))
	}
	return lines
}

func changeLines(prefix string, changes []diff.Change) (lines []string) {
	brief := func(value string) string {
		short := fmt.Sprintf("%.100s", value)
		if short != value {
			return short + "…"
		}
		return value
	}
	for _, c := range changes {
		what := brief(c.A) + " → " + brief(c.B)
		if c.A == "" {
			what = "added " + brief(c.B)
		} else if c.B == "" {
			what = "removed " + brief(c.A)
		}
		lines = append(lines, prefix+c.Name+": "+what)
	}
	return lines
}

func packDifferences(ctx context.Context, a *pack.File, pathB string) (lines []string, err error) {
	b, err := pack.Open(pathB)
	if err != nil {
		return nil, err
	}
	defer b.Close()
	own, levels, err := pack.Compare(ctx, a.Pack, b.Pack)
	lines = changeLines("", own)
	for _, level := range levels {
		lines = append(lines, reportLines(level.Report, level.Filename+": ", false)...)
	}
	return lines, err
}
