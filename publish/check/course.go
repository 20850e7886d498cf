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
)

// keys names what opens each locked door.
var keys = map[string]string{
	"door-blue.doodad":      "key-blue.doodad",
	"door-green.doodad":     "key-green.doodad",
	"door-red.doodad":       "key-red.doodad",
	"door-yellow.doodad":    "key-yellow.doodad",
	"small-key-door.doodad": "small-key.doodad",
}

// addFix puts a built-in doodad in the middle of the view, or as near to it as the page allows.
func addFix(filename string) *Fix {
	builtin, _ := doodads.FindBuiltin(filename)
	return &Fix{Title: "Add " + builtin.Title, Change: func(d *levelio.Drawing, view image.Rectangle) {
		middle := geom.Centred(view, builtin.Size)
		d.Actors = d.Actors.With(actors.New(filename, geom.Within(middle, d.Page()).Min))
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
	const stepHeight = 8
	boy, _ := doodads.FindBuiltin("boy.doodad")
	side := max(boy.Size.X, boy.Size.Y)
	box := boy.Hitbox.Add(flag.Point).Add(image.Pt(43-side/2, 82-side))
	if len(c.firesIn(box)) > 0 {
		c.add(StartInFire, flag, nil, "The player starts in fire")
	}
	aboveAnkles := box // flags are often planted in the ground
	aboveAnkles.Max.Y -= stepHeight
	if len(c.solidsIn(aboveAnkles)) > 0 {
		c.add(StartInSolid, flag, c.liftFix("Lift the Flag Out", flag, box), "The player starts inside something solid")
	}
}

func isExit(actor *levelio.Actor) bool {
	return actor.Filename == "exit-flag.doodad" || actor.Filename == "reg-goal.doodad"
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
	if !slices.ContainsFunc(c.level.Actors, isExit) && !c.scriptMentions("EndLevel") {
		c.problems = append(c.problems, Problem{Kind: NoExit, Message: "There is no exit flag or goal region", Fix: addFix("exit-flag.doodad")})
	}
}

func isOn(actor *levelio.Actor, option string) bool {
	return string(actor.Options[option].Value) == "true"
}

func (c *actorCheck) lockedDoors() {
	for _, door := range c.level.Actors {
		key, locks := keys[door.Filename]
		if _, placed := c.doodads[key]; locks && !placed && !isOn(door, "unlocked") && !c.scriptMentions(key) {
			builtin, _ := doodads.FindBuiltin(key)
			c.add(DoorWithoutKey, door, addFix(key), fmt.Sprintf("%s is locked, and the level has no %s", c.name(door), builtin.Title))
		}
	}
}

func isWarpDoor(actor *levelio.Actor) bool {
	return !doodads.IsCustom(actor.Filename) && strings.Contains(actor.Filename, "warp-door")
}

// warpDoor passes over one that is locked on purpose, and takes any custom doodad for a partner.
func (c *actorCheck) warpDoor(door *levelio.Actor) {
	isPartner := func(id string) bool {
		other := c.level.Actors.Find(id)
		return other != nil && other != door && (isWarpDoor(other) || doodads.IsCustom(other.Filename))
	}
	if isWarpDoor(door) && !isOn(door, "locked (exit only)") && !slices.ContainsFunc(door.Links, isPartner) {
		c.add(LoneWarpDoor, door, nil, c.name(door)+" leads nowhere: link it to another warp door")
	}
}
