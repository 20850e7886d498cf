// Package builtin is what the game's own doodads do, as our own Go behaviours.
package builtin

import (
	"cmp"
	"time"

	"doodlepad/doodads"
	"doodlepad/play"
)

var (
	// frame is the ticks of one frame of an animation.
	frame = play.ClockTicks(100 * time.Millisecond)
	// thought is the ticks between two thoughts of a creature.
	thought = play.TimerTicks(100 * time.Millisecond)
)

// For returns the behaviour of an actor of a built-in doodad.
func For(info *play.Info) play.Behaviour {
	doodad := info.Doodad.Builtin
	is := func(option string) bool { return info.Option(option) == "true" }
	colour, still := doodad.Tags["color"], is(doodads.OptionStill)
	switch doodad.Role {
	case doodads.RoleBoy:
		return walker{}
	case doodads.RoleStart:
		return startFlag{}
	case doodads.RoleExit:
		return exit{}
	case doodads.RoleFireRegion:
		return fireRegion{cause: "You touched " + cmp.Or(info.Option(doodads.OptionHazardName), "fire") + "."}
	case doodads.RoleCheckpoint:
		if doodad.Invisible() {
			return checkpointRegion{}
		}
		return checkpointFlag{}
	case doodads.RoleSolidRegion:
		return solidRegion{}
	case doodads.RoleStallRegion:
		return stallRegion{}
	case doodads.RoleClockReset:
		return clockRegion{}
	case doodads.RoleCameraFocus:
		return cameraFocus{}
	case doodads.RolePowerSource:
		return powerSource{}
	case doodads.RoleKey:
		return pickup{name: info.Filename, falls: is(doodads.OptionFalls)}
	case doodads.RoleSmallKey, doodads.RoleGem:
		return pickup{name: info.Filename, count: 1, falls: is(doodads.OptionFalls)}
	case doodads.RoleLockedDoor:
		return lockedDoor{key: doodad.Needs, unlocked: is(doodads.OptionUnlocked)}
	case doodads.RoleSmallKeyDoor:
		return lockedDoor{key: doodad.Needs, takesKey: true, unlocked: is(doodads.OptionUnlocked)}
	case doodads.RoleTotem:
		return totem{gem: doodad.Needs, full: is(doodads.OptionFull)}
	case doodads.RoleButton:
		return button{}
	case doodads.RoleStickyButton:
		return stickyButton{}
	case doodads.RoleSwitch:
		return powerSwitch{}
	case doodads.RoleElectricDoor:
		return electricDoor{opened: is(doodads.OptionOpened)}
	case doodads.RoleElectricTrapdoor:
		return electricDoor{trapdoor: true, opened: is(doodads.OptionOpened)}
	case doodads.RoleStateButton:
		return stateButton{}
	case doodads.RoleStateBlock:
		return stateBlock{solidWhenOn: doodad.Filename == "state-block-orange.doodad"}
	case doodads.RoleTrapdoor:
		direction := doodad.Tags["direction"]
		return trapdoor{
			sideways: direction == "left" || direction == "right",
			far:      direction == "left" || direction == "up",
		}
	case doodads.RoleCrumblyFloor:
		return crumblyFloor{}
	case doodads.RoleWarpDoor:
		return newWarpDoor(colour, is(doodads.OptionExitOnly))
	case doodads.RoleBox:
		return box{}
	case doodads.RoleAnvil:
		return anvil{}
	case doodads.RoleAzulian:
		return newAzulian(colour, still)
	case doodads.RoleThief:
		return thief{still: still}
	case doodads.RoleBird:
		return bird{blue: colour == "blue", still: still}
	case doodads.RoleSnake:
		return snake{still: still}
	case doodads.RoleCrusher:
		return crusher{still: still}
	}
	return play.Inert{}
}

// The phases of all that has only two. On is open, down, full or used.
const (
	off uint8 = iota
	on
)

func phaseOf(isOn bool) uint8 {
	if isOn {
		return on
	}
	return off
}

// twoPhases is the base of a doodad that looks active while it is on.
type twoPhases struct{ play.Inert }

func (twoPhases) Look(_ *play.World, self *play.Actor) play.Look {
	return play.Look{Active: self.Phase == on}
}

// byPlayer reports whether a touch is the player's settled one.
func byPlayer(touch *play.Touch) bool { return touch.Settled && touch.Other.Is(play.Player) }

// blocksMobile reports whether a touch is one that "blocks mobiles" refuses.
func blocksMobile(self *play.Actor, touch *play.Touch) bool {
	return touch.Other.Is(play.Mobile) && touch.InHitbox(self)
}

func publish(w *play.World, self *play.Actor, name string, isOn bool) {
	w.Publish(self, play.Message{Name: name, On: isOn})
}

// crush kills the player, and destroys any other mobile that can be.
func crush(w *play.World, other *play.Actor, cause string) {
	if other.Is(play.Player) {
		w.Kill(cause)
	} else if other.Is(play.Mobile) && !other.Is(play.Invulnerable) {
		w.Destroy(other)
	}
}

// standOn grounds an actor, with the foot of its hitbox at y.
func standOn(w *play.World, a *play.Actor, y int32) {
	a.Y = y - int32(a.Hitbox.Y) - int32(a.Hitbox.H)
	w.SetGrounded(a, true)
}

func returnToStart(w *play.World, self *play.Actor) {
	self.MoveTo(w.Info(self).Point)
	w.SetGrounded(self, false)
	self.VX, self.VY = 0, 0
}

func abs(n int32) int32 { return max(n, -n) }
