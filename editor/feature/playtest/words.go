package playtest

import (
	"errors"
	"fmt"
	"strings"

	"doodlepad/editor/words"
	"doodlepad/play/route"
)

var titles = map[route.Kind]string{
	route.DeadEnd: "Dead end", route.Pit: "Pit", route.Skip: "Skip",
	route.Tight: "Tight jump", route.Unreached: "Never reached",
}

// counted returns how many findings are not dismissed.
func (p *tester) counted() (count int) {
	for i := range p.findings {
		if !p.findings[i].isDismissed {
			count++
		}
	}
	return count
}

// headline says how the playtest stands.
func (p *tester) headline() string {
	hasRoute, findings := p.result.Route != nil, words.Counted(p.counted(), "finding")
	switch {
	case p.phase == searching && hasRoute:
		return "It can be won. Looking for traps…"
	case p.phase == searching && p.won != nil && !p.isBroken():
		return "Looking again after the edit…"
	case p.phase == searching:
		return "Looking for a way through…"
	case p.phase == stopped:
		return "Stopped before all was looked at."
	case errors.Is(p.err, route.ErrNoExit) && p.tab.Drawing().Survival:
		return "A Survival level without an exit needs no way through."
	case p.err != nil:
		return words.Sentence(p.err)
	case !hasRoute:
		return fmt.Sprintf("No way found in %g s. There may still be one.", p.limits.Time.Seconds())
	case p.cursor != nil:
		return "It can be won from there."
	case p.result.Unfinished:
		return "It can be won, with " + findings + " so far. The time ran out before all was looked at."
	case p.counted() == 0:
		return "It can be won, and nothing was found wrong."
	}
	return "It can be won, with " + findings + "."
}

func (p *tester) breakage() string {
	broken, what := p.result.Broken, "goes astray"
	tick, _ := p.parting()
	if tick == broken.Ticks() {
		what = "stops"
	}
	text := fmt.Sprintf("The route no longer wins: it %s at %s. %s", what, route.Clock(tick), broken.Cause)
	return strings.TrimSpace(text)
}
