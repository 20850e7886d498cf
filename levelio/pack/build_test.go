package pack

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"doodlepad/internal/progress"
	"doodlepad/levelio"
	"doodlepad/levelio/archive"
	"doodlepad/levelio/chunk"
)

const gzipMeadow = fixtures + "levels/meadow-gzip.level"

func packOf(paths ...string) Pack {
	var p Pack
	for _, path := range paths {
		p = must(p.Add(LevelAt(path)))
	}
	return p
}

func writeTemp(t *testing.T, name string, data []byte) string {
	path := filepath.Join(t.TempDir(), name)
	must(0, os.WriteFile(path, data, 0o600))
	return path
}

func finishedMeadow() []byte {
	return bytesOf(must(parse(build(packOf(gzipMeadow), Options{}))).Levels[0])
}

// rezip writes a zip's members again, stored, as change returns them.
func rezip(data []byte, change func(name string, content []byte) []byte) []byte {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, f := range must(zip.NewReader(bytes.NewReader(data), int64(len(data)))).File {
		must(must(w.CreateHeader(&zip.FileHeader{Name: f.Name})).Write(change(f.Name,
			must(io.ReadAll(must(f.Open()))))))
	}
	must(0, w.Close())
	return out.Bytes()
}

func TestAPackOfStoredLevelsOpensAndShrinks(t *testing.T) {
	stored := must(os.ReadFile("testdata/stored-0.1.levelpack"))
	old := must(parse(stored))
	for _, options := range []Options{{}, {Reencode: true}} {
		data := build(old, options)
		if own, levels, err := Compare(t.Context(), old, must(parse(data))); len(own)+len(levels) > 0 || err != nil {
			t.Errorf("%v %v %v", own, levels, err)
		}
		if len(data) > len(stored)*9/10 {
			t.Errorf("%d bytes became %d", len(stored), len(data))
		}
	}
}

func TestAFinishedLevelGoesInAsItIs(t *testing.T) {
	// which no encoding of ours would give
	odd := rezip(finishedMeadow(), func(_ string, content []byte) []byte { return content })
	built := must(parse(build(packOf(writeTemp(t, "a.level", odd)), Options{})))
	if !bytes.Equal(bytesOf(built.Levels[0]), odd) {
		t.Error("it was written anew")
	}
}

func TestChunksThatASaveCopiedFromTheGameArePutInOrder(t *testing.T) {
	const byTheGame = fixtures + "levels/meadow-zip-points.level"
	saved := must(newStore(t).LevelOf(t.Context(), must(levelio.Open(t.Context(), byTheGame)), byTheGame))
	if !bytes.Equal(build(must(Pack{}.Add(saved)), Options{}), build(packOf(byTheGame), Options{})) {
		t.Error("the pack differs from that of the game's own file")
	}
}

func TestAFinishedLevelIsRefusedForAnyDamagedMember(t *testing.T) {
	plain := rezip(finishedMeadow(), func(_ string, content []byte) []byte { return content })
	flipIn := func(name string) []byte {
		data := bytes.Clone(plain)
		data[bytes.Index(data, []byte(name))+len(name)+5] ^= 2
		return data
	}
	cutChunk := rezip(plain, func(name string, content []byte) []byte {
		if name == "chunks/0/5,3.bin" {
			return content[:len(content)-1]
		}
		return content
	})
	for want, data := range map[string][]byte{"5,3": flipIn("chunks/0/5,3.bin"), "in the middle": cutChunk} {
		_, err := Write(t.Context(), io.Discard, packOf(writeTemp(t, "a.level", data)), Options{})
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "a.level") {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	mended := build(packOf(writeTemp(t, "a.level", flipIn("level.json"))), Options{})
	level := must(must(Read(bytes.NewReader(mended), int64(len(mended)), "")).Levels[0].Open(t.Context()))
	if level.CheckForGame() != nil {
		t.Error("the game's header was not written again")
	}
}

// Once a chunk is seen to be in no order, the others are checked only by being encoded anew.
func TestALevelOfTheGameIsRefusedForAnyDamagedChunk(t *testing.T) {
	var chunks []string
	plain := rezip(must(os.ReadFile(fixtures+"levels/meadow-zip-points.level")),
		func(name string, content []byte) []byte {
			if strings.HasPrefix(name, "chunks/") {
				chunks = append(chunks, name)
			}
			return content
		})
	for _, name := range chunks {
		data := bytes.Clone(plain)
		data[bytes.Index(data, []byte(name))+len(name)+5] ^= 2
		_, err := Write(t.Context(), io.Discard, packOf(writeTemp(t, "a.level", data)), Options{})
		if err == nil || !strings.Contains(err.Error(), "wrong checksum") {
			t.Errorf("with %s damaged: %v", name, err)
		}
	}
}

func TestOtherLevelsAreCopiedRaw(t *testing.T) {
	level := string(finishedMeadow())
	// by another deflater
	old := must(parse(zipOf(map[string]string{"index.json": `{"levels": [{"filename": "a.level"}]}`,
		"levels/a.level": level})))
	built := must(parse(build(must(old.Add(LevelAt(gzipMeadow))), Options{})))
	packed := func(p Pack) []byte { return must(io.ReadAll(must(p.Levels[0].content.(member).packed()))) }
	if !bytes.Equal(packed(old), packed(built)) {
		t.Error("the level was deflated again")
	}
}

func TestABuildKeepsInItsStoreOnlyWhatChanged(t *testing.T) {
	store, p := newStore(t), packOf(gzipMeadow)
	p.Levels = must(Write(t.Context(), io.Discard, p, Options{Store: store})).Levels
	size := store.size
	again := must(Write(t.Context(), io.Discard, p, Options{Store: store}))
	if again.Migrated > 0 || store.size != size || size != p.Levels[0].PackedSize {
		t.Errorf("the level was built or stored again: %+v", again)
	}
}

func TestTheResultDoesNotDependOnTheCores(t *testing.T) {
	var p Pack
	for i := range 12 { // all with one uuid, and some quicker than others
		level := LevelAt([]string{gzipMeadow, fixtures + "levels/meadow-zip-rle.level"}[i%2])
		level.Filename = fmt.Sprint(i, ".level")
		p = must(p.Add(level))
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	one := build(p, Options{})
	runtime.GOMAXPROCS(8)
	uuids := map[string]bool{}
	for _, level := range must(parse(one)).Levels {
		uuids[level.UUID] = must(level.Open(t.Context())).UUID == level.UUID
	}
	if !bytes.Equal(one, build(p, Options{})) || len(uuids) != 12 {
		t.Errorf("the builds differ, or share uuids: %v", uuids)
	}
}

func TestALargeLevelPassesThroughFilesThatDoNotStay(t *testing.T) {
	temp := t.TempDir()
	d := must(levelio.Open(t.Context(), gzipMeadow))
	noise := make([]byte, mostInMemory)
	must(rand.NewChaCha8([32]byte{}).Read(noise))
	d.Files = d.Files.With("noise", noise)
	level := must(newStore(t).LevelOf(t.Context(), d, "a.level"))
	t.Setenv("TMPDIR", temp)
	built := must(parse(build(must(New().Add(level)), Options{Encoding: chunk.RLE})))
	read := must(built.Levels[0].Open(t.Context()))
	defer read.Close()
	if !bytes.Equal(read.Files["noise"], noise) || len(must(chunk.AllBlobs(read.Layers[0].Pixels))) == 0 ||
		len(must(os.ReadDir(temp))) > 0 {
		t.Error("the level is not whole, or a file was left")
	}
}

func TestACancelledBuildStops(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	ctx = progress.With(ctx, func(done, _ int) {
		if done == 1 {
			cancel()
		}
	})
	if _, err := Write(ctx, io.Discard, packOf(must(filepath.Glob(fixtures+"levels/*"))...),
		Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("it gives %v", err)
	}
}

func TestADamagedMemberCostsOnlyItsOwnLevel(t *testing.T) {
	data := build(packOf(gzipMeadow, fixtures+"levels/meadow-zip-rle.level"), Options{})
	data[1]++ // the first member's header
	p := must(parse(data))
	if _, err := p.Levels[0].Open(t.Context()); !errors.Is(err, archive.ErrCorrupt) {
		t.Errorf("opening it gives %v", err)
	}
	if rest := must(parse(build(p.Remove(0), Options{}))); filenames(rest.Levels) != "meadow-zip-rle" {
		t.Errorf("%s is left", filenames(rest.Levels))
	}
}

func TestANewUUIDReachesTheLevelAndANewVersionKeepsIt(t *testing.T) {
	old := must(parse(build(packOf(gzipMeadow), Options{})))
	renewed := must(parse(build(old.WithNewUUID(0), Options{})))
	replaced := must(parse(build(renewed.Replace(0, LevelAt(gzipMeadow)), Options{})))
	for _, p := range []Pack{renewed, replaced} {
		if own := must(p.Levels[0].Open(t.Context())).UUID; own == old.Levels[0].UUID ||
			own != p.Levels[0].UUID || own != renewed.Levels[0].UUID {
			t.Errorf("the level has %s, and the index %s", own, p.Levels[0].UUID)
		}
	}
}

func TestAManifestBringsBackThePack(t *testing.T) {
	for _, path := range must(filepath.Glob(fixtures + "packs/*")) {
		store := newStore(t)
		p, _, err := store.Open(t.Context(), path)
		p = must(must(p, err).WithNewUUID(0).Add(must(store.LevelAt(t.Context(), gzipMeadow))))
		restored := must(must(NewStore(store.file)).Restore(must(store.Manifest(p))))
		if !bytes.Equal(build(p, Options{}), build(restored, Options{})) {
			t.Errorf("%s builds differently", path)
		}
	}
}
