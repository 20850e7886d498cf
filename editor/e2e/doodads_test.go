package e2e

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"image"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"doodlepad/canvas/render"
	"doodlepad/doodads"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/feature/featuretest"
	"doodlepad/levelio"
	"doodlepad/palette"
)

func init() {
	// "drawn" answers with a checksum of a doodad's sprite, in the level in front.
	probes["drawn"] = func(w *drawtab.Window, name string) string {
		return checksumOf(w.Drawing().Doodads.Sprites.Picture(name))
	}
}

func checksumOf(sprite *render.Picture) string {
	if sprite == nil {
		return "none"
	}
	return fmt.Sprint(crc32.ChecksumIEEE(sprite.Pix))
}

// emptyLevel puts a new level into the home folder.
func (u *user) emptyLevel(name string) string {
	path := filepath.Join(u.home, name)
	_, err := levelio.Save(u.t.Context(), path, levelio.NewLevel(palette.Default()), levelio.SaveOptions{})
	must(u.t, err)
	return path
}

// searchDrawer shows only the doodads that match, and waits for the one whose caption begins so.
func (s *session) searchDrawer(was, words, caption string) (at image.Point) {
	s.t.Helper()
	s.click(was)
	s.press("ctrl+a")
	s.typeText(words)
	s.waitFor("the doodad", func(now state) bool {
		i := slices.IndexFunc(now.Texts, func(shown shownText) bool { return shown.Text == caption })
		if i >= 0 {
			at = now.Texts[i].Centre
		}
		return i >= 0
	})
	return at
}

func TestWindowPlacesLinksAndConfiguresActors(t *testing.T) {
	u := newUser(t)
	path := u.emptyLevel("puzzle.level")
	s := u.start(path)
	buttonAt, doorAt := image.Pt(200, 300), image.Pt(500, 200)

	s.press("F6")
	s.searchDrawer("Search", "sticky", "Sticky Button")
	s.click("Sticky Button")
	s.drag(buttonAt)
	card := s.searchDrawer("sticky", "door-electric", "Electric Door")
	s.xdotool(append(s.moveTo(card), "mousedown", "1")...)
	for _, world := range []image.Point{doorAt.Add(image.Pt(60, 0)), doorAt} {
		s.hover(world)
		s.state()
	}
	s.xdotool("mouseup", "1")
	s.waitForText("1 actor selected")

	s.press("F7")
	s.click("opened")
	s.press("k")
	s.drag(buttonAt, doorAt)
	s.waitForText("1 link")
	s.save()

	saved := featuretest.ReadDrawing(t, path)
	if len(saved.Actors) != 2 || len(doodads.EmbeddedNames(saved.Files)) > 0 {
		t.Fatalf("%d actors, and attachments %v", len(saved.Actors), saved.Files.Names())
	}
	button, door := saved.Actors[0], saved.Actors[1]
	for actor, at := range map[*levelio.Actor]image.Point{button: buttonAt, door: doorAt} {
		if builtin, _ := doodads.FindBuiltin(actor.Filename); !at.In(builtin.DrawnArea.Add(actor.Point)) {
			t.Errorf("%s is at %v, not under %v", actor.Filename, actor.Point, at)
		}
	}
	if button.Filename != "button-sticky.doodad" || !slices.Equal(button.Links, []string{door.ID}) || !slices.Equal(door.Links, []string{button.ID}) {
		t.Errorf("the button is %+v, and the door %+v", button, door)
	}
	if option := door.Options["opened"]; option.Type != "bool" || option.Name != "opened" || string(option.Value) != "true" {
		t.Errorf("the door's options are %+v", door.Options)
	}

	s.press("a", "ctrl+a", "ctrl+c")
	s.hover(image.Pt(400, 450))
	s.press("ctrl+v", "Right", "Escape")
	s.drag(doorAt)
	s.press("Delete")
	s.save()
	if left := featuretest.ReadDrawing(t, path).Actors; len(left) != 3 || len(left[0].Links) != 0 || !slices.Equal(left[1].Links, []string{left[2].ID}) {
		t.Errorf("after a paste and a delete: %s", toJSON(left))
	}
	s.press("ctrl+z", "ctrl+z", "ctrl+z")
	s.save()
	if undone := featuretest.ReadDrawing(t, path).Actors; toJSON(undone) != toJSON(saved.Actors) {
		t.Errorf("after undoing those: %s", toJSON(undone))
	}
}

func TestWindowDrawsADoodadAndTakesItAlong(t *testing.T) {
	u := newUser(t)
	level, doodad := u.emptyLevel("cave.level"), filepath.Join(u.home, "spike.doodad")
	s := u.start(level)
	s.press("ctrl+shift+n")
	s.typeText("Spike")
	s.press("Return")
	s.drag(image.Pt(10, 10), image.Pt(30, 10))
	s.press("k")
	s.drag(image.Pt(8, 8), image.Pt(31, 11))
	s.xdotool("key", "ctrl+s")
	s.answerFileDialog(doodad)
	if made := featuretest.ReadDrawing(t, doodad); made.Title != "Spike" || made.Hitbox != (levelio.Rect{X: 8, Y: 8, W: 24, H: 4}) {
		t.Fatalf("the doodad is %+v", made.Header)
	}

	s.press("ctrl+Tab", "F6")
	s.click("Spike")
	s.drag(image.Pt(300, 300))
	s.save()
	first := s.ask("drawn", "spike.doodad")

	s.press("ctrl+Tab", "f")
	s.drag(image.Pt(10, 50), image.Pt(30, 50))
	s.save()
	s.press("ctrl+Tab")
	s.waitFor("the level to show the new doodad", func(state) bool { return s.ask("drawn", "spike.doodad") != first })
	shown := s.ask("drawn", "spike.doodad")
	s.save()

	must(t, os.Remove(doodad))
	elsewhere := render.LibrarySprites(doodads.Library{Files: featuretest.ReadDrawing(t, level).Files})("spike.doodad")
	if elsewhere == nil || checksumOf(elsewhere) != shown {
		t.Error("on another machine the doodad is missing, or looks different")
	}

	s.run("Install in Sketchy")
	s.click("OK")
	profile := filepath.Join(u.home, ".config", "doodle")
	if got := strings.ReplaceAll(strings.Join(filesUnder(t, profile), " "), profile, ""); got != "/doodads/spike.doodad /levels/cave.level" {
		t.Fatalf("installed %q", got)
	}
	theirs := filepath.Join(profile, "levels", "cave.level")
	must(t, os.WriteFile(theirs, []byte("another level"), 0o644))
	s.run("Install in Sketchy")
	s.waitForText("Replace 1 file")
	s.click("Cancel")
	if data, _ := os.ReadFile(theirs); string(data) != "another level" {
		t.Error("a file in the profile was replaced without consent")
	}
}

func TestWindowEditsAnEmbeddedDoodadAndOffersTheUsersCopy(t *testing.T) {
	u := newUser(t)
	level := u.copyIn("testdata/levels/meadow-zip-points.level")
	const attachment = "doodads/spring.doodad"
	embedded := func() *levelio.Drawing {
		doodad, err := levelio.Parse(featuretest.ReadDrawing(t, level).Files[attachment])
		must(t, err)
		return doodad
	}
	original := embedded()
	s := u.start(level)
	s.press("F7")
	s.click("Search 6 actors")
	s.typeText("spr")
	s.click("Spring")
	s.run("Edit Doodad")
	s.press("F6")
	s.click("Move Frame Down")
	s.press("ctrl+p")
	s.click("Hidden from the game's doodad menu")
	s.click("Options")
	s.click("Add Option")
	s.typeText("loud")
	s.press("Return")
	s.save()
	s.press("ctrl+w")
	s.waitForText("loud")
	s.save()
	edited := embedded()
	if !edited.Hidden || string(edited.Options["loud"].Default) != "false" || toJSON(edited.Options["power"]) != toJSON(original.Options["power"]) ||
		!maps.Equal(edited.Tags, original.Tags) || edited.Script != original.Script {
		t.Errorf("the doodad is now %+v", edited.Header)
	}
	edited.Layers = edited.Layers[1:]
	if !maps.Equal(featuretest.PixelsOf(t, edited), featuretest.PixelsOf(t, original)) {
		t.Error("the first layer's pixels did not move with it")
	}

	mine := filepath.Join(u.home, "spring.doodad")
	must(t, os.Rename(u.copyIn("testdata/doodads/spring-rle.doodad"), mine))
	s.click("Start Screen")
	s.click("meadow-zip-points.level")
	s.click("Update from Mine")
	s.run("Attachments Panel")
	s.click(attachment)
	s.click("Remove")
	s.waitForText("spring.doodad is in use")
	s.click("OK")
	s.save()
	if data, _ := os.ReadFile(mine); !bytes.Equal(featuretest.ReadDrawing(t, level).Files[attachment], data) {
		t.Error("the level does not hold the user's copy")
	}
}
