package script

import (
	"cmp"
	"errors"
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

type colour struct{ Red, Green, Blue, Alpha int }

// newRuntime returns a runtime with the game's API. The types below are what a script sees.
func (s *script) newRuntime() *goja.Runtime {
	vm, w := goja.New(), s.host.world
	now := func() time.Time { return epoch.Add(time.Duration(w.Tick) * play.TickTime) }
	vm.SetTimeSource(now)
	vm.SetRandSource(rand.New(rand.NewPCG(uint64(s.self.Index), 1)).Float64)
	vm.SetParserOptions(parser.WithDisableSourceMaps)
	for name, value := range map[string]goja.Value{
		"Self":    vm.ToValue(s.host.selfOf(s.self)),
		"Events":  vm.ToValue(events{s}),
		"Message": vm.ToValue(messages{s}),
		"Actors":  vm.ToValue(actors{s.host}),
		"Level":   vm.ToValue(level{int(w.Level.Difficulty), w.ResetClock}),
		"Sound":   vm.ToValue(sound{}),

		"EndLevel":      vm.ToValue(w.Win),
		"FailLevel":     vm.ToValue(func(message string) { w.Kill(shorten(message)) }),
		"SetCheckpoint": vm.ToValue(func(at point) { w.Checkpoint = image.Point(at) }),
		"Flash": vm.ToValue(func(parts ...goja.Value) {
			w.Report(play.Event{Kind: play.Flashed, Actor: s.self, Text: shorten(format(parts))})
		}),

		"Point":  vm.ToValue(func(x, y int) point { return point{x, y} }),
		"Vector": vm.ToValue(func(x, y float64) vector { return vector{x, y} }),
		"RGBA":   vm.ToValue(func(r, g, b, a int) colour { return colour{r, g, b, a} }),

		"setTimeout":    vm.ToValue(func(function goja.Value, ms float64) (int, error) { return s.setTimer(function, ms, false) }),
		"setInterval":   vm.ToValue(func(function goja.Value, ms float64) (int, error) { return s.setTimer(function, ms, true) }),
		"clearTimeout":  vm.ToValue(s.clearTimer),
		"clearInterval": vm.ToValue(s.clearTimer),
		"GetTick":       vm.ToValue(func() int { return w.Tick + firstTick }),
		"time":          vm.ToValue(clock{now, time.Millisecond, time.Second, time.Minute, time.Hour}),
		"console":       s.newConsole(vm),
	} {
		_ = vm.Set(name, value) // a new runtime takes any global
	}
	vm.SetMaxCallStackSize(deepestCalls)
	return vm
}

func functionOf(value goja.Value) (goja.Callable, error) {
	function, ok := goja.AssertFunction(value)
	if !ok {
		return nil, errors.New("a function is needed here")
	}
	return function, nil
}

func orUndefined(value goja.Value) goja.Value { return cmp.Or(value, goja.Undefined()) }

func addHandler(handlers *[]goja.Callable, value goja.Value) error {
	function, err := functionOf(value)
	if err == nil {
		*handlers = append(*handlers, function)
	}
	return err
}

type events struct{ script *script }

func (e events) OnCollide(handler goja.Value) error { return addHandler(&e.script.onCollide, handler) }
func (e events) OnLeave(handler goja.Value) error   { return addHandler(&e.script.onLeave, handler) }
func (e events) OnUse(handler goja.Value) error     { return addHandler(&e.script.onUse, handler) }
func (e events) OnKeypress(handler goja.Value) error {
	return addHandler(&e.script.onKeypress, handler)
}

type messages struct{ script *script }

func (m messages) Subscribe(name string, handler goja.Value) error {
	s := m.script
	if s.subscriptions == nil {
		s.subscriptions = map[string][]goja.Callable{}
	}
	handlers := s.subscriptions[name]
	err := addHandler(&handlers, handler)
	s.subscriptions[name] = handlers
	return err
}

func (m messages) Publish(name string, arguments ...goja.Value) {
	m.send((*play.World).Publish, name, arguments)
}

func (m messages) Broadcast(name string, arguments ...goja.Value) {
	m.send((*play.World).Broadcast, name, arguments)
}

func (m messages) send(send func(*play.World, *play.Actor, play.Message), name string, arguments []goja.Value) {
	const mostInATick = 100_000
	s := m.script
	message := s.host.message(name, arguments)
	if message.Arguments > mostInATick {
		s.stop("it sends messages without end")
		return
	}
	send(s.host.world, s.self, message)
}

type actors struct{ host *Host }

func (a actors) FindPlayer() *actor                       { return a.host.wrap(a.host.world.Player()) }
func (a actors) SetPlayerCharacter(filename string) error { return a.host.world.Become(filename) }
func (a actors) CameraFollowPlayer()                      { a.host.world.Camera = int(a.host.world.Player().Index) }

func (a actors) At(p point) []*actor {
	found, all := []*actor{}, a.host.world.Actors
	for i := range all {
		if !all[i].Is(play.Gone) && all[i].Body().Has(p.X, p.Y) {
			found = append(found, a.host.wrap(&all[i]))
		}
	}
	return found
}

func (a actors) New(filename string) (*actor, error) {
	made, err := a.host.world.Make(filename)
	if err != nil {
		return nil, err
	}
	return a.host.wrap(made), nil
}

type level struct {
	Difficulty int
	ResetTimer func()
}

// sound is silent: the sounds are the game's.
type sound struct{}

func (sound) Play(string) {}

type clock struct {
	Now                               func() time.Time
	Millisecond, Second, Minute, Hour time.Duration
}

func (c clock) Since(then time.Time) time.Duration     { return c.Now().Sub(then) }
func (clock) Add(then time.Time, ms float64) time.Time { return then.Add(milliseconds(ms)) }

func (s *script) newConsole(vm *goja.Runtime) goja.Value {
	console := vm.NewObject()
	for name, kind := range map[string]LineKind{"log": Log, "debug": Log, "warn": Warning, "error": Error} {
		_ = console.Set(name, func(parts ...goja.Value) { // a plain object takes any name
			s.host.write(Line{Kind: kind, Doodad: s.info.Filename, Line: lineOf(vm.CaptureCallStack(2, nil)), Text: format(parts)})
		})
	}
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
	reflect.TypeFor[point](), reflect.TypeFor[vector](), reflect.TypeFor[play.Rect](), reflect.TypeFor[colour](), reflect.TypeFor[time.Duration](),
}
