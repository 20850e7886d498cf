package host

import (
	"context"
	"slices"

	"doodlepad/play"
	"doodlepad/play/builtin"
	"doodlepad/play/script"
)

const (
	snapshotTicks     = 2 * play.TicksPerSecond
	mostSnapshotBytes = 16 << 20
)

// simulation is a world that can go back to an earlier tick, by playing its keys again: from a
// snapshot, or from the start if it has scripts.
type simulation struct {
	env   *Env
	level *play.Level
	start play.Start
	world *play.World
	keys  []play.Keys // of each tick, up to the one that the world is to be at
	tally

	snapshots []snapshot // the latest is last
	bytes     int

	shown    []Actor // as of the last Change
	messages []Message
	// Messages are kept only in the tick that the caller waits for, since the others are played a second time.
	awaited int
	// unannounced is the doodad whose runaway has led to this simulation, until its Stopped line has come.
	unannounced string
}

// tally is what is shown of a run, but is no part of the world.
type tally struct {
	deaths     int
	facingLeft bool
}

type snapshot struct {
	*play.Snapshot
	tally
}

// request moves a simulation: it keeps so many ticks, and then plays more keys.
type request struct {
	Start play.Start
	Keep  int
	Keys  []play.Keys
	// Unseen says that the Change is not wanted. The next one then has every actor.
	Unseen bool
}

// simulate is the work of the job behind a World.
func simulate(ctx context.Context, env *Env, r request, _ func(struct{})) (*Change, error) {
	if env.simulation == nil {
		env.simulation = newSimulation(env, r.Start)
	}
	s := env.simulation
	s.cut(r.Keep)
	s.keys = append(s.keys, r.Keys...)
	s.awaited = len(s.keys)
	err := s.catchUp(ctx, r.Keep)
	if err != nil {
		return nil, err
	}
	if r.Unseen {
		s.shown, s.messages = nil, nil
		return nil, nil
	}
	return s.change(), nil
}

func newSimulation(env *Env, start play.Start) *simulation {
	s := &simulation{env: env, level: play.NewLevel(env.Drawing, env.Library, builtin.For), start: start}
	s.start.OnEvent = s.hearEvent
	if len(env.Stopped) > 0 {
		s.unannounced = env.Stopped[len(env.Stopped)-1].Doodad
	}
	return s
}

func (s *simulation) hearEvent(event play.Event) {
	tick := 0
	if s.world != nil {
		tick = s.world.Tick
	}
	if event.Kind == play.Flashed && tick == s.awaited {
		s.messages = append(s.messages, Message{Kind: Flash, Text: event.Text, Doodad: s.doodadOf(event.Actor)})
	}
}

var messageKinds = map[script.LineKind]MessageKind{
	script.Log: Log, script.Warning: Warning, script.Error: Error, script.Stopped: Error,
}

func (s *simulation) hearLine(line script.Line) {
	const mostInATick = 1000
	announces := line.Kind == script.Stopped && line.Doodad == s.unannounced
	if announces {
		s.unannounced = ""
	}
	hasRoom := len(s.messages) < mostInATick || line.Kind == script.Stopped
	if announces || line.Tick == s.awaited && hasRoom {
		message := Message{Kind: messageKinds[line.Kind], Text: line.Text, Doodad: line.Doodad, Line: line.Line}
		s.messages = append(s.messages, message)
	}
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
	return s.world.Info(a).Filename
}

// cut forgets the ticks after one. The world follows in catchUp.
func (s *simulation) cut(tick int) {
	s.keys = s.keys[:tick]
	for last := len(s.snapshots) - 1; last >= 0 && s.snapshots[last].Tick > tick; last-- {
		s.bytes -= s.snapshots[last].Bytes()
		s.snapshots = s.snapshots[:last]
	}
}

// catchUp brings the world to the last tick. What it has played up to the tick kept still holds.
func (s *simulation) catchUp(ctx context.Context, kept int) error {
	switch {
	case s.world != nil && s.world.Tick <= kept:
	case len(s.snapshots) > 0:
		latest := s.snapshots[len(s.snapshots)-1]
		s.world.Restore(latest.Snapshot)
		s.tally = latest.tally
	default:
		s.world, s.tally = nil, tally{}
		start := s.start
		start.Scripts = s.env.Scripts(s.hearLine)
		s.world = s.level.Start(start)
	}
	for s.world.Tick < len(s.keys) && ctx.Err() == nil {
		s.play(s.keys[s.world.Tick])
	}
	return ctx.Err()
}

func (s *simulation) play(keys play.Keys) {
	w := s.world
	if w.Ending == play.Died {
		w.Respawn()
	}
	w.Step(keys)
	if w.Ending == play.Died {
		s.deaths++
	}
	if w.Player().VX != 0 {
		s.facingLeft = w.Player().VX < 0
	}
	copyable := s.env.watchdog == nil
	if copyable && w.Tick%snapshotTicks == 0 {
		s.takeSnapshot()
	}
}

func (s *simulation) takeSnapshot() {
	taken := snapshot{s.world.Snapshot(), s.tally}
	s.snapshots, s.bytes = append(s.snapshots, taken), s.bytes+taken.Bytes()
	for s.bytes > mostSnapshotBytes {
		s.bytes -= s.snapshots[0].Bytes()
		s.snapshots = slices.Delete(s.snapshots, 0, 1)
	}
}

// change returns what is different since it was last called.
func (s *simulation) change() *Change {
	w := s.world
	c := &Change{Status: statusOf(w, s.deaths), Count: len(w.Actors), Missing: len(s.level.Missing)}
	c.Messages, s.messages = s.messages, nil
	trouble := s.level.Trouble()
	if trouble != nil {
		c.Trouble = trouble.Error()
	}
	known := len(s.shown)
	s.shown = append(s.shown, make([]Actor, len(w.Actors)-known)...)
	for i := range w.Actors {
		a := &w.Actors[i]
		now := appearance(w, a)
		if a.Is(play.Player) && isCreature(w, a) {
			now.State.FacingLeft = s.facingLeft
		}
		if i >= known || now != s.shown[i] {
			s.shown[i] = now
			c.Actors = append(c.Actors, ChangedActor{i, now})
		}
	}
	return c
}
