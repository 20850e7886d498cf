package versions

import (
	"cmp"
	"doodlepad/internal/leftovers"
	"os"
	"path/filepath"
	"slices"
	"time"
)

const (
	day = 24 * time.Hour
	// daysKeptApart is for how long each day keeps its own versions. After that each month does.
	daysKeptApart = 30
)

// The store is thinned after thinEvery versions, or sooner once they add up to 1/budgetShares of the budget.
const (
	thinEvery    = 128
	budgetShares = 16
)

// Added is told the size of each version that has been kept. It thins the store only now and then, since that
// lists all of it. It reports nothing: what cannot be done now is tried again later.
func (s Store) Added(size int64) {
	// The counter is the length of a file, so that all programs can add to it at once.
	path := filepath.Join(s.Dir, "since-thinning")
	counter, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return
	}
	bytesPerCount := max(s.Budget/budgetShares/thinEvery, 1)
	_, _ = counter.Write(make([]byte, 1+min(size/bytesPerCount, thinEvery)))
	info, err := counter.Stat()
	_ = counter.Close()
	if err != nil || info.Size() < thinEvery {
		return
	}
	err = os.Remove(path) // succeeds for only one of the programs that got here
	if err == nil {
		s.thin(time.Now())
	}
}

// history is some of one file's versions, the newest first.
type history struct {
	versions []Version
	size     int64
}

func (h *history) add(v Version) {
	h.versions = append(h.versions, v)
	h.size += v.Size
}

// thin removes ordinary versions by age. If the rest do not fit the budget, it removes more of them, and only then
// lasting ones. A file's latest version always stays.
// The result of a save that another program has overwritten counts as lasting.
func (s Store) thin(now time.Time) {
	var ordinary, precious []*history
	var total int64
	folders, _ := os.ReadDir(s.Dir)
	for _, entry := range folders {
		folder := filepath.Join(s.Dir, entry.Name())
		leftovers.Remove(folder, partPrefix, now.Add(-day)) // copies that a kill has cut short
		all, _ := listFolder(folder)
		// A result may be the file as it is now, and then the next one is its latest earlier version.
		if len(all) > 0 && all[0].kind == result {
			all = all[1:]
		}
		thinned, lasts := &history{}, &history{}
		for i := 1; i < len(all); i++ {
			switch {
			case all[i].kind != replaced:
				lasts.add(all[i])
			case isMidPeriod(all, i, now):
				_ = os.Remove(all[i].Path)
			default:
				thinned.add(all[i])
			}
		}
		ordinary, precious = append(ordinary, thinned), append(precious, lasts)
		total += thinned.size + lasts.size
	}
	excess := free(ordinary, total-s.Budget)
	free(precious, excess)
}

// isMidPeriod reports whether the versions on both sides of one are of its period.
func isMidPeriod(all []Version, i int, now time.Time) bool {
	own := period(all[i].Replaced, now)
	return i+1 < len(all) && period(all[i-1].Replaced, now) == own && period(all[i+1].Replaced, now) == own
}

// free removes the oldest version of whichever file has most, until so many bytes are gone.
// It returns how many it could not free.
func free(histories []*history, bytes int64) int64 {
	for bytes > 0 {
		largest := slices.MaxFunc(histories, func(a, b *history) int { return cmp.Compare(a.size, b.size) })
		if largest.size == 0 {
			break
		}
		oldest := largest.versions[len(largest.versions)-1]
		_ = os.Remove(oldest.Path)
		largest.versions = largest.versions[:len(largest.versions)-1]
		largest.size -= oldest.Size
		bytes -= oldest.Size
	}
	return bytes
}

// period names the span of time of which only the first and the last version stay.
func period(replaced, now time.Time) string {
	age := now.Sub(replaced)
	switch {
	case age < day:
		return replaced.Format(time.RFC3339Nano)
	case age < daysKeptApart*day:
		return replaced.Format(time.DateOnly)
	}
	return replaced.Format("2006-01")
}
