package e2e

import (
	"bufio"
	"encoding/json"
	"fmt"
	"image"
	"os"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"github.com/go-gl/glfw/v3.3/glfw"

	"doodlepad/editor"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/shell"
	"doodlepad/editor/shell/native"
	"doodlepad/editor/shell/shelltest"
	"doodlepad/editor/workspace"
)

// The end-to-end tests run this binary a second time as the editor, in a real window. They drive
// it with xdotool alone, and only look through probes: a line on its stdin, answered on its stdout.

const (
	childVariable  = "DOODLEPAD_TEST_EDITOR"
	nativeVariable = "DOODLEPAD_TEST_NATIVE_DIALOGS"
)

// probes answer on the UI thread. A test file can add its own in init.
var probes = map[string]func(w *drawtab.Window, argument string) string{
	"state": func(w *drawtab.Window, _ string) string { return toJSON(stateOf(w)) },
	"choose": func(_ *drawtab.Window, path string) string {
		chosenPaths <- path
		return ""
	},
	"pixel": func(w *drawtab.Window, argument string) string {
		var world image.Point
		_ = json.Unmarshal([]byte(argument), &world)
		return toJSON(w.Drawing().Canvas.DevicePixel(world))
	},
}

func toJSON[T any](value T) string {
	data, _ := json.Marshal(value)
	return string(data)
}

func runAsEditor() {
	app.SetMetadata(fyne.AppMetadata{ID: "app.doodlepad.test", Name: workspace.AppName, Migrations: map[string]bool{"fyneDo": true}})
	var chooser shell.Chooser = chosenPaths
	if os.Getenv(nativeVariable) != "" {
		chooser = native.Chooser{}
	}
	w, err := editor.New(chooser, os.Args[1:])
	if err != nil {
		panic(err)
	}
	go func() {
		for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
			name, argument, _ := strings.Cut(lines.Text(), " ")
			fyne.Do(func() {
				awaitEvents(w.Frame())
				afterTicks(2, func() { fmt.Println(probes[name](w.Window, argument)) })
			})
		}
		os.Exit(3) // the test has gone
	}()
	w.Run()
}

// awaitEvents asks the X server something. Its answer comes after every event that it has had for the window.
func awaitEvents(window fyne.Window) {
	window.(interface{ RunWithContext(func()) }).RunWithContext(func() { glfw.GetCurrentContext().GetPos() })
}

// probedChooser stands in for the system's file dialogs, which show nothing that a test could wait for.
type probedChooser chan string

var chosenPaths = make(probedChooser, 1)

func (c probedChooser) Choose(shell.Request) (string, error) { return <-c, nil }

// afterTicks lets the window take in the events that have been sent, and draw them.
func afterTicks(ticks int, do func()) {
	var animation *fyne.Animation
	animation = &fyne.Animation{Duration: time.Hour, Tick: func(float32) {
		ticks--
		if ticks == 0 {
			animation.Stop()
			fyne.Do(do)
		}
	}}
	animation.Start()
}

// state is what a user would see.
type state struct {
	Title  string
	Tabs   int
	Dialog bool
	Busy   bool // a task, a save or a chunk is awaited
	Tool   string
	Zoom   float64
	World  image.Rectangle
	// Texts is each visible text and icon button's tooltip, of the top dialog if there is one.
	Texts []shownText
}

type shownText struct {
	Text   string
	Centre image.Point // in the window, in device pixels
}

func stateOf(w *drawtab.Window) state {
	window := w.Shell.Canvas()
	s := state{Title: w.Frame().Title(), Tabs: len(w.Tabs()), Dialog: w.Shell.TopDialog() != nil, Busy: w.Shell.Working() || w.Front() != nil && w.Front().Saving()}
	if t := w.Drawing(); t != nil {
		s.Tool, s.Zoom, s.World = t.Tools.ID(), t.Canvas.Zoom(), t.Canvas.World()
		s.Busy = s.Busy || !t.Canvas.Settled() && !t.Playing()
	}
	for _, shown := range shelltest.Visible(window) {
		x, y := window.PixelCoordinateForPosition(shown.Centre)
		s.Texts = append(s.Texts, shownText{shown.Text, image.Pt(x, y)})
	}
	return s
}

// shows reports whether some text is visible, also across the lines of a paragraph.
func (s state) shows(text string) bool {
	var all []string
	for _, shown := range s.Texts {
		all = append(all, strings.Fields(shown.Text)...)
	}
	return strings.Contains(strings.Join(all, " "), text)
}
