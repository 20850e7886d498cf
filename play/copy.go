package play

import (
	"slices"
	"unsafe"
)

// A world in which scripts run can be neither copied nor restored: play it again from the start instead.

// Clone returns a copy that another goroutine can play. It has no OnEvent.
func (w *World) Clone() *World {
	clone := &World{
		Level: w.Level, infos: slices.Clone(w.infos), behaviours: slices.Clone(w.behaviours),
		initial: w.initial, moving: w.moving, tiles: newTileCache(w.Level.terrain), moves: new(moveCache),
	}
	clone.CopyFrom(w)
	return clone
}

// CopyFrom makes the world the same as another of the same Start, or a clone of that. It allocates nothing.
func (w *World) CopyFrom(from *World) {
	w.Actors = append(w.Actors[:0], from.Actors...)
	w.setState(&from.State, from.touching)
}

func (w *World) setState(state *State, touching []pair) {
	if state.character != w.character {
		w.setCharacter(state.character)
	}
	w.State, w.touching = *state, append(w.touching[:0], touching...)
}

// Snapshot is a world at one moment, in little memory: it holds only the actors that have changed since tick 0.
type Snapshot struct {
	State
	changed  []Actor
	touching []pair
}

// Snapshot returns the world as it is now.
func (w *World) Snapshot() *Snapshot {
	s, count := &Snapshot{State: w.State, touching: slices.Clone(w.touching)}, 0
	for i := range w.Actors {
		if w.Actors[i] != w.initial[i] {
			count++
		}
	}
	s.changed = make([]Actor, 0, count)
	for i := range w.Actors {
		if w.Actors[i] != w.initial[i] {
			s.changed = append(s.changed, w.Actors[i])
		}
	}
	return s
}

// Bytes returns about how much memory a snapshot takes.
func (s *Snapshot) Bytes() int {
	actors := len(s.changed) * int(unsafe.Sizeof(Actor{}))
	pairs := len(s.touching) * int(unsafe.Sizeof(pair{}))
	return int(unsafe.Sizeof(*s)) + actors + pairs
}

// Restore is CopyFrom for a snapshot. Any number of goroutines may restore one at once.
func (w *World) Restore(s *Snapshot) {
	copy(w.Actors, w.initial)
	for _, a := range s.changed {
		w.Actors[a.Index] = a
	}
	w.setState(&s.State, s.touching)
}
