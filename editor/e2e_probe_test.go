package editor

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
	fynecanvas "fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"doodlepad/editor/ui"
)

// The end-to-end tests run this binary a second time as the editor, in a real window. They drive
// it with xdotool alone, and only look through probes: a line on its stdin, answered on its stdout.

const childVariable = "DOODLEPAD_TEST_EDITOR"

// probes answer on the UI thread. A test file can add its own in init.
var probes = map[string]func(w *Window, argument string) string{
	"state": func(w *Window, _ string) string { return toJSON(stateOf(w)) },
	"pixel": func(w *Window, argument string) string {
		var world image.Point
		_ = json.Unmarshal([]byte(argument), &world)
		return toJSON(w.drawing().view.DevicePixel(world))
	},
}

func toJSON[T any](value T) string {
	data, _ := json.Marshal(value)
	return string(data)
}

func runAsEditor() {
	app.SetMetadata(fyne.AppMetadata{ID: "app.doodlepad.test", Name: appName, Migrations: map[string]bool{"fyneDo": true}})
	w, err := New(os.Args[1:])
	if err != nil {
		panic(err)
	}
	go func() {
		for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
			name, argument, _ := strings.Cut(lines.Text(), " ")
			fyne.Do(func() { afterTicks(2, func() { fmt.Println(probes[name](w, argument)) }) })
		}
		os.Exit(3) // the test has gone
	}()
	w.Run()
}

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
	Title   string
	Tabs    int
	Dialogs int
	Busy    bool // a task, a save or a chunk is awaited
	Tool    string
	Zoom    float64
	World   image.Rectangle
	// Texts is each visible text and icon button's tooltip, of the top dialog if there is one.
	Texts []shownText
}

type shownText struct {
	Text   string
	Centre image.Point // in the window, in device pixels
}

func stateOf(w *Window) state {
	window := w.win.Canvas()
	s := state{Title: w.win.Title(), Tabs: len(w.tabs), Dialogs: len(w.dialogs), Busy: w.tasks.running > 0 || w.active != nil && w.active.saving()}
	if t := w.drawing(); t != nil {
		s.Tool, s.Zoom, s.World = t.toolID, t.view.Zoom(), t.view.World()
		s.Busy = s.Busy || !t.view.Settled() && t.captureKeys == nil
	}
	root := window.Overlays().Top()
	if root == nil {
		root = window.Content()
	}
	var walk func(object fyne.CanvasObject, parent fyne.Position)
	walk = func(object fyne.CanvasObject, parent fyne.Position) {
		if object == nil || !object.Visible() {
			return
		}
		at := parent.Add(object.Position())
		note := func(text string, size fyne.Size) {
			x, y := window.PixelCoordinateForPosition(at.AddXY(size.Width/2, size.Height/2))
			s.Texts = append(s.Texts, shownText{text, image.Pt(x, y)})
		}
		var children []fyne.CanvasObject
		switch o := object.(type) {
		case *ui.IconButton:
			note(o.Tip(), o.Size())
		case *fynecanvas.Text:
			note(o.Text, o.Size().Max(o.MinSize()))
		case *fyne.Container:
			children = o.Objects
		case fyne.Widget:
			children = test.WidgetRenderer(o).Objects()
		}
		for _, child := range children {
			walk(child, at)
		}
	}
	walk(root, fyne.Position{})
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
