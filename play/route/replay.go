package route

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"slices"
	"strings"

	"doodlepad/play"
)

// Run is what comes of some keys, played from the start with scripts running.
type Run struct {
	Holds  play.Holds // up to its ending
	Ending play.Ending
	Cause  string // of a death
	// Path has the middle of the player at tick 0, and after each tick.
	Path  []image.Point
	Steps []Step
}

// Step is something that the player does on the way, or that it has never reached.
type Step struct {
	Name  string
	Tick  int
	Actor string // its id
	Place image.Rectangle
	// Stolen marks a key or gem that only creatures have taken.
	Stolen bool
}

func stepAt(info *play.Info) Step {
	return Step{Name: cmp.Or(info.Doodad.Title, info.Filename), Actor: info.ID, Place: boundsOf(info)}
}

// Won reports whether the run wins the level.
func (r *Run) Won() bool { return r.Ending == play.Won }

// Ticks returns how long it takes.
func (r *Run) Ticks() int { return len(r.Path) - 1 }

// Clock returns some ticks as minutes and seconds, such as "0:42".
func Clock(ticks int) string {
	seconds := (ticks + play.TicksPerSecond/2) / play.TicksPerSecond
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// Summary lists the steps and the time: "Blue Key, Blue Door, Exit Flag, 0:42". It is short however long the run is.
func (r *Run) Summary() string {
	if len(r.Steps) == 0 {
		return Clock(r.Ticks())
	}
	return Names(r.Steps) + ", " + Clock(r.Ticks())
}

// Names lists some steps briefly: "Red Gem ×3, Blue Key, 12 more, Exit Flag".
func Names(steps []Step) string {
	const most = 7
	var names []string
	var counts []int
	for _, step := range steps {
		if len(names) == 0 || names[len(names)-1] != step.Name {
			names, counts = append(names, step.Name), append(counts, 0)
		}
		counts[len(counts)-1]++
	}
	omitted := 0
	for i, count := range counts {
		if count > 1 {
			names[i] += fmt.Sprint(" ×", count)
		}
		if i >= most-2 && i < len(names)-1 {
			omitted += count
		}
	}
	if len(names) > most {
		names = slices.Replace(names, most-2, len(names)-1, fmt.Sprint(omitted, " more"))
	}
	return strings.Join(names, ", ")
}

// Parting returns the first tick at which the player is elsewhere than in another run, or else the last that both have.
func (r *Run) Parting(other *Run) (tick int) {
	const slack = 8 // pixels, such as a rougher floor makes
	for tick < min(r.Ticks(), other.Ticks()) {
		d := r.Path[tick].Sub(other.Path[tick])
		if max(d.X, -d.X, d.Y, -d.Y) > slack {
			break
		}
		tick++
	}
	return tick
}

// replay plays keys until they end, or the level does.
func (c *course) replay(ctx context.Context, holds play.Holds) *Run {
	log := &stepLog{roles: c.roles, last: -1}
	w := c.newWorld(true)
	log.world, w.OnEvent = w, log.hear
	run := &Run{Path: []image.Point{middleOf(w.Player())}}
	for keys := range holds.All() {
		if w.Ending != play.Playing || ctx.Err() != nil {
			break
		}
		character := w.Character()
		log.keys, log.exit = keys, nil
		w.Step(keys)
		c.respawn(w)
		run.Holds, run.Path = run.Holds.Add(keys, 1), append(run.Path, middleOf(w.Player()))
		if w.Character() != character {
			log.add(w.Player(), "Become %s")
		}
	}
	if w.Ending == play.Won && log.exit != nil {
		log.add(log.exit, "%s")
	}
	run.Ending, run.Cause, run.Steps = w.Ending, w.Cause, log.steps
	return run
}

// stepLog turns a world's events into steps.
type stepLog struct {
	world *play.World
	roles []role
	keys  play.Keys
	steps []Step
	last  int32       // the actor of the last step
	exit  *play.Actor // touched in this tick
}

func (s *stepLog) add(a *play.Actor, format string) {
	step := stepAt(s.world.Info(a))
	step.Name, step.Tick = fmt.Sprintf(format, step.Name), s.world.Tick
	step.Place = step.Place.Add(a.Position().Sub(step.Place.Min))
	s.steps, s.last = append(s.steps, step), a.Index
}

func (s *stepLog) hear(event play.Event) {
	if event.Actor == nil || event.By == nil || int(event.Actor.Index) >= len(s.roles) {
		return
	}
	role := s.roles[event.Actor.Index]
	again := event.Actor.Index == s.last
	switch {
	case event.Kind == play.Pressed && !event.By.Is(play.Player):
		if s.isMachinery(event) {
			s.add(event.Actor, strings.ReplaceAll(s.world.Info(event.By).Doodad.Title, "%", "%%")+" on %s")
		}
	case !event.By.Is(play.Player), event.Kind == play.Reached, event.Kind == play.Flashed:
	case event.Kind != play.Touched:
		if role != button || !again {
			s.add(event.Actor, "%s")
		}
	case role == exit:
		s.exit = event.Actor
	case role == scripted && !again: // only its script knows what a touch means, and that may be the win
		s.add(event.Actor, "%s")
	case role == pushable && !again && int(event.Actor.X) != s.world.Info(event.Actor).Point.X:
		s.add(event.Actor, "Push %s")
	}
}

// isMachinery leaves out the buttons that creatures press as they wander.
func (s *stepLog) isMachinery(press play.Event) bool {
	weighted := int(press.By.Index) < len(s.roles) && s.roles[press.By.Index] == pushable
	return press.Actor.Index != s.last && (weighted || s.roles[press.Actor.Index] == stickyButton)
}
