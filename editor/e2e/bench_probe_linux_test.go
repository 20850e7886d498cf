package e2e

import (
	"bytes"
	"context"
	"image"
	"io"
	"math"
	"os"
	"runtime"
	"runtime/metrics"
	"runtime/pprof"
	"slices"
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"golang.org/x/sys/unix"

	"doodlepad/editor/drawtab"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// The benchmarks' probes act inside the editor, once a frame, and time its frames there.

// figures is a measurement, by unit.
type figures map[string]float64

// lastFigures is nil while a measurement runs.
var lastFigures figures

func init() {
	probes["figures"] = func(*drawtab.Window, string) string { return toJSON(lastFigures) }
	probes["act"] = func(w *drawtab.Window, argument string) string {
		parts := strings.Fields(argument)
		act(w, parts[0], parts[1:])
		return ""
	}
	probes["ready"] = func(w *drawtab.Window, _ string) string {
		return strconv.FormatBool(w.Drawing() != nil && w.Drawing().Canvas.Settled())
	}
}

func threadTime() time.Duration {
	var now unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &now)
	return time.Duration(now.Nano())
}

func readMetric(name string) float64 {
	sample := []metrics.Sample{{Name: name}}
	metrics.Read(sample)
	return float64(sample[0].Value.Uint64())
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// startProfile profiles a measurement into $DOODLEPAD_PROFILE and the same with .heap, if that is set.
func startProfile() (stop func()) {
	file, err := os.Create(os.Getenv("DOODLEPAD_PROFILE"))
	if err != nil {
		return func() {}
	}
	_ = pprof.StartCPUProfile(file)
	return func() {
		pprof.StopCPUProfile()
		runtime.GC()
		heap, _ := os.Create(file.Name() + ".heap")
		_ = pprof.WriteHeapProfile(heap)
	}
}

// timeFrames calls step in each frame until it returns false. A frame's UI time is all that the
// UI thread has computed since the last one: events, our painting, and Fyne's calls to GL.
func timeFrames(t *drawtab.Tab, step func(frame int, elapsed time.Duration) bool) {
	const heap, allocated = "/memory/classes/heap/objects:bytes", "/gc/heap/allocs:bytes"
	runtime.GC()
	stopProfile := startProfile()
	var costs []float64
	var start, last time.Time
	var lastCost, longestGap time.Duration
	var peak float64
	allocatedBefore := readMetric(allocated)
	lastFigures = nil
	t.Canvas.Animate(func(now time.Time) bool {
		cost := threadTime()
		if start.IsZero() {
			start = now
		} else {
			costs, longestGap = append(costs, milliseconds(cost-lastCost)), max(longestGap, now.Sub(last))
		}
		last, lastCost, peak = now, cost, max(peak, readMetric(heap))
		if step(len(costs), now.Sub(start)) || len(costs) == 0 {
			return true
		}
		var total float64
		for _, cost := range costs {
			total += cost
		}
		slices.Sort(costs)
		frames := float64(len(costs))
		lastFigures = figures{
			"frames/s": frames / now.Sub(start).Seconds(), "ms": milliseconds(now.Sub(start)), "gap-max-ms": milliseconds(longestGap),
			"ui-mean-ms": total / frames, "ui-p99-ms": costs[len(costs)*99/100], "ui-max-ms": costs[len(costs)-1],
			"heap-MB": peak / 1e6, "KB/frame": (readMetric(allocated) - allocatedBefore) / frames / 1e3,
		}
		stopProfile()
		return false
	})
}

const benchTime = 5 * time.Second

// slowDisk takes 5 ms to seek, and reads 100 MB a second.
type slowDisk struct{ io.ReaderAt }

func (d slowDisk) ReadAt(buf []byte, offset int64) (int, error) {
	time.Sleep(5*time.Millisecond + time.Duration(len(buf))*10*time.Nanosecond)
	return d.ReaderAt.ReadAt(buf, offset)
}

func act(w *drawtab.Window, name string, args []string) {
	t := w.Drawing()
	number := func(i int) float64 { value, _ := strconv.ParseFloat(args[i], 64); return value }
	switch name {
	case "open", "open-slowly":
		timeOpening(w, args[0], name == "open-slowly")
	case "pan": // at a zoom, through the middle of the level, turning at its ends
		extent, direction := chunk.Extent(t.Pixels()), 1
		t.Canvas.SetZoom(number(0))
		t.GoTo(extent)
		timeFrames(t, func(frame int, elapsed time.Duration) bool {
			if world := t.Canvas.World(); world.Max.X > extent.Max.X != (world.Min.X < extent.Min.X) {
				direction = 1
				if world.Max.X > extent.Max.X {
					direction = -1
				}
			} else if world.Max.X > extent.Max.X && frame%30 == 0 {
				direction = -direction
			}
			t.Canvas.Pan(20*direction, int(12*math.Cos(float64(frame)/40)))
			return elapsed < benchTime
		})
	case "zoom": // a step every fourth frame, all the way out and in
		t.GoTo(chunk.Extent(t.Pixels()))
		direction := -1
		timeFrames(t, func(frame int, elapsed time.Duration) bool {
			before := t.Canvas.Zoom()
			if frame%4 == 0 {
				t.Canvas.ZoomBy(direction)
				if t.Canvas.Zoom() == before {
					direction = -direction
				}
			}
			return elapsed < benchTime
		})
	case "draw": // with a brush size
		w.Prefs.Tools.BrushSize = int(number(0))
		timeFrames(t, func(frame int, elapsed time.Duration) bool { return scribble(t, frame, elapsed < benchTime) })
	case "save": // while panning
		timeFrames(t, func(frame int, _ time.Duration) bool {
			t.Canvas.Pan(4, 0)
			if frame == 0 {
				w.Commands.Do("file.save")
			}
			return t.Saving()
		})
	case "click": // with a tool, in the middle, until the result is shown
		t.Tools.Choose(args[0])
		timeUntilShown(t, func() { scribble(t, 0, true); t.Canvas.EndGesture() })
	case "do": // a command, until the result is shown
		timeUntilShown(t, func() { w.Commands.Do(args[0]) })
	case "page": // makes the page a square of that side
		_ = t.Doc().Update("Page", func(d *levelio.Drawing) { d.PageSize = image.Pt(int(number(0)), int(number(0))) })
		t.Canvas.ScrollTo(image.Point{})
		lastFigures = figures{}
	}
}

func timeUntilShown(t *drawtab.Tab, action func()) {
	lastFigures = nil
	runtime.GC()
	before, start, started := readMetric("/memory/classes/heap/objects:bytes"), time.Now(), false
	var peak float64
	stopProfile := startProfile()
	t.Canvas.Animate(func(now time.Time) bool {
		if !started {
			start, started = now, true
			action()
		}
		peak = max(peak, readMetric("/memory/classes/heap/objects:bytes"))
		if t.Shell.Blocked() {
			return true
		}
		var await func()
		await = func() {
			if t.Canvas.Settled() {
				lastFigures = figures{"ms": milliseconds(time.Since(start)), "more-heap-MB": (peak - before) / 1e6}
				stopProfile()
			} else {
				afterTicks(1, await)
			}
		}
		fyne.Do(await) // after this frame has been painted
		return false
	})
}

// scribble drags the pointer along a looping curve, two events a frame.
func scribble(t *drawtab.Tab, frame int, more bool) bool {
	corner, size := fyne.CurrentApp().Driver().AbsolutePositionForObject(t.Canvas), t.Canvas.Size()
	for half := range 2 {
		angle := float64(2*frame+half) / 40
		at := fyne.PointEvent{AbsolutePosition: corner.AddXY(size.Width*float32(0.5+0.4*math.Sin(angle)), size.Height*float32(0.5+0.4*math.Sin(1.37*angle)))}
		if frame == 0 {
			t.Canvas.MouseDown(&desktop.MouseEvent{PointEvent: at, Button: desktop.MouseButtonPrimary})
			break
		}
		t.Canvas.Dragged(&fyne.DragEvent{PointEvent: at})
	}
	if !more {
		t.Canvas.EndGesture()
	}
	return more
}

// timeOpening times a file's opening until its first frame, and until its view is complete.
func timeOpening(w *drawtab.Window, path string, slowly bool) {
	lastFigures = nil
	var data []byte
	if slowly {
		data = mapFile(path)
	}
	stopProfile, old, start := startProfile(), w.Front(), time.Now()
	if !slowly {
		w.Open(path)
	} else {
		w.Shell.Run("Opening", func(ctx context.Context) func() {
			drawing, _ := levelio.Read(ctx, slowDisk{bytes.NewReader(data)}, int64(len(data)))
			opening := w.Prepare(drawing)
			return func() { opening.Show() }
		})
	}
	var await func()
	var editable time.Duration
	await = func() {
		if editable == 0 && w.Front() != old && !w.Drawing().Canvas.World().Empty() {
			editable = time.Since(start)
		}
		if w.Front() == old || !w.Drawing().Canvas.Settled() {
			afterTicks(1, await)
			return
		}
		lastFigures = figures{"ms": milliseconds(time.Since(start)), "editable-ms": milliseconds(editable)}
		stopProfile()
		w.RemoveTab(old)
	}
	await()
}

// mapFile keeps a file's bytes off the Go heap.
func mapFile(path string) []byte {
	file, stamp, _ := levelio.OpenRegular(path)
	data, _ := unix.Mmap(int(file.Fd()), 0, int(stamp.Size), unix.PROT_READ, unix.MAP_SHARED)
	return data
}
