package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v3"

	"doodlepad/doodads"
	"doodlepad/internal/safefile"
	"doodlepad/levelio"
	"doodlepad/paper"
	"doodlepad/publish/check"
	"doodlepad/publish/course"
)

func scanCommand() *cli.Command {
	return &cli.Command{
		Name:      "scan",
		Usage:     "make a level of a photo of a drawing on paper",
		ArgsUsage: "PHOTO OUT.level",
		Description: "The main pen and dark lines become solid. Beside them red is fire, blue is water, and the\n" +
			"rest is decoration. The width, the start and the exit are chosen by playing the level.\n\n" + examples(
			"dpad scan IMG_0042.jpg Cave.level",
			"dpad scan --width 4000 --role green=solid --faint 50 IMG_0042.jpg Cave.level",
		),
		Flags: []cli.Flag{
			&cli.IntFlag{
				Name: "width", Usage: "the page's width in `PX`", DefaultText: "where the player gets furthest",
				Config: decimal, Validator: checkRange(paper.MinWidth, paper.MaxWidth),
			},
			&cli.IntFlag{Name: "faint", Usage: "keep fewer or more faint lines: `N` from -100 to 100",
				Config: decimal, Validator: checkRange(-100, 100)},
			&cli.StringSliceFlag{Name: "role", Usage: "what a pen does, as `PEN=ROLE`: " +
				"solid, semisolid, slippery, fire, water, decoration or none"},
			&cli.StringFlag{Name: "title", Aliases: []string{"t"}, Usage: "the level's `TITLE`",
				DefaultText: "the photo's name"},
			forceFlag(),
		},
		Action: scan,
	}
}

func checkRange(least, most int) func(int) error {
	return func(n int) error {
		if n < least || n > most {
			return fmt.Errorf("it is from %d to %d", least, most)
		}
		return nil
	}
}

func parseRoles(settings []string) (map[string]paper.Role, error) {
	roles := map[string]paper.Role{}
	for _, setting := range settings {
		pen, role, _ := strings.Cut(strings.ToLower(setting), "=")
		if !slices.Contains(paper.PenNames, pen) || !slices.Contains(paper.Roles, paper.Role(role)) {
			return nil, fmt.Errorf("%.40q is not PEN=ROLE: the pens are %v, and the roles %v",
				setting, paper.PenNames, paper.Roles)
		}
		roles[pen] = paper.Role(role)
	}
	return roles, nil
}

func scan(ctx context.Context, cmd *cli.Command) error {
	args, err := arguments(cmd, 2, 2)
	if err != nil {
		return err
	}
	input, output := args[0], args[1]
	if kindOf(output) != levelio.Level {
		return usageError(cmd, "%s: a level's name ends in .level", output)
	}
	options := paper.Options{Width: cmd.Int("width")}
	options.Roles, err = parseRoles(cmd.StringSlice("role"))
	if err != nil {
		return usageError(cmd, "%v", err)
	}
	photo, err := paper.Open(input)
	if err != nil {
		return err
	}
	sheet, err := photo.Read(ctx, photo.FindSheet())
	if err != nil {
		return safefile.Named(input, err)
	}
	drawing := sheet.Trace(float64(cmd.Int("faint")) / 100)
	planned, err := course.Plan(ctx, drawing, course.Wishes{Options: options})
	if err != nil {
		return safefile.Named(input, err)
	}
	level := planned.Level
	level.Title = cmp.Or(cmd.String("title"), level.Title)
	level.UUID = "" // saving derives one from the content, so a Makefile gives the same file each time
	saved, err := levelio.Save(ctx, output, level, levelio.SaveOptions{File: userFiles(cmd)})
	if err != nil {
		return err
	}
	sayWritten(output, saved)
	reportChoices(drawing, options, planned)
	problems, err := check.Drawing(ctx, level, doodads.Library{})
	if len(problems) > 0 {
		report := checkReport{File: output}
		report.add("", problems)
		report.print()
	}
	return err
}

func reportChoices(drawing *paper.Drawing, options paper.Options, planned *course.Course) {
	var roles []string
	for _, pen := range drawing.Pens {
		roles = append(roles, fmt.Sprintf("%s=%s", pen.Name, options.RoleOf(pen)))
	}
	size := planned.Level.PageSize
	say("  %d×%d px; pens: %s", size.X, size.Y, strings.Join(roles, " "))
	switch {
	case planned.Start == nil:
		warn("the player has no safe place to stand, so there are no flags: try another --width")
	case planned.Exit == nil:
		warn("the player cannot get away from the start, so there is no exit: try another --width")
	default:
		say("  start at %d,%d; exit at %d,%d; the player gets to %.0f%% of the floors",
			planned.Start.X, planned.Start.Y, planned.Exit.X, planned.Exit.Y, 100*planned.Share)
	}
	if !drawing.HasFloor(options) {
		warn("nothing is solid: to stand on a pen's lines, add --role %s=solid", drawing.Pens[0].Name)
	}
}
