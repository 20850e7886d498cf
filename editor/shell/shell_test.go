package shell_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"doodlepad/editor/prefs"
	"doodlepad/editor/shell"
	"doodlepad/editor/shell/shelltest"
	"doodlepad/editor/ui"
)

type owner struct{}

func (owner) EndGesture() {}
func (owner) Refresh()    {}

func start(t *testing.T) (*shell.Shell, *shelltest.Fake) {
	fake := shelltest.New(t)
	window := fake.App().NewWindow("")
	window.Resize(fyne.NewSize(800, 600))
	t.Cleanup(window.Close)
	return shell.New(window, owner{}, fake, prefs.Load(filepath.Join(t.TempDir(), "preferences.json"), fyne.Do)), fake
}

func TestCancelKeepsTheWindowUntilTheWorkStopsAndDropsItsResult(t *testing.T) {
	s, fake := start(t)
	release, applied, resumed := make(chan struct{}), false, false
	s.Attempt("Thinking", "Failed", func(context.Context) (func() error, error) {
		<-release // it ignores Cancel
		return func() error {
			applied = true
			return nil
		}, nil
	})
	s.WhenFree(func() { resumed = true })
	fake.Click("Cancel")
	fake.WaitForText("Cancelling…")
	if !s.Blocked() || resumed {
		t.Error("the window is free while the work goes on")
	}
	close(release)
	fake.WaitFor("the window to be free", func() bool { return resumed })
	if applied || s.TopDialog() != nil {
		t.Errorf("applied: %v; the window shows %q", applied, fake.Text())
	}
}

func TestAWriteThatGotThroughIsReportedAfterCancel(t *testing.T) {
	s, fake := start(t)
	written := false
	s.Write("Writing", "Failed", func(ctx context.Context) error {
		<-ctx.Done()
		return nil
	}, func() { written = true })
	fake.Click("Cancel")
	fake.WaitFor("the report", func() bool { return written })
}

func TestAFailureIsToldUnderItsTitle(t *testing.T) {
	s, fake := start(t)
	s.Attempt("Reading", "Not read", func(context.Context) (func() error, error) {
		return nil, errors.New("the disk is on fire")
	})
	fake.WaitForText("Not read")
	if !fake.Shows("The disk is on fire.") {
		t.Errorf("the window shows %q", fake.Text())
	}
}

func TestAFormStaysOpenWithItsError(t *testing.T) {
	s, fake := start(t)
	entry := ui.NewEntry("many")
	s.Form("Size", 300, ui.Fields(ui.Row("Pixels", entry)), "OK", func() error {
		_, err := entry.Int("the size", 1, 9)
		return err
	})
	fake.Click("OK")
	if !fake.Shows("The size") {
		t.Fatalf("the window shows %q", fake.Text())
	}
	fake.Fill("Pixels", "3")
	fake.Click("OK")
	if s.Blocked() {
		t.Error("a right value did not close it")
	}
}

func TestAnAddedExtensionAsksBeforeItReplacesAFile(t *testing.T) {
	s, fake := start(t)
	path, chosen := filepath.Join(t.TempDir(), "Castle"), ""
	if err := os.WriteFile(path+".level", nil, 0o644); err != nil {
		t.Fatal(err)
	}
	for _, answer := range []string{"Cancel", "Replace"} {
		fake.WillChoose(path)
		s.ChooseTarget("Save", "Untitled.level", shell.Files("Levels", "level"), func(path string) { chosen = path })
		fake.Click(answer)
		if (chosen == path+".level") != (answer == "Replace") {
			t.Errorf("after %s the target is %q", answer, chosen)
		}
	}
}

func TestManyRequestsLeadToOneMoreJob(t *testing.T) {
	for name, c := range map[string]struct {
		pace shell.Pace
		want []int
	}{
		"the outdated job is dropped":  {shell.Pace{}, []int{9}},
		"the outdated job is finished": {shell.Pace{Finish: true}, []int{1, 9}},
	} {
		t.Run(name, func(t *testing.T) {
			s, fake := start(t)
			value, started, shown := 1, 0, []int{}
			latest := s.NewLatest(c.pace, func() shell.Job {
				taken := value
				started++
				return func(context.Context) func() { return func() { shown = append(shown, taken) } }
			})
			for ; value < 9; value++ {
				latest.Request()
			}
			fake.WaitFor("the last job", func() bool { return slices.Contains(shown, 9) })
			if !slices.Equal(shown, c.want) || started != 2 {
				t.Errorf("%d jobs showed %v", started, shown)
			}
		})
	}
}

func TestCancelStopsTheLatestJobAndDropsItsResult(t *testing.T) {
	s, fake := start(t)
	started, shown := 0, []int{}
	latest := s.NewLatest(shell.Pace{Finish: true}, func() shell.Job {
		started++
		job := started
		return func(ctx context.Context) func() {
			if job == 1 {
				<-ctx.Done()
			}
			return func() { shown = append(shown, job) }
		}
	})
	latest.Request()
	latest.Cancel()
	latest.Request()
	fake.WaitFor("a result", func() bool { return len(shown) > 0 })
	if !slices.Equal(shown, []int{2}) {
		t.Errorf("it showed %v", shown)
	}
}
