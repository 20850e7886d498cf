package recovery

import (
	"os"
	"path/filepath"
	"runtime/debug"
	"time"

	"fyne.io/fyne/v2"
)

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
		info, err := entry.Info()
		switch {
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
