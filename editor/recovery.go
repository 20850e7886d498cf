package editor

import (
	"context"
	"os"
	"path/filepath"
	"runtime/debug"
	"time"

	"fyne.io/fyne/v2"
	"github.com/dustin/go-humanize"

	"doodlepad/editor/document"
)

// offerRecovery asks about each drawing that a killed or crashed editor left unsaved.
func (w *Window) offerRecovery() {
	go func() {
		for _, work := range w.env.FindUnsaved() {
			crash := w.crashes.since(work.Written)
			w.post(func() { w.whenFree(func() { w.askToRecover(work, crash) }) })
		}
	}()
}

func (w *Window) askToRecover(work *document.Unsaved, crash string) {
	text := "Doodlepad ended before this drawing was saved. It was last changed " + humanize.Time(work.Written) + "."
	if work.Path != "" {
		text += "\n\nIts file: " + work.Path
	}
	if crash != "" {
		text += "\n\nCrash log: " + crash
	}
	w.ask("Recover "+oneLine(work.Name, 40)+"?", text,
		choice{Label: "Discard", Danger: true, Do: func() { w.run("Discarding", func(context.Context) func() { work.Discard(); return nil }) }},
		choice{Label: "Later", Esc: true, Do: work.Release},
		choice{Label: "Recover", Enter: true, Do: func() { w.recover(work) }})
}

func (w *Window) recover(work *document.Unsaved) {
	open := w.tabsByPath()
	w.attempt("Recovering", "Cannot recover "+oneLine(work.Name, 40), func(ctx context.Context) (func() error, error) {
		drawing, missing, err := work.Load(ctx)
		if err != nil {
			work.Release()
			return nil, err
		}
		look, twin := prepareLook(drawing), sameFile(open, work.Path)
		return func() error {
			if twin != nil && twin.modified() {
				work.Path = "" // two tabs never share a file
			} else if twin != nil {
				w.removeTab(twin)
			}
			w.addTab(newDrawingTab(w, work.Restore(w.env), look))
			if missing != "" {
				w.tell("Part of "+oneLine(work.Name, 40)+" is missing", missing)
			}
			return nil
		}, nil
	})
}

// crashLog is the file to which the runtime writes a panic of any goroutine.
type crashLog struct {
	folder string
	file   *os.File
}

func startCrashLog(folder string) *crashLog {
	log := &crashLog{folder: folder}
	err := os.MkdirAll(folder, 0o700)
	if err == nil {
		log.file, err = os.CreateTemp(folder, time.Now().Format("2006-01-02-150405-*.log"))
	}
	if err == nil {
		err = debug.SetCrashOutput(log.file, debug.CrashOptions{})
	}
	if err != nil {
		fyne.LogError("There will be no crash log", err)
	}
	return log
}

// since returns the first log of a crash after some time, or "". It waits for the disk.
func (l *crashLog) since(then time.Time) string {
	const abandonedAfter = 30 * 24 * time.Hour
	entries, _ := os.ReadDir(l.folder)
	for _, entry := range entries {
		path := filepath.Join(l.folder, entry.Name())
		switch info, err := entry.Info(); {
		case err != nil:
		case info.Size() > 0 && info.ModTime().After(then.Add(-time.Second)):
			return path
		case info.Size() == 0 && time.Since(info.ModTime()) > abandonedAfter: // of an editor that was killed
			_ = os.Remove(path)
		}
	}
	return ""
}

// close removes the empty log at a clean exit.
func (l *crashLog) close() {
	if l.file != nil {
		_ = debug.SetCrashOutput(nil, debug.CrashOptions{})
		_ = l.file.Close()
		_ = os.Remove(l.file.Name())
	}
}
