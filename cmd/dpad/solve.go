package main

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/urfave/cli/v3"

	"doodlepad/doodads"
	"doodlepad/internal/safefile"
	"doodlepad/levelio"
	"doodlepad/levelio/pack"
	"doodlepad/play"
	"doodlepad/play/route"
	"doodlepad/publish"
)

func solveCommand() *cli.Command {
	return &cli.Command{
		Name:      "solve",
		Usage:     "find a way through a level, or through each level of a pack",
		ArgsUsage: "FILE",
		Description: "Prints a level's route as a keys file. Exits with 1 if no way was found, which does not prove that there is none.\n\n" + examples(
			"dpad solve Castle.level > castle.keys",
			"dpad solve --time 2m Adventure.levelpack",
		),
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "time", Usage: "give a level up after this `TIME`, such as 30s or 2m", Value: route.UsualTime.String(), Validator: validBy(parseTime)},
			&cli.UintFlag{Name: "tries", Usage: "give a level up after `N` tries instead, which is the same on any machine", Config: decimal, HideDefault: true},
			&cli.Uint64Flag{Name: "seed", Usage: "a whole number `N`: each searches in another order", Config: decimal},
			doodadDirFlag(),
			&cli.BoolFlag{Name: "json", Usage: "print one JSON object for each level"},
		},
		Action: solve,
	}
}

// parseTime takes a bare number for seconds.
func parseTime(text string) (time.Duration, error) {
	withUnit := text
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		withUnit += "s"
	}
	limit, err := time.ParseDuration(withUnit)
	if err != nil || limit <= 0 {
		return 0, fmt.Errorf("%.40q is not a time: write one such as 30s or 2m", text)
	}
	return limit, nil
}

// solver searches the levels of one file.
type solver struct {
	path    string
	options route.Options
	folders publish.Folders
	json    bool
}

func solve(ctx context.Context, cmd *cli.Command) error {
	args, err := arguments(cmd, 1, 1)
	if err != nil {
		return err
	}
	s := solver{path: args[0], folders: doodadDirs(cmd), json: cmd.Bool("json")}
	s.options = route.Options{Seed: cmd.Uint64("seed"), Tries: int(cmd.Uint("tries"))}
	if s.options.Tries <= 0 || cmd.IsSet("time") {
		s.options.Time = valid(parseTime(cmd.String("time")))
	}
	file, err := pack.OpenAny(ctx, s.path)
	if err != nil {
		return err
	}
	defer file.Close()
	if file.Pack != nil {
		return s.solvePack(ctx, file.Pack)
	}
	d := file.Drawing
	report, err := s.search(ctx, d, doodads.NewLibrary(d, s.path, s.folders...))
	if err != nil {
		return safefile.Named(s.path, err)
	}
	return s.print(report)
}

// solvePack goes on after a level that fails, and passes a survival level without an exit.
func (s solver) solvePack(ctx context.Context, file *pack.File) (failed error) {
	for _, level := range file.ListAll().Levels {
		report, err := s.searchInPack(ctx, file.Pack, level)
		if ctx.Err() != nil {
			return ctx.Err()
		} else if err != nil {
			report = &solveReport{File: s.path, Message: err.Error()}
		}
		report.Level = level.Filename
		if err := s.print(report); err != nil {
			failed = err
		}
	}
	return failed
}

func (s solver) searchInPack(ctx context.Context, p pack.Pack, level *pack.Level) (*solveReport, error) {
	d, err := level.Open(ctx)
	if err != nil {
		return nil, err
	}
	defer d.Close()
	return s.search(ctx, d, s.folders.Library(d, pack.Place{Path: level.Path, Pack: p}))
}

// solveReport is what came of one level.
type solveReport struct {
	File     string         `json:"file"`
	Level    string         `json:"level,omitempty"` // in a pack
	Found    bool           `json:"found"`
	Survival bool           `json:"survival,omitempty"` // without an exit
	Message  string         `json:"message"`
	Tries    int            `json:"tries"`
	Ticks    int            `json:"ticks,omitempty"`
	Keys     string         `json:"keys,omitempty"`
	Steps    []reportedStep `json:"steps,omitempty"`
	Missed   []reportedStep `json:"missed,omitempty"`
	Nearest  *box           `json:"nearest,omitempty"`
	LeftOut  []string       `json:"leftOut,omitempty"`
}

type reportedStep struct {
	Name   string `json:"name"`
	Tick   int    `json:"tick,omitempty"`
	Actor  string `json:"actor"`
	Place  box    `json:"place"`
	Stolen bool   `json:"stolen,omitempty"`
}

func reportSteps(steps []route.Step) (reported []reportedStep) {
	for _, step := range steps {
		reported = append(reported, reportedStep{step.Name, step.Tick, step.Actor, boxOf(step.Place), step.Stolen})
	}
	return reported
}

func (s solver) search(ctx context.Context, d *levelio.Drawing, library doodads.Library) (*solveReport, error) {
	if d.Kind != levelio.Level {
		return nil, errors.New("it is a doodad, and only a level can be played")
	}
	var result *route.Result
	err := withProgress(ctx, "Searching", func(ctx context.Context) (err error) {
		result, err = route.NewLevel(d, library).Find(ctx, s.options)
		return err
	})
	switch {
	case errors.Is(err, route.ErrNoExit) && d.Survival:
		return &solveReport{File: s.path, Survival: true, Message: "a survival level needs no way through"}, nil
	case errors.Is(err, route.ErrNoExit), errors.Is(err, route.ErrNoStart):
		return &solveReport{File: s.path, Message: err.Error()}, nil
	case err != nil:
		return nil, err
	}
	report := &solveReport{File: s.path, Tries: result.Tries, LeftOut: result.LeftOut}
	if run := result.Route; run != nil {
		report.Found, report.Message = true, "a way was found: "+run.Summary()
		report.Ticks, report.Keys, report.Steps = run.Ticks(), play.KeysFile{Holds: run.Holds}.String(), reportSteps(run.Steps)
		return report, nil
	}
	report.Message = fmt.Sprintf("no way found in %g s", s.options.Time.Seconds())
	if s.options.Tries > 0 && result.Tries >= s.options.Tries {
		report.Message = fmt.Sprintf("no way found in %s tries", count(s.options.Tries))
	}
	report.Missed, report.Nearest = reportSteps(result.Missed), new(boxOf(result.Nearest))
	return report, nil
}

func (s solver) print(r *solveReport) error {
	if !s.json {
		r.print()
	} else if err := printJSON(r); err != nil {
		return err
	}
	if !r.Found && !r.Survival {
		return errReported
	}
	return nil
}

// print writes a single level's report as a keys file, with all but the keys in comments.
func (r *solveReport) print() {
	where := "# " + r.File
	if r.Level != "" {
		where = r.File + ": " + r.Level
	}
	say("%s: %s", where, r.Message)
	if len(r.LeftOut) > 0 {
		say("%s: left out, as missing or stopped: %s", where, strings.Join(r.LeftOut, ", "))
	}
	if r.Nearest != nil {
		say("%s: %d,%d: the player came no nearer to an exit", where, r.Nearest.X, r.Nearest.Y)
	}
	for _, missed := range r.Missed {
		name := missed.Name
		if missed.Stolen {
			name += ", which a creature takes first"
		}
		say("%s: %d,%d: never reached: %s", where, missed.Place.X, missed.Place.Y, name)
	}
	if r.Level == "" {
		for line := range strings.Lines(r.Keys) {
			say("%s", strings.TrimSpace(line))
		}
	}
}
