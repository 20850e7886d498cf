package script

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/dop251/goja"

	"doodlepad/levelio"
	"doodlepad/play"
)

// pictures is which layer an actor shows, and its animations.
type pictures struct {
	layer      int
	animations map[string]animation
	playing    *playback // or nil
}

type animation struct {
	ticks  int // of a frame
	layers []int
}

type playback struct {
	animation
	frame int
	ended func()
}

// Animate is play.Behaviour's. An animation ends one frame's time after it has shown its last.
func (s *script) Animate(*play.World, *play.Actor) {
	p := s.playing
	p.frame++
	if p.frame < len(p.layers) {
		s.showFrame()
		return
	}
	s.playing = nil
	p.ended()
}

func (s *script) showFrame() {
	s.layer = s.playing.layers[s.playing.frame]
	s.host.world.Animate(s.self, s.playing.ticks)
}

// A built-in doodad has no layers of ours to show, so these do nothing to one.

func (a *actor) script() *script {
	if s := a.host.scripts[a.actor.Index]; s != nil && s.info == a.info() {
		return s
	}
	return nil
}

func (a *actor) layers() []levelio.Layer {
	if a.info().Doodad.Builtin != nil {
		return nil
	}
	return a.info().Doodad.Drawing.Layers
}

func (a *actor) layerOf(value goja.Value) (int, error) {
	index := int(value.ToInteger())
	if _, isName := value.(goja.String); isName {
		index = slices.IndexFunc(a.layers(), func(layer levelio.Layer) bool { return layer.Name == value.String() })
	}
	if index < 0 || index >= len(a.layers()) {
		return 0, fmt.Errorf("%s has no layer %.40q", a.info().Filename, value.String())
	}
	return index, nil
}

func (a *actor) LayerCount() int { return max(len(a.layers()), 1) }

func (a *actor) ShowLayer(layer goja.Value) error {
	s := a.script()
	if s == nil || a.layers() == nil {
		return nil
	}
	index, err := a.layerOf(orUndefined(layer))
	if err == nil {
		s.layer = index
	}
	return err
}

func (a *actor) ShowLayerNamed(name goja.Value) error { return a.ShowLayer(name) }

func (a *actor) AddAnimation(name string, ms float64, layers goja.Value) error {
	const mostFrames = 10_000
	s := a.script()
	if s == nil || a.layers() == nil {
		return nil
	}
	list, isObject := layers.(*goja.Object)
	frames := int64(0)
	if isObject {
		frames = orUndefined(list.Get("length")).ToInteger()
	}
	if frames < 1 || frames > mostFrames {
		return errors.New("an animation needs a list of layers")
	}
	added := animation{ticks: play.ClockTicks(milliseconds(ms))}
	for i := range frames {
		index, err := a.layerOf(orUndefined(list.Get(strconv.FormatInt(i, 10))))
		if err != nil {
			return err
		}
		added.layers = append(added.layers, index)
	}
	if s.animations == nil {
		s.animations = map[string]animation{}
	}
	s.animations[name] = added
	return nil
}

// PlayAnimation replaces the one that is playing, whose ending then never comes.
func (a *actor) PlayAnimation(name string, ended goja.Value) error {
	s, caller := a.script(), a.host.running
	if s == nil || a.layers() == nil {
		return nil
	}
	found, exists := s.animations[name]
	if !exists {
		return fmt.Errorf("there is no animation %.40q: add it with AddAnimation", name)
	}
	s.playing = &playback{animation: found, ended: func() {
		if function, ok := goja.AssertFunction(ended); ok {
			caller.call(silent, function)
		}
	}}
	s.showFrame()
	return nil
}

func (a *actor) IsAnimating() bool { return a.actor.Animating() }

func (a *actor) StopAnimation() {
	if s := a.script(); s != nil {
		s.playing = nil
		a.host.world.Animate(a.actor, 0)
	}
}
