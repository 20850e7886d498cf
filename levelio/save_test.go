package levelio

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"doodlepad/internal/safefile"
	"doodlepad/levelio/chunk"
)

func TestOriginalIsKeptOnlyWhenASaveMigratesIt(t *testing.T) {
	ours := resaved(t, fixture(t, zipMeadow), chunk.Points)
	for name, test := range map[string]struct {
		original []byte
		encoding chunk.Encoding
		kept     bool
	}{
		"gzip":             {fixture(t, gzipMeadow), chunk.Points, true},
		"the game's zip":   {fixture(t, zipMeadow), chunk.Points, true},
		"another encoding": {ours, chunk.RLE, true}, "the same format": {ours, chunk.Points, false},
	} {
		for _, fromElsewhere := range []bool{false, true} {
			path := onDisk(t, test.original)
			d := open(t, path)
			if fromElsewhere {
				must(t, d.Close()) // Windows replaces no file that is open
				d = parse(t, ours)
			}
			d.Encoding = test.encoding
			saved, err := Save(t.Context(), path, d, SaveOptions{Close: true})
			must(t, err)
			backup, _ := os.ReadFile(path + ".bak")
			if bytes.Equal(backup, test.original) != test.kept || (saved.Backup != "") != test.kept {
				t.Errorf("%s: the backup %q has %d bytes", name, saved.Backup, len(backup))
			}
			wantPixels(t, open(t, path), meadowPixels)
		}
	}
}

func TestBackupIsNeverReplaced(t *testing.T) {
	path := onDisk(t, fixture(t, gzipMeadow))
	must(t, os.WriteFile(path+".bak", []byte("older"), 0o644))
	saved, err := Save(t.Context(), path, open(t, path), SaveOptions{})
	if err != nil || saved.Backup != "" || string(readFile(t, path+".bak")) != "older" {
		t.Errorf("%+v, %v", saved, err)
	}
}

func TestCancelledSaveChangesNothing(t *testing.T) {
	path := onDisk(t, fixture(t, gzipMeadow))
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Save(ctx, path, open(t, path), SaveOptions{}); !errors.Is(err, context.Canceled) {
		t.Errorf("the error is %v", err)
	}
	wantOnly(t, path, fixture(t, gzipMeadow))
}

func TestFileRewrittenInPlaceIsNeverMixedIn(t *testing.T) {
	path := onDisk(t, fixture(t, zipMeadow))
	d := open(t, path)
	must(t, os.WriteFile(path, fixture(t, "levels/meadow-zip-json.level"), 0o644))
	if _, err := chunk.AllBlobs(d.Layers[0].Pixels); !errors.Is(err, safefile.ErrChanged) {
		t.Errorf("reading gives %v", err)
	}
	if _, err := Save(t.Context(), path+"2", d, SaveOptions{}); !errors.Is(err, safefile.ErrChanged) {
		t.Errorf("saving gives %v", err)
	}
}

const saverVariable = "DOODLEPAD_TEST_SAVER"

// saveForEver turns a file from one encoding into the next, and says when it has begun.
func saveForEver(t *testing.T, path string) {
	for i := 0; ; i++ {
		d := open(t, path)
		d.Encoding = encodings[i%len(encodings)]
		if i == 0 {
			fmt.Println("saving")
		}
		_, err := Save(t.Context(), path, d, SaveOptions{WriteOptions: WriteOptions{Reencode: true}, Close: true})
		must(t, err)
	}
}

func TestProcessKilledDuringSaves(t *testing.T) {
	if path := os.Getenv(saverVariable); path != "" {
		saveForEver(t, path)
	}
	original := fixture(t, gzipMeadow)
	whole := [][]byte{original}
	for _, encoding := range encodings {
		whole = append(whole, resaved(t, original, encoding))
	}
	for round := range 16 {
		path := onDisk(t, original)
		saver := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$", "-test.timeout=1m")
		saver.Env = append(os.Environ(), saverVariable+"="+path)
		out, err := saver.StdoutPipe()
		must(t, err)
		must(t, saver.Start())
		line, _ := bufio.NewReader(out).ReadString('\n')
		time.Sleep(time.Duration(round*round) * 300 * time.Microsecond)
		must(t, saver.Process.Kill())
		_ = saver.Wait()
		if line != "saving\n" {
			t.Fatalf("the saver said %q", line)
		}
		now := readFile(t, path)
		backup, err := os.ReadFile(path + ".bak")
		if !slices.ContainsFunc(whole, func(data []byte) bool { return bytes.Equal(data, now) }) {
			t.Errorf("round %d left %d bytes that are no whole save", round, len(now))
		}
		if !bytes.Equal(backup, original) && (err == nil || !bytes.Equal(now, original)) {
			t.Errorf("round %d lost the original in %s", round, filepath.Dir(path))
		}
	}
}

func TestAFileWithTheLongestNameIsMigrated(t *testing.T) {
	path := filepath.Join(t.TempDir(), strings.Repeat("n", 248)+".level")
	must(t, os.WriteFile(path, fixture(t, gzipMeadow), 0o644))
	_, err := Save(t.Context(), path, open(t, path), SaveOptions{})
	must(t, err)
	wantPixels(t, open(t, path), meadowPixels)
}
