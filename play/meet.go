package play

import (
	"cmp"
	"image"
)

// longestWay bounds the way that is gone along for a meeting: a script can move an actor anywhere within a tick.
const longestWay = 1 << 16

// meet plays every pair of actors whose boxes meet, and then tells those whom nobody meets any more.
func meet(w *World) {
	m := &w.meeting
	m.next = m.next[:0]
	for _, p := range findPairs(w) {
		meetPair(w, &w.Actors[p.a], &w.Actors[p.b])
		w.changePlayer()
		if last := len(m.next) - 1; last >= 0 && m.next[last].a == p.a {
			m.next[last] = p
		} else {
			m.next = append(m.next, p)
		}
	}
	still := m.next
	for _, was := range w.touching {
		for len(still) > 0 && still[0].a < was.a {
			still = still[1:]
		}
		if a := &w.Actors[was.a]; (len(still) == 0 || still[0].a != was.a) && !a.Is(Gone) {
			w.behaviours[was.a].Leave(w, a, &w.Actors[was.b])
			w.deliver()
		}
	}
	w.touching, m.next = m.next, w.touching
}

// meetPair takes b along its way of this tick once more, where a may refuse it. A lock at 0 counts as none.
func meetPair(w *World, a, b *Actor) {
	box, before := w.meeting.movers[a.Index].box, beganAt(w, b)
	if a.Is(MindsOnlyPlayer) && !b.Is(Player) && !w.scripted {
		b.MoveTo(lastOnLine(before, b.Position()))
		return
	}
	probe := Rect{W: int(b.Hitbox.W), H: int(b.Hitbox.H)}
	way := newLine(before, b.Position())
	if way.points > longestWay {
		way = newLine(b.Position(), b.Position())
	}
	var lock image.Point
	onTop, topY := false, 0
	for range way.points {
		at := way.next()
		probe.X, probe.Y = at.X, at.Y
		if probe.Meets(box) && touch(w, a, b, box, probe, false) {
			if at.Y+probe.H == a.Body().Y {
				onTop, topY = true, at.Y
			}
			if at.Y != before.Y {
				lock.Y = cmp.Or(lock.Y, before.Y)
				if onTop {
					b.Flags |= Grounded
				}
			}
			if at.X != before.X && !onTop {
				lock.X = before.X
			}
			at.X = cmp.Or(lock.X, at.X)
		}
		before = at
	}
	probe.X, probe.Y = cmp.Or(lock.X, probe.X), cmp.Or(lock.Y, probe.Y)
	b.MoveTo(image.Pt(probe.X, probe.Y))

	if onTop && probe.Y-topY <= 1 {
		probe.Y = topY
	}
	if !probe.Meets(box) {
		return
	}
	w.Report(Event{Kind: Touched, Actor: a, By: b})
	touch(w, a, b, box, probe, true)
	if b.Is(Player) && w.keys&Use != 0 {
		w.behaviours[a.Index].Use(w, a, b)
		w.deliver()
	}
}

// beganAt returns where an actor began the tick. The game notes that by id, and all that
// scripts have made share one: so for each of those it is where the last of them began.
func beganAt(w *World, a *Actor) image.Point {
	movers := w.meeting.movers
	for i := len(movers) - 1; i > int(a.Index) && w.Info(a).Made; i-- {
		if movers[i].present {
			return movers[i].from
		}
	}
	return movers[a.Index].from
}

func touch(w *World, a, b *Actor, box, probe Rect, settled bool) (refused bool) {
	overlap := Rect{max(probe.X-box.X, 0), max(probe.Y-box.Y, 0), min(probe.X+probe.W-box.X, box.W), min(probe.Y+probe.H-box.Y, box.H)}
	// The game reads that corner as a size when it tests the hitbox.
	refused = w.behaviours[a.Index].Touch(w, a, Touch{b, overlap, overlap.Meets(a.Hitbox.Rect()), settled})
	w.deliver()
	return refused
}
