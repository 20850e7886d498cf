package check

import (
	"fmt"
	"strings"

	"doodlepad/levelio"
	"doodlepad/play/script"
)

// scriptProblem only parses. A doodad without a script is scenery, and sound.
func scriptProblem(source string) *script.Problem {
	if strings.TrimSpace(source) == "" {
		return nil
	}
	return script.Check(source)
}

func doodadScript(d *levelio.Drawing) Problems {
	if problem := scriptProblem(d.Script); problem != nil {
		return Problems{{Kind: BrokenScript, Message: fmt.Sprintf("The script cannot run: %.200v", problem)}}
	}
	return nil
}

// script reports a doodad's broken script once, at the first of its actors.
func (c *actorCheck) script(first *levelio.Actor, source string) {
	if problem := scriptProblem(source); problem != nil {
		message := fmt.Sprintf("The script of %s cannot run: %.200v", quoted(first.Filename), problem)
		c.add(BrokenScript, first, nil, message)
	}
}
