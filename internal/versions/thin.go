package versions

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const day = 24 * time.Hour

// Added is told the size of each version that has been kept, and thins the store now and then: that reads all of it.
// What cannot be done now is tried again later, so it reports nothing.
func (s Store) Added(size int64) {
	// The length of a file counts for all programs at once: a byte for each version, and more for a large one.
	const due = 128
	path := filepath.Join(s.Dir, "since-thinning")
	count, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return
	}
	_, _ = count.Write(make([]byte, 1+min(size/max(s.Budget/16/due, 1), due)))
	info, err := count.Stat()
	_ = count.Close()
	if err == nil && info.Size() >= due && os.Remove(path) == nil {
		s.thin(time.Now())
	}
}

// history is one file's versions but its latest, the newest first.
type history struct {
	versions []Version
	size     int64
}

// thin removes versions by age, and then the oldest of whichever file has most, until they fit the budget.
func (s Store) thin(now time.Time) {
	var histories []*history
	var total int64
	folders, _ := os.ReadDir(s.Dir)
	for _, entry := range folders {
		folder := filepath.Join(s.Dir, entry.Name())
		removeParts(folder, now)
		all, _ := listFolder(folder)
		h := &history{}
		for i := 1; i < len(all); i++ {
			if i+1 < len(all) && period(all[i].Replaced, now) == period(all[i+1].Replaced, now) {
				_ = os.Remove(all[i].Path)
				continue
			}
			h.versions, h.size = append(h.versions, all[i]), h.size+all[i].Size
		}
		if h.size > 0 {
			histories, total = append(histories, h), total+h.size
		}
	}
	for total > s.Budget {
		largest := slices.MaxFunc(histories, func(a, b *history) int { return cmp.Compare(a.size, b.size) })
		oldest := largest.versions[len(largest.versions)-1]
		_ = os.Remove(oldest.Path)
		largest.versions = largest.versions[:len(largest.versions)-1]
		largest.size -= oldest.Size
		total -= oldest.Size
	}
}

// period names the span of time of which only the first version stays: the file as it was before that day's work, say.
func period(replaced, now time.Time) string {
	switch age := now.Sub(replaced); {
	case age < day:
		return replaced.Format(time.RFC3339Nano)
	case age < 30*day:
		return replaced.Format(time.DateOnly)
	}
	return replaced.Format("2006-01")
}

// removeParts deletes the copies that a kill has cut short.
func removeParts(folder string, now time.Time) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), partPrefix) {
			continue
		}
		if info, err := entry.Info(); err == nil && now.Sub(info.ModTime()) > day {
			_ = os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}
