// Package actors changes a level's actors. Each function returns a new list and leaves
// the old one alone, keeps links symmetric, and passes over an id that names no actor.
package actors

import (
	"encoding/json"
	"image"
	"maps"
	"slices"
	"strings"

	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// New returns an actor that is drawn over all of a level's, for Actors.With.
func New(all levelio.Actors, filename string, at image.Point) *levelio.Actor {
	return &levelio.Actor{ID: idAfter(lastID(all)), Filename: filename, Point: inWorld(at)}
}

func inWorld(p image.Point) image.Point {
	const limit = chunk.MaxCoordinate
	return image.Pt(min(max(p.X, -limit), limit), min(max(p.Y, -limit), limit))
}

// IDs lists the ids of a set of actors.
func IDs(set levelio.Actors) []string {
	ids := make([]string, len(set))
	for i, actor := range set {
		ids[i] = actor.ID
	}
	return ids
}

// Pick returns the actors with those ids.
func Pick(all levelio.Actors, ids []string) levelio.Actors {
	places := Indexes(all, ids)
	set := slices.Grow(levelio.Actors(nil), len(places))
	for _, i := range places {
		set = append(set, all[i])
	}
	return set
}

// Indexes returns the places in the list of the actors with those ids, in order.
func Indexes(all levelio.Actors, ids []string) []int {
	found, next := make([]int, 0, len(ids)), 0
	for _, id := range ids {
		// The ids of a large selection come in the list's order, and mostly need no search.
		if next < len(all) && all[next].ID == id {
			found = append(found, next)
			next++
			continue
		}
		i, exists := slices.BinarySearchFunc(all, id, func(actor *levelio.Actor, id string) int {
			return strings.Compare(actor.ID, id)
		})
		if exists {
			found, next = append(found, i), i+1
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

// change lets edit alter a copy of each actor named, and report whether it did. So an idle edit is no step of undo.
func change(all levelio.Actors, ids []string, edit func(*levelio.Actor) bool) levelio.Actors {
	next, places := slices.Clone(all), Indexes(all, ids)
	var copies []levelio.Actor // allocated in batches
	for n, i := range places {
		if len(copies) == 0 {
			copies = make([]levelio.Actor, min(len(places)-n, 256))
		}
		copies[0] = *all[i]
		if edit(&copies[0]) {
			next[i], copies = &copies[0], copies[1:]
		}
	}
	return next
}

// Place puts each actor named where at says.
func Place(all levelio.Actors, ids []string, at func(*levelio.Actor) image.Point) levelio.Actors {
	return change(all, ids, func(actor *levelio.Actor) bool {
		old := actor.Point
		actor.Point = inWorld(at(actor))
		return actor.Point != old
	})
}

// Move shifts actors.
func Move(all levelio.Actors, ids []string, by image.Point) levelio.Actors {
	return Place(all, ids, func(actor *levelio.Actor) image.Point { return actor.Point.Add(by) })
}

// Delete removes actors and every link to them.
func Delete(all levelio.Actors, ids []string) levelio.Actors {
	gone := Pick(all, ids)
	return all.Without(func(actor *levelio.Actor) bool { return gone.Find(actor.ID) != nil })
}

// Duplicate returns copies of a set of actors, moved by offset, for Actors.With. They are drawn over all
// of the level's, in the set's order. Links inside the set join the copies, and those that leave it are dropped.
func Duplicate(all, set levelio.Actors, offset image.Point) levelio.Actors {
	last := lastID(all)
	copies, byOldID := make(levelio.Actors, len(set)), make(map[string]*levelio.Actor, len(set))
	for i, actor := range set {
		last = idAfter(last)
		twin := *actor
		twin.ID, twin.Point, twin.Links = last, inWorld(actor.Point.Add(offset)), nil
		copies[i], byOldID[actor.ID] = &twin, &twin
	}
	for i, actor := range set {
		for _, id := range actor.Links {
			if other := byOldID[id]; other != nil {
				addLink(copies[i], other.ID)
				addLink(other, copies[i].ID)
			}
		}
	}
	return copies
}

// SetOption gives actors a value for one of their doodad's options. A nil value goes back to the default.
func SetOption(all levelio.Actors, ids []string, option levelio.Option, value json.RawMessage) levelio.Actors {
	return change(all, ids, func(actor *levelio.Actor) bool {
		own, had := actor.Options[option.Name]
		if !had && value == nil || value != nil && own.Type == option.Type && slices.Equal(own.Value, value) {
			return false
		}
		own.Name, own.Type, own.Value = option.Name, option.Type, value
		options := map[string]levelio.Option{}
		maps.Copy(options, actor.Options)
		options[option.Name] = own
		if value == nil {
			delete(options, option.Name)
		}
		actor.Options = options
		return true
	})
}

// Replace makes actors of another doodad. They keep their place, their links, and those options that it offers too.
func Replace(all levelio.Actors, ids []string, filename string, offered []levelio.Option) levelio.Actors {
	return change(all, ids, func(actor *levelio.Actor) bool {
		if actor.Filename == filename {
			return false
		}
		actor.Filename, actor.Options = filename, maps.Clone(actor.Options)
		maps.DeleteFunc(actor.Options, func(name string, own levelio.Option) bool {
			return !slices.ContainsFunc(offered, func(o levelio.Option) bool {
				return o.Name == name && o.Type == own.Type
			})
		})
		return true
	})
}
