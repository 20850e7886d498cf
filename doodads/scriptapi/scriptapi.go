// Package scriptapi describes what the game offers to a doodad's script, for the script editor to show.
package scriptapi

import (
	_ "embed" // for the list
	"regexp"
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

// lastCall matches the arguments that end a usage.
var lastCall = regexp.MustCompile(`\((?:[^()]|\([^()]*\))*\)$`)

// variables are the names that entries give to a value of the script's own.
var variables = []string{"e", "point", "vector", "rect", "colour"}

var entries = sync.OnceValue(func() (all []Entry) {
	group := ""
	for line := range strings.Lines(list) {
		usage, help, isEntry := strings.Cut(strings.TrimSpace(line), " | ")
		if !isEntry {
			group = strings.TrimPrefix(usage, "# ")
			continue
		}
		name := lastCall.ReplaceAllString(usage, "")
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

// Find looks up a name as a script writes it. A member of an actor or a value is found whatever that is called.
func Find(name string) (Entry, bool) {
	member := name[max(strings.LastIndex(name, "."), 0):]
	for _, matches := range []func(Entry) bool{
		func(e Entry) bool { return e.Name == name },
		func(e Entry) bool { return e.Name == "Self"+member },
		func(e Entry) bool { return strings.HasPrefix(member, ".") && strings.HasSuffix(e.Name, member) },
	} {
		if i := slices.IndexFunc(entries(), matches); i >= 0 {
			return entries()[i], true
		}
	}
	return Entry{}, false
}

// Globals returns the names that a script starts with.
func Globals() (names []string) {
	for _, e := range entries() {
		name, _, _ := strings.Cut(e.Name, ".")
		if !slices.Contains(variables, name) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
