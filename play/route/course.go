package route

import (
	"image"
	"maps"
	"regexp"
	"runtime"
	"slices"
	"sync"

	"doodlepad/levelio/chunk"
	"doodlepad/play"
	"doodlepad/play/builtin"
	"doodlepad/play/host"
	"doodlepad/play/script"
)

// course is a level made ready for searching, with the way in which its worlds begin.
type course struct {
	rules *play.Level
	// roles has each actor's, and then the player's.
	roles []role
	// area is all that is drawn or placed, with room to jump around it. Beyond it an endless page has nothing new.
	area    image.Rectangle
	workers int

	env   *host.Env
	start play.Start
	after play.KeysFile

	mu      sync.Mutex
	stopped map[string]bool // the doodads whose scripts are
}

func newCourse(env *host.Env, options Options) *course {
	const margin = 600
	d := env.Drawing
	c := &course{
		rules: play.NewLevel(d, env.Library, builtin.For), area: chunk.Extent(d.Acts()),
		workers: min(max(runtime.GOMAXPROCS(0)-int(bit(options.SparesACore)), 1), batchSize),
		env:     env, start: options.Start, after: options.After, stopped: map[string]bool{},
	}
	for _, stop := range env.Stopped {
		c.stopped[stop.Doodad] = true
	}
	if !d.HasEndlessPage() {
		c.area = c.area.Union(d.Page())
	}
	for _, info := range c.rules.Actors {
		c.area = c.area.Union(boundsOf(info))
		c.roles = append(c.roles, roleOf(info))
	}
	if c.start.Feet != nil {
		c.area = c.area.Union(image.Rectangle{*c.start.Feet, c.start.Feet.Add(image.Pt(1, 1))})
	}
	c.area, c.roles = c.area.Inset(-margin), append(c.roles, scenery)
	c.ignoreIdleScripts()
	return c
}

// touchesTheWorld matches a script that names something through which it could change how the level plays.
// It only spares work: every route is confirmed with all scripts running.
var touchesTheWorld = regexp.MustCompile(`\b(Self|Events|Message|Actors|EndLevel|FailLevel|SetCheckpoint|this|globalThis|eval)\b`)

func (c *course) ignoreIdleScripts() {
	acts := map[string]bool{}
	for i, info := range c.rules.Actors {
		if c.roles[i] != scripted {
			continue
		}
		_, known := acts[info.Filename]
		if !known {
			acts[info.Filename] = !c.stopped[info.Filename] && touchesTheWorld.MatchString(info.Doodad.Drawing.Script)
		}
		if !acts[info.Filename] {
			c.roles[i] = scenery
		}
	}
}

// scriptsMatter reports whether a world without scripts may play otherwise.
func (c *course) scriptsMatter() bool { return slices.Contains(c.roles, scripted) }

// newWorld returns the level at tick 0.
func (c *course) newWorld(withScripts bool) *play.World {
	start := c.start
	if withScripts {
		start.Scripts = c.env.Scripts(c.hearLine)
	}
	return c.rules.Start(start)
}

// beginning returns the world that a search begins with: after the keys that come first.
func (c *course) beginning(withScripts bool) *play.World {
	w := c.newWorld(withScripts)
	for keys := range c.after.Holds.All() {
		if w.Ending != play.Playing {
			break
		}
		w.Step(keys)
		c.respawn(w)
	}
	return w
}

// respawn goes on after a death in the keys that come first, if they ask for that.
func (c *course) respawn(w *play.World) {
	if w.Ending == play.Died && c.after.Respawn && !c.rules.Survival && w.Tick <= c.after.Holds.Ticks() {
		w.Respawn()
	}
}

// fromStart puts the keys that come first before some that a search has found.
func (c *course) fromStart(keys []play.Keys) play.Holds {
	return holdsOf(slices.Concat(slices.Collect(c.after.Holds.All()), keys))
}

func (c *course) hearLine(line script.Line) {
	if line.Kind == script.Stopped {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.stopped[line.Doodad] = true
	}
}

// leftOut names the doodads that are missing, or whose scripts were stopped.
func (c *course) leftOut() []string {
	names := slices.Collect(maps.Keys(c.stopped))
	for _, actor := range c.rules.Missing {
		names = append(names, actor.Filename)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func boundsOf(info *play.Info) image.Rectangle {
	return image.Rectangle{Max: info.Doodad.Size}.Add(info.Point)
}

func holdsOf(keys []play.Keys) (holds play.Holds) {
	for _, held := range keys {
		holds = holds.Add(held, 1)
	}
	return holds
}
