package script

import (
	"cmp"
	"fmt"
	"image"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/dop251/goja"
	"github.com/dop251/goja/parser"

	"doodlepad/play"
)

// epoch is the time of tick 0.
var epoch = time.Date(2024, 1, 1, 0, 0, 0, 0, time.UTC)

// firstTick is what the game's counter reads when a level starts.
const firstTick = 60

var parserOptions = []parser.Option{parser.WithDisableSourceMaps}

// global is a name of the game's API, and what makes its value for a script. The types below are what a script sees.
type global struct {
	name  string
	value func(s *script) goja.Value
}

var globals = []global{
	{"Self", func(s *script) goja.Value { return selfObject(s.vm, s.self) }},
	{"Events", func(s *script) goja.Value { return objectOf(s.vm, &s.events) }},
	{"Message", func(s *script) goja.Value { return objectOf(s.vm, &messages{s}) }},
	{"Actors", func(s *script) goja.Value { return objectOf(s.vm, &actors{s.host}) }},
	{"Level", func(s *script) goja.Value { return objectOf(s.vm, newLevel(s.host.world)) }},
	{"Sound", func(s *script) goja.Value { return objectOf(s.vm, &sound{}) }},
	{"time", func(s *script) goja.Value { return objectOf(s.vm, newClock(s.host.world)) }},
	{"console", newConsole},

	{"EndLevel", func(s *script) goja.Value { return s.vm.ToValue(s.host.world.Win) }},
	{"FailLevel", func(s *script) goja.Value { return s.vm.ToValue(s.failLevel) }},
	{"SetCheckpoint", func(s *script) goja.Value { return s.vm.ToValue(s.setCheckpoint) }},
	{"Flash", func(s *script) goja.Value { return s.vm.ToValue(s.flash) }},

	{"Point", func(s *script) goja.Value { return s.vm.ToValue(newPoint) }},
	{"Vector", func(s *script) goja.Value { return s.vm.ToValue(newVector) }},
	{"RGBA", func(s *script) goja.Value { return s.vm.ToValue(newColour) }},

	{"setTimeout", func(s *script) goja.Value { return s.vm.ToValue(s.setTimeout) }},
	{"setInterval", func(s *script) goja.Value { return s.vm.ToValue(s.setInterval) }},
	{"clearTimeout", func(s *script) goja.Value { return s.vm.ToValue(s.clearTimer) }},
	{"clearInterval", func(s *script) goja.Value { return s.vm.ToValue(s.clearTimer) }},
	{"GetTick", func(s *script) goja.Value { return s.vm.ToValue(s.tick) }},
}

// reachesAnyGlobal matches a script that can read a global without spelling its name.
var reachesAnyGlobal = regexp.MustCompile(`\b(this|globalThis|eval|Function|constructor)\b|\\u`)

// globalsFor returns those that a script can read. Making them is most of what it costs to start one.
func globalsFor(source string) []global {
	if reachesAnyGlobal.MatchString(source) {
		return globals
	}
	return slices.DeleteFunc(slices.Clone(globals), func(g global) bool { return !strings.Contains(source, g.name) })
}

// makeRuntime gives the script a runtime with the game's API.
func (s *script) makeRuntime() {
	s.vm = goja.New()
	s.vm.SetTimeSource(newClock(s.host.world).Now)
	s.vm.SetRandSource(rand.New(rand.NewPCG(uint64(s.self.state.Index), 1)).Float64)
	s.vm.SetParserOptions(parserOptions...)
	s.vm.SetMaxCallStackSize(deepestCalls)
	for _, g := range s.doodad.globals {
		_ = s.vm.GlobalObject().Set(g.name, g.value(s)) // a new runtime takes any global
	}
}

func (s *script) failLevel(message string) { s.host.world.Kill(shorten(message)) }
func (s *script) setCheckpoint(at point)   { s.host.world.Checkpoint = image.Point(at) }
func (s *script) tick() int                { return s.host.world.Tick + firstTick }

func orUndefined(value goja.Value) goja.Value { return cmp.Or(value, goja.Undefined()) }

type actors struct{ host *Host }

func (a *actors) FindPlayer() *other                   { return a.host.wrap(a.host.world.Player()) }
func (a *actors) SetPlayerCharacter(name string) error { return a.host.world.Become(name) }
func (a *actors) CameraFollowPlayer()                  { a.host.world.Camera = int(a.host.world.Player().Index) }

func (a *actors) At(p point) []*other {
	found, all := []*other{}, a.host.world.Actors
	for i := range all {
		if !all[i].Is(play.Gone) && all[i].Body().Has(p.X, p.Y) {
			found = append(found, a.host.wrap(&all[i]))
		}
	}
	return found
}

func (a *actors) New(name string) (*other, error) {
	made, err := a.host.world.Make(name)
	if err != nil {
		return nil, err
	}
	return a.host.wrap(made), nil
}

type level struct {
	world      *play.World
	Difficulty difficulty
}

func newLevel(w *play.World) *level { return &level{w, difficulty(w.Level.Difficulty)} }

func (l *level) ResetTimer() { l.world.ResetClock() }

// sound is silent: the sounds are the game's.
type sound struct{}

func (*sound) Play(string) {}

type clock struct {
	world                                          *play.World
	Microsecond, Millisecond, Second, Minute, Hour time.Duration
}

func newClock(w *play.World) *clock {
	return &clock{w, time.Microsecond, time.Millisecond, time.Second, time.Minute, time.Hour}
}

func (c *clock) Now() time.Time { return epoch.Add(time.Duration(c.world.Tick) * play.TickTime) }

func (c *clock) Since(then time.Time) time.Duration     { return c.Now().Sub(then) }
func (*clock) Add(then time.Time, ms float64) time.Time { return then.Add(milliseconds(ms)) }

func (s *script) flash(parts ...goja.Value) {
	s.host.world.Report(play.Event{Kind: play.Flashed, Text: shorten(format(parts))})
}

func newConsole(s *script) goja.Value {
	vm := s.vm
	writer := func(kind LineKind) func(...goja.Value) {
		return func(parts ...goja.Value) { s.write(kind, lineOf(vm.CaptureCallStack(2, nil)), format(parts)) }
	}
	console := vm.NewObject()
	// A plain object takes any name.
	_ = console.Set("log", writer(Log))
	_ = console.Set("debug", console.Get("log"))
	_ = console.Set("warn", writer(Warning))
	_ = console.Set("error", writer(Error))
	return console
}

// format applies Go's verbs. An object of the script's own is given as its text, since it may contain itself.
func format(parts []goja.Value) string {
	if len(parts) == 0 {
		return ""
	}
	var values []any // fmt takes no other type
	for _, part := range parts[1:] {
		object, isObject := part.(*goja.Object)
		if isObject && !slices.Contains(plainTypes, object.ExportType()) {
			values = append(values, part.String())
		} else {
			values = append(values, part.Export())
		}
	}
	return fmt.Sprintf(parts[0].String(), values...)
}

var plainTypes = []reflect.Type{
	reflect.TypeFor[point](), reflect.TypeFor[vector](), reflect.TypeFor[rect](),
	reflect.TypeFor[play.Colour](), reflect.TypeFor[time.Duration](), reflect.TypeFor[difficulty](),
}
