package editor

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

	"doodlepad/editor/document"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// The benchmarks' probes act inside the editor, once a frame, and time its frames there.

// figures is a measurement, by unit.
type figures map[string]float64

// lastFigures is nil while a measurement runs.
var lastFigures figures

func init() {
	probes["figures"] = func(*Window, string) string { return toJSON(lastFigures) }
	probes["act"] = func(w *Window, argument string) string {
		words := strings.Fields(argument)
		act(w, words[0], words[1:])
		return ""
	}
	probes["ready"] = func(w *Window, _ string) string {
		return strconv.FormatBool(w.drawing() != nil && w.drawing().view.Settled())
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
func timeFrames(t *drawingTab, step func(frame int, elapsed time.Duration) bool) {
	const heap, allocated = "/memory/classes/heap/objects:bytes", "/gc/heap/allocs:bytes"
	runtime.GC()
	stopProfile := startProfile()
	var costs []float64
	var start, last time.Time
	var lastCost, longestGap time.Duration
	var peak float64
	allocatedBefore := readMetric(allocated)
	lastFigures = nil
	t.view.Animate(func(now time.Time) bool {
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

func act(w *Window, name string, args []string) {
	t := w.drawing()
	number := func(i int) float64 { value, _ := strconv.ParseFloat(args[i], 64); return value }
	switch name {
	case "open", "open-slowly":
		timeOpening(w, args[0], name == "open-slowly")
	case "pan": // at a zoom, through the middle of the level, turning at its ends
		extent, direction := chunk.Extent(t.pixels()), 1
		t.view.SetZoom(number(0))
		t.goTo(extent)
		timeFrames(t, func(frame int, elapsed time.Duration) bool {
			if world := t.view.World(); world.Max.X > extent.Max.X != (world.Min.X < extent.Min.X) {
				direction = 1
				if world.Max.X > extent.Max.X {
					direction = -1
				}
			} else if world.Max.X > extent.Max.X && frame%30 == 0 {
				direction = -direction
			}
			t.view.Pan(20*direction, int(12*math.Cos(float64(frame)/40)))
			return elapsed < benchTime
		})
	case "zoom": // a step every fourth frame, all the way out and in
		t.goTo(chunk.Extent(t.pixels()))
		direction := -1
		timeFrames(t, func(frame int, elapsed time.Duration) bool {
			if before := t.view.Zoom(); frame%4 == 0 {
				t.view.ZoomBy(direction)
				if t.view.Zoom() == before {
					direction = -direction
				}
			}
			return elapsed < benchTime
		})
	case "draw": // with a brush size
		w.prefs.Tools.BrushSize = int(number(0))
		timeFrames(t, func(frame int, elapsed time.Duration) bool { return scribble(t, frame, elapsed < benchTime) })
	case "save": // while panning
		timeFrames(t, func(frame int, _ time.Duration) bool {
			t.view.Pan(4, 0)
			if frame == 0 {
				w.do("file.save")
			}
			return t.saving()
		})
	case "click": // with a tool, in the middle, until the result is shown
		t.selectTool(args[0])
		timeUntilShown(t, func() { scribble(t, 0, true); t.view.EndGesture() })
	case "do": // a command, until the result is shown
		timeUntilShown(t, func() { w.do(args[0]) })
	case "page": // makes the page a square of that side
		_ = t.doc.Update("Page", func(d *levelio.Drawing) { d.PageSize = image.Pt(int(number(0)), int(number(0))) })
		t.view.ScrollTo(image.Point{})
		lastFigures = figures{}
	}
}

func timeUntilShown(t *drawingTab, action func()) {
	lastFigures = nil
	runtime.GC()
	before, start, started := readMetric("/memory/classes/heap/objects:bytes"), time.Now(), false
	var peak float64
	t.view.Animate(func(now time.Time) bool {
		if !started {
			start, started = now, true
			action()
		}
		peak = max(peak, readMetric("/memory/classes/heap/objects:bytes"))
		if t.w.blocked() {
			return true
		}
		var await func()
		await = func() {
			if t.view.Settled() {
				lastFigures = figures{"ms": milliseconds(time.Since(start)), "more-heap-MB": (peak - before) / 1e6}
			} else {
				afterTicks(1, await)
			}
		}
		fyne.Do(await) // after this frame has been painted
		return false
	})
}

// scribble drags the pointer along a looping curve, two events a frame.
func scribble(t *drawingTab, frame int, more bool) bool {
	corner, size := t.w.app.Driver().AbsolutePositionForObject(t.view), t.view.Size()
	for half := range 2 {
		angle := float64(2*frame+half) / 40
		at := fyne.PointEvent{AbsolutePosition: corner.AddXY(size.Width*float32(0.5+0.4*math.Sin(angle)), size.Height*float32(0.5+0.4*math.Sin(1.37*angle)))}
		if frame == 0 {
			t.view.MouseDown(&desktop.MouseEvent{PointEvent: at, Button: desktop.MouseButtonPrimary})
			break
		}
		t.view.Dragged(&fyne.DragEvent{PointEvent: at})
	}
	if !more {
		t.view.EndGesture()
	}
	return more
}

// timeOpening times a file's opening until its first frame, and until its view is complete.
func timeOpening(w *Window, path string, slowly bool) {
	lastFigures = nil
	var data []byte
	if slowly {
		data = mapFile(path)
	}
	stopProfile, old, start := startProfile(), w.active, time.Now()
	if !slowly {
		w.open(path)
	} else {
		w.run("Opening", func(ctx context.Context) func() {
			drawing, _ := levelio.Read(ctx, slowDisk{bytes.NewReader(data)}, int64(len(data)))
			look := prepareLook(drawing)
			return func() { w.addTab(newDrawingTab(w, document.New(w.env, drawing), look)) }
		})
	}
	var await func()
	var editable time.Duration
	await = func() {
		if editable == 0 && w.active != old && !w.drawing().view.World().Empty() {
			editable = time.Since(start)
		}
		if w.active == old || !w.drawing().view.Settled() {
			afterTicks(1, await)
			return
		}
		lastFigures = figures{"ms": milliseconds(time.Since(start)), "editable-ms": milliseconds(editable)}
		stopProfile()
		w.removeTab(old)
	}
	await()
}

// mapFile keeps a file's bytes off the Go heap.
func mapFile(path string) []byte {
	file, stamp, _ := levelio.OpenRegular(path)
	data, _ := unix.Mmap(int(file.Fd()), 0, int(stamp.Size), unix.PROT_READ, unix.MAP_SHARED)
	return data
}
