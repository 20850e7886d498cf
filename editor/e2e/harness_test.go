// Package e2e tests and times the editor in a real window, driven with xdotool.
package e2e

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"doodlepad/editor/shell/shelltest"
)

// patience is how long a test waits before it fails. Nothing is timed by it.
const patience = 60 * time.Second

var desktopProcesses []*exec.Cmd

func TestMain(m *testing.M) {
	if os.Getenv(childVariable) != "" {
		runAsEditor()
		return
	}
	code := m.Run()
	for _, process := range desktopProcesses {
		_ = process.Process.Signal(os.Interrupt)
		_ = process.Wait()
	}
	os.Exit(code)
}

// display starts a private X server and a window manager, once.
var display = sync.OnceValues(func() (string, error) {
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "2700x1700x24", "-nolisten", "tcp", "-noreset")
	out, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		return "", err
	}
	desktopProcesses = append(desktopProcesses, server)
	// Ending the server ends both waits below.
	defer time.AfterFunc(patience, func() { _ = server.Process.Kill() }).Stop()
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		return "", err
	}
	name := ":" + strings.TrimSpace(number)
	config, err := filepath.Abs("testdata/openbox.xml") // openbox leaves the working folder
	if err != nil {
		return "", err
	}
	manager := exec.Command("openbox", "--config-file", config, "--startup", "echo ready")
	manager.Env = append(os.Environ(), "DISPLAY="+name)
	out, err = manager.StdoutPipe()
	if err == nil {
		err = manager.Start()
	}
	if err != nil {
		return "", err
	}
	desktopProcesses = append(desktopProcesses, manager)
	for lines := bufio.NewScanner(out); lines.Scan() && lines.Text() != "ready"; {
	}
	return name, nil
})

// user is someone with a home folder, who can start editors.
type user struct {
	t    testing.TB
	home string
	env  []string // more of it, such as FYNE_SCALE=2
}

func newUser(t testing.TB, env ...string) *user { return &user{t, t.TempDir(), env} }

// copyIn puts a file of the repository into the home folder, and returns its path there.
func (u *user) copyIn(name string) string {
	u.t.Helper()
	path := filepath.Join(u.home, filepath.Base(name))
	data, err := os.ReadFile(filepath.Join("..", "..", name))
	if err == nil {
		err = os.WriteFile(path, data, 0o644)
	}
	must(u.t, err)
	return path
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// session is a running editor.
type session struct {
	*user
	process *exec.Cmd
	environ []string
	asks    io.Writer
	answers chan string
	window  string
	corner  image.Point // of the window on the screen
}

// start opens an editor on some files, and waits until it has nothing left to do.
func (u *user) start(files ...string) *session {
	u.t.Helper()
	s := u.launch(files...)
	s.window = strings.Fields(s.xdotool("search", "--sync", "--onlyvisible", "--pid", strconv.Itoa(s.process.Process.Pid)))[0]
	s.xdotool("windowactivate", "--sync", s.window)
	s.idle()
	s.locate()
	return s
}

func (u *user) launch(files ...string) *session {
	u.t.Helper()
	name, err := display()
	if err != nil {
		u.t.Fatalf("cannot start Xvfb and openbox, which make test installs: %v", err)
	}
	s := &session{user: u, process: exec.Command(os.Args[0], files...), answers: make(chan string, 1)}
	s.environ = append(os.Environ(), childVariable+"=1", "DISPLAY="+name, "FYNE_SCALE=1", "HOME="+u.home, "NO_AT_BRIDGE=1", "GSETTINGS_BACKEND=memory",
		"DBUS_SESSION_BUS_ADDRESS=disabled:", "LANG=C.UTF-8", "MESA_SHADER_CACHE_DIR="+filepath.Join(os.TempDir(), "doodlepad-test-shaders"))
	for _, kind := range []string{"CONFIG", "STATE", "DATA", "CACHE"} {
		s.environ = append(s.environ, "XDG_"+kind+"_HOME="+filepath.Join(u.home, "."+strings.ToLower(kind)))
	}
	var complaints strings.Builder
	s.process.Env, s.process.Stderr = slices.Concat(s.environ, u.env), &complaints
	s.asks, err = s.process.StdinPipe()
	must(u.t, err)
	out, err := s.process.StdoutPipe()
	must(u.t, err)
	must(u.t, s.process.Start())
	go func() {
		lines := bufio.NewScanner(out)
		for lines.Buffer(nil, 1<<24); lines.Scan(); {
			s.answers <- lines.Text()
		}
		close(s.answers)
	}()
	u.t.Cleanup(func() {
		if u.t.Failed() {
			s.screenshot(filepath.Join(os.TempDir(), "doodlepad-"+strings.ReplaceAll(u.t.Name(), "/", "-")+".png"))
		}
		s.kill()
		if u.t.Failed() {
			u.t.Log("the editor's stderr:\n" + complaints.String())
		}
	})
	return s
}

func (s *session) command(name string, args ...string) (string, error) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	command := exec.CommandContext(ctx, name, args...)
	command.Env = s.environ
	out, err := command.Output()
	return string(out), err
}

func (s *session) xdotool(args ...string) string {
	s.t.Helper()
	out, err := s.command("xdotool", args...)
	if err != nil {
		s.t.Fatalf("xdotool %q: %v", args, err)
	}
	return out
}

func (s *session) locate() {
	s.t.Helper()
	out, err := s.command("xwininfo", "-id", s.window)
	must(s.t, err)
	place := regexp.MustCompile(`(?s)Absolute upper-left X: +(-?\d+).*Absolute upper-left Y: +(-?\d+)`).FindStringSubmatch(out)
	s.corner.X, _ = strconv.Atoi(place[1])
	s.corner.Y, _ = strconv.Atoi(place[2])
}

func (s *session) screenshot(path string) {
	if _, err := s.command("import", "-window", "root", "-trim", path); err == nil {
		s.t.Log("screenshot:", path)
	}
}

// ask runs a probe, once the editor has taken in what was sent before.
func (s *session) ask(probe, argument string) string {
	s.t.Helper()
	fmt.Fprintln(s.asks, probe, argument)
	select {
	case answer, alive := <-s.answers:
		if !alive {
			s.t.Fatal("the editor has ended")
		}
		return answer
	case <-time.After(patience):
		s.t.Fatal("the editor does not answer")
		return ""
	}
}

func (s *session) state() (now state) {
	s.t.Helper()
	must(s.t, json.Unmarshal([]byte(s.ask("state", "")), &now))
	return now
}

func (s *session) waitFor(what string, holds func(state) bool) state {
	s.t.Helper()
	for deadline := time.Now().Add(patience); ; {
		if now := s.state(); holds(now) {
			return now
		} else if time.Now().After(deadline) {
			s.t.Fatalf("waited in vain for %s: %+v", what, now)
		}
	}
}

func (s *session) idle() state {
	s.t.Helper()
	return s.waitFor("the editor to come to rest", func(now state) bool { return !now.Busy })
}

func (s *session) waitForText(text string) {
	s.t.Helper()
	s.waitFor(strconv.Quote(text), func(now state) bool { return now.shows(text) })
}

// press types chords as xdotool spells them, such as "ctrl+s", each once the last has been dealt with.
func (s *session) press(chords ...string) {
	s.t.Helper()
	for _, keys := range chords {
		s.xdotool("key", keys)
		s.idle()
	}
}

func (s *session) typeText(text string) {
	s.t.Helper()
	s.xdotool("type", "--", text)
	s.state()
}

// save presses Ctrl+S for a tab that has a file, and waits until it is saved.
func (s *session) save() {
	s.t.Helper()
	s.press("ctrl+s")
	s.waitFor("the save", func(now state) bool { return !now.Busy && !strings.HasPrefix(now.Title, "*") })
}

// answerFileDialog chooses a path in the file dialog that a key or a click has just asked for.
func (s *session) answerFileDialog(path string) {
	s.t.Helper()
	s.waitFor("a file dialog", func(now state) bool { return now.Busy })
	s.ask("choose", path)
	s.idle()
}

func (s *session) moveTo(device image.Point) []string {
	at := device.Add(s.corner)
	return []string{"mousemove", strconv.Itoa(at.X), strconv.Itoa(at.Y)}
}

// click clicks the last text or icon button that reads text, or that and a shortcut. It waits for one to show.
func (s *session) click(text string) {
	s.t.Helper()
	var at image.Point
	s.waitFor("something to click that reads "+strconv.Quote(text), func(now state) (found bool) {
		for _, shown := range now.Texts {
			if shelltest.Reads(shown.Text, text) {
				at, found = shown.Centre, true
			}
		}
		return found
	})
	s.xdotool(append(s.moveTo(at), "click", "1")...)
	s.state()
}

// pixel returns where a world pixel is in the window.
func (s *session) pixel(world image.Point) (device image.Point) {
	s.t.Helper()
	must(s.t, json.Unmarshal([]byte(s.ask("pixel", toJSON(world))), &device))
	return device
}

// hover moves the pointer over a world pixel.
func (s *session) hover(world image.Point) {
	s.t.Helper()
	s.xdotool(s.moveTo(s.pixel(world))...)
}

// drag presses the left button on the first world pixel, moves through the rest, and lets go. With one it is a click.
func (s *session) drag(path ...image.Point) {
	s.t.Helper()
	var device []image.Point
	for _, world := range path {
		device = append(device, s.pixel(world))
	}
	s.dragOnScreen(device...)
}

// dragOnScreen is drag for places in the window.
func (s *session) dragOnScreen(path ...image.Point) {
	s.t.Helper()
	args := append(s.moveTo(path[0]), "mousedown", "1")
	for i, at := range path[1:] {
		move := s.moveTo(at)
		if i == 0 && len(path) > 2 && at != path[0] { // X merges moves while the window manager looks at the press
			move = slices.Insert(move, 1, "--sync")
		}
		args = append(args, move...)
	}
	s.xdotool(append(args, "mouseup", "1")...)
	s.idle()
}

func (s *session) kill() {
	_ = s.process.Process.Kill()
	_ = s.process.Wait()
}

// awaitExit fails unless the editor ends by itself, and well.
func (s *session) awaitExit() {
	s.t.Helper()
	timer := time.AfterFunc(patience, func() { _ = s.process.Process.Kill() })
	defer timer.Stop()
	must(s.t, s.process.Wait())
}

// filesUnder lists the files below a folder.
func filesUnder(t testing.TB, folder ...string) (files []string) {
	t.Helper()
	_ = filepath.WalkDir(filepath.Join(folder...), func(path string, entry os.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files = append(files, path)
		}
		return nil
	})
	return files
}
