package route

import (
	"context"
	"image"
	"math/rand/v2"
	"slices"

	"doodlepad/play"
)

// sleepers are the mobile actors that a drowsy search leaves out of play while they are far from the player and from
// anything that they could work. In a level full of creatures that spares most of each tick. It changes where the
// player meets them, so a drowsy search's win is only a sketch of a route.
type sleepers struct {
	actors   []int
	controls []image.Point
}

// sleepersOf returns nil for a level that has too few to gain by it.
func sleepersOf(c *course) *sleepers {
	s := &sleepers{}
	w := c.beginning(false)
	for i, info := range c.rules.Actors {
		role := c.roles[i]
		switch {
		case role.isMobile():
			if !w.Actors[i].Is(play.Destroyed) {
				s.actors = append(s.actors, i)
			}
		case role == stateButton || role.isControl() && len(info.Links) > 0:
			s.controls = append(s.controls, info.Point)
		}
	}
	if len(s.actors) < leastSleepers {
		return nil
	}
	return s
}

func isWithin(a, b image.Point, reach int) bool {
	d := a.Sub(b)
	return max(d.X, -d.X, d.Y, -d.Y) < reach
}

// update depends on the world alone, so that a try plays the same from any saved world.
func (s *sleepers) update(w *play.World) {
	if s == nil || w.Tick%wakeGap != 0 {
		return
	}
	player := w.Player().Position()
	for _, i := range s.actors {
		a := &w.Actors[i]
		if a.Is(play.Destroyed) {
			continue
		}
		isAtHand := func(control image.Point) bool { return isWithin(a.Position(), control, controlReach) }
		isAtWork := !a.Is(play.Gone) && slices.ContainsFunc(s.controls, isAtHand)
		a.Set(play.Gone, !isAtWork && !isWithin(a.Position(), player, wakeReach))
	}
}

// retrace searches along a drowsy search's route with everyone awake. It returns the keys that get furthest along it,
// which as a rule win.
func retrace(ctx context.Context, c *course, drowsy *observer, keys []play.Keys, seed uint64) []play.Keys {
	s := newShortener(ctx, c, drowsy, keys, rand.New(rand.NewPCG(seed, 3)))
	if s == nil {
		return keys
	}
	awake := *s.observer
	awake.sleepers = nil
	s.runner = newRunner(c, &awake)
	s.startOver()
	for stuck := 0; stuck < retracePatience && ctx.Err() == nil; stuck++ {
		win, hasGained := s.step(ctx, stuck%mostStuck)
		if win != nil {
			return win
		}
		if hasGained {
			stuck = -1
		}
	}
	return slices.MaxFunc(s.candidates, func(a, b *candidate) int { return a.mark - b.mark }).keys()
}
