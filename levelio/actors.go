package levelio

import (
	"cmp"
	"encoding/json"
	"fmt"
	"image"
	"slices"

	"doodlepad/internal/jsonobj"
)

// StartFlag is the doodad at which the player begins.
const StartFlag = "start-flag.doodad"

// Actor is a doodad placed in a level. To change one, change a copy and use Actors.With.
type Actor struct {
	ID       string
	Filename string
	Point    image.Point // its top left
	Links    []string    // ids; a link is listed at both ends
	Options  map[string]Option

	extra jsonobj.Extra
}

// Actors is a level's actors in the order of their ids, which is the order of drawing.
type Actors []*Actor

func byID(a, b *Actor) int { return cmp.Compare(a.ID, b.ID) }

func (a Actors) index(id string) (int, bool) {
	return slices.BinarySearchFunc(a, id, func(actor *Actor, id string) int { return cmp.Compare(actor.ID, id) })
}

// Find returns the actor with that id, or nil.
func (a Actors) Find(id string) *Actor {
	if i, found := a.index(id); found {
		return a[i]
	}
	return nil
}

// With returns a list in which the given actors are added, or replace those with their ids.
func (a Actors) With(actors ...*Actor) Actors {
	next := slices.Clone(a)
	for _, actor := range actors {
		if i, found := a.index(actor.ID); found {
			next[i] = actor
		} else {
			next = append(next, actor)
		}
	}
	if len(next) > len(a) {
		slices.SortFunc(next, byID)
	}
	return next
}

// Without returns a list that lacks the actors that match, and every link to them.
func (a Actors) Without(match func(*Actor) bool) (rest Actors) {
	gone := map[string]bool{}
	for _, actor := range a {
		if match(actor) {
			gone[actor.ID] = true
		}
	}
	isGone := func(id string) bool { return gone[id] }
	for _, actor := range a {
		if gone[actor.ID] {
			continue
		}
		if slices.ContainsFunc(actor.Links, isGone) {
			unlinked := *actor
			unlinked.Links = slices.DeleteFunc(slices.Clone(actor.Links), isGone)
			actor = &unlinked
		}
		rest = append(rest, actor)
	}
	return rest
}

func (a *Actor) fields() []jsonobj.Field {
	return []jsonobj.Field{
		jsonobj.Bind("filename", &a.Filename),
		jsonobj.Bind("point", (*point)(&a.Point)),
		jsonobj.Bind("links", &a.Links).If(len(a.Links) > 0),
		jsonobj.Bind("options", &a.Options).If(len(a.Options) > 0),
	}
}

// MarshalJSON writes the actors as an object keyed by id.
func (a Actors) MarshalJSON() ([]byte, error) {
	object := make(jsonobj.Extra, len(a))
	for _, actor := range a {
		var err error
		object[actor.ID], err = jsonobj.Encode(actor.extra, actor.fields()...)
		if err != nil {
			return nil, err
		}
	}
	return jsonobj.Encode(object)
}

// UnmarshalJSON reads an object keyed by id.
func (a *Actors) UnmarshalJSON(data []byte) error {
	var object map[string]json.RawMessage
	err := json.Unmarshal(data, &object)
	if err != nil {
		return err
	}
	if len(object) > MaxActors {
		return pastLimit("their number", "200,000")
	}
	*a = nil
	for id, value := range object {
		if string(value) == "null" {
			continue
		}
		actor := &Actor{ID: id}
		err := jsonobj.Decode(value, &actor.extra, actor.fields()...)
		if err != nil {
			return fmt.Errorf("%.60s: %w", id, err)
		}
		*a = append(*a, actor)
	}
	slices.SortFunc(*a, byID)
	return nil
}
