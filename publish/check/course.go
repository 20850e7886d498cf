package check

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"doodlepad/doodads"
	"doodlepad/editor/document"
	"doodlepad/editor/playtest"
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
	title := "Add " + builtin.Title
	return &Fix{title, func(doc *document.Document, view image.Rectangle) error {
		return doc.Update(title, func(d *levelio.Drawing) {
			middle := geom.Centred(view, builtin.Size)
			d.Actors = d.Actors.With(actors.New(filename, geom.Within(middle, d.Page()).Min))
		})
	}}
}

func (c *castCheck) starts() {
	starts := playtest.Starts(c.level)
	if len(starts) == 0 {
		c.problems = append(c.problems, Problem{Kind: NoStart, Message: "There is no start flag", Fix: addFix(levelio.StartFlag)})
	}
	for i, start := range starts {
		flag := start.Flag
		if i > 0 {
			c.add(SeveralStarts, flag, actorsFix("Delete This Flag", func(all levelio.Actors) levelio.Actors { return actors.Delete(all, []string{flag.ID}) }),
				fmt.Sprintf("There are %d start flags, and only one can count", len(starts)))
		}
		if start.InFire {
			c.add(StartInFire, flag, nil, "The player starts in fire")
		}
		if start.InSolid {
			var fix *Fix
			if start.ToRoom != (image.Point{}) {
				fix = moveFix("Lift the Flag Out", flag, start.ToRoom)
			}
			c.add(StartInSolid, flag, fix, "The player starts inside something solid")
		}
	}
}

// scriptMentions gives a custom doodad in the level the benefit of the doubt.
func (c *castCheck) scriptMentions(word string) bool {
	for _, doodad := range c.doodads {
		if doodad != nil && doodad.Drawing != nil && strings.Contains(doodad.Drawing.Script, word) {
			return true
		}
	}
	return false
}

func (c *castCheck) exit() {
	if !slices.ContainsFunc(c.level.Actors, func(a *levelio.Actor) bool { return playtest.IsExit(a.Filename) }) && !c.scriptMentions("EndLevel") {
		c.problems = append(c.problems, Problem{Kind: NoExit, Message: "There is no exit flag or goal region", Fix: addFix("exit-flag.doodad")})
	}
}

func isOn(actor *levelio.Actor, option string) bool {
	return string(actor.Options[option].Value) == "true"
}

func (c *castCheck) lockedDoors() {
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
func (c *castCheck) warpDoor(door *levelio.Actor) {
	isPartner := func(id string) bool {
		other := c.level.Actors.Find(id)
		return other != nil && other != door && (isWarpDoor(other) || doodads.IsCustom(other.Filename))
	}
	if isWarpDoor(door) && !isOn(door, "locked (exit only)") && !slices.ContainsFunc(door.Links, isPartner) {
		c.add(LoneWarpDoor, door, nil, c.name(door)+" leads nowhere: link it to another warp door")
	}
}
