package script

import (
	"sync"

	"github.com/dop251/goja"
)

// compiled is a script's program, or why it has none.
type compiled struct {
	program *goja.Program
	problem *Problem
	globals []global
}

// programs keeps compiled scripts for all worlds, since a search starts the same one again and again.
var programs struct {
	sync.Mutex
	bySource    map[string]*compiled
	sourceBytes int
}

// mostSourceBytes is after how much source the programs are forgotten.
const mostSourceBytes = 8 << 20

func compileOnce(source string) *compiled {
	programs.Lock()
	known := programs.bySource[source]
	programs.Unlock()
	if known != nil {
		return known
	}
	known = &compiled{globals: globalsFor(source)}
	known.program, known.problem = compile(source)

	programs.Lock()
	defer programs.Unlock()
	if programs.bySource == nil || programs.sourceBytes > mostSourceBytes {
		programs.bySource, programs.sourceBytes = map[string]*compiled{}, 0
	}
	programs.bySource[source] = known
	programs.sourceBytes += len(source)
	return known
}
