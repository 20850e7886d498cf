// Package script runs custom doodads' JavaScript, each actor in a runtime of its own. A script can
// reach the level and nothing else: no file, network or process. Its clock and its random numbers
// follow from the ticks, so the same keys always give the same run.
package script

import (
	"fmt"
	"sync/atomic"

	"github.com/dop251/goja"

	"doodlepad/play"
)

// LineKind says where a line of the console comes from.
type LineKind uint8

// The kinds of line.
const (
	Log LineKind = iota
	Warning
	// Error is one that the script has thrown, or written with console.error.
	Error
	// Stopped says that the doodad's script does not run any more.
	Stopped
)

// Line is a line of the console.
type Line struct {
	Kind   LineKind
	Tick   int
	Doodad string // its file name
	Line   int    // in its script, or 0
	Text   string
	// Reported is set for an error that the game reports too.
	// It is silent about those at the top level, in timers and in message handlers.
	Reported bool
}

// String gives the line with its doodad and its place.
func (l Line) String() string {
	if l.Line == 0 {
		return l.Doodad + ": " + l.Text
	}
	return fmt.Sprintf("%s, line %d: %s", l.Doodad, l.Line, l.Text)
}

// Trace adds the line to a trace, if a recording of the game would have it.
func (l Line) Trace(tracer *play.Tracer) {
	if l.Reported {
		tracer.Event(l.Tick, "script-error "+l.String())
	}
}

// Host runs the scripts of one world.
type Host struct {
	// OnRun, if set, hears whose script is about to run, and "" when it has returned. Compiling counts as running.
	OnRun func(doodad string, tick int)

	onLine  func(Line)
	world   *play.World
	doodads map[string]*doodadScript
	wrapped map[int32]*other // by actor
	running *script          // or nil
	// lastRuntime is that of the script that runs, or ran last, for other goroutines.
	lastRuntime atomic.Pointer[goja.Runtime]
	stops       map[string]Stop // by doodad

	// The arguments of this tick's messages.
	arguments     [][]goja.Value
	argumentsTick int
}

// doodadScript is what the actors of one doodad share.
type doodadScript struct {
	*compiled      // nil until one of them starts
	told      bool // that it is stopped
}

// NewHost returns a host whose Behaviour is for the Scripts of one play.Start. onLine may be nil.
func NewHost(onLine func(Line)) *Host {
	return &Host{
		onLine: onLine, doodads: map[string]*doodadScript{}, stops: map[string]Stop{},
		wrapped: map[int32]*other{},
	}
}

// Behaviour returns an actor's script, which has not run yet.
func (h *Host) Behaviour(info *play.Info) play.Behaviour {
	shared := h.doodads[info.Filename]
	if shared == nil {
		shared = &doodadScript{}
		h.doodads[info.Filename] = shared
	}
	return &script{host: h, info: info, doodad: shared}
}

// longestLine is how many characters of a text are shown.
const longestLine = 500

func shorten(text string) string { return fmt.Sprintf("%.*s", longestLine, text) }

func (h *Host) write(line Line) {
	if h.onLine != nil {
		line.Tick, line.Text = h.world.Tick, shorten(line.Text)
		h.onLine(line)
	}
}
