package actors

import (
	"slices"

	"doodlepad/levelio"
)

func addLink(actor *levelio.Actor, id string) bool {
	if id == actor.ID || slices.Contains(actor.Links, id) {
		return false
	}
	actor.Links = append(slices.Clip(actor.Links), id)
	return true
}

func dropLinks(actor *levelio.Actor, match func(id string) bool) bool {
	had := len(actor.Links)
	actor.Links = slices.DeleteFunc(slices.Clone(actor.Links), match)
	return len(actor.Links) < had
}

// Linked reports whether either of two actors lists the other.
func Linked(a, b *levelio.Actor) bool {
	return slices.Contains(a.Links, b.ID) || slices.Contains(b.Links, a.ID)
}

// Link joins two actors. An actor cannot be linked to itself.
func Link(all levelio.Actors, a, b string) levelio.Actors {
	if all.Find(a) == nil || all.Find(b) == nil {
		return all
	}
	return change(all, []string{a, b}, func(actor *levelio.Actor) bool {
		return addLink(actor, a) || addLink(actor, b)
	})
}

// Unlink parts two actors, also where only one lists the other or exists.
func Unlink(all levelio.Actors, a, b string) levelio.Actors {
	other := map[string]string{a: b, b: a}
	return change(all, []string{a, b}, func(actor *levelio.Actor) bool {
		return dropLinks(actor, func(id string) bool { return id == other[actor.ID] })
	})
}

// Isolate removes every link from and to the actors named.
func Isolate(all levelio.Actors, ids []string) levelio.Actors {
	set := Pick(all, ids)
	return change(all, IDs(all), func(actor *levelio.Actor) bool {
		named := set.Find(actor.ID) != nil
		return dropLinks(actor, func(id string) bool { return named || set.Find(id) != nil })
	})
}
