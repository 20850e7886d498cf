package host

import "time"

// The limits of scripts. docs/playing.md states them.
const (
	// longestCall is the processor time that a script may take without returning. Time in which the machine sleeps,
	// or runs other programs, does not count.
	longestCall = time.Second
	// A doodad's actors may together take longestCall in one tick, and timePerActor more for each scripted actor.
	timePerActor = 2 * time.Millisecond

	// mostMemory is what a world's scripts may hold, beside memoryPerActor for the runtime of each scripted actor.
	mostMemory     = 256 << 20
	memoryPerActor = 64 << 10
	// worldMemory is added for the level and its terrain, and jobMemory for a job's own data.
	worldMemory = 96 << 20
	jobMemory   = 512 << 20
	// mostStack is far more than the deepest calls that play/script allows, but ends a built-in function that goes
	// round a value which contains itself.
	mostStack = 64 << 20

	pollInterval = 20 * time.Millisecond
	// locateTime is the processor time that a runaway has to say in which line it is.
	locateTime = 60 * time.Millisecond
)

// Why a script was stopped.
const (
	ranTooLong        = "it ran for a second without returning"
	tickTookTooLong   = "its actors took more than a second for one tick"
	tookTooMuchMemory = "it took more than 256 MB of memory"
	nestedTooDeep     = "it went into a value without end, such as a list that contains itself"
	brokeTheEngine    = "it made the JavaScript engine fail"
)
