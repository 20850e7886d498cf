package check

import (
	"fmt"
	"slices"
	"strings"

	"doodlepad/doodads"
	"doodlepad/levelio"
)

// keys names what opens each locked door.
var keys = map[string]string{
	"door-blue.doodad":      "key-blue.doodad",
	"door-green.doodad":     "key-green.doodad",
	"door-red.doodad":       "key-red.doodad",
	"door-yellow.doodad":    "key-yellow.doodad",
	"small-key-door.doodad": "small-key.doodad",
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

var (
	electricDoors = []string{"door-electric.doodad", "electric-trapdoor.doodad"}
	powerSenders  = []string{
		"button.doodad", "button-typeB.doodad", "button-sticky.doodad", "power-source.doodad",
		"switch.doodad", "switch-down.doodad", "switch-left.doodad", "switch-right.doodad",
	}
)

// unlinkedGizmos leaves a link with only one end to the check of links.
func (c *actorCheck) unlinkedGizmos() {
	linkedTo := map[string]bool{}
	for _, actor := range c.level.Actors {
		for _, id := range actor.Links {
			linkedTo[id] = true
		}
	}
	for _, actor := range c.level.Actors {
		switch {
		case len(actor.Links) > 0 || linkedTo[actor.ID]:
		case slices.Contains(electricDoors, actor.Filename) && !isOn(actor, "opened"):
			c.add(UnlinkedGizmo, actor, nil, c.name(actor)+" never opens: link it to a button or a switch")
		case slices.Contains(powerSenders, actor.Filename):
			c.add(UnlinkedGizmo, actor, nil, c.name(actor)+" does nothing: link it to what it should power")
		}
	}
}
