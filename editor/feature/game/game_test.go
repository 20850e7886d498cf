package game

import (
	"image"
	"os"
	"path/filepath"
	"testing"

	"doodlepad/doodads"
	"doodlepad/editor/drawtab"
	"doodlepad/editor/feature/featuretest"
	"doodlepad/internal/geom"
	"doodlepad/levelio"
	"doodlepad/publish/game"
	"doodlepad/publish/game/gametest"
)

const meadow = "testdata/levels/meadow-gzip.level"

// startEditor skips the test on a machine with the real game, which must not be started.
func startEditor(t *testing.T) (e *featuretest.Editor, profile string) {
	gametest.NewHome(t)
	e = featuretest.Start(t, Install)
	if found, err := game.Find(t.Context(), ""); err == nil {
		t.Skipf("the game is installed: %s", found)
	}
	profile, err := doodads.UsualProfile()
	e.Must(err)
	return e, profile
}

func installGame(t *testing.T) string {
	return gametest.Install(t, filepath.Join(os.Getenv("HOME"), "Games", "sketchymaze-0.14.0"))
}

// played waits for the game to get a level.
func played(e *featuretest.Editor, program string) (file []byte) {
	e.WaitFor("the game to get a level", func() bool {
		file, _ = os.ReadFile(gametest.Played(program))
		return file != nil
	})
	e.Must(os.Remove(gametest.Played(program)))
	return file
}

func TestPlayOffersToInstallWhatTheGameLacks(t *testing.T) {
	e, profile := startEditor(t)
	program, spring := gametest.Install(t, e.Path("game")), filepath.Join(profile, "doodads", "spring.doodad")
	tab := e.Open(e.CopyIn(meadow))
	e.Do("play.game")
	e.WillChoose(program)
	e.Click("Locate…")
	e.WaitForText("spring.doodad is missing there")
	e.Click("Install and Play")
	if attached := gametest.Attached(t, played(e, program)); attached != nil ||
		featuretest.ReadDrawing(t, spring).Kind != levelio.Doodad || tab.Modified() {
		t.Errorf("the game got %v attached", attached)
	}

	e.Do("play.game") // with no question
	played(e, program)

	e.Must(os.WriteFile(spring, []byte(`{"layers": []}`), 0o600))
	e.Do("play.game")
	e.WaitForText("spring.doodad will replace another version")
	e.Click("Play Without")
	played(e, program)
	if theirs, _ := os.ReadFile(spring); string(theirs) != `{"layers": []}` {
		t.Error("the game's version was replaced")
	}
}

func TestPlayFromTheCursorMovesTheFlagOnlyInTheCopy(t *testing.T) {
	e, _ := startEditor(t)
	program, tab := installGame(t), e.NewLevel()
	tab.Canvas.ScrollTo(image.Pt(1000, 2000))
	e.Do("play.gameHere")
	level, err := levelio.Parse(played(e, program))
	e.Must(err)
	flag := image.Rect(0, 0, 86, 86).Add(level.Actors[0].Point)
	if middle := geom.Middle(tab.Canvas.World()); !middle.In(flag) || len(tab.Drawing().Actors) > 0 {
		t.Errorf("the flag is at %v, and the view at %v", flag, middle)
	}
}

func TestWorkSavedInTheGameIsOfferedWhenItEndsOrAtTheNextStart(t *testing.T) {
	e, _ := startEditor(t)
	gametest.Script(t, installGame(t), `echo '{"title": "Mine", "actors": {}}' > "$1"; printf %s "$1" > "$HOME/copy"`)
	e.NewLevel()
	e.Do("play.game")
	e.WaitForText("You saved in Sketchy Maze")
	e.Click("Open")
	if title := e.Window.Drawing().Drawing().Title; title != "Mine" {
		t.Errorf("%q is opened", title)
	}

	copied, err := os.ReadFile(filepath.Join(os.Getenv("HOME"), "copy"))
	e.Must(err)
	e.Must(os.WriteFile(string(copied), []byte(`{"title": "Later work", "actors": {}}`), 0o600))
	e.Restart(Install).WaitForText("Later work, saved in the game")
}

func TestInstallAsksBeforeItReplaces(t *testing.T) {
	e, profile := startEditor(t)
	installed := filepath.Join(profile, "levels", "meadow-gzip.level")
	e.Open(e.CopyIn(meadow))
	e.Do("file.install")
	e.Click("OK")
	if featuretest.ReadDrawing(t, installed).AttachesDoodads() {
		t.Error("the copy has doodads attached")
	}
	e.Paint(image.Rect(0, 0, 5, 5), 1)
	e.Do("file.install")
	e.Click("Replace", "OK")
	if _, drawn := featuretest.PixelsOf(t, featuretest.ReadDrawing(t, installed))[image.Pt(4, 4)]; !drawn {
		t.Error("the unsaved edit was not installed")
	}
}

func TestOpeningTheGamesFolderMakesIt(t *testing.T) {
	e, profile := startEditor(t)
	e.Do("file.gameFolder")
	if _, err := os.Stat(profile); err != nil || e.Window.Shell.Blocked() {
		t.Errorf("%v; the window shows %s", err, e.Text())
	}
}

func TestPreferencesShowWhatIsFound(t *testing.T) {
	e, _ := startEditor(t)
	installGame(t)
	e.Do("edit.preferences")
	e.WaitForText("sketchymaze-0.14.0/sketchymaze")
	e.Fill("Sketchy Maze", e.Path("nothing"))
	e.WaitForText("no such file")
}

func waitForArt(e *featuretest.Editor, tab *drawtab.Tab, on bool) {
	e.WaitFor("the other art", func() bool {
		return (tab.Doodads.Sprites.Picture(gametest.ArtDoodad).RGBAAt(0, 0) == gametest.AtRest) == on
	})
}

func TestTheArtIsOfferedOnceAndSwitchedBack(t *testing.T) {
	e, _ := startEditor(t)
	program, path := installGame(t), e.CopyIn(meadow)
	tab := e.Open(path)
	e.Click("Use the Game's Art")
	waitForArt(e, tab, true)
	waitForArt(e, e.NewLevel(), true)

	e.Must(os.RemoveAll(filepath.Dir(program)))
	e = e.Restart(Install)
	tab = e.Open(path)
	waitForArt(e, tab, true)
	e.Do("view.gameArt")
	waitForArt(e, tab, false)
	e.Do("view.gameArt")
	waitForArt(e, tab, true)
	if !e.Window.Prefs.GameArtOffered || tab.Modified() {
		t.Error("the offer is not remembered, or the level has changed")
	}
}

func TestAToolThatFailsIsReported(t *testing.T) {
	e, _ := startEditor(t)
	gametest.Script(t, filepath.Join(filepath.Dir(installGame(t)), "doodad"), "echo broken; exit 1")
	e.Do("view.gameArt")
	e.WaitForText("failed with exit status 1: broken")
}

func TestAFriendInstallsOrOpensWhatIsShared(t *testing.T) {
	e, profile := startEditor(t)
	e.Open(e.CopyIn(meadow))
	e.WillChoose(e.Path("for you.zip"))
	e.Do("file.share")
	e.WaitForText("doodads/spring.doodad")
	e.Click("Save Zip…", "OK")
	e.Do("file.close")

	e.Window.OpenAll([]string{e.Path("for you.zip")})
	e.Click("Install", "OK")
	installed := featuretest.ReadDrawing(t, filepath.Join(profile, "levels", "meadow-gzip.level"))
	featuretest.ReadDrawing(t, filepath.Join(profile, "doodads", "spring.doodad"))
	e.Window.OpenAll([]string{e.Path("for you.zip")})
	e.Click("Open")
	if opened := e.Window.Drawing(); opened == nil || opened.Drawing().Title != installed.Title ||
		installed.AttachesDoodads() {
		t.Errorf("the window shows %s", e.Text())
	}
}

func TestSharingFirstShowsErrors(t *testing.T) {
	e, _ := startEditor(t)
	level := levelio.NewLevel(nil)
	level.Actors = level.Actors.With(&levelio.Actor{ID: "a", Filename: "lost.doodad"})
	e.Show(level)
	e.Do("file.share")
	e.WaitForText("Your friend will meet 1 error")
	e.WaitForText("Share Anyway…")
}
