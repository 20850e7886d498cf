package script_test

import (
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
// It leaves the player's characters, and takes all boxes and thieves, who know their like by file name.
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
		isPicked := i%every == 0 || role == doodads.RoleBox || role == doodads.RoleThief
		if t[role] != "" && isPicked && !characters[actor.Filename] {
			actor.Filename = twinPrefix + actor.Filename
			count[role]++
			replaced = true
		}
	}
	return replaced
}

var causeOfDeath = regexp.MustCompile(`(?m) event died .*$`)

func TestScriptsThatImitateBuiltInDoodadsMatchTheGamesRecordings(t *testing.T) {
	library, count := readTwins(t), map[doodads.Role]int{}
	traces, _ := filepath.Glob("../../testdata/play/*/*.trace")
	for _, path := range traces {
		name := strings.TrimSuffix(path, ".trace")
		for _, every := range []int{1, 2} {
			d, err := levelio.Parse(read(t, name+".level"))
			if err != nil {
				t.Fatal(err)
			}
			if slices.ContainsFunc(doodads.Used(d.Actors), doodads.IsCustom) || !library.replace(d, every, count) {
				break
			}
			got := strings.ReplaceAll(traceOf(t, d, library, name+".keys"), twinPrefix, "")
			if causeOfDeath.ReplaceAllString(got, "") != causeOfDeath.ReplaceAllString(string(read(t, path)), "") {
				t.Errorf("%s differs with a twin for one in %d", name, every)
			}
		}
	}
	for role := range library {
		if count[role] < 10 {
			t.Errorf("only %d actors of the role %q were twins", count[role], role)
		}
	}
}

func traceOf(t *testing.T, d *levelio.Drawing, library play.Library, keysPath string) string {
	keys, err := play.ParseKeys(string(read(t, keysPath)))
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	host := script.NewHost(func(line script.Line) { t.Errorf("%s: %v", keysPath, line) })
	w := play.NewLevel(d, library, builtin.For).Start(play.Start{Scripts: host.Behaviour})
	err = play.NewTracer(&out).Run(t.Context(), w, keys)
	if err != nil {
		t.Fatal(err)
	}
	return out.String()
}
