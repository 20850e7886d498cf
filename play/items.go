package play

import (
	"cmp"
	"slices"
)

// Item is something that an actor carries. A key is held with a count of 0, and is never used up.
type Item struct {
	Owner int // an actor's index
	Name  string
	Count int
}

// The lists of items and notes are replaced, never changed, so copies of a world share them.

func (w *World) findItem(a *Actor, name string) (index int, found bool) {
	return slices.BinarySearchFunc(w.items, Item{Owner: int(a.Index), Name: name}, func(a, b Item) int {
		return cmp.Or(cmp.Compare(a.Owner, b.Owner), cmp.Compare(a.Name, b.Name))
	})
}

// Items returns what an actor carries, by name. Later changes leave the list as it is.
func (w *World) Items(a *Actor) []Item {
	from, _ := w.findItem(a, "")
	to := from
	for to < len(w.items) && w.items[to].Owner == int(a.Index) {
		to++
	}
	return w.items[from:to:to]
}

// AllItems returns what every actor carries.
func (w *World) AllItems() []Item { return w.items }

// ItemCount returns how many of an item an actor has, or -1 if it lacks it.
func (w *World) ItemCount(a *Actor, name string) int {
	if i, found := w.findItem(a, name); found {
		return w.items[i].Count
	}
	return -1
}

// AddItem gives an actor an item, or more of it.
func (w *World) AddItem(a *Actor, name string, count int) {
	i, found := w.findItem(a, name)
	w.items = slices.Clone(w.items)
	if found {
		w.items[i].Count += count
	} else {
		w.items = slices.Insert(w.items, i, Item{int(a.Index), name, count})
	}
}

// RemoveItem takes some of an item from an actor, or all for 0 or less, and reports whether it had any.
func (w *World) RemoveItem(a *Actor, name string, count int) bool {
	i, found := w.findItem(a, name)
	if !found {
		return false
	}
	w.items = slices.Clone(w.items)
	w.items[i].Count -= count
	if count <= 0 || w.items[i].Count <= 0 {
		w.items = slices.Delete(w.items, i, i+1)
	}
	return true
}

// note is one actor remembering another, as a button does those who stand on it.
type note struct{ actor, other int32 }

// Note has an actor remember another, or forget it.
func (w *World) Note(a *Actor, other int, remember bool) {
	switch i := slices.Index(w.notes, note{a.Index, int32(other)}); {
	case remember && i < 0:
		w.notes = append(slices.Clip(w.notes), note{a.Index, int32(other)})
	case !remember && i >= 0:
		w.notes = slices.Concat(w.notes[:i], w.notes[i+1:])
	}
}

// HasNoted reports whether an actor remembers another.
func (w *World) HasNoted(a *Actor, other int) bool {
	return slices.Contains(w.notes, note{a.Index, int32(other)})
}

// Noted returns how many actors one remembers.
func (w *World) Noted(a *Actor) (count int) {
	for _, n := range w.notes {
		if n.actor == a.Index {
			count++
		}
	}
	return count
}
