package route

import (
	"strings"

	"doodlepad/doodads"
	"doodlepad/play"
	"doodlepad/play/builtin"
)

// role is what an actor is to the search.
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
	scripted
)

// rolesByPrefix is tried in order on a built-in doodad's file name.
var rolesByPrefix = []struct {
	prefix string
	role   role
}{
	{"exit-flag", exit}, {"reg-goal", exit},
	{"door-electric", electricDoor}, {"electric-trapdoor", electricDoor},
	{"small-key-door", smallKeyDoor}, {"door-", lockedDoor}, {"gem-totem-", totem},
	{"small-key", pickup}, {"key-", pickup}, {"gem-", pickup},
	{"button-sticky", stickyButton}, {"button", button}, {"switch", powerSwitch},
	{"state-button", stateButton}, {"state-block", stateBlock},
	{"box", pushable}, {"anvil", pushable}, {"trapdoor", givesWay}, {"crumbly", givesWay}, {"crusher", crusher},
}

func roleOf(info *play.Info) role {
	switch {
	case info.Scripted():
		return scripted
	case info.Doodad.Builtin == nil:
		return scenery
	case builtin.IsWarpDoor(info.Filename):
		return warpDoor
	}
	for _, entry := range rolesByPrefix {
		if strings.HasPrefix(info.Filename, entry.prefix) {
			return entry.role
		}
	}
	if info.Doodad.Builtin.Mobile {
		return creature
	}
	return scenery
}

// rolesOf has the role of each of a level's actors, and then the player's.
func rolesOf(level *play.Level) []role {
	roles := make([]role, len(level.Actors)+1)
	for i, info := range level.Actors {
		roles[i] = roleOf(info)
	}
	return roles
}

func (r role) isControl() bool { return r >= stickyButton && r <= stateButton }

// itemFor names what opens a locked door or fills a totem.
func itemFor(filename string) string {
	if filename == "small-key-door"+doodads.Ext {
		return "small-key" + doodads.Ext
	}
	return strings.NewReplacer("door-", "key-", "gem-totem-", "gem-").Replace(filename)
}
