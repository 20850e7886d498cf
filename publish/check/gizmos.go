package check

import (
	"fmt"
	"slices"

	"doodlepad/doodads"
	"doodlepad/levelio"
	"doodlepad/levelio/actors"
	"doodlepad/play/builtin"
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
			needed, _ := doodads.FindBuiltin(key)
			message := fmt.Sprintf("%s is locked, and the level has no %s", c.name(door), needed.Title)
			c.add(DoorWithoutKey, door, addFix(key), message)
		}
	}
}

// warpDoor passes over one that is locked on purpose. A missing doodad may be its partner.
func (c *actorCheck) warpDoor(door *levelio.Actor) {
	if doodads.RoleOf(door.Filename) != doodads.RoleWarpDoor || isOn(door, doodads.OptionExitOnly) {
		return
	}
	isPartner := func(other *levelio.Actor) bool {
		doodad := c.doodads[other.Filename]
		return other != door && (doodad == nil || builtin.LeadsTo(doodad))
	}
	if !slices.ContainsFunc(actors.Pick(c.level.Actors, door.Links), isPartner) {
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
