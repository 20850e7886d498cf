// Package builtin is what the game's own doodads do, as our own Go behaviours.
package builtin

import (
	"cmp"
	"slices"
	"strings"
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
	name := strings.TrimSuffix(info.Filename, doodads.Ext)
	is := func(option string) bool { return info.Option(option) == "true" }
	still := is("No A.I.")
	family, colour := name, ""
	if i := strings.LastIndex(name, "-"); i >= 0 && slices.Contains([]string{"blue", "blu", "green", "orange", "red", "white", "yellow"}, name[i+1:]) {
		family, colour = name[:i], name[i+1:]
	}
	switch family {
	case "boy":
		return walker{}
	case "exit-flag", "reg-goal":
		return exit{}
	case "reg-fire":
		return fireRegion{cause: "You touched " + cmp.Or(info.Option("name"), "fire") + "."}
	case "checkpoint-flag", "reg-checkpoint":
		return checkpoint{isFlag: family == "checkpoint-flag"}
	case "reg-solid-64":
		return solidRegion{}
	case "reg-stall-250":
		return stallRegion{}
	case "reg-reset-timer":
		return clockRegion{}
	case "camera-focus":
		return cameraFocus{}
	case "power-source":
		return powerSource{}
	case "key":
		return pickup{name: info.Filename, falls: is("has gravity")}
	case "small-key", "gem":
		return pickup{name: info.Filename, count: 1, falls: is("has gravity")}
	case "door":
		return lockedDoor{key: "key-" + colour + doodads.Ext, unlocked: is("unlocked")}
	case "small-key-door":
		return lockedDoor{key: "small-key" + doodads.Ext, takesKey: true, unlocked: is("unlocked")}
	case "gem-totem":
		return totem{gem: "gem-" + colour + doodads.Ext, full: is("has gemstone")}
	case "button", "button-typeB":
		return button{}
	case "button-sticky":
		return stickyButton{}
	case "switch", "switch-down", "switch-left", "switch-right":
		return powerSwitch{}
	case "door-electric", "electric-trapdoor":
		return electricDoor{trapdoor: family == "electric-trapdoor", opened: is("opened")}
	case "state-button":
		return stateButton{}
	case "state-block":
		return stateBlock{solidWhenOn: colour == "orange"}
	case "trapdoor-down", "trapdoor-up", "trapdoor-left", "trapdoor-right":
		return trapdoor{sideways: strings.HasSuffix(name, "t"), far: family == "trapdoor-up" || family == "trapdoor-left"}
	case "crumbly-floor":
		return crumblyFloor{}
	case "warp-door":
		return warpDoor{colour: colour, locked: is("locked (exit only)"), frames: 3 + 4}
	case "reg-warp-door":
		return warpDoor{locked: is("locked (exit only)"), frames: 2 + 2}
	case "box":
		return box{}
	case "anvil":
		return anvil{}
	case "azu":
		return newAzulian(colour, still)
	case "thief":
		return thief{still: still}
	case "bird":
		return bird{blue: colour == "blue", still: still}
	case "snake":
		return snake{still: still}
	case "crusher":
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
func byPlayer(touch play.Touch) bool { return touch.Settled && touch.Other.Is(play.Player) }

// blocksMobile reports whether a touch is one that "blocks mobiles" refuses.
func blocksMobile(touch play.Touch) bool { return touch.InHitbox && touch.Other.Is(play.Mobile) }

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
