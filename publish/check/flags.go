package check

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"doodlepad/doodads"
	"doodlepad/internal/geom"
	"doodlepad/levelio"
	"doodlepad/levelio/actors"
	"doodlepad/play"
)

// addFix puts a built-in doodad in the middle of the view, or as near to it as the page allows.
func addFix(filename string) *Fix {
	builtin, _ := doodads.FindBuiltin(filename)
	return &Fix{Title: "Add " + builtin.Title, Change: func(d *levelio.Drawing, view image.Rectangle) {
		middle := geom.Centred(view, builtin.Size)
		d.Actors = d.Actors.With(actors.New(d.Actors, filename, geom.Within(middle, d.Page()).Min))
	}}
}

func (c *actorCheck) starts() {
	flags := slices.DeleteFunc(slices.Clone(c.level.Actors), func(a *levelio.Actor) bool { return a.Filename != levelio.StartFlag })
	if len(flags) == 0 {
		c.problems = append(c.problems, Problem{Kind: NoStart, Message: "There is no start flag", Fix: addFix(levelio.StartFlag)})
	}
	for i, flag := range flags {
		if i > 0 {
			c.add(SeveralStarts, flag, actorsFix("Delete This Flag", func(all levelio.Actors) levelio.Actors { return actors.Delete(all, []string{flag.ID}) }),
				fmt.Sprintf("There are %d start flags, and only one can count", len(flags)))
		}
		c.startPlace(flag)
	}
}

func (c *actorCheck) startPlace(flag *levelio.Actor) {
	box := play.StartBody(play.DefaultPlayer(), flag.Point)
	if len(c.firesIn(box)) > 0 {
		c.add(StartInFire, flag, nil, "The player starts in fire")
	}
	aboveAnkles := box // flags are often planted in the ground
	aboveAnkles.Max.Y -= play.HighestStep
	if len(c.solidsIn(aboveAnkles)) > 0 {
		c.add(StartInSolid, flag, c.liftFix("Lift the Flag Out", flag, box), "The player starts inside something solid")
	}
}

// scriptMentions gives a custom doodad in the level the benefit of the doubt.
func (c *actorCheck) scriptMentions(word string) bool {
	for _, doodad := range c.doodads {
		if doodad != nil && doodad.Drawing != nil && strings.Contains(doodad.Drawing.Script, word) {
			return true
		}
	}
	return false
}

func (c *actorCheck) exit() {
	if !c.level.Survival && !slices.ContainsFunc(c.level.Actors, doodads.IsExit) && !c.scriptMentions("EndLevel") {
		c.problems = append(c.problems, Problem{Kind: NoExit, Message: "There is no exit flag or goal region", Fix: addFix(doodads.ExitFlag)})
	}
}

// aboveTheDeadlyFall warns of a start or an exit that lies where the game kills the player.
func (c *actorCheck) aboveTheDeadlyFall(actor *levelio.Actor, deathLine int) {
	if (actor.Filename == levelio.StartFlag || doodads.IsExit(actor)) && actor.Point.Y > deathLine {
		c.add(TooLow, actor, nil, c.name(actor)+" is more than 1,000 px below all that is drawn, where the player dies: draw something near it")
	}
}

// characters checks what a start or checkpoint flag is linked to, which the game takes out of the level.
func (c *actorCheck) characters(flag *levelio.Actor) {
	if flag.Filename != levelio.StartFlag && flag.Filename != "checkpoint-flag.doodad" {
		return
	}
	for _, other := range actors.Pick(c.level.Actors, flag.Links) {
		if builtin := c.builtin(other); builtin != nil && !builtin.Role.IsCharacter() {
			message := fmt.Sprintf("%s is linked to %s, which is no character: the game removes it, and may make it the player", c.name(flag), c.name(other))
			c.addAbout(other.ID, NotACharacter, flag, unlinkFix(flag, other.ID), message)
		}
	}
}
