package check

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"doodlepad/doodads"
	"doodlepad/internal/geom"
	"doodlepad/levelio"
	"doodlepad/levelio/actors"
	"doodlepad/play"
	"doodlepad/play/builtin"
)

// addFix puts a built-in doodad in the middle of the view, or as near to it as the page allows.
func addFix(filename string) *Fix {
	added, _ := doodads.FindBuiltin(filename)
	return &Fix{Title: "Add " + added.Title, Change: func(d *levelio.Drawing, view image.Rectangle) {
		middle := geom.Centred(view, added.Size)
		d.Actors = d.Actors.With(actors.New(d.Actors, filename, geom.Within(middle, d.Page()).Min))
	}}
}

func (c *actorCheck) starts() {
	isOther := func(a *levelio.Actor) bool { return a.Filename != levelio.StartFlag }
	flags := slices.DeleteFunc(slices.Clone(c.level.Actors), isOther)
	if len(flags) == 0 {
		c.addOfLevel(NoStart, addFix(levelio.StartFlag), "There is no start flag")
	}
	for i, flag := range flags {
		if i > 0 {
			fix := actorsFix("Delete This Flag", func(all levelio.Actors) levelio.Actors {
				return actors.Delete(all, []string{flag.ID})
			})
			c.add(SeveralStarts, flag, fix, fmt.Sprintf("There are %d start flags, and only one can count", len(flags)))
		}
		c.startPlace(flag)
	}
}

// characterAt asks the simulation who starts at a flag, in a level of only that flag and what is linked to it.
func (c *actorCheck) characterAt(flag *levelio.Actor) *doodads.Doodad {
	bare := levelio.NewLevel(nil)
	bare.Actors = append(levelio.Actors{flag}, actors.Pick(c.level.Actors, flag.Links)...)
	return play.NewLevel(bare, c, builtin.For).Character()
}

func (c *actorCheck) startPlace(flag *levelio.Actor) {
	box := play.StartBody(c.characterAt(flag), flag.Point)
	if len(c.firesIn(box)) > 0 {
		c.add(StartInFire, flag, nil, "The player starts in fire")
	}
	aboveAnkles := box // flags are often planted in the ground
	aboveAnkles.Max.Y = max(box.Max.Y-play.HighestStep, box.Min.Y)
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
		c.addOfLevel(NoExit, addFix(doodads.ExitFlag), "There is no exit flag or goal region")
	}
}

// aboveTheDeadlyFall warns of a start or an exit that lies where the game kills the player.
func (c *actorCheck) aboveTheDeadlyFall(actor *levelio.Actor, deathLine int) {
	if (actor.Filename == levelio.StartFlag || doodads.IsExit(actor)) && actor.Point.Y > deathLine {
		const message = "%s is more than %s px below all that is drawn, where the player dies: draw something near it"
		c.add(TooLow, actor, nil, fmt.Sprintf(message, c.name(actor), humanize.Comma(play.DeadlyFall)))
	}
}

// characters checks what a start or checkpoint flag is linked to, which the game takes out of the level.
func (c *actorCheck) characters(flag *levelio.Actor) {
	own, _ := doodads.FindBuiltin(flag.Filename)
	if own == nil || own.Invisible() || own.Role != doodads.RoleStart && own.Role != doodads.RoleCheckpoint {
		return
	}
	for _, other := range actors.Pick(c.level.Actors, flag.Links) {
		if linked := c.builtin(other); linked != nil && !linked.Role.IsCharacter() {
			const format = "%s is linked to %s, which is no character: the game removes it, and may make it the player"
			message := fmt.Sprintf(format, c.name(flag), c.name(other))
			c.addAbout(other.ID, NotACharacter, flag, unlinkFix(flag, other.ID), message)
		}
	}
}
