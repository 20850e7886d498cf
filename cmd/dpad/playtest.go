package main

import (
	"context"

	"github.com/urfave/cli/v3"

	"doodlepad/levelio"
	"doodlepad/play"
	"doodlepad/play/route"
	"doodlepad/publish/check"
)

func playtestCommand() *cli.Command {
	return &cli.Command{
		Name:      "playtest",
		Usage:     "find where players get stuck, what they can skip, and which jump is too hard",
		ArgsUsage: "FILE",
		Description: "Takes a level or a pack. " +
			"Exits with 1 if no way through was found, or a pit or a dead end that is not dismissed.\n\n" +
			examples(
				"dpad playtest Castle.level",
				"dpad playtest --time 2m --json Adventure.levelpack",
			),
		Flags: searchFlags(),
		Action: func(ctx context.Context, cmd *cli.Command) error {
			return solver{isPlaytest: true}.run(ctx, cmd)
		},
	}
}

// playtestReport is what a playtest adds to a solveReport.
type playtestReport struct {
	Findings   []reportedFinding `json:"findings"`
	Exits      []reportedStep    `json:"exits,omitempty"`
	WonWithout []reportedStep    `json:"wonWithout,omitempty"`
	Tightest   *reportedJump     `json:"tightestJump,omitempty"`
	Unfinished bool              `json:"unfinished,omitempty"`

	remarks []string
}

type reportedFinding struct {
	Kind      route.Kind `json:"kind"`
	Message   string     `json:"message"`
	Place     box        `json:"place"`
	Actor     string     `json:"actor,omitempty"`
	Doodad    string     `json:"doodad,omitempty"`
	Keys      string     `json:"keys,omitempty"`
	Dismissed bool       `json:"dismissed,omitempty"`
}

type reportedJump struct {
	Ticks int `json:"ticks"`
	Place box `json:"place"`
}

func reportPlaytest(result *route.Result, level *levelio.Drawing) *playtestReport {
	r := &playtestReport{
		Findings: []reportedFinding{}, Exits: reportSteps(result.Exits), WonWithout: reportSteps(result.WonWithout),
		Unfinished: result.Unfinished,
	}
	for _, f := range result.Findings {
		r.Findings = append(r.Findings, reportedFinding{
			Kind: f.Kind, Message: f.Message, Place: boxOf(f.Place), Actor: f.Actor, Doodad: f.Doodad,
			Keys: play.KeysFile{Holds: f.Keys}.String(), Dismissed: check.IsDismissed(&f, level),
		})
	}
	if len(result.Exits) > 1 {
		r.remarks = append(r.remarks, "exits that can be reached: "+route.Names(result.Exits))
	}
	if len(result.WonWithout) > 0 {
		r.remarks = append(r.remarks, "won without: "+route.Names(result.WonWithout))
	}
	if result.Tightest != nil {
		r.Tightest = &reportedJump{result.Tightest.Window, boxOf(result.Tightest.Place)}
		r.remarks = append(r.remarks, "the tightest jump can be begun in "+result.Tightest.Time())
	}
	if result.Unfinished {
		r.remarks = append(r.remarks, "the time ran out before all was looked at")
	} else if result.Route != nil && len(result.Findings) == 0 {
		r.remarks = append(r.remarks, "no findings")
	}
	return r
}

// hasTrap also takes nil, which is the report of a plain search.
func (r *playtestReport) hasTrap() bool {
	if r == nil {
		return false
	}
	for _, f := range r.Findings {
		if f.Kind.IsTrap() && !f.Dismissed {
			return true
		}
	}
	return false
}

func (r *playtestReport) print(where string) {
	for _, f := range r.Findings {
		kind := string(f.Kind)
		if f.Dismissed {
			kind += " (dismissed)"
		}
		say("%s: %d,%d: %s: %s", where, f.Place.X, f.Place.Y, kind, f.Message)
	}
	for _, remark := range r.remarks {
		say("%s: %s", where, remark)
	}
}
