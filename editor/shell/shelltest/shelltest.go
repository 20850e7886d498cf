// Package shelltest fakes what lies under a shell.Shell: the display, the UI thread and the system's
// file dialogs. The test's goroutine is the UI thread, and runs posted work and frames only while it waits.
package shelltest

import (
	"slices"
	"sync"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"doodlepad/editor/shell"
)

// patience is how long a test waits before it fails. Nothing is timed by it.
const patience = 60 * time.Second

// driver is Fyne's test driver, but with a UI thread: that one runs posted work on the goroutine that posts it.
type driver struct {
	fyne.Driver
	mu         sync.Mutex
	posted     []func()
	animations []*fyne.Animation
}

func (d *driver) DoFromGoroutine(do func(), _ bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.posted = append(d.posted, do)
}

func (d *driver) StartAnimation(a *fyne.Animation) { d.animations = append(d.animations, a) }

func (d *driver) StopAnimation(a *fyne.Animation) {
	d.animations = slices.DeleteFunc(slices.Clone(d.animations), func(other *fyne.Animation) bool { return other == a })
}

// frame runs what has been posted, and then one tick of each animation. Those that end, end at once.
func (d *driver) frame() {
	d.mu.Lock()
	posted := d.posted
	d.posted = nil
	d.mu.Unlock()
	for _, do := range posted {
		do()
	}
	for _, a := range d.animations {
		if a.RepeatCount != fyne.AnimationRepeatForever {
			d.StopAnimation(a)
		}
		a.Tick(1)
	}
}

type fakeApp struct {
	fyne.App
	driver *driver
	quits  int
}

func (a *fakeApp) Driver() fyne.Driver { return a.driver }
func (a *fakeApp) Quit()               { a.quits++ }

// theApp is one for all tests, as Fyne's current app is. So they cannot run in parallel.
var theApp = sync.OnceValue(func() *fakeApp {
	inner := test.NewApp()
	app := &fakeApp{App: inner, driver: &driver{Driver: inner.Driver()}}
	fyne.SetCurrentApp(app)
	return app
})

// Fake stands in for the system and for the user. It is a shell.Chooser.
type Fake struct {
	t       testing.TB
	app     *fakeApp
	mu      sync.Mutex
	answers []string
	asked   []shell.Request
}

// New returns a Fake for one test.
func New(t testing.TB) *Fake {
	theApp().quits = 0
	return &Fake{t: t, app: theApp()}
}

// App returns the app in which to make the window.
func (f *Fake) App() fyne.App { return f.app }

// HasQuit reports whether the app has been told to quit.
func (f *Fake) HasQuit() bool { return f.app.quits > 0 }

// WillChoose says what the user picks in the next file dialogs. Any dialog after those is cancelled.
func (f *Fake) WillChoose(paths ...string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.answers = append(f.answers, paths...)
}

func (f *Fake) Choose(request shell.Request) (path string, err error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.asked = append(f.asked, request)
	if len(f.answers) > 0 {
		path, f.answers = f.answers[0], f.answers[1:]
	}
	return path, nil
}

// FileDialogs returns those that have been shown.
func (f *Fake) FileDialogs() []shell.Request {
	f.mu.Lock()
	defer f.mu.Unlock()
	return slices.Clone(f.asked)
}

// WaitFor runs the UI thread, for a frame at least, until a condition holds.
func (f *Fake) WaitFor(what string, holds func() bool) {
	f.t.Helper()
	deadline := time.Now().Add(patience)
	for f.app.driver.frame(); !holds(); f.app.driver.frame() {
		if time.Now().After(deadline) {
			f.t.Fatalf("waited in vain for %s; the window shows: %s", what, f.Text())
		}
		time.Sleep(time.Millisecond)
	}
}
