package route

import (
	"doodlepad/doodads"
	"doodlepad/play"
)

// role is what an actor is to the search, which needs fewer distinctions than the catalogue makes.
type role uint8

const (
	scenery role = iota
	exit
	pickup
	lockedDoor
	smallKeyDoor
	totem
	stickyButton
	button
	powerSwitch
	stateButton
	stateBlock
	electricDoor
	warpDoor
	pushable // a box or an anvil
	givesWay // a trapdoor or a crumbly floor
	crusher
	creature
	checkpoint
	scripted
)

var roles = map[doodads.Role]role{
	doodads.RoleExit: exit, doodads.RoleKey: pickup, doodads.RoleSmallKey: pickup, doodads.RoleGem: pickup,
	doodads.RoleLockedDoor: lockedDoor, doodads.RoleSmallKeyDoor: smallKeyDoor, doodads.RoleTotem: totem,
	doodads.RoleStickyButton: stickyButton, doodads.RoleButton: button, doodads.RoleSwitch: powerSwitch,
	doodads.RoleStateButton: stateButton, doodads.RoleStateBlock: stateBlock,
	doodads.RoleElectricDoor: electricDoor, doodads.RoleElectricTrapdoor: electricDoor, doodads.RoleWarpDoor: warpDoor,
	doodads.RoleBox: pushable, doodads.RoleAnvil: pushable,
	doodads.RoleTrapdoor: givesWay, doodads.RoleCrumblyFloor: givesWay, doodads.RoleCrusher: crusher,
	doodads.RoleCheckpoint: checkpoint,
}

func roleOf(info *play.Info) role {
	builtin := info.Doodad.Builtin
	switch {
	case info.Scripted():
		return scripted
	case builtin == nil:
		return scenery
	case roles[builtin.Role] == scenery && builtin.Mobile:
		return creature
	}
	return roles[builtin.Role]
}

func (r role) isControl() bool { return r >= stickyButton && r <= stateButton }

func (r role) isMobile() bool { return r == creature || r == crusher || r == pushable }

func (r role) isDoor() bool { return r == lockedDoor || r == smallKeyDoor || r == electricDoor }

// itemFor names what opens a locked door or fills a totem.
func itemFor(info *play.Info) string { return info.Doodad.Builtin.Needs }
