package playback

import (
	"time"

	"doodlepad/play"
	"doodlepad/play/script"
)

const (
	snapshotTicks     = 2 * play.TicksPerSecond
	mostSnapshotBytes = 16 << 20
)

// simulation is a world that can go back to an earlier tick, by playing its keys again: from a
// snapshot, or from the start if it has scripts.
type simulation struct {
	level *play.Level
	start play.Start
	world *play.World
	keys  []play.Keys // of each tick, up to the one that the world is to be at

	copyable  bool
	snapshots []*play.Snapshot // the latest is last
	bytes     int

	// said hears what the doodads say, except in ticks that are played again.
	said      func(Message)
	replaying bool
}

func newSimulation(level *play.Level, start play.Start, said func(Message)) *simulation {
	s := &simulation{level: level, start: start, said: said, copyable: len(level.Scripted()) == 0}
	s.start.OnEvent = func(event play.Event) {
		if event.Kind == play.Flashed {
			s.say(Message{Kind: Flash, Text: event.Text, Doodad: s.doodadOf(event.Actor)})
		}
	}
	s.begin()
	return s
}

var lineKinds = map[script.LineKind]LineKind{script.Log: Log, script.Warning: Warning, script.Error: Error, script.Stopped: Error}

func (s *simulation) begin() {
	if !s.copyable {
		s.start.Scripts = script.NewHost(func(line script.Line) {
			s.say(Message{Kind: lineKinds[line.Kind], Text: line.Text, Doodad: line.Doodad, Line: line.Line})
		}).Behaviour
	}
	s.world = s.level.Start(s.start)
}

// doodadOf also works while the world is being started, when there is only the level to ask.
func (s *simulation) doodadOf(a *play.Actor) string {
	if a == nil {
		return ""
	}
	if int(a.Index) < len(s.level.Actors) {
		return s.level.Actors[a.Index].Filename
	}
	if s.world == nil {
		return s.level.Character().Filename
	}
	return s.world.Character()
}

func (s *simulation) say(m Message) {
	if !s.replaying {
		s.said(m)
	}
}

// step plays a new tick. The world must have caught up.
func (s *simulation) step(keys play.Keys) {
	s.keys = append(s.keys, keys)
	s.play(keys)
}

func (s *simulation) play(keys play.Keys) {
	if s.world.Ending == play.Died {
		s.world.Respawn()
	}
	s.world.Step(keys)
	if s.copyable && s.world.Tick%snapshotTicks == 0 {
		snapshot := s.world.Snapshot()
		s.snapshots, s.bytes = append(s.snapshots, snapshot), s.bytes+snapshot.Bytes()
		for s.bytes > mostSnapshotBytes {
			s.bytes -= s.snapshots[0].Bytes()
			s.snapshots[0] = nil
			s.snapshots = s.snapshots[1:]
		}
	}
}

// cut forgets the ticks after one. The world follows in catchUp.
func (s *simulation) cut(tick int) {
	s.keys = s.keys[:tick]
	for last := len(s.snapshots) - 1; last >= 0 && s.snapshots[last].Tick > tick; last-- {
		s.bytes -= s.snapshots[last].Bytes()
		s.snapshots = s.snapshots[:last]
	}
}

// catchUp works until about a deadline to bring the world to the last tick, and reports whether it is there.
func (s *simulation) catchUp(deadline time.Time) bool {
	s.replaying = true
	defer func() { s.replaying = false }()
	switch {
	case s.world.Tick <= len(s.keys):
	case len(s.snapshots) > 0:
		s.world.Restore(s.snapshots[len(s.snapshots)-1])
	default:
		s.begin()
	}
	for s.world.Tick < len(s.keys) {
		s.play(s.keys[s.world.Tick])
		if time.Now().After(deadline) {
			break
		}
	}
	return s.world.Tick == len(s.keys)
}
