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
		Description: "Prints a level's route as a keys file. " +
			"Exits with 1 if no way was found, which does not prove that there is none.\n\n" +
			examples(
				"dpad solve Castle.level > castle.keys",
				"dpad solve --time 2m Adventure.levelpack",
				"dpad solve --after into-the-cellar.keys Castle.level",
			),
		Flags: append(searchFlags(),
			&cli.StringFlag{Name: "after", Usage: "search from where the keys in this `FILE` end", TakesFile: true},
			&cli.UintFlag{
				Name: "tries", Usage: "give a level up after `N` tries instead, which is the same on any machine",
				Config: decimal, HideDefault: true,
			},
		),
		Action: solve,
	}
}

func searchFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{
			Name: "time", Usage: "give a level up after this `TIME`, such as 30s or 2m",
			Value: route.UsualTime.String(), Validator: validBy(parseTime),
		},
		&cli.Uint64Flag{Name: "seed", Usage: "a whole number `N`: each searches in another order", Config: decimal},
		doodadDirFlag(),
		&cli.BoolFlag{Name: "json", Usage: "print one JSON object for each level"},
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
	path             string
	options          route.Options
	folders          publish.Folders
	json, isPlaytest bool
}

func solve(ctx context.Context, cmd *cli.Command) (err error) {
	s := solver{options: route.Options{Tries: int(cmd.Uint("tries"))}}
	if cmd.IsSet("after") {
		s.options.After, err = readKeys(cmd.String("after"))
		if err != nil {
			return err
		}
	}
	return s.run(ctx, cmd)
}

func (s solver) run(ctx context.Context, cmd *cli.Command) error {
	args, err := arguments(cmd, 1, 1)
	if err != nil {
		return err
	}
	s.path, s.folders, s.json, s.options.Seed = args[0], doodadDirs(cmd), cmd.Bool("json"), cmd.Uint64("seed")
	if s.options.Tries <= 0 || cmd.IsSet("time") {
		s.options.Time = valid(parseTime(cmd.String("time")))
	}
	file, err := pack.OpenAny(ctx, s.path)
	if err != nil {
		return err
	}
	defer file.Close()
	if file.Pack != nil && cmd.IsSet("after") {
		return usageError(cmd, "--after is for one level, and %s is a pack", s.path)
	}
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
		err = s.print(report)
		if err != nil {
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
	*playtestReport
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
	search := route.NewLevel(d, library).Find
	if s.isPlaytest {
		search = route.NewLevel(d, library).Playtest
	}
	err := withProgress(ctx, "Searching", func(ctx context.Context) (err error) {
		result, err = search(ctx, s.options)
		return err
	})
	switch {
	case errors.Is(err, route.ErrNoExit) && d.Survival:
		return &solveReport{File: s.path, Survival: true, Message: "a survival level needs no way through"}, nil
	case errors.Is(err, route.ErrNoExit), errors.Is(err, route.ErrNoStart), errors.Is(err, route.ErrDiesFirst):
		return &solveReport{File: s.path, Message: err.Error()}, nil
	case err != nil:
		return nil, err
	}
	report := &solveReport{File: s.path, Tries: result.Tries, LeftOut: result.LeftOut}
	if s.isPlaytest {
		report.playtestReport = reportPlaytest(result, d)
	}
	run := result.Route
	if run != nil {
		report.Found, report.Message = true, "a way was found: "+run.Summary()
		keys := play.KeysFile{Holds: run.Holds, Respawn: s.options.After.Respawn}
		report.Ticks, report.Keys, report.Steps = run.Ticks(), keys.String(), reportSteps(run.Steps)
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
	if s.isPlaytest && r.playtestReport == nil { // the level could not be searched
		r.playtestReport = &playtestReport{Findings: []reportedFinding{}}
	}
	if s.json {
		err := printJSON(r)
		if err != nil {
			return err
		}
	} else {
		r.print()
	}
	if !r.Found && !r.Survival || r.hasTrap() {
		return errReported
	}
	return nil
}

// print writes a single level's report as a keys file, with all but the keys in comments.
func (r *solveReport) print() {
	where, isKeysFile := r.File, r.Level == "" && r.playtestReport == nil
	if isKeysFile {
		where = "# " + where
	} else if r.Level != "" {
		where += ": " + r.Level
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
	if r.playtestReport != nil {
		r.playtestReport.print(where)
	}
	if isKeysFile {
		for line := range strings.Lines(r.Keys) {
			say("%s", strings.TrimSpace(line))
		}
	}
}
