package check

import (
	"fmt"
	"slices"

	"doodlepad/doodads"
	"doodlepad/levelio"
)

func isOn(actor *levelio.Actor, option string) bool {
	return string(actor.Options[option].Value) == "true"
}

func (c *actorCheck) lockedDoors() {
	for _, door := range c.level.Actors {
		lock, _ := doodads.FindBuiltin(door.Filename)
		if lock == nil || !lock.Role.IsLocked() || isOn(door, doodads.OptionUnlocked) {
			continue
		}
		key := lock.Needs
		if _, placed := c.doodads[key]; !placed && !c.scriptMentions(key) {
			builtin, _ := doodads.FindBuiltin(key)
			c.add(DoorWithoutKey, door, addFix(key), fmt.Sprintf("%s is locked, and the level has no %s", c.name(door), builtin.Title))
		}
	}
}

func isWarpDoor(actor *levelio.Actor) bool {
	return doodads.RoleOf(actor.Filename) == doodads.RoleWarpDoor
}

// warpDoor passes over one that is locked on purpose, and takes any custom doodad for a partner.
func (c *actorCheck) warpDoor(door *levelio.Actor) {
	isPartner := func(id string) bool {
		other := c.level.Actors.Find(id)
		return other != nil && other != door && (isWarpDoor(other) || doodads.IsCustom(other.Filename))
	}
	if isWarpDoor(door) && !isOn(door, doodads.OptionExitOnly) && !slices.ContainsFunc(door.Links, isPartner) {
		c.add(LoneWarpDoor, door, nil, c.name(door)+" leads nowhere: link it to another warp door")
	}
}

// unlinkedGizmos leaves a link with only one end to the check of links.
func (c *actorCheck) unlinkedGizmos() {
	linkedTo := map[string]bool{}
	for _, actor := range c.level.Actors {
		for _, id := range actor.Links {
			linkedTo[id] = true
		}
	}
	for _, actor := range c.level.Actors {
		switch role := doodads.RoleOf(actor.Filename); {
		case len(actor.Links) > 0 || linkedTo[actor.ID]:
		case role.IsElectric() && !isOn(actor, doodads.OptionOpened):
			c.add(UnlinkedGizmo, actor, nil, c.name(actor)+" never opens: link it to a button or a switch")
		case role.OnlySendsPower():
			c.add(UnlinkedGizmo, actor, nil, c.name(actor)+" does nothing: link it to what it should power")
		}
	}
}
