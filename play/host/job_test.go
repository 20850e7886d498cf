package host

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/gofrs/flock"

	"doodlepad/internal/progress"
	"doodlepad/play"
	"doodlepad/play/builtin"
	"doodlepad/play/script"
)

var (
	errAsked = errors.New("as asked")

	playJob *Job[int, int, []script.Stop]
	spinJob *Job[string, bool, bool]
)

func init() {
	playJob = NewJob("test-play", playTwoWorlds, errAsked)
	spinJob = NewJob("test-spin", lockAndSpin)
}

// playTwoWorlds sends the last tick of each.
func playTwoWorlds(ctx context.Context, env *Env, ticks int, send func(int)) ([]script.Stop, error) {
	if ticks < 0 {
		return nil, fmt.Errorf("failed %w", errAsked)
	}
	level := play.NewLevel(env.Drawing, env.Library, builtin.For)
	var workers sync.WaitGroup
	for range 2 {
		workers.Go(func() {
			w := level.Start(play.Start{Scripts: env.Scripts(nil)})
			for range ticks {
				w.Step(0)
			}
			send(w.Tick)
		})
	}
	workers.Wait()
	return env.Stopped, progress.Step(ctx, 1, 2)
}

// lockAndSpin holds a file's lock for as long as its process lives. No watchdog ends it, since it runs no script.
func lockAndSpin(_ context.Context, _ *Env, path string, send func(bool)) (bool, error) {
	lock := flock.New(path)
	err := lock.Lock()
	send(true)
	for err == nil && lock.Locked() {
	}
	return false, err
}

func TestAJobBeginsAgainWithoutEachRunaway(t *testing.T) {
	level := room(t, `setTimeout(() => { for (;;); }, 50)`, `setInterval(() => new ArrayBuffer(2e7), 0)`,
		`const all = []; setInterval(() => all.push(new ArrayBuffer(1e7)), 0)`)
	var events []int
	restarts, done := 0, 0
	ctx := progress.With(t.Context(), func(n, _ int) { done = n })
	stops, err := playJob.Run(ctx, level, 150, Listener[int]{
		OnEvent:   func(tick int) { events = append(events, tick) },
		OnRestart: func(script.Stop) { events, restarts = nil, restarts+1 },
	})
	must(t, err)
	want := []script.Stop{
		{Doodad: "0.doodad", Reason: ranTooLong, Line: 2}, {Doodad: "2.doodad", Reason: tookTooMuchMemory},
	}
	if !slices.Equal(stops, want) || restarts != 2 || !slices.Equal(events, []int{150, 150}) || done != 1 {
		t.Errorf("stopped %v in %d restarts, with events %v and progress %d", stops, restarts, events, done)
	}
}

func TestAJobsErrorKeepsItsIdentity(t *testing.T) {
	for _, level := range []Level{room(t), room(t, "")} {
		_, err := playJob.Run(t.Context(), level, -1, Listener[int]{})
		if !errors.Is(err, errAsked) || err.Error() != "failed as asked" {
			t.Errorf("got %v", err)
		}
	}
}

func awaitUnlocked(t *testing.T, path string) {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	lock := flock.New(path)
	_, err := lock.TryLockContext(ctx, 10*time.Millisecond)
	if err != nil {
		t.Fatalf("the child lives on: %v", err)
	}
	must(t, lock.Unlock())
}

func TestCancellingEndsTheChild(t *testing.T) {
	path := filepath.Join(t.TempDir(), "lock")
	ctx, cancel := context.WithCancel(t.Context())
	_, err := spinJob.Run(ctx, room(t, ""), path, Listener[bool]{OnEvent: func(bool) { cancel() }})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	awaitUnlocked(t, path)
}

func TestTheChildDoesNotOutliveAKilledParent(t *testing.T) {
	const variable = "DOODLEPAD_TEST_LOCK"
	path := os.Getenv(variable)
	if path != "" { // this is the parent
		_, err := spinJob.Run(t.Context(), room(t, ""), path, Listener[bool]{OnEvent: func(bool) {
			fmt.Println("spinning")
		}})
		t.Fatal(err)
	}
	path = filepath.Join(t.TempDir(), "lock")
	parent := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	parent.Env = append(os.Environ(), variable+"="+path)
	output, err := parent.StdoutPipe()
	must(t, err)
	must(t, parent.Start())
	var word string
	_, _ = fmt.Fscan(output, &word)
	must(t, parent.Process.Kill())
	_ = parent.Wait()
	if word != "spinning" {
		t.Fatalf("the parent said %q", word)
	}
	awaitUnlocked(t, path)
}
