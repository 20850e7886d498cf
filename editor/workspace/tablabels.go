package workspace

import (
	"fmt"
	"path/filepath"
	"strings"

	"doodlepad/editor/words"
)

// tabLabel is a tab's name, with a star while it is unsaved.
func tabLabel(t Tab) string { return starred(t, words.OneLine(t.Name(), 40)) }

func starred(t Tab, label string) string {
	if t.Modified() {
		return "*" + label
	}
	return label
}

// tabLabels is tabLabel for tabs that must be told apart.
func tabLabels(tabs []Tab) []string {
	names, locations := make([]string, len(tabs)), make([]string, len(tabs))
	for i, t := range tabs {
		names[i], locations[i] = words.OneLine(t.Name(), 40), t.Location()
	}
	labels := distinguish(names, locations)
	for i, t := range tabs {
		labels[i] = starred(t, labels[i])
	}
	return labels
}

// distinguish adds to equal names the fewest folders that differ and then, where that is not enough, a number.
func distinguish(names, locations []string) []string {
	namesakes := map[string][]int{}
	for i, name := range names {
		namesakes[name] = append(namesakes[name], i)
	}
	labels, seen := make([]string, len(names)), map[string]int{}
	for i, name := range names {
		labels[i] = name
		if len(namesakes[name]) > 1 && locations[i] != "" {
			labels[i] += " – " + words.OneLine(ownFolders(i, namesakes[name], locations), 28)
		}
		seen[labels[i]]++
		if seen[labels[i]] > 1 {
			labels[i] += fmt.Sprintf(" (%d)", seen[labels[i]])
		}
	}
	return labels
}

// ownFolders returns the shortest end of a file's folder that none of its namesakes' has.
func ownFolders(own int, namesakes []int, locations []string) string {
	path, shared := locations[own], 0
	for _, other := range namesakes {
		if other != own {
			shared = max(shared, sharedEnd(path, locations[other]))
		}
	}
	folder := filepath.Dir(path)
	differsAt := min(len(path)-shared, len(folder))
	return folder[strings.LastIndexByte(folder[:differsAt], filepath.Separator)+1:]
}

// sharedEnd counts the bytes in which two texts end alike.
func sharedEnd(a, b string) (count int) {
	for count < min(len(a), len(b)) && a[len(a)-1-count] == b[len(b)-1-count] {
		count++
	}
	return count
}
