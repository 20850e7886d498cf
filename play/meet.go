package play

import (
	"cmp"
	"image"
)

// longestWay bounds the way that is gone along for a meeting: a script can move an actor anywhere within a tick.
const longestWay = 1 << 16

// meet plays every pair of actors whose boxes meet, and then tells those whom nobody meets any more.
func meet(w *World, pairs []pair) {
	m := &w.meeting
	m.next = m.next[:0]
	for _, p := range pairs {
		meetPair(w, &w.Actors[p.a], &w.Actors[p.b])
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
		if len(still) == 0 || still[0].a != was.a {
			w.behaviours[was.a].Leave(w, &w.Actors[was.a], &w.Actors[was.b])
			w.Deliver()
		}
	}
	w.touching, m.next = m.next, w.touching
}

// meetPair gives a its touches by b: unsettled ones along b's way, and a settled one where b ends up.
func meetPair(w *World, a, b *Actor) {
	box := w.meeting.movers[a.Index].box
	if a.Is(MindsOnlyPlayer) && !b.Is(Player) && !w.scripted {
		b.MoveTo(lastOnLine(beganAt(w, b), b.Position()))
		return
	}
	var probe Rect // a frozen actor has no way, and touches with its box at the origin
	if !w.meeting.movers[b.Index].frozen {
		var goesOn bool
		probe, goesOn = retrace(w, a, b, box)
		if !goesOn {
			return
		}
	}
	if !probe.Meets(box) {
		return
	}
	w.Report(Event{Kind: Touched, Actor: a, By: b})
	touch(w, a, b, box, probe, true)
	if b.Is(Player) && w.keys&Use != 0 {
		w.behaviours[a.Index].Use(w, a, b)
		w.Deliver()
	}
}

// retrace takes b along its way of this tick once more, where a may refuse it, and returns its probe for the
// settled touch. A lock at 0 counts as none. The meeting does not go on if b is replaced on the way.
func retrace(w *World, a, b *Actor, box Rect) (probe Rect, goesOn bool) {
	before, info := beganAt(w, b), w.Info(b)
	probe = w.outerBox(b)
	way := newLine(before, b.Position())
	if way.points > longestWay {
		way = newLine(b.Position(), b.Position())
	}
	var lock image.Point
	onTop, topY := false, 0
	for range way.points {
		at := way.next()
		probe.X, probe.Y = at.X, at.Y
		if !probe.Meets(box) {
			before = at
			continue
		}
		refused := touch(w, a, b, box, probe, false)
		if w.Info(b) != info {
			return probe, false
		}
		if refused {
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
	if !b.Is(Noclip) {
		b.MoveTo(image.Pt(probe.X, probe.Y))
	}
	if onTop && probe.Y-topY <= 1 {
		probe.Y = topY
	}
	return probe, true
}

// beganAt returns where an actor began the tick. The game notes that by id, and all that
// scripts have made share one: so for each of those it is where the last of them began.
func beganAt(w *World, a *Actor) image.Point {
	movers := w.meeting.movers
	if w.Info(a).Made {
		for i := len(movers) - 1; i > int(a.Index); i-- {
			if movers[i].present && !movers[i].frozen {
				return movers[i].from
			}
		}
	}
	return movers[a.Index].from
}

func touch(w *World, a, b *Actor, box, probe Rect, settled bool) (refused bool) {
	t := &w.touch
	t.Other, t.Settled = b, settled
	t.Overlap.X, t.Overlap.Y = max(probe.X-box.X, 0), max(probe.Y-box.Y, 0)
	t.Overlap.W, t.Overlap.H = min(probe.X+probe.W-box.X, box.W), min(probe.Y+probe.H-box.Y, box.H)
	refused = w.behaviours[a.Index].Touch(w, a, t)
	w.Deliver()
	return refused
}
