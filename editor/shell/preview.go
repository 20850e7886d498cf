package shell

import "time"

// Preview keeps something drawn in the background up to date. However often Redraw
// is called while it is being drawn, it is drawn only once more.
type Preview struct {
	shell          *Shell
	pause          time.Duration
	start          func() (work func() (show func()))
	drawing, stale bool
}

// NewPreview returns a Preview that rests for pause after each drawing. start runs on the UI thread and takes
// what the work needs, the work runs in the background, and what that returns runs on the UI thread again.
func (s *Shell) NewPreview(pause time.Duration, start func() (work func() (show func()))) *Preview {
	return &Preview{shell: s, pause: pause, start: start}
}

// Redraw asks for a drawing of things as they are now.
func (p *Preview) Redraw() {
	p.stale = p.drawing
	if p.drawing {
		return
	}
	p.drawing = true
	work := p.start()
	go func() {
		p.shell.Post(work())
		p.shell.After(p.pause, func() {
			p.drawing = false
			if p.stale {
				p.Redraw()
			}
		})
	}()
}
