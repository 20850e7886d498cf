package doodads

import "doodlepad/levelio"

// The file names of the doodads that a level is made around.
const (
	Boy      = "boy.doodad"
	ExitFlag = "exit-flag.doodad"
)

// The names of the built-in doodads' options.
const (
	OptionStill      = "No A.I."
	OptionFalls      = "has gravity"
	OptionUnlocked   = "unlocked"
	OptionOpened     = "opened"
	OptionFull       = "has gemstone"
	OptionExitOnly   = "locked (exit only)"
	OptionHazardName = "name"
)

// Role is what a built-in doodad does. Doodads of one role differ in colour or direction, or in being invisible.
type Role string

// The roles.
const (
	RoleCustom           Role = "" // not built in
	RoleStart            Role = "start"
	RoleExit             Role = "exit"
	RoleCheckpoint       Role = "checkpoint"
	RoleFireRegion       Role = "fire region"
	RoleSolidRegion      Role = "solid region"
	RoleStallRegion      Role = "stall region"
	RoleClockReset       Role = "clock reset"
	RoleCameraFocus      Role = "camera focus"
	RoleKey              Role = "key"
	RoleSmallKey         Role = "small key"
	RoleGem              Role = "gem"
	RoleLockedDoor       Role = "locked door"
	RoleSmallKeyDoor     Role = "small key door"
	RoleTotem            Role = "totem"
	RolePowerSource      Role = "power source"
	RoleButton           Role = "button"
	RoleStickyButton     Role = "sticky button"
	RoleSwitch           Role = "switch"
	RoleElectricDoor     Role = "electric door"
	RoleElectricTrapdoor Role = "electric trapdoor"
	RoleStateButton      Role = "state button"
	RoleStateBlock       Role = "state block"
	RoleTrapdoor         Role = "trapdoor"
	RoleCrumblyFloor     Role = "crumbly floor"
	RoleWarpDoor         Role = "warp door"
	RoleBox              Role = "box"
	RoleAnvil            Role = "anvil"
	RoleBoy              Role = "boy"
	RoleAzulian          Role = "azulian"
	RoleThief            Role = "thief"
	RoleBird             Role = "bird"
	RoleSnake            Role = "snake"
	RoleCrusher          Role = "crusher"
)

// RoleOf returns the role of the doodad with that file name.
func RoleOf(filename string) Role {
	if builtin, ok := FindBuiltin(filename); ok {
		return builtin.Role
	}
	return RoleCustom
}

// IsExit reports whether an actor is an exit flag or a goal region.
func IsExit(actor *levelio.Actor) bool { return RoleOf(actor.Filename) == RoleExit }

// IsPickup reports whether it is a key, a small key or a gem.
func (r Role) IsPickup() bool { return r == RoleKey || r.IsCounted() }

// IsCounted reports whether it is a pickup that is used up. A coloured key is held with a count of 0, for good.
func (r Role) IsCounted() bool { return r == RoleSmallKey || r == RoleGem }

// IsLocked reports whether it is a door that a key opens.
func (r Role) IsLocked() bool { return r == RoleLockedDoor || r == RoleSmallKeyDoor }

// IsElectric reports whether it is a door that power opens.
func (r Role) IsElectric() bool { return r == RoleElectricDoor || r == RoleElectricTrapdoor }

// IsControl reports whether it is a button or a switch, which acts on a touch.
func (r Role) IsControl() bool {
	return r == RoleButton || r == RoleStickyButton || r == RoleSwitch || r == RoleStateButton
}

// OnlySendsPower reports whether it is good for nothing without a link.
func (r Role) OnlySendsPower() bool {
	return r == RoleButton || r == RoleStickyButton || r == RoleSwitch || r == RolePowerSource
}

// IsCreature reports whether it moves by itself, or by the player's keys.
func (r Role) IsCreature() bool {
	switch r {
	case RoleBoy, RoleAzulian, RoleThief, RoleBird, RoleSnake, RoleCrusher:
		return true
	}
	return false
}

// IsCharacter reports whether it makes a good player.
func (r Role) IsCharacter() bool { return r.IsCreature() || r == RoleBox || r == RoleAnvil }
