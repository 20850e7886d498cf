package drawtab

import (
	"image"

	"doodlepad/canvas/render"
	"doodlepad/editor/document"
)

// Hooks are how a feature hears of its tab. Any may be nil.
type Hooks struct {
	// Changed hears of each change to the document, after the canvas has.
	Changed func(document.Change)
	// DoodadsChanged is called when the library's list, or a doodad in it, is another.
	DoodadsChanged func()
	// Compose adds to the scene or changes it, each time Scene.Show makes it.
	Compose func(*render.Scene)
	// Draw paints on a piece of the canvas, above the scene and below the tool.
	Draw func(*render.Painter)
	// Refresh is called after any command, and Framed after each frame. Both must be cheap.
	Refresh func()
	Framed  func()
	// Shifted says that the whole drawing has moved, for what lies over it to follow.
	Shifted func(by image.Point)
	// Saving may add to a save of the drawing to a file, by wrapping its Prepare and its Done.
	Saving func(*document.SaveRequest)
	Close  func()
}

// AddHooks has the tab call them, after those that it has.
func (t *Tab) AddHooks(hooks Hooks) { t.hooks = append(t.hooks, hooks) }

// notify calls one of the hooks without arguments, in each feature that has it.
func (t *Tab) notify(hook func(*Hooks) func()) {
	for i := range t.hooks {
		if do := hook(&t.hooks[i]); do != nil {
			do()
		}
	}
}

// EachTab has every new tab handed to setUp, for a feature that needs only hooks.
func (w *Window) EachTab(setUp func(*Tab)) { w.features = append(w.features, setUp) }

// PerTab is a feature's state, of which each drawing has its own.
type PerTab[State comparable] struct {
	window *Window
	states map[*Tab]State
}

// NewPerTab has create make a state for every new tab.
func NewPerTab[State comparable](w *Window, create func(*Tab) State) *PerTab[State] {
	p := &PerTab[State]{w, map[*Tab]State{}}
	w.EachTab(func(t *Tab) {
		p.states[t] = create(t)
		t.AddHooks(Hooks{Close: func() { delete(p.states, t) }})
	})
	return p
}

// Of returns an open tab's state.
func (p *PerTab[State]) Of(t *Tab) State { return p.states[t] }

// On is Window.On for the state of the drawing in front.
func (p *PerTab[State]) On(run func(State)) func() {
	return p.window.On(func(t *Tab) { run(p.states[t]) })
}

// When is Window.When for the state of the drawing in front.
func (p *PerTab[State]) When(test func(State) bool) func() bool {
	return p.window.When(func(t *Tab) bool { return test(p.states[t]) })
}
