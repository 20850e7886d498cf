package play

// StepPlainly is Step without its shortcuts: it visits every actor, and tries and plays every pair.
func (w *World) StepPlainly(keys Keys) {
	for i := range w.Actors {
		w.Unfix(&w.Actors[i])
		w.Actors[i].Set(MindsOnlyPlayer, false)
	}
	w.scripted, w.nextTimer, w.nextAnimation = true, 0, 0
	w.Tick++
	fireTimers(w)
	w.keys = keys
	steer(w, keys)
	removeDestroyed(w)
	moveActors(w)
	var pairs []pair
	for a, first := range w.meeting.movers {
		for b, second := range w.meeting.movers {
			oneIsMobile := w.Actors[a].Is(Mobile) || w.Actors[b].Is(Mobile)
			if a != b && first.present && second.present && oneIsMobile && first.box.Meets(second.box) {
				pairs = append(pairs, pair{int32(a), int32(b)})
			}
		}
	}
	meet(w, pairs)
	killFallenPlayer(w)
}

// SameActor compares two actors but for the flags that only serve the shortcuts.
func SameActor(a, b Actor) bool {
	a.Set(unfixed|MindsOnlyPlayer, false)
	b.Set(unfixed|MindsOnlyPlayer, false)
	return a == b
}
