package script_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"doodlepad/doodads"
	"doodlepad/levelio"
	"doodlepad/play"
	"doodlepad/play/builtin"
	"doodlepad/play/roomtest"
	"doodlepad/play/script"
)

// A twin is a custom doodad with the size, tags and options of a built-in one, and a script that imitates it.
// The script is named after the role.
const twinPrefix = "twin-"

type twins map[doodads.Role]string

func (t twins) Find(name string) (*doodads.Doodad, error) {
	original, found := doodads.FindBuiltin(strings.TrimPrefix(name, twinPrefix))
	if !found {
		return nil, doodads.ErrNotFound
	}
	d := levelio.NewDoodad(original.Size, nil)
	d.Title, d.Tags, d.Script = original.Title, original.Tags, t[original.Role]
	d.Hitbox = levelio.RectOf(original.Hitbox)
	d.Layers = slices.Repeat(d.Layers, 4)
	twin := original.Doodad()
	twin.Filename, twin.Builtin, twin.Drawing = name, nil, d
	return twin, nil
}

func readTwins(t *testing.T) twins {
	all := twins{}
	paths, _ := filepath.Glob("testdata/twins/*.js")
	for _, path := range paths {
		role := strings.ReplaceAll(strings.TrimSuffix(filepath.Base(path), ".js"), "-", " ")
		all[doodads.Role(role)] = string(read(t, path))
	}
	all[doodads.RoleSmallKey], all[doodads.RoleGem] = all[doodads.RoleKey], all[doodads.RoleKey]
	all[doodads.RoleSmallKeyDoor] = all[doodads.RoleLockedDoor]
	all[doodads.RoleElectricTrapdoor] = all[doodads.RoleElectricDoor]
	return all
}

func read(t *testing.T, path string) []byte {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// replace makes twins of every actor with a twin, or of every other one, and counts them by role.
// Some doodads know others by file name. So of those it takes all, or with every other one none.
func (t twins) replace(d *levelio.Drawing, every int, count map[doodads.Role]int) (replaced bool) {
	characters := map[string]bool{}
	for _, actor := range d.Actors {
		if role := doodads.RoleOf(actor.Filename); role == doodads.RoleStart || role == doodads.RoleCheckpoint {
			for _, id := range actor.Links {
				if linked := d.Actors.Find(id); linked != nil {
					characters[linked.Filename] = true
				}
			}
		}
	}
	for i, actor := range d.Actors {
		role := doodads.RoleOf(actor.Filename)
		isKnownByName := role == doodads.RoleBox || role == doodads.RoleThief || characters[actor.Filename]
		if t[role] != "" && (every == 1 || i%every == 0 && !isKnownByName) {
			actor.Filename = twinPrefix + actor.Filename
			count[role]++
			replaced = true
		}
	}
	return replaced
}

func TestScriptsThatImitateBuiltInDoodadsMatchTheGamesRecordings(t *testing.T) {
	library, count := readTwins(t), map[doodads.Role]int{}
	traces, _ := filepath.Glob("../../testdata/play/*/*.trace")
	for i, path := range traces {
		name := strings.TrimSuffix(path, ".trace")
		keys, err := play.ParseKeys(string(read(t, name+".keys")))
		if err != nil {
			t.Fatal(err)
		}
		d, err := levelio.Parse(read(t, name+".level"))
		if err != nil {
			t.Fatal(err)
		}
		every := 1 + i%2
		if slices.ContainsFunc(doodads.Used(d.Actors), doodads.IsCustom) || !library.replace(d, every, count) {
			continue
		}
		if found := difference(traceOf(t, d, library, keys), string(read(t, path))); found != "" {
			t.Errorf("%s, with a twin for one in %d: %s", name, every, found)
		}
	}
	for role := range library {
		if count[role] == 0 {
			t.Errorf("no actor of the role %q was a twin", role)
		}
	}
}

func TestScriptsThatImitateBuiltInDoodadsMatchThemInRandomRooms(t *testing.T) {
	library := readTwins(t)
	for seed := range *roomtest.Count {
		keys := play.KeysFile{Holds: roomtest.Keys(seed, 600), Actors: true, Respawn: true}
		room := roomtest.Room(t, seed, 5+int(seed%20))
		want := traceOf(t, room, library, keys)
		library.replace(room, 1+int(seed%2), map[doodads.Role]int{})
		if found := difference(traceOf(t, room, library, keys), want); found != "" {
			t.Errorf("in room %d: %s", seed, found)
		}
	}
}

var causeOfDeath = regexp.MustCompile(`(?m) event died .*$`)

// difference describes the first line in which a trace with twins differs from one without, if there is one.
func difference(withTwins, without string) string {
	lines := func(trace string) []string {
		trace = strings.ReplaceAll(trace, twinPrefix, "")
		return strings.Split(causeOfDeath.ReplaceAllString(trace, " event died")+"the end", "\n")
	}
	got, want := lines(withTwins), lines(without)
	for i := range min(len(got), len(want)) {
		if got[i] != want[i] {
			return fmt.Sprintf("got %q, want %q", got[i], want[i])
		}
	}
	return ""
}

func traceOf(t *testing.T, d *levelio.Drawing, library play.Library, keys play.KeysFile) string {
	var out strings.Builder
	host := script.NewHost(func(line script.Line) { t.Error(line) })
	w := play.NewLevel(d, library, builtin.For).Start(play.Start{Scripts: host.Behaviour})
	err := play.NewTracer(&out).Run(t.Context(), w, keys)
	if err != nil {
		t.Fatal(err)
	}
	return out.String()
}
