package e2e

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"io"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"doodlepad/editor/drawtab"
	"doodlepad/editor/feature/featuretest"
	"doodlepad/internal/safefile"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

const pointsMeadow = "testdata/levels/meadow-zip-points.level"

// heldDisk lets no save end until it is released.
type heldDisk struct {
	safefile.RealDisk
	released chan struct{}
}

func (h heldDisk) Rename(from, to string) error {
	<-h.released
	return h.RealDisk.Rename(from, to)
}

func init() {
	var disk heldDisk
	probes["holdSaves"] = func(w *drawtab.Window, _ string) string {
		disk.released = make(chan struct{})
		w.Env.Files.Disk = disk
		return ""
	}
	probes["releaseSaves"] = func(*drawtab.Window, string) string { close(disk.released); return "" }
	probes["panic"] = func(*drawtab.Window, string) string { panic("the test asks for it") }
}

// awaitJournals waits until that many drawings could be recovered. What was drawn within a second may not be in them.
func (s *session) awaitJournals(count int) {
	s.t.Helper()
	s.waitFor("the journal", func(state) bool {
		journals, _ := filepath.Glob(filepath.Join(s.home, ".state/doodlepad/recovery/*/journal"))
		return len(journals) == count
	})
}

// closeDialogWith clicks a button and waits for its effect, since the window manager lets later keys overtake a click.
func (s *session) closeDialogWith(button string) {
	s.t.Helper()
	s.click(button)
	s.waitFor("the dialog to close", func(now state) bool { return !now.Dialog })
}

// rewriteAsTheGame rewrites a level in place, as the game does, with a number of rows of pixels that tells it apart.
func rewriteAsTheGame(t *testing.T, path string, rows int) []byte {
	d := featuretest.ReadDrawing(t, filepath.Join("..", "..", pointsMeadow))
	patch := chunk.NewPatch(levelio.NewLayer("", chunk.DefaultSize).Pixels)
	must(t, patch.Paint(context.Background(), chunk.RectRegion(image.Rect(0, 300, 600, 300+rows)), chunk.Ink(1)))
	d.Layers[0].Pixels = patch
	var out bytes.Buffer
	must(t, levelio.Write(context.Background(), &out, d, levelio.WriteOptions{}))
	must(t, os.WriteFile(path, out.Bytes(), 0o644))
	return out.Bytes()
}

func wantBytes(t *testing.T, path string, want []byte) {
	t.Helper()
	if now, _ := os.ReadFile(path); !bytes.Equal(now, want) {
		t.Errorf("%s has changed", path)
	}
}

func TestWindowRecoversAfterAKill(t *testing.T) {
	u := newUser(t)
	path := u.copyIn(pointsMeadow)
	old := featuretest.PixelsOf(t, featuretest.ReadDrawing(t, path))
	s := u.start(path)
	line := s.strokeInView(0)
	s.awaitJournals(1)
	s.newEmptyLevel()
	newLine := s.strokeInView(40)
	s.awaitJournals(2)
	s.kill()

	s = u.start(path)
	s.waitForText("Recover meadow-zip-points.level?")
	s.press("Return")
	s.waitForText("Recover Untitled")
	s.press("Return")
	if now := s.idle(); now.Tabs != 2 || !strings.HasPrefix(now.Title, "*Untitled") {
		t.Fatalf("after recovery there are %d tabs, and %q is in front", now.Tabs, now.Title)
	}
	s.xdotool("key", "ctrl+s")
	s.answerFileDialog(filepath.Join(u.home, "new.level"))
	s.press("ctrl+Tab")
	s.save()
	wantStroke(t, filepath.Join(u.home, "new.level"), nil, newLine)
	wantStroke(t, path, old, line)
	s.xdotool("key", "ctrl+q")
	s.awaitExit()
	if len(filesUnder(t, u.home, ".state/doodlepad/recovery")) > 0 {
		t.Errorf("a clean exit left %v", filesUnder(t, u.home, ".state"))
	}
}

func TestWindowLeavesACrashLog(t *testing.T) {
	u := newUser(t)
	s := u.start(u.copyIn(gzipMeadow))
	s.strokeInView(0)
	s.awaitJournals(1)
	fmt.Fprintln(s.asks, "panic")
	if s.process.Wait() == nil {
		t.Fatal("the editor has ended well")
	}
	logs := filesUnder(t, u.home, ".state/doodlepad/crashes")
	if text, _ := os.ReadFile(logs[0]); !bytes.Contains(text, []byte("panic: the test asks for it")) {
		t.Errorf("the log reads %q", text)
	}
	s = u.start()
	s.waitForText("Crash log:")
	s.closeDialogWith("Discard")
	s.awaitJournals(0)
}

func TestWindowAnswersOutsideChanges(t *testing.T) {
	const question = "Another program has changed meadow"
	u := newUser(t)
	path := u.copyIn(pointsMeadow)
	old := featuretest.PixelsOf(t, featuretest.ReadDrawing(t, path))
	must(t, os.Symlink(path, path+"-link.level"))
	s := u.start(path, path+"-link.level")
	if tabs := s.state().Tabs; tabs != 1 {
		t.Fatalf("one file is open in %d tabs", tabs)
	}

	line := s.strokeInView(0)
	rewriteAsTheGame(t, path, 1)
	s.waitForText(question)
	s.closeDialogWith("Keep Mine")
	s.save()
	wantStroke(t, path, old, line)

	rewriteAsTheGame(t, path, 2)
	s.waitForText("Reloaded")
	s.save()
	if len(featuretest.PixelsOf(t, featuretest.ReadDrawing(t, path))) != 2*600 {
		t.Error("the unmodified drawing has not become theirs")
	}

	s.strokeInView(0)
	rewriteAsTheGame(t, path, 3)
	s.click("Take Theirs")
	s.waitForText("Reloaded")
	old = featuretest.PixelsOf(t, featuretest.ReadDrawing(t, path))

	line = s.strokeInView(20)
	theirs := rewriteAsTheGame(t, path, 4)
	s.click("Save a Copy…")
	s.answerFileDialog(filepath.Join(u.home, "mine.level"))
	s.waitForText("Saved mine.level")
	wantStroke(t, filepath.Join(u.home, "mine.level"), old, line)
	wantBytes(t, path, theirs)
}

func TestWindowOffersSaveAsWhenASaveFails(t *testing.T) {
	u := newUser(t)
	path, other := u.copyIn(pointsMeadow), filepath.Join(u.home, "other.level")
	original, _ := os.ReadFile(path)
	must(t, os.Chmod(path, 0o444))
	s := u.start(path)
	line := s.strokeInView(0)
	s.press("ctrl+s")
	s.waitForText("the file is read-only")
	s.click("Save As…")
	s.answerFileDialog(other)
	s.waitForText("Saved other.level")
	wantStroke(t, other, featuretest.PixelsOf(t, featuretest.ReadDrawing(t, path)), line)
	wantBytes(t, path, original)
}

func TestWindowKeepsADamagedChunkUntilItIsDiscarded(t *testing.T) {
	u, bad := newUser(t), chunk.Coord{X: 5, Y: 3}
	path := u.copyIn("testdata/damaged/one-bad-chunk.level")
	blobs := func() map[chunk.Coord]chunk.Blob {
		all, err := chunk.AllBlobs(featuretest.ReadDrawing(t, path).Layers[0].Pixels)
		must(t, err)
		return all
	}
	was, inside := blobs(), bad.Rect(chunk.DefaultSize).Min.Add(image.Pt(60, 30))
	s := u.start(path)
	s.waitForText("1 damaged chunk")
	s.click("Show")
	s.waitFor("the view to go there", func(now state) bool { return inside.In(now.World) })
	s.drag(inside)
	s.waitForText("That would touch a damaged chunk")
	s.closeDialogWith("Keep Them")
	s.save()
	if !maps.Equal(blobs(), was) || featuretest.ReadDrawing(t, path).Origin.Format.Container != levelio.OurZip {
		t.Error("the save has not carried every chunk over")
	}
	s.drag(inside)
	s.waitForText("That would touch a damaged chunk")
	s.closeDialogWith("Discard")
	s.drag(inside)
	s.save()
	if featuretest.PixelsOf(t, featuretest.ReadDrawing(t, path))[inside] != chunk.Ink(0) {
		t.Error("the place of the discarded chunk takes no ink")
	}
}

func TestWindowSalvagesACutFile(t *testing.T) {
	u := newUser(t)
	s := u.start(u.copyIn("testdata/damaged/cut-zip.level"))
	s.waitForText("cut short")
	s.click("Salvage")
	s.waitForText("What was lost")
	if title := s.state().Title; !strings.HasPrefix(title, "*cut-zip (salvaged).level") {
		t.Errorf("the title is %q", title)
	}
}

func TestWindowEditsALockedLevelOnlyOnceUnlocked(t *testing.T) {
	u := newUser(t)
	path, d := filepath.Join(u.home, "locked.level"), featuretest.ReadDrawing(t, filepath.Join("..", "..", pointsMeadow))
	d.Locked = true
	_, err := safefile.Options{}.Write(path, func(w io.Writer) error { return levelio.Write(t.Context(), w, d, levelio.WriteOptions{}) })
	must(t, err)
	s := u.start(path)
	s.strokeInView(0)
	s.waitForText("This drawing is locked")
	if title := s.state().Title; strings.HasPrefix(title, "*") {
		t.Errorf("the title is %q", title)
	}
	s.closeDialogWith("Unlock")
	line := s.strokeInView(40)
	s.save()
	wantStroke(t, path, featuretest.PixelsOf(t, d), line)
}

func TestWindowQuitsOnlyWhenEveryTabIsSaved(t *testing.T) {
	u := newUser(t)
	paths := []string{u.copyIn(pointsMeadow), u.copyIn(gzipMeadow)}
	old := featuretest.PixelsOf(t, featuretest.ReadDrawing(t, paths[0]))
	s := u.start(paths...)
	s.press("ctrl+Tab")
	lines := [][]image.Point{s.strokeInView(0)}
	s.ask("holdSaves", "")
	s.xdotool("key", "ctrl+q")
	s.closeDialogWith("Save")
	// The quit has passed the other tab as saved, and the user draws there while it waits.
	s.press("ctrl+Tab")
	lines = append(lines, s.strokeInView(0))
	s.ask("releaseSaves", "")
	s.waitForText("Save meadow-gzip.level?")
	s.ask("holdSaves", "")
	s.closeDialogWith("Cancel")
	s.xdotool("key", "ctrl+s", "ctrl+q")
	s.waitForText("It closes as soon as it is saved")
	s.ask("releaseSaves", "")
	s.awaitExit()
	for i, path := range paths {
		wantStroke(t, path, old, lines[i])
	}
}
