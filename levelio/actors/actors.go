// Package actors changes a level's actors. Each function returns a new list and leaves
// the old one alone, keeps links symmetric, and passes over an id that names no actor.
package actors

import (
	"encoding/json"
	"image"
	"maps"
	"slices"

	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
)

// New returns an actor with an id of its own, for Actors.With.
func New(filename string, at image.Point) *levelio.Actor {
	return &levelio.Actor{ID: levelio.NewActorID(), Filename: filename, Point: inWorld(at)}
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
func Pick(all levelio.Actors, ids []string) (set levelio.Actors) {
	for _, id := range slices.Compact(slices.Sorted(slices.Values(ids))) {
		if actor := all.Find(id); actor != nil {
			set = append(set, actor)
		}
	}
	return set
}

// change lets edit alter a copy of each actor named, and report whether it did. So an idle edit is no step of undo.
func change(all levelio.Actors, ids []string, edit func(*levelio.Actor) bool) levelio.Actors {
	var changed levelio.Actors
	for _, actor := range Pick(all, ids) {
		if next := *actor; edit(&next) {
			changed = append(changed, &next)
		}
	}
	return all.With(changed...)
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

// Duplicate returns copies of a set of actors, moved by offset, for Actors.With. They have new
// ids, in the same order. Links inside the set join the copies, and those that leave it are dropped.
func Duplicate(set levelio.Actors, offset image.Point) levelio.Actors {
	copies, byOldID := make(levelio.Actors, len(set)), make(map[string]*levelio.Actor, len(set))
	for i, actor := range set {
		twin := *actor
		twin.ID, twin.Point, twin.Links = levelio.NewActorID(), inWorld(actor.Point.Add(offset)), nil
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
			return !slices.ContainsFunc(offered, func(o levelio.Option) bool { return o.Name == name && o.Type == own.Type })
		})
		return true
	})
}
