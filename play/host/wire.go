package host

import (
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/play/script"
)

// childFlag is the hidden argument. The name of a job follows it.
const childFlag = "--run-scripts"

// opening is the first thing that a child reads.
type opening struct {
	Header    levelio.Header
	ChunkSize int
	Chunks    []chunk.Coord
	// Scripted counts the actors that have scripts.
	Scripted int
	Stopped  []script.Stop
}

// toChild is an answer, or else a call.
type toChild[In any] struct {
	Answer *answer
	In     In
}

type messageKind uint8

const (
	eventMessage messageKind = iota
	progressMessage
	questionMessage
	resultMessage
	runawayMessage
)

// toParent has the fields that its kind needs.
type toParent[Event, Out any] struct {
	Kind        messageKind
	Event       Event
	Done, Total int
	Question    question
	Out         Out
	Failure     failure
	Runaway     script.Stop
}

// question asks for a doodad's file, or else for a chunk.
type question struct {
	Chunk  *chunk.Coord
	Doodad string
}

type answer struct {
	Data    []byte
	Failure failure
}
