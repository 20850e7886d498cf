package workspace

import (
	"context"
	"encoding/json"
	"log"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"doodlepad/editor/shell"
	"doodlepad/internal/safefile"
)

// tabList is the files that are open, from the left, and the one in front. It is stored as JSON.
type tabList struct {
	Files []string
	Front string
}

// tabMemory keeps the list of open files on disk, for the next start. Only the first of several
// windows has one, so that a second neither opens the same files nor overwrites the list.
type tabMemory struct {
	path    string
	lock    *flock.Flock
	list    tabList
	writing *shell.Latest

	disk   sync.Mutex
	closed bool
}

// newTabMemory returns nil if another window has the list. It removes the list that it returns from the
// disk, so that a file which crashes the editor does not do so at every start.
func newTabMemory(s *shell.Shell, stateDir string) (m *tabMemory, last tabList) {
	m = &tabMemory{path: filepath.Join(stateDir, "open-tabs.json")}
	m.lock = flock.New(m.path + ".lock")
	_ = os.MkdirAll(stateDir, 0o700) // without it the lock fails
	locked, _ := m.lock.TryLock()
	if !locked {
		return nil, last
	}
	data, _ := os.ReadFile(m.path)
	_ = json.Unmarshal(data, &last) // a missing or damaged list is an empty one
	_ = os.Remove(m.path)
	m.writing = s.NewLatest(shell.Pace{Settle: time.Second}, func() shell.Job {
		list := m.list
		return func(context.Context) func() {
			m.write(list, false)
			return nil
		}
	})
	return m, last
}

// note has the list written soon, if it has changed.
func (m *tabMemory) note(tabs []Tab, front Tab) {
	var list tabList
	for _, t := range tabs {
		if t.Path() != "" {
			list.Files = append(list.Files, t.Path())
		}
	}
	if front != nil {
		list.Front = front.Path()
	}
	if list.Front != m.list.Front || !slices.Equal(list.Files, m.list.Files) {
		m.list = list
		m.writing.Request()
	}
}

func (m *tabMemory) write(list tabList, last bool) {
	m.disk.Lock()
	defer m.disk.Unlock()
	if m.closed {
		return
	}
	m.closed = last
	data, _ := json.Marshal(list) // plain fields always marshal
	err := safefile.Options{}.WriteBytes(m.path, data)
	if err != nil {
		log.Printf("Cannot remember the open tabs: %v", err)
	}
}

func (m *tabMemory) close() {
	m.write(m.list, true)
	_ = m.lock.Close() // the process is ending
}

// reopen opens the files that were open at the last exit. It passes over those that have gone, without a word.
func (w *Workspace) reopen(last tabList) {
	w.Shell.Run("Opening the last tabs", func(ctx context.Context) func() {
		present := slices.DeleteFunc(last.Files, func(path string) bool {
			info, err := os.Stat(path)
			return err != nil || !info.Mode().IsRegular()
		})
		shows := w.loadSeveral(ctx, present, nil)
		return func() { w.showSeveral(shows, last.Front) }
	})
}
