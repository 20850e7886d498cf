package publish

import (
	"archive/zip"
	"bytes"
	"encoding/base64"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"doodlepad/doodads"
	"doodlepad/levelio"
	"doodlepad/levelio/diff"
	"doodlepad/levelio/pack"
)

func zipOf(members map[string]string) []byte {
	var file bytes.Buffer
	out := zip.NewWriter(&file)
	for name, text := range members {
		must(io.WriteString(must(out.Create(name)), text))
	}
	must(0, out.Close())
	return file.Bytes()
}

// membersUnder returns the members of a zip whose names start so, without that.
func membersUnder(file []byte, folder string) map[string]string {
	members := map[string]string{}
	for _, member := range must(zip.NewReader(bytes.NewReader(file), int64(len(file)))).File {
		if name, ok := strings.CutPrefix(member.Name, folder); ok {
			members[name] = string(must(io.ReadAll(must(member.Open()))))
		}
	}
	return members
}

// doodadsOf says which doodads a level's file has for us and for the game, and what its saveDoodads is.
func doodadsOf(level []byte) string {
	names := func(folder string) string {
		names := slices.Sorted(maps.Keys(membersUnder(level, folder)))
		return strings.ReplaceAll(strings.Join(names, ""), doodads.Ext, "")
	}
	saves := strings.Contains(membersUnder(level, "level.json")[""], `"saveDoodads":true`)
	return fmt.Sprintf("embeds %s, attaches %s, %t", names("files/doodads/"), names("assets/doodads/"), saves)
}

// gameLevel uses the doodads a and b, and has those attached that are named.
func gameLevel(header string, attached ...string) []byte {
	const actors = `"actors": {"1": {"filename": "a.doodad"}, "2": {"filename": "b.doodad"}}`
	members := map[string]string{"level.json": "{" + header + actors + "}"}
	for _, name := range attached {
		members["assets/doodads/"+name+doodads.Ext] = emptyDoodad
	}
	return zipOf(members)
}

const emptyDoodad = `{"layers": []}`

func doodadFolder(t *testing.T) string {
	folder := t.TempDir()
	for _, name := range []string{"a.doodad", "b.doodad"} {
		must(0, os.WriteFile(filepath.Join(folder, name), []byte(emptyDoodad), 0o600))
	}
	return folder
}

// saved writes a level whose header has been through the recovery journal, and checks that it reads back.
func saved(t *testing.T, d *levelio.Drawing) []byte {
	d.Header = must(levelio.Parse(must(d.MarshalHeader()))).Header
	d.UUID = "any"
	var file bytes.Buffer
	must(0, levelio.Write(t.Context(), &file, d, levelio.WriteOptions{}))
	if err := diff.Verify(t.Context(), d, must(levelio.Parse(file.Bytes()))); err != nil {
		t.Error(err)
	}
	return file.Bytes()
}

func TestASaveKeepsWhatTheGameMakesOfDoodads(t *testing.T) {
	const chosen, signed = `"saveDoodads": true,`, `"signature": "c2ln",`
	library := doodads.Library{Beside: doodadFolder(t)}
	for name, c := range map[string]struct {
		level   []byte
		purpose Purpose
		want    string
	}{
		"from the profile": {gameLevel(""), ForSave, "embeds ab, attaches , false"},
		"migrated":         {gameLevel(""), ForMigration, "embeds ab, attaches , false"},
		"not to be embedded": {gameLevel(`"editor": {"noEmbedding": true},`), ForMigration,
			"embeds , attaches , false"},
		"one was attached":    {gameLevel("", "a"), ForMigration, "embeds ab, attaches a, false"},
		"the author's choice": {gameLevel(chosen, "a"), ForMigration, "embeds ab, attaches ab, true"},
		"signed":              {gameLevel(signed+chosen, "a"), ForPack, "embeds a, attaches a, true"},
		"packed": {gameLevel(`"editor": {"noEmbedding": true},`), ForPack,
			"embeds ab, attaches , false"},
		"attached when asked": {gameLevel(""), Purpose{Attach: true, embed: embedCustom},
			"embeds ab, attaches ab, true"},
		"packed without doodads": {gameLevel(""), ForPackWithNone, "embeds , attaches , false"},
		"packed with none used": {zipOf(map[string]string{"level.json": `{"actors": {}}`}), ForPack,
			"embeds , attaches , false"},
		"installed": {gameLevel(chosen, "a"), ForProfile, "embeds ab, attaches , false"},
		"played":    {gameLevel("", "a"), ForPlay, "embeds a, attaches , false"},
	} {
		file := c.level
		for _, round := range []string{"first", "second"} {
			d := must(levelio.Parse(file))
			Prepare(d, library, c.purpose)
			file = saved(t, d)
			if got := doodadsOf(file); got != c.want {
				t.Errorf("%s, the %s time: %s", name, round, got)
			}
		}
	}
}

func TestRebuildingAPackAttachesNothing(t *testing.T) {
	folders := Folders{doodadFolder(t)}
	file := zipOf(map[string]string{
		"index.json":     `{"levels": [{"filename": "1.level"}, {"filename": "2.level"}]}`,
		"levels/1.level": string(gameLevel("")), "levels/2.level": string(gameLevel(`"saveDoodads": true,`, "a")),
	})
	p := must(pack.Read(bytes.NewReader(file), int64(len(file)), ""))
	for want, prepare := range map[string]pack.Prepare{
		"embeds ab, attaches , false; embeds a, attaches a, true":  folders.Migration(false).PreparePacked,
		"embeds ab, attaches , false; embeds ab, attaches , false": folders.Migration(true).PreparePacked,
	} {
		var built bytes.Buffer
		must(pack.Write(t.Context(), &built, p, pack.Options{Prepare: prepare}))
		levels := membersUnder(built.Bytes(), "levels/")
		if got := doodadsOf([]byte(levels["1.level"])) + "; " + doodadsOf([]byte(levels["2.level"])); got != want {
			t.Errorf("got %s, not %s", got, want)
		}
	}
}

func TestASignedLevelKeepsEveryByteOfItsAssets(t *testing.T) {
	_, paper := must(levelio.Open(t.Context(), meadow)).Files.Wallpaper(levelio.CustomWallpaper)
	original := zipOf(map[string]string{
		"level.json": `{"signature": "c2ln", "wallpaper": "custom.b64img", ` +
			`"actors": {"1": {"filename": "a.doodad"}}}`,
		"assets/wallpapers/custom.b64img": base64.StdEncoding.EncodeToString(paper) + "\n",
		"assets/wallpapers/other.png":     string(paper),
		"assets/doodads/deleted.doodad":   "",
		"assets/screenshots/large.png":    "",
	})
	file := original
	for _, purpose := range []Purpose{ForSave, ForMigration, ForPackWithAll, ForProfile} {
		d := must(levelio.Parse(file))
		asRead := *d
		d.Title += "edited"
		Prepare(d, doodads.Library{Beside: doodadFolder(t)}, purpose)
		file = saved(t, d)
		got := membersUnder(file, "assets/")
		if !maps.Equal(got, membersUnder(original, "assets/")) || asRead.BreaksSignature(d) {
			t.Fatalf("for %+v it has %v", purpose, slices.Sorted(maps.Keys(got)))
		}
	}
	d := must(levelio.Parse(file))
	next := *d
	next.SetCustomWallpaper(append(paper, 0))
	got := membersUnder(saved(t, &next), "assets/wallpapers/custom")
	if !d.BreaksSignature(&next) || got[".b64img"] != base64.StdEncoding.EncodeToString(append(paper, 0)) {
		t.Error("another wallpaper is not noticed, or not written")
	}
}
