package stage

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"image"
	"slices"

	"doodlepad/internal/geom"
	"doodlepad/levelio"
	"doodlepad/levelio/actors"
	"doodlepad/levelio/chunk"
)

// set replaces the level's actors as one step of undo, and reports whether that went well.
func (s *Stage) set(name string, all levelio.Actors) bool {
	tx, err := s.host.Doc().Begin(name)
	if err == nil {
		err = tx.Update(func(d *levelio.Drawing) { d.Actors = all })
		if s.joining {
			tx.CommitJoined()
		}
		tx.Commit()
	}
	s.host.Fail(err)
	return err == nil
}

// Joined makes what edit does part of the last step of undo, if that was of the same kind: for the keystrokes of one value.
func (s *Stage) Joined(edit func()) {
	s.joining = true
	edit()
	s.joining = false
}

// named puts "Actor" or "Actors" after a verb.
func named(verb string, count int) string {
	if count == 1 {
		return verb + " Actor"
	}
	return verb + " Actors"
}

// add puts new actors in the level and selects them.
func (s *Stage) add(verb string, set levelio.Actors) {
	if s.set(named(verb, len(set)), s.all().With(set...)) {
		s.Select(actors.IDs(set)...)
	}
}

// Place adds an actor, with its middle at a point.
func (s *Stage) Place(filename string, at image.Point) {
	s.add("Place", levelio.Actors{actors.New(filename, s.spot(filename, at).Min)})
}

// Move shifts the selected actors.
func (s *Stage) Move(by image.Point) {
	s.set(named("Move", len(s.selected)), actors.Move(s.all(), s.IDs(), by))
}

// Nudge is Move, but a run of them is one step of undo.
func (s *Stage) Nudge(by image.Point) {
	s.Joined(func() { s.set(named("Nudge", len(s.selected)), actors.Move(s.all(), s.IDs(), by)) })
}

// Snap moves the top left of each selected actor to the nearest crossing of a grid.
func (s *Stage) Snap(step int) {
	s.set(named("Snap", len(s.selected)), actors.Place(s.all(), s.IDs(), func(actor *levelio.Actor) image.Point {
		return image.Point(chunk.CoordOf(actor.Point.Add(image.Pt(step/2, step/2)), step)).Mul(step)
	}))
}

// Duplicate adds copies of the selected actors at an offset, and selects those.
func (s *Stage) Duplicate(offset image.Point) {
	s.add("Duplicate", actors.Duplicate(s.selected, offset))
}

// Delete removes the selected actors.
func (s *Stage) Delete() { s.set(named("Delete", len(s.selected)), actors.Delete(s.all(), s.IDs())) }

// DropToFloor stands the selected actors on the ground under them.
func (s *Stage) DropToFloor() {
	snapshot, ids, bodies := s.host.Doc().Snapshot(), s.IDs(), map[string]image.Rectangle{}
	for _, actor := range s.selected {
		bodies[actor.ID] = s.body(actor)
	}
	s.host.Run("Finding the floor", func(ctx context.Context) (func() error, error) {
		all, floorless, err := actors.DropToFloor(ctx, snapshot, ids, func(actor *levelio.Actor) image.Rectangle { return bodies[actor.ID] })
		return func() error {
			if s.set("Drop to the Floor", all) && floorless > 0 {
				s.host.Say(fmt.Sprintf("No solid ground lies under %d of %d selected.", floorless, len(ids)))
			}
			return nil
		}, err
	})
}

// SetOption gives the selected actors that offer an option a value for it, or with nil its default.
func (s *Stage) SetOption(option levelio.Option, value json.RawMessage) {
	s.set("Set Option", actors.SetOption(s.all(), s.IDs(), option, value))
}

// SharedOptions returns the options that every selected actor has: those of
// its doodad, and those that it sets though its doodad is missing or has changed.
func (s *Stage) SharedOptions() (shared []levelio.Option) {
	plain := map[string]bool{} // doodads met in an actor that sets nothing
	for i, actor := range s.selected {
		if plain[actor.Filename] {
			continue
		}
		plain[actor.Filename] = len(actor.Options) == 0
		var own []levelio.Option
		if sprite := s.Sprite(actor.Filename); sprite.Doodad != nil {
			own = slices.Clone(sprite.Options)
		}
		for name, option := range actor.Options {
			if !slices.ContainsFunc(own, func(o levelio.Option) bool { return o.Name == name }) {
				own = append(own, levelio.Option{Name: name, Type: option.Type})
			}
		}
		if i == 0 {
			shared = own
		}
		shared = slices.DeleteFunc(shared, func(option levelio.Option) bool {
			return !slices.ContainsFunc(own, func(o levelio.Option) bool { return o.Name == option.Name && o.Type == option.Type })
		})
	}
	slices.SortFunc(shared, func(a, b levelio.Option) int { return cmp.Compare(a.Name, b.Name) })
	return shared
}

// Replace makes the selected actors of another doodad, each standing where it stood.
func (s *Stage) Replace(filename string) {
	var offered []levelio.Option
	if sprite := s.Sprite(filename); sprite.Doodad != nil {
		offered = sprite.Options
	}
	all := actors.Place(s.all(), s.IDs(), func(actor *levelio.Actor) image.Point {
		if s.sprites.Picture(actor.Filename) == nil { // a placeholder's size says nothing
			return actor.Point
		}
		return geom.Foot(s.body(actor)).Sub(geom.Foot(s.body(&levelio.Actor{Filename: filename})))
	})
	s.set("Replace Doodad", actors.Replace(all, s.IDs(), filename, offered))
}

// SelectAlike adds to the selection every actor of the same doodads.
func (s *Stage) SelectAlike() {
	kinds := map[string]bool{}
	for _, actor := range s.selected {
		kinds[actor.Filename] = true
	}
	s.Select(actors.IDs(slices.DeleteFunc(slices.Clone(s.all()), func(actor *levelio.Actor) bool { return !kinds[actor.Filename] }))...)
}

// ToggleLink links two actors, or parts them if they are linked.
func (s *Stage) ToggleLink(a, b *levelio.Actor) {
	name, change, said := "Link", actors.Link, "Linked %s and %s."
	if actors.Linked(a, b) {
		name, change, said = "Unlink", actors.Unlink, "Unlinked %s and %s."
	}
	if s.set(name, change(s.all(), a.ID, b.ID)) {
		s.host.Say(fmt.Sprintf(said, s.Title(a.Filename), s.Title(b.Filename)))
	}
}

// Unlink parts two actors, of which one may not exist.
func (s *Stage) Unlink(a, b string) { s.set("Unlink", actors.Unlink(s.all(), a, b)) }

// Isolate removes all links of the selected actors.
func (s *Stage) Isolate() { s.set("Remove Links", actors.Isolate(s.all(), s.IDs())) }
