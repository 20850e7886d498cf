package check

import (
	"errors"
	"fmt"

	"doodlepad/levelio"
)

// gameMembersCheck reads the members that only the game uses, once for each file.
type gameMembersCheck struct {
	origin *levelio.Origin
	err    error
}

func (c *gameMembersCheck) problems(d *levelio.Drawing) Problems {
	if c.origin != d.Origin {
		c.origin, c.err = d.Origin, d.CheckForGame()
	}
	if c.err == nil {
		return nil
	}
	kind := DamagedForGame
	if errors.Is(c.err, levelio.ErrNoGameHeader) {
		kind = NotForGame
	}
	return Problems{{
		Kind: kind,
		Message: fmt.Sprintf("The game cannot read this file. "+
			"Nothing is lost: a save or dpad resave mends it (%v)", c.err),
		Fix: &Fix{Title: "Write It Again", Save: true},
	}}
}
