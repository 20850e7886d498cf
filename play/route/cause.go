package route

import (
	"image"
	"slices"

	"doodlepad/play"
)

// cause is what has led into a dead end. Dead ends with one cause are one finding.
type cause struct {
	what  causeKind
	actor int // or -1
}

// causeKind is in the order of how well one explains a dead end, the best last.
type causeKind uint8

const (
	unexplained causeKind = iota
	reachedCheckpoint
	flippedState
	movedDoor
	pressedButton
	movedBox
	lostPickup
	lostItems
	spentItem
)

// causeOf blames the last change on the way to a footing, or failing a weighty one, a box that is missed.
func (p *tester) causeOf(f *footing) cause {
	why := p.lastChange(f)
	if why.what >= movedBox {
		return why
	}
	for i, fact := range p.runner.observer.facts {
		if fact.role != pushable || f.state.values[i] == p.first.values[i] {
			continue
		}
		putBack := *f.state
		putBack.values = slices.Clone(putBack.values)
		putBack.values[i] = p.first.values[i]
		if p.graph.reachFrom(f.node, &putBack, anyMove).has(wonNode) {
			return cause{movedBox, fact.actor}
		}
	}
	return why
}

func (p *tester) lastChange(f *footing) cause {
	for at := f; at != nil && !p.isKnownSafe(at); at = at.parent {
		why := p.causeBetween(at.stateFirst, at.checkpoint, at)
		if why.what != unexplained {
			return why
		}
	}
	return p.causeBetween(f.state, p.firstCheckpoint, f)
}

// causeBetween returns the weightiest change from a state and a checkpoint to a footing.
func (p *tester) causeBetween(before *state, checkpointBefore image.Point, f *footing) cause {
	best := cause{unexplained, -1}
	weigh := func(what causeKind, actor int) {
		if what > best.what {
			best = cause{what, actor}
		}
	}
	if f.checkpoint != checkpointBefore {
		isThere := func(info *play.Info) bool { return info.Point == f.checkpoint && roleOf(info) == checkpoint }
		weigh(reachedCheckpoint, slices.IndexFunc(p.rules.Actors, isThere))
	}
	for i, fact := range p.runner.observer.facts {
		if before.values[i] == f.state.values[i] {
			continue
		}
		switch fact.role {
		case smallKeyDoor, totem:
			weigh(spentItem, fact.actor)
		case pickup:
			name := p.rules.Actors[fact.actor].Filename
			if f.state.count(name) <= before.count(name) {
				weigh(lostPickup, fact.actor)
			}
		case pushable:
			weigh(movedBox, fact.actor)
		case stickyButton:
			weigh(pressedButton, fact.actor)
		case electricDoor, scripted:
			weigh(movedDoor, fact.actor)
		case stateButton:
			weigh(flippedState, -1)
		}
	}
	for _, item := range before.items {
		if p.runner.observer.needs(item.Name) && f.state.count(item.Name) < item.Count {
			weigh(lostItems, -1)
		}
	}
	return best
}

// describe returns the finding for a dead end, without its keys.
func (p *tester) describe(why cause, t *trap) Finding {
	const start, end = "No way to win was found after ", ". The level has to be restarted."
	if why.actor < 0 {
		what := "the player gets here"
		switch why.what {
		case flippedState:
			what += " with the state blocks as they are"
		case lostItems:
			what = "the player is robbed here"
		}
		return Finding{Kind: DeadEnd, Message: start + what + end, Place: t.entry.body}
	}
	info := p.rules.Actors[why.actor]
	name := "this " + nameOf(info)
	what := map[causeKind]string{
		reachedCheckpoint: name + " is reached with something left undone before it",
		movedDoor:         name + " opens, shuts or changes",
		pressedButton:     name + " is pressed",
		movedBox:          name + " is pushed here",
		lostPickup:        "a creature takes " + name,
		spentItem:         "the gem is spent on this totem",
	}[why.what]
	if p.roles[why.actor] == smallKeyDoor {
		what = "the small key is spent on this door"
	}
	finding := findingAbout(DeadEnd, info, start+what+end)
	if why.what == movedBox {
		box := &p.runner.worldAt(t.entry.moment).Actors[why.actor]
		finding.Place = box.Body().Rectangle()
	}
	return finding
}
