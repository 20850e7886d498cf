package script

import (
	"errors"
	"fmt"
	"slices"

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
	// ended, if it is a function, is called for caller, which need not be the actor's own script.
	ended  goja.Value
	caller *script
}

// Animate shows the next frame. An animation ends one frame's time after it has shown its last.
func (s *script) Animate(*play.World, *play.Actor) {
	p := s.playing
	if p == nil {
		return
	}
	p.frame++
	if p.frame < len(p.layers) {
		s.showFrame()
		return
	}
	s.playing = nil
	if ended, isFunction := goja.AssertFunction(p.ended); isFunction {
		p.caller.call(silent, ended)
	}
}

func (s *script) showFrame() {
	s.layer = s.playing.layers[s.playing.frame]
	s.host.world.Animate(s.self.state, s.playing.ticks)
}

func (s *script) layers() []levelio.Layer { return s.info.Doodad.Drawing.Layers }

func (s *script) layerNamed(name string) int {
	return slices.IndexFunc(s.layers(), func(layer levelio.Layer) bool { return layer.Name == name })
}

// layerOf takes a layer's index or its name.
func (s *script) layerOf(value goja.Value) (int, error) {
	index := int(value.ToInteger())
	if _, isName := value.(goja.String); isName {
		index = s.layerNamed(value.String())
	}
	if index < 0 || index >= len(s.layers()) {
		return 0, fmt.Errorf("%s has no layer %.40q", s.info.Filename, value.String())
	}
	return index, nil
}

// A built-in doodad has no layers of ours to show, so the methods below do nothing to one.

func (a *actor) LayerCount() int {
	if a.script == nil {
		return 1
	}
	return len(a.script.layers())
}

func (a *actor) ShowLayer(index int) error {
	if a.script == nil {
		return nil
	}
	if index < 0 || index >= a.LayerCount() {
		return fmt.Errorf("%s has no layer %d", a.info.Filename, index)
	}
	a.script.layer = index
	return nil
}

func (a *actor) ShowLayerNamed(name string) {
	if a.script == nil {
		return
	}
	if index := a.script.layerNamed(name); index >= 0 {
		a.script.layer = index
	}
}

func (a *actor) AddAnimation(name string, ms float64, layers []goja.Value) error {
	s := a.script
	if s == nil {
		return nil
	}
	if len(layers) == 0 {
		return errors.New("an animation needs a list of layers")
	}
	added := animation{ticks: play.ClockTicks(milliseconds(ms))}
	for _, layer := range layers {
		index, err := s.layerOf(orUndefined(layer))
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
	s := a.script
	if s == nil {
		return nil
	}
	found, exists := s.animations[name]
	if !exists {
		return fmt.Errorf("there is no animation %.40q: add it with AddAnimation", name)
	}
	s.playing = &playback{animation: found, ended: ended, caller: a.host.running}
	s.showFrame()
	return nil
}

func (a *actor) IsAnimating() bool { return a.state.Animating() }

func (a *actor) StopAnimation() {
	if a.script != nil {
		a.script.playing = nil
		a.host.world.Animate(a.state, 0)
	}
}
