// Package scriptapi describes what the game offers to a doodad's script, for the script editor to show.
package scriptapi

import (
	_ "embed" // for the list
	"slices"
	"strings"
	"sync"
)

//go:embed api.txt
var list string

// Entry is a function or a value.
type Entry struct {
	Group string
	// Name is such as "Self.MoveTo", and Usage such as "Self.MoveTo(point)".
	Name, Usage string
	Help        string
}

var entries = sync.OnceValue(func() (all []Entry) {
	group := ""
	for line := range strings.Lines(list) {
		usage, help, isEntry := strings.Cut(strings.TrimSpace(line), " | ")
		if !isEntry {
			group = strings.TrimPrefix(usage, "# ")
			continue
		}
		name, _, _ := strings.Cut(usage, "(")
		all = append(all, Entry{group, name, usage, help})
	}
	return all
})

// Search returns the entries that hold every word of a query, in any case.
func Search(query string) []Entry {
	words := strings.Fields(strings.ToLower(query))
	return slices.DeleteFunc(slices.Clone(entries()), func(e Entry) bool {
		text := strings.ToLower(e.Group + " " + e.Usage + " " + e.Help)
		return slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
	})
}

// Find looks up a name as a script writes it. An actor's method is found whatever the actor is called.
func Find(name string) (Entry, bool) {
	asMethod := "Self" + name[max(strings.LastIndex(name, "."), 0):]
	i := slices.IndexFunc(entries(), func(e Entry) bool { return e.Name == name || e.Name == asMethod })
	if i < 0 {
		return Entry{}, false
	}
	return entries()[i], true
}

// Globals returns the names that a script starts with.
func Globals() (names []string) {
	for _, e := range entries() {
		name, _, _ := strings.Cut(e.Name, ".")
		names = append(names, name)
	}
	slices.Sort(names)
	return slices.Compact(names)
}
