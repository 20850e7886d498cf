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

// nextFrame goes on with an animation. That ends one frame's time after it has shown its last.
func (a *actor) nextFrame() {
	p := a.pictures.playing
	if p == nil {
		return
	}
	p.frame++
	if p.frame < len(p.layers) {
		a.showFrame()
		return
	}
	a.pictures.playing = nil
	if ended, isFunction := goja.AssertFunction(p.ended); isFunction {
		p.caller.call(silent, ended)
	}
}

func (a *actor) showFrame() {
	p := a.pictures.playing
	a.pictures.layer = p.layers[p.frame]
	a.host.world.AnimateWith(a.state, p.ticks, a.nextFrame)
}

// isBuiltin is true of an actor whose layers and own animations are the game's, and unknown to us.
// So no name or index is wrong for it. The animations that a script adds take their time, but show nothing.
func (a *actor) isBuiltin() bool { return a.script == nil }

func (a *actor) layers() []levelio.Layer {
	if a.isBuiltin() {
		return nil
	}
	return a.info.Doodad.Drawing.Layers
}

func (a *actor) layerNamed(name string) int {
	return slices.IndexFunc(a.layers(), func(layer levelio.Layer) bool { return layer.Name == name })
}

func (a *actor) hasLayer(index int) bool {
	return a.isBuiltin() || index >= 0 && index < a.LayerCount()
}

// layerOf takes a layer's index or its name.
func (a *actor) layerOf(value goja.Value) (int, error) {
	index := int(value.ToInteger())
	if _, isName := value.(goja.String); isName {
		index = a.layerNamed(value.String())
	}
	if !a.hasLayer(index) {
		return 0, fmt.Errorf("%s has no layer %.40q", a.info.Filename, value.String())
	}
	return index, nil
}

func (a *actor) LayerCount() int { return max(len(a.layers()), 1) }

func (a *actor) ShowLayer(index int) error {
	if !a.hasLayer(index) {
		return fmt.Errorf("%s has no layer %d", a.info.Filename, index)
	}
	a.pictures.layer = index
	return nil
}

func (a *actor) ShowLayerNamed(name string) {
	if index := a.layerNamed(name); index >= 0 {
		a.pictures.layer = index
	}
}

func (a *actor) AddAnimation(name string, ms float64, layers []goja.Value) error {
	if len(layers) == 0 {
		return errors.New("an animation needs a list of layers")
	}
	added := animation{ticks: play.ClockTicks(milliseconds(ms))}
	for _, layer := range layers {
		index, err := a.layerOf(orUndefined(layer))
		if err != nil {
			return err
		}
		added.layers = append(added.layers, index)
	}
	if a.pictures.animations == nil {
		a.pictures.animations = map[string]animation{}
	}
	a.pictures.animations[name] = added
	return nil
}

// PlayAnimation replaces the one that is playing, whose ending then never comes.
func (a *actor) PlayAnimation(name string, ended goja.Value) error {
	found, exists := a.pictures.animations[name]
	switch {
	case exists:
		a.pictures.playing = &playback{animation: found, ended: ended, caller: a.host.running}
		a.showFrame()
	case !a.isBuiltin():
		return fmt.Errorf("there is no animation %.40q: add it with AddAnimation", name)
	}
	return nil
}

func (a *actor) IsAnimating() bool { return a.state.Animating() }

func (a *actor) StopAnimation() {
	a.pictures.playing = nil
	a.host.world.Animate(a.state, 0)
}
