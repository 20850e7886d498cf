package e2e

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"fyne.io/fyne/v2/theme"

	"doodlepad/canvas/render"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/feature/featuretest"
	"doodlepad/editor/shell/shelltest"
	"doodlepad/editor/ui"
	"doodlepad/editor/words"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// colourAt returns what the screen shows at a world pixel.
func (s *session) colourAt(world image.Point) color.NRGBA {
	s.t.Helper()
	at := s.pixel(world).Add(s.corner)
	out, err := s.command("import", "-window", "root", "-crop", "1x1+"+strconv.Itoa(at.X)+"+"+strconv.Itoa(at.Y), "png24:-")
	must(s.t, err)
	picture, err := png.Decode(strings.NewReader(out))
	must(s.t, err)
	return color.NRGBAModel.Convert(picture.At(picture.Bounds().Min.X, picture.Bounds().Min.Y)).(color.NRGBA)
}

func (s *session) run(command string) {
	s.t.Helper()
	s.press("ctrl+k")
	s.typeText(command)
	s.xdotool("key", "Return")
	s.state()
}

func TestWindowShowsAFarPixelExactlyAtEveryScale(t *testing.T) {
	far, want := image.Pt(-2_000_000_000, -2_000_000_000), color.NRGBA{0x2e, 0x8b, 0x2e, 0xff}
	for _, scale := range []string{"1", "1.5", "2"} {
		t.Run(scale, func(t *testing.T) {
			u := newUser(t, "FYNE_SCALE="+scale)
			level := featuretest.ReadDrawing(t, u.copyIn("testdata/odd/far-apart.level"))
			level.Palette[0].Pattern = ""
			path := filepath.Join(u.home, "plain.level")
			_, err := levelio.Save(t.Context(), path, level, levelio.SaveOptions{})
			must(t, err)

			s := u.start(path)
			s.press("h", "ctrl+g")
			s.typeText("-2000000000 -2000000000")
			s.press("Return")
			s.hover(far)
			for _, button := range []string{"4", "5", "5", "5"} { // in, and then out
				if s.colourAt(far) != want || s.state().Zoom >= 1 && (s.colourAt(far.Add(image.Pt(1, 0))) == want || s.colourAt(far.Add(image.Pt(0, -1))) == want) {
					t.Fatalf("at zoom %v the pixel is not where it should be", s.state().Zoom)
				}
				before := s.state().Zoom
				s.xdotool("keydown", "ctrl", "click", button, "keyup", "ctrl")
				if s.idle().Zoom == before {
					t.Fatal("Ctrl+wheel did not zoom")
				}
			}
		})
	}
}

func TestWindowPans(t *testing.T) {
	u := newUser(t)
	s := u.start(u.copyIn(gzipMeadow))
	s.hover(s.state().World.Min.Add(image.Pt(400, 300)))
	for name, c := range map[string]struct {
		gesture string
		moved   image.Point
	}{
		"wheel":       {"click 5", image.Pt(0, 75)},
		"arrow":       {"key Left", image.Pt(-64, 0)},
		"middle drag": {"mousedown 2 mousemove_relative 30 20 mouseup 2", image.Pt(-30, -20)},
		"Space+drag":  {"keydown space mousedown 1 mousemove_relative 10 40 mouseup 1", image.Pt(-10, -40)},
	} {
		before := s.state().World.Min
		s.xdotool(strings.Fields(c.gesture)...)
		if now := s.idle(); now.World.Min.Sub(before) != c.moved || strings.HasPrefix(now.Title, "*") {
			t.Errorf("%s moved the view by %v; the title is %q", name, now.World.Min.Sub(before), now.Title)
		}
		s.xdotool("keyup", "space") // only now: it could overtake a press that the window manager holds
	}
}

func TestWindowMakesALevelWithItsOwnWallpaperAndPalette(t *testing.T) {
	u := newUser(t)
	tile, picture := image.NewNRGBA(image.Rect(0, 0, 30, 20)), filepath.Join(u.home, "my paper.png")
	for i := range tile.Pix {
		tile.Pix[i] = 0xff - uint8(i%4%3)*0x20
	}
	var encoded bytes.Buffer
	must(t, png.Encode(&encoded, tile))
	must(t, os.WriteFile(picture, encoded.Bytes(), 0o644))

	s := u.start()
	s.click("New Level…")
	s.typeText("My Hills")
	s.click("Your own")
	s.answerFileDialog(picture)
	s.click(emptyPage)
	s.click("Create")
	s.waitFor("the level", func(now state) bool { return now.Tabs == 1 && !now.Busy })
	if got := s.colourAt(image.Pt(500, 400)); got != tile.NRGBAAt(0, 0) {
		t.Errorf("the paper is %v", got)
	}

	s.click("Add Swatch")
	s.typeText("jelly\t")
	s.press("ctrl+a")
	s.typeText("#12345678")
	s.click("Water: can be swum in")
	s.click("Add")
	s.drag(image.Pt(200, 200))
	s.click("Move Swatch Up")
	path := filepath.Join(u.home, "hills")
	s.xdotool("key", "ctrl+s")
	s.answerFileDialog(path)
	s.waitFor("the save", func(now state) bool { return strings.HasPrefix(now.Title, "hills.level") })

	level := featuretest.ReadDrawing(t, path+".level")
	index := featuretest.PixelsOf(t, level)[image.Pt(200, 200)].Index()
	if index != len(level.Palette)-2 || level.Palette[index].Name != "jelly" || level.Palette[index].Color.String() != "#12345678" || !level.Palette[index].Water {
		t.Errorf("the dab has index %d of %+v", index, level.Palette)
	}
	paper, _, err := levelio.DecodeImage(level.Files["wallpapers/custom.png"])
	must(t, err)
	if level.Title != "My Hills" || level.Wallpaper != levelio.CustomWallpaper || paper.Bounds().Size() != image.Pt(60, 40) || !render.HasThumbnails(level.Files) {
		t.Errorf("saved as %+v with %v", level.Header, level.Files.Names())
	}

	s.run("level properties")
	s.click("Blueprint")
	s.click(words.Storage[chunk.Points])
	s.click(words.Storage[chunk.RLE])
	s.click("OK")
	s.save()
	level = featuretest.ReadDrawing(t, path+".level")
	if level.Wallpaper != "blueprint.png" || level.Origin.Format.Encoding != chunk.RLE {
		t.Errorf("saved with %s as %v", level.Wallpaper, level.Origin.Format)
	}
	s.click("More Panels")
	s.click("History Panel")
	s.click("As opened")
	s.save()
	level = featuretest.ReadDrawing(t, path+".level")
	if level.Wallpaper != levelio.CustomWallpaper || len(featuretest.PixelsOf(t, level)) > 0 {
		t.Errorf("at the start of its history it has %s and %d pixels", level.Wallpaper, len(featuretest.PixelsOf(t, level)))
	}
}

func TestWindowRemembersKeysAndRecentFiles(t *testing.T) {
	u := newUser(t)
	s := u.start(u.copyIn(gzipMeadow))
	s.press("F1")
	s.typeText("eraser")
	s.press("Return", "f")
	s.waitForText("They will be taken from Pencil")
	s.press("Return", "Escape")
	s.xdotool("key", "ctrl+q")
	s.awaitExit()

	s = u.start()
	s.click("meadow-gzip.level")
	s.waitFor("the level", func(now state) bool { return now.Tabs == 1 && !now.Busy })
	s.press("f")
	if s.state().Tool != "eraser" {
		t.Errorf("F chose the %s", s.state().Tool)
	}
}

func TestWindowInspectorPinsAChunk(t *testing.T) {
	u := newUser(t)
	s := u.start(u.copyIn("samples/first-steps.level"))
	s.press("F12")
	s.click("Pin")
	s.waitForText("Pinned 1")
	s.press("minus") // zoomed out, nothing else needs a chunk
	s.waitForText("1 chunk, ")
}

func TestKeysAndThemeReachPastWidgetsAndHiddenTabs(t *testing.T) {
	s := newUser(t).start()
	s.run("Light Theme")
	s.press("ctrl+n")
	s.typeText("Cave")
	s.click(emptyPage)
	s.press("Return")
	if now := s.idle(); now.Dialog || !strings.HasPrefix(now.Title, "Cave.level") {
		t.Fatalf("Enter after a click in a check box did not create Cave.level: %+v", now)
	}
	s.press("F9")
	s.click("As opened")
	s.press("r")
	if s.state().Tool != "rectangle" {
		t.Error("a list kept a tool's key")
	}
	s.run("Start Screen")
	s.run("Dark Theme")
	s.click("Cave.level")
	if s.ask("staleTheme", "") != "false" {
		t.Error("the tab that was hidden kept the light theme's text")
	}
}

func init() {
	probes["staleTheme"] = func(w *drawtab.Window, _ string) string {
		for _, shown := range shelltest.Visible(w.Shell.Canvas()) {
			if text, ok := shown.Within[len(shown.Within)-1].(*ui.Text); ok && shown.Text == "History" {
				return toJSON(text.Line.Color != theme.Color(theme.ColorNameForeground))
			}
		}
		return "the panel has no title"
	}
}

func TestAClickThatStartsATaskStillEnds(t *testing.T) {
	s := newUser(t).start()
	s.newEmptyLevel()
	s.press("ctrl+p", "Tab", "Tab", "Tab", "ctrl+a")
	s.typeText("30000")
	s.press("Return", "g")
	s.drag(image.Pt(100, 100))
	s.press("period")
	s.xdotool("click", "1") // without a move, which would end a gesture too
	s.idle()
	s.press("F9")
	fills := slices.DeleteFunc(s.state().Texts, func(shown shownText) bool { return shown.Text != "Fill" })
	if len(fills) != 3 { // the tool's name, and two steps
		t.Errorf("the window reads Fill %d times", len(fills))
	}
}

const emptyPage = "Empty page, without a floor, a start and an exit"

func (s *session) newEmptyLevel() {
	s.press("ctrl+n")
	s.click(emptyPage)
	s.press("Return")
}
