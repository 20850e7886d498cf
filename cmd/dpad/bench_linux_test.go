package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

// BenchmarkDpad runs the built program on the levels that scripts/bench.sh generates, and reports
// the median time and the peak resident memory. Give it -benchtime 1x: it repeats each command itself.
func BenchmarkDpad(b *testing.B) {
	folder := os.Getenv("DOODLEPAD_BENCH")
	if folder == "" {
		b.Skip("make bench generates the levels")
	}
	out := b.TempDir()
	b.Setenv("XDG_STATE_HOME", b.TempDir()) // for the versions that reruns keep
	var yardstick time.Duration
	for _, c := range []struct{ name, command string }{
		{"yardstick", "gzip -dc caverns-gzip.level"},
		{"resave/caverns-to-points", "./dpad resave -o OUT/points.level caverns-gzip.level"},
		{"resave/caverns-to-rle", "./dpad resave --chunks rle -o OUT/rle.level caverns-gzip.level"},
		{"resave/dense", "./dpad resave -o OUT/dense.level dense.level"},
		{"resave/huge", "./dpad resave -o OUT/huge.level huge.level"},
		{"resave/folder-of-200", "./dpad resave --dry-run folder"},
		{"resave/50-zips-of-the-game", "./dpad resave -o OUT/zips zips"},
		{"convert/caverns-to-png", "./dpad convert caverns-gzip.level OUT/caverns.png"},
		{"convert/png-to-level", "./dpad convert OUT/caverns.png OUT/png.level"},
		{"convert/caverns-rendered", "./dpad convert --render caverns-gzip.level OUT/rendered.png"},
		{"convert/huge-to-png-at-1:16", "./dpad convert --scale 1/16 huge.level OUT/huge.png"},
		{"scan/12-megapixels", "./dpad scan photo.jpg OUT/photo.level"},
		{"show/caverns", "./dpad show caverns-zip.level"},
		{"show/huge", "./dpad show huge.level"},
		{"check/caverns", "./dpad check caverns-zip.level"},
		{"check/huge", "./dpad check huge.level"},
		{"diff/caverns", "./dpad diff caverns-gzip.level OUT/rle.level"},
		{"diff/huge", "./dpad diff huge.level OUT/huge.level"},
		{"edit-level/caverns", "./dpad edit-level --title T -o OUT/edited.level caverns-zip.level"},
		{"edit-level/huge", "./dpad edit-level --title T -o OUT/edited-huge.level huge.level"},
		{"levelpack/create-2", "./dpad levelpack create OUT/two.levelpack caverns-gzip.level dense.level"},
		{"levelpack/create-200", "./dpad levelpack create OUT/many.levelpack folder/*.level"},
		{"levelpack/create-20-finished", "./dpad levelpack create OUT/finished.levelpack finished/levels/*.level"},
		{"levelpack/create-20-from-gzip", "./dpad levelpack create OUT/twenty.levelpack twenty/*.level"},
		{"levelpack/resave-those-20-levels", "./dpad resave -o OUT/twenty twenty"},
		{"levelpack/copy-old-20", "cp old.levelpack OUT/old.levelpack"},
		{"levelpack/migrate-old-20", "./dpad resave -o OUT/migrated.levelpack old.levelpack"},
		{"levelpack/edit-20", "./dpad levelpack edit --title T twenty.levelpack"},
		{"levelpack/extract-200", "./dpad levelpack extract OUT/many.levelpack OUT/extracted"},
		{"solve/100-actors", "./dpad solve maze-100.level"},
		{"solve/150-actors-34-mobile", "./dpad solve maze-150.level"},
		{"solve/hub", "./dpad solve hub.level"},
		{"playtest/100-actors", "./dpad playtest maze-100.level"},
		{"share/caverns", "./dpad share caverns-zip.level OUT/caverns.zip"},
		{"share/pack-of-20", "./dpad share twenty.levelpack OUT/twenty.zip"},
		{"generate/6000x1500", "./dpad generate --size 6000x1500 OUT/hills.level"},
		{"generate/huge", "./dpad generate --style caves --size 58800x32000 --chunks rle OUT/generated.level"},
	} {
		b.Run(c.name, func(b *testing.B) {
			args, written := expand(c.command, folder, out)
			took, resident := timeCommand(b, folder, args, written)
			if yardstick == 0 {
				yardstick = took
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(took.Seconds()*1000, "ms")
			b.ReportMetric(float64(took)/float64(yardstick), "yardsticks")
			b.ReportMetric(float64(resident)/1e3, "peak-resident-MB")
			if info, err := os.Stat(written); err == nil && !info.IsDir() {
				b.ReportMetric(float64(info.Size())/1e3, "KB")
			}
		})
	}
}

// expand returns a command's arguments, and the file that it writes, if any.
func expand(command, folder, out string) (args []string, written string) {
	for _, word := range strings.Fields(command) {
		words := []string{word}
		if name, isOutput := strings.CutPrefix(word, "OUT/"); isOutput {
			words[0] = filepath.Join(out, name)
			if _, err := os.Stat(words[0]); err != nil {
				written = words[0]
			}
		} else if strings.Contains(word, "*") {
			words, _ = filepath.Glob(filepath.Join(folder, word))
		}
		args = append(args, words...)
	}
	return args, written
}

func timeCommand(b *testing.B, folder string, args []string, written string) (median time.Duration, residentKB int64) {
	var times []time.Duration
	for start := time.Now(); len(times) < 3 || len(times) < 15 && time.Since(start) < 2*time.Second; {
		_ = os.RemoveAll(written)
		var complaint strings.Builder
		command, began := exec.Command(args[0], args[1:]...), time.Now()
		command.Dir, command.Stderr = folder, &complaint
		if err := command.Run(); err != nil && complaint.Len() > 0 { // check and diff exit 1 with a finding
			b.Fatal(complaint.String())
		}
		times = append(times, time.Since(began))
		residentKB = max(residentKB, command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)
	}
	slices.Sort(times)
	return times[len(times)/2], residentKB
}
