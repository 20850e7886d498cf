package script

import (
	"cmp"
	"fmt"
	"image"
	"math/rand/v2"
	"reflect"
	"slices"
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

// newRuntime returns a runtime with the game's API. The types below are what a script sees.
func (s *script) newRuntime() *goja.Runtime {
	vm, w := goja.New(), s.host.world
	ticking := &clock{w, time.Microsecond, time.Millisecond, time.Second, time.Minute, time.Hour}
	vm.SetTimeSource(ticking.Now)
	vm.SetRandSource(rand.New(rand.NewPCG(uint64(s.self.state.Index), 1)).Float64)
	vm.SetParserOptions(parserOptions...)
	vm.SetMaxCallStackSize(deepestCalls)
	for _, global := range [...]struct {
		name  string
		value goja.Value
	}{
		{"Self", selfObject(vm, s.self)},
		{"Events", objectOf(vm, &s.events)},
		{"Message", objectOf(vm, &messages{s})},
		{"Actors", objectOf(vm, &actors{s.host})},
		{"Level", objectOf(vm, &level{w, difficulty(w.Level.Difficulty)})},
		{"Sound", objectOf(vm, &sound{})},
		{"time", objectOf(vm, ticking)},
		{"console", s.newConsole(vm)},

		{"EndLevel", vm.ToValue(w.Win)},
		{"FailLevel", vm.ToValue(func(message string) { w.Kill(shorten(message)) })},
		{"SetCheckpoint", vm.ToValue(func(at point) { w.Checkpoint = image.Point(at) })},
		{"Flash", vm.ToValue(s.flash)},

		{"Point", vm.ToValue(func(x, y int) point { return point{x, y} })},
		{"Vector", vm.ToValue(func(x, y float64) vector { return vector{x, y} })},
		{"RGBA", vm.ToValue(newColour)},

		{"setTimeout", vm.ToValue(s.setTimeout)},
		{"setInterval", vm.ToValue(s.setInterval)},
		{"clearTimeout", vm.ToValue(s.clearTimer)},
		{"clearInterval", vm.ToValue(s.clearTimer)},
		{"GetTick", vm.ToValue(func() int { return w.Tick + firstTick })},
	} {
		_ = vm.GlobalObject().Set(global.name, global.value) // a new runtime takes any global
	}
	return vm
}

func orUndefined(value goja.Value) goja.Value { return cmp.Or(value, goja.Undefined()) }

func newColour(red, green, blue, alpha uint8) play.Colour {
	return play.Colour{Red: red, Green: green, Blue: blue, Alpha: alpha}
}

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

func (l *level) ResetTimer() { l.world.ResetClock() }

// sound is silent: the sounds are the game's.
type sound struct{}

func (*sound) Play(string) {}

type clock struct {
	world                                          *play.World
	Microsecond, Millisecond, Second, Minute, Hour time.Duration
}

func (c *clock) Now() time.Time                         { return epoch.Add(time.Duration(c.world.Tick) * play.TickTime) }
func (c *clock) Since(then time.Time) time.Duration     { return c.Now().Sub(then) }
func (*clock) Add(then time.Time, ms float64) time.Time { return then.Add(milliseconds(ms)) }

func (s *script) flash(parts ...goja.Value) {
	s.host.world.Report(play.Event{Kind: play.Flashed, Text: shorten(format(parts))})
}

func (s *script) newConsole(vm *goja.Runtime) goja.Value {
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
