package game

import (
	"bytes"
	"image"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/adrg/xdg"

	"doodlepad/doodads"
	"doodlepad/levelio"
	"doodlepad/levelio/actors"
	"doodlepad/levelio/chunk"
	"doodlepad/publish/game/gametest"
)

const meadow = "../../testdata/levels/meadow-zip-rle.level"

func readMeadow() *levelio.Drawing { return must(levelio.Parse(must(os.ReadFile(meadow)))) }

func TestTheGameGetsACopyThatBothEditionsRead(t *testing.T) {
	home := newHome(t)
	program := gametest.Install(t, filepath.Join(home, "my games; $HOME"))
	old := filepath.Join(xdg.CacheHome, "doodlepad", scratchPrefix+"1")
	must(0, os.MkdirAll(old, 0o700))
	must(levelio.Save(t.Context(), filepath.Join(old, copyName), readMeadow(), levelio.SaveOptions{}))
	makeOld(old)
	for signature, attached := range map[string]int{"": 0, "c2ln": 1} {
		level := readMeadow()
		level.Title, level.Signature = "Unsaved", signature
		must(0, must(Game{program: program}.Play(t.Context(), *level)).Wait())
		file := must(os.ReadFile(gametest.Played(program)))
		played := must(levelio.Parse(file))
		if played.Title != "Unsaved" || played.Encoding != chunk.Points ||
			len(gametest.Attached(t, file)) != attached || !level.AttachesDoodads() {
			t.Errorf("the game got %+v with %v", played.Header, gametest.Attached(t, file))
		}
		if needed := must(Game{}.PlanDoodads(t.Context(), *level,
			doodads.Library{})); len(needed.Copies) != 1-attached {
			t.Errorf("with the signature %q it needs %d doodads", signature, len(needed.Copies))
		}
	}
	if _, err := os.Stat(old); err == nil {
		t.Error("an old copy is kept")
	}
}

func makeOld(folder string) { must(0, os.Chtimes(folder, time.Time{}, time.Now().Add(-2*keptFor))) }

func TestWorkSavedInTheGameReachesItsLevelsOnce(t *testing.T) {
	g := Game{program: gametest.Install(t, filepath.Join(newHome(t), "game"))}
	play := func() (folder string) {
		level := readMeadow()
		level.Title = "../Up: here"
		session := must(g.Play(t.Context(), *level))
		must(0, session.Wait())
		return filepath.Dir(session.log)
	}
	folder, levels := play(), filepath.Join(must(g.Profile()), ProfileLevels)
	must(0, gametest.SaveInEditor(filepath.Join(folder, copyName)))
	saved := must(os.ReadFile(filepath.Join(folder, copyName)))

	// While it cannot be rescued, it stays however old it is.
	must(0, os.MkdirAll(filepath.Dir(levels), 0o700))
	must(0, os.WriteFile(levels, nil, 0o600))
	makeOld(folder)
	play()
	_, err := AllPlayedCopies().Rescue()
	if err == nil || !strings.Contains(err.Error(), folder) {
		t.Errorf("got %v", err)
	}
	must(0, os.Remove(levels))

	paths := must(AllPlayedCopies().Rescue())
	if len(paths) != 1 || !strings.HasPrefix(paths[0], filepath.Join(levels, "Up here, saved in the game ")) ||
		!bytes.Equal(must(os.ReadFile(paths[0])), saved) {
		t.Fatalf("it rescues %q", paths)
	}
	if again := must(AllPlayedCopies().Rescue()); again != nil {
		t.Errorf("it rescues %q again", again)
	}
	makeOld(folder)
	play()
	if _, err := os.Stat(folder); err == nil {
		t.Error("the rescued copy is kept")
	}
}

func TestWorkInAFolderOfAnEarlierReleaseIsRescuedToo(t *testing.T) {
	newHome(t)
	folder := filepath.Join(xdg.CacheHome, "doodlepad", scratchPrefix+"1")
	must(0, os.MkdirAll(folder, 0o700))
	must(0, os.WriteFile(filepath.Join(folder, copyName), []byte(`{"title": "Mine", "actors": {}}`), 0o600))
	if paths := must(AllPlayedCopies().Rescue()); len(paths) != 1 {
		t.Errorf("it rescues %q", paths)
	}
}

func TestTheCopyLiesWhereTheGameCanReachIt(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("Flatpaks and AppImages are for Linux")
	}
	home := newHome(t)
	fakeFlatpak(t, home)
	must(0, must(must(Find(t.Context(), "")).Play(t.Context(), *readMeadow())).Wait())
	if got := string(must(os.ReadFile(filepath.Join(home, "arguments")))); !strings.HasPrefix(got,
		"run\n"+doodads.FlatpakID+"\n"+must(doodads.FlatpakFolder())) {
		t.Errorf("flatpak got %q", got)
	}

	t.Setenv("XDG_CACHE_HOME", filepath.Join(home, "my cache"))
	xdg.Reload()
	splitting := gametest.Script(t, filepath.Join(home, "maze.AppImage"), `set -- $1; [ $# = 1 ] && [ -s "$1" ]`)
	session := must(Game{program: splitting}.Play(t.Context(), *readMeadow()))
	if err := session.Wait(); err != nil {
		t.Error(err)
	}
	must(0, os.RemoveAll(filepath.Dir(session.log)))
}

func TestAGameThatFailsIsReported(t *testing.T) {
	program := gametest.Script(t, filepath.Join(newHome(t), Program), "echo no display >&2; exit 3")
	session := must(Game{program: program}.Play(t.Context(), *levelio.NewLevel(nil)))
	err := session.Wait()
	if err == nil || !strings.Contains(err.Error(), "exit status 3") ||
		string(must(os.ReadFile(session.log))) != "no display\n" {
		t.Errorf("got %v", err)
	}
}

func TestThePlayersFeetStartAtThePoint(t *testing.T) {
	feet := image.Pt(500, -300)
	for _, player := range []string{"boy.doodad", "azu-blu.doodad"} {
		level := levelio.NewLevel(nil)
		if player != "boy.doodad" {
			linked := actors.New(nil, player, image.Point{})
			flag := actors.New(levelio.Actors{linked}, levelio.StartFlag, image.Point{})
			flag.Links, linked.Links = []string{linked.ID}, []string{flag.ID}
			level.Actors = level.Actors.With(flag, linked)
		}
		StartAt(level, feet, doodads.Library{})
		flag, doodad := level.Actors[len(level.Actors)-1], must(doodads.Library{}.Find(player))
		side := max(doodad.Size.X, doodad.Size.Y)
		box := doodad.Hitbox.Add(flag.Point).Add(image.Pt(43-side/2, 82-side))
		if flag.Filename != levelio.StartFlag || box.Max.Y != feet.Y || box.Min.X+box.Dx()/2 != feet.X {
			t.Errorf("%s starts in %v", player, box)
		}
	}
}
